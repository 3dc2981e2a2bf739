/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-palette.h"

/* Appends a path in SVG's notation, with the absolute commands M, L, H, V, C and Z only, and one
 * more: "O x y r", a circle. It stops at a semicolon or the end, and returns that place. */
const char *sand_art_path (cairo_t *cr, const char *path);

void sand_art_rounded_rectangle (cairo_t *cr,
                                 double x,
                                 double y,
                                 double width,
                                 double height,
                                 double radius);

/* How much larger than usual the player has made the text of @widget's window; 1 or more. Drawn
 * lettering does not follow that by itself. */
double sand_art_get_text_scale (GtkWidget *widget);

/* Draws bold @text, @size pixels high, centred on a point, in the font of @widget. */
void
sand_art_text (cairo_t *cr, GtkWidget *widget, const char *text, double x, double y, double size);
