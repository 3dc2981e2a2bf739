/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/points/sand-points-private.h"
#include "rules/points/sand-points-roster.h"

void
sand_points_start (SandState *base)
{
  SandPointsState *state = (SandPointsState *) base;
  const SandPointsSetup *setup = sand_points_setup (base->setup);

  base->active = setup->starts;
  memcpy (state->armies, setup->armies, sizeof state->armies);
  memcpy (state->players, setup->players, sizeof state->players);
}

static void
clear_chain (SandPointsState *state)
{
  memset (state->chain, 0, (gsize) state->n_orders * sizeof state->chain[0]);
  state->n_orders = 0;
  state->why_declined = SAND_POINTS_NO_REASON;
}

static gboolean
give_turn (SandPointsState *state, SandSide side, int turn)
{
  if (state->stage != SAND_CHAIN_ORDERING || side == state->base.active)
    return FALSE;

  state->base.active = side;
  state->base.turn = turn;
  state->n_chains = 0;
  state->halted = FALSE;
  clear_chain (state);

  for (SandSide owner = 0; owner < SAND_N_SIDES; owner++)
    for (int unit = 0; unit < state->armies[owner].n_units; unit++)
      state->armies[owner].units[unit].n_orders = 0;

  return TRUE;
}

static gboolean
order_fits (const SandPointsState *state, const SandPointsEvent *event)
{
  const SandPointsArmy *army = &state->armies[event->side];
  const SandList *units = &event->order.units;

  for (int i = 0; i < units->length; i++)
    if (units->items[i] >= army->n_units || sand_list_count (units, units->items[i]) > 1)
      return FALSE;

  return event->side == sand_points_bidder (state)
         && (event->kind == SAND_POINTS_ORDERED) == (state->stage == SAND_CHAIN_ORDERING)
         && state->n_waiting < SAND_POINTS_MAX_CHAIN && event->order.price > 0
         && event->order.price <= army->pool;
}

static gboolean
push_order (SandPointsState *state, const SandPointsEvent *event)
{
  SandPointsArmy *army = &state->armies[event->side];
  SandPointsOrder *order;

  if (!order_fits (state, event))
    return FALSE;

  if (event->kind == SAND_POINTS_ORDERED)
    {
      clear_chain (state);
      state->n_chains++;
    }

  order = &state->chain[state->n_orders++];
  order->side = event->side;
  order->units = event->order.units;
  order->price = event->order.price;
  order->intent = event->order.intent;
  order->reason = event->order.reason;

  for (int i = 0; i < order->units.length; i++)
    army->units[order->units.items[i]].n_orders++;

  army->pool -= order->price;
  state->n_waiting = state->n_orders;
  state->stage = SAND_CHAIN_ANSWERING;

  return TRUE;
}

static gboolean
answer (SandPointsState *state, const SandPointsEvent *event)
{
  if (state->stage != SAND_CHAIN_ANSWERING || event->side != sand_points_bidder (state))
    return FALSE;

  if (event->kind == SAND_POINTS_THREAT_TOLD)
    {
      state->chain[state->n_waiting - 1].threat = SAND_POINTS_THREAT_LITTLE + event->threat.level;
      return TRUE;
    }

  state->stage = SAND_CHAIN_RESOLVING;
  state->why_declined = event->declined.reason;

  return TRUE;
}

static gboolean
pop_order (SandPointsState *state, SandSide side, SandPointsFate fate)
{
  if (state->stage != SAND_CHAIN_RESOLVING || state->chain[state->n_waiting - 1].side != side)
    return FALSE;

  state->chain[--state->n_waiting].fate = fate;
  if (state->n_waiting == 0)
    state->stage = SAND_CHAIN_ORDERING;

  return TRUE;
}

static gboolean
add_unit (SandPointsArmy *army, const SandPointsNewUnit *unit)
{
  if (!sand_points_check_new_unit (army, unit->name, NULL))
    return FALSE;

  army->units[army->n_units] = (SandPointsUnit){
    .name = unit->name,
    .label = sand_points_label_newcomer (army, unit->name),
    .commander = SAND_POINTS_NO_COMMANDER,
    .importance = unit->importance,
    .arm = unit->arm,
  };
  army->n_units++;

  return TRUE;
}

