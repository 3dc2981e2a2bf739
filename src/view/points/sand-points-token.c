/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/points/sand-points-token.h"

#include <math.h>

#include "view/common/sand-common.h"

#define SWEEP_MS 450
#define N_NOTCHES 12

/* Beyond this the marks would be too fine to count, and run together. */
#define MAX_SEPARATE_MARKS 36

struct _SandPointsToken
{
  GtkWidget parent_instance;

  int value;
  int n_marks; /* 0 for no ring */
  int pledged;
  double lit; /* how many marks are, on the way to the value */
  AdwAnimation *sweep;
};

G_DEFINE_FINAL_TYPE (SandPointsToken, sand_points_token, GTK_TYPE_WIDGET)

static void
draw_ring (const SandPointsToken *self, cairo_t *cr, const GdkRGBA *colour, double radius)
{
  const double step = 2 * G_PI / self->n_marks;
  const double gap = self->n_marks <= MAX_SEPARATE_MARKS ? fmin (0.055, step / 6) : 0;

  cairo_set_line_width (cr, radius * 0.17);

  for (int mark = 0; mark < self->n_marks; mark++)
    {
      const double start = mark * step - G_PI / 2;

      if (mark >= lround (self->lit))
        sand_palette_use_faded (cr, SAND_COLOUR_LINE, 0.45);
      else if (mark >= self->value - self->pledged && mark < self->value)
        sand_palette_use (cr, SAND_COLOUR_GOLD);
      else
        gdk_cairo_set_source_rgba (cr, colour);

      cairo_arc (cr, 0, 0, radius * 0.91, start + gap, start + step - gap);
      cairo_stroke (cr);
    }
}

static void
draw_counter (cairo_t *cr, const GdkRGBA *colour, double radius)
{
  const double notch = G_PI * radius * 0.86 / N_NOTCHES;
  const double dashes[] = { notch * 1.4, notch * 0.6 };

  cairo_set_source_rgba (cr, 0, 0, 0, 0.25);
  cairo_arc (cr, 0, radius * 0.06, radius, 0, 2 * G_PI);
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, colour);
  cairo_arc (cr, 0, 0, radius, 0, 2 * G_PI);
  cairo_fill (cr);

  sand_palette_use_faded (cr, SAND_COLOUR_CARD, 0.55);
  cairo_set_line_width (cr, fmax (1, radius * 0.035));
  cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
  cairo_arc (cr, 0, 0, radius * 0.86, 0, 2 * G_PI);
  cairo_stroke (cr);
}

static void
draw (GtkWidget *widget, cairo_t *cr, double width, double height)
{
  const SandPointsToken *self = SAND_POINTS_TOKEN (widget);
  const GdkRGBA colour = sand_compat_get_colour (widget);
  const double reach = fmin (width, height) / 2;
  const double radius = reach * (self->n_marks > 0 ? 0.74 : 0.94);
  g_autofree char *digits = g_strdup_printf ("%d", self->value);

  cairo_translate (cr, width / 2, height / 2);
  if (self->n_marks > 0)
    draw_ring (self, cr, &colour, reach);
  draw_counter (cr, &colour, radius);

  sand_palette_use (cr, SAND_COLOUR_CARD);
  sand_art_text (cr, widget, digits, 0, 0, radius * (1.5 - 0.24 * (double) strlen (digits)));
}

static void
sand_points_token_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  sand_widget_draw (widget, snapshot, draw);
}

static void
on_sweep (double lit, gpointer self)
{
  SAND_POINTS_TOKEN (self)->lit = lit;
  gtk_widget_queue_draw (self);
}

static void
sand_points_token_dispose (GObject *object)
{
  g_clear_object (&SAND_POINTS_TOKEN (object)->sweep);

  G_OBJECT_CLASS (sand_points_token_parent_class)->dispose (object);
}

static void
sand_points_token_class_init (SandPointsTokenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_points_token_dispose;
  widget_class->snapshot = sand_points_token_snapshot;

  gtk_widget_class_set_css_name (widget_class, "token");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sand_points_token_init (SandPointsToken *self)
{
  self->sweep = adw_timed_animation_new (GTK_WIDGET (self), 0, 0, SWEEP_MS,
                                         adw_callback_animation_target_new (on_sweep, self, NULL));
  sand_palette_watch (GTK_WIDGET (self));
}

void
sand_points_token_show (SandPointsToken *self, int value)
{
  self->value = value;
  sand_widget_set_name (GTK_WIDGET (self), "%d", value);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sand_points_token_show_pool (SandPointsToken *self, int pool, int allotment, int pledged)
{
  if (pool != self->value)
    {
      g_object_set (self->sweep, "value-from", self->lit, "value-to", (double) pool, NULL);
      adw_animation_play (self->sweep);
    }

  self->n_marks = MAX (1, MAX (pool, allotment));
  self->pledged = pledged;
  sand_points_token_show (self, pool);
}
