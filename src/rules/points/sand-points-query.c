/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/points/sand-points-query.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"

int
sand_points_allotment (const SandPointsArmy *army)
{
  int sum = 0;

  if (army->n_commanders == 0)
    return army->fixed_allotment;

  for (int i = 0; i < army->n_commanders; i++)
    if (!army->commanders[i].killed)
      sum += army->commanders[i].rating;

  return sum;
}

gboolean
sand_points_is_automatic (const SandPointsState *state, SandSide side)
{
  return state->players[side] != SAND_POINTS_HUMAN;
}

const SandPointsOrder *
sand_points_top (const SandPointsState *state)
{
  return state->n_waiting > 0 ? &state->chain[state->n_waiting - 1] : NULL;
}

SandSide
sand_points_bidder (const SandPointsState *state)
{
  const SandPointsOrder *top = sand_points_top (state);

  if (state->base.outcome != SAND_OUTCOME_PLAYING)
    return SAND_SIDE_NONE;

  return sand_chain_find_bidder (state->stage, state->base.active,
                                 top != NULL ? top->side : SAND_SIDE_NONE);
}

gboolean
sand_points_awaits_threat (const SandPointsState *state)
{
  const SandPointsOrder *top = sand_points_top (state);
  const SandSide side = sand_points_bidder (state);

  return top != NULL && side != SAND_SIDE_NONE && top->threat == SAND_POINTS_THREAT_UNTOLD
         && sand_points_is_automatic (state, side)
         && sand_points_find_obstacle (state, side) == SAND_POINTS_NO_REASON;
}

gboolean
sand_points_may_go_ahead (const SandPointsState *state)
{
  return state->stage == SAND_CHAIN_ANSWERING && state->n_waiting == 1
         && sand_points_is_automatic (state, state->base.active)
         && !sand_points_is_automatic (state, sand_side_other (state->base.active));
}

gboolean
sand_points_is_in_chain (const SandPointsState *state, SandSide side, int unit)
{
  for (int i = 0; i < state->n_waiting; i++)
    if (state->chain[i].side == side && sand_list_count (&state->chain[i].units, unit) > 0)
      return TRUE;

  return FALSE;
}

gboolean
sand_points_is_free (const SandPointsState *state, SandSide side, int unit, GError **error)
{
  const SandPointsUnit *entry = &state->armies[side].units[unit];

  if (entry->removed)
    return sand_refuse (error, _ ("“%s” has been removed from the battle"), entry->label);

  if (sand_points_is_in_chain (state, side, unit))
    return sand_refuse (error, _ ("No unit stands twice in one chain, and “%s” is already in it"),
                        entry->label);

  if (sand_points_setup (state->base.setup)->one_order && entry->n_orders > 0)
    return sand_refuse (error, _ ("A unit takes one order a turn, and “%s” has had its order"),
                        entry->label);

  return TRUE;
}

gboolean
sand_points_is_void (const SandPointsState *state, const SandPointsOrder *order)
{
  for (int i = 0; i < order->units.length; i++)
    if (!state->armies[order->side].units[order->units.items[i]].removed)
      return FALSE;

  return TRUE;
}

int
sand_points_cost (const SandPointsState *state, SandSide side, const SandList *units)
{
  const SandPointsSetup *setup = sand_points_setup (state->base.setup);
  int n_far = 0;

  for (int i = 0; i < units->length; i++)
    n_far += setup->distance_surcharge && state->armies[side].units[units->items[i]].far;

  return sand_chain_get_cost (setup->group_surcharge ? MAX (0, units->length - 1) : 0, n_far);
}

int
sand_points_least_price (const SandPointsState *state, SandSide side, const SandList *units)
{
  const SandPointsOrder *top = sand_points_top (state);
  const int cost = sand_points_cost (state, side, units);

  return sand_chain_get_least_price (cost, top != NULL ? top->price : 0);
}

int
sand_points_price_for (const SandPointsState *state, SandSide side, int unit)
{
  const SandList alone = sand_points_alone (unit);
  const int price = sand_points_least_price (state, side, &alone);

  return sand_points_is_free (state, side, unit, NULL) && price <= state->armies[side].pool ? price
                                                                                            : 0;
}

SandPointsReason
sand_points_find_obstacle (const SandPointsState *state, SandSide side)
{
  const SandPointsArmy *army = &state->armies[side];
  gboolean any_free = FALSE;

  if (sand_points_least_price (state, side, &(SandList){ 0 }) > army->pool)
    return SAND_POINTS_CANNOT_PAY;

  if (state->halted && state->stage == SAND_CHAIN_ORDERING)
    return SAND_POINTS_NOTHING_TO_DO;

  if (state->n_waiting == SAND_POINTS_MAX_CHAIN)
    return SAND_POINTS_NO_UNIT;

  if (!sand_points_is_automatic (state, side) && army->n_units < SAND_POINTS_MAX_UNITS)
    return SAND_POINTS_NO_REASON;

  for (int unit = 0; unit < army->n_units; unit++)
    {
      if (sand_points_price_for (state, side, unit) > 0)
        return SAND_POINTS_NO_REASON;
      any_free |= sand_points_is_free (state, side, unit, NULL);
    }

  return any_free ? SAND_POINTS_CANNOT_PAY : SAND_POINTS_NO_UNIT;
}

int
sand_points_find_unit (const SandPointsArmy *army, const char *label)
{
  for (int unit = 0; unit < army->n_units; unit++)
    if (sand_text_same_name (label, army->units[unit].label))
      return unit;

  return -1;
}

gboolean
sand_points_has_unit (const SandPointsArmy *army, const char *name)
{
  for (int unit = 0; unit < army->n_units; unit++)
    if (sand_text_same_name (name, army->units[unit].name))
      return TRUE;

  return sand_points_find_unit (army, name) >= 0;
}

int
sand_points_find_commander (const SandPointsArmy *army, const char *word)
{
  int number;

  if (army->n_commanders > 0 && sand_text_to_int (word, 1, army->n_commanders, &number))
    return number - 1;

  for (int i = 0; i < army->n_commanders; i++)
    if (army->commanders[i].name != NULL && sand_text_same_name (word, army->commanders[i].name))
      return i;

  return -1;
}

char *
sand_points_join (const SandPointsArmy *army, const SandList *units, const char *separator)
{
  GString *names = g_string_new (NULL);

  for (int i = 0; i < units->length; i++)
    sand_text_append (names, separator, army->units[units->items[i]].label);

  return g_string_free (names, FALSE);
}

SandPointsAction
sand_points_bid (const SandPointsState *state, const SandList *units, int price)
{
  const SandSide side = sand_points_bidder (state);
  g_autofree char *names = NULL;

  g_assert (side != SAND_SIDE_NONE);
  names = sand_points_join (&state->armies[side], units, SAND_POINTS_GROUP_SIGN);

  return (SandPointsAction){
    .kind = state->stage == SAND_CHAIN_ORDERING ? SAND_POINTS_ORDER : SAND_POINTS_INTERRUPT,
    .bid = { .units = units->length > 0 ? g_intern_string (names) : NULL, .price = price },
  };
}

gboolean
sand_points_is_bid (const SandEvent *event)
{
  return event->kind == SAND_POINTS_ORDERED || event->kind == SAND_POINTS_INTERRUPTED;
}
