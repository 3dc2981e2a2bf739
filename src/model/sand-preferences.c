/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sand-preferences.h"

#include "config.h"

/* So that the program also runs straight from the build folder, where the schema is in ../data. */
static GSettingsSchema *
find_uninstalled_schema (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : ".");
  g_autofree char *data = g_build_filename (folder, "..", "data", NULL);
  g_autoptr (GSettingsSchemaSource) source =
    g_settings_schema_source_new_from_directory (data, NULL, FALSE, NULL);

  return source != NULL ? g_settings_schema_source_lookup (source, SAND_APP_ID, FALSE) : NULL;
}

GSettings *
sand_preferences_get (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_uninstalled_schema ();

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
