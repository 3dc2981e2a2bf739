/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/board/sand-board-query.h"

/* What the board planner and the network's survey must be told of a game, because no rule says it.
 * A game with a planner of its own leaves out the weights and rate_card(). */

/* Values are in medals. */
typedef struct
{
  /* Losses */
  double wounds;  /* the share of a unit's medal that its losses earn on the way */
  double finish;  /* how much more a loss counts in a unit that has had losses */
  double power;   /* a unit of power 1, beyond its medal */
  double horizon; /* the medals still to win at which wounds and power count half */
  double endgame; /* how much more the last few medals count */

  /* Attacks */
  double dislodge;    /* driving a unit back, beyond the ground that it loses */
  double follow_up;   /* emptying a hex, for a unit that may then attack again */
  double reserve;     /* the share of its second-best attack for a unit whose target has gone */
  double battle_back; /* the share that is counted of the target's answer */
  double work;        /* cutting wire, or other work in place of an attack */

  /* The turn to come */
  double danger;   /* each enemy unit's best attack */
  double exposure; /* every attack that an enemy unit could choose */
  double prey;     /* the chance that several enemies together destroy a unit */
  double crowd;    /* how much less an enemy threatens for each other that wants the same orders */

  double next_shot; /* a unit's best attack from where it stands */
  double ready;     /* how much more that counts with cards in hand for its section */

  /* Ground */
  double cover;          /* each die of it */
  double objective;      /* a medal that can be lost again */
  double late_objective; /* what that gains when it is the last medal but one */
  double denial;         /* standing on the enemy's objective */
  double to_goal;  /* the share of such a medal for being beside it, rather than far from it */
  double to_prize; /* being beside an exit or a permanent objective */

  double to_enemy; /* each hex nearer to the enemy */
  double inertia;  /* the least that a move must gain */
  double patience; /* the turn by which caution has halved, so that no battle stalls */

  /* The line */
  double link;    /* a unit's first neighbour */
  double support; /* its second */
  double leader;  /* a leader with a unit of power 1 */
  double escort;  /* each such unit beside him */

  double keep; /* each order on a card that is kept for later */
} SandBoardWeights;

/* A unit in outline. The rules still say what it may do; this only tells where to look. */
typedef struct
{
  double power; /* 1 for the game's common infantry */
  int medals;   /* for destroying it */
  int stride;   /* the hexes that it can move and still attack */
  int range;
  int standoff; /* the distance from the enemy that suits it */
  gboolean needs_sight;
  gboolean follows_up; /* it may attack again after taking ground */
} SandUnitProfile;

/* What the card in play does for a unit, where the rules' moves and dice do not show it. */
typedef struct
{
  int shots;            /* attacks in a row */
  gboolean moves_again; /* after its attack */
  double cover;         /* in dice, that the order itself gives */
} SandOrderProfile;

typedef struct
{
  SandBoardWeights weights;

  /* These three are about the unit on @hex. */
  SandUnitProfile (*profile_unit) (const SandOpponentState *state, SandHex hex);
  SandOrderProfile (*profile_order) (const SandOpponentState *state, SandHex hex);
  SandHexSet (*find_closed) (const SandOpponentState *state, SandHex hex);

  /* What the ground at @at does for the unit on @from, in dice of cover; negative if it hinders. */
  double (*rate_ground) (const SandOpponentState *state, SandHex from, SandHex at);

  /* What a card in hand is worth, in plain orders. It could order units that are worth @units now.
   */
  double (*rate_card) (const SandOpponentState *state, const SandDeckCard *card, double units);

  /* Whether @target could evade the attack, and the blow that it would then take. May be NULL. */
  gboolean (*find_evasion) (const SandOpponentState *state,
                            SandStance stance,
                            SandHex target,
                            SandBlow *blow);
} SandEvaluator;
