/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-settings.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

gboolean
sand_settings_assign (SandNode *settings, const char *assignment, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (assignment, "=", 2);

  if (g_strv_length (parts) != 2)
    return sand_fail (error, SAND_ERROR_INVALID, _ ("A setting is written KEY=VALUE, not “%s”"),
                      assignment);

  sand_node_set (settings, g_strstrip (parts[0]), parts[1]);

  return TRUE;
}

gboolean
sand_settings_is_given (const SandNode *settings, const char *key)
{
  const char *value = sand_node_get (settings, key);

  return value != NULL && *value != '\0';
}

gboolean
sand_settings_read_real (SandReader *reader, const SandNode *settings, const char *key)
{
  static const char *const sources[] = { "app", "table", NULL };

  return sand_reader_word (reader, settings, key, sources) == 1;
}
