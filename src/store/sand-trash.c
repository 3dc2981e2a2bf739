/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-trash.h"

#include <glib/gstdio.h>

#include "store/sand-files.h"

#define DAYS_KEPT 30

static char *
get_folder (void)
{
  g_autofree char *root = sand_files_get_data_dir ();

  return g_build_filename (root, "deleted", NULL);
}

char *
sand_trash_put (const char *path, GError **error)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *name = g_path_get_basename (path);

  /* The name begins with the time of deleting, which a move does not record. */
  g_autofree char *aside =
    g_strdup_printf ("%s/%" G_GINT64_FORMAT "-%s", folder, g_get_real_time (), name);

  return sand_files_move (path, aside, error) ? g_steal_pointer (&aside) : NULL;
}

void
sand_trash_empty_old (void)
{
  const gint64 limit = g_get_real_time () - DAYS_KEPT * G_TIME_SPAN_DAY;
  g_autofree char *folder = get_folder ();
  g_auto (GStrv) names = sand_files_list (folder, "");

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      char *end;
      const gint64 deleted = g_ascii_strtoll (*name, &end, 10);

      if (end != *name && *end == '-' && deleted < limit)
        sand_files_remove_tree (path);
    }
}
