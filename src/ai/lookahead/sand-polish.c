/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/lookahead/sand-polish.h"

#include <math.h>

/* In log odds. The network errs a little, and units would wander after its errors. */
#define INERTIA 0.004 /* the least that a move must gain */
#define DOUBT 0.004   /* and any change */
#define MEDAL 0.6     /* the planner's say */

#define PLANNER_COST 3 /* of its value, in positions */
#define N_SWAPS 2      /* the least useful orders, which are offered to other pieces */

typedef struct
{
  SandPolisher *polisher;
  const SandPlayout *start;
  SandManoeuvre best;
  double odds; /* as the network alone judges it */
  double value;
  gboolean changed;
} Polish;

double
sand_polisher_ask_network (SandPolisher *polisher, const SandPlayout *playout)
{
  polisher->budget--;

  return sand_value_committee_judge (polisher->committee, polisher->surveyor, &playout->state,
                                     playout->side);
}

static double
ask_planner (SandPolisher *polisher, const SandPlayout *playout)
{
  const SandGameAi *ai = playout->ai;

  if (polisher->before == NULL)
    return 0;

  polisher->budget -= PLANNER_COST;

  return MEDAL
         * (ai->planner->appraise (ai, polisher->before, &playout->state) - polisher->before_value);
}

double
sand_polisher_judge (SandPolisher *polisher, const SandPlayout *playout)
{
  return sand_polisher_ask_network (polisher, playout) + ask_planner (polisher, playout);
}

gboolean
sand_polisher_must_stop (const SandPolisher *polisher)
{
  return polisher->budget <= 0 || g_cancellable_is_cancelled (polisher->cancellable);
}

/* Plays on to the end of @manoeuvre, and asks the network. */
static double
appraise (const Polish *polish, SandPlayout *playout, const SandManoeuvre *manoeuvre)
{
  if (!sand_playout_follow (playout, manoeuvre, TRUE))
    return -INFINITY;

  return sand_polisher_ask_network (polish->polisher, playout) - playout->toll
         - INERTIA * sand_manoeuvre_count_moves (manoeuvre);
}

static void
offer (Polish *polish, const SandPlayout *from, const SandManoeuvre *manoeuvre)
{
  SandPlayout playout = *from;
  const double odds = appraise (polish, &playout, manoeuvre);
  double value;

  if (odds <= polish->odds + DOUBT)
    return;

  value = odds + ask_planner (polish->polisher, &playout);
  if (value <= polish->value + DOUBT)
    return;

  polish->best = *manoeuvre;
  polish->odds = odds;
  polish->value = value;
  polish->changed = TRUE;
}

/* Tries all that one more piece could do, once the others of @rest have moved. */
static void
try_piece (Polish *polish, const SandManoeuvre *rest, SandHex hex, gboolean leader)
{
  const SandArmy *army =
    &sand_opponent_setup_of (&polish->start->state)->scenario.armies[polish->start->side];
  SandManoeuvre manoeuvre = *rest;
  SandPieceOrder *order = &manoeuvre.orders[manoeuvre.n_orders++];
  SandPlayout ready = *polish->start;
  SandReach reach;

  *order = (SandPieceOrder){ hex, hex, leader };
  if (sand_polisher_must_stop (polish->polisher)
      || !sand_playout_follow (&ready, &manoeuvre, FALSE))
    return;

  reach.hexes = (SandHexSet){ 0 };
  if (sand_manoeuvre_is_asked (&ready.state)
      && sand_hexes_has (sand_opponent_get_movers (&ready.state), hex))
    sand_game_play_of (&ready.state)->reach (&ready.state, hex, &reach);
  if (!leader)
    sand_hexes_add (&reach.hexes, hex);

  while (sand_hexes_pop (&reach.hexes, &order->to))
    for (int leaves = 0; leaves <= sand_hexes_has (army->exits, order->to); leaves++)
      {
        order->leaves = leaves;
        offer (polish, &ready, &manoeuvre);
      }
}

