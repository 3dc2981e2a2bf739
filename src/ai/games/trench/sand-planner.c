/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/games/trench/sand-planner-private.h"

/* Hands each prompt to its chooser, and sees that the answer is legal. */

/* Under command points the orders themselves are the bidder's to choose. */
static SandAction
choose_card_before_orders (const SandThinking *thinking)
{
  const SandChoice card = sand_planner_choose_combat_card (thinking, SAND_MOMENT_COMMAND, NULL);

  return card.value > 0 ? card.action : (SandAction){ SAND_OPPONENT_DONE };
}

static SandAction (*const choosers[SAND_OPPONENT_PHASE_RESUME + 1]) (
  const SandThinking *thinking) = {
  [SAND_OPPONENT_PHASE_PLAY] = sand_planner_choose_card,
  [SAND_OPPONENT_PHASE_SECTION] = sand_planner_choose_section,
  [SAND_OPPONENT_PHASE_ORDER] = sand_planner_choose_orders,
  [SAND_OPPONENT_PHASE_MOVE] = sand_planner_choose_move,
  [SAND_OPPONENT_PHASE_BOMBARD] = sand_planner_choose_bombardment,
  [SAND_OPPONENT_PHASE_FIGHT] = sand_planner_choose_attack,
  [SAND_OPPONENT_PHASE_COMBAT_CARD] = sand_planner_choose_reaction,
  [SAND_OPPONENT_PHASE_RETREAT] = sand_planner_choose_retreat,
  [SAND_OPPONENT_PHASE_ADVANCE] = sand_planner_choose_advance,
  [SAND_OPPONENT_PHASE_INCOME] = sand_planner_choose_income,
  [SAND_OPPONENT_PHASE_DISCARD] = sand_planner_choose_discard,
  [SAND_OPPONENT_PHASE_COMMAND] = choose_card_before_orders,
};

gboolean
sand_planner_can_choose (const SandOpponentState *observed)
{
  const SandOpponentWait wait = sand_opponent_get_wait (observed);

  return choosers[wait.phase] != NULL && !wait.proposed
         && (wait.phase != SAND_OPPONENT_PHASE_PLAY || observed->armies[wait.side].hand.length > 0);
}

/* A plan can leave out a unit that has a duty, if others took every hex that was kept for it.
 * The rules then have the last word. */
static SandAction
make_legal (const SandOpponentState *state, SandAction wanted)
{
  SandOpponentAction action = { .base = wanted };
  g_autoptr (GArray) legal = NULL;

  while (!sand_state_check (&state->base, &action.base, NULL))
    if (action.kind == SAND_OPPONENT_ORDER && action.order.hexes.length > 1)
      {
        action.order.hexes.items[--action.order.hexes.length] = 0;
      }
    else
      {
        legal = sand_state_list_actions (&state->base);
        return g_array_index (legal, SandAction, 0);
      }

  return action.base;
}

static SandAction
think (const SandOpponentState *state, const SandSkill *skill, SandOpponentPhase phase)
{
  const SandOpponentWait wait = sand_opponent_get_wait (state);
  g_autoptr (SandSearch) search = sand_search_new (state, wait.side, skill);
  const SandThinking thinking = { state, skill, wait, search, sand_search_get_judge (search) };

  return choosers[phase](&thinking);
}

SandAction
sand_planner_choose (const SandOpponentState *observed, const SandSkill *skill)
{
  const SandOpponentPhase phase = sand_opponent_get_wait (observed).phase;
  const SandAction action = think (observed, skill, phase);

  /* Going straight on to fight lets a player who overrules that move a unit instead. */
  if (phase == SAND_OPPONENT_PHASE_MOVE && action.kind == SAND_OPPONENT_DONE
      && sand_opponent_setup_of (observed)->confirm)
    {
      const SandAction fight = think (observed, skill,
                                      observed->turn.artillery_ordered ? SAND_OPPONENT_PHASE_BOMBARD
                                                                       : SAND_OPPONENT_PHASE_FIGHT);

      if (sand_state_check (&observed->base, &fight, NULL))
        return fight;
    }

  return make_legal (observed, action);
}

double
sand_planner_appraise (const SandOpponentState *state, SandSide side, const SandSkill *skill)
{
  g_autoptr (SandSearch) search = sand_search_new (state, side, skill);
  const SandThinking thinking = {
    state, skill, { .side = side }, search, sand_search_get_judge (search)
  };
  const SandOpponentArmy *army = &state->armies[side];
  const int safe_medals = state->base.score[side] - army->objective_medals;
  double value = sand_judge_standing (thinking.judge)
                 + (1 - skill->weights[SAND_WEIGHT_TRUST_PLACE]) * safe_medals;

  for (int i = 0; i < army->hand.length; i++)
    value += sand_planner_judge_keeping (state, skill, side, army->hand.items[i]);

  if (state->base.active != side || state->turn.stage < SAND_OPPONENT_STAGE_MOVE
      || state->turn.stage > SAND_OPPONENT_STAGE_FIGHT)
    return value;

  if (state->turn.artillery_ordered)
    value += MAX (0, sand_planner_aim_artillery (
                       &thinking, sand_planner_find_aims (&thinking, state->turn.artillery_section))
                       .value);

  return value + sand_search_unit_actions (search, FALSE, NULL).value;
}
