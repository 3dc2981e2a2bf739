/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-test-transfer.h"

#include "model/transfer/sand-export.h"

#define SAND_TYPE_REMOTE_FILE (sand_remote_file_get_type ())
G_DECLARE_FINAL_TYPE (SandRemoteFile, sand_remote_file, SAND, REMOTE_FILE, GObject)

struct _SandRemoteFile
{
  GObject parent_instance;

  GFile *local;
};

static GFile *
get_local (GFile *file)
{
  return SAND_REMOTE_FILE (file)->local;
}

static gboolean
is_native (GFile *file)
{
  return FALSE;
}

static char *
get_path (GFile *file)
{
  return NULL;
}

static char *
get_basename (GFile *file)
{
  return g_file_get_basename (get_local (file));
}

static char *
get_uri (GFile *file)
{
  g_autofree char *name = get_basename (file);

  return g_strconcat ("remote:///", name, NULL);
}

static GFileInfo *
query_info (GFile *file,
            const char *attributes,
            GFileQueryInfoFlags flags,
            GCancellable *cancellable,
            GError **error)
{
  return g_file_query_info (get_local (file), attributes, flags, cancellable, error);
}

static GFileInputStream *
read_file (GFile *file, GCancellable *cancellable, GError **error)
{
  return g_file_read (get_local (file), cancellable, error);
}

static GFileOutputStream *
replace (GFile *file,
         const char *etag,
         gboolean make_backup,
         GFileCreateFlags flags,
         GCancellable *cancellable,
         GError **error)
{
  return g_file_replace (get_local (file), etag, make_backup, flags, cancellable, error);
}

static void
init_file_interface (GFileIface *interface)
{
  interface->is_native = is_native;
  interface->get_path = get_path;
  interface->get_basename = get_basename;
  interface->get_uri = get_uri;
  interface->get_parse_name = get_uri;
  interface->query_info = query_info;
  interface->read_fn = read_file;
  interface->replace = replace;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (SandRemoteFile,
                               sand_remote_file,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_FILE, init_file_interface))

static void
sand_remote_file_finalize (GObject *object)
{
  g_object_unref (SAND_REMOTE_FILE (object)->local);

  G_OBJECT_CLASS (sand_remote_file_parent_class)->finalize (object);
}

static void
sand_remote_file_class_init (SandRemoteFileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_remote_file_finalize;
}

static void
sand_remote_file_init (SandRemoteFile *self)
{
}

GFile *
sand_test_remote_file_new (const char *path)
{
  SandRemoteFile *self = g_object_new (SAND_TYPE_REMOTE_FILE, NULL);

  self->local = sand_files_get_local (path);

  return G_FILE (self);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

GStrv
sand_test_export (SandArchive *archive, SandSaved *item, GFile *file, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  sand_export_async (archive, item, file, keep_result, (gpointer) &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return sand_export_finish (archive, result, error);
}

GPtrArray *
sand_test_import (SandArchive *archive, GFile *file, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  sand_import_async (archive, file, keep_result, (gpointer) &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);
  sand_results_flush (sand_archive_get_results (archive));

  return sand_import_finish (archive, result, error);
}
