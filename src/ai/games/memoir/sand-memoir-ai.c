/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/board/sand-board-planner.h"
#include "rules/games/memoir/sand-memoir.h"

/* What things are worth in Memoir '44. */

#define STEADY 0.4   /* ignoring a flag, in dice of cover */
#define SILENCED 1.5 /* being unable to battle */
#define MINES 4      /* entering a minefield, whose strength is not known */
#define ICE 1.5

/* A unit is the stronger for its dice at a distance, and for the hexes that it can cross first. */
static SandUnitProfile
profile_unit (const SandOpponentState *state, SandHex hex)
{
  const SandMemoirKind *kind = sand_memoir_kind (state, hex);
  const gboolean gun = sand_memoir_class (state, hex) == SAND_MEMOIR_ARTILLERY;
  int dice = 0;

  for (int range = 0; range < kind->dice.length; range++)
    dice += kind->dice.items[range];

  return (SandUnitProfile){
    .power = 0.4 + dice / 12.0 + kind->fighting_move / 10.0,
    .medals = sand_memoir_count_medals (state, hex),
    .stride = kind->fighting_move,
    .range = kind->dice.length,
    .standoff = gun ? MIN (4, kind->dice.length) : 1,
    .needs_sight = kind->needs_sight,
    .follows_up = kind->overruns,
  };
}

static SandOrderProfile
profile_order (const SandOpponentState *state, SandHex hex)
{
  const SandMemoirEffect effect = state->turn.orders.effect;
  const gboolean second = (state->board.units[hex].flags & SAND_UNIT_AGAIN) != 0;
  SandOrderProfile order = {
    .shots = effect == SAND_MEMOIR_BOMBARD && !second ? 2 : 1,
    .moves_again = effect == SAND_MEMOIR_BEHIND_LINES && !state->turn.second_move,
  };

  if (effect == SAND_MEMOIR_DIG_IN)
    {
      const SandMemoirGround ground =
        sand_memoir_get_ground (state, hex, state->board.units[hex].side);

      order.cover = (ground.cover[SAND_MEMOIR_INFANTRY] == 0) + (ground.steady == 0 ? STEADY : 0);
    }

  return order;
}

static SandHexSet
find_closed (const SandOpponentState *state, SandHex hex)
{
  const SandMemoirRules *rules = sand_memoir_rules_of (state);
  const SandPosition *board = &state->board;
  const guint arm = 1U << sand_memoir_class (state, hex);
  SandHexSet closed = { 0 };

  for (int terrain = 0; terrain < rules->base.n_pieces[SAND_PIECES_TERRAINS]; terrain++)
    if (rules->terrains[terrain].closed & arm)
      closed = sand_hexes_or (closed, board->ground[terrain]);

  for (int overlay = 0; overlay < rules->base.n_pieces[SAND_PIECES_OVERLAYS]; overlay++)
    if (rules->overlays[overlay].closed & arm)
      closed = sand_hexes_or (closed, board->overlays[overlay]);
    else if (rules->overlays[overlay].features & SAND_MEMOIR_BRIDGE)
      closed = sand_hexes_minus (closed, board->overlays[overlay]);

  for (SandMemoirRule id = SAND_MEMOIR_RULE_CLOSED; id <= SAND_MEMOIR_RULE_CLOSED_BLOCKING; id++)
    {
      const SandSpecialRule *rule = sand_memoir_find_rule (state, id, SAND_SIDE_NONE);

      if (rule != NULL)
        closed = sand_hexes_or (closed, rule->hexes);
    }

  return closed;
}

static double
rate_ground (const SandOpponentState *state, SandHex from, SandHex at)
{
  const SandPosition *board = &state->board;
  const SandSide side = board->units[from].side;
  const SandMemoirClass arm = sand_memoir_class (state, from);
  const SandMemoirGround ground = sand_memoir_get_ground (state, at, side);
  double dice = 0.7 * ground.cover[SAND_MEMOIR_INFANTRY] + 0.3 * ground.cover[SAND_MEMOIR_ARMOUR]
                - ground.penalty[arm];

  if (ground.steady & 1U << arm)
    dice += STEADY;
  if (ground.no_fire & 1U << arm)
    dice -= SILENCED;
  if (at != from && ground.features & SAND_MEMOIR_ICE)
    dice -= ICE;
  if (at != from && !sand_memoir_kind (state, from)->clears
      && sand_hexes_has (
        sand_hexes_minus (board->overlays[SAND_MEMOIR_MINEFIELD], board->overlay_owners[side]), at))
    dice -= MINES;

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
  } rates[SAND_MEMOIR_N_EFFECTS] = {
    [SAND_MEMOIR_PLAIN] = { 0, 1 },
    [SAND_MEMOIR_RECON] = { -0.5, 1 }, /* playing it draws the better of two */
    [SAND_MEMOIR_MOVE_OUT] = { 0, 1.1 },
    [SAND_MEMOIR_ARMOUR_ASSAULT] = { 0, 1.3 },
    [SAND_MEMOIR_INFANTRY_ASSAULT] = { 1, 1.2 },
    [SAND_MEMOIR_BOMBARD] = { 0, 1.6 },
    [SAND_MEMOIR_CLOSE_ASSAULT] = { 1.5, 0 },
    [SAND_MEMOIR_FIREFIGHT] = { 3, 0 },
    [SAND_MEMOIR_DIG_IN] = { 0.5, 0 },
    [SAND_MEMOIR_BEHIND_LINES] = { 3, 0 },
    [SAND_MEMOIR_BARRAGE] = { 6.5, 0 },
    [SAND_MEMOIR_AIR_POWER] = { 5.5, 0 },
    [SAND_MEMOIR_MEDICS] = { 2.5, 0 },
    [SAND_MEMOIR_FINEST_HOUR] = { 4.5, 0 },
    [SAND_MEMOIR_AMBUSH] = { 1.5, 0 },
    [SAND_MEMOIR_COUNTER_ATTACK] = { 3, 0 },
  };

  return rates[card->orders.effect].card + rates[card->orders.effect].unit * units;
}

/* docs/development/planner.md says how the weights were found. */
static const SandEvaluator evaluator = {
  .weights = {
    .wounds = 0.75,
    .finish = 0.3,
    .power = 0.5,
    .endgame = 1.3,
    .dislodge = 0.02,
    .follow_up = 0.1,
    .reserve = 0.6,
    .work = 0.06,
    .danger = 0.45,
    .exposure = 0.03,
    .prey = 0.09,
    .next_shot = 0.09,
    .ready = 0.5,
    .cover = 0.05,
    .objective = 0.08,
    .late_objective = 0.22,
    .to_prize = 0.55,
    .horizon = 0.8,
    .crowd = 0.13,
    .denial = 0.1,
    .to_goal = 0.5,
    .to_enemy = 0.022,
    .link = 0.005,
    .keep = 0.1,
    .inertia = 0.005,
    .patience = 25,
  },
  .profile_unit = profile_unit,
  .profile_order = profile_order,
  .find_closed = find_closed,
  .rate_ground = rate_ground,
  .rate_card = rate_card,
};

const SandGameAi sand_memoir_ai = { &sand_memoir_game, &evaluator, &sand_board_planner };
