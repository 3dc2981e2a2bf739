/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "view/board/sand-game-art.h"

/* How far from its centre anything of a hex is drawn: a trench runs to the next centre. */
#define SPILL 120
#define SPOT_SPILL 62 /* for the drawing of a single hex, with its shadow */

#define LABEL_FOOT (-26) /* a label grows upwards from here, clear of a counter */
#define MAX_LABEL_SIZE 22
#define LABEL_PIXELS 8
#define MIN_LABEL_PIXELS 6 /* in the smallest window */
#define PLACE_Y 33
#define MAX_PLACE_EMS 13

typedef struct
{
  GtkWidget *widget;
  const SandBoardGround *ground;
  const SandGameArt *art;
  SandHexSet shown; /* in the clip */
  SandHexSet near;  /* within SPILL of it */
} Map;

typedef void (*HexFunc) (cairo_t *cr, const Map *map, SandHex hex);

static SandHexSet
find_in_clip (cairo_t *cr, const SandBoardGround *ground, double spill)
{
  SandHexSet hexes = { 0 };
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);

  for (SandHex hex = 0; hex < ground->grid->n_hexes; hex++)
    {
      const SandPoint centre = sand_map_centre (ground, hex);

      sand_hexes_put (&hexes, hex,
                      centre.x > left - spill && centre.x < right + spill && centre.y > top - spill
                        && centre.y < bottom + spill);
    }

  return hexes;
}

static void
draw_each (cairo_t *cr, const Map *map, SandHexSet hexes, HexFunc draw)
{
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    {
      const SandPoint centre = sand_map_centre (map->ground, hex);

      cairo_save (cr);
      cairo_translate (cr, centre.x, centre.y);
      draw (cr, map, hex);
      cairo_restore (cr);
    }
}

static void
draw_soil (cairo_t *cr, const Map *map, SandHex hex)
{
  const SandSpot spot = sand_map_get_spot (map->ground, hex, SAND_LEVEL_TERRAIN);

  (map->art->draw_soil != NULL ? map->art->draw_soil : sand_map_draw_meadow) (cr, &spot);
}

/* The hexes that have a piece which @art draws, as their terrain or as an overlay. */
static SandHexSet
find_pieces (const SandBoardGround *ground, const SandGroundArt *art, SandLevel level)
{
  const SandPieceList list =
    level == SAND_LEVEL_TERRAIN ? SAND_PIECES_TERRAINS : SAND_PIECES_OVERLAYS;
  SandHexSet hexes = { 0 };

  for (int piece = 0; piece < ground->ruleset->n_pieces[list]; piece++)
    if (sand_ground_art_is_for (art, &ground->ruleset->pieces[list][piece]))
      for (SandHex hex = 0; hex < ground->grid->n_hexes; hex++)
        if (level == SAND_LEVEL_TERRAIN ? ground->hexes[hex].terrain == piece
                                        : (ground->hexes[hex].overlays >> piece & 1) != 0)
          sand_hexes_add (&hexes, hex);

  return hexes;
}

static void
draw_art (cairo_t *cr, const Map *map, const SandGroundArt *art)
{
  const SandHexSet overlaid = find_pieces (map->ground, art, SAND_LEVEL_OVERLAY);
  const SandHexSet all =
    sand_hexes_or (overlaid, find_pieces (map->ground, art, SAND_LEVEL_TERRAIN));
  SandHexSet shown = sand_hexes_and (all, map->shown);
  SandHex hex;

  if (art->draw_region != NULL && sand_hexes_any (all))
    {
      cairo_save (cr);
      art->draw_region (cr, &(SandRegion){ map->ground, all, map->near });
      cairo_restore (cr);
    }

  while (art->draw_spot != NULL && sand_hexes_pop (&shown, &hex))
    {
      const SandPoint centre = sand_map_centre (map->ground, hex);
      const SandSpot spot = sand_map_get_spot (
        map->ground, hex, sand_hexes_has (overlaid, hex) ? SAND_LEVEL_OVERLAY : SAND_LEVEL_TERRAIN);

      cairo_save (cr);
      cairo_translate (cr, centre.x, centre.y);
      art->draw_spot (cr, &spot);
      cairo_restore (cr);
    }
}

