/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-private.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

/* The game's checks on ordering, moving and fighting. A command system may add its own. */

static gboolean
check_own_unit (const SandOpponentState *state, SandHex hex, GError **error)
{
  return sand_hexes_has (state->board.occupied[state->base.active], hex)
         || sand_refuse (error, _ ("The side to move has no unit at %s"), sand_hex_label (hex));
}

static gboolean
refuse_order (const SandOpponentState *state, SandHex hex, SandHexSet chosen, GError **error)
{
  const SandTrenchUnit *unit = &state->board.units[hex];

  if (unit->flags != 0 || sand_hexes_has (chosen, hex))
    return sand_refuse (error, _ ("The unit at %s has already had its order"),
                        sand_hex_label (hex));
  if (!(state->turn.orders.kinds & 1U << unit->kind))
    return sand_refuse (error, _ ("This card does not order the kind of unit at %s"),
                        sand_hex_label (hex));

  return sand_refuse (error, _ ("The card has no order left for the section of %s"),
                      sand_hex_label (hex));
}

static gboolean
check_order (const SandOpponentState *state, const SandList *hexes, GError **error)
{
  SandHexSet chosen = { 0 };

  for (int i = 0; i < hexes->length; i++)
    {
      const SandHex hex = hexes->items[i];

      if (!check_own_unit (state, hex, error))
        return FALSE;
      if (!sand_hexes_has (sand_opponent_get_orderable (state, chosen), hex))
        return refuse_order (state, hex, chosen, error);

      sand_hexes_add (&chosen, hex);
    }

  return TRUE;
}

static gboolean
check_ordered (const SandOpponentState *state, SandHex hex, GError **error)
{
  return check_own_unit (state, hex, error)
         && (state->board.units[hex].flags & SAND_UNIT_ORDERED
             || sand_refuse (error, _ ("The unit at %s has no order"), sand_hex_label (hex)));
}

static gboolean
check_mover (const SandOpponentState *state, SandHex hex, GError **error)
{
  return check_ordered (state, hex, error)
         && (!(state->board.units[hex].flags & SAND_UNIT_MOVED)
             || sand_refuse (error, _ ("The unit at %s has made its move"), sand_hex_label (hex)));
}

static gboolean
check_move (const SandOpponentState *state, const SandMoveDetails *move, GError **error)
{
  SandList path;

  return check_mover (state, move->from, error)
         && sand_opponent_find_path (state, move, &path, error);
}

static gboolean
check_leave (const SandOpponentState *state, SandHex hex, GError **error)
{
  return check_mover (state, hex, error)
         && (sand_opponent_may_leave (state, hex)
             || sand_refuse (error, _ ("A unit leaves the map only from one of its side’s exits")));
}

static gboolean
check_with (const SandOpponentState *state,
            int card,
            SandMoment moment,
            const SandOpponentCombat *combat,
            GError **error)
{
  return card == SAND_OPPONENT_NO_CARD
         || sand_opponent_check_card_in (state, state->base.active, card, moment, combat, error);
}

static gboolean
check_bombard (const SandOpponentState *state, const SandBombardDetails *bombard, GError **error)
{
  const int most = sand_opponent_get_max_shells (state, state->base.active);
  const SandOpponentCombat combat = { SAND_COMBAT_BOMBARDMENT, SAND_HEX_NONE, bombard->aim,
                                      bombard->hq };

  if (!state->turn.artillery_ordered)
    return sand_refuse (error, _ ("The reserve artillery has no order"));
  if (!sand_hexes_has (sand_opponent_get_aims (state, state->turn.artillery_section), bombard->aim))
    return sand_refuse (error, _ ("%s is not in the section that the order was for"),
                        sand_hex_label (bombard->aim));
  if (bombard->hq > most)
    return sand_refuse (
      error, _ ("Each targeting die costs 1 HQ, up to the artillery’s strength: at most %d now"),
      most);

  return check_with (state, bombard->card, SAND_MOMENT_BOMBARDMENT, &combat, error);
}

static gboolean
check_fighter (const SandOpponentState *state, SandHex hex, GError **error)
{
  if (!check_ordered (state, hex, error))
    return FALSE;
  if (state->board.units[hex].flags & SAND_UNIT_FOUGHT)
    return sand_refuse (error, _ ("The unit at %s has already fought"), sand_hex_label (hex));

  return !state->turn.artillery_ordered
         || sand_refuse (error, _ ("The reserve artillery fires before any unit"));
}

static gboolean
check_attack (const SandOpponentState *state, const SandAttackDetails *attack, GError **error)
{
  const SandTrenchField field = sand_opponent_get_field (state);
  const SandOpponentCombat combat = { SAND_COMBAT_ATTACK, attack->from, attack->to };

  return check_fighter (state, attack->from, error)
         && sand_trench_check_attack (&field, sand_trench_stance (&state->board, attack->from),
                                      attack->to, error)
         && check_with (state, attack->card, SAND_MOMENT_ATTACK, &combat, error);
}

static gboolean
check_cut (const SandOpponentState *state, SandHex hex, GError **error)
{
  const SandTrenchField field = sand_opponent_get_field (state);

  return check_fighter (state, hex, error)
         && (sand_trench_may_cut_wire (&field, sand_trench_stance (&state->board, hex))
             || sand_refuse (error,
                             _ ("Only infantry that stands in wire, and could fight, may cut it")));
}

gboolean
sand_opponent_check_unit_action (const SandOpponentState *state,
                                 const SandOpponentAction *action,
                                 GError **error)
{
  SandTrenchOrders rest;

  switch (action->kind)
    {
    case SAND_OPPONENT_ORDER:
      return check_order (state, &action->order.hexes, error);
    case SAND_OPPONENT_ORDER_ARTILLERY:
      return sand_opponent_spare_artillery_order (state, action->order_artillery.section, &rest,
                                                  error);
    case SAND_OPPONENT_MOVE:
      return check_move (state, &action->move, error);
    case SAND_OPPONENT_LEAVE:
      return check_leave (state, action->leave.hex, error);
    case SAND_OPPONENT_BOMBARD:
      return check_bombard (state, &action->bombard, error);
    case SAND_OPPONENT_ATTACK:
      return check_attack (state, &action->attack, error);
    case SAND_OPPONENT_CUT:
      return check_cut (state, action->cut.hex, error);
    default:
      g_assert_not_reached ();
    }
}
