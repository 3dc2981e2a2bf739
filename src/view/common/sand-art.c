/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-art.h"

#include <math.h>

#define GRID_STEP 72
#define CONTOUR_POINTS 72

static int
count_numbers (char command)
{
  switch (command)
    {
    case 'Z':
      return 0;
    case 'H':
    case 'V':
      return 1;
    case 'O':
      return 3;
    case 'C':
      return 6;
    default:
      return 2;
    }
}

static void
append_segment (cairo_t *cr, char command, const double *n)
{
  double x, y;

  cairo_get_current_point (cr, &x, &y);

  switch (command)
    {
    case 'M':
      cairo_move_to (cr, n[0], n[1]);
      break;
    case 'L':
      cairo_line_to (cr, n[0], n[1]);
      break;
    case 'H':
      cairo_line_to (cr, n[0], y);
      break;
    case 'V':
      cairo_line_to (cr, x, n[0]);
      break;
    case 'C':
      cairo_curve_to (cr, n[0], n[1], n[2], n[3], n[4], n[5]);
      break;
    case 'O':
      cairo_new_sub_path (cr);
      cairo_arc (cr, n[0], n[1], n[2], 0, 2 * G_PI);
      cairo_close_path (cr);
      break;
    case 'Z':
      cairo_close_path (cr);
      break;
    default:
      g_error ("A path has the unknown command “%c”", command);
    }
}

const char *
sand_art_path (cairo_t *cr, const char *path)
{
  for (;;)
    {
      double numbers[6] = { 0 };
      char command;

      path += strspn (path, " ");
      if (*path == '\0' || *path == ';')
        return path;

      command = *path++;
      for (int i = 0; i < count_numbers (command); i++)
        {
          char *end;

          numbers[i] = g_ascii_strtod (path, &end);
          path = end;
        }

      append_segment (cr, command, numbers);
    }
}

void
sand_art_rounded_rectangle (cairo_t *cr,
                            double x,
                            double y,
                            double width,
                            double height,
                            double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
sand_art_text (cairo_t *cr, GtkWidget *widget, const char *text, double x, double y, double size)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  int width, height;

  pango_attr_list_insert (attributes, pango_attr_size_new_absolute ((int) (size * PANGO_SCALE)));
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_ULTRABOLD));
  pango_layout_set_attributes (layout, attributes);
  pango_layout_get_pixel_size (layout, &width, &height);

  cairo_move_to (cr, x - width / 2.0, y - height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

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

void
sand_art_map (cairo_t *cr, double width, double height)
{
  if (sand_palette_is_high_contrast ())
    return;

  for (int x = GRID_STEP / 2; x < width; x += GRID_STEP)
    cairo_rectangle (cr, x, 0, 1, height);
  for (int y = GRID_STEP / 2; y < height; y += GRID_STEP)
    cairo_rectangle (cr, 0, y, width, 1);
  sand_palette_use_faded (cr, SAND_COLOUR_LINE, 0.28);
  cairo_fill (cr);

  append_hill (cr, width * 0.06, height * 0.92, 0.6);
  append_hill (cr, width * 0.93, height * 0.08, 2.4);
  sand_palette_use_faded (cr, SAND_COLOUR_BROWN, 0.15);
  cairo_set_line_width (cr, 1.2);
  cairo_stroke (cr);
}
