/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/board/sand-board-query.h"

/* Command points on the board. They replace the command cards: a side pays for each order, which
 * says openly what its pieces are to do, and the enemy may pay more to get in ahead of it. */
extern const SandCommandSystem sand_command_points;

/* What the pool of @side would be refilled to now. */
int sand_bids_get_allotment (const SandOpponentState *state, SandSide side);

/* Whose turn it is, which during an interrupt is not the active side. */
SandSide sand_bids_get_turn_side (const SandOpponentState *state);

/* The side that may give the next order or interrupt; SAND_SIDE_NONE if neither may. */
SandSide sand_bids_find_bidder (const SandOpponentState *state);

/* The units and lone leaders of @side that have had no order since its last refill. */
SandHexSet sand_bids_find_free (const SandOpponentState *state, SandSide side);

/* The pieces of the order that the bidder is drawing up. */
SandHexSet sand_bids_find_drafted (const SandOpponentState *state);

/* What an order to @pieces costs the bidder before any bidding. */
int sand_bids_get_cost (const SandOpponentState *state, SandHexSet pieces);

/* The least that the bidder must pay for an order to @pieces, or to the artillery if it is empty.
 */
int sand_bids_get_least_price (const SandOpponentState *state, SandHexSet pieces);

/* The pieces that the bidder could add to its order, and still pay for it. */
SandHexSet sand_bids_find_takers (const SandOpponentState *state);

/* Those of the takers whose leader could be ordered to leave them. */
SandHexSet sand_bids_find_detachable (const SandOpponentState *state);

/* Where the piece on @hex could be sent; with @leader, the leader without his unit. */
void sand_bids_find_reach (const SandOpponentState *state,
                           SandHex hex,
                           gboolean leader,
                           SandReach *reach);

/* The mission that @command would give, and how its piece would stand after its move. */
gboolean sand_bids_plan_mission (const SandOpponentState *state,
                                 const SandCommandDetails *command,
                                 SandMissionDetails *mission,
                                 SandStance *end,
                                 GError **error);

gboolean sand_bids_check_artillery (const SandOpponentState *state, GError **error);

/* The mission that @given describes, before it has a place in the chain. */
SandMission sand_mission_from_details (const SandMissionDetails *given);

/* The hexes that @mission is to enter. */
SandList sand_mission_get_path (const SandMission *mission);

/* Translated sentences: what a mission is, and why it fell short, which is NULL if it did not. */
char *sand_bids_describe_mission (const SandOpponentState *state, const SandMission *mission);
const char *sand_bids_describe_hindrance (SandHindrance hindrance);
