/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>
#include <stdio.h>

#include "cli/sand-cli.h"
#include "config.h"
#include "core/sand-error.h"
#include "core/sand-settings.h"

GStrv
sand_cli_parse (const SandCommand *command,
                char **argv,
                const GOptionEntry *entries,
                GError **error)
{
  g_autofree char *synopsis = g_strdup_printf ("%s %s", command->name, command->operands);
  g_autoptr (GOptionContext) context = g_option_context_new (synopsis);
  g_auto (GStrv) rest = g_strdupv (argv);

  g_option_context_set_summary (context, _ (command->summary));
  if (entries != NULL)
    g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);

  if (!g_option_context_parse_strv (context, &rest, error))
    return NULL;

  if ((int) g_strv_length (rest) != 1 + command->n_operands)
    {
      g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                   _ ("Usage: sandtable-cli %s [OPTION…]"), synopsis);
      return NULL;
    }

  return g_strdupv (rest + 1);
}

SandNode *
sand_cli_parse_settings (char **assignments, GError **error)
{
  g_autoptr (SandNode) settings = sand_node_new ("settings");

  for (char **assignment = assignments; assignment != NULL && *assignment != NULL; assignment++)
    if (!sand_settings_assign (settings, *assignment, error))
      return NULL;

  return g_steal_pointer (&settings);
}

gboolean
sand_cli_parse_seed (const char *text, guint64 *seed, GError **error)
{
  return text == NULL || g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT64, seed, NULL)
         || sand_fail (error, SAND_ERROR_INVALID, _ ("The seed must be a whole number, not “%s”"),
                       text);
}

SandExit
sand_cli_fail (SandExit status, const GError *error)
{
  fflush (stdout);
  fprintf (stderr, "%s\n", error->message);

  return status;
}