static gboolean
substitute (SandPointsState *state, SandSide side, int unit)
{
  SandPointsArmy *army = &state->armies[side];
  SandList *units;

  if (state->n_waiting == 0 || state->chain[state->n_waiting - 1].side != side)
    return FALSE;

  units = &state->chain[state->n_waiting - 1].units;
  for (int i = 0; i < units->length; i++)
    army->units[units->items[i]].n_orders--;

  *units = sand_points_alone (unit);
  army->units[unit].n_orders++;

  return TRUE;
}

static gboolean
turn_over (gboolean *mark, gboolean value)
{
  if (*mark == value)
    return FALSE;

  *mark = value;

  return TRUE;
}

static gboolean
change_unit (SandPointsState *state, const SandPointsEvent *event, int place)
{
  SandPointsArmy *army = &state->armies[event->side];
  SandPointsUnit *unit = &army->units[place];

  if (place >= army->n_units)
    return FALSE;

  switch (event->kind)
    {
    case SAND_POINTS_UNIT_REMOVED:
    case SAND_POINTS_UNIT_RESTORED:
      return turn_over (&unit->removed, event->kind == SAND_POINTS_UNIT_REMOVED);
    case SAND_POINTS_UNIT_STRAYED:
    case SAND_POINTS_UNIT_REJOINED:
      return turn_over (&unit->far, event->kind == SAND_POINTS_UNIT_STRAYED);
    case SAND_POINTS_IMPORTANCE_CHANGED:
      unit->importance = event->marked.importance;
      return TRUE;
    case SAND_POINTS_UNIT_SUBSTITUTED:
      return substitute (state, event->side, place);
    default:
      return FALSE;
    }
}

static gboolean
change_army (SandPointsState *state, const SandPointsEvent *event)
{
  SandPointsArmy *army = &state->armies[event->side];

  switch (event->kind)
    {
    case SAND_POINTS_REFILLED:
      army->pool = event->refilled.pool;
      return state->stage == SAND_CHAIN_ORDERING && event->side == state->base.active;
    case SAND_POINTS_POOL_CORRECTED:
      army->pool = event->pool.points;
      return TRUE;
    case SAND_POINTS_ALLOTMENT_CORRECTED:
      army->fixed_allotment = event->allotment.points;
      return army->n_commanders == 0;
    case SAND_POINTS_UNIT_ADDED:
      return add_unit (army, &event->added);
    case SAND_POINTS_COMMANDER_KILLED:
    case SAND_POINTS_COMMANDER_REVIVED:
      return event->commander.place < army->n_commanders
             && turn_over (&army->commanders[event->commander.place].killed,
                           event->kind == SAND_POINTS_COMMANDER_KILLED);
    case SAND_POINTS_IMPORTANCE_CHANGED:
      return change_unit (state, event, event->marked.place);
    default:
      return change_unit (state, event, event->unit.place);
    }
}

gboolean
sand_points_apply (SandState *base, const SandEvent *base_event)
{
  SandPointsState *state = (SandPointsState *) base;
  const SandPointsEvent *event = sand_points_event (base_event);

  if (base->outcome != SAND_OUTCOME_PLAYING
      || (event->side == SAND_SIDE_NONE) != (event->kind == SAND_POINTS_ENDED))
    return FALSE;

  switch (event->kind)
    {
    case SAND_POINTS_ENDED:
      base->outcome = event->ended.outcome;
      return base->outcome != SAND_OUTCOME_PLAYING;
    case SAND_POINTS_TURN_BEGUN:
      return give_turn (state, event->side, base->turn + 1);
    case SAND_POINTS_ACTIVE_CORRECTED:
      return give_turn (state, event->side, base->turn);
    case SAND_POINTS_PLAYER_CORRECTED:
      state->players[event->side] = event->seat.player;
      return state->stage == SAND_CHAIN_ORDERING;
    case SAND_POINTS_ORDERED:
    case SAND_POINTS_INTERRUPTED:
      return push_order (state, event);
    case SAND_POINTS_THREAT_TOLD:
    case SAND_POINTS_DECLINED:
      return answer (state, event);
    case SAND_POINTS_HALTED:
      return event->side == base->active && turn_over (&state->halted, TRUE);
    case SAND_POINTS_CARRIED_OUT:
      return pop_order (state, event->side, SAND_POINTS_DONE);
    case SAND_POINTS_ORDER_FORESTALLED:
      return pop_order (state, event->side, SAND_POINTS_FORESTALLED);
    default:
      return change_army (state, event);
    }
}
