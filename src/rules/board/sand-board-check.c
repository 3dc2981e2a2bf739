/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-rules.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "rules/board/sand-telling.h"

static gboolean
check_unit_at (const SandOpponentState *state, SandHex hex, GError **error)
{
  return state->board.units[hex].figures > 0
         || sand_refuse (error, _ ("There is no unit at %s"), sand_opponent_label (state, hex));
}

static gboolean
check_set_unit (const SandOpponentState *state,
                SandSide side,
                const SandUnitDetails *unit,
                GError **error)
{
  const SandUnit *present = &state->board.units[unit->hex];
  const int most = MAX (sand_ruleset_kind (sand_opponent_ruleset_of (state), unit->kind)->figures,
                        present->kind == unit->kind ? present->full : 0);

  if (!sand_hexes_has (state->board.occupied[side], unit->hex)
      && sand_hexes_count (state->board.occupied[side]) >= SAND_MAX_UNITS)
    return sand_refuse (error, _ ("A side can have at most %d units"), SAND_MAX_UNITS);

  if (sand_hexes_has (state->board.leaders[sand_side_other (side)], unit->hex))
    return sand_refuse (error, _ ("%s is occupied"), sand_opponent_label (state, unit->hex));

  return unit->figures <= most
         || sand_refuse (error, _ ("That kind of unit has a strength of at most %d"), most);
}

static gboolean
check_move_unit (const SandOpponentState *state, SandShiftDetails way, GError **error)
{
  const SandPosition *board = &state->board;
  const SandSide leader = sand_position_get_leader (board, way.to);
  const gboolean joins =
    leader == board->units[way.from].side && !sand_hexes_has (board->leaders[leader], way.from);

  return check_unit_at (state, way.from, error)
         && ((board->units[way.to].figures == 0 && (leader == SAND_SIDE_NONE || joins))
             || sand_refuse (error, _ ("%s is occupied"), sand_opponent_label (state, way.to)));
}

static gboolean
check_set_leader (const SandOpponentState *state, SandLeaderDetails set, GError **error)
{
  if (!sand_opponent_setup_of (state)->game->has_leaders)
    return sand_refuse (error, _ ("This game has no leaders"));

  return set.owner == SAND_SIDE_NONE
         || !sand_hexes_has (state->board.occupied[sand_side_other (set.owner)], set.hex)
         || sand_refuse (error, _ ("%s is occupied"), sand_opponent_label (state, set.hex));
}

static gboolean
check_owner (const SandPiece *piece, SandSide owner, GError **error)
{
  return piece->owned != SAND_OWNED_ALWAYS
         || owner != SAND_SIDE_NONE
         /* Translators: a kind of terrain, such as Trench */
         || sand_refuse (error, _ ("%s needs an owner"), sand_text_translate (piece->name));
}

static gboolean
check_set_terrain (const SandRuleset *ruleset, const SandTerrainDetails *set, GError **error)
{
  if (set->wire && sand_ruleset_find (ruleset, SAND_PIECES_OVERLAYS, "wire") < 0)
    return sand_refuse (error, _ ("This game has no wire"));

  return check_owner (sand_ruleset_terrain (ruleset, set->terrain), set->owner, error);
}

static gboolean
check_choice (const SandOpponentState *state, const SandOpponentAction *action, GError **error)
{
  const SandChoices choices = sand_opponent_get_choices (state);
  g_autofree char *hexes = NULL;

  if (action->kind == SAND_OPPONENT_DECLINE)
    return choices.may_decline || sand_turn_refuse_now (state, error);

  if (action->kind == SAND_OPPONENT_REACT || action->kind == SAND_OPPONENT_KEEP)
    return sand_list_count (&choices.cards, action->keep.card) > 0
           || sand_refuse (error, _ ("That card is not one of those to choose from"));

  if (sand_hexes_has (choices.hexes, action->choose.hex))
    return TRUE;

  if (!sand_hexes_any (choices.hexes) || error == NULL)
    return sand_turn_refuse_now (state, error);

  hexes = sand_hexes_format (state->board.grid, choices.hexes, ", ");

  if (action->kind == SAND_OPPONENT_EVADE)
    return sand_refuse (error, _ ("Evading goes toward one’s own edge, and here may end on %s"),
                        hexes);

  return action->kind == SAND_OPPONENT_CHOOSE
           ? sand_refuse (error, _ ("The hexes to choose from are %s"), hexes)
           : sand_refuse (
             error, _ ("A retreat goes toward the unit’s own edge, and this one may end on %s"),
             hexes);
}

