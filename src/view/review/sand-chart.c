/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/review/sand-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "report/sand-trace.h"
#include "view/common/sand-palette.h"
#include "view/common/sand-widgets.h"

#define INSET 8        /* leaves room for the markers at the edges */
#define SWATCH 22      /* the length of a line in the legend */
#define MIN_SPACING 16 /* between points that each get a marker */
#define NO_POINT (-1)

typedef struct
{
  double x;
  int values[SAND_N_SIDES];
  char *label;
} Point;

struct _SandChart
{
  GtkWidget parent_instance;

  char *names[SAND_N_SIDES];
  GArray *points;
  int lowest;
  int highest;
  gboolean stepped;

  int selected;
  double cursor;
};

/* Where the lines are drawn, and the values at its foot and its head. */
typedef struct
{
  double left, top, width, height;
  int low, high, step;
} Plot;

enum
{
  PROP_STEPPED = 1,
};

enum
{
  SIGNAL_SELECTED,
  SIGNAL_ACTIVATED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SandChart, sand_chart, GTK_TYPE_WIDGET)

static const Point *
get_point (const SandChart *self, int index)
{
  return &g_array_index (self->points, Point, index);
}

static int
count_points (const SandChart *self)
{
  return (int) self->points->len;
}

static void
measure_text (SandChart *self, const char *text, int *width, int *height)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);

  pango_layout_get_pixel_size (layout, width, height);
}

static Plot
lay_out (SandChart *self)
{
  g_autofree char *widest = g_strdup_printf ("%d0", MAX (self->highest, -10 * self->lowest));
  int label_width, line_height;
  Plot plot;

  measure_text (self, widest, &label_width, &line_height);
  plot.left = label_width + INSET;
  plot.top = line_height + INSET;
  plot.width = MAX (1, gtk_widget_get_width (GTK_WIDGET (self)) - plot.left - INSET);
  plot.height = MAX (1, gtk_widget_get_height (GTK_WIDGET (self)) - plot.top - INSET);

  plot.step = sand_trace_choose_step (self->highest - self->lowest,
                                      CLAMP ((int) (plot.height / (1.3 * line_height)), 1, 5));
  plot.low = plot.step * (int) floor ((double) self->lowest / plot.step);
  plot.high =
    MAX (plot.low + plot.step, plot.step * (int) ceil ((double) self->highest / plot.step));

  return plot;
}

static double
place_x (const SandChart *self, const Plot *plot, double x)
{
  const double first = get_point (self, 0)->x;
  const double span = get_point (self, count_points (self) - 1)->x - first;

  return plot->left + plot->width * (span > 0 ? (x - first) / span : 0.5);
}

static double
place_y (const Plot *plot, int value)
{
  return plot->top + plot->height * (plot->high - value) / (plot->high - plot->low);
}

static void
use_pen (cairo_t *cr, SandSide side)
{
  static const double dashes[] = { 5, 5 };

  sand_palette_use (cr, side == SAND_SIDE_FIRST ? SAND_COLOUR_BLUE : SAND_COLOUR_RED);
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
draw_grid (SandChart *self, cairo_t *cr, const Plot *plot)
{
  for (int value = plot->low; value <= plot->high; value += plot->step)
    {
      g_autofree char *text = g_strdup_printf ("%d", value);
      g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
      const double y = round (place_y (plot, value));
      int width, height;

      sand_palette_use_faded (cr, SAND_COLOUR_LINE, value == 0 ? 1 : 0.5);
      cairo_rectangle (cr, plot->left, y, plot->width, 1);
      cairo_fill (cr);

      pango_layout_get_pixel_size (layout, &width, &height);
      sand_palette_use (cr, SAND_COLOUR_FAINT_INK);
      cairo_move_to (cr, plot->left - INSET - width, y - height / 2.0);
      pango_cairo_show_layout (cr, layout);
      cairo_new_path (cr);
    }
}

static char *
describe_value (const SandChart *self, SandSide side, int index)
{
  if (index == NO_POINT)
    return g_strdup (self->names[side]);

  /* Translators: the name of a side, then its score */
  return g_strdup_printf (_ ("%s: %d"), self->names[side], get_point (self, index)->values[side]);
}

/* Returns where the next entry begins. */
static double
draw_legend (SandChart *self, cairo_t *cr, const Plot *plot, SandSide side, double x)
{
  g_autofree char *text = describe_value (self, side, self->selected);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  int width, height;

  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_MIDDLE);
  pango_layout_set_width (layout, (int) MAX (1, plot->width / 2 - 2 * SWATCH) * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, &height);

  use_pen (cr, side);
  cairo_move_to (cr, x, height / 2.0);
  cairo_rel_line_to (cr, SWATCH, 0);
  cairo_stroke (cr);
  draw_marker (cr, side, x + SWATCH / 2.0, height / 2.0, 4);

  cairo_move_to (cr, x + SWATCH + INSET, 0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);

  return x + 2 * SWATCH + INSET + width;
}

