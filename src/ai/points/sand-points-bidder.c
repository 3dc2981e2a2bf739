/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/points/sand-points-bidder.h"

#include <math.h>

#include "rules/points/sand-points-query.h"

/* No answer is ever certain, so the player cannot count on one. */
#define LEAST_CHANCE 0.03
#define GREATEST_CHANCE 0.95

typedef struct
{
  double zeal;    /* scales what an interrupt is worth */
  double reserve; /* the share of its allotment that it wants for its own turn */
  double haste;   /* the chance of each extra point on an order to a normal unit */
  int most_extra; /* that it pays above the least price */
} Temperament;

static const Temperament temperaments[SAND_POINTS_N_PLAYERS] = {
  [SAND_POINTS_CAUTIOUS] = { 0.75, 0.7, 0.15, 1 },
  [SAND_POINTS_STEADY] = { 1.0, 0.5, 0.25, 2 },
  [SAND_POINTS_BOLD] = { 1.35, 0.3, 0.4, 3 },
};

/* In points, to a steady side with the default allotment. */
static const double threat_worth[SAND_POINTS_N_THREATS] = {
  [SAND_POINTS_THREAT_LITTLE] = 0.5,
  [SAND_POINTS_THREAT_SOME] = 2.5,
  [SAND_POINTS_THREAT_GRAVE] = 5,
};

static const double importance_weight[SAND_POINTS_N_IMPORTANCES] = {
  [SAND_POINTS_MINOR] = 0.5,
  [SAND_POINTS_NORMAL] = 1,
  [SAND_POINTS_VITAL] = 2,
};

/* One side's view of one decision. */
typedef struct
{
  const SandPointsState *state;
  const SandPointsArmy *army;
  const Temperament *temperament;
  SandRandom *random;
  SandSide side;
  int enemy_pool;
  int unit;
  int least; /* for that unit */
} Choice;

static gboolean
happens (const Choice *choice, double chance)
{
  return sand_random_fraction (choice->random) < chance;
}

/* Each order that a unit has had this turn makes it far less likely to get the next, and a
 * surcharge counts against it. */
static double
weigh_unit (const Choice *choice, int unit)
{
  const SandPointsUnit *entry = &choice->army->units[unit];
  const int price = sand_points_price_for (choice->state, choice->side, unit);

  if (price == 0)
    return 0;

  return importance_weight[entry->importance] / pow (1 + entry->n_orders, 3) / price;
}

static int
pick_unit (const Choice *choice)
{
  double total = 0;
  int picked = 0;

  for (int unit = 0; unit < choice->army->n_units; unit++)
    {
      const double weight = weigh_unit (choice, unit);

      total += weight;
      if (weight > 0 && happens (choice, weight / total))
        picked = unit;
    }

  return picked;
}

static SandAction
bid (const Choice *choice, int price, SandPointsReason reason)
{
  const SandList alone = sand_points_alone (choice->unit);
  SandPointsAction action = sand_points_bid (choice->state, &alone, price);

  action.bid.reason = reason;

  return action.base;
}

/* Paying as much as the enemy has left puts an answer out of its reach. */
static gboolean
can_shut_out (const Choice *choice, int budget)
{
  return choice->enemy_pool > choice->least
         && choice->enemy_pool <= MIN (budget, choice->least + choice->temperament->most_extra);
}

/* Where each unit takes one order, points beyond those orders would be lost at the refill. */
static int
share_of_spare_points (const Choice *choice)
{
  int spare = choice->army->pool;
  int n_orders = 0;

  if (!sand_points_setup (choice->state->base.setup)->one_order)
    return 0;

  for (int unit = 0; unit < choice->army->n_units; unit++)
    {
      const int price = sand_points_price_for (choice->state, choice->side, unit);

      spare -= price;
      n_orders += price > 0;
    }

  /* One share is held back, to answer an interrupt. */
  return MAX (0, spare) / (n_orders + 1);
}

