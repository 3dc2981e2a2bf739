/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-private.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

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
