/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/board/sand-board-planner.h"
#include "rules/games/ancients/sand-ancients-rules.h"

/* What things are worth in Ancients. */

#define MARSH 2 /* the roll for entering one, in dice of cover */

static gboolean
is_skirmisher (const SandAncientsKind *kind)
{
  return kind->range > 0 && kind->evades == SAND_ANCIENTS_EVADES_ALL;
}

/* An elephant rolls its opponent's dice, and is given those of medium infantry. */
static int
count_dice (const SandAncientsKind *kind)
{
  return kind->type == SAND_ANCIENTS_ELEPHANT ? 4 : kind->dice + kind->fierce;
}

static SandUnitProfile
profile_unit (const SandOpponentState *state, SandHex hex)
{
  const SandAncientsFighter unit = sand_ancients_fighter_at (state, hex);
  const SandAncientsKind *kind = unit.kind;
  const gboolean warriors = kind->type == SAND_ANCIENTS_WARRIORS;

  return (SandUnitProfile){
    .power = count_dice (kind) / 4.0,
    .medals = 1,
    .stride = warriors ? kind->move : kind->fighting_move,
    .range = MAX (1, kind->range),
    .standoff = is_skirmisher (kind) ? kind->range : 1,
    .needs_sight = TRUE,
    .follows_up = !sand_ancients_is_foot (&unit) || unit.led || warriors,
  };
}

static SandOrderProfile
profile_order (const SandOpponentState *state, SandHex hex)
{
  const SandAncientsEffect effect = state->turn.orders.effect;
  const gboolean second = (state->board.units[hex].flags & SAND_UNIT_AGAIN) != 0;

  return (SandOrderProfile){
    .shots = effect == SAND_ANCIENTS_DARKEN_THE_SKY && !second ? 2 : 1,
    .moves_again = effect == SAND_ANCIENTS_MOVE_FIRE_MOVE && !state->turn.second_move,
  };
}

static SandHexSet
find_closed (const SandOpponentState *state, SandHex hex)
{
  const SandAncientsRules *rules = sand_ancients_rules (sand_opponent_ruleset_of (state));
  const gboolean machine = rules->kinds[state->board.units[hex].kind].type == SAND_ANCIENTS_MACHINE;
  SandHexSet closed = { 0 };

  for (int terrain = 0; terrain < rules->base.n_pieces[SAND_PIECES_TERRAINS]; terrain++)
    if (rules->terrains[terrain].impassable || (machine && rules->terrains[terrain].bars_machines))
      closed = sand_hexes_or (closed, state->board.ground[terrain]);

  return closed;
}

/* Ground that limits both sides' dice shelters a weak unit, and wastes a strong one. */
static double
rate_ground (const SandOpponentState *state, SandHex from, SandHex at)
{
  const SandAncientsFighter unit = sand_ancients_fighter_at (state, from);
  const SandAncientsTerrain *terrain = sand_ancients_terrain_at (state, at);
  double dice = terrain->high - terrain->penalty;

  if (sand_ancients_is_foot (&unit))
    dice += 0.7 * (terrain->swords + terrain->flags);
  if (terrain->close_dice < SAND_MAX_DICE)
    dice += (3 - count_dice (unit.kind)) / 2.0;
  if (at != from && terrain->treacherous)
    dice -= MARSH;

  return dice;
}

static double
rate_card (const SandOpponentState *state, const SandDeckCard *card, double units)
{
  /* What a card is worth whatever it could order now, and what each such unit adds. */
  static const struct
  {
    double card;
    double unit;
  } rates[SAND_ANCIENTS_N_EFFECTS] = {
    [SAND_ANCIENTS_SECTION_CARD] = { 0, 1 },     [SAND_ANCIENTS_LIGHT_TROOPS] = { 0, 1 },
    [SAND_ANCIENTS_MEDIUM_TROOPS] = { 0, 1 },    [SAND_ANCIENTS_HEAVY_TROOPS] = { 0, 1 },
    [SAND_ANCIENTS_MOUNTED_TROOPS] = { 0, 1 },   [SAND_ANCIENTS_LEADERSHIP] = { 3, 0 },
    [SAND_ANCIENTS_LINE_COMMAND] = { 1, 0.8 },   [SAND_ANCIENTS_DOUBLE_TIME] = { 5, 0 },
    [SAND_ANCIENTS_MOUNTED_CHARGE] = { 0, 1.6 }, [SAND_ANCIENTS_MOVE_FIRE_MOVE] = { 0, 1.1 },
    [SAND_ANCIENTS_DARKEN_THE_SKY] = { 0, 1.3 }, [SAND_ANCIENTS_CLASH_OF_SHIELDS] = { 5, 0 },
    [SAND_ANCIENTS_SPARTACUS] = { 4, 0 },        [SAND_ANCIENTS_RALLY] = { 4, 0 },
    [SAND_ANCIENTS_COUNTER_ATTACK] = { 3, 0 },   [SAND_ANCIENTS_FIRST_STRIKE] = { 4, 0 },
  };

  return rates[card->orders.effect].card + rates[card->orders.effect].unit * units;
}

static gboolean
find_evasion (const SandOpponentState *state, SandStance stance, SandHex target, SandBlow *blow)
{
  const SandAncientsFighter attacker = sand_ancients_fighter (state, stance);
  const SandAncientsFighter unit = sand_ancients_fighter_at (state, target);

  if (unit.kind == NULL || sand_hex_distance (state->board.grid, stance.at, target) > 1
      || !sand_ancients_can_evade (&unit, &attacker))
    return FALSE;

  *blow = sand_ancients_get_evaded_attack (state, stance, target);

  return TRUE;
}

/* docs/development/planner.md says how the weights were found. */
static const SandEvaluator evaluator = {
  .weights = {
    .wounds = 0.75,
    .finish = 0.3,
    .power = 0.47,
    .endgame = 1,
    .dislodge = 0.03,
    .follow_up = 0.1,
    .reserve = 0.7,
    .battle_back = 0.95,
    .danger = 0.52,
    .exposure = 0.03,
    .prey = 0.2,
    .next_shot = 0.08,
    .ready = 0.5,
    .cover = 0.03,
    .objective = 0.12,
    .late_objective = 0.3,
    .to_prize = 0.55,
    .horizon = 0.5,
    .crowd = 0.05,
    .denial = 0.15,
    .to_goal = 0.5,
    .to_enemy = 0.05,
    .link = 0.018,
    .support = 0.03,
    .leader = 0.15,
    .escort = 0.045,
    .keep = 0.06,
    .inertia = 0.005,
    .patience = 35,
  },
  .profile_unit = profile_unit,
  .profile_order = profile_order,
  .find_closed = find_closed,
  .rate_ground = rate_ground,
  .rate_card = rate_card,
  .find_evasion = find_evasion,
};

const SandGameAi sand_ancients_ai = { &sand_ancients_game, &evaluator, &sand_board_planner };
