/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-screen.h"

/* The two sides, with the chain of orders between them. */
#define SAND_TYPE_POINTS_SCREEN (sand_points_screen_get_type ())
G_DECLARE_FINAL_TYPE (SandPointsScreen, sand_points_screen, SAND, POINTS_SCREEN, SandScreen)

extern const SandShortcut sand_points_screen_shortcuts[];
