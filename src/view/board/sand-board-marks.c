/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>

#include "view/board/sand-board-art.h"

static void
tint_hex (cairo_t *cr, SandColour colour, double alpha)
{
  sand_map_hexagon (cr, SAND_MAP_RADIUS - 1);
  sand_palette_use_faded (cr, colour, alpha);
  cairo_fill (cr);
}

/* On a pale ground of its own, so that it shows over any terrain. */
static void
stroke_with_halo (cairo_t *cr, SandColour colour, double width)
{
  sand_palette_use_faded (cr, SAND_COLOUR_CARD, 0.9);
  cairo_set_line_width (cr, width + 3.5);
  cairo_stroke_preserve (cr);
  sand_palette_use (cr, colour);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_hatching (cairo_t *cr)
{
  cairo_save (cr);
  sand_map_hexagon (cr, SAND_MAP_RADIUS - 2);
  cairo_clip (cr);

  for (int x = -90; x < 90; x += 14)
    {
      cairo_move_to (cr, x - 50, 50);
      cairo_line_to (cr, x + 50, -50);
    }
  sand_palette_use_faded (cr, SAND_COLOUR_RED, 0.42);
  cairo_set_line_width (cr, 3.5);
  cairo_stroke (cr);
  cairo_restore (cr);
}

static void
draw_ground_lights (cairo_t *cr, const SandHexFace *face)
{
  /* Six dashes, each round a corner. */
  static const double corners[] = { 28, 17.5 };

  if (sand_hex_face_is_lit (face, SAND_LIGHT_AREA))
    tint_hex (cr, SAND_COLOUR_GOLD, 0.2);

  if (sand_hex_face_is_lit (face, SAND_LIGHT_BLAST))
    draw_hatching (cr);

  if (sand_hex_face_is_lit (face, SAND_LIGHT_REACH))
    {
      const gboolean far = sand_hex_face_is_lit (face, SAND_LIGHT_FAR_REACH);

      tint_hex (cr, SAND_COLOUR_BLUE, far ? 0.15 : 0.3);
      sand_map_hexagon (cr, SAND_MAP_RADIUS - 5);
      cairo_set_dash (cr, (const double[]){ 5, 10 }, far ? 2 : 0, 0);
      stroke_with_halo (cr, SAND_COLOUR_BLUE, 2);
      cairo_set_dash (cr, NULL, 0, 0);
    }

  if (sand_hex_face_is_lit (face, SAND_LIGHT_CHOSEN))
    {
      tint_hex (cr, SAND_COLOUR_GOLD, 0.45);
      sand_map_hexagon (cr, SAND_MAP_RADIUS - 5);
      stroke_with_halo (cr, SAND_COLOUR_GOLD, 6);
    }
  else if (sand_hex_face_is_lit (face, SAND_LIGHT_CHOICE))
    {
      tint_hex (cr, SAND_COLOUR_GOLD, 0.26);
      sand_map_hexagon (cr, SAND_MAP_RADIUS - 4.5);
      cairo_set_dash (cr, corners, G_N_ELEMENTS (corners), corners[0] / 2);
      stroke_with_halo (cr, SAND_COLOUR_GOLD, 4.5);
      cairo_set_dash (cr, NULL, 0, 0);
    }

  if (sand_hex_face_is_lit (face, SAND_LIGHT_FAULT))
    {
      sand_map_hexagon (cr, SAND_MAP_RADIUS - 5);
      stroke_with_halo (cr, SAND_COLOUR_RED, 6);
    }
}

static void
draw_troops (cairo_t *cr, GtkWidget *widget, const SandHexFace *face)
{
  if (!sand_hex_face_is_lit (face, SAND_LIGHT_SPENT))
    {
      sand_map_draw_troops (cr, widget, face);
      return;
    }

  cairo_push_group (cr);
  sand_map_draw_troops (cr, widget, face);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.62);
}

