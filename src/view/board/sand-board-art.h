/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/board/sand-board-picture.h"
#include "view/common/sand-art.h"
#include "view/common/sand-emblems.h"

/* The board's drawings. All are in map units, in which a hex has a radius of 50. */

#define SAND_MAP_RADIUS 50.0
#define SAND_MAP_HALF_HEX 43.30127 /* half of its width: one doubled column */
#define SAND_MAP_ROW 75.0
#define SAND_MAP_MARGIN 12.0
#define SAND_MAP_FOOT 20.0 /* for the sections' names */

typedef struct
{
  double x, y;
} SandPoint;

/* sand-board-art.c */

double sand_map_width (const SandGrid *grid);
double sand_map_height (const SandGrid *grid);
SandPoint sand_map_centre (const SandBoardGround *ground, SandHex hex);
SandHex sand_map_hex_at (const SandBoardGround *ground, SandPoint point);

/* @distance from the origin, towards the middle of a hex's side. */
SandPoint sand_map_towards (int direction, double distance);

/* Whether anything within @across and @down of @at would show. A hex at the edge of a tile is drawn
 * for each tile, but most of its parts show in only one. */
gboolean sand_map_is_in_clip (cairo_t *cr, SandPoint at, double across, double down);

/* Appends a hexagon round the origin. */
void sand_map_hexagon (cairo_t *cr, double radius);

/* From -1 to 1, and always the same for one @hex and @n: what makes each crater its own. */
double sand_map_jitter (SandHex hex, int n);

/* Appends a closed, uneven ring. */
void sand_map_blob (cairo_t *cr, SandPoint centre, double radius, double roughness, int seed);

/* Sets the source to the paper with so much of @colour mixed in; or to a shadow. */
void sand_map_use_tint (cairo_t *cr, SandColour colour, double amount);
void sand_map_use_shadow (cairo_t *cr, double alpha);

/* Draws the shadow of @shape, a path. The light comes from the top left. */
void sand_map_cast_shadow (cairo_t *cr, const char *shape);

/* Fills the path with the present source, and outlines it in @colour. */
void sand_map_fill_and_outline (cairo_t *cr, SandColour colour, double width);

/* @size, or more if that would come to fewer than @pixels. */
double sand_map_legible (cairo_t *cr, double size, double pixels);

SandColour sand_map_side_colour (SandSide side);

/* sand-board-ground.c */

/* All of @ground that lies within the clip. */
void sand_map_draw_ground (cairo_t *cr, GtkWidget *widget, const SandBoardGround *ground);

/* Whether the map is large enough for the names of places. */
gboolean sand_map_shows_places (cairo_t *cr);

/* Only its terrain and overlays. */
void sand_map_draw_terrain (cairo_t *cr, GtkWidget *widget, const SandBoardGround *ground);

/* sand-board-marks.c */

/* All in one hex that may change from moment to moment. */
typedef struct
{
  const SandRuleset *ruleset;
  SandHexPieces pieces;
  guint lights; /* bits: 1 << SandLight */
  char note[SAND_BOARD_NOTE_SIZE];
  gboolean named; /* a place's name lies across its foot */
} SandHexFace;

/* Round the origin. */
void sand_map_draw_face (cairo_t *cr, GtkWidget *widget, const SandHexFace *face);
void sand_map_draw_note (cairo_t *cr, GtkWidget *widget, const SandHexFace *face);
void sand_map_draw_tag (cairo_t *cr, GtkWidget *widget, const char *text, double y, double size);
void sand_map_draw_label (cairo_t *cr,
                          GtkWidget *widget,
                          const char *text,
                          SandHexNumber number,
                          double size);

void sand_map_draw_line (cairo_t *cr, const SandBoardGround *ground, const SandBoardLine *line);

/* sand-board-counter.c: round the origin. */

/* The unit and the leader of @face, either of which it may lack. */
void sand_map_draw_troops (cairo_t *cr, GtkWidget *widget, const SandHexFace *face);
void sand_map_draw_trait (cairo_t *cr, GtkWidget *widget, const SandRuleset *ruleset, int trait);

/* sand-board-tokens.c: the objective and the marker of @face, round the origin. */
void sand_map_draw_tokens (cairo_t *cr, GtkWidget *widget, const SandHexFace *face);

static inline gboolean
sand_hex_face_is_lit (const SandHexFace *face, SandLight light)
{
  return (face->lights >> light & 1) != 0;
}

static inline gboolean
sand_hex_face_has_troops (const SandHexFace *face)
{
  return face->pieces.unit.figures > 0 || face->pieces.leader != SAND_SIDE_NONE;
}
