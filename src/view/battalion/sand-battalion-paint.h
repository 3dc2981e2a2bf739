/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/battalion/sand-battalion.h"

/* The faces of the cards. They are printed things, so they keep their colours in a dark style.
 * Each is painted at its own size, given here, and the caller scales it. */

#define SAND_BATTALION_CARD_WIDTH 100
#define SAND_BATTALION_CARD_HEIGHT 140
#define SAND_BATTALION_CARD_RADIUS 7
#define SAND_BATTALION_TILE_WIDTH 73
#define SAND_BATTALION_TILE_HEIGHT 92
#define SAND_BATTALION_CHIP_WIDTH 60
#define SAND_BATTALION_CHIP_HEIGHT 44
#define SAND_BATTALION_WREATH_SIZE 100

typedef struct
{
  int card;            /* as it counts now */
  int printed;         /* differs for an attached card */
  const char *heading; /* of its ability or effect; interned or static, like @rule */
  const char *rule;    /* NULL on a card too small to read, which shows the heading */
  double text_scale;   /* above 1, the rule is larger and the picture smaller */
} SandBattalionFace;

/* The face of @unit in @deck. */
SandBattalionFace
sand_battalion_face_of (const SandBattalionDeck *deck, SandBattalionUnit unit, gboolean with_rule);

const GdkRGBA *sand_battalion_company_colour (SandBattalionCompany company);

void sand_battalion_paint_face (cairo_t *cr, const SandBattalionFace *face);
void sand_battalion_paint_back (cairo_t *cr);

/* Over a face: its type may not attack now, or enemy fire is about to take it. */
void sand_battalion_paint_bar (cairo_t *cr, const SandBattalionFace *face);
void sand_battalion_paint_hit (cairo_t *cr);

/* A card in little, with how many there are. */
void sand_battalion_paint_chip (cairo_t *cr, int card, int copies);

void sand_battalion_paint_objective (cairo_t *cr,
                                     SandBattalionCompany company,
                                     int index,
                                     SandBattalionSite site);
void sand_battalion_paint_medal (cairo_t *cr, SandBattalionCompany company, int index);

/* The company's letter in its shape, about 20 across, centred on the origin. */
void sand_battalion_paint_badge (cairo_t *cr,
                                 SandBattalionCompany company,
                                 const GdkRGBA *shape,
                                 const GdkRGBA *mark);

/* A star in a wreath with a leaf for each of @points, centred on the origin. */
void sand_battalion_paint_wreath (cairo_t *cr, int points);

/* A hand of cards spread out, 330 by 180, centred on the origin. */
void sand_battalion_paint_fan (cairo_t *cr);