static void
draw_warning (cairo_t *cr, GtkWidget *widget, SandColour colour, const char *text)
{
  sand_art_path (cr, "M-27 -42 L-12 -15 H-42 Z");
  sand_palette_use (cr, colour);
  sand_map_fill_and_outline (cr, SAND_COLOUR_CARD, 2);
  sand_art_text (cr, widget, text, -27, -24, 17);
}

#define NUMBER_RADIUS 16

static void
draw_number (cairo_t *cr, GtkWidget *widget, SandHexNumber number, SandPoint at)
{
  g_autofree char *text = g_strdup_printf ("%d", number.value);

  cairo_new_path (cr);
  cairo_arc (cr, at.x, at.y, NUMBER_RADIUS, 0, 2 * G_PI);
  sand_palette_use (cr, sand_map_side_colour (number.side));
  sand_map_fill_and_outline (cr, SAND_COLOUR_CARD, 2.5);
  sand_art_text (cr, widget, text, at.x, at.y, 23);
}

static gboolean
shows_name (cairo_t *cr, const SandHexFace *face)
{
  return face->named && sand_map_shows_places (cr);
}

/* Open towards the hex's label, or towards its place's name. */
static void
draw_sights (cairo_t *cr, gboolean named)
{
  const double gap = named ? 1 : 0.75;

  cairo_save (cr);
  cairo_scale (cr, 1, named ? -1 : 1);
  cairo_new_path (cr);
  cairo_arc (cr, 0, 0, 38, gap - G_PI_2, 3 * G_PI_2 - gap);
  sand_art_path (cr, "M0 46 V29 M-42 0 H-31 M42 0 H31");
  stroke_with_halo (cr, SAND_COLOUR_RED, 3.5);
  cairo_restore (cr);
}

static void
draw_badges (cairo_t *cr, GtkWidget *widget, const SandHexFace *face)
{
  if (sand_hex_face_is_lit (face, SAND_LIGHT_TICKED))
    {
      sand_art_path (cr, "O29 21 11");
      sand_palette_use (cr, SAND_COLOUR_GOLD);
      sand_map_fill_and_outline (cr, SAND_COLOUR_CARD, 2);
      sand_art_path (cr, "M23.5 21 L27.5 25.5 L34.5 16.5");
      cairo_set_line_width (cr, 3);
      cairo_stroke (cr);
    }

  if (face->pieces.number.value > 0)
    draw_number (cr, widget, face->pieces.number, (SandPoint){ -25, -26 });
  else if (sand_hex_face_is_lit (face, SAND_LIGHT_FAULT))
    draw_warning (cr, widget, SAND_COLOUR_RED, "!");
  else if (sand_hex_face_is_lit (face, SAND_LIGHT_FIRST_THREAT))
    draw_warning (cr, widget, SAND_COLOUR_RED, "1");
  else if (sand_hex_face_is_lit (face, SAND_LIGHT_SECOND_THREAT))
    draw_warning (cr, widget, SAND_COLOUR_VIOLET, "2");
}

static double
get_tag_ems (const char *text)
{
  return 0.62 * (double) g_utf8_strlen (text, -1) + 0.8;
}

void
sand_map_draw_tag (cairo_t *cr, GtkWidget *widget, const char *text, double y, double size)
{
  const double width = size * get_tag_ems (text);

  sand_art_rounded_rectangle (cr, -width / 2, y - size * 0.62, width, size * 1.24, size * 0.6);
  sand_palette_use (cr, SAND_COLOUR_INK);
  sand_map_fill_and_outline (cr, SAND_COLOUR_CARD, 1.2);
  sand_art_text (cr, widget, text, 0, y, size);
}

void
sand_map_draw_label (cairo_t *cr,
                     GtkWidget *widget,
                     const char *text,
                     SandHexNumber number,
                     double size)
{
  const double half = size * get_tag_ems (text) / 2;

  if (number.value > 0)
    cairo_translate (cr, NUMBER_RADIUS * 0.8, 0);
  sand_map_draw_tag (cr, widget, text, 0, size);
  if (number.value > 0)
    draw_number (cr, widget, number, (SandPoint){ -half - NUMBER_RADIUS * 0.6, 0 });
}

