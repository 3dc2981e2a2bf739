/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/board/sand-board-image.h"

struct _SandBoardImage
{
  int width;
  int height;
  cairo_surface_t *surface;

  /* Only one of these: the software renderer would convert a texture afresh in every frame. */
  GdkTexture *texture;
  GskRenderNode *node;
};

static GskRenderNode *
wrap_for_cairo (const SandBoardImage *self, int width, int height)
{
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_scale (cr, (double) width / self->width, (double) height / self->height);
  cairo_set_source_surface (cr, self->surface, 0, 0);

  /* A stretched image is seen only for a moment, so a smooth filter would be wasted; but it must
   * leave no seam beside the next. */
  if (width != self->width || height != self->height)
    {
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_FAST);
      cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
    }

  cairo_paint (cr);
  cairo_destroy (cr);

  return node;
}

static GdkTexture *
wrap_as_texture (cairo_surface_t *surface)
{
  const gsize stride = (gsize) cairo_image_surface_get_stride (surface);
  const int height = cairo_image_surface_get_height (surface);
  g_autoptr (GBytes) pixels = g_bytes_new_with_free_func (
    cairo_image_surface_get_data (surface), stride * height, (GDestroyNotify) cairo_surface_destroy,
    cairo_surface_reference (surface));

  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}

SandBoardImage *
sand_board_image_new (GtkWidget *widget,
                      int width,
                      int height,
                      SandPaintFunc paint,
                      gconstpointer data)
{
  const int scale = gtk_widget_get_scale_factor (widget);
  SandBoardImage *self = g_rc_box_new0 (SandBoardImage);
  cairo_t *cr;

  self->width = width;
  self->height = height;
  self->surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);
  cairo_surface_set_device_scale (self->surface, scale, scale);

  cr = cairo_create (self->surface);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint (cr, data);
  cairo_destroy (cr);
  cairo_surface_flush (self->surface);

  if (GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    self->node = wrap_for_cairo (self, width, height);
  else
    self->texture = wrap_as_texture (self->surface);

  return self;
}

SandBoardImage *
sand_board_image_ref (SandBoardImage *self)
{
  return g_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  SandBoardImage *self = data;

  g_clear_pointer (&self->node, gsk_render_node_unref);
  g_clear_object (&self->texture);
  cairo_surface_destroy (self->surface);
}

void
sand_board_image_unref (SandBoardImage *self)
{
  g_rc_box_release_full (self, clear);
}

void
sand_board_image_snapshot (const SandBoardImage *self,
                           GtkSnapshot *snapshot,
                           const GdkRectangle *area)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (area->x, area->y));

  if (self->texture != NULL)
    gtk_snapshot_append_texture (snapshot, self->texture,
                                 &GRAPHENE_RECT_INIT (0, 0, area->width, area->height));
  else if (area->width == self->width && area->height == self->height)
    gtk_snapshot_append_node (snapshot, self->node);
  else
    {
      GskRenderNode *stretched = wrap_for_cairo (self, area->width, area->height);

      gtk_snapshot_append_node (snapshot, stretched);
      gsk_render_node_unref (stretched);
    }

  gtk_snapshot_restore (snapshot);
}
