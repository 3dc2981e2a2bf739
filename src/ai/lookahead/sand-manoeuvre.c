/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/lookahead/sand-manoeuvre.h"

#include "rules/turn/sand-turn-query.h"

gboolean
sand_manoeuvre_is_asked (const SandOpponentState *state)
{
  const SandOpponentPhase phase = sand_opponent_get_wait (state).phase;

  return (phase == SAND_OPPONENT_PHASE_ORDER || phase == SAND_OPPONENT_PHASE_MOVE)
         && !state->turn.second_move;
}

int
sand_manoeuvre_count_moves (const SandManoeuvre *manoeuvre)
{
  int n = 0;

  for (int i = 0; i < manoeuvre->n_orders; i++)
    n += manoeuvre->orders[i].to != manoeuvre->orders[i].from;

  return n;
}

void
sand_manoeuvre_remove (SandManoeuvre *manoeuvre, int place)
{
  manoeuvre->n_orders--;
  for (int i = place; i < manoeuvre->n_orders; i++)
    manoeuvre->orders[i] = manoeuvre->orders[i + 1];
}

static gboolean
add_order (SandManoeuvre *manoeuvre, SandHex hex, gboolean leader)
{
  if (manoeuvre->n_orders == SAND_MANOEUVRE_MAX_ORDERS)
    return FALSE;

  manoeuvre->orders[manoeuvre->n_orders++] = (SandPieceOrder){ hex, hex, leader };

  return TRUE;
}

/* The piece goes to the end, which puts the moves in their sequence. */
static gboolean
add_move (SandManoeuvre *manoeuvre,
          const SandOpponentState *state,
          SandHex from,
          SandHex to,
          gboolean leaves)
{
  const gboolean leader =
    state->board.units[from].figures > 0 && sand_opponent_moves_leader (state, from);

  for (int i = 0; i < manoeuvre->n_orders; i++)
    {
      SandPieceOrder order = manoeuvre->orders[i];

      if (order.to != from || order.leader != leader || (!leaves && order.from != from))
        continue;

      order.to = to;
      order.leaves = leaves;
      sand_manoeuvre_remove (manoeuvre, i);
      manoeuvre->orders[manoeuvre->n_orders++] = order;

      return TRUE;
    }

  return FALSE;
}

gboolean
sand_manoeuvre_record (SandManoeuvre *manoeuvre,
                       const SandOpponentState *state,
                       const SandAction *answer)
{
  const SandOpponentAction *action = sand_opponent_action (answer);
  gboolean added = TRUE;

  switch (action->kind)
    {
    case SAND_OPPONENT_ORDER:
      for (int i = 0; i < action->order.hexes.length; i++)
        added = add_order (manoeuvre, action->order.hexes.items[i], FALSE);
      return added;
    case SAND_OPPONENT_DETACH:
      return add_order (manoeuvre, action->detach.hex, TRUE);
    case SAND_OPPONENT_MOVE:
      return add_move (manoeuvre, state, action->move.from, action->move.to, FALSE);
    case SAND_OPPONENT_LEAVE:
      return add_move (manoeuvre, state, action->leave.hex, action->leave.hex, TRUE);
    case SAND_OPPONENT_COMBAT:
    case SAND_OPPONENT_ORDER_ARTILLERY:
      if (manoeuvre->n_extras == SAND_MANOEUVRE_MAX_EXTRAS)
        return FALSE;
      manoeuvre->extras[manoeuvre->n_extras++] = *answer;
      return TRUE;
    default:
      return action->kind == SAND_OPPONENT_DONE && state->turn.stage == SAND_OPPONENT_STAGE_ORDER;
    }
}

/* Whether the piece has an order, and no flag of @without. */
static gboolean
is_ordered (const SandOpponentState *state, const SandPieceOrder *order, SandUnitFlags without)
{
  const SandUnit *unit = &state->board.units[order->from];

  if (order->leader || unit->figures == 0)
    return sand_hexes_has (state->turn.leaders_ordered, order->from);

  return (unit->flags & (SAND_UNIT_ORDERED | without)) == SAND_UNIT_ORDERED;
}

/* Leaders are detached first, while the card still has orders for them. */
static SandAction
give_orders (const SandManoeuvre *manoeuvre, const SandOpponentState *state)
{
  SandList hexes = { 0 };

  for (int i = 0; i < manoeuvre->n_extras; i++)
    if (sand_state_check (&state->base, &manoeuvre->extras[i], NULL))
      return manoeuvre->extras[i];

  for (int i = 0; i < manoeuvre->n_orders; i++)
    {
      const SandPieceOrder *order = &manoeuvre->orders[i];

      if (is_ordered (state, order, 0))
        continue;
      if (order->leader)
        return SAND_OPPONENT_ACTION (SAND_OPPONENT_DETACH, .detach = { order->from });

      sand_list_append (&hexes, order->from);
    }

  return hexes.length > 0 ? SAND_OPPONENT_ACTION (SAND_OPPONENT_ORDER, .order = { hexes })
                          : (SandAction){ SAND_OPPONENT_DONE };
}

SandAction
sand_manoeuvre_get_answer (const SandManoeuvre *manoeuvre, const SandOpponentState *state)
{
  if (sand_opponent_get_wait (state).phase == SAND_OPPONENT_PHASE_ORDER)
    return give_orders (manoeuvre, state);

  for (int i = 0; i < manoeuvre->n_orders; i++)
    {
      const SandPieceOrder *order = &manoeuvre->orders[i];

      if (order->to != order->from && is_ordered (state, order, SAND_UNIT_MOVED))
        return SAND_OPPONENT_ACTION (SAND_OPPONENT_MOVE, .move = { order->from, order->to });
      if (order->leaves && state->board.units[order->to].flags & SAND_UNIT_ORDERED)
        return SAND_OPPONENT_ACTION (SAND_OPPONENT_LEAVE, .leave = { order->to });
    }

  return (SandAction){ SAND_OPPONENT_DONE };
}