void
sand_map_draw_note (cairo_t *cr, GtkWidget *widget, const SandHexFace *face)
{
  const gboolean crowded = sand_hex_face_has_troops (face) || face->pieces.objective.hexes > 0;
  const double foot = crowded ? 34 : 22;

  /* What reaches beyond the hex would be cut off. */
  if (face->note[0] != '\0')
    sand_map_draw_tag (cr, widget, face->note, shows_name (cr, face) ? -34 : foot,
                       MIN (sand_map_legible (cr, 16, 10) * sand_art_get_text_scale (widget),
                            (2 * SAND_MAP_RADIUS - 2) / get_tag_ems (face->note)));
}

void
sand_map_draw_face (cairo_t *cr, GtkWidget *widget, const SandHexFace *face)
{
  draw_ground_lights (cr, face);

  if (sand_hex_face_has_troops (face))
    draw_troops (cr, widget, face);
  if (sand_hex_face_is_lit (face, SAND_LIGHT_TARGET))
    draw_sights (cr, shows_name (cr, face));
  sand_map_draw_tokens (cr, widget, face);

  draw_badges (cr, widget, face);
  sand_map_draw_note (cr, widget, face);
}

/* @distance from @from on the way to @to. */
static SandPoint
step_towards (SandPoint from, SandPoint to, double distance)
{
  const double share = distance / MAX (1, hypot (to.x - from.x, to.y - from.y));

  return (SandPoint){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

static void
draw_arrowhead (cairo_t *cr, SandPoint from, SandPoint tip, const SandBoardLine *line)
{
  cairo_save (cr);
  cairo_translate (cr, tip.x, tip.y);
  cairo_rotate (cr, atan2 (tip.y - from.y, tip.x - from.x));

  if (line->kind == SAND_LINE_BLOCKED)
    {
      sand_art_path (cr, "M-8 -8 L8 8 M-8 8 L8 -8");
      stroke_with_halo (cr, SAND_COLOUR_INK, 4);
    }
  else
    {
      sand_art_path (cr, "M14 0 L-7 -12 L-3 0 L-7 12 Z");
      sand_palette_use (cr, sand_map_side_colour (line->side));
      sand_map_fill_and_outline (cr, SAND_COLOUR_CARD, 1.8);
    }

  cairo_restore (cr);
}

void
sand_map_draw_line (cairo_t *cr, const SandBoardGround *ground, const SandBoardLine *line)
{
  static const double tracer[] = { 9, 9 };
  const SandList *hexes = &line->hexes;
  const gboolean solid = line->kind == SAND_LINE_MOVE;
  const int last = hexes->length - 1;
  const SandPoint before = sand_map_centre (ground, hexes->items[last - 1]);
  const double gap = !solid ? 36 : line->ends_on_empty_hex ? 8 : line->raised ? 22 : 36;
  const SandPoint tip = step_towards (sand_map_centre (ground, hexes->items[last]), before, gap);
  const SandPoint start =
    step_towards (sand_map_centre (ground, hexes->items[0]),
                  sand_map_centre (ground, hexes->items[1]), line->raised ? 45 : 26);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  cairo_move_to (cr, start.x, start.y);
  for (int i = 1; i < last; i++)
    {
      const SandPoint point = sand_map_centre (ground, hexes->items[i]);

      cairo_line_to (cr, point.x, point.y);
    }
  cairo_line_to (cr, tip.x, tip.y);

  if (!solid)
    cairo_set_dash (cr, tracer, G_N_ELEMENTS (tracer), 0);
  stroke_with_halo (
    cr, line->kind == SAND_LINE_BLOCKED ? SAND_COLOUR_FAINT_INK : sand_map_side_colour (line->side),
    solid ? 7 : 4.5);
  cairo_set_dash (cr, NULL, 0, 0);

  draw_arrowhead (cr, before, tip, line);
  cairo_restore (cr);
}
