/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/campaign/sand-copy.h"

#include <glib/gi18n.h>

#include "store/sand-files.h"

SandCopy *
sand_copy_new (SandCopyKind kind, const char *path, const char *original)
{
  SandCopy *copy = g_atomic_rc_box_new (SandCopy);

  *copy = (SandCopy){ kind, g_strdup (path), g_strdup (original) };

  return copy;
}

SandCopy *
sand_copy_ref (SandCopy *copy)
{
  return g_atomic_rc_box_acquire (copy);
}

static void
clear_copy (gpointer data)
{
  const SandCopy *copy = data;

  g_free (copy->path);
  g_free (copy->original);
}

void
sand_copy_unref (SandCopy *copy)
{
  g_atomic_rc_box_release_full (copy, clear_copy);
}

GPtrArray *
sand_copy_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) sand_copy_unref);
}

char *
sand_copy_describe (const SandCopy *copy)
{
  g_autofree char *name = g_filename_display_basename (copy->path);
  g_autofree char *original = g_filename_display_basename (copy->original);

  return g_strdup_printf (_ ("“%s” is a copy of “%s”. It is kept, but not counted."), name,
                          original);
}

static gboolean
have_same_bytes (const char *a, const char *b)
{
  g_autoptr (GBytes) first = sand_files_read (a, NULL);
  g_autoptr (GBytes) second = sand_files_read (b, NULL);

  return first != NULL && second != NULL && g_bytes_equal (first, second);
}

static gboolean
have_same_files (const char *a, const char *b)
{
  g_auto (GStrv) names = sand_files_list (a, ".xml");
  g_auto (GStrv) others = sand_files_list (b, ".xml");
  gboolean same = g_strv_equal ((const char *const *) names, (const char *const *) others);

  for (char **name = names; same && *name != NULL; name++)
    {
      g_autofree char *first = g_build_filename (a, *name, NULL);
      g_autofree char *second = g_build_filename (b, *name, NULL);

      same = have_same_bytes (first, second);
    }

  return same;
}

gboolean
sand_copy_is_identical (const SandCopy *copy)
{
  return copy->kind == SAND_COPY_CAMPAIGN ? have_same_files (copy->path, copy->original)
                                          : have_same_bytes (copy->path, copy->original);
}

/* If the exchange stops halfway, the two files are left under names that the next start recognises.
 */
gboolean
sand_copy_exchange (const SandCopy *copy, GError **error)
{
  g_autofree char *aside =
    g_strdup_printf ("%s.%" G_GINT64_FORMAT ".xml", copy->original, g_get_real_time ());

  if (!sand_files_move (copy->original, aside, error))
    return FALSE;

  if (sand_files_move (copy->path, copy->original, error))
    return sand_files_move (aside, copy->path, error);

  sand_files_move (aside, copy->original, NULL);

  return FALSE;
}

gboolean
sand_copy_has_own_name (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);

  if (g_str_has_suffix (name, ".xml"))
    *strrchr (name, '.') = '\0';

  return g_uuid_string_is_valid (name);
}

int
sand_copy_compare_names (const char *a, const char *b)
{
  const int own = sand_copy_has_own_name (b) - sand_copy_has_own_name (a);
  const int length = (int) strlen (a) - (int) strlen (b);

  if (own != 0)
    return own;

  return length != 0 ? length : strcmp (a, b);
}
