/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/points/sand-points.h"

/* A commander or a unit of a roster that is being edited. A unit serves under the nearest
 * commander above it.
 *
 * Signals: "changed"; "entered", for the Enter key; "moved" (-1 or 1), "pasted" (a list) and
 * "removed", as wishes. */
#define SAND_TYPE_POINTS_FORM_ROW (sand_points_form_row_get_type ())
G_DECLARE_FINAL_TYPE (SandPointsFormRow, sand_points_form_row, SAND, POINTS_FORM_ROW, GtkListBoxRow)

SandPointsFormRow *sand_points_form_row_new_commander (const SandPointsCommander *commander);
SandPointsFormRow *sand_points_form_row_new_unit (const SandPointsUnit *unit);

/* 0 for a unit. */
int sand_points_form_row_get_rating (SandPointsFormRow *self);

/* Whether it is a unit with no name. */
gboolean sand_points_form_row_is_blank (SandPointsFormRow *self);

void sand_points_form_row_edit (SandPointsFormRow *self);

/* Adds a commander to @roster, or a unit to @parent unless its name is blank. Gives the parent for
 * the next row. */
SandNode *sand_points_form_row_store (SandPointsFormRow *self, SandNode *roster, SandNode *parent);
