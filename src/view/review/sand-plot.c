/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/review/sand-plot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/sand-score-history.h"

#define INSET 8        /* leaves room for the markers at the edges */
#define SWATCH 22      /* the length of a line in the legend */
#define MIN_SPACING 16 /* between points that each get a marker */

typedef struct
{
  double x;
  int values[SAND_N_SIDES];
  char *label;
} Point;

/* Where the lines are drawn, and the values at its foot and its head. */
typedef struct
{
  double left, top, width, height;
  int low, high, step;
} Frame;

static void
clear_point (gpointer point)
{
  g_free (((Point *) point)->label);
}

void
sand_plot_init (SandPlot *self)
{
  *self = (SandPlot){ .colours = { SAND_COLOUR_BLUE, SAND_COLOUR_RED },
                      .points = g_array_new (FALSE, FALSE, sizeof (Point)),
                      .selected = SAND_PLOT_NO_POINT };
  g_array_set_clear_func (self->points, clear_point);
}

void
sand_plot_clear (SandPlot *self)
{
  sand_plot_reset (self, NULL, NULL);
  g_clear_pointer (&self->points, g_array_unref);
}

void
sand_plot_reset (SandPlot *self, const char *first, const char *second)
{
  g_free (self->names[SAND_SIDE_FIRST]);
  g_free (self->names[SAND_SIDE_SECOND]);
  self->names[SAND_SIDE_FIRST] = g_strdup (first);
  self->names[SAND_SIDE_SECOND] = g_strdup (second);

  g_array_set_size (self->points, 0);
  self->lowest = self->highest = 0;
  self->selected = SAND_PLOT_NO_POINT;
}

void
sand_plot_add (SandPlot *self, double x, int first, int second, const char *label)
{
  const Point point = { x, { first, second }, g_strdup (label) };

  g_array_append_val (self->points, point);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (self->names[side] != NULL)
      {
        self->lowest = MIN (self->lowest, point.values[side]);
        self->highest = MAX (self->highest, point.values[side]);
      }
}

static const Point *
get_point (const SandPlot *self, int index)
{
  return &g_array_index (self->points, Point, index);
}

int
sand_plot_count (const SandPlot *self)
{
  return (int) self->points->len;
}

double
sand_plot_get_x (const SandPlot *self, int index)
{
  return get_point (self, index)->x;
}

static void
measure_text (GtkWidget *widget, const char *text, int *width, int *height)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);

  pango_layout_get_pixel_size (layout, width, height);
}

static Frame
lay_out (const SandPlot *self, GtkWidget *widget)
{
  g_autofree char *widest = g_strdup_printf ("%d0", MAX (self->highest, -10 * self->lowest));
  int label_width, line_height;
  Frame frame;

  measure_text (widget, widest, &label_width, &line_height);
  frame.left = label_width + INSET;
  frame.top = line_height + INSET;
  frame.width = MAX (1, gtk_widget_get_width (widget) - frame.left - INSET);
  frame.height = MAX (1, gtk_widget_get_height (widget) - frame.top - INSET);

  frame.step = sand_score_history_choose_step (
    self->highest - self->lowest, CLAMP ((int) (frame.height / (1.3 * line_height)), 1, 5));
  frame.low = frame.step * (int) floor ((double) self->lowest / frame.step);
  frame.high =
    MAX (frame.low + frame.step, frame.step * (int) ceil ((double) self->highest / frame.step));

  return frame;
}

static double
place_x (const SandPlot *self, const Frame *frame, double x)
{
  const double first = get_point (self, 0)->x;
  const double span = get_point (self, sand_plot_count (self) - 1)->x - first;

  return frame->left + frame->width * (span > 0 ? (x - first) / span : 0.5);
}

static double
place_y (const Frame *frame, int value)
{
  return frame->top + frame->height * (frame->high - value) / (frame->high - frame->low);
}

static void
use_pen (const SandPlot *self, cairo_t *cr, SandSide side)
{
  static const double dashes[] = { 5, 5 };

  sand_palette_use (cr, self->colours[side]);
  cairo_set_line_width (cr, 2.5);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_dash (cr, dashes, side == SAND_SIDE_FIRST ? 0 : G_N_ELEMENTS (dashes), 0);
}

/* A disc for the first side and a diamond for the second, so that colour is not the only sign. */
static void
draw_marker (cairo_t *cr, SandSide side, double x, double y, double radius)
{
  if (side == SAND_SIDE_FIRST)
    cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  else
    for (int corner = 0; corner < 4; corner++)
      cairo_line_to (cr, x + 1.2 * radius * cos (corner * G_PI_2),
                     y + 1.2 * radius * sin (corner * G_PI_2));

  cairo_fill (cr);
}

static void
draw_grid (GtkWidget *widget, cairo_t *cr, const Frame *frame)
{
  for (int value = frame->low; value <= frame->high; value += frame->step)
    {
      g_autofree char *text = g_strdup_printf ("%d", value);
      g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
      const double y = round (place_y (frame, value));
      int width, height;

      sand_palette_use_faded (cr, SAND_COLOUR_LINE, value == 0 ? 1 : 0.5);
      cairo_rectangle (cr, frame->left, y, frame->width, 1);
      cairo_fill (cr);

      pango_layout_get_pixel_size (layout, &width, &height);
      sand_palette_use (cr, SAND_COLOUR_FAINT_INK);
      cairo_move_to (cr, frame->left - INSET - width, y - height / 2.0);
      pango_cairo_show_layout (cr, layout);
      cairo_new_path (cr);
    }
}

