/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/points/sand-points-intent.h"

#include <glib/gi18n.h>

#include "core/sand-random.h"
#include "rules/points/sand-points-query.h"

typedef enum
{
  ADVANCE,
  FIRE,
  CHARGE,
  HOLD,
  FALL_BACK,
  N_TASKS,
} Task;

/* A task's weight is the product of its weights for the arm, the temperament and the occasion. */
/* clang-format off */
static const int by_arm[SAND_POINTS_N_ARMS][N_TASKS] = {
  [SAND_POINTS_INFANTRY]  = { 4, 4, 1, 1, 1 },
  [SAND_POINTS_CAVALRY]   = { 4, 0, 4, 1, 1 },
  [SAND_POINTS_ARTILLERY] = { 1, 8, 0, 1, 1 },
  [SAND_POINTS_ARMOUR]    = { 4, 4, 2, 1, 1 },
  [SAND_POINTS_OTHER_ARM] = { 4, 3, 1, 1, 1 },
};

static const int by_temperament[SAND_POINTS_N_PLAYERS][N_TASKS] = {
  [SAND_POINTS_CAUTIOUS]  = { 2, 4, 1, 6, 4 },
  [SAND_POINTS_STEADY]    = { 4, 4, 3, 2, 1 },
  [SAND_POINTS_BOLD]      = { 4, 3, 8, 1, 0 },
};

static const int for_order[N_TASKS]     = { 3, 2, 2, 2, 1 };
static const int for_interrupt[N_TASKS] = { 1, 3, 3, 0, 4 }; /* nobody pays to be first to wait */
/* clang-format on */

/* The choice is a hash of the order's circumstances. It takes nothing from the battle's generator
 * and is not saved, so it follows the order to another unit, and old battles replay unchanged. */
static const char *
find_intent (const SandPointsState *state, const SandPointsOrder *order, int chain, int place)
{
  static const char *const names[N_TASKS] = {
    NC_ ("intent", "Advance"), NC_ ("intent", "Fire"),      NC_ ("intent", "Charge"),
    NC_ ("intent", "Hold"),    NC_ ("intent", "Fall Back"),
  };
  const int unit = order->units.items[0];
  const int *arm = by_arm[state->armies[order->side].units[unit].arm];
  const int *temperament = by_temperament[state->players[order->side]];
  SandRandom random =
    sand_random_at (state->base.turn * (SAND_POINTS_MAX_POOL + 1) + order->price, chain, unit);
  Task chosen = ADVANCE;
  int total = 0;

  if (order->intent != NULL || !sand_points_is_automatic (state, order->side))
    return order->intent;

  for (Task task = 0; task < N_TASKS; task++)
    {
      const int weight =
        arm[task] * temperament[task] * (place == 0 ? for_order : for_interrupt)[task];

      total += weight;
      if (weight > 0 && sand_random_below (&random, total) < weight)
        chosen = task;
    }

  return g_dpgettext2 (NULL, "intent", names[chosen]);
}

const char *
sand_points_foresee_intent (const SandPointsState *state, const SandPointsOrder *order)
{
  return find_intent (state, order, state->n_chains + (state->n_waiting == 0), state->n_waiting);
}

const char *
sand_points_get_intent (const SandPointsState *state, int place)
{
  return find_intent (state, &state->chain[place], state->n_chains, place);
}
