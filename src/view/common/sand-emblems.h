/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-palette.h"

/* A one-colour picture on a square of 100, in the notation of sand_art_path(). */
typedef struct
{
  const char *id;
  const char *fill;   /* shapes separated by semicolons; within one, overlaps are holes */
  const char *stroke; /* lines, 7 wide, with round ends */
  SandColour colour;  /* on a die */
} SandEmblem;

/* One of the shared emblems, among them every die face that ships; or NULL. */
const SandEmblem *sand_emblem_find (const char *id);

/* Draws with the source of @cr, centred on a point. */
void sand_emblem_draw (const SandEmblem *emblem, cairo_t *cr, double x, double y, double size);
