/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "rules/points/sand-points.h"

/* The screen's menus. Most items activate "screen.do" with an action written as a line. */

/* The menus of a unit and of a commander offer only what the rules allow in @state. */
GMenuModel *sand_points_unit_menu_new (const SandPointsState *state, SandSide side, int unit);
GMenuModel *
sand_points_commander_menu_new (const SandPointsState *state, SandSide side, int commander);

/* Corrections to each fixed allotment and to who plays each side, for the header. */
void sand_points_menu_append_corrections (GMenu *menu, const SandSetup *setup);
