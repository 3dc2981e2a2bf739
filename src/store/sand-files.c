/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/sand-error.h"

GChecksum *
sand_stamp_begin (void)
{
  return g_checksum_new (G_CHECKSUM_SHA256);
}

SandStamp
sand_stamp_finish (GChecksum *checksum)
{
  SandStamp stamp;
  gsize length = sizeof stamp.digest;

  g_checksum_get_digest (checksum, stamp.digest, &length);

  return stamp;
}

SandStamp
sand_stamp_of (GBytes *contents)
{
  g_autoptr (GChecksum) checksum = sand_stamp_begin ();

  g_checksum_update (checksum, g_bytes_get_data (contents, NULL),
                     (gssize) g_bytes_get_size (contents));

  return sand_stamp_finish (checksum);
}

gboolean
sand_stamp_matches (const SandStamp *stamp, GBytes *contents)
{
  const SandStamp found = sand_stamp_of (contents);

  return memcmp (&found, stamp, sizeof found) == 0;
}

char *
sand_files_get_data_dir (void)
{
  return g_build_filename (g_get_user_data_dir (), "sandtable", NULL);
}

GFile *
sand_files_get_local (const char *path)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

char *
sand_files_get_earlier_path (const char *path)
{
  /* File managers hide this ending, and sync tools leave it out. */
  return g_strconcat (path, "~", NULL);
}

gboolean
sand_files_fail (const char *path, GError **error)
{
  const int code = errno;
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code == EDQUOT ? ENOSPC : code), "%s: %s",
               name, g_strerror (code));

  return FALSE;
}

void
sand_files_reword (const char *name, GError **error)
{
  g_autoptr (GError) original = error != NULL ? g_steal_pointer (error) : NULL;
  const char *cause;

  if (original == NULL)
    return;

  /* For a local file, GIO puts the whole path before the cause. */
  cause = g_strrstr (original->message, ": ");
  cause = cause != NULL ? cause + strlen (": ") : original->message;
  if (g_error_matches (original, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED))
    cause = _ ("This location cannot be used from here. Choose a file on this computer.");

  g_set_error (error, original->domain, original->code, "%s: %s", name, cause);
}

static gboolean
refuse_size (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("The file is larger than %d MiB"),
               SAND_FILES_MAX_MEBIBYTES);
  g_prefix_error (error, "%s:1: ", name);

  return FALSE;
}

static gboolean
read_all (int fd, const char *path, GByteArray *contents, GError **error)
{
  GStatBuf status;
  guint8 block[1 << 14];
  gssize count;

  if (fstat (fd, &status) == 0 && status.st_size > (goffset) SAND_FILES_MAX_BYTES)
    return refuse_size (path, error);

  while ((count = read (fd, block, sizeof block)) != 0)
    {
      if (count < 0 && errno != EINTR)
        return sand_files_fail (path, error);

      /* A pipe does not tell its size beforehand. */
      if (contents->len + MAX (count, 0) > (gssize) SAND_FILES_MAX_BYTES)
        return refuse_size (path, error);

      g_byte_array_append (contents, block, MAX (count, 0));
    }

  return TRUE;
}

GBytes *
sand_files_read (const char *path, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  const int fd = g_open (path, O_RDONLY | O_CLOEXEC, 0);
  const gboolean whole =
    fd >= 0 ? read_all (fd, path, contents, error) : sand_files_fail (path, error);

  if (fd >= 0)
    close (fd);

  return whole ? g_byte_array_free_to_bytes (g_steal_pointer (&contents)) : NULL;
}

gboolean
sand_files_make_parent (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_mkdir_with_parents (folder, 0700) == 0 || sand_files_fail (folder, error);
}

gboolean
sand_files_move (const char *from, const char *to, GError **error)
{
  g_autofree char *earlier_from = sand_files_get_earlier_path (from);
  g_autofree char *earlier_to = sand_files_get_earlier_path (to);

  if (!sand_files_make_parent (to, error))
    return FALSE;
  if (g_rename (from, to) != 0)
    return sand_files_fail (from, error);

  /* There may be none, and the next save makes another. */
  g_rename (earlier_from, earlier_to);

  return TRUE;
}

void
sand_files_remove_tree (const char *path)
{
  g_autoptr (GDir) dir =
    g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  g_autofree char *earlier = sand_files_get_earlier_path (path);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      sand_files_remove_tree (child);
    }

  g_remove (path);
  if (dir == NULL)
    g_unlink (earlier);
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
