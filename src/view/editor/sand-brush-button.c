/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/editor/sand-brush-button.h"

#include "view/board/sand-board-art.h"
#include "view/common/sand-common.h"

struct _SandBrushButton
{
  GtkToggleButton parent_instance;

  GtkDrawingArea *swatch;
  GtkLabel *key;

  SandBrush brush;
  int full;
};

G_DEFINE_FINAL_TYPE (SandBrushButton, sand_brush_button, GTK_TYPE_TOGGLE_BUTTON)

/* The middle of the map, where a trench has room to show. */
#define SAMPLE (SAND_N_HEXES / 2)

static void
draw_terrain (cairo_t *cr, SandTerrain terrain, SandSide owner)
{
  const SandPoint centre = sand_map_centre (SAMPLE, FALSE);
  const SandHexSet hexes = terrain == SAND_TERRAIN_TRENCH ? sand_hex_line (SAMPLE - 2, SAMPLE + 2)
                                                          : sand_hexes_within (SAMPLE, 0);
  SandBoardGround ground = { .top = SAND_SIDE_SECOND };

  for (SandHex hex = 0; hex < SAND_N_HEXES; hex++)
    if (sand_hexes_has (hexes, hex))
      ground.terrain[hex] = terrain;
  if (owner != SAND_SIDE_NONE)
    ground.works[owner] = hexes;

  sand_map_draw_feature (cr, terrain, SAMPLE);
  cairo_translate (cr, -centre.x, -centre.y);
  if (terrain == SAND_TERRAIN_TRENCH)
    sand_map_draw_trenches (cr, &ground, hexes);
  else if (terrain == SAND_TERRAIN_HILL)
    sand_map_draw_hills (cr, &ground, hexes);
}

static void
draw_sign (cairo_t *cr, const char *path, SandColour colour)
{
  sand_art_path (cr, path);
  sand_palette_use (cr, colour);
  cairo_set_line_width (cr, 9);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_stroke (cr);
}

static void
draw_brush (cairo_t *cr, GtkWidget *widget, const SandBrush *brush, int full)
{
  switch (brush->layer)
    {
    case SAND_LAYER_UNIT:
      sand_map_draw_counter (
        cr, widget, (SandTrenchUnit){ MIN (brush->amount, full), brush->side, brush->which }, full);
      break;
    case SAND_LAYER_OBJECTIVE:
      sand_palette_use (cr, brush->side != SAND_SIDE_NONE ? sand_map_side_colour (brush->side)
                                                          : SAND_COLOUR_GOLD);
      sand_emblem_draw (sand_emblem_find ("medal"), cr, 0, 0, 70);
      break;
    case SAND_LAYER_EXIT:
      cairo_scale (cr, 1, brush->side == SAND_SIDE_FIRST ? 1 : -1);
      draw_sign (cr, "M-20 0 L0 -20 L20 0 M-20 22 L0 2 L20 22", sand_map_side_colour (brush->side));
      break;
    case SAND_LAYER_WIRE:
      sand_map_draw_wire (cr, SAMPLE);
      break;
    case SAND_LAYER_TERRAIN:
      draw_terrain (cr, brush->which, brush->side);
      break;
    case SAND_LAYER_ERASER:
      draw_sign (cr, "M-18 -18 L18 18 M-18 18 L18 -18", SAND_COLOUR_FAINT_INK);
      break;
    default:
      break;
    }
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const SandBrushButton *self = data;
  const double scale = MIN (width, height) / (2 * SAND_MAP_RADIUS + 4);

  cairo_translate (cr, width / 2.0, height / 2.0);
  cairo_scale (cr, scale, scale);
  sand_map_hexagon (cr, SAND_MAP_RADIUS);
  sand_map_use_tint (cr, SAND_COLOUR_BROWN, self->brush.layer == SAND_LAYER_NO_MANS_LAND ? 0.3 : 0);
  sand_map_fill_and_outline (cr, SAND_COLOUR_LINE, 3);

  sand_map_hexagon (cr, SAND_MAP_RADIUS);
  cairo_clip (cr);
  draw_brush (cr, GTK_WIDGET (area), &self->brush, self->full);
}

static void
sand_brush_button_class_init (SandBrushButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/editor/sand-brush-button.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBrushButton, swatch);
  gtk_widget_class_bind_template_child (widget_class, SandBrushButton, key);
}

static void
sand_brush_button_init (SandBrushButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->swatch, draw, self, NULL);
  sand_palette_watch (GTK_WIDGET (self->swatch));
}

GtkWidget *
sand_brush_button_new (const char *name, char key)
{
  SandBrushButton *self = g_object_new (SAND_TYPE_BRUSH_BUTTON, "tooltip-text", name, NULL);

  sand_widget_set_name (GTK_WIDGET (self), "%s", name);
  sand_label_printf (self->key, "%c", g_ascii_toupper (key));

  return GTK_WIDGET (self);
}

void
sand_brush_button_show (SandBrushButton *self, const SandBrush *brush, int full)
{
  self->brush = *brush;
  self->full = full;
  gtk_widget_queue_draw (GTK_WIDGET (self->swatch));
}
