/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-widgets.h"

#include "core/sand-text.h"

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
on_name_changed (GtkEditable *entry)
{
  g_autofree char *name = sand_text_to_line (gtk_editable_get_text (entry));
  g_autoptr (GError) error = NULL;
  const gboolean fits = sand_text_check_name (name, &error);

  sand_widget_set_class (GTK_WIDGET (entry), "error", !fits);
  gtk_widget_set_tooltip_text (GTK_WIDGET (entry), fits ? NULL : error->message);
}

void
sand_editable_mark_long_name (GtkEditable *entry)
{
  g_signal_connect (entry, "changed", G_CALLBACK (on_name_changed), NULL);
  on_name_changed (entry);
}

typedef struct
{
  GtkWidget *widget;
  SandListFunc paste;
  char *text;
} Paste;

static void
finish_paste (gpointer data)
{
  g_autofree Paste *paste = data;
  g_autoptr (GtkWidget) widget = paste->widget;
  g_autofree char *text = paste->text;

  if (gtk_widget_get_root (widget) != NULL)
    paste->paste (widget, text != NULL ? text : "");
}

/* The list is handed on later, because it may replace the very entry that is taking it. */
static void
on_text_inserted (GtkEditable *entry, const char *text, int length, int *place, const Paste *target)
{
  g_autofree char *inserted = length < 0 ? g_strdup (text) : g_strndup (text, length);
  Paste *paste;

  /* A single cell is copied with a line break after it, and is a name. */
  if (strpbrk (g_strstrip (inserted), "\n\r\t") == NULL)
    return;

  g_signal_stop_emission_by_name (entry, "insert-text");
  paste = g_new (Paste, 1);
  *paste = (Paste){ g_object_ref (target->widget), target->paste, g_steal_pointer (&inserted) };
  g_idle_add_once (finish_paste, paste);
}

void
sand_editable_accept_lists (GtkEditable *entry, GtkWidget *widget, SandListFunc paste)
{
  Paste *target = g_new (Paste, 1);

  *target = (Paste){ widget, paste };
  g_object_set_data_full (G_OBJECT (entry), "sand-paste-target", target, g_free);
  g_signal_connect (gtk_editable_get_delegate (entry), "insert-text", G_CALLBACK (on_text_inserted),
                    target);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  Paste *paste = data;

  paste->text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  finish_paste (paste);
}

void
sand_widget_paste_list (GtkWidget *widget, SandListFunc paste)
{
  Paste *request = g_new (Paste, 1);

  *request = (Paste){ g_object_ref (widget), paste };
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (widget), NULL, on_clipboard_read,
                                 request);
}
