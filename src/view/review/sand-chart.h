/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-types.h"
#include "view/common/sand-palette.h"

/* A line chart of one or two series, in the colours of the sides; the second is dashed. It has a
 * legend, a tooltip for each point, and to a screen reader it is a slider over the points. Its CSS
 * name is "chart". Give it an accessible name, and call g_type_ensure() to use it in a template.
 *
 * Property:
 *   "stepped"            a value holds until the next point, instead of sloping towards it.
 * Signals:
 *   "selected" (index)   the user has moved to a point, with the pointer or the arrow keys.
 *   "activated" (index)  the user has clicked a point, or pressed Enter on it. */
#define SAND_TYPE_CHART (sand_chart_get_type ())
G_DECLARE_FINAL_TYPE (SandChart, sand_chart, SAND, CHART, GtkWidget)

/* Removes every point and names the series, in plain text. A NULL name leaves that series out. */
void sand_chart_reset (SandChart *self, const char *first, const char *second);

/* In place of blue for the first side, or red for the second. */
void sand_chart_set_colour (SandChart *self, SandSide side, SandColour colour);

/* Adds a point at @x, which must not be less than the last. @label, such as "Turn 3", is plain. */
void sand_chart_add (SandChart *self, double x, int first, int second, const char *label);

/* Marks the last point at or before @x, without a signal. */
void sand_chart_select (SandChart *self, double x);
