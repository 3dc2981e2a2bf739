/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/review/sand-chart.h"

#include <math.h>

#include "view/common/sand-palette.h"
#include "view/common/sand-shortcuts.h"
#include "view/common/sand-widgets.h"
#include "view/review/sand-plot.h"

#define CLICK_SLOP 8 /* a shorter drag is a click */

struct _SandChart
{
  GtkWidget parent_instance;

  SandPlot plot;
};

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

static void
draw (GtkWidget *widget, cairo_t *cr, double width, double height)
{
  sand_plot_draw (&SAND_CHART (widget)->plot, widget, cr);
}

static void
sand_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  sand_widget_draw (widget, snapshot, draw);
}

static void
set_selected (SandChart *self, int index, double cursor)
{
  g_autofree char *text =
    index != SAND_PLOT_NO_POINT ? sand_plot_describe (&self->plot, index) : g_strdup ("");

  self->plot.selected = index;
  self->plot.cursor = cursor;

  gtk_accessible_update_property (
    GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_VALUE_MIN, 0.0,
    GTK_ACCESSIBLE_PROPERTY_VALUE_MAX, (double) sand_plot_count (&self->plot),
    GTK_ACCESSIBLE_PROPERTY_VALUE_NOW, index + 1.0, GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT, text,
    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
choose (SandChart *self, int index)
{
  if (index == SAND_PLOT_NO_POINT
      || (index == self->plot.selected
          && sand_plot_get_x (&self->plot, index) == self->plot.cursor))
    return;

  set_selected (self, index, sand_plot_get_x (&self->plot, index));
  g_signal_emit (self, signals[SIGNAL_SELECTED], 0, (guint) index);
}

static int
find_nearest (SandChart *self, double pointer_x)
{
  return sand_plot_find_nearest (&self->plot, GTK_WIDGET (self), pointer_x);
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
  if (self->plot.selected != SAND_PLOT_NO_POINT && hypot (dx, dy) < CLICK_SLOP)
    g_signal_emit (self, signals[SIGNAL_ACTIVATED], 0, (guint) self->plot.selected);
}

static gboolean
on_move_key (GtkWidget *widget, int place)
{
  SandChart *self = SAND_CHART (widget);
  const int last = sand_plot_count (&self->plot) - 1;
  const int selected = self->plot.selected;
  const int points[] = { selected == SAND_PLOT_NO_POINT ? last : MAX (selected - 1, 0),
                         MIN (selected + 1, last), 0, last };

  if (last >= 0)
    choose (self, points[place]);

  return last >= 0;
}

static gboolean
on_enter_key (GtkWidget *widget, int place)
{
  const int selected = SAND_CHART (widget)->plot.selected;

  if (selected != SAND_PLOT_NO_POINT)
    g_signal_emit (widget, signals[SIGNAL_ACTIVATED], 0, (guint) selected);

  return selected != SAND_PLOT_NO_POINT;
}

static const SandShortcut shortcuts[] = {
  { "Left Right Home End", .func = on_move_key },
  { "Return KP_Enter", .func = on_enter_key },
  { NULL },
};

static gboolean
sand_chart_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_key, GtkTooltip *tooltip)
{
  SandChart *self = SAND_CHART (widget);
  const int index = by_key ? self->plot.selected : find_nearest (self, x);
  g_autofree char *text =
    index != SAND_PLOT_NO_POINT ? sand_plot_describe (&self->plot, index) : NULL;

  gtk_tooltip_set_text (tooltip, text);

  return text != NULL;
}

static void
sand_chart_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, SAND_CHART (object)->plot.stepped);
}

static void
sand_chart_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  SAND_CHART (object)->plot.stepped = g_value_get_boolean (value);
  gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
sand_chart_finalize (GObject *object)
{
  sand_plot_clear (&SAND_CHART (object)->plot);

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
sand_chart_init (SandChart *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();

  sand_plot_init (&self->plot);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  sand_shortcuts_add (widget, SAND_SHORTCUTS_IN_FOCUS, shortcuts);

  gtk_widget_set_focusable (widget, TRUE);
  gtk_widget_set_has_tooltip (widget, TRUE);
  gtk_widget_set_cursor_from_name (widget, "pointer");
  sand_palette_watch (widget);
}

void
sand_chart_reset (SandChart *self, const char *first, const char *second)
{
  sand_plot_reset (&self->plot, first, second);
  set_selected (self, SAND_PLOT_NO_POINT, 0);
}

void
sand_chart_set_colour (SandChart *self, SandSide side, SandColour colour)
{
  self->plot.colours[side] = colour;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sand_chart_add (SandChart *self, double x, int first, int second, const char *label)
{
  sand_plot_add (&self->plot, x, first, second, label);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sand_chart_select (SandChart *self, double x)
{
  const int last = sand_plot_count (&self->plot) - 1;
  int index = last;

  while (index >= 0 && sand_plot_get_x (&self->plot, index) > x)
    index--;

  if (index != SAND_PLOT_NO_POINT && (!self->plot.stepped || index == last))
    x = sand_plot_get_x (&self->plot, index);

  set_selected (self, index, x);
}