/* A die that is rolled again may score more than once. */
static gboolean
check_outcome (const SandOpponentState *state,
               const SandOpponentWait *wait,
               const SandOutcomeDetails *outcome,
               GError **error)
{
  SandStrike strike;

  if (!sand_opponent_asks_player (state, wait) || wait->roll != SAND_OPPONENT_ROLL_ATTACK
      || !sand_opponent_find_strike (state, &strike))
    return sand_turn_refuse_now (state, error);

  if (outcome->hq > 0 || outcome->crater
      || (outcome->hex != SAND_HEX_NONE && outcome->hex != strike.to))
    return sand_refuse (error, _ ("That is only for the trench game"));

  return outcome->losses + outcome->flags <= wait->count || strike.blow.again != 0
         || sand_opponent_is_roll_told (state, wait)
         || sand_refuse (error, _ ("That is more than those dice can do"));
}

gboolean
sand_board_check (const SandOpponentState *state,
                  const SandOpponentWait *wait,
                  const SandOpponentAction *action,
                  GError **error)
{
  const SandRuleset *ruleset = sand_opponent_ruleset_of (state);

  switch (action->kind)
    {
    case SAND_OPPONENT_ORDER:
    case SAND_OPPONENT_DETACH:
    case SAND_OPPONENT_MOVE:
    case SAND_OPPONENT_LEAVE:
    case SAND_OPPONENT_ATTACK:
    case SAND_OPPONENT_CUT:
    case SAND_OPPONENT_WORK:
      return sand_board_check_unit_action (state, action, error);
    case SAND_OPPONENT_DECLINE:
      return state->n_tasks == 0 || check_choice (state, action, error);
    case SAND_OPPONENT_RETREAT:
    case SAND_OPPONENT_EVADE:
    case SAND_OPPONENT_CHOOSE:
    case SAND_OPPONENT_REACT:
    case SAND_OPPONENT_KEEP:
      return check_choice (state, action, error);
    case SAND_OPPONENT_TELL_MOVE:
    case SAND_OPPONENT_TELL_LOSS:
    case SAND_OPPONENT_TELL_EXIT:
    case SAND_OPPONENT_TELL_DONE:
      return sand_telling_check (state, action, error);
    case SAND_OPPONENT_OUTCOME:
      return check_outcome (state, wait, &action->outcome, error);
    case SAND_OPPONENT_SET_UNIT:
      return check_set_unit (state, action->set_unit.side, &action->set_unit.unit, error);
    case SAND_OPPONENT_REMOVE_UNIT:
      return check_unit_at (state, action->remove_unit.hex, error);
    case SAND_OPPONENT_MOVE_UNIT:
      return check_move_unit (state, action->move_unit, error);
    case SAND_OPPONENT_SET_LEADER:
      return check_set_leader (state, action->set_leader, error);
    case SAND_OPPONENT_SET_TERRAIN:
      return check_set_terrain (ruleset, &action->set_terrain, error);
    case SAND_OPPONENT_SET_OVERLAY:
      return !action->set_overlay.present
             || check_owner (sand_ruleset_overlay (ruleset, action->set_overlay.overlay),
                             action->set_overlay.owner, error);
    case SAND_OPPONENT_ORDER_ARTILLERY:
    case SAND_OPPONENT_BOMBARD:
    case SAND_OPPONENT_COMBAT:
    case SAND_OPPONENT_SET_HQ:
      return sand_refuse (error, _ ("That is only for the trench game"));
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
