/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/transfer/sand-export.h"

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "model/transfer/sand-inventory.h"
#include "model/transfer/sand-transfer-queue.h"
#include "store/campaign/sand-campaign-folder.h"
#include "store/sand-battle-file.h"
#include "store/sand-collection.h"
#include "store/sand-xml.h"
#include "store/transfer/sand-check.h"

typedef struct
{
  GFile *file;
  SandContents *contents;
} Export;

static void
export_free (Export *export)
{
  g_object_unref (export->file);
  g_clear_pointer (&export->contents, sand_contents_free);
  g_free (export);
}

char *
sand_export_suggest_name (SandSaved *item)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *title =
    item != NULL ? sand_saved_dup_title (item) : g_date_time_format (now, "sandtable-%F");
  g_autofree char *stem = sand_text_to_id (title, SAND_IS_CAMPAIGN (item) ? "campaign" : "battle");

  return g_strconcat (stem, SAND_CAMPAIGN_SUFFIX, NULL);
}

static void
add_own_documents (SandContents *contents, const char *kind)
{
  g_auto (GStrv) names = sand_collection_list_own_files (kind);

  for (char **name = names; *name != NULL; name++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (SandNode) root = sand_collection_read_own (kind, *name, &error);
      g_autofree char *id = g_strndup (*name, strcspn (*name, "."));

      if (root != NULL && sand_check_document_alone (root, &error))
        sand_contents_add_document (contents, id, g_steal_pointer (&root));
      else
        g_ptr_array_add (contents->omissions, g_strdup (error->message));
    }
}

static void
export_in_thread (GTask *task, gpointer archive, gpointer data, GCancellable *cancellable)
{
  const Export *export = data;
  GError *error = NULL;

  if (export->contents->is_backup)
    for (const char *const *kind = sand_document_kinds; *kind != NULL; kind++)
      add_own_documents (export->contents, *kind);

  if (sand_contents_write (export->contents, export->file, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
start_backup (GTask *task)
{
  SandArchive *archive = g_task_get_source_object (task);
  g_autoptr (GPtrArray) copies = sand_archive_list_copies (archive, NULL);
  Export *export = g_task_get_task_data (task);

  export->contents = sand_inventory_of_archive (archive);

  /* What a sync tool left after a conflict may hold turns that the original lacks. */
  for (guint i = 0; i < copies->len; i++)
    g_ptr_array_add (export->contents->omissions, sand_copy_describe (copies->pdata[i]));

  g_task_run_in_thread (task, export_in_thread);
}

void
sand_export_async (SandArchive *archive,
                   SandSaved *item,
                   GFile *file,
                   GAsyncReadyCallback callback,
                   gpointer data)
{
  g_autoptr (GTask) task = g_task_new (archive, NULL, callback, data);
  Export *export = g_new (Export, 1);

  *export = (Export){ g_object_ref (file), item != NULL ? sand_inventory_of_item (item) : NULL };
  g_task_set_task_data (task, export, (GDestroyNotify) export_free);

  if (item == NULL)
    sand_transfer_enqueue (task, start_backup);
  else if (sand_saved_get_problem (item) != NULL)
    g_task_return_new_error (task, SAND_ERROR, SAND_ERROR_INVALID, "%s",
                             sand_saved_get_problem (item));
  else
    g_task_run_in_thread (task, export_in_thread);
}

GStrv
sand_export_finish (SandArchive *archive, GAsyncResult *result, GError **error)
{
  const Export *export = g_task_get_task_data (G_TASK (result));
  g_autoptr (GStrvBuilder) omissions = g_strv_builder_new ();

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return NULL;

  for (guint i = 0; i < export->contents->omissions->len; i++)
    g_strv_builder_add (omissions, export->contents->omissions->pdata[i]);

  return g_strv_builder_end (omissions);
}

gboolean
sand_export_session (SandSession *session, GFile *file, GError **error)
{
  g_autoptr (SandNode) root = sand_battle_file_to_node (sand_session_get_battle (session),
                                                        sand_session_get_summary (session));

  return sand_xml_write_gfile (root, file, error);
}
