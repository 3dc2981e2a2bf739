/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/value/sand-surveyor-private.h"

#include "ai/board/sand-forecast.h"

/* The inputs of each piece. */

#define HARM_SCALE 3 /* brings a harm in medals to the order of 1 */

typedef struct
{
  SandHexSet objectives;
  SandHexSet exits;
} Aims;

static Aims
find_aims (const SandOpponentState *state, SandSide side)
{
  const SandScenario *scenario = &sand_opponent_setup_of (state)->scenario;
  Aims aims = { .exits = scenario->armies[side].exits };

  for (int i = 0; i < scenario->n_objectives; i++)
    if (sand_objective_counts_for (&scenario->objectives[i], side))
      aims.objectives =
        sand_hexes_or (aims.objectives, sand_objective_get_hexes (&scenario->objectives[i]));

  return aims;
}

static int
count_within (const SandPosition *board, SandSide side, SandHex hex, int distance)
{
  return sand_hexes_count (
    sand_hexes_and (board->occupied[side], sand_hexes_within (board->grid, hex, distance)));
}

static void
describe_troops (const SandOpponentState *state,
                 const SandPieceOutlook *piece,
                 SandSide side,
                 float *inputs)
{
  const SandPosition *board = &state->board;
  const SandUnit *unit = &board->units[piece->hex];
  const guint classes = sand_ruleset_kind (sand_opponent_ruleset_of (state), unit->kind)->classes;

  inputs[SAND_INPUT_PIECE] = 1;
  inputs[SAND_INPUT_LONE_LEADER] = unit->figures == 0 ? 1 : 0;
  if (unit->figures == 0)
    return;

  inputs[SAND_INPUT_FIGURES] = 1.5F * sand_share (unit->figures, 6);
  if (unit->figures <= 3)
    inputs[SAND_INPUT_FEW_FIGURES + unit->figures - 1] = 1;
  inputs[SAND_INPUT_LOST] = 1 - sand_share (unit->figures, MAX (unit->full, 1));
  for (int i = 0; i < SAND_MAX_CLASSES; i++)
    inputs[SAND_INPUT_CLASS + i] = (float) (classes >> i & 1);

  inputs[SAND_INPUT_POWER] = (float) MIN (piece->profile.power, 2);
  inputs[SAND_INPUT_MEDALS] = (float) MIN (piece->profile.medals - 1, 1);
  inputs[SAND_INPUT_STRIDE] = 2 * sand_share (piece->profile.stride, 4);
  inputs[SAND_INPUT_RANGE] = 2 * sand_share (piece->profile.range, 6);
  inputs[SAND_INPUT_FOLLOWS_UP] = piece->profile.follows_up ? 1 : 0;
  inputs[SAND_INPUT_LED] = sand_hexes_has (board->leaders[side], piece->hex) ? 1 : 0;
  inputs[SAND_INPUT_BY_LEADER] =
    sand_hexes_meet (board->leaders[side], sand_hexes_around (board->grid, piece->hex)) ? 1 : 0;
}

static void
describe_ground (const SandSurveyor *surveyor, SandHex hex, SandSide side, float *inputs)
{
  const SandOpponentState *state = &surveyor->exchanges.calm;
  const SandHexSet *sections = state->board.grid->sections;
  const int depth = sand_position_depth (&state->board, side, hex);
  const double ground =
    state->board.units[hex].figures > 0 ? surveyor->evaluator->rate_ground (state, hex, hex) : 0;

  inputs[ground > 0 ? SAND_INPUT_COVER : SAND_INPUT_HINDRANCE] = (float) MIN (ABS (ground), 3);
  inputs[SAND_INPUT_BACK_TO_EDGE] = 1 - sand_share (depth, 3);
  inputs[SAND_INPUT_DEPTH] = 2 * sand_share (depth, state->board.grid->shape.rows - 1);
  if (!sand_hexes_has (sections[SAND_SECTION_CENTRE], hex))
    return;

  inputs[SAND_INPUT_CENTRE] = 1;
  if (sand_hexes_has (sand_hexes_or (sections[SAND_SECTION_LEFT], sections[SAND_SECTION_RIGHT]),
                      hex))
    inputs[SAND_INPUT_SECTION_LINE] = 1;
}

static void
describe_aims (const SandHexSet *within, const Aims *own, const Aims *enemy, float *inputs)
{
  const int to_goal = sand_count_steps (within, own->objectives);
  const int to_exit = sand_count_steps (within, own->exits);

  inputs[SAND_INPUT_HOLDS] = sand_hexes_meet (own->objectives, within[0]) ? 1 : 0;
  inputs[SAND_INPUT_DENIES] = sand_hexes_meet (enemy->objectives, within[0]) ? 1 : 0;
  inputs[SAND_INPUT_NEAR_GOAL] = sand_get_nearness (to_goal);
  inputs[SAND_INPUT_TO_GOAL] = sand_get_closeness (to_goal);
  inputs[SAND_INPUT_NEAR_EXIT] = sand_get_nearness (to_exit);
  inputs[SAND_INPUT_TO_EXIT] = sand_get_closeness (to_exit);
  inputs[SAND_INPUT_NEAR_ENEMY_GOAL] =
    sand_get_nearness (sand_count_steps (within, enemy->objectives));
  inputs[SAND_INPUT_NEAR_ENEMY_EXIT] = sand_get_nearness (sand_count_steps (within, enemy->exits));
}

