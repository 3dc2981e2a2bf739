/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-random.h"
#include "rules/points/sand-points.h"

/* The automatic enemy. It cannot see the table: it knows the pools, the prices, its roster, and
 * how much the player says that an order threatens it. */

/* The next order, interrupt, refusal or end of turn of the bidder, which is automatic. */
SandAction sand_points_bidder_choose (const SandPointsState *state, SandRandom *random);
