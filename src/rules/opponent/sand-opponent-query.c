/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

gboolean
sand_opponent_is_automaton (const SandOpponentSetup *setup, SandSide side)
{
  return setup->automaton && side == SAND_OPPONENT_AI;
}

gboolean
sand_opponent_is_mirrored (const SandOpponentSetup *setup)
{
  return setup->real_dice || setup->real_cards || setup->real_combat_cards || setup->confirm;
}

/* A hand that the A.I. keeps secret cannot be a real one. */
gboolean
sand_opponent_has_real_cards (const SandOpponentSetup *setup, SandSide side)
{
  if (side == SAND_OPPONENT_PLAYER)
    return setup->real_cards || !setup->on_board;

  return setup->real_cards && setup->automaton;
}

SandTrenchField
sand_opponent_get_field (const SandOpponentState *state)
{
  SandTrenchField field = {
    .rules = &sand_opponent_setup_of (state)->rules,
    .board = &state->board,
    .bonus = { .move = state->turn.orders.move, .dice = state->turn.orders.dice },
  };

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (state->armies[side].in_force != SAND_OPPONENT_NO_CARD)
      sand_trench_bonus_add (&field.bonus,
                             sand_opponent_combat_card (state, state->armies[side].in_force));

  return field;
}

int
sand_opponent_get_pool (const SandOpponentState *state)
{
  return sand_opponent_setup_of (state)->rules.hq_pool - state->armies[0].hq - state->armies[1].hq;
}

int
sand_opponent_count_cards (const SandOpponentState *state, SandSide side, SandTrenchDeckKind deck)
{
  const SandOpponentArmy *army = &state->armies[side];

  if (deck == SAND_TRENCH_DECK_COMMAND)
    return army->hand.length + army->n_hidden[deck];

  return army->combat.length + army->n_hidden[deck]
         + (side == SAND_OPPONENT_AI ? state->table.costs.length : 0);
}

int
sand_opponent_count_objective_medals (const SandOpponentState *state, SandSide side)
{
  const SandTrenchScenario *scenario = &sand_opponent_setup_of (state)->scenario;
  int medals = 0;

  for (int i = 0; i < scenario->n_objectives; i++)
    if (sand_hexes_has (state->board.occupied[side], scenario->objectives[i].hex))
      medals += sand_trench_scenario_medals_at (scenario, side, scenario->objectives[i].hex);

  return medals;
}

SandSide
sand_opponent_find_wiped_out (const SandOpponentState *state)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (sand_opponent_setup_of (state)->on_board && !sand_hexes_any (state->board.occupied[side]))
      return side;

  return SAND_SIDE_NONE;
}

gboolean
sand_opponent_is_down_to_one_unit (const SandOpponentState *state, SandSide side)
{
  return sand_hexes_count (state->board.occupied[side]) == 1;
}

SandTrenchCard
sand_opponent_get_command_card (const SandOpponentState *state, int card)
{
  const SandTrenchDeck *deck = &sand_opponent_setup_of (state)->decks[SAND_TRENCH_DECK_COMMAND];

  if (card < deck->n_cards)
    return deck->cards[card];

  return (SandTrenchCard){
    .id = sand_trench_described_words[card - deck->n_cards],
    .name = card == deck->n_cards ? N_ ("Real Card") : N_ ("Second Real Card"),
    .count = 1,
    .orders = state->described[card - deck->n_cards],
  };
}

SandTrenchOrders
sand_opponent_get_orders (const SandOpponentState *state, SandSide side, int card)
{
  const SandTrenchCard command = sand_opponent_get_command_card (state, card);
  const SandTrenchOrders *last = &state->armies[sand_side_other (side)].last_orders;

  if (command.echoes && sand_trench_orders_any (last))
    return sand_trench_orders_mirror (last);

  return sand_trench_orders_resolve (&command.orders,
                                     sand_opponent_setup_of (state)->scenario.armies[side].command);
}

SandHexSet
sand_opponent_preview_card (const SandOpponentState *state, SandSide side, int card)
{
  SandTrenchOrders orders = sand_opponent_get_orders (state, side, card);

  orders.anywhere = MAX (orders.anywhere, orders.chosen);

  return sand_trench_orders_find_takers (&orders, &state->board, side, (SandHexSet){ 0 });
}

static SandHexSet
find_ordered (const SandOpponentState *state, SandUnitFlags without)
{
  return sand_trench_board_find (&state->board, state->base.active, SAND_UNIT_ORDERED, without);
}

