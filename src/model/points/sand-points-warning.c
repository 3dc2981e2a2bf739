/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/points/sand-points-warning.h"

#include <glib/gi18n.h>

#include "rules/points/sand-points-query.h"

const SandWarning *
sand_points_find_warning (const SandBattle *battle, const SandAction *action)
{
  static const SandWarning idle_turn = {
    N_ ("End the Turn Without an Order?"),
    N_ ("This side has points to spend, and has ordered no unit in this turn."),
    N_ ("_End Turn"),
    .passes_turn = TRUE,
  };
  const SandPointsState *state = sand_points_state (sand_battle_get_state (battle));

  return action->kind == SAND_POINTS_END_TURN && state->n_chains == 0
             && sand_points_find_obstacle (state, state->base.active) == SAND_POINTS_NO_REASON
           ? &idle_turn
           : NULL;
}
