/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/points/sand-points.h"

/* One side's part of the setup: its name, player, allotment and roster. It emits "changed". */
#define SAND_TYPE_POINTS_SIDE_EDITOR (sand_points_side_editor_get_type ())
G_DECLARE_FINAL_TYPE (SandPointsSideEditor,
                      sand_points_side_editor,
                      SAND,
                      POINTS_SIDE_EDITOR,
                      GtkBox)

/* Shows @side of @settings. An unsound roster is reported, and changes nothing. */
void
sand_points_side_editor_load (SandPointsSideEditor *self, const SandNode *settings, SandSide side);
void sand_points_side_editor_store (SandPointsSideEditor *self, SandNode *settings, SandSide side);

/* The side's name, as typed. */
const char *sand_points_side_editor_get_name (SandPointsSideEditor *self);