static void
trace_series (const SandChart *self, cairo_t *cr, const Plot *plot, SandSide side)
{
  const int last = count_points (self) - 1;

  for (int i = 0; i <= last; i++)
    {
      const int value = get_point (self, i)->values[side];
      const int previous = get_point (self, MAX (i - 1, 0))->values[side];
      const double x = place_x (self, plot, get_point (self, i)->x);

      if (self->stepped && value != previous)
        cairo_line_to (cr, x, place_y (plot, previous));
      if (!self->stepped || value != previous || i == 0 || i == last)
        cairo_line_to (cr, x, place_y (plot, value));
    }
}

static void
draw_series (const SandChart *self, cairo_t *cr, const Plot *plot, SandSide side)
{
  const gboolean roomy = !self->stepped && count_points (self) * MIN_SPACING < plot->width;

  trace_series (self, cr, plot, side);
  cairo_line_to (cr, place_x (self, plot, get_point (self, count_points (self) - 1)->x),
                 place_y (plot, 0));
  cairo_line_to (cr, place_x (self, plot, get_point (self, 0)->x), place_y (plot, 0));
  sand_palette_use_faded (cr, side == SAND_SIDE_FIRST ? SAND_COLOUR_BLUE : SAND_COLOUR_RED, 0.08);
  cairo_fill (cr);

  use_pen (cr, side);
  trace_series (self, cr, plot, side);
  cairo_stroke (cr);

  for (int i = 0; i < count_points (self); i++)
    if (roomy || i == self->selected)
      draw_marker (
        cr, side, place_x (self, plot, i == self->selected ? self->cursor : get_point (self, i)->x),
        place_y (plot, get_point (self, i)->values[side]), i == self->selected ? 5.5 : 3.5);
}

static void
draw (GtkWidget *widget, cairo_t *cr, double width, double height)
{
  SandChart *self = SAND_CHART (widget);
  const Plot plot = lay_out (self);
  double legend_x = plot.left;

  draw_grid (self, cr, &plot);

  if (self->selected != NO_POINT)
    {
      sand_palette_use (cr, SAND_COLOUR_GOLD);
      cairo_rectangle (cr, place_x (self, &plot, self->cursor) - 1, plot.top - 4, 2,
                       plot.height + 8);
      cairo_fill (cr);
    }

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      if (self->names[side] == NULL)
        continue;

      legend_x = draw_legend (self, cr, &plot, side, legend_x);
      if (count_points (self) > 0)
        draw_series (self, cr, &plot, side);
    }
}

static void
sand_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  sand_widget_draw (widget, snapshot, draw);
}

static char *
describe_point (const SandChart *self, int index)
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

static void
set_selected (SandChart *self, int index, double cursor)
{
  g_autofree char *text = index != NO_POINT ? describe_point (self, index) : g_strdup ("");

  self->selected = index;
  self->cursor = cursor;

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) count_points (self),
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, index + 1.0,
                                  GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
choose (SandChart *self, int index)
{
  if (index == NO_POINT || (index == self->selected && get_point (self, index)->x == self->cursor))
    return;

  set_selected (self, index, get_point (self, index)->x);
  g_signal_emit (self, signals[SIGNAL_SELECTED], 0, (guint) index);
}

static int
find_nearest (SandChart *self, double pointer_x)
{
  const Plot plot = lay_out (self);
  double least = G_MAXDOUBLE;
  int nearest = NO_POINT;

  for (int i = 0; i < count_points (self); i++)
    {
      const double distance = fabs (place_x (self, &plot, get_point (self, i)->x) - pointer_x);

      if (distance <= least)
        {
          least = distance;
          nearest = i;
        }
    }

  return nearest;
}

static void
on_drag_begin (SandChart *self, double x, double y)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  choose (self, find_nearest (self, x));
}

