/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-drawing.h"

typedef struct
{
  GtkDrawingAreaDrawFunc draw;
  gpointer data;
} Drawing;

/* A context that stands in for @cr, until finish(). */
static cairo_t *
begin (GtkWidget *widget, cairo_t *cr, int width, int height)
{
  const int scale = gtk_widget_get_scale_factor (widget);
  cairo_surface_t *image;
  cairo_t *canvas;

  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    return cairo_reference (cr);

  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width * scale, height * scale);
  cairo_surface_set_device_scale (image, scale, scale);
  canvas = cairo_create (image);
  cairo_surface_destroy (image);

  return canvas;
}

static void
finish (cairo_t *cr, cairo_t *canvas)
{
  if (canvas != cr)
    {
      cairo_set_source_surface (cr, cairo_get_target (canvas), 0, 0);
      cairo_paint (cr);
    }

  cairo_destroy (canvas);
}

void
sand_widget_draw (GtkWidget *widget, GtkSnapshot *snapshot, SandDrawFunc draw)
{
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  cairo_t *cr, *canvas;

  if (width == 0 || height == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  canvas = begin (widget, cr, width, height);
  draw (widget, canvas, width, height);
  finish (cr, canvas);
  cairo_destroy (cr);
}

static void
draw_area (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const Drawing *drawing = data;
  cairo_t *canvas = begin (GTK_WIDGET (area), cr, width, height);

  drawing->draw (area, canvas, width, height, drawing->data);
  finish (cr, canvas);
}

void
sand_drawing_area_set_func (GtkDrawingArea *area, GtkDrawingAreaDrawFunc draw, gpointer data)
{
  const Drawing drawing = { draw, data };

  gtk_drawing_area_set_draw_func (area, draw_area, g_memdup2 (&drawing, sizeof drawing), g_free);
}
