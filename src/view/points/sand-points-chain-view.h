/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/points/sand-points.h"

/* The chain as a stack of cards, newest on top; with no chain, whose turn it is or who has won. */
#define SAND_TYPE_POINTS_CHAIN_VIEW (sand_points_chain_view_get_type ())
G_DECLARE_FINAL_TYPE (SandPointsChainView, sand_points_chain_view, SAND, POINTS_CHAIN_VIEW, AdwBin)

void sand_points_chain_view_show (SandPointsChainView *self, const SandPointsState *state);
