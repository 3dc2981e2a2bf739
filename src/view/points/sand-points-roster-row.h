/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/points/sand-points-draft.h"

/* How many units, from the top of a roster, have a letter key. */
#define SAND_POINTS_N_UNIT_KEYS 26

/* A commander or a unit on the screen, with its menu. Pressing a unit that could take an order
 * activates "screen.choose" with its place; pressing anything else opens the menu. */
#define SAND_TYPE_POINTS_ROSTER_ROW (sand_points_roster_row_get_type ())
G_DECLARE_FINAL_TYPE (SandPointsRosterRow, sand_points_roster_row, SAND, POINTS_ROSTER_ROW, GtkBox)

void sand_points_roster_row_show_commander (SandPointsRosterRow *self,
                                            const SandPointsState *state,
                                            SandSide side,
                                            int commander);
void sand_points_roster_row_show_unit (SandPointsRosterRow *self,
                                       const SandPointsState *state,
                                       SandSide side,
                                       int unit,
                                       const SandPointsDraft *draft);
