/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Strokes and lettering for the cards, with the source of the cairo context. */

typedef struct
{
  double x; /* of the centre */
  double y;
  double width;
  double size; /* it shrinks from this until it fits */
  gboolean bold;
  double height; /* the room for wrapped lines; 0 for a single line */
} SandBattalionLettering;

/* Fills a path in the notation of sand_art_path(), or strokes it if @width is above zero. */
void sand_battalion_paint_path (cairo_t *cr, const char *path, double width);

void
sand_battalion_paint_text (cairo_t *cr, const char *text, const SandBattalionLettering *lettering);
