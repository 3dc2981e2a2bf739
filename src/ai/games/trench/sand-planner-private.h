/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/games/trench/sand-plan.h"
#include "ai/games/trench/sand-planner.h"

/* One prompt being thought about. */
typedef struct
{
  const SandOpponentState *state;
  const SandSkill *skill;
  SandOpponentWait wait;
  SandSearch *search;
  SandJudge *judge;
} SandThinking;

/* Whether the side is the automaton, and so held to its priorities. */
static inline gboolean
sand_thinking_is_bound (const SandThinking *thinking)
{
  return sand_opponent_is_automaton (sand_opponent_setup_of (thinking->state), thinking->wait.side);
}

/* The best action so far. */
typedef struct
{
  SandAction action;
  double value;
} SandChoice;

static inline void
sand_choice_offer (SandChoice *choice, const SandAction *action, double value)
{
  if (value > choice->value)
    *choice = (SandChoice){ *action, value };
}

/* Orders */

SandAction sand_planner_choose_card (const SandThinking *thinking);
SandAction sand_planner_choose_section (const SandThinking *thinking);
SandAction sand_planner_choose_orders (const SandThinking *thinking);

/* A strong card is worth keeping for a better moment. */
double sand_planner_judge_keeping (const SandOpponentState *state,
                                   const SandSkill *skill,
                                   SandSide side,
                                   int card);

/* The card that the automaton will play after the one in play, put in @orders; or NULL. */
const SandOrders *sand_planner_find_later (const SandThinking *thinking, SandOrders *orders);

/* What the rest of the turn is worth once the card in play is ready to give its orders. @moves
 * says whether that card then moves a unit. */
double
sand_planner_judge_orders (const SandOpponentState *state, const SandSkill *skill, gboolean *moves);

/* What ordered units do */

SandAction sand_planner_choose_move (const SandThinking *thinking);
SandAction sand_planner_choose_bombardment (const SandThinking *thinking);
SandAction sand_planner_choose_attack (const SandThinking *thinking);
SandAction sand_planner_choose_retreat (const SandThinking *thinking);
SandAction sand_planner_choose_advance (const SandThinking *thinking);

/* The hexes worth bombarding with an order for @section, and the best bombardment among @aims. */
SandHexSet sand_planner_find_aims (const SandThinking *thinking, SandSection section);
SandChoice sand_planner_aim_artillery (const SandThinking *thinking, SandHexSet aims);

/* Combat cards and income */

/* The best combat card for @moment, valued net of its cost; -INFINITY with none. @declaration is
 * the attack or bombardment that it would go with, or NULL if that has been declared. */
SandChoice sand_planner_choose_combat_card (const SandThinking *thinking,
                                            SandMoment moment,
                                            const SandAction *declaration);

SandAction sand_planner_choose_reaction (const SandThinking *thinking);
SandAction sand_planner_choose_income (const SandThinking *thinking);
SandAction sand_planner_choose_discard (const SandThinking *thinking);
