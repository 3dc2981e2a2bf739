/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-map-bin.h"

#include <math.h>

#include "view/common/sand-palette.h"

#define GRID_STEP 72
#define CONTOUR_POINTS 72
#define HILL_WIDTH 580
#define HILL_HEIGHT 420

struct _SandMapBin
{
  AdwBin parent_instance;

  /* Kept, or a change to any child would have the whole map painted again. */
  GskRenderNode *map;
  int width;
  int height;
};

G_DEFINE_FINAL_TYPE (SandMapBin, sand_map_bin, ADW_TYPE_BIN)

static void
append_hill (cairo_t *cr, double x, double y, double phase)
{
  for (int ring = 1; ring <= 6; ring++)
    {
      cairo_new_sub_path (cr);

      for (int i = 0; i < CONTOUR_POINTS; i++)
        {
          const double angle = 2 * G_PI * i / CONTOUR_POINTS;
          const double radius =
            ring * 26
            * (1 + 0.16 * sin (2 * angle + phase) + 0.09 * sin (3 * angle + ring * 0.3)
               + 0.04 * sin (5 * angle - phase));

          cairo_line_to (cr, x + 1.4 * radius * cos (angle), y + radius * sin (angle));
        }

      cairo_close_path (cr);
    }
}

static void
snapshot_hill (GtkSnapshot *snapshot, const graphene_rect_t *map, float x, float y, double phase)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (
    roundf (x - HILL_WIDTH / 2.0F), roundf (y - HILL_HEIGHT / 2.0F), HILL_WIDTH, HILL_HEIGHT);
  cairo_t *cr;

  graphene_rect_intersection (&bounds, map, &bounds);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  append_hill (cr, x, y, phase);
  sand_palette_use_faded (cr, SAND_COLOUR_BROWN, 0.15);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

/* In small pieces, which the software renderer paints far faster than one sheet. */
static GskRenderNode *
record_map (int width, int height)
{
  const graphene_rect_t map = GRAPHENE_RECT_INIT (0, 0, width, height);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GdkRGBA line = sand_palette_get (SAND_COLOUR_LINE);

  line.alpha = 0.28F;
  for (int x = GRID_STEP / 2; x < width; x += GRID_STEP)
    gtk_snapshot_append_color (snapshot, &line, &GRAPHENE_RECT_INIT (x, 0, 1, height));
  for (int y = GRID_STEP / 2; y < height; y += GRID_STEP)
    gtk_snapshot_append_color (snapshot, &line, &GRAPHENE_RECT_INIT (0, y, width, 1));

  snapshot_hill (snapshot, &map, map.size.width * 0.06F, map.size.height * 0.92F, 0.6);
  snapshot_hill (snapshot, &map, map.size.width * 0.93F, map.size.height * 0.08F, 2.4);

  return gtk_snapshot_free_to_node (snapshot);
}

static void
sand_map_bin_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SandMapBin *self = SAND_MAP_BIN (widget);
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);

  if (self->map == NULL || width != self->width || height != self->height)
    {
      g_clear_pointer (&self->map, gsk_render_node_unref);
      self->map = record_map (width, height);
      self->width = width;
      self->height = height;
    }

  if (self->map != NULL && !sand_palette_is_high_contrast ())
    gtk_snapshot_append_node (snapshot, self->map);

  GTK_WIDGET_CLASS (sand_map_bin_parent_class)->snapshot (widget, snapshot);
}

static void
sand_map_bin_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  g_clear_pointer (&SAND_MAP_BIN (widget)->map, gsk_render_node_unref);

  GTK_WIDGET_CLASS (sand_map_bin_parent_class)->css_changed (widget, change);
}

static void
sand_map_bin_finalize (GObject *object)
{
  g_clear_pointer (&SAND_MAP_BIN (object)->map, gsk_render_node_unref);

  G_OBJECT_CLASS (sand_map_bin_parent_class)->finalize (object);
}

static void
sand_map_bin_class_init (SandMapBinClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_map_bin_finalize;
  widget_class->snapshot = sand_map_bin_snapshot;
  widget_class->css_changed = sand_map_bin_css_changed;

  gtk_widget_class_set_css_name (widget_class, "staffmap");
}

static void
sand_map_bin_init (SandMapBin *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
