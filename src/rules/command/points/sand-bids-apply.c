/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/command/points/sand-bids-private.h"

#include "rules/turn/sand-turn-apply.h"

static gboolean
is_drafting (const SandOpponentChain *chain)
{
  return chain->n_missions > 0 && chain->missions[chain->n_missions - 1].bid == chain->n_bids;
}

static void
clear_chain (SandOpponentChain *chain)
{
  SAND_CLEAR (chain->bids);
  SAND_CLEAR (chain->missions);
  chain->n_bids = chain->n_missions = 0;
}

static gboolean
mark_piece (SandOpponentState *state, SandSide side, SandMission *mission)
{
  SandOpponentChain *chain = &state->chain;

  if (mission->hex == SAND_HEX_NONE)
    {
      chain->artillery_used[side] = TRUE;
      return mission->target != SAND_HEX_NONE && mission->n_steps == 0
             && sand_game_play_of (state)->count_shells != NULL;
    }

  if (mission->leader || !sand_hexes_has (state->board.occupied[side], mission->hex))
    {
      sand_hexes_add (&chain->leaders_used[side], mission->hex);
      return sand_hexes_has (state->board.leaders[side], mission->hex);
    }

  state->board.units[mission->hex].serial = mission->serial = ++chain->n_serials[side];

  return chain->n_serials[side] <= G_MAXUINT8;
}

static gboolean
give_mission (SandOpponentState *state, const SandOpponentEvent *event)
{
  SandOpponentChain *chain = &state->chain;
  SandMission *mission;

  if (chain->stage == SAND_CHAIN_ORDERING && !is_drafting (chain))
    clear_chain (chain);

  if (event->side != sand_bids_find_bidder (state) || chain->n_missions == SAND_MAX_MISSIONS
      || chain->n_bids == SAND_MAX_BIDS)
    return FALSE;

  mission = &chain->missions[chain->n_missions++];
  *mission = sand_mission_from_details (&event->mission_given);
  mission->bid = chain->n_bids;

  return mark_piece (state, event->side, mission);
}

static gboolean
pay (SandOpponentState *state, const SandOpponentEvent *event)
{
  SandOpponentChain *chain = &state->chain;

  if (event->side != sand_bids_find_bidder (state) || !is_drafting (chain)
      || event->paid.price > chain->pools[event->side])
    return FALSE;

  chain->pools[event->side] -= event->paid.price;
  chain->bids[chain->n_bids++] = (SandBid){ event->side, event->paid.price };
  chain->n_waiting = chain->n_bids;
  chain->stage = SAND_CHAIN_ANSWERING;
  chain->any_paid = TRUE;

  return TRUE;
}

static gboolean
close_chain (SandOpponentState *state, const SandOpponentEvent *event)
{
  if (state->chain.stage != SAND_CHAIN_ANSWERING || is_drafting (&state->chain))
    return FALSE;

  state->chain.stage = SAND_CHAIN_RESOLVING;

  return TRUE;
}

static gboolean
begin_order (SandOpponentState *state, const SandOpponentEvent *event)
{
  SandOpponentChain *chain = &state->chain;

  if (chain->stage != SAND_CHAIN_RESOLVING || chain->carrying
      || chain->bids[chain->n_waiting - 1].side != event->side)
    return FALSE;

  chain->carrying = TRUE;
  chain->owner = state->base.active;
  state->base.active = event->side;
  state->turn.stage = SAND_OPPONENT_STAGE_MOVE;
  state->turn.any_ordered = TRUE;

  for (const SandMission *mission = chain->missions; mission < chain->missions + chain->n_missions;
       mission++)
    if (mission->bid == chain->n_waiting - 1 && mission->leader && mission->hex != SAND_HEX_NONE
        && sand_hexes_has (state->board.leaders[event->side], mission->hex))
      sand_hexes_add (&state->turn.leaders_ordered, mission->hex);

  return TRUE;
}

static gboolean
advance_mission (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandMissionProgress *progress = &event->mission_advanced;
  SandMission *mission = &state->chain.missions[progress->mission - 1];

  if (progress->mission > state->chain.n_missions
      || (progress->hex == SAND_HEX_NONE) != (mission->hex == SAND_HEX_NONE))
    return FALSE;

  mission->step = progress->step;
  mission->hex = (gint16) progress->hex;
  mission->blocker = (gint16) progress->blocker;
  if (mission->hindrance == SAND_HINDRANCE_NONE)
    mission->hindrance = progress->hindrance;
  if (mission->serial == 0 && mission->hex != SAND_HEX_NONE)
    sand_hexes_add (&state->chain.leaders_used[event->side], mission->hex);

  return TRUE;
}

static gboolean
end_order (SandOpponentState *state, const SandOpponentEvent *event)
{
  SandOpponentChain *chain = &state->chain;

  if (!chain->carrying)
    return FALSE;

  state->base.active = chain->owner;
  chain->carrying = FALSE;
  if (--chain->n_waiting == 0)
    chain->stage = SAND_CHAIN_ORDERING;

  return TRUE;
}

static gboolean
refill (SandOpponentState *state, const SandOpponentEvent *event)
{
  SandOpponentChain *chain = &state->chain;
  SandHexSet units = state->board.occupied[event->side];
  SandHex hex;

  chain->pools[event->side] = event->refilled.count;
  chain->any_paid = FALSE;
  chain->n_serials[event->side] = 0;
  chain->artillery_used[event->side] = FALSE;
  chain->leaders_used[event->side] = (SandHexSet){ 0 };
  while (sand_hexes_pop (&units, &hex))
    state->board.units[hex].serial = 0;

  return chain->stage == SAND_CHAIN_ORDERING && !is_drafting (chain);
}

/* Each further order that a card gives is a point. */
static gboolean
add_points (SandOpponentState *state, const SandOpponentEvent *event)
{
  int *pool = &state->chain.pools[event->side];

  *pool = MIN (*pool + event->extra_orders.count, SAND_MAX_ALLOTMENT);

  return TRUE;
}

/* clang-format off */
const SandFold sand_bids_folds[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_MISSION_GIVEN]    = { give_mission },
  [SAND_OPPONENT_PAID]             = { pay },
  [SAND_OPPONENT_CHAIN_CLOSED]     = { close_chain },
  [SAND_OPPONENT_ORDER_BEGUN]      = { begin_order },
  [SAND_OPPONENT_MISSION_ADVANCED] = { advance_mission, TRUE },
  [SAND_OPPONENT_ORDER_ENDED]      = { end_order, TRUE },
  [SAND_OPPONENT_REFILLED]         = { refill, TRUE },
  [SAND_OPPONENT_EXTRA_ORDERS]     = { add_points, TRUE },
};
/* clang-format on */
