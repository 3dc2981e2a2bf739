/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-widgets.h"

void
sand_widget_set_name (GtkWidget *widget, const char *format, ...)
{
  g_autofree char *name = NULL;
  va_list arguments;

  va_start (arguments, format);
  name = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* A button is otherwise named by its label, which would win. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
sand_widget_set_class (GtkWidget *widget, const char *css_class, gboolean on)
{
  if (on)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
sand_widget_set_side (GtkWidget *widget, SandSide side)
{
  sand_widget_set_class (widget, "first", side == SAND_SIDE_FIRST);
  sand_widget_set_class (widget, "second", side == SAND_SIDE_SECOND);
}

void
sand_widget_remove_children (GtkWidget *widget)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

void
sand_widget_hide_if_empty (GtkWidget *widget)
{
  gtk_widget_set_visible (widget, gtk_widget_get_first_child (widget) != NULL);
}

gboolean
sand_widget_has_lost_focus (GtkWidget *widget)
{
  GtkWidget *focus;

  if (!gtk_widget_get_mapped (widget))
    return FALSE;

  /* A menu that closes gives the focus back by itself. */
  focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return focus == NULL
         || (gtk_widget_get_native (focus) == gtk_widget_get_native (widget)
             && (!gtk_widget_get_mapped (focus) || !gtk_widget_get_focusable (focus)));
}

void
sand_label_printf (GtkLabel *label, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  gtk_label_set_text (label, text);
}

void
sand_label_show (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

static void
on_insert_text (GtkTextBuffer *buffer,
                GtkTextIter *place,
                const char *text,
                int length,
                gpointer max_chars)
{
  if (gtk_text_buffer_get_char_count (buffer) + g_utf8_strlen (text, length)
      <= GPOINTER_TO_INT (max_chars))
    return;

  g_signal_stop_emission_by_name (buffer, "insert-text");
  gdk_display_beep (gdk_display_get_default ());
}

void
sand_text_buffer_limit (GtkTextBuffer *buffer, int max_chars)
{
  g_signal_connect (buffer, "insert-text", G_CALLBACK (on_insert_text),
                    GINT_TO_POINTER (max_chars));
}

void
sand_widget_draw (GtkWidget *widget, GtkSnapshot *snapshot, SandDrawFunc draw)
{
  const int width = gtk_widget_get_width (widget);
  const int height = gtk_widget_get_height (widget);
  cairo_t *cr;

  if (width == 0 || height == 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  draw (widget, cr, width, height);
  cairo_destroy (cr);
}
