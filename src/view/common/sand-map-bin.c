/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-map-bin.h"

#include "view/common/sand-art.h"
#include "view/common/sand-widgets.h"

struct _SandMapBin
{
  AdwBin parent_instance;

  /* Kept, or a change to any child would have the whole map painted again. */
  GskRenderNode *map;
};

G_DEFINE_FINAL_TYPE (SandMapBin, sand_map_bin, ADW_TYPE_BIN)

static void
draw (GtkWidget *widget, cairo_t *cr, double width, double height)
{
  sand_art_map (cr, width, height);
}

static void
sand_map_bin_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SandMapBin *self = SAND_MAP_BIN (widget);
  const graphene_rect_t wanted =
    GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  graphene_rect_t drawn = GRAPHENE_RECT_INIT (0, 0, 0, 0);

  if (self->map != NULL)
    gsk_render_node_get_bounds (self->map, &drawn);

  if (!graphene_rect_equal (&drawn, &wanted))
    {
      GtkSnapshot *recording = gtk_snapshot_new ();

      sand_widget_draw (widget, recording, draw);
      g_clear_pointer (&self->map, gsk_render_node_unref);
      self->map = gtk_snapshot_free_to_node (recording);
    }

  if (self->map != NULL)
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
