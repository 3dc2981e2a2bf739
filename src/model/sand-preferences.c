/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sand-preferences.h"

#include "config.h"

/* So that the program also runs from the build folder, and from a prefix that the desktop does not
 * search. */
static GSettingsSchema *
find_schema_beside_program (void)
{
  static const char *const places[] = { "../data", "../share/glib-2.0/schemas" };
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : ".");

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    {
      g_autofree char *path = g_build_filename (folder, places[i], NULL);
      g_autoptr (GSettingsSchemaSource) source =
        g_settings_schema_source_new_from_directory (path, NULL, FALSE, NULL);
      GSettingsSchema *schema =
        source != NULL ? g_settings_schema_source_lookup (source, SAND_APP_ID, FALSE) : NULL;

      if (schema != NULL)
        return schema;
    }

  return NULL;
}

GSettings *
sand_preferences_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema_beside_program ();

      settings =
        schema != NULL ? g_settings_new_full (schema, NULL, NULL) : g_settings_new (SAND_APP_ID);
    }

  return settings;
}

guint
sand_preferences_scale_pause (guint milliseconds)
{
  /* The schema gives each pace its percentage as its value. */
  return milliseconds * g_settings_get_enum (sand_preferences_get (), "pace") / 100;
}
