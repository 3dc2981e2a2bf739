/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-art.h"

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

double
sand_art_get_text_scale (GtkWidget *widget)
{
  const double usual = 11 * 96 / 72.0; /* GNOME's 11 points, in pixels */
  GtkRoot *root = gtk_widget_get_root (widget);
  const PangoFontDescription *font;

  if (root == NULL)
    return 1;

  font = pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (root)));

  return MAX (1, pango_units_to_double (pango_font_description_get_size (font)) / usual);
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
