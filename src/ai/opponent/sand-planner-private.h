/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/opponent/sand-plan.h"
#include "ai/opponent/sand-planner.h"

/* One prompt being thought about. */
typedef struct
{
  const SandOpponentState *state;
  const SandSkill *skill;
  SandOpponentWait wait;
  SandSearch *search;
  SandJudge *judge;
} SandThinking;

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

/* What the rest of the turn is worth once the card in play is ready to give its orders. */
double sand_planner_judge_orders (const SandOpponentState *state, const SandSkill *skill);

/* The best combat card for @moment, valued net of its cost; -INFINITY with none. @declaration is
 * the attack or bombardment that it would go with, or NULL if that has been declared. */
SandChoice sand_planner_choose_combat_card (const SandThinking *thinking,
                                            SandMoment moment,
                                            const SandAction *declaration);

SandAction sand_planner_choose_income (const SandThinking *thinking);
SandAction sand_planner_choose_discard (const SandThinking *thinking);
