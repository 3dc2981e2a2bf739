/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <stdlib.h>

#include "model/sand-archive-private.h"
#include "store/campaign/sand-campaign-folder.h"
#include "store/campaign/sand-scan.h"
#include "store/sand-results-file.h"
#include "store/sand-trash.h"
#include "store/sand-xml.h"

/* What the reading thread hands over. */
typedef struct
{
  char *root;
  GListStore *found;  /* both loose battles and campaigns */
  GPtrArray *copies;  /* of SandCopy */
  GPtrArray *results; /* of SandSummary, from copies of the ledger */
} Reading;

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  g_free (reading->root);
  g_object_unref (reading->found);
  g_ptr_array_unref (reading->copies);
  g_ptr_array_unref (reading->results);
  g_free (reading);
}

/* Maps the id of each of the campaign's battles to its path. The strings are borrowed. */
static void
add_battle_paths (GHashTable *paths, SandCampaign *campaign)
{
  GListModel *battles = sand_campaign_get_battles (campaign);

  for (guint i = 0; i < g_list_model_get_n_items (battles); i++)
    {
      g_autoptr (SandSavedBattle) battle = g_list_model_get_item (battles, i);
      const char *id = sand_campaign_find_entry (campaign, battle, NULL)->id;

      if (id != NULL)
        g_hash_table_insert (paths, (gpointer) id,
                             (gpointer) sand_saved_get_path (SAND_SAVED (battle)));
    }
}

static gboolean
share_a_battle (const SandCampaignIndex *a, const SandCampaignIndex *b)
{
  for (guint i = 0; i < a->entries->len; i++)
    for (guint j = 0; j < b->entries->len; j++)
      {
        const SandCampaignEntry *first = a->entries->pdata[i], *second = b->entries->pdata[j];

        if (first->id != NULL && first->id == second->id)
          return TRUE;
      }

  return FALSE;
}

/* A campaign has no id, but its battles do. An empty one that was imported twice looks like a copy
 * in all but its folder's name. */
static gboolean
is_copy_of (SandCampaign *campaign, SandCampaign *original)
{
  const SandCampaignIndex *a = sand_campaign_get_index (campaign);
  const SandCampaignIndex *b = sand_campaign_get_index (original);

  if (a == NULL || b == NULL || a->created != b->created)
    return FALSE;

  if (a->entries->len > 0 && b->entries->len > 0)
    return share_a_battle (a, b);

  return g_str_equal (a->name, b->name)
         && !sand_copy_has_own_name (sand_saved_get_path (SAND_SAVED (campaign)));
}

/* NULL if @campaign is a copy of none of @campaigns. */
static const char *
find_original (GListModel *campaigns, SandCampaign *campaign)
{
  for (guint i = 0; i < g_list_model_get_n_items (campaigns); i++)
    {
      g_autoptr (SandCampaign) other = g_list_model_get_item (campaigns, i);

      if (is_copy_of (campaign, other))
        return sand_saved_get_path (SAND_SAVED (other));
    }

  return NULL;
}

static int
compare_originals_first (gconstpointer a, gconstpointer b)
{
  return sand_copy_compare_names (*(const char *const *) a, *(const char *const *) b);
}

/* Adds the campaigns' battles to @counted. */
static void
read_campaigns (const Reading *reading, GHashTable *counted)
{
  g_autofree char *parent = g_build_filename (reading->root, "campaigns", NULL);
  g_auto (GStrv) names = sand_files_list (parent, "");

  qsort ((void *) names, g_strv_length (names), sizeof *names, compare_originals_first);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *folder = g_build_filename (parent, *name, NULL);
      g_autoptr (SandCampaign) campaign =
        sand_campaign_folder_exists (folder) ? sand_campaign_read (folder) : NULL;
      const char *original =
        campaign != NULL ? find_original (G_LIST_MODEL (reading->found), campaign) : NULL;

      if (original != NULL)
        g_ptr_array_add (reading->copies, sand_copy_new (SAND_COPY_CAMPAIGN, folder, original));
      else if (campaign != NULL)
        {
          g_list_store_append (reading->found, campaign);
          add_battle_paths (counted, campaign);
        }
    }
}