static SandAction
give_order (const Choice *choice)
{
  const Temperament *temperament = choice->temperament;
  const double haste =
    temperament->haste * importance_weight[choice->army->units[choice->unit].importance];
  const int most = MIN (choice->army->pool, choice->least + temperament->most_extra);
  const int spare = share_of_spare_points (choice);
  int price = choice->least;

  if (choice->enemy_pool <= price)
    return bid (choice, price, SAND_POINTS_UNOPPOSED);

  if (can_shut_out (choice, choice->army->pool) && happens (choice, haste))
    return bid (choice, choice->enemy_pool, SAND_POINTS_SHUT_OUT);

  while (price < MIN (most, choice->enemy_pool) && happens (choice, haste))
    price++;

  if (choice->least + spare > price)
    return bid (choice, MIN (choice->least + spare, choice->enemy_pool), SAND_POINTS_SPARE);

  return bid (choice, price, price > choice->least ? SAND_POINTS_URGENT : SAND_POINTS_ROUTINE);
}

/* In its own turn it keeps nothing, since the refill is coming. A grave threat halves the rest. */
static double
find_reserve (const Choice *choice, SandPointsThreat threat)
{
  const double reserve = choice->temperament->reserve * sand_points_allotment (choice->army);

  if (choice->side == choice->state->base.active)
    return 0;

  return threat == SAND_POINTS_THREAT_GRAVE ? reserve / 2 : reserve;
}

/* A richer side values a point less, though not in proportion. */
static double
find_worth (const Choice *choice, SandPointsThreat threat)
{
  const double wealth =
    sand_points_allotment (choice->army) / (double) SAND_POINTS_DEFAULT_ALLOTMENT;

  return threat_worth[threat] * choice->temperament->zeal * sqrt (wealth);
}

static SandAction
decline (SandPointsReason reason)
{
  return SAND_POINTS_ACTION (SAND_POINTS_DECLINE, .decline = { reason });
}

/* It sets the worth against the price, counting twice each point taken from its reserve. */
static SandAction
answer (const Choice *choice, SandPointsThreat threat)
{
  const double reserve = find_reserve (choice, threat);
  const double worth = find_worth (choice, threat);
  const double overdraft = fmax (0, reserve - (choice->army->pool - choice->least));
  const double gain = worth - choice->least - overdraft;
  const double chance = 1 / (1 + exp (-gain));
  const int budget = (int) fmin (worth, choice->army->pool - reserve);

  if (!happens (choice, fmin (fmax (chance, LEAST_CHANCE), GREATEST_CHANCE)))
    {
      if (gain >= 0)
        return decline (SAND_POINTS_BIDING);

      return decline (overdraft > 0 && worth >= choice->least ? SAND_POINTS_SAVING
                                                              : SAND_POINTS_TOO_DEAR);
    }

  if (gain < 0)
    return bid (choice, choice->least, SAND_POINTS_GAMBLE);

  if (can_shut_out (choice, budget))
    return bid (choice, choice->enemy_pool, SAND_POINTS_SHUT_OUT);

  if (choice->least < MIN (budget, choice->enemy_pool)
      && happens (choice, choice->temperament->haste))
    return bid (choice, choice->least + 1, SAND_POINTS_URGENT);

  return bid (choice, choice->least,
              threat == SAND_POINTS_THREAT_GRAVE ? SAND_POINTS_IN_DANGER : SAND_POINTS_WORTH_IT);
}

/* Points left at the end of its own turn are lost, so it gives orders for as long as it can. */
SandAction
sand_points_bidder_choose (const SandPointsState *state, SandRandom *random)
{
  const SandSide side = sand_points_bidder (state);
  const SandPointsOrder *top = sand_points_top (state);
  Choice choice = {
    .state = state,
    .army = &state->armies[side],
    .temperament = &temperaments[state->players[side]],
    .random = random,
    .side = side,
    .enemy_pool = state->armies[sand_side_other (side)].pool,
  };

  if (sand_points_find_obstacle (state, side) != SAND_POINTS_NO_REASON)
    return (SandAction){ top != NULL ? SAND_POINTS_DECLINE : SAND_POINTS_END_TURN };

  choice.unit = pick_unit (&choice);
  choice.least = sand_points_price_for (state, side, choice.unit);

  return top != NULL ? answer (&choice, top->threat) : give_order (&choice);
}
