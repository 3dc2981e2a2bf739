/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-private.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

static gboolean
check_combat (const SandOpponentState *state,
              const SandOpponentWait *wait,
              const SandCombatDetails *combat,
              GError **error)
{
  const gboolean with_command = wait->phase == SAND_OPPONENT_PHASE_ORDER;
  const SandEffect effect = sand_opponent_combat_card (state, combat->card)->effect;

  if (with_command && state->turn.any_ordered)
    return sand_refuse (error, _ ("A combat card joins a command card before any order is given"));
  if (!sand_opponent_check_combat_card (state, wait->side, combat->card,
                                        with_command ? SAND_MOMENT_COMMAND : wait->moment, error))
    return FALSE;

  if (!sand_effect_needs_hex (effect))
    return combat->hexes.length == 0 || sand_refuse (error, _ ("That card is not played on a hex"));
  if (combat->hexes.length != 1)
    return sand_refuse (error, _ ("That card is played on one hex"));

  return sand_hexes_has (sand_opponent_get_card_hexes (state, wait->side, effect),
                         combat->hexes.items[0])
         || sand_refuse (error, _ ("That card cannot be played on %s"),
                         sand_hex_label (combat->hexes.items[0]));
}

static gboolean
check_held (const SandOpponentState *state, SandSide side, int card, GError **error)
{
  return sand_list_count (&state->armies[side].combat, card) > 0
         || sand_refuse (error, _ ("That combat card is not in the hand"));
}

static gboolean
check_trade (const SandOpponentState *state, SandSide side, int card, GError **error)
{
  if (state->armies[side].played_combat || state->turn.traded)
    return sand_refuse (error,
                        _ ("A side may trade one combat card, if it has played none this turn"));

  return check_held (state, side, card, error);
}

static gboolean
check_outcome (const SandOpponentState *state,
               const SandOpponentWait *wait,
               const SandOutcomeDetails *outcome,
               GError **error)
{
  const gboolean one_blow = sand_opponent_rolls_battle_dice (wait);
  SandHex hex;

  if (wait->phase == SAND_OPPONENT_PHASE_ROLL && wait->roll < SAND_OPPONENT_ROLL_TARGETING)
    return sand_turn_refuse_now (state, error);

  hex = sand_opponent_find_outcome_hex (state, outcome);
  if (one_blow && hex != wait->hex)
    return sand_refuse (error, _ ("These dice are against %s"), sand_hex_label (wait->hex));
  if (outcome->crater && state->combat.from != SAND_HEX_NONE)
    return sand_refuse (error, _ ("Only a bombardment leaves a crater"));
  if (outcome->losses + outcome->flags > 0 && state->board.units[hex].figures == 0)
    return sand_refuse (error, _ ("There is no unit at %s"), sand_hex_label (hex));

  return TRUE;
}

static gboolean
check_unit_at (const SandOpponentState *state, SandHex hex, GError **error)
{
  return state->board.units[hex].figures > 0
         || sand_refuse (error, _ ("There is no unit at %s"), sand_hex_label (hex));
}

static gboolean
check_set_unit (const SandOpponentState *state,
                SandSide side,
                const SandUnitDetails *unit,
                GError **error)
{
  const int most = sand_opponent_setup_of (state)->rules.kinds[unit->kind].figures;

  if (!sand_hexes_has (state->board.occupied[side], unit->hex)
      && sand_hexes_count (state->board.occupied[side]) >= SAND_TRENCH_MAX_UNITS)
    return sand_refuse (error, _ ("A side can have at most %d units"), SAND_TRENCH_MAX_UNITS);

  return unit->figures <= most
         || sand_refuse (error, _ ("That kind of unit has a strength of at most %d"), most);
}

gboolean
sand_board_mode_check (const SandOpponentState *state,
                       const SandOpponentWait *wait,
                       const SandOpponentAction *action,
                       GError **error)
{
  switch (action->kind)
    {
    case SAND_OPPONENT_ORDER:
    case SAND_OPPONENT_ORDER_ARTILLERY:
    case SAND_OPPONENT_MOVE:
    case SAND_OPPONENT_LEAVE:
    case SAND_OPPONENT_BOMBARD:
    case SAND_OPPONENT_ATTACK:
    case SAND_OPPONENT_CUT:
      return sand_opponent_check_unit_action (state, action, error);
    case SAND_OPPONENT_COMBAT:
      return check_combat (state, wait, &action->combat, error);
    case SAND_OPPONENT_RETREAT:
      return sand_hexes_has (sand_opponent_get_retreats (state), action->retreat.hex)
             || sand_refuse (
               error, _ ("A retreat goes toward the unit’s own edge, one empty hex for each flag"));
    case SAND_OPPONENT_TRADE:
      return check_trade (state, wait->side, action->trade.card, error);
    case SAND_OPPONENT_DISCARD:
      return check_held (state, wait->side, action->discard.card, error);
    case SAND_OPPONENT_OUTCOME:
      return check_outcome (state, wait, &action->outcome, error);
    case SAND_OPPONENT_SET_UNIT:
      return check_set_unit (state, action->set_unit.side, &action->set_unit.unit, error);
    case SAND_OPPONENT_REMOVE_UNIT:
      return check_unit_at (state, action->remove_unit.hex, error);
    case SAND_OPPONENT_MOVE_UNIT:
      return check_unit_at (state, action->move_unit.from, error)
             && (state->board.units[action->move_unit.to].figures == 0
                 || sand_refuse (error, _ ("%s is occupied"),
                                 sand_hex_label (action->move_unit.to)));
    case SAND_OPPONENT_SET_TERRAIN:
      return action->set_terrain.terrain != SAND_TERRAIN_TRENCH
             || action->set_terrain.owner != SAND_SIDE_NONE
             || sand_refuse (error, _ ("A trench needs an owner"));
    case SAND_OPPONENT_REPORT:
    case SAND_OPPONENT_HQ:
    case SAND_OPPONENT_MEDAL:
    case SAND_OPPONENT_NO_UNITS:
    case SAND_OPPONENT_ADD_CARD:
    case SAND_OPPONENT_DROP_CARD:
      return sand_refuse (error, _ ("That is only for play at the table"));
    default:
      return sand_turn_check (state, wait, action, error);
    }
}
