/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/campaign/sand-landscape.h"

#include <math.h>

#define N_CONTOURS 4
#define TREE_STEP 19
#define TRAVERSE 9

static SandMapPoint
get_point (const GArray *points, int place, gboolean closed)
{
  const int count = (int) points->len;

  return g_array_index (points, SandMapPoint,
                        closed ? (place + count) % count : CLAMP (place, 0, count - 1));
}

/* A Catmull-Rom spline through the points. */
static void
append_curve (cairo_t *cr, const GArray *points, gboolean closed)
{
  cairo_move_to (cr, get_point (points, 0, closed).x, get_point (points, 0, closed).y);

  for (int i = 0; i < (int) points->len - !closed; i++)
    {
      const SandMapPoint before = get_point (points, i - 1, closed);
      const SandMapPoint from = get_point (points, i, closed);
      const SandMapPoint to = get_point (points, i + 1, closed);
      const SandMapPoint after = get_point (points, i + 2, closed);

      cairo_curve_to (cr, from.x + (to.x - before.x) / 6.0, from.y + (to.y - before.y) / 6.0,
                      to.x - (after.x - from.x) / 6.0, to.y - (after.y - from.y) / 6.0, to.x, to.y);
    }

  if (closed)
    cairo_close_path (cr);
}

static void
stroke (cairo_t *cr, SandColour colour, double alpha, double width)
{
  sand_palette_use_faded (cr, colour, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}

static void
fill (cairo_t *cr, SandColour colour, double alpha)
{
  sand_palette_use_faded (cr, colour, alpha);
  cairo_fill_preserve (cr);
}

static void
draw_sea (cairo_t *cr, const GArray *points)
{
  append_curve (cr, points, TRUE);
  fill (cr, SAND_COLOUR_PAPER, 1);
  fill (cr, SAND_COLOUR_BLUE, 0.17);
}

static void
draw_land (cairo_t *cr, const GArray *points)
{
  append_curve (cr, points, TRUE);
  stroke (cr, SAND_COLOUR_BLUE, 0.06, 26);
  stroke (cr, SAND_COLOUR_BLUE, 0.1, 11);
  fill (cr, SAND_COLOUR_TABLE, 1);
  stroke (cr, SAND_COLOUR_BLUE, 0.55, 1.4);
}

static void
draw_wood (cairo_t *cr, const GArray *points)
{
  g_autoptr (GArray) trees = g_array_new (FALSE, FALSE, sizeof (SandMapPoint));
  double left, top, right, bottom;

  append_curve (cr, points, TRUE);
  fill (cr, SAND_COLOUR_GREEN, 0.15);
  cairo_path_extents (cr, &left, &top, &right, &bottom);

  for (int row = 0, y = (int) top + 6; y < bottom; row++, y += TREE_STEP * 3 / 4)
    for (int x = (int) left + row % 2 * TREE_STEP / 2; x < right; x += TREE_STEP)
      if (cairo_in_fill (cr, x, y))
        g_array_append_vals (trees, &(SandMapPoint){ x + y % 5 - 2, y + x % 3 }, 1);

  cairo_new_path (cr);
  for (guint i = 0; i < trees->len; i++)
    {
      const SandMapPoint tree = g_array_index (trees, SandMapPoint, i);

      cairo_move_to (cr, tree.x, tree.y - 6);
      cairo_rel_line_to (cr, 4, 9);
      cairo_rel_line_to (cr, -8, 0);
      cairo_close_path (cr);
    }
  fill (cr, SAND_COLOUR_GREEN, 0.33);
}

static void
draw_hill (cairo_t *cr, const GArray *points)
{
  double left, top, right, bottom;

  append_curve (cr, points, TRUE);
  cairo_path_extents (cr, &left, &top, &right, &bottom);

  for (int contour = 0; contour < N_CONTOURS; contour++)
    {
      const double scale = 1 - (double) contour / N_CONTOURS;

      cairo_new_path (cr);
      cairo_save (cr);
      cairo_translate (cr, (left + right) / 2 * (1 - scale), (top + bottom) / 2 * (1 - scale));
      cairo_scale (cr, scale, scale);
      append_curve (cr, points, TRUE);
      cairo_restore (cr);

      fill (cr, SAND_COLOUR_BROWN, 0.05);
      stroke (cr, SAND_COLOUR_BROWN, 0.3, 1.2);
    }
}

static void
draw_river (cairo_t *cr, const GArray *points)
{
  append_curve (cr, points, FALSE);
  stroke (cr, SAND_COLOUR_BLUE, 0.1, 7);
  stroke (cr, SAND_COLOUR_BLUE, 0.4, 2.2);
}

static void
draw_road (cairo_t *cr, const GArray *points)
{
  append_curve (cr, points, FALSE);
  stroke (cr, SAND_COLOUR_BROWN, 0.35, 6);
  stroke (cr, SAND_COLOUR_PAPER, 1, 3.4);
}

/* Bays and traverses, as a trench map shows them. */
static void
draw_front (cairo_t *cr, const GArray *points)
{
  for (int i = 0; i + 1 < (int) points->len; i++)
    {
      const SandMapPoint from = get_point (points, i, FALSE), to = get_point (points, i + 1, FALSE);
      const double length = MAX (hypot (to.x - from.x, to.y - from.y), 1);
      const int n_steps = 2 * MAX ((int) (length / TRAVERSE / 2), 1);
      const double dx = (to.x - from.x) / length, dy = (to.y - from.y) / length;

      for (int step = 0; step < n_steps; step++)
        {
          const double along = length * step / n_steps;
          const double aside = step % 2 == 0 ? 3 : -3;

          cairo_line_to (cr, from.x + dx * along - dy * aside, from.y + dy * along + dx * aside);
          cairo_rel_line_to (cr, dx * length / n_steps, dy * length / n_steps);
        }
    }

  stroke (cr, SAND_COLOUR_BROWN, 0.55, 1.8);
}

void
sand_landscape_draw (cairo_t *cr, const GArray *features)
{
  static void (*const painters[SAND_MAP_TOWN]) (cairo_t * cr, const GArray *points) = {
    [SAND_MAP_SEA] = draw_sea,     [SAND_MAP_LAND] = draw_land,   [SAND_MAP_WOOD] = draw_wood,
    [SAND_MAP_HILL] = draw_hill,   [SAND_MAP_RIVER] = draw_river, [SAND_MAP_ROAD] = draw_road,
    [SAND_MAP_FRONT] = draw_front,
  };

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  for (guint i = 0; i < features->len; i++)
    {
      const SandMapFeature *feature = &g_array_index (features, SandMapFeature, i);

      if (feature->kind < SAND_MAP_TOWN)
        painters[feature->kind](cr, feature->points);
      cairo_new_path (cr);
    }
}

void
sand_landscape_draw_countryside (cairo_t *cr)
{
  static const struct
  {
    void (*paint) (cairo_t *cr, const GArray *points);
    SandMapPoint points[5];
  } parts[] = {
    { draw_hill, { { -40, 380 }, { 90, 330 }, { 230, 420 }, { 190, 600 }, { 0, 600 } } },
    { draw_hill, { { 760, -30 }, { 980, -40 }, { 1040, 160 }, { 900, 220 }, { 790, 130 } } },
    { draw_wood, { { 230, -10 }, { 380, -20 }, { 400, 80 }, { 330, 150 }, { 240, 100 } } },
    { draw_wood, { { 680, 450 }, { 790, 400 }, { 880, 480 }, { 830, 580 }, { 700, 570 } } },
    { draw_river, { { 560, -20 }, { 500, 130 }, { 530, 290 }, { 460, 440 }, { 480, 580 } } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    {
      g_autoptr (GArray) points = g_array_new (FALSE, FALSE, sizeof (SandMapPoint));

      g_array_append_vals (points, parts[i].points, G_N_ELEMENTS (parts[i].points));
      parts[i].paint (cr, points);
      cairo_new_path (cr);
    }
}