static void
draw_arts (cairo_t *cr, const Map *map, gboolean flat)
{
  for (const SandGroundArt *art = map->art->ground; art != NULL && art->ids != NULL; art++)
    if (art->flat == flat)
      draw_art (cr, map, art);
}

/* Terrain and overlays that have no drawing. */
static void
draw_initials (cairo_t *cr, const Map *map, SandHex hex)
{
  const SandRuleset *ruleset = map->ground->ruleset;
  const SandHexGround *ground = &map->ground->hexes[hex];
  double x = -14;

  if (!sand_game_art_has_drawing (ruleset, SAND_PIECES_TERRAINS, ground->terrain))
    {
      sand_map_hexagon (cr, SAND_MAP_RADIUS - 7);
      sand_map_use_tint (cr, SAND_COLOUR_KHAKI, 0.9);
      sand_map_fill_and_outline (cr, SAND_COLOUR_FAINT_INK, 1.5);
      sand_map_draw_symbol (cr, map->widget, NULL,
                            sand_ruleset_terrain (ruleset, ground->terrain)->name,
                            (SandPoint){ 0, 0 }, 46);
    }

  for (int overlay = 0; overlay < ruleset->n_pieces[SAND_PIECES_OVERLAYS]; overlay++)
    if ((ground->overlays >> overlay & 1) != 0
        && !sand_game_art_has_drawing (ruleset, SAND_PIECES_OVERLAYS, overlay))
      {
        sand_art_rounded_rectangle (cr, x - 13, 24, 26, 17, 3);
        sand_palette_use (cr, SAND_COLOUR_CARD);
        sand_map_fill_and_outline (cr, SAND_COLOUR_INK, 1.2);
        sand_map_draw_symbol (cr, map->widget, NULL, sand_ruleset_overlay (ruleset, overlay)->name,
                              (SandPoint){ x, 32.5 }, 21);
        x = -x;
      }
}

static void
draw_grid (cairo_t *cr, const Map *map, SandHex hex)
{
  sand_map_hexagon (cr, SAND_MAP_RADIUS);
  sand_palette_use_faded (cr, SAND_COLOUR_FAINT_INK, sand_palette_is_high_contrast () ? 0.6 : 0.2);
  cairo_set_line_width (cr, sand_map_legible (cr, 1.2, 1));
  cairo_stroke (cr);
}

