/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Drawing with cairo, safely under every renderer. GTK records a drawing, and its software renderer
 * replays the record in every frame. If the drawing clips, cairo 1.16 can crash when it replays it
 * into a damaged region of several rectangles. So that renderer is given finished pixels. */

typedef void (*SandDrawFunc) (GtkWidget *widget, cairo_t *cr, double width, double height);

/* For a snapshot function that draws with cairo. */
void sand_widget_draw (GtkWidget *widget, GtkSnapshot *snapshot, SandDrawFunc draw);

/* In place of gtk_drawing_area_set_draw_func(). */
void sand_drawing_area_set_func (GtkDrawingArea *area, GtkDrawingAreaDrawFunc draw, gpointer data);