static void
read_battles (const Reading *reading, GHashTable *counted)
{
  g_autofree char *folder = g_build_filename (reading->root, "battles", NULL);
  g_autoptr (SandCampaignIndex) loose = sand_campaign_index_new ("");
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);

  sand_scan_loose (loose, folder, counted, paths);
  g_ptr_array_extend_and_steal (reading->copies, g_ptr_array_ref (loose->copies));

  for (guint i = 0; i < paths->len; i++)
    {
      const SandCampaignEntry *entry = loose->entries->pdata[i];
      g_autoptr (SandSavedBattle) battle =
        entry->summary != NULL ? sand_saved_battle_new (paths->pdata[i], entry->summary)
                               : sand_saved_battle_read (paths->pdata[i]);

      g_list_store_append (reading->found, battle);
    }
}

/* Results are independent of each other, so those in a copy of the ledger can simply be added. */
static void
read_copied_results (const Reading *reading)
{
  g_autofree char *ledger = g_build_filename (reading->root, SAND_ARCHIVE_RESULTS, NULL);
  g_auto (GStrv) names = sand_scan_list (reading->root);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (reading->root, *name, NULL);
      g_autoptr (SandNode) root =
        !g_str_equal (path, ledger) ? sand_xml_read_file_head (path, "*", NULL) : NULL;
      g_autoptr (GBytes) bytes =
        root != NULL && g_str_equal (root->name, "results") ? sand_files_read (path, NULL) : NULL;

      if (bytes == NULL)
        continue;

      g_ptr_array_add (reading->copies, sand_copy_new (SAND_COPY_RESULTS, path, ledger));
      g_ptr_array_extend_and_steal (reading->results, sand_results_file_salvage (bytes));
    }
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Reading *reading = data;
  g_autoptr (GHashTable) counted = g_hash_table_new (g_str_hash, g_str_equal);

  read_campaigns (reading, counted);
  read_battles (reading, counted);
  read_copied_results (reading);
  g_list_store_sort (reading->found, sand_archive_compare, NULL);
  sand_trash_empty_old ();

  g_task_return_boolean (task, TRUE);
}

static gboolean
has_same_path (gconstpointer a, gconstpointer b)
{
  return g_str_equal (sand_saved_get_path ((SandSaved *) a), sand_saved_get_path ((SandSaved *) b));
}

/* The player may have begun something while the folder was being read. */
static void
add_found (GListStore *store, GListModel *found)
{
  const GType type = g_list_model_get_item_type (G_LIST_MODEL (store));
  g_autoptr (GPtrArray) items = g_ptr_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (found); i++)
    {
      g_autoptr (SandSaved) item = g_list_model_get_item (found, i);

      if (G_OBJECT_TYPE (item) == type
          && !g_list_store_find_with_equal_func (store, item, has_same_path, NULL))
        g_ptr_array_add (items, item);
    }

  g_list_store_splice (store, g_list_model_get_n_items (G_LIST_MODEL (store)), 0, items->pdata,
                       items->len);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  SandArchive *self = SAND_ARCHIVE (source);
  const Reading *reading = g_task_get_task_data (G_TASK (result));

  add_found (self->battles, G_LIST_MODEL (reading->found));
  add_found (self->campaigns, G_LIST_MODEL (reading->found));
  g_ptr_array_extend_and_steal (self->copies, g_ptr_array_ref (reading->copies));
  sand_archive_finish_loading (self, reading->results);
}

void
sand_archive_load (SandArchive *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_read, NULL);
  Reading *reading = g_new (Reading, 1);

  *reading =
    (Reading){ g_strdup (self->root), g_list_store_new (SAND_TYPE_SAVED), sand_copy_list_new (),
               g_ptr_array_new_with_free_func ((GDestroyNotify) sand_summary_free) };
  g_task_set_task_data (task, reading, reading_free);
  g_task_run_in_thread (task, read_in_thread);
}