static void
on_drag_update (SandChart *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x;

  if (gtk_gesture_drag_get_start_point (drag, &x, NULL))
    choose (self, find_nearest (self, x + dx));
}

static void
on_drag_end (SandChart *self, double dx, double dy)
{
  if (self->selected != NO_POINT && hypot (dx, dy) < INSET)
    g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0, (guint) self->selected);
}

static gboolean
on_key_pressed (SandChart *self, guint key, guint code, GdkModifierType modifiers)
{
  const int last = count_points (self) - 1;

  if (last < 0 || (modifiers & gtk_accelerator_get_default_mod_mask ()) != 0)
    return FALSE;

  if (key == GDK_KEY_Left)
    choose (self, self->selected == NO_POINT ? last : MAX (self->selected - 1, 0));
  else if (key == GDK_KEY_Right)
    choose (self, MIN (self->selected + 1, last));
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    choose (self, key == GDK_KEY_Home ? 0 : last);
  else if ((key == GDK_KEY_Return || key == GDK_KEY_KP_Enter) && self->selected != NO_POINT)
    g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0, (guint) self->selected);
  else
    return FALSE;

  return TRUE;
}

static gboolean
sand_chart_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  SandChart *self = SAND_CHART (widget);
  const int index = by_key ? self->selected : find_nearest (self, x);
  g_autofree char *text = index != NO_POINT ? describe_point (self, index) : NULL;

  gtk_tooltip_set_text (tooltip, text);

  return text != NULL;
}

static void
sand_chart_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, SAND_CHART (object)->stepped);
}

static void
sand_chart_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SAND_CHART (object)->stepped = g_value_get_boolean (value);
  gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
sand_chart_finalize (GObject *object)
{
  SandChart *self = SAND_CHART (object);

  g_free (self->names[SAND_SIDE_FIRST]);
  g_free (self->names[SAND_SIDE_SECOND]);
  g_array_unref (self->points);

  G_OBJECT_CLASS (sand_chart_parent_class)->finalize (object);
}

static void
sand_chart_class_init (SandChartClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = sand_chart_get_property;
  object_class->set_property = sand_chart_set_property;
  object_class->finalize = sand_chart_finalize;
  widget_class->snapshot = sand_chart_snapshot;
  widget_class->query_tooltip = sand_chart_query_tooltip;

  g_object_class_install_property (
    object_class, PROP_STEPPED,
    g_param_spec_boolean ("stepped", NULL, NULL, FALSE,
                          G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));

  signals[SIGNAL_SELECTED] = g_signal_new ("selected", SAND_TYPE_CHART, G_SIGNAL_RUN_LAST, 0, NULL,
                                           NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[SIGNAL_ACTIVATED] = g_signal_new ("activated", SAND_TYPE_CHART, G_SIGNAL_RUN_LAST, 0,
                                            NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SLIDER);
}

static void
clear_point (gpointer point)
{
  g_free (((Point *) point)->label);
}

static void
sand_chart_init (SandChart *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->points = g_array_new (FALSE, FALSE, sizeof (Point));
  g_array_set_clear_func (self->points, clear_point);
  self->selected = NO_POINT;

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, keys);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_widget_set_cursor_from_name (widget, "pointer");
  sand_palette_watch (widget);
}

void
sand_chart_reset (SandChart *self, const char *first, const char *second)
{
  g_free (self->names[SAND_SIDE_FIRST]);
  g_free (self->names[SAND_SIDE_SECOND]);
  self->names[SAND_SIDE_FIRST] = g_strdup (first);
  self->names[SAND_SIDE_SECOND] = g_strdup (second);

  g_array_set_size (self->points, 0);
  self->lowest = self->highest = 0;
  set_selected (self, NO_POINT, 0);
}

void
sand_chart_add (SandChart *self, double x, int first, int second, const char *label)
{
  const Point point = { x, { first, second }, g_strdup (label) };

  g_array_append_val (self->points, point);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (self->names[side] != NULL)
      {
        self->lowest = MIN (self->lowest, point.values[side]);
        self->highest = MAX (self->highest, point.values[side]);
      }

  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sand_chart_select (SandChart *self, double x)
{
  const int last = count_points (self) - 1;
  int index = last;

  while (index >= 0 && get_point (self, index)->x > x)
    index--;

  if (index != NO_POINT && (!self->stepped || index == last))
    x = get_point (self, index)->x;

  set_selected (self, index, x);
}
