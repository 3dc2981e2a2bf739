/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A file is written whole under a hidden name, synced, and renamed into place, so that whenever
 * the process or the machine stops, the real name has either the old contents or the new.
 *
 * g_file_set_contents_full() does that too, but leaves no moment in which to see that nobody else
 * has changed the file, and litters a draft with a random name for every kill. Our draft has one
 * name, and is also the lock that lets only one of our processes write at a time. */

#include "store/sand-files.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#define LOCK_PATIENCE (10 * G_TIME_SPAN_SECOND)
#define LOCK_INTERVAL (2 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  char *target; /* with links followed, so that they survive */
  char *path;
  int fd;
  gboolean placed;
} Draft;

static void
discard_draft (Draft *draft)
{
  if (draft->fd >= 0 && !draft->placed)
    g_unlink (draft->path);
  if (draft->fd >= 0)
    close (draft->fd);

  g_free (draft->path);
  g_free (draft->target);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Draft, discard_draft)

/* A file system without locks counts as locked. The name is looked at again because the last
 * holder may have renamed the file since we opened it. */
static gboolean
try_lock (int fd, const char *path)
{
  GStatBuf held, named;

  if (flock (fd, LOCK_EX | LOCK_NB) != 0)
    return errno != EWOULDBLOCK;

  return fstat (fd, &held) == 0 && g_lstat (path, &named) == 0 && held.st_ino == named.st_ino;
}

static int
open_locked (const char *path)
{
  const gint64 deadline = g_get_monotonic_time () + LOCK_PATIENCE;

  while (g_get_monotonic_time () < deadline)
    {
      const int fd = g_open (path, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);

      if (fd < 0 || try_lock (fd, path))
        return fd;

      close (fd);
      g_usleep (LOCK_INTERVAL);
    }

  errno = EBUSY;

  return -1;
}

static gboolean
write_all (int fd, GBytes *bytes)
{
  gsize size;
  const char *contents = g_bytes_get_data (bytes, &size);

  for (gsize done = 0; done < size;)
    {
      const gssize count = write (fd, contents + done, size - done);

      if (count < 0 && errno != EINTR)
        return FALSE;

      done += MAX (count, 0);
    }

  return TRUE;
}

/* Some file systems cannot sync, and say so with EINVAL. */
static gboolean
sync_fd (int fd)
{
  return g_fsync (fd) == 0 || errno == EINVAL;
}

static gboolean
write_draft (Draft *draft, const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *real = realpath (path, NULL);
  g_autofree char *folder = g_path_get_dirname (real != NULL ? real : path);
  g_autofree char *name = g_path_get_basename (real != NULL ? real : path);
  GStatBuf old;

  draft->target = g_strdup (real != NULL ? real : path);
  draft->path = g_strdup_printf ("%s/.%s.new", folder, name);
  draft->fd = open_locked (draft->path);
  if (draft->fd < 0)
    return sand_files_fail (path, error);

  /* A private file stays private. */
  if (g_stat (path, &old) == 0)
    fchmod (draft->fd, (old.st_mode & 0777) | 0600);

  return (ftruncate (draft->fd, 0) == 0 && write_all (draft->fd, bytes) && sync_fd (draft->fd))
         || sand_files_fail (path, error);
}

/* A rename is durable only once its folder is synced. A sandbox may not let us open that. */
static gboolean
sync_folder (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  const int fd = g_open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);
  const gboolean synced = fd < 0 || sync_fd (fd) || sand_files_fail (path, error);

  if (fd >= 0)
    close (fd);

  return synced;
}

static gboolean
place_draft (Draft *draft, GError **error)
{
  draft->placed = g_rename (draft->path, draft->target) == 0;

  return draft->placed ? sync_folder (draft->target, error)
                       : sand_files_fail (draft->target, error);
}

/* Renaming over a pipe or a device would destroy it. */
static gboolean
is_special (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 && !S_ISREG (status.st_mode);
}

static gboolean
write_directly (const char *path, GBytes *bytes, GError **error)
{
  const int fd = g_open (path, O_WRONLY | O_CLOEXEC, 0);
  const gboolean written = (fd >= 0 && write_all (fd, bytes)) || sand_files_fail (path, error);

  if (fd >= 0)
    close (fd);

  return written;
}

gboolean
sand_files_write (const char *path, GBytes *bytes, GError **error)
{
  g_auto (Draft) draft = { .fd = -1 };

  if (is_special (path))
    return write_directly (path, bytes, error);

  return write_draft (&draft, path, bytes, error) && place_draft (&draft, error);
}

/* Gives the present contents in @old, or NULL if there is no file. */
static gboolean
check_stamp (const char *path, const SandStamp *stamp, GBytes **old, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  *old = sand_files_read (path, error);
  if (*old == NULL)
    return FALSE;

  if (sand_stamp_matches (stamp, *old))
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
               _ ("%s: Another program has changed the file"), name);

  return FALSE;
}

/* A hard link costs no space and no sync, but not every file system has them. */
static gboolean
keep_copy (const Draft *draft, GBytes *old, const char *copy, GError **error)
{
  return link (draft->target, copy) == 0 || sand_files_write (copy, old, error);
}

/* The stamp follows the file even if the last sync fails, or the retry would take our own write
 * for somebody else's. */
static gboolean
place_and_stamp (Draft *draft, GBytes *bytes, SandStamp *stamp, GError **error)
{
  const gboolean durable = place_draft (draft, error);

  if (draft->placed)
    *stamp = sand_stamp_of (bytes);

  return durable;
}

gboolean
sand_files_update (const char *path, GBytes *bytes, SandStamp *stamp, GError **error)
{
  g_auto (Draft) draft = { .fd = -1 };
  g_autofree char *earlier = sand_files_get_earlier_path (path);
  g_autoptr (GBytes) old = NULL;

  if (is_special (path))
    return write_directly (path, bytes, error);

  if (!write_draft (&draft, path, bytes, error) || !check_stamp (path, stamp, &old, error))
    return FALSE;

  /* Having no earlier copy is better than not saving. */
  if (old != NULL && !g_bytes_equal (old, bytes))
    {
      g_unlink (earlier);
      keep_copy (&draft, old, earlier, NULL);
    }

  return place_and_stamp (&draft, bytes, stamp, error);
}

static char *
find_damaged_path (const char *path)
{
  char *kept = g_strconcat (path, ".damaged", NULL);

  for (int number = 2; g_file_test (kept, G_FILE_TEST_EXISTS); number++)
    {
      g_free (kept);
      kept = g_strdup_printf ("%s.damaged-%d", path, number);
    }

  return kept;
}

char *
sand_files_mend (const char *path, GBytes *bytes, SandStamp *stamp, GError **error)
{
  g_auto (Draft) draft = { .fd = -1 };
  g_autofree char *kept = find_damaged_path (path);
  g_autoptr (GBytes) old = NULL;

  if (!write_draft (&draft, path, bytes, error) || !check_stamp (path, stamp, &old, error)
      || (old != NULL && !keep_copy (&draft, old, kept, error))
      || !place_and_stamp (&draft, bytes, stamp, error))
    return NULL;

  return g_steal_pointer (&kept);
}