static void
draw_exit (cairo_t *cr, const Map *map, SandHex hex, SandSide side)
{
  const gboolean upward =
    sand_map_centre (map->ground, hex).y < sand_map_height (map->ground->grid) / 2;

  cairo_save (cr);
  cairo_scale (cr, 1, upward ? 1 : -1);
  sand_art_path (cr, "M-20 2 L0 -16 L20 2 M-20 18 L0 0 L20 18");
  sand_palette_use_faded (cr, sand_map_side_colour (side), 0.75);
  cairo_set_line_width (cr, 7);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_goals (cairo_t *cr, const Map *map, SandHex hex)
{
  const SandHexGround *ground = &map->ground->hexes[hex];

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if ((ground->exits >> side & 1) != 0)
      draw_exit (cr, map, hex, side);

  if (ground->objective)
    {
      sand_map_hexagon (cr, SAND_MAP_RADIUS - 2);
      sand_palette_use_faded (cr, SAND_COLOUR_GOLD, 0.8);
      cairo_set_line_width (cr, 2);
      cairo_stroke (cr);
    }
}

/* A legible @size, enlarged with the window's text as far as a hex has room. */
static double
enlarge (GtkWidget *widget, double size)
{
  return MAX (size, MIN (size * sand_art_get_text_scale (widget), MAX_LABEL_SIZE));
}

static void
draw_label (cairo_t *cr, const Map *map, SandHex hex)
{
  const double size =
    MIN (enlarge (map->widget, sand_map_legible (cr, 12, LABEL_PIXELS)), MAX_LABEL_SIZE);
  const double y = LABEL_FOOT - 0.42 * size;
  const int column = sand_hex_column (map->ground->grid, hex);

  /* On a thumbnail they would hide the ground. */
  if (size < sand_map_legible (cr, 0, MIN_LABEL_PIXELS))
    return;

  if (map->ground->hexes[hex].terrain != SAND_OPEN_GROUND || map->ground->hexes[hex].overlays != 0
      || column == map->ground->grid->shape.section_lines[0]
      || column == map->ground->grid->shape.section_lines[1])
    {
      sand_art_rounded_rectangle (cr, -size, y - size / 2, 2 * size, size, size / 2);
      sand_palette_use_faded (cr, SAND_COLOUR_PAPER, 0.8);
      cairo_fill (cr);
    }

  sand_palette_use_faded (cr, SAND_COLOUR_FAINT_INK, sand_palette_is_high_contrast () ? 1 : 0.8);
  sand_art_text (cr, map->widget, sand_hex_label (map->ground->grid, hex), 0, y, size);
}

static double
get_place_size (cairo_t *cr)
{
  return sand_map_legible (cr, 14, 9);
}

gboolean
sand_map_shows_places (cairo_t *cr)
{
  return get_place_size (cr) <= MAX_LABEL_SIZE;
}

/* Across the foot of its hex, where a counter does not hide it, and kept on the sheet. */
static void
draw_place (cairo_t *cr, const Map *map, SandHex hex)
{
  const char *name = map->ground->hexes[hex].place;
  const double size = enlarge (map->widget, get_place_size (cr));
  const double x = sand_map_centre (map->ground, hex).x;
  g_autoptr (PangoLayout) layout = NULL;
  PangoAttrList *attributes;
  PangoRectangle text;
  double half;

  if (*name == '\0' || !sand_map_shows_places (cr))
    return;

  layout = gtk_widget_create_pango_layout (map->widget, name);
  attributes = pango_attr_list_new ();
  pango_attr_list_insert (attributes, pango_attr_size_new_absolute ((int) (size * PANGO_SCALE)));
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_attr_list_insert (attributes, pango_attr_style_new (PANGO_STYLE_ITALIC));
  pango_layout_set_attributes (layout, attributes);
  pango_attr_list_unref (attributes);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_width (layout, (int) (MAX_PLACE_EMS * size * PANGO_SCALE));
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  pango_layout_get_pixel_extents (layout, NULL, &text);

  half = text.width / 2.0 + 5;
  cairo_translate (cr, CLAMP (x, half + 4, sand_map_width (map->ground->grid) - half - 4) - x,
                   PLACE_Y);
  sand_art_rounded_rectangle (cr, -half, -0.62 * size, 2 * half, 1.24 * size, 3);
  sand_palette_use (cr, SAND_COLOUR_CARD);
  sand_map_fill_and_outline (cr, SAND_COLOUR_FAINT_INK, 0.8);

  sand_palette_use (cr, SAND_COLOUR_INK);
  cairo_move_to (cr, -text.x - text.width / 2.0, -text.height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

static double
get_column_x (int column)
{
  return SAND_MAP_MARGIN + (column + 1) * SAND_MAP_HALF_HEX;
}

static void
draw_section_lines (cairo_t *cr, const SandGrid *grid)
{
  static const double dashes[] = { 14, 6, 3, 6 };

  for (gsize i = 0; i < G_N_ELEMENTS (grid->shape.section_lines); i++)
    {
      const double x = get_column_x (grid->shape.section_lines[i]);

      cairo_move_to (cr, x, SAND_MAP_MARGIN / 2);
      cairo_line_to (cr, x, sand_map_height (grid) - 4);
    }

  sand_palette_use_faded (cr, SAND_COLOUR_INK, 0.62);
  cairo_set_line_width (cr, sand_map_legible (cr, 2.4, 1.5));
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

static void
draw_section_names (cairo_t *cr, GtkWidget *widget, const SandGrid *grid)
{
  const char *names[] = { C_ ("section", "Left"), C_ ("section", "Centre"),
                          C_ ("section", "Right") };
  const int bounds[] = { -1, grid->shape.section_lines[0], grid->shape.section_lines[1],
                         grid->shape.columns };

  sand_palette_use (cr, SAND_COLOUR_INK);
  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    {
      g_autofree char *name = g_utf8_strup (names[section], -1);

      sand_art_text (cr, widget, name,
                     (get_column_x (bounds[section]) + get_column_x (bounds[section + 1])) / 2,
                     sand_map_height (grid) - SAND_MAP_FOOT + 3,
                     enlarge (widget, sand_map_legible (cr, 17, 10)));
    }
}

/* The sheet on which the hexes lie, with each side's colour along its own edge. */
static void
draw_sheet (cairo_t *cr, const SandBoardGround *ground)
{
  const SandSide above = ground->turned ? sand_side_other (ground->top) : ground->top;
  const double width = sand_map_width (ground->grid);
  const double height = sand_map_height (ground->grid);
  const double band = SAND_MAP_MARGIN + SAND_MAP_RADIUS / 2;

  cairo_save (cr);
  sand_art_rounded_rectangle (cr, 1, 1, width - 2, height - 2, 12);
  sand_palette_use (cr, SAND_COLOUR_TABLE);
  cairo_fill_preserve (cr);
  cairo_clip (cr);

  cairo_rectangle (cr, 0, 0, width, band);
  sand_palette_use_faded (cr, sand_map_side_colour (above), 0.24);
  cairo_fill (cr);
  cairo_rectangle (cr, 0, height - SAND_MAP_FOOT - band, width, band + SAND_MAP_FOOT);
  sand_palette_use_faded (cr, sand_map_side_colour (sand_side_other (above)), 0.24);
  cairo_fill (cr);
  cairo_restore (cr);

  sand_art_rounded_rectangle (cr, 1, 1, width - 2, height - 2, 12);
  sand_palette_use (cr, SAND_COLOUR_LINE);
  cairo_set_line_width (cr, 2);
  cairo_stroke (cr);
}

static Map
begin_map (cairo_t *cr, GtkWidget *widget, const SandBoardGround *ground)
{
  return (Map){ widget, ground, sand_game_art_get (ground->ruleset->game),
                find_in_clip (cr, ground, SPOT_SPILL), find_in_clip (cr, ground, SPILL) };
}

void
sand_map_draw_terrain (cairo_t *cr, GtkWidget *widget, const SandBoardGround *ground)
{
  const Map map = begin_map (cr, widget, ground);

  if (map.art->draw_soil != NULL)
    draw_each (cr, &map, map.shown, draw_soil);
  draw_arts (cr, &map, TRUE);
  draw_arts (cr, &map, FALSE);
  draw_each (cr, &map, map.shown, draw_initials);
}

void
sand_map_draw_ground (cairo_t *cr, GtkWidget *widget, const SandBoardGround *ground)
{
  const Map map = begin_map (cr, widget, ground);

  draw_sheet (cr, ground);
  draw_each (cr, &map, map.shown, draw_soil);
  draw_arts (cr, &map, TRUE);
  draw_each (cr, &map, map.shown, draw_grid);
  draw_arts (cr, &map, FALSE);
  draw_each (cr, &map, map.shown, draw_initials);
  draw_each (cr, &map, map.shown, draw_goals);
  draw_section_lines (cr, ground->grid);
  draw_each (cr, &map, map.shown, draw_label);
  draw_each (cr, &map, find_in_clip (cr, ground, MAX_PLACE_EMS * MAX_LABEL_SIZE), draw_place);
  draw_section_names (cr, widget, ground->grid);
}
