/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sand-archive-private.h"
#include "store/campaign/sand-campaign-folder.h"
#include "store/sand-files.h"
#include "store/sand-trash.h"

static void
read_battles (const char *root, GListStore *found)
{
  g_autofree char *folder = g_build_filename (root, "battles", NULL);
  g_auto (GStrv) names = sand_files_list (folder, ".xml");

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);
      g_autoptr (SandSavedBattle) battle = sand_saved_battle_read (path);

      g_list_store_append (found, battle);
    }
}

static void
read_campaigns (const char *root, GListStore *found)
{
  g_autofree char *parent = g_build_filename (root, "campaigns", NULL);
  g_auto (GStrv) names = sand_files_list (parent, "");

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *folder = g_build_filename (parent, *name, NULL);
      g_autoptr (SandCampaign) campaign =
        sand_campaign_folder_exists (folder) ? sand_campaign_read (folder) : NULL;

      if (campaign != NULL)
        g_list_store_append (found, campaign);
    }
}

/* Gives one list of both loose battles and campaigns. */
static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GListStore *found = g_list_store_new (SAND_TYPE_SAVED);

  read_campaigns (data, found);
  read_battles (data, found);
  g_list_store_sort (found, sand_archive_compare, NULL);
  sand_trash_empty_old ();

  g_task_return_pointer (task, found, g_object_unref);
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
  g_autoptr (GListModel) found = g_task_propagate_pointer (G_TASK (result), NULL);

  add_found (self->battles, found);
  add_found (self->campaigns, found);
  sand_archive_finish_loading (self);
}

void
sand_archive_load (SandArchive *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_read, NULL);

  g_task_set_task_data (task, g_strdup (self->root), g_free);
  g_task_run_in_thread (task, read_in_thread);
}
