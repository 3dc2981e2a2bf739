/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/points/sand-points-draft.h"

/* One side: its pool, its commanders and its units. It emits "named" (side) once the player has
 * typed a unit onto the end of the roster. */
#define SAND_TYPE_POINTS_ARMY_PANEL (sand_points_army_panel_get_type ())
G_DECLARE_FINAL_TYPE (SandPointsArmyPanel, sand_points_army_panel, SAND, POINTS_ARMY_PANEL, GtkBox)

void sand_points_army_panel_show (SandPointsArmyPanel *self,
                                  const SandPointsState *state,
                                  SandSide side,
                                  const SandPointsDraft *draft);

/* Gives the keyboard to the entry for a new unit. */
void sand_points_army_panel_ask_name (SandPointsArmyPanel *self);
