/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/command/draw/sand-board-draw.h"
#include "rules/command/points/sand-bids.h"

/* Whom the rules are asking, and what each answer to a question in a combat or a card's effect
 * would bring. */

/* The scenario that teaches command points. */
#define SAND_POINTS_LESSON_ID "farmhouse"

/* The side of the person who has the screen. Of two people that is the one who is asked, and
 * between questions the one whose turn it is. */
SandSide sand_question_find_side (const SandOpponentState *state);

/* The side whose units are being chosen: the active one, unless the other is asked to interrupt. */
SandSide sand_question_find_mover (const SandOpponentState *state);

/* Whether @phase asks for an order under command points. */
static inline gboolean
sand_question_is_bid (SandOpponentPhase phase)
{
  return phase == SAND_OPPONENT_PHASE_COMMAND || phase == SAND_OPPONENT_PHASE_INTERRUPT;
}

/* Whether @phase is answered from sand_opponent_get_choices(), with one of several hexes or cards.
 */
static inline gboolean
sand_question_has_choices (SandOpponentPhase phase)
{
  return phase == SAND_OPPONENT_PHASE_RETREAT || phase == SAND_OPPONENT_PHASE_DEFEND
         || phase == SAND_OPPONENT_PHASE_CHOOSE || phase == SAND_OPPONENT_PHASE_KEEP;
}

/* Whether a person is asked how to meet the enemy's blow: to evade, to strike first, where to
 * retreat, or anything else out of turn. A SandDelegateFunc. */
gboolean sand_question_is_defence (const SandState *base);

/* Whether the move that ends in @stance costs the unit its attack. */
gboolean sand_question_forfeits_attack (const SandOpponentState *state, SandStance stance);

/* What an answer brings before any more dice are rolled. */
typedef struct
{
  int losses; /* the figures that it costs the side that answers */
  gboolean strikes;
  SandStrike strike; /* the blow that comes next, if it @strikes */
} SandConsequence;

/* Plays the legal @answer on a copy of the state, as far as the next question. */
void sand_question_answer (SandOpponentState *state, const SandAction *answer);

/* @answer must be legal. A card that has to be rolled for is taken to succeed. */
SandConsequence sand_question_foresee (const SandOpponentState *state, const SandAction *answer);

/* A few translated words for an answer, as on a button. */
char *sand_question_label_answer (const SandOpponentState *state, const SandAction *base);
