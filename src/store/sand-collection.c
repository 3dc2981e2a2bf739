/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-collection.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "store/sand-files.h"
#include "store/sand-xml.h"

#define RESOURCE_ROOT "/sandtable/material"
#define SUFFIX ".xml"

/* The contents in which each of the player's files was last seen: path → SandStamp. */
static GHashTable *stamps;
G_LOCK_DEFINE_STATIC (stamps);

static void
remember_stamp (const char *path, const SandStamp *stamp)
{
  G_LOCK (stamps);
  if (stamps == NULL)
    stamps = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_hash_table_insert (stamps, g_strdup (path), g_memdup2 (stamp, sizeof *stamp));
  G_UNLOCK (stamps);
}

static gboolean
recall_stamp (const char *path, SandStamp *stamp)
{
  const SandStamp *known;

  G_LOCK (stamps);
  known = stamps != NULL ? g_hash_table_lookup (stamps, path) : NULL;
  if (known != NULL)
    *stamp = *known;
  G_UNLOCK (stamps);

  return known != NULL;
}

static SandNode *
read_own (const char *path, GError **error)
{
  SandStamp stamp = { 0 };
  SandNode *document = sand_xml_read_stamped (path, &stamp, error);

  remember_stamp (path, &stamp);

  return document;
}

static void
look_afresh (const char *path)
{
  g_autoptr (GBytes) bytes = sand_files_read (path, NULL);
  const SandStamp stamp = bytes != NULL ? sand_stamp_of (bytes) : (SandStamp){ 0 };

  remember_stamp (path, &stamp);
}

static char *
get_folder (const char *root, const char *kind)
{
  return g_strdup_printf ("%s/%ss", root, kind);
}

/* An id holds no dot and no slash, so it cannot lead out of the folder. */
static char *
get_path (const char *root, const char *kind, const char *id)
{
  g_autofree char *folder = get_folder (root, kind);

  g_assert (sand_text_is_id (id));

  return g_strconcat (folder, "/", id, SUFFIX, NULL);
}

static char *
get_own_folder (const char *kind)
{
  g_autofree char *root = sand_files_get_data_dir ();

  return get_folder (root, kind);
}

static char *
get_own_path (const char *kind, const char *id)
{
  g_autofree char *root = sand_files_get_data_dir ();

  return get_path (root, kind, id);
}

gboolean
sand_collection_is_shipped (const char *kind, const char *id)
{
  g_autofree char *path = sand_text_is_id (id) ? get_path (RESOURCE_ROOT, kind, id) : NULL;

  return path != NULL && g_resources_get_info (path, 0, NULL, NULL, NULL);
}

gboolean
sand_collection_is_own (const char *kind, const char *id)
{
  g_autofree char *path = sand_text_is_id (id) ? get_own_path (kind, id) : NULL;

  return path != NULL && g_file_test (path, G_FILE_TEST_EXISTS);
}

static gboolean
exists (const char *kind, const char *id)
{
  return sand_collection_is_own (kind, id) || sand_collection_is_shipped (kind, id);
}

static SandNode *
require_kind (SandNode *document, const char *kind, GError **error)
{
  if (document == NULL || g_str_equal (document->name, kind))
    return document;

  g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("This file holds a <%s>, not a <%s>"),
               document->name, kind);
  sand_node_locate_error (document, error);
  sand_node_free (document);

  return NULL;
}

static SandNode *
read_shipped (const char *kind, const char *id, GError **error)
{
  g_autofree char *path = get_path (RESOURCE_ROOT, kind, id);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, error);

  return bytes != NULL ? sand_xml_read_bytes (bytes, path + sizeof RESOURCE_ROOT, error) : NULL;
}

static SandNode *
find_document (const SandLibrary *library, const char *kind, const char *name, GError **error)
{
  g_autofree char *id = g_ascii_strdown (name, -1);
  g_autofree char *known = NULL;
  g_auto (GStrv) ids = NULL;

  if (sand_collection_is_own (kind, id))
    {
      g_autofree char *path = get_own_path (kind, id);

      return require_kind (read_own (path, error), kind, error);
    }

  if (sand_collection_is_shipped (kind, id))
    return read_shipped (kind, id, error);

  ids = library->list (library, kind, NULL);
  known = g_strjoinv (", ", ids);
  g_set_error (error, SAND_ERROR, SAND_ERROR_NOT_FOUND,
               _ ("No <%s> is called “%s”; the choices are: %s"), kind, id, known);

  return NULL;
}

static SandNode *
open_document (const SandLibrary *library, const char *kind, const char *name, GError **error)
{
  g_autofree char *id = g_ascii_strdown (name, -1);

  if (exists (kind, id) || (sand_text_is_id (id) && !g_file_test (name, G_FILE_TEST_EXISTS)))
    return find_document (library, kind, id, error);

  return require_kind (sand_xml_read_file (name, error), kind, error);
}

