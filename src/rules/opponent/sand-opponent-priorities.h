/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/opponent/sand-opponent-query.h"

/* What the automaton's priorities leave it free to do on the board. The rules refuse anything
 * else, and the planner chooses within them. */

/* The best that an order can do about the threats, least first. To close on a threat is to move to
 * where it can be attacked later, or next to it. */
typedef enum
{
  SAND_DUTY_NONE,
  SAND_DUTY_CLOSE_ON_SECOND,
  SAND_DUTY_ATTACK_SECOND,
  SAND_DUTY_CLOSE_ON_FIRST,
  SAND_DUTY_ATTACK_FIRST,
} SandDuty;

typedef struct
{
  const SandOpponentState *state;
  SandTrenchField field;
  SandThreats threats;
} SandPriorities;

typedef struct
{
  SandDuty duty;
  SandHexSet threats; /* those that it answers so */
} SandAnswer;

/* For a side that is not bound by them, @bound is FALSE: nothing is a threat, so all is allowed. */
SandPriorities sand_priorities_new (const SandOpponentState *state, gboolean bound);

SandAnswer sand_priorities_answer_at (const SandPriorities *priorities, SandTrenchStance stance);

/* The best answer that can be asked of the unit on @from, wherever it moves. It need not give up
 * cover for an enemy in no man's land. */
SandAnswer sand_priorities_best_answer (const SandPriorities *priorities, SandHex from);

/* Every threat that it could answer in one way or another. */
SandHexSet sand_priorities_answerable (const SandPriorities *priorities, SandHex from);

/* Whether the battle could be won at once: by this attack, by standing there or attacking from
 * there, by leaving the map, or by any order to the unit. */
gboolean sand_priorities_attack_wins (const SandPriorities *priorities,
                                      SandTrenchStance stance,
                                      SandHex target);
gboolean sand_priorities_stance_wins (const SandPriorities *priorities, SandTrenchStance stance);
gboolean sand_priorities_exit_wins (const SandPriorities *priorities, SandHex from);
gboolean sand_priorities_order_wins (const SandPriorities *priorities, SandHex from);

/* The gravest duty that one of @units could do. */
SandDuty sand_priorities_gravest (const SandPriorities *priorities, SandHexSet units);

/* Whether a unit whose best answer is @duty may end its move so. */
gboolean sand_priorities_allow_stance (const SandPriorities *priorities,
                                       SandTrenchStance stance,
                                       SandDuty duty);

/* The enemies that it may attack. If they are threats, it must attack one. */
SandHexSet sand_priorities_targets (const SandPriorities *priorities, SandTrenchStance stance);
gboolean sand_priorities_must_attack (const SandPriorities *priorities, SandTrenchStance stance);

/* The gravest of @hexes and, of equals, the nearest to @near; SAND_HEX_NONE if there are none. */
SandHex sand_priorities_pick (const SandPriorities *priorities, SandHexSet hexes, SandHex near);

/* What the artillery is to fire at, least first. */
typedef enum
{
  SAND_TARGET_NONE,
  SAND_TARGET_ANY_UNIT,
  SAND_TARGET_SECOND,
  SAND_TARGET_FIRST,
} SandTargetClass;

typedef struct
{
  SandTargetClass target;
  SandHexSet units; /* the player's, of that class */
  SandHexSet aims;  /* that can hit one, and cost the player more than the A.I. */
} SandShoot;

/* The highest class that the artillery can fire at with an order for @section. */
SandShoot sand_priorities_find_shoot (const SandPriorities *priorities, SandSection section);

/* Whether giving the artillery an order, which leaves the card with @rest, would take one from a
 * unit that could answer a graver threat than @target. */
gboolean sand_priorities_shoot_robs (const SandPriorities *priorities,
                                     const SandTrenchOrders *rest,
                                     SandTargetClass target);

/* The same for the board and the table: the sections (bits, with SAND_SECTION_ANY) at which the
 * card in play lets the automaton aim. With none, @target is SAND_TARGET_NONE. */
typedef struct
{
  SandTargetClass target;
  guint sections;
} SandBombardment;

SandBombardment sand_opponent_find_bombardment (const SandOpponentState *state);

/* Whether it has rolled to bombard, and must give that order before any other. */
gboolean sand_opponent_must_order_artillery (const SandOpponentState *state);

/* What it knows of one of its own sections, for a card with @orders: counted on the board, or as
 * the player reported it. */
SandOpponentReport sand_opponent_survey_section (const SandOpponentState *state,
                                                 const SandTrenchOrders *orders,
                                                 SandSection section);

/* The sections, as bits, that are left for a die to choose from when @orders leave one open. */
guint sand_opponent_rank_sections (const SandOpponentState *state,
                                   const SandTrenchOrders *orders,
                                   SandOpponentTieBreak *settled_by);
