/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-rules.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

/* The game's checks on ordering, moving and fighting. A command system may add its own. */

static gboolean
check_own (const SandOpponentState *state, SandHex hex, SandHexSet pieces, GError **error)
{
  return sand_hexes_has (pieces, hex)
         || sand_refuse (error, _ ("The side to move has no unit at %s"),
                         sand_opponent_label (state, hex));
}

static gboolean
refuse_order (const SandOpponentState *state, SandHex hex, SandHexSet chosen, GError **error)
{
  const SandSide side = state->base.active;
  const SandOrders *orders = &state->turn.orders;
  const SandUnit *unit = &state->board.units[hex];
  const char *label = sand_opponent_label (state, hex);
  g_autofree char *terms = NULL;

  if (!check_own (state, hex,
                  sand_hexes_or (state->board.occupied[side], state->board.leaders[side]), error))
    return FALSE;

  if (unit->flags != 0 || sand_hexes_has (chosen, hex))
    return sand_refuse (error, _ ("The unit at %s has already had its order"), label);

  if (unit->figures > 0
      && !(orders->kinds
           & sand_ruleset_kind (sand_opponent_ruleset_of (state), unit->kind)->classes))
    return sand_refuse (error, _ ("This card does not order the kind of unit at %s"), label);

  if (orders->effect == 0 || error == NULL)
    return sand_refuse (error, _ ("The card has no order left for the section of %s"), label);

  terms = sand_ruleset_describe_orders (sand_opponent_ruleset_of (state), orders);

  /* Translators: a hex, and then what the card does */
  return sand_refuse (error, _ ("The card has no order for %s. %s"), label, terms);
}

/* Chooses all of @left that it can, beginning its search at @place, and takes them off that list.
 */
static SandHexSet
choose_orderable (const SandOpponentState *state, SandList *left, int place)
{
  SandHexSet chosen = { 0 };

  for (; left->length > 0; place = 0)
    {
      const SandHexSet orderable = sand_opponent_get_orderable (state, chosen);

      while (place < left->length && !sand_hexes_has (orderable, left->items[place]))
        place++;

      if (place == left->length)
        break;

      sand_hexes_add (&chosen, left->items[place]);
      sand_list_remove (left, left->items[place]);
    }

  return chosen;
}

/* Where orders must be linked, the hexes may still be named in any sequence. A group may have to
 * grow from one hex, such as a leader's, so each is tried as the first. */
static gboolean
check_order (const SandOpponentState *state, const SandList *hexes, GError **error)
{
  SandList fewest = *hexes;
  SandHexSet most = { 0 };

  for (int first = 0; first < hexes->length && fewest.length > 0; first++)
    {
      SandList left = *hexes;
      const SandHexSet chosen = choose_orderable (state, &left, first);

      if (left.length < fewest.length)
        {
          fewest = left;
          most = chosen;
        }
    }

  return fewest.length == 0 || refuse_order (state, fewest.items[0], most, error);
}

static gboolean
check_ordered (const SandOpponentState *state, SandHex hex, GError **error)
{
  return check_own (state, hex, state->board.occupied[state->base.active], error)
         && (state->board.units[hex].flags & SAND_UNIT_ORDERED
             || sand_refuse (error, _ ("The unit at %s has no order"),
                             sand_opponent_label (state, hex)));
}

static gboolean
check_mover (const SandOpponentState *state, SandHex hex, GError **error)
{
  if (sand_hexes_has (state->turn.leaders_ordered, hex))
    return TRUE;

  if (state->board.units[hex].figures == 0
      && sand_hexes_has (state->board.leaders[state->base.active], hex))
    return sand_refuse (error, _ ("The leader at %s has no order, or has made his move"),
                        sand_opponent_label (state, hex));

  return check_ordered (state, hex, error)
         && (!(state->board.units[hex].flags & SAND_UNIT_MOVED)
             || sand_refuse (error, _ ("The unit at %s has made its move"),
                             sand_opponent_label (state, hex)));
}

static gboolean
check_move (const SandOpponentState *state, const SandMoveDetails *move, GError **error)
{
  SandStance end;
  SandList path;

  return check_mover (state, move->from, error)
         && sand_opponent_find_path (state, move, &path, &end, error);
}

gboolean
sand_board_check_fighter (const SandOpponentState *state, SandHex hex, GError **error)
{
  if (sand_opponent_is_turn_told (state))
    return check_own (state, hex, state->board.occupied[state->base.active], error);

  return check_ordered (state, hex, error)
         && (!(state->board.units[hex].flags & SAND_UNIT_FOUGHT)
             || sand_refuse (error, _ ("The unit at %s has already fought"),
                             sand_opponent_label (state, hex)));
}

static gboolean
check_cut (const SandOpponentState *state, SandHex hex, GError **error)
{
  const SandGamePlay *play = sand_game_play_of (state);

  return (play->may_cut_wire != NULL
          && play->may_cut_wire (state, sand_stance (&state->board, hex)))
         || sand_refuse (error,
                         _ ("Only infantry that stands in wire, and could fight, may cut it"));
}

static gboolean
check_work (const SandOpponentState *state, SandHex hex, GError **error)
{
  const SandGamePlay *play = sand_game_play_of (state);

  return (play->find_work != NULL
          && play->find_work (state, sand_stance (&state->board, hex)) != NULL)
         || sand_refuse (error, _ ("The unit at %s has no work to do in place of fighting"),
                         sand_opponent_label (state, hex));
}

gboolean
sand_board_check_unit_action (const SandOpponentState *state,
                              const SandOpponentAction *action,
                              GError **error)
{
  const SandAttackDetails *attack = &action->attack;

  switch (action->kind)
    {
    case SAND_OPPONENT_ORDER:
      return check_order (state, &action->order.hexes, error);
    case SAND_OPPONENT_DETACH:
      return sand_board_check_detach (state, action->detach.hex, (SandHexSet){ 0 }, error);
    case SAND_OPPONENT_MOVE:
      return check_move (state, &action->move, error);
    case SAND_OPPONENT_LEAVE:
      return check_ordered (state, action->leave.hex, error)
             && sand_board_check_exit (state, action->leave.hex, error);
    case SAND_OPPONENT_ATTACK:
      return sand_board_check_fighter (state, attack->from, error)
             && sand_game_play_of (state)->check_attack (
               state, sand_stance (&state->board, attack->from), attack->to, error);
    case SAND_OPPONENT_CUT:
      return sand_board_check_fighter (state, action->cut.hex, error)
             && check_cut (state, action->cut.hex, error);
    case SAND_OPPONENT_WORK:
      return sand_board_check_fighter (state, action->work.hex, error)
             && check_work (state, action->work.hex, error);
    default:
      g_assert_not_reached ();
    }
}
