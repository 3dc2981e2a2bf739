/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-files.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

char *
sand_files_get_data_dir (void)
{
  return g_build_filename (g_get_user_data_dir (), "sandtable", NULL);
}

gboolean
sand_files_write (const char *path, GBytes *bytes, GError **error)
{
  gsize size;
  const char *contents = g_bytes_get_data (bytes, &size);

  /* Without DURABLE, GLib does not sync a file's first save. */
  return g_file_set_contents_full (path, contents, (gssize) size,
                                   G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                   0666, error);
}

static gboolean
fail_with_errno (const char *path, GError **error)
{
  const int code = errno;
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_FILE_ERROR, g_file_error_from_errno (code), "%s: %s", name,
               g_strerror (code));

  return FALSE;
}

gboolean
sand_files_make_parent (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_mkdir_with_parents (folder, 0700) == 0 || fail_with_errno (folder, error);
}

gboolean
sand_files_move (const char *from, const char *to, GError **error)
{
  return sand_files_make_parent (to, error)
         && (g_rename (from, to) == 0 || fail_with_errno (from, error));
}

void
sand_files_remove_tree (const char *path)
{
  g_autoptr (GDir) dir =
    g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      sand_files_remove_tree (child);
    }

  g_remove (path);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
sand_files_list (const char *folder, const char *suffix)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new ();
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (name[0] != '.' && g_str_has_suffix (name, suffix))
      g_ptr_array_add (names, g_strdup (name));

  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);

  return (GStrv) g_ptr_array_free (names, FALSE);
}
