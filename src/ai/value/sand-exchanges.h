/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/board/sand-evaluator.h"
#include "ai/board/sand-forecast.h"

/* The blows that hang over a position, with the rules' exact odds: those that the ordered units of
 * one side have yet to strike, and those that any unit could strike in its next turn. */

#define SAND_MAX_PIECES 32 /* a side; further ones are overlooked */
#define SAND_N_THREATS 3   /* enemies that one card is likely to send against a piece */
#define SAND_KNOWN_POSTS 256
#define SAND_KNOWN_ATTACKS 2048

typedef struct
{
  float harm; /* roughly in medals, less the battle back */
  float presence;
  float retreats;
  float losses[SAND_MAX_FIGURES + 1];
} SandThreatOdds;

/* A unit with any leader who is with it, or a lone leader. */
typedef struct
{
  SandHex hex;
  int figures;
  SandUnitProfile profile; /* a lone leader has no range */

  /* This turn */
  SandFate fate;
  float dealt; /* the harm that it does */

  /* The next turn, as a target */
  SandThreatOdds threats[SAND_N_THREATS]; /* the gravest first */
  int n_threats;                          /* may be more than are kept */
  float all_harm;
  float doom; /* the chance that the gravest together destroy it */

  /* The next turn, as an attacker. Each is the best over its targets. */
  int n_targets;
  float shot; /* the harm, less the battle back */
  float standing_shot;
  float kill;
  float reply; /* the battle back that goes with the shot */
} SandPieceOutlook;

/* The hexes from which a unit could attack after a move. */
typedef struct
{
  SandHexSet hexes;
  guint8 steps[SAND_MAX_HEXES];
  guint16 flags[SAND_MAX_HEXES];
} SandPosts;

/* The best that one unit could do to one piece in its next turn. */
typedef struct
{
  gboolean possible;
  float standing_shot;
  SandAttackValue best;
} SandNextAttack;

typedef struct
{
  SandOpponentState calm; /* the position with no card in play */
  SandPieceOutlook pieces[SAND_N_SIDES][SAND_MAX_PIECES];
  int n_pieces[SAND_N_SIDES];
  SandPieceOutlook *on_hex[SAND_MAX_HEXES];

  /* These are remembered by the pieces around them, so that a move is judged by what it changes. A
   * change of ground goes unnoticed. */
  guint64 post_keys[SAND_KNOWN_POSTS];
  SandPosts posts[SAND_KNOWN_POSTS];
  guint64 attack_keys[SAND_KNOWN_ATTACKS];
  SandNextAttack attacks[SAND_KNOWN_ATTACKS];
} SandExchanges;

/* Forgets all moves and attacks. */
void sand_exchanges_init (SandExchanges *exchanges);

void sand_exchanges_find (SandExchanges *exchanges,
                          const SandEvaluator *evaluator,
                          const SandOpponentState *state,
                          SandSide side);
