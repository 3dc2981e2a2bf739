/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/points/sand-points-draft.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"

static SandSide
find_drafter (const SandPointsState *state)
{
  const SandSide side = sand_points_bidder (state);

  if (side == SAND_SIDE_NONE || sand_points_is_automatic (state, side)
      || sand_points_find_obstacle (state, side) != SAND_POINTS_NO_REASON)
    return SAND_SIDE_NONE;

  return side;
}

void
sand_points_draft_follow (SandPointsDraft *draft, const SandPointsState *state)
{
  const SandSide side = find_drafter (state);

  if (side != draft->side || state->base.turn != draft->turn || state->n_chains != draft->n_chains
      || state->n_waiting != draft->n_waiting)
    *draft = (SandPointsDraft){ .side = side,
                                .turn = state->base.turn,
                                .n_chains = state->n_chains,
                                .n_waiting = state->n_waiting };

  if (side == SAND_SIDE_NONE)
    return;

  for (int i = draft->units.length - 1; i >= 0; i--)
    {
      const int unit = draft->units.items[i];

      if (unit >= state->armies[side].n_units || !sand_points_is_free (state, side, unit, NULL))
        sand_list_remove (&draft->units, unit);
    }

  if (sand_points_draft_least_price (draft, state) + draft->raise > state->armies[side].pool)
    draft->raise = 0;
}

void
sand_points_draft_clear (SandPointsDraft *draft)
{
  draft->units = (SandList){ 0 };
  draft->intent = NULL;
  draft->raise = 0;
}

gboolean
sand_points_draft_toggle (SandPointsDraft *draft,
                          const SandPointsState *state,
                          int unit,
                          GError **error)
{
  if (sand_list_remove (&draft->units, unit))
    return TRUE;

  if (draft->units.length == SAND_POINTS_MAX_GROUP)
    return sand_refuse (error, _ ("A group has at most %d units"), SAND_POINTS_MAX_GROUP);

  if (!sand_points_is_free (state, draft->side, unit, error))
    return FALSE;

  sand_list_append (&draft->units, unit);

  return TRUE;
}

void
sand_points_draft_set_intent (SandPointsDraft *draft, const char *text)
{
  g_autofree char *clean = sand_text_to_line (text);

  draft->intent = *clean != '\0' ? g_intern_string (clean) : NULL;
}

int
sand_points_draft_least_price (const SandPointsDraft *draft, const SandPointsState *state)
{
  return sand_points_least_price (state, draft->side, &draft->units);
}

SandAction
sand_points_draft_to_action (const SandPointsDraft *draft, const SandPointsState *state, int price)
{
  SandPointsAction action = sand_points_bid (state, &draft->units, price);

  action.bid.intent = draft->intent;

  return action.base;
}
