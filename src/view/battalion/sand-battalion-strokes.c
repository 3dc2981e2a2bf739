/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-strokes.h"

#include "view/common/sand-art.h"

#define SMALLEST_SIZE 4

void
sand_battalion_paint_path (cairo_t *cr, const char *path, double width)
{
  cairo_new_path (cr);
  sand_art_path (cr, path);

  if (width > 0)
    {
      cairo_set_line_width (cr, width);
      cairo_stroke (cr);
    }
  else
    {
      cairo_fill (cr);
    }
}

/* Unhinted, so that a card's lines break at the same words at every size. */
static PangoLayout *
create_layout (cairo_t *cr, const char *text)
{
  PangoLayout *layout = pango_cairo_create_layout (cr);
  PangoContext *context = pango_layout_get_context (layout);
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);

  pango_context_set_round_glyph_positions (context, FALSE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text (layout, text, -1);

  return layout;
}

static PangoFontDescription *
create_font (gboolean bold)
{
  g_autofree char *name = NULL;
  PangoFontDescription *font;

  g_object_get (gtk_settings_get_default (), "gtk-font-name", &name, NULL);
  font = pango_font_description_from_string (name);
  pango_font_description_set_weight (font, bold ? PANGO_WEIGHT_ULTRABOLD : PANGO_WEIGHT_MEDIUM);

  return font;
}

void
sand_battalion_paint_text (cairo_t *cr, const char *text, const SandBattalionLettering *lettering)
{
  g_autoptr (PangoLayout) layout = create_layout (cr, text);
  g_autoptr (PangoFontDescription) font = create_font (lettering->bold);
  const gboolean wraps = lettering->height > 0;
  double size = lettering->size;
  PangoRectangle box;

  if (wraps)
    {
      pango_layout_set_width (layout, pango_units_from_double (lettering->width));
      pango_layout_set_line_spacing (layout, 0.88F);
    }

  do
    {
      pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
      pango_layout_set_font_description (layout, font);
      pango_layout_get_extents (layout, NULL, &box);
      size *= 0.95;
    }
  while (size > SMALLEST_SIZE
         && (pango_units_to_double (box.width) > lettering->width
             || (wraps && pango_units_to_double (box.height) > lettering->height)));

  cairo_move_to (cr, lettering->x - pango_units_to_double (box.x + box.width / 2),
                 lettering->y - pango_units_to_double (box.y + box.height / 2));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
