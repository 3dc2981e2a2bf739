/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/help/sand-preferences-window.h"

#include <glib/gi18n.h>

#include "model/sand-preferences.h"
#include "view/common/sand-rows.h"

struct _SandPreferencesWindow
{
  AdwWindow parent_instance;

  SandChoiceRow *style;
  SandChoiceRow *pace;
  SandSwitchRow *keep_awake;
};

G_DEFINE_FINAL_TYPE (SandPreferencesWindow, sand_preferences_window, ADW_TYPE_WINDOW)

static void
on_chosen (SandChoiceRow *row, GParamSpec *pspec, const char *key)
{
  if (*sand_choice_row_get_id (row) != '\0')
    g_settings_set_string (sand_preferences_get (), key, sand_choice_row_get_id (row));
}

static void
bind_choice (SandChoiceRow *row, const char *key)
{
  g_autofree char *id = g_settings_get_string (sand_preferences_get (), key);

  sand_choice_row_set_id (row, id);
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_chosen), (gpointer) key);
}

static void
sand_preferences_window_class_init (SandPreferencesWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/help/sand-preferences-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPreferencesWindow, style);
  gtk_widget_class_bind_template_child (widget_class, SandPreferencesWindow, pace);
  gtk_widget_class_bind_template_child (widget_class, SandPreferencesWindow, keep_awake);
}

static void
sand_preferences_window_init (SandPreferencesWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  if (g_getenv ("GTK_THEME") != NULL)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (self->style),
                                 _ ("The theme set by GTK_THEME comes first"));

  bind_choice (self->style, "style");
  bind_choice (self->pace, "pace");
  g_settings_bind (sand_preferences_get (), "keep-awake", self->keep_awake, "active",
                   G_SETTINGS_BIND_DEFAULT);
}

void
sand_preferences_window_show (GtkWindow *parent)
{
  gtk_window_present (g_object_new (SAND_TYPE_PREFERENCES_WINDOW, "transient-for", parent, NULL));
}
