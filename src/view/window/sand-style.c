/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/window/sand-style.h"

#include <adwaita.h>

#include "model/sand-preferences.h"
#include "view/common/sand-palette.h"

#define SHARED_SHEET "@import url('resource:///sandtable/ui/style.css');\n"

/* One for all sheets, since between providers their order counts and specificity does not. */
static GtkCssProvider *provider;

static void
follow_preference (GSettings *settings)
{
  /* The schema's values are those of AdwColorScheme. */
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      g_settings_get_enum (settings, "style"));
}

static void
add_fallback_sheet (GdkDisplay *display)
{
  g_autoptr (GtkCssProvider) fallback = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (fallback, "/sandtable/ui/fallback.css");
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (fallback),
                                              GTK_STYLE_PROVIDER_PRIORITY_FALLBACK);
}

void
sand_style_init (void)
{
  GSettings *settings = sand_preferences_get ();
  GdkDisplay *display = gdk_display_get_default ();

  g_signal_connect (settings, "changed::style", G_CALLBACK (follow_preference), NULL);
  follow_preference (settings);
  sand_palette_install (display);

  if (g_getenv ("GTK_THEME") != NULL)
    add_fallback_sheet (display);

  provider = gtk_css_provider_new ();
  gtk_css_provider_load_from_data (provider, SHARED_SHEET, -1);
  gtk_style_context_add_provider_for_display (display, GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void
sand_style_complete (void)
{
  static gboolean complete;
  g_auto (GStrv) names = NULL;
  g_autoptr (GString) css = NULL;

  if (complete)
    return;

  complete = TRUE;
  names = g_resources_enumerate_children ("/sandtable/css", 0, NULL);
  css = g_string_new (SHARED_SHEET);
  for (char **name = names; *name != NULL; name++)
    g_string_append_printf (css, "@import url('resource:///sandtable/css/%s');\n", *name);

  gtk_css_provider_load_from_data (provider, css->str, -1);
}
