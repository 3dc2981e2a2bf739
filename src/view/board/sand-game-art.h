/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/board/sand-board-paints.h"

/* How a game looks. Each game defines sand_NAME_art in a folder of its own here, and the board
 * looks the art ids of a ruleset up in it. A piece that has no drawing is shown by its initials. */

/* One hex of a terrain or an overlay. It is drawn round the origin, and within 60 of it. */
typedef struct
{
  const SandBoardGround *ground;
  SandHex hex;
  SandSide owner;
  guint links; /* bits, by direction as the map is shown: see sand_map_towards() */
} SandSpot;

/* All the hexes of one drawing. It is drawn in the map's own coordinates. */
typedef struct
{
  const SandBoardGround *ground;
  SandHexSet hexes;
  SandHexSet near; /* every hex, of any terrain, from which a drawing could reach the clip */
} SandRegion;

/* A drawing for terrains and overlays, with one of the two functions. */
typedef struct
{
  const char *ids; /* the art ids that have it, with spaces between; an id may have several */
  void (*draw_spot) (cairo_t *cr, const SandSpot *spot);
  void (*draw_region) (cairo_t *cr, const SandRegion *region);
  gboolean flat; /* the lines between the hexes show over it */
} SandGroundArt;

/* A drawing that no standard piece has, for one that a player adds. */
typedef struct
{
  SandPieceList list;
  const char *id;
  const char *name; /* untranslated */
} SandSpareArt;

/* Its tables end with an empty entry, and any member may be NULL. */
typedef struct
{
  const char *emblem; /* the id of a shared one, which stands for the game in lists */

  /* Fills a hex with the ground of its scenery. */
  void (*draw_soil) (cairo_t *cr, const SandSpot *spot);

  const SandGroundArt *ground; /* painted in this order, the flat ones first */
  const SandEmblem *kinds;
  const SandEmblem *traits;
  const SandEmblem *markers; /* by the ids of the game's markers */
  const SandSpareArt *spares;

  /* In place of the usual counter, and about 60 by 48. @emblem is the kind's. */
  void (*draw_counter) (cairo_t *cr,
                        GtkWidget *widget,
                        const SandPiece *kind,
                        const SandEmblem *emblem,
                        SandUnit unit);

  /* In place of the usual standard, and about 60 high. With a unit he is made smaller. */
  void (*draw_leader) (cairo_t *cr, SandSide side);
} SandGameArt;

const SandGameArt *sand_game_art_get (const SandGame *game);

/* The emblem with @id in one of the tables of a SandGameArt, or NULL. */
const SandEmblem *sand_game_art_find_emblem (const SandEmblem *table, const char *id);

gboolean sand_ground_art_is_for (const SandGroundArt *art, const SandPiece *piece);
gboolean sand_game_art_has_drawing (const SandRuleset *ruleset, SandPieceList list, int piece);

/* Draws @emblem, or if that is NULL the initials of the untranslated @name. */
void sand_map_draw_symbol (cairo_t *cr,
                           GtkWidget *widget,
                           const SandEmblem *emblem,
                           const char *name,
                           SandPoint at,
                           double size);

/* What one level of @hex is to a drawing. */
SandSpot sand_map_get_spot (const SandBoardGround *ground, SandHex hex, SandLevel level);

/* The directions, as the map is shown, of the neighbours whose terrain joins by @word. With
 * @leading, only of those that lead to this hex. */
guint sand_spot_find_neighbours (const SandSpot *spot, const char *word, gboolean leading);

/* The directions, as the map is shown, of the neighbours whose terrain has one of the art @ids. */
guint sand_spot_find_terrain (const SandSpot *spot, const char *ids);

/* The neighbour in a direction as the map is shown, or SAND_HEX_NONE. */
SandHex sand_spot_get_neighbour (const SandSpot *spot, int direction);

/* The id of the map's scenery. */
const char *sand_map_get_scenery (const SandBoardGround *ground);

/* Drawings that any game may use. */

/* sand-board-counter.c */

/* The blank counter of @side with its shadow. It leaves the source at the colour for its face. */
void sand_map_draw_blank_counter (cairo_t *cr, SandSide side);

/* A bar along the counter's foot, with a pip for each figure that the unit has or has lost. */
void sand_map_draw_pips (cairo_t *cr, SandUnit unit);

/* sand-board-features.c */
void sand_map_draw_meadow (cairo_t *cr, const SandSpot *spot);
void sand_map_draw_tree (cairo_t *cr, SandPoint at, double radius, int seed);
void sand_map_draw_forest (cairo_t *cr, const SandSpot *spot);
void sand_map_draw_village (cairo_t *cr, const SandSpot *spot);
void sand_map_draw_ruins (cairo_t *cr, const SandSpot *spot);
void sand_map_draw_craters (cairo_t *cr, const SandSpot *spot);
void sand_map_draw_bunker (cairo_t *cr, const SandSpot *spot);
void sand_map_draw_wire (cairo_t *cr, const SandSpot *spot);

/* sand-board-trenches.c */
void sand_map_draw_trenches (cairo_t *cr, const SandRegion *region);

/* sand-board-hills.c */

/* Paints all ground within about @radius of a hex's middle, or of the line between two. */
void sand_map_paint_spread (cairo_t *cr, const SandRegion *region, double radius);
void sand_map_draw_hills (cairo_t *cr, const SandRegion *region);
void sand_map_draw_mountains (cairo_t *cr, const SandSpot *spot);

/* sand-board-ways.c */

/* Appends the middle line of a road or river through each hex of @region that may show, by the
 * links of its terrain. It strays by up to @meander. */
void sand_map_append_ways (cairo_t *cr, const SandRegion *region, double meander);

/* Appends a line across the water of a hex, which meets any way that joins by @word. */
void sand_map_append_crossing (cairo_t *cr, const SandSpot *spot, const char *word);

void sand_map_draw_bridge (cairo_t *cr, const SandSpot *spot);
void sand_map_draw_ford (cairo_t *cr, const SandSpot *spot);

/* sand-board-water.c */

#define SAND_MAP_MEANDER 7 /* of a river */

/* Paints @region as sand_map_paint_spread() does, but right up to the map's edge and no further. */
void sand_map_paint_expanse (cairo_t *cr, const SandRegion *region, double radius);

/* Water @width wide along the ways of @region. All banks come first, so that waters can meet. */
void sand_map_draw_banks (cairo_t *cr, const SandRegion *region, double width);
void sand_map_draw_water (cairo_t *cr, const SandRegion *region, double width, SandPaint paint);

void sand_map_draw_river (cairo_t *cr, const SandRegion *region);
void sand_map_draw_lake (cairo_t *cr, const SandRegion *region);
void sand_map_draw_sea (cairo_t *cr, const SandRegion *region);
void sand_map_draw_mouth (cairo_t *cr, const SandSpot *spot);
void sand_map_draw_waves (cairo_t *cr, const SandSpot *spot);
void sand_map_draw_marsh (cairo_t *cr, const SandSpot *spot);
