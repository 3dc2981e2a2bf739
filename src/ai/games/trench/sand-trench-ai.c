/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/board/sand-game-ai.h"
#include "ai/games/trench/sand-plan.h"
#include "ai/games/trench/sand-planner.h"
#include "ai/games/trench/sand-trench-hint.h"
#include "ai/games/trench/sand-trench-standing.h"
#include "rules/opponent/sand-opponent-query.h"

#define SHELLS_STOP 0.08 /* roughly the chance, for each targeting die, of clearing the aim */

static SandSkill
get_skill (const SandOpponentState *observed, SandStyle style)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (observed);

  if (style == SAND_STYLE_GREEDY)
    return sand_skill_greedy;

  return style == SAND_STYLE_LEVEL ? sand_skill_for (setup->level, setup->automaton)
                                   : sand_skill_for (SAND_OPPONENT_VETERAN, FALSE);
}

static gboolean
choose (const SandGameAi *self,
        const SandOpponentState *observed,
        SandStyle style,
        SandAction *action)
{
  const SandSkill skill = get_skill (observed, style);

  if (!sand_planner_can_choose (observed))
    return FALSE;

  *action = sand_planner_choose (observed, &skill);

  return TRUE;
}

static gboolean
choose_in_manner (const SandGameAi *self,
                  const SandOpponentState *state,
                  const SandManner *manner,
                  SandAction *action)
{
  const SandSkill skill =
    sand_skill_in_manner (manner, sand_opponent_is_automaton (sand_opponent_setup_of (state),
                                                              sand_opponent_get_wait (state).side));

  if (!sand_planner_can_choose (state))
    return FALSE;

  *action = sand_planner_choose (state, &skill);

  return TRUE;
}

static double
appraise (const SandGameAi *self, const SandOpponentState *before, const SandOpponentState *after)
{
  const SandSide side = before->base.active;
  const SandSkill skill = sand_skill_in_manner (
    &SAND_MANNER_HASTY, sand_opponent_is_automaton (sand_opponent_setup_of (before), side));

  return sand_planner_appraise (after, side, &skill);
}

static SandCandidate
make_candidate (SandJudge *judge, const SandOption *option)
{
  SandCandidate candidate = { option->stance.from, option->stance.at, option->action, SAND_HEX_NONE,
                              option->alone };

  if (option->action == SAND_UNIT_ACTION_ATTACK)
    {
      const SandTrenchBlow blow =
        sand_trench_attack (&judge->plain, option->stance, option->target);
      const SandExpectedHarm forecast = sand_judge_expect_harm (judge, &blow);

      candidate.target = option->target;
      candidate.blow = option->alone - option->gain;
      candidate.stops = forecast.retreats + forecast.harm.losses[blow.figures];
    }

  return candidate;
}

static void
list_candidates (const SandGameAi *self,
                 const SandOpponentState *observed,
                 SandStyle style,
                 SandSide side,
                 SandHexSet pieces,
                 GArray *candidates)
{
  const SandSkill skill = get_skill (observed, style);
  g_autoptr (SandSearch) search = sand_search_new (observed, side, &skill);
  SandHex hex;

  while (sand_hexes_pop (&pieces, &hex))
    {
      const SandProspects *prospects = sand_search_plain_order (search, hex);

      for (int i = 0; i < prospects->n_options; i++)
        {
          const SandCandidate candidate =
            make_candidate (sand_search_get_judge (search), &prospects->options[i]);

          g_array_append_val (candidates, candidate);
        }
    }
}

static void
list_bombardments (const SandOpponentState *observed,
                   SandStyle style,
                   SandSide side,
                   GArray *candidates)
{
  const SandSkill skill = get_skill (observed, style);
  const int shells = sand_game_play_of (observed)->count_shells (observed, side);
  g_autofree SandJudge *judge = g_new (SandJudge, 1);
  SandHexSet aims = observed->board.occupied[sand_side_other (side)];
  SandCandidate candidate = { SAND_HEX_NONE, SAND_HEX_NONE, SAND_UNIT_ACTION_ATTACK,
                              .stops = SHELLS_STOP * shells };

  sand_judge_init (judge, observed, side, &skill);
  while (shells > 0 && sand_hexes_pop (&aims, &candidate.target))
    {
      candidate.blow = sand_judge_bombardment (judge, &judge->plain, candidate.target, shells);
      candidate.gain = candidate.blow - shells * sand_judge_weight (judge, SAND_WEIGHT_HQ);
      g_array_append_val (candidates, candidate);
    }
}

static const SandTrenchRules *
get_rules (const SandOpponentState *state)
{
  return sand_trench_rules (sand_opponent_ruleset_of (state));
}

static SandUnitProfile
profile_unit (const SandOpponentState *state, SandHex hex)
{
  const SandTrenchKindRules *kind = &get_rules (state)->kinds[state->board.units[hex].kind];

  return (SandUnitProfile){
    .power = (sand_trench_kind_get_dice (kind, 1) + sand_trench_kind_get_dice (kind, 3)) / 4.0,
    .medals = 1,
    .stride = kind->fighting_move,
    .range = sand_trench_kind_get_range (kind),
    .needs_sight = kind->needs_sight,
    .follows_up = kind->takes_ground,
  };
}

static SandOrderProfile
profile_order (const SandOpponentState *state, SandHex hex)
{
  return (SandOrderProfile){ .shots = 1 };
}

static SandHexSet
find_closed (const SandOpponentState *state, SandHex hex)
{
  return (SandHexSet){ 0 };
}

static double
rate_ground (const SandOpponentState *state, SandHex from, SandHex at)
{
  const SandTerrainRules *terrain = &get_rules (state)->terrain[state->board.terrain[at]];

  if (sand_hexes_has (state->board.overlays[SAND_TRENCH_WIRE], at))
    return -get_rules (state)->wire.penalty;

  return (MIN (terrain->at_range.soldiers, 3) + MIN (terrain->close.soldiers, 3)) / 2.0
         + MIN (terrain->close.flags, 2) / 4.0;
}

static const SandEvaluator evaluator = {
  .profile_unit = profile_unit,
  .profile_order = profile_order,
  .find_closed = find_closed,
  .rate_ground = rate_ground,
};

static const SandPlanner planner = {
  .choose = choose,
  .hint = sand_trench_hint,
  .list_candidates = list_candidates,
  .list_bombardments = list_bombardments,
  .choose_in_manner = choose_in_manner,
  .appraise = appraise,
  .appraise_change = sand_trench_appraise_change,
};

const SandGameAi sand_trench_ai = { &sand_trench_game, &evaluator, &planner };