static char *
describe_value (const SandPlot *self, SandSide side, int index)
{
  if (index == SAND_PLOT_NO_POINT)
    return g_strdup (self->names[side]);

  /* Translators: the name of a side, then its score */
  return g_strdup_printf (_ ("%s: %d"), self->names[side], get_point (self, index)->values[side]);
}

/* Cuts the name short if the entry is wider than @room. Returns its width. */
static int
draw_legend_entry (const SandPlot *self,
                   cairo_t *cr,
                   SandSide side,
                   PangoLayout *layout,
                   int x,
                   int room)
{
  int width, height;

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_width (layout, MAX (1, room - SWATCH - INSET) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, &height);

  use_pen (self, cr, side);
  cairo_move_to (cr, x, height / 2.0);
  cairo_rel_line_to (cr, SWATCH, 0);
  cairo_stroke (cr);
  draw_marker (cr, side, x + SWATCH / 2.0, height / 2.0, 4);

  cairo_move_to (cr, x + SWATCH + INSET, 0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);

  return SWATCH + INSET + width;
}

static PangoLayout *
lay_out_legend_entry (const SandPlot *self, GtkWidget *widget, SandSide side)
{
  g_autofree char *text =
    self->names[side] != NULL ? describe_value (self, side, self->selected) : NULL;

  return text != NULL ? gtk_widget_create_pango_layout (widget, text) : NULL;
}

/* Each entry may have half the width, and whatever the other leaves. */
static void
draw_legend (const SandPlot *self, GtkWidget *widget, cairo_t *cr)
{
  g_autoptr (PangoLayout) first = lay_out_legend_entry (self, widget, SAND_SIDE_FIRST);
  g_autoptr (PangoLayout) second = lay_out_legend_entry (self, widget, SAND_SIDE_SECOND);
  const int width = gtk_widget_get_width (widget);
  int reserved = 0;
  int x = 2;

  if (second != NULL)
    {
      pango_layout_get_pixel_size (second, &reserved, NULL);
      reserved = INSET + MIN (SWATCH + INSET + reserved, (width - INSET) / 2);
    }

  if (first != NULL)
    x += draw_legend_entry (self, cr, SAND_SIDE_FIRST, first, x, width - x - reserved);

  /* The gap widens if it can. */
  x += CLAMP (width - x - reserved + INSET, INSET, SWATCH);
  if (second != NULL)
    draw_legend_entry (self, cr, SAND_SIDE_SECOND, second, x, width - x);
}

static void
history_series (const SandPlot *self, cairo_t *cr, const Frame *frame, SandSide side)
{
  const int last = sand_plot_count (self) - 1;

  for (int i = 0; i <= last; i++)
    {
      const int value = get_point (self, i)->values[side];
      const int previous = get_point (self, MAX (i - 1, 0))->values[side];
      const double x = place_x (self, frame, get_point (self, i)->x);

      if (self->stepped && value != previous)
        cairo_line_to (cr, x, place_y (frame, previous));
      if (!self->stepped || value != previous || i == 0 || i == last)
        cairo_line_to (cr, x, place_y (frame, value));
    }
}

static void
draw_series (const SandPlot *self, cairo_t *cr, const Frame *frame, SandSide side)
{
  const gboolean roomy = !self->stepped && sand_plot_count (self) * MIN_SPACING < frame->width;

  history_series (self, cr, frame, side);
  cairo_line_to (cr, place_x (self, frame, get_point (self, sand_plot_count (self) - 1)->x),
                 place_y (frame, 0));
  cairo_line_to (cr, place_x (self, frame, get_point (self, 0)->x), place_y (frame, 0));
  sand_palette_use_faded (cr, self->colours[side], 0.08);
  cairo_fill (cr);

  use_pen (self, cr, side);
  history_series (self, cr, frame, side);
  cairo_stroke (cr);

  for (int i = 0; i < sand_plot_count (self); i++)
    if (roomy || i == self->selected)
      draw_marker (
        cr, side,
        place_x (self, frame, i == self->selected ? self->cursor : get_point (self, i)->x),
        place_y (frame, get_point (self, i)->values[side]), i == self->selected ? 5.5 : 3.5);
}

void
sand_plot_draw (const SandPlot *self, GtkWidget *widget, cairo_t *cr)
{
  const Frame frame = lay_out (self, widget);

  draw_grid (widget, cr, &frame);

  if (self->selected != SAND_PLOT_NO_POINT)
    {
      sand_palette_use (cr, SAND_COLOUR_GOLD);
      cairo_rectangle (cr, place_x (self, &frame, self->cursor) - 1, frame.top - 4, 2,
                       frame.height + 8);
      cairo_fill (cr);
    }

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (self->names[side] != NULL && sand_plot_count (self) > 0)
      draw_series (self, cr, &frame, side);

  draw_legend (self, widget, cr);
}

char *
sand_plot_describe (const SandPlot *self, int index)
{
  GString *text = g_string_new (get_point (self, index)->label);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (self->names[side] != NULL)
      {
        g_autofree char *value = describe_value (self, side, index);

        g_string_append_printf (text, "\n%s", value);
      }

  return g_string_free (text, FALSE);
}

int
sand_plot_find_nearest (const SandPlot *self, GtkWidget *widget, double pointer_x)
{
  const Frame frame = lay_out (self, widget);
  double least = G_MAXDOUBLE;
  int nearest = SAND_PLOT_NO_POINT;

  for (int i = 0; i < sand_plot_count (self); i++)
    {
      const double distance = fabs (place_x (self, &frame, get_point (self, i)->x) - pointer_x);

      if (distance <= least)
        {
          least = distance;
          nearest = i;
        }
    }

  return nearest;
}
