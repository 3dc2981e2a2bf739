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

static GSettingsSchema *
dup_schema (void)
{
  GSettingsSchema *schema;

  g_object_get (sand_preferences_get (), "settings-schema", &schema, NULL);

  return schema;
}

SandNode *
sand_preferences_to_node (void)
{
  g_autoptr (GSettingsSchema) schema = dup_schema ();
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);
  SandNode *node = sand_node_new ("preferences");

  for (char **key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_settings_get_user_value (sand_preferences_get (), *key);
      g_autofree char *text = NULL;

      /* The window's size is no choice, and belongs to one screen. */
      if (value == NULL || g_str_has_prefix (*key, "window-"))
        continue;

      text = g_variant_is_of_type (value, G_VARIANT_TYPE_STRING)
               ? g_variant_dup_string (value, NULL)
               : g_variant_print (value, FALSE);
      sand_node_set (node, *key, text);
    }

  return node;
}

static gboolean
merge_choice (GSettingsSchema *schema, const SandAttribute *choice)
{
  g_autoptr (GSettingsSchemaKey) key = g_settings_schema_get_key (schema, choice->name);
  g_autoptr (GVariant) own = g_settings_get_user_value (sand_preferences_get (), choice->name);
  g_autofree char *text = g_ascii_strdown (choice->value, -1);
  const GVariantType *type = g_settings_schema_key_get_value_type (key);
  g_autoptr (GVariant) value = g_variant_type_equal (type, G_VARIANT_TYPE_STRING)
                                 ? g_variant_ref_sink (g_variant_new_string (text))
                                 : g_variant_parse (type, text, NULL, NULL, NULL);

  return own == NULL && value != NULL && g_settings_schema_key_range_check (key, value)
         && g_settings_set_value (sand_preferences_get (), choice->name, value);
}

gboolean
sand_preferences_merge (const SandNode *node)
{
  g_autoptr (GSettingsSchema) schema = dup_schema ();
  gboolean changed = FALSE;

  for (guint i = 0; i < node->n_attributes; i++)
    if (g_settings_schema_has_key (schema, node->attributes[i].name))
      changed |= merge_choice (schema, &node->attributes[i]);

  return changed;
}
