/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* A button with which the SandPointsSideEditor around it keeps, loads and forgets rosters. */
#define SAND_TYPE_POINTS_ROSTER_MENU (sand_points_roster_menu_get_type ())
G_DECLARE_FINAL_TYPE (SandPointsRosterMenu,
                      sand_points_roster_menu,
                      SAND,
                      POINTS_ROSTER_MENU,
                      AdwBin)