static void
describe_company (const SandPosition *board,
                  const SandHexSet *within,
                  SandHex hex,
                  SandSide side,
                  float *inputs)
{
  const SandSide enemy = sand_side_other (side);
  const int itself = board->units[hex].figures > 0;
  const int friends = count_within (board, side, hex, 1) - itself;
  const int to_enemy = sand_count_steps (within, board->occupied[enemy]);

  inputs[SAND_INPUT_FRIEND] = friends >= 1 ? 1 : 0;
  inputs[SAND_INPUT_TWO_FRIENDS] = friends >= 2 ? 1 : 0;
  inputs[SAND_INPUT_FRIENDS] = 2 * sand_share (friends, 4);
  inputs[SAND_INPUT_FRIENDS_NEARBY] =
    2 * sand_share (count_within (board, side, hex, 3) - itself, 8);
  inputs[SAND_INPUT_ENEMIES] =
    to_enemy > 1 ? 0 : 2 * sand_share (count_within (board, enemy, hex, 1), 4);
  inputs[SAND_INPUT_ENEMIES_NEARBY] = 2 * sand_share (count_within (board, enemy, hex, 3), 6);
  inputs[SAND_INPUT_NEAR_ENEMY] = sand_get_nearness (to_enemy);
  inputs[SAND_INPUT_TO_ENEMY] = sand_get_closeness (to_enemy);
}

static void
describe_blows (const SandPieceOutlook *piece, float *inputs)
{
  inputs[SAND_INPUT_DESTROYED] = 2 * piece->fate.left[0];
  for (int left = 0; left < piece->figures; left++)
    inputs[SAND_INPUT_LOSSES] += piece->fate.left[left] * (float) (piece->figures - left) / 2;
  inputs[SAND_INPUT_SHAKEN] = 2 * (1 - piece->fate.left[0]) * (1 - piece->fate.unshaken);
  inputs[SAND_INPUT_DEALT] = HARM_SCALE * piece->dealt;

  for (int i = 0; i < SAND_N_THREATS; i++)
    inputs[SAND_INPUT_THREAT + i] = HARM_SCALE * piece->threats[i].harm;
  inputs[SAND_INPUT_ALL_THREATS] = MIN (piece->all_harm, 3);
  inputs[SAND_INPUT_N_THREATS] = 2 * sand_share (piece->n_threats, 6);
  inputs[SAND_INPUT_DOOM] = 2 * piece->doom;
  inputs[SAND_INPUT_DRIVEN_OFF] = 2 * piece->threats[0].presence * piece->threats[0].retreats;

  inputs[SAND_INPUT_TARGETS] = sand_share (piece->n_targets, 4);
  inputs[SAND_INPUT_SHOT] = HARM_SCALE * piece->shot * (1 - piece->fate.left[0]);
  inputs[SAND_INPUT_STANDING_SHOT] = HARM_SCALE * piece->standing_shot * (1 - piece->fate.left[0]);
  inputs[SAND_INPUT_KILL] = 2 * piece->kill * (1 - piece->fate.left[0]);
  inputs[SAND_INPUT_REPLY] = HARM_SCALE * piece->reply;
  inputs[SAND_INPUT_READY_SHOT] = inputs[SAND_INPUT_READY] * inputs[SAND_INPUT_SHOT];
}

void
sand_surveyor_describe_pieces (SandSurveyor *surveyor, SandSide side, int army)
{
  const SandOpponentState *state = &surveyor->exchanges.calm;
  const float *own_facts = &surveyor->survey.facts[army == 0 ? 0 : SAND_N_ARMY_FACTS];
  const float *enemy_facts = &surveyor->survey.facts[army == 0 ? SAND_N_ARMY_FACTS : 0];
  const Aims own = find_aims (state, side);
  const Aims enemy = find_aims (state, sand_side_other (side));

  for (int i = 0; i < surveyor->exchanges.n_pieces[side]; i++)
    {
      const SandPieceOutlook *piece = &surveyor->exchanges.pieces[side][i];
      const SandHexSet *within = sand_surveyor_walk (surveyor, piece->hex);
      float *inputs = surveyor->survey.inputs[army][i];

      describe_troops (state, piece, side, inputs);
      describe_ground (surveyor, piece->hex, side, inputs);
      describe_aims (within, &own, &enemy, inputs);
      describe_company (&state->board, within, piece->hex, side, inputs);
      describe_blows (piece, inputs);
      inputs[SAND_INPUT_HURRY] =
        own_facts[SAND_ARMY_FACT_HURRY] - enemy_facts[SAND_ARMY_FACT_HURRY];
      inputs[SAND_INPUT_URGENCY] = own_facts[SAND_ARMY_FACT_URGENCY];
      inputs[SAND_INPUT_ENEMY_URGENCY] = enemy_facts[SAND_ARMY_FACT_URGENCY];
    }
}
