/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/opponent/sand-planner-private.h"

#include <math.h>

/* What the ordered units and the artillery do: moving, fighting and what follows a fight. */

SandAction
sand_planner_choose_move (const SandThinking *thinking)
{
  SandTrenchOrders later;
  const SandPlan plan =
    sand_search_deeds (thinking->search, TRUE, sand_planner_find_later (thinking, &later));
  SandChoice best = { { SAND_OPPONENT_DONE }, -INFINITY };

  for (int i = 0; i < plan.n_orders; i++)
    {
      const SandOption *option = plan.orders[i].option;
      const SandTrenchStance *stance = &option->stance;

      if (plan.orders[i].card == 0 && option->deed == SAND_DEED_LEAVE)
        sand_choice_offer (&best,
                           &(const SandAction){ SAND_OPPONENT_LEAVE, { .from = stance->from } },
                           option->alone);
      else if (plan.orders[i].card == 0 && stance->at != stance->from)
        sand_choice_offer (
          &best,
          &(const SandAction){ SAND_OPPONENT_MOVE, { .from = stance->from, .to = stance->at } },
          option->alone);
    }

  return best.action;
}

static SandAction
add_combat_card (const SandThinking *thinking, const SandAction *declaration, SandMoment moment)
{
  const SandChoice card = sand_planner_choose_combat_card (thinking, moment, declaration);

  return card.value > 0 ? card.action : *declaration;
}

/* A side that is free to choose may spend less than it could. */
SandChoice
sand_planner_aim_artillery (const SandThinking *thinking, SandHexSet aims)
{
  const SandTrenchField field = sand_opponent_get_field (thinking->state);
  const int most = sand_opponent_get_max_shells (thinking->state, thinking->wait.side);
  const double price = sand_judge_weight (thinking->judge, SAND_WEIGHT_HQ);
  SandAction action = sand_opponent_action (SAND_OPPONENT_BOMBARD);
  SandChoice best = { .value = -INFINITY };

  while (sand_hexes_pop (&aims, &action.args.to))
    for (int paid = MAX (1, sand_thinking_is_bound (thinking) ? most : most - 1); paid <= most;
         paid++)
      {
        action.args.amount = paid;
        sand_choice_offer (&best, &action,
                           sand_judge_bombardment (thinking->judge, &field, action.args.to, paid)
                             - price * paid
                             + sand_judge_haze (thinking->judge, -1, action.args.to));
      }

  return best;
}

SandHexSet
sand_planner_find_aims (const SandThinking *thinking, SandSection section)
{
  const SandOpponentState *state = thinking->state;
  SandPriorities priorities;

  if (!sand_thinking_is_bound (thinking))
    return sand_hexes_and (sand_opponent_get_aims (state, section),
                           state->board.occupied[sand_side_other (thinking->wait.side)]);

  priorities = sand_priorities_new (state, TRUE);

  return sand_priorities_find_shoot (&priorities, section).aims;
}

SandAction
sand_planner_choose_bombardment (const SandThinking *thinking)
{
  const SandSection section = thinking->state->turn.artillery_section;
  SandHexSet aims = sand_planner_find_aims (thinking, section);
  SandChoice best;

  if (!sand_thinking_is_bound (thinking))
    aims =
      sand_hexes_and (sand_hexes_grow (aims), sand_opponent_get_aims (thinking->state, section));

  best = sand_planner_aim_artillery (thinking, aims);
  if (best.value <= (sand_thinking_is_bound (thinking) ? -INFINITY : 0))
    return (SandAction){ SAND_OPPONENT_DECLINE };

  return add_combat_card (thinking, &best.action, SAND_MOMENT_BOMBARDMENT);
}

/* Units with few targets fire first, so that the rest can turn elsewhere if theirs falls. */
SandAction
sand_planner_choose_attack (const SandThinking *thinking)
{
  const SandTrenchField field = sand_opponent_get_field (thinking->state);
  SandTrenchOrders later;
  const SandPlan plan =
    sand_search_deeds (thinking->search, FALSE, sand_planner_find_later (thinking, &later));
  SandChoice best = { { SAND_OPPONENT_DONE }, -INFINITY };

  for (int i = 0; i < plan.n_orders; i++)
    {
      const SandOption *option = plan.orders[i].option;
      SandAction action = sand_opponent_action (
        option->deed == SAND_DEED_CUT ? SAND_OPPONENT_CUT : SAND_OPPONENT_ATTACK);

      action.args.from = option->stance.from;
      if (option->deed == SAND_DEED_ATTACK)
        action.args.to = option->target;
      if (plan.orders[i].card == 0 && option->deed != SAND_DEED_NONE)
        sand_choice_offer (&best, &action,
                           option->alone
                             - sand_hexes_count (sand_trench_targets (&field, option->stance)));
    }

  return best.action.kind == SAND_OPPONENT_ATTACK
           ? add_combat_card (thinking, &best.action, SAND_MOMENT_ATTACK)
           : best.action;
}

SandAction
sand_planner_choose_retreat (const SandThinking *thinking)
{
  SandHexSet hexes = sand_opponent_get_retreats (thinking->state);
  SandAction action = { SAND_OPPONENT_RETREAT };
  SandChoice best = { .value = -INFINITY };

  while (sand_hexes_pop (&hexes, &action.args.to))
    sand_choice_offer (&best, &action,
                       sand_judge_place (thinking->judge, thinking->wait.hex, action.args.to));

  return best.action;
}

SandAction
sand_planner_choose_advance (const SandThinking *thinking)
{
  const SandOpponentCombat *combat = &thinking->state->combat;
  const gboolean better = sand_judge_place (thinking->judge, combat->from, combat->to)
                          > sand_judge_place (thinking->judge, combat->from, combat->from);

  return (SandAction){ better ? SAND_OPPONENT_ADVANCE : SAND_OPPONENT_DECLINE };
}
