/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/campaign/sand-transfer.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "store/campaign/sand-campaign-folder.h"
#include "store/sand-battle-file.h"
#include "store/sand-files.h"
#include "store/sand-xml.h"

char *
sand_transfer_suggest_name (SandSaved *item)
{
  g_autofree char *title = sand_saved_dup_title (item);
  g_autofree char *stem = sand_text_to_id (title, SAND_IS_CAMPAIGN (item) ? "campaign" : "battle");

  return g_strconcat (stem, SAND_CAMPAIGN_SUFFIX, NULL);
}

typedef struct
{
  char *source;
  GFile *target;
} Export;

static void
export_free (gpointer data)
{
  Export *export = data;

  g_free (export->source);
  g_object_unref (export->target);
  g_free (export);
}

static GBytes *
export_battle (const char *path, GError **error)
{
  g_autoptr (SandSummary) summary = NULL;
  g_autoptr (SandBattle) battle = sand_battle_file_load (path, &summary, error);
  g_autoptr (SandNode) root = battle != NULL ? sand_battle_file_to_node (battle, summary) : NULL;

  return root != NULL ? sand_xml_write_bytes (root) : NULL;
}

static void
export_in_thread (GTask *task, gpointer item, gpointer data, GCancellable *cancellable)
{
  const Export *export = data;
  GError *error = NULL;
  g_autoptr (GBytes) bytes = SAND_IS_CAMPAIGN (item)
                               ? sand_campaign_folder_export (export->source, &error)
                               : export_battle (export->source, &error);

  if (bytes != NULL
      && g_file_replace_contents (export->target, g_bytes_get_data (bytes, NULL),
                                  g_bytes_get_size (bytes), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                                  NULL, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
sand_transfer_export_async (SandSaved *item,
                            GFile *file,
                            GAsyncReadyCallback callback,
                            gpointer data)
{
  g_autoptr (GTask) task = g_task_new (item, NULL, callback, data);
  Export *export = g_new0 (Export, 1);

  export->source = g_strdup (sand_saved_get_path (item));
  export->target = g_object_ref (file);
  g_task_set_task_data (task, export, export_free);
  g_task_run_in_thread (task, export_in_thread);
}

gboolean
sand_transfer_export_finish (SandSaved *item, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

typedef struct
{
  char *source;
  char *folder; /* for a campaign */
  char *path;   /* for a battle */
  GHashTable *ids;
} Import;

static void
import_free (gpointer data)
{
  Import *import = data;

  g_free (import->source);
  g_free (import->folder);
  g_free (import->path);
  g_clear_pointer (&import->ids, g_hash_table_unref);
  g_free (import);
}

/* Two battles with one id would share a line in the ledger of results. */
static void
claim_id (const Import *import, SandSummary *summary)
{
  if (g_hash_table_add (import->ids, g_strdup (summary->id)))
    return;

  g_free (summary->id);
  summary->id = g_uuid_string_random ();
}

static SandSaved *
import_battle (const Import *import, GError **error)
{
  g_autoptr (SandSummary) summary = NULL;
  g_autoptr (SandBattle) battle = sand_battle_file_load (import->source, &summary, error);

  if (battle == NULL)
    return NULL;

  claim_id (import, summary);
  if (!sand_files_make_parent (import->path, error)
      || !sand_battle_file_save (import->path, battle, summary, error))
    return NULL;

  return SAND_SAVED (sand_saved_battle_new (import->path, summary));
}

static SandSaved *
import_campaign (const Import *import, GError **error)
{
  g_autoptr (SandCampaignIndex) whole = sand_campaign_load (import->source, error);

  if (whole == NULL)
    return NULL;

  for (guint i = 0; i < whole->entries->len; i++)
    claim_id (import, ((SandCampaignEntry *) whole->entries->pdata[i])->summary);

  if (!sand_campaign_folder_create (import->folder, whole, error))
    return NULL;

  return SAND_SAVED (sand_campaign_read (import->folder));
}

static void
import_in_thread (GTask *task, gpointer archive, gpointer data, GCancellable *cancellable)
{
  const Import *import = data;
  g_autoptr (SandNode) head = sand_xml_read_file_head (import->source, "material", NULL);
  GError *error = NULL;
  SandSaved *item = head != NULL && g_str_equal (head->name, "battle")
                      ? import_battle (import, &error)
                      : import_campaign (import, &error);

  if (item != NULL)
    g_task_return_pointer (task, item, g_object_unref);
  else
    g_task_return_error (task, error);
}

/* Takes @task. */
static void
begin_import (GTask *task)
{
  SandArchive *archive = g_task_get_source_object (task);
  Import *import = g_task_get_task_data (task);

  g_signal_handlers_disconnect_by_data (archive, task);
  import->folder = sand_archive_new_folder (archive);
  import->path = sand_archive_new_path (archive, NULL);
  import->ids = sand_archive_list_ids (archive);

  g_task_run_in_thread (task, import_in_thread);
  g_object_unref (task);
}

void
sand_transfer_import_async (SandArchive *archive,
                            GFile *file,
                            GAsyncReadyCallback callback,
                            gpointer data)
{
  g_autoptr (GTask) task = g_task_new (archive, NULL, callback, data);
  Import *import = g_new0 (Import, 1);

  import->source = g_file_get_path (file);
  g_task_set_task_data (task, import, import_free);

  if (import->source == NULL)
    g_task_return_new_error (
      task, SAND_ERROR, SAND_ERROR_NOT_FOUND,
      _ ("Only a file on this computer can be imported. Copy it here first."));
  else if (sand_archive_is_loaded (archive))
    begin_import (g_steal_pointer (&task));
  else
    g_signal_connect_swapped (archive, "notify::loaded", G_CALLBACK (begin_import),
                              g_steal_pointer (&task));
}

SandSaved *
sand_transfer_import_finish (SandArchive *archive, GAsyncResult *result, GError **error)
{
  g_autoptr (SandSaved) item = g_task_propagate_pointer (G_TASK (result), error);

  if (item != NULL)
    sand_archive_adopt (archive, item);

  return item;
}

gboolean
sand_transfer_export_session (SandSession *session, GFile *file, GError **error)
{
  g_autoptr (SandNode) root = sand_battle_file_to_node (sand_session_get_battle (session),
                                                        sand_session_get_summary (session));

  return sand_xml_write_gfile (root, file, error);
}
