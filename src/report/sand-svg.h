/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-types.h"

/* Shapes for the pictures in a report. Places are whole numbers, which no locale writes
 * differently, and looks come from the classes in report.css. */

#define SAND_SVG_WIDTH 600
#define SAND_SVG_MARGIN 14

typedef struct
{
  int x, y, width, height;
} SandBox;

/* "first", "second" or "nobody". Such a class gives the colour for "tint", "wash" and "pen". */
const char *sand_svg_side_class (SandSide side);

void sand_svg_open_group (GString *svg, const char *classes);
void sand_svg_close_group (GString *svg);

void sand_svg_box (GString *svg, const char *classes, SandBox box, int radius);
void sand_svg_circle (GString *svg, const char *classes, int x, int y, int radius);

/* A path in SVG's notation, whose origin is put at a point. */
void sand_svg_path (GString *svg, const char *classes, int x, int y, const char *path);

/* A line of text on the baseline @y. What would not fit in @room is cut short. */
typedef struct
{
  const char *classes; /* may have "middle" or "end" */
  int x, y, size, room;
} SandSvgLabel;

void sand_svg_text (GString *svg, SandSvgLabel label, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* @text in the middle of @box, on as many lines as it needs and the box has room for. */
void sand_svg_wrap (GString *svg, const char *classes, SandBox box, int size, const char *text);

/* A row of @total marks across @box, of which the first @won are filled. */
void sand_svg_tally (GString *svg, SandBox box, int won, int total);