/* A file that cannot be read counts as any system's, so that choosing it shows its fault. */
static gboolean
is_for_system (const SandLibrary *library, const char *kind, const char *id, const char *system_id)
{
  g_autoptr (SandNode) document = find_document (library, kind, id, NULL);

  return document == NULL || sand_node_has_word (document, "system", system_id);
}

static int
compare_ids (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

static void
add_ids (GTree *ids, char **file_names)
{
  for (char **name = file_names; name != NULL && *name != NULL; name++)
    g_tree_insert (ids, g_strndup (*name, strlen (*name) - strlen (SUFFIX)), NULL);
}

static GStrv
list_documents (const SandLibrary *library, const char *kind, const char *system_id)
{
  g_autofree char *own_folder = get_own_folder (kind);
  g_autofree char *shipped_folder = get_folder (RESOURCE_ROOT, kind);
  g_auto (GStrv) own = sand_files_list (own_folder, SUFFIX);
  g_auto (GStrv) shipped = g_resources_enumerate_children (shipped_folder, 0, NULL);
  g_autoptr (GTree) ids = g_tree_new_full (compare_ids, NULL, g_free, NULL);
  g_autoptr (GStrvBuilder) result = g_strv_builder_new ();

  add_ids (ids, own);
  add_ids (ids, shipped);

  for (GTreeNode *node = g_tree_node_first (ids); node != NULL; node = g_tree_node_next (node))
    {
      const char *id = g_tree_node_key (node);

      if (exists (kind, id) && (system_id == NULL || is_for_system (library, kind, id, system_id)))
        g_strv_builder_add (result, id);
    }

  return g_strv_builder_end (result);
}

const SandLibrary *
sand_collection_get_library (void)
{
  static const SandLibrary library = {
    .find = find_document,
    .open = open_document,
    .list = list_documents,
  };

  return &library;
}

const SandLibrary *
sand_collection_get_closed_library (void)
{
  static const SandLibrary library = {
    .find = find_document,
    .open = find_document,
    .list = list_documents,
  };

  return &library;
}

GStrv
sand_collection_list_own_files (const char *kind)
{
  g_autofree char *folder = get_own_folder (kind);
  g_auto (GStrv) names = sand_files_list (folder, "");
  g_autoptr (GStrvBuilder) result = g_strv_builder_new ();

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *lower = g_ascii_strdown (*name, -1);

      if (g_str_has_suffix (lower, SUFFIX))
        g_strv_builder_add (result, *name);
    }

  return g_strv_builder_end (result);
}

SandNode *
sand_collection_read_own (const char *kind, const char *file_name, GError **error)
{
  g_autofree char *folder = get_own_folder (kind);
  g_autofree char *path = g_build_filename (folder, file_name, NULL);
  g_autofree char *shown = g_filename_display_name (path);
  g_autofree char *stem =
    g_utf8_make_valid (file_name, (gssize) (strlen (file_name) - strlen (SUFFIX)));
  g_autofree char *id = NULL;

  if (sand_text_is_id (stem) && g_str_has_suffix (file_name, SUFFIX))
    return require_kind (sand_xml_read_file (path, error), kind, error);

  id = sand_text_to_id (stem, kind);
  g_set_error (
    error, SAND_ERROR, SAND_ERROR_INVALID,
    _ ("%s: The name may have only lower-case letters, digits and hyphens, as in “%s.xml”"), shown,
    id);

  return NULL;
}

char *
sand_collection_new_id (const char *kind, const char *name)
{
  g_autofree char *stem = sand_text_to_id (name, kind);
  char *id = g_strdup (stem);

  for (int number = 2; exists (kind, id); number++)
    {
      g_free (id);
      id = g_strdup_printf ("%s-%d", stem, number);
    }

  return id;
}

gboolean
sand_collection_save (const SandNode *document, const char *id, GError **error)
{
  g_autofree char *path = get_own_path (document->name, id);
  g_autoptr (GBytes) bytes = sand_xml_write_bytes (document);
  g_autoptr (GError) fault = NULL;
  SandStamp stamp;

  if (!sand_files_make_parent (path, error) || !sand_xml_may_replace (document, path, error))
    return FALSE;

  while (!recall_stamp (path, &stamp))
    look_afresh (path);

  sand_files_update (path, bytes, &stamp, &fault);
  remember_stamp (path, &stamp);
  if (fault == NULL)
    return TRUE;

  if (!g_error_matches (fault, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return FALSE;
    }

  look_afresh (path);
  g_set_error (
    error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG,
    _ (
      "Another program has changed “%s” since it was opened here. Save again to replace that version."),
    id);

  return FALSE;
}

gboolean
sand_collection_delete (const char *kind, const char *id, GError **error)
{
  g_autofree char *path = get_own_path (kind, id);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_delete (file, NULL, error);
}
