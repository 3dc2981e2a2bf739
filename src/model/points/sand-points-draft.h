/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/points/sand-points-query.h"

/* The order that the player is putting together. Nothing of it is saved until it is paid for. */
typedef struct
{
  SandSide side; /* SAND_SIDE_NONE while no person may give an order */
  SandList units;
  const char *intent; /* interned, or NULL */
  int raise;          /* how far above the least price the prices on offer begin */

  /* The moment for which it was begun. */
  int turn;
  int n_chains;
  int n_waiting;
} SandPointsDraft;

/* Starts afresh if play has moved on, and else drops any unit that is no longer free. */
void sand_points_draft_follow (SandPointsDraft *draft, const SandPointsState *state);

void sand_points_draft_clear (SandPointsDraft *draft);

/* Adds a unit of the draft's side to the group, or takes it out again. */
gboolean sand_points_draft_toggle (SandPointsDraft *draft,
                                   const SandPointsState *state,
                                   int unit,
                                   GError **error);

void sand_points_draft_set_intent (SandPointsDraft *draft, const char *text);

int sand_points_draft_least_price (const SandPointsDraft *draft, const SandPointsState *state);
SandAction
sand_points_draft_to_action (const SandPointsDraft *draft, const SandPointsState *state, int price);
