/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/games/trench/sand-trench-standing.h"

#include <math.h>

#include "ai/games/trench/sand-planner-private.h"

#define TEMPER 2 /* flattens the chance of winning, so that a lost battle is still fought */

/* The network has learnt the chances of the side that has just had its turn. */
static double
ask_network (const SandOpponentState *state, SandSide side)
{
  const SandSide last = state->turn.n_played > 0 && state->turn.stage > SAND_OPPONENT_STAGE_MOVE
                          ? state->base.active
                          : sand_side_other (state->base.active);
  const SandSkill skill = sand_skill_for (
    SAND_OPPONENT_VETERAN, sand_opponent_is_automaton (sand_opponent_setup_of (state), last));
  g_autofree SandJudge *judge = g_new (SandJudge, 1);

  sand_judge_init (judge, state, last, &skill);

  return (last == side ? 1 : -1) * sand_judge_get_appraisal (judge)->odds;
}

static double
get_tempered_chance (const SandOpponentState *state, SandSide side)
{
  if (state->base.outcome != SAND_OUTCOME_PLAYING)
    return sand_outcome_winner (state->base.outcome) == side;

  return 1 / (1 + exp (-ask_network (state, side) / TEMPER));
}

double
sand_trench_appraise_change (const SandGameAi *self,
                             const SandOpponentState *before,
                             const SandOpponentState *after)
{
  const SandSide side = before->base.active;
  const SandSkill skill = sand_skill_for (SAND_OPPONENT_VETERAN, FALSE);
  const double chance = get_tempered_chance (before, side);
  const double medals = skill.weights[SAND_WEIGHT_ODDS] * TEMPER / (chance * (1 - chance));
  const SandList *hand = &after->armies[side].hand;
  double value = medals * (get_tempered_chance (after, side) - chance);

  for (int i = 0; i < hand->length; i++)
    value += sand_planner_judge_keeping (after, &skill, side, hand->items[i]);

  return value;
}