static SandHexSet
get_named (const SandManoeuvre *manoeuvre)
{
  SandHexSet hexes = { 0 };

  for (int i = 0; i < manoeuvre->n_orders; i++)
    sand_hexes_add (&hexes, manoeuvre->orders[i].from);

  return hexes;
}

/* Tries each piece that could take an order besides those of @rest, but the one on @except. */
static void
try_others (Polish *polish, SandManoeuvre rest, SandHex except)
{
  const SandOpponentState *state = &polish->start->state;
  const SandHexSet named = get_named (&rest);
  SandHexSet takers = sand_hexes_minus (sand_opponent_get_orderable (state, named), named);
  SandHexSet leaders = sand_hexes_minus (sand_opponent_get_detachable (state, named), named);
  SandHex hex;

  if (rest.n_orders == SAND_MANOEUVRE_MAX_ORDERS)
    return;

  while (sand_hexes_pop (&takers, &hex))
    if (hex != except)
      try_piece (polish, &rest, hex, FALSE);
  while (sand_hexes_pop (&leaders, &hex))
    if (hex != except)
      try_piece (polish, &rest, hex, TRUE);
}

/* Takes the order for @hex out of @manoeuvre. FALSE if it has none, or if that is to leave the map:
 * the network would keep the unit waiting on its exit. */
static gboolean
withdraw (SandManoeuvre *manoeuvre, SandHex hex, SandPieceOrder *order)
{
  for (int i = 0; i < manoeuvre->n_orders; i++)
    if (manoeuvre->orders[i].from == hex && !manoeuvre->orders[i].leaves)
      {
        *order = manoeuvre->orders[i];
        sand_manoeuvre_remove (manoeuvre, i);
        return TRUE;
      }

  return FALSE;
}

static void
reconsider_moves (Polish *polish)
{
  SandHexSet named = get_named (&polish->best);
  SandPieceOrder order;
  SandHex hex;

  while (sand_hexes_pop (&named, &hex))
    {
      SandManoeuvre rest = polish->best;

      if (withdraw (&rest, hex, &order))
        try_piece (polish, &rest, hex, order.leader);
    }
}

/* Of the orders for @hexes, the one that would be missed least; SAND_HEX_NONE if all are needed. */
static SandHex
find_least_useful (Polish *polish, SandHexSet hexes)
{
  SandHex least = SAND_HEX_NONE;
  double most = -INFINITY;
  SandPieceOrder order;
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    {
      SandManoeuvre rest = polish->best;
      SandPlayout playout = *polish->start;
      const double value =
        withdraw (&rest, hex, &order) ? appraise (polish, &playout, &rest) : -INFINITY;

      if (value > most)
        {
          most = value;
          least = hex;
        }
    }

  return least;
}

static void
reconsider_orders (Polish *polish)
{
  SandHexSet untried = get_named (&polish->best);
  SandPieceOrder order;

  try_others (polish, polish->best, SAND_HEX_NONE);
  for (int i = 0; i < N_SWAPS && !sand_polisher_must_stop (polish->polisher); i++)
    {
      const SandHex hex = find_least_useful (polish, untried);
      SandManoeuvre rest = polish->best;

      if (!withdraw (&rest, hex, &order))
        return;

      sand_hexes_remove (&untried, hex);
      try_others (polish, rest, hex);
    }
}

double
sand_polisher_improve (SandPolisher *polisher, const SandPlayout *start, SandManoeuvre *manoeuvre)
{
  Polish polish = { polisher, start, *manoeuvre, -INFINITY, -INFINITY };

  offer (&polish, start, manoeuvre);
  while (polish.changed && !sand_polisher_must_stop (polisher))
    {
      polish.changed = FALSE;
      reconsider_moves (&polish);
      reconsider_orders (&polish);
    }

  *manoeuvre = polish.best;

  return polish.value;
}