SandHexSet
sand_opponent_get_orderable (const SandOpponentState *state, SandHexSet chosen)
{
  if (state->turn.stage != SAND_OPPONENT_STAGE_ORDER)
    return (SandHexSet){ 0 };

  return sand_trench_orders_find_takers (&state->turn.orders, &state->board, state->base.active,
                                         sand_hexes_or (chosen, find_ordered (state, 0)));
}

gboolean
sand_opponent_spare_artillery_order (const SandOpponentState *state,
                                     SandSection section,
                                     SandTrenchOrders *rest,
                                     GError **error)
{
  const SandSide side = state->base.active;

  *rest = state->turn.orders;

  if (sand_opponent_setup_of (state)->scenario.armies[side].artillery == 0)
    return sand_refuse (error, _ ("This side has no reserve artillery"));
  if (state->turn.artillery_spent)
    return sand_refuse (error, _ ("The reserve artillery has already had its order"));
  if (state->armies[side].hq == 0)
    return sand_refuse (error, _ ("A bombardment costs at least 1 HQ"));
  if (!sand_trench_orders_take_artillery (rest, section)
      || !sand_trench_orders_suffice (rest, &state->board, side, find_ordered (state, 0)))
    return sand_refuse (error, _ ("The card has no order left that aims the artillery there"));

  return TRUE;
}

gboolean
sand_opponent_may_leave (const SandOpponentState *state, SandHex hex)
{
  const SandTrenchScenario *scenario = &sand_opponent_setup_of (state)->scenario;

  return sand_hexes_has (scenario->armies[state->board.units[hex].side].exits, hex);
}

SandHexSet
sand_opponent_get_movers (const SandOpponentState *state)
{
  const SandTrenchField field = sand_opponent_get_field (state);
  const SandHexSet occupied = sand_trench_board_occupied (&state->board);
  SandHexSet left = find_ordered (state, SAND_UNIT_MOVED);
  SandHexSet movers = { 0 };
  SandHex hex;

  while (state->turn.stage <= SAND_OPPONENT_STAGE_MOVE && sand_hexes_pop (&left, &hex))
    if (sand_opponent_may_leave (state, hex)
        || (sand_trench_allowance (&field, state->board.units[hex].kind) > 0
            && sand_hexes_any (sand_hexes_minus (sand_hexes_within (hex, 1), occupied))))
      sand_hexes_add (&movers, hex);

  return movers;
}

SandHexSet
sand_opponent_get_fighters (const SandOpponentState *state)
{
  const SandTrenchField field = sand_opponent_get_field (state);
  SandHexSet left = find_ordered (state, SAND_UNIT_FOUGHT);
  SandHexSet fighters = { 0 };
  SandHex hex;

  while (sand_hexes_pop (&left, &hex))
    {
      const SandTrenchStance stance = sand_trench_stance (&state->board, hex);

      if (sand_trench_may_cut_wire (&field, stance)
          || sand_hexes_any (sand_trench_targets (&field, stance)))
        sand_hexes_add (&fighters, hex);
    }

  return fighters;
}

gboolean
sand_opponent_find_path (const SandOpponentState *state,
                         const SandMoveDetails *move,
                         SandList *path,
                         GError **error)
{
  const SandTrenchField field = sand_opponent_get_field (state);
  const int allowance = sand_trench_allowance (&field, state->board.units[move->from].kind);
  SandTrenchReach reach;

  *path = move->via;
  if (move->via.length > 0 || sand_hex_distance (move->from, move->to) <= 1)
    {
      if (path->length < SAND_LIST_MAX)
        sand_list_append (path, move->to);
      return move->from != move->to
               ? sand_trench_check_path (&field, move->from, path, error)
               : sand_refuse (error, _ ("The unit is already at %s"), sand_hex_label (move->to));
    }

  sand_trench_reach (&field, move->from, &reach);
  if (!sand_hexes_has (reach.hexes, move->to))
    return sand_refuse (
      error,
      ngettext (
        "This unit cannot reach %s: it moves %d hex, never through a unit, and stops in wire and rough ground",
        "This unit cannot reach %s: it moves %d hexes, never through a unit, and stops in wire and rough ground",
        allowance),
      sand_hex_label (move->to), allowance);

  *path = sand_trench_reach_path (&reach, move->to);

  return TRUE;
}

SandHexSet
sand_opponent_get_aims (const SandOpponentState *state, SandSection section)
{
  if (section == SAND_SECTION_ANY)
    return sand_hexes_all ();

  return sand_trench_section (&state->board, state->base.active, section);
}

int
sand_opponent_get_max_shells (const SandOpponentState *state, SandSide side)
{
  return MIN (sand_opponent_setup_of (state)->scenario.armies[side].artillery,
              state->armies[side].hq);
}
