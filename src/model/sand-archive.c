/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sand-archive.h"

#include "store/campaign/sand-campaign-folder.h"
#include "store/sand-files.h"
#include "store/sand-trash.h"

struct _SandArchive
{
  GObject parent_instance;

  char *root;
  GListStore *battles;
  GListStore *campaigns;
  SandResults *results;
  GHashTable *deleted; /* SandSaved → its path in the trash */
  gboolean loaded;
};

enum
{
  PROP_LOADED = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (SandArchive, sand_archive, G_TYPE_OBJECT)

static int
compare_newest_first (gconstpointer a, gconstpointer b, gpointer unused)
{
  const gint64 first = sand_saved_get_time ((SandSaved *) a);
  const gint64 second = sand_saved_get_time ((SandSaved *) b);

  return (first < second) - (first > second);
}

static void
read_battles (const char *folder, GListStore *battles)
{
  g_auto (GStrv) names = sand_files_list (folder, ".xml");

  for (char **name = names; *name != NULL; name++)
    if (!g_str_equal (*name, SAND_CAMPAIGN_INDEX))
      {
        g_autofree char *path = g_build_filename (folder, *name, NULL);
        g_autoptr (SandSavedBattle) battle = sand_saved_battle_read (path);

        g_list_store_append (battles, battle);
      }

  g_list_store_sort (battles, compare_newest_first, NULL);
}

/* Gives one list of both loose battles and campaigns. */
static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const char *root = data;
  g_autofree char *battles = g_build_filename (root, "battles", NULL);
  g_autofree char *campaigns = g_build_filename (root, "campaigns", NULL);
  g_auto (GStrv) names = sand_files_list (campaigns, "");
  GListStore *found = g_list_store_new (SAND_TYPE_SAVED);

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *folder = g_build_filename (campaigns, *name, NULL);
      g_autoptr (SandCampaign) campaign = sand_campaign_read (folder);

      read_battles (folder, sand_campaign_get_battles (campaign));
      g_list_store_append (found, campaign);
    }

  read_battles (battles, found);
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

  self->loaded = TRUE;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LOADED]);
}

static void
sand_archive_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_LOADED)
    g_value_set_boolean (value, SAND_ARCHIVE (object)->loaded);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_archive_finalize (GObject *object)
{
  SandArchive *self = SAND_ARCHIVE (object);

  g_hash_table_unref (self->deleted);
  g_object_unref (self->results);
  g_object_unref (self->campaigns);
  g_object_unref (self->battles);
  g_free (self->root);

  G_OBJECT_CLASS (sand_archive_parent_class)->finalize (object);
}

static void
sand_archive_class_init (SandArchiveClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sand_archive_get_property;
  object_class->finalize = sand_archive_finalize;

  props[PROP_LOADED] =
    g_param_spec_boolean ("loaded", NULL, NULL, FALSE, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
sand_archive_init (SandArchive *self)
{
  g_autofree char *results = NULL;

  self->root = sand_files_get_data_dir ();
  results = g_build_filename (self->root, "results.xml", NULL);

  self->battles = g_list_store_new (SAND_TYPE_SAVED_BATTLE);
  self->campaigns = g_list_store_new (SAND_TYPE_CAMPAIGN);
  self->results = sand_results_new (results);
  self->deleted = g_hash_table_new_full (NULL, NULL, g_object_unref, g_free);
}

SandArchive *
sand_archive_new (void)
{
  return g_object_new (SAND_TYPE_ARCHIVE, NULL);
}

void
sand_archive_load (SandArchive *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, on_read, NULL);

  g_task_set_task_data (task, g_strdup (self->root), g_free);
  g_task_run_in_thread (task, read_in_thread);
}

gboolean
sand_archive_is_loaded (SandArchive *self)
{
  return self->loaded;
}

GListModel *
sand_archive_get_battles (SandArchive *self)
{
  return G_LIST_MODEL (self->battles);
}

GListModel *
sand_archive_get_campaigns (SandArchive *self)
{
  return G_LIST_MODEL (self->campaigns);
}

SandResults *
sand_archive_get_results (SandArchive *self)
{
  return self->results;
}

static SandSavedBattle *
find_later (GListStore *battles, SandSavedBattle *latest)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (battles)); i++)
    {
      g_autoptr (SandSavedBattle) battle = g_list_model_get_item (G_LIST_MODEL (battles), i);
      const SandSummary *summary = sand_saved_battle_get_summary (battle);

      if (summary != NULL && summary->outcome == SAND_OUTCOME_PLAYING
          && (latest == NULL || compare_newest_first (battle, latest, NULL) < 0))
        latest = battle;
    }

  return latest;
}

SandSavedBattle *
sand_archive_find_latest (SandArchive *self)
{
  SandSavedBattle *latest = find_later (self->battles, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->campaigns)); i++)
    {
      g_autoptr (SandCampaign) campaign = g_list_model_get_item (G_LIST_MODEL (self->campaigns), i);

      latest = find_later (sand_campaign_get_battles (campaign), latest);
    }

  return latest;
}

SandCampaign *
sand_archive_find_campaign (SandArchive *self, SandSavedBattle *battle)
{
  g_autofree char *folder = g_path_get_dirname (sand_saved_get_path (SAND_SAVED (battle)));

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->campaigns)); i++)
    {
      g_autoptr (SandCampaign) campaign = g_list_model_get_item (G_LIST_MODEL (self->campaigns), i);

      if (g_str_equal (sand_saved_get_path (SAND_SAVED (campaign)), folder))
        return campaign;
    }

  return NULL;
}

static GListStore *
find_list (SandArchive *self, SandSaved *item)
{
  SandCampaign *campaign;

  if (SAND_IS_CAMPAIGN (item))
    return self->campaigns;

  campaign = sand_archive_find_campaign (self, SAND_SAVED_BATTLE (item));

  return campaign != NULL ? sand_campaign_get_battles (campaign) : self->battles;
}

SandCampaign *
sand_archive_add_campaign (SandArchive *self, const char *name, GError **error)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *folder = g_build_filename (self->root, "campaigns", id, NULL);
  g_autoptr (SandCampaign) campaign = sand_campaign_create (folder, name, error);

  if (campaign != NULL)
    g_list_store_insert (self->campaigns, 0, campaign);

  return campaign;
}

static void
on_saved_to_battle (SandSavedBattle *battle, SandSession *session)
{
  sand_saved_battle_set_summary (battle, sand_session_get_summary (session));
}

static void
on_saved (SandArchive *self, SandSession *session)
{
  g_autoptr (SandSaved) first = g_list_model_get_item (G_LIST_MODEL (self->battles), 0);
  const SandSummary *summary = sand_session_get_summary (session);

  sand_results_record (self->results, summary);

  if (first != NULL && sand_saved_get_time (first) < summary->played)
    g_list_store_sort (self->battles, compare_newest_first, NULL);
}

static SandSession *
begin_session (SandArchive *self, SandSavedBattle *saved, SandBattle *battle)
{
  SandSession *session =
    sand_session_new (battle, sand_summary_copy (sand_saved_battle_get_summary (saved)),
                      sand_saved_get_path (SAND_SAVED (saved)));

  g_signal_connect_object (session, "saved", G_CALLBACK (on_saved_to_battle), saved,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "saved", G_CALLBACK (on_saved), self, G_CONNECT_SWAPPED);

  return session;
}

SandSession *
sand_archive_add_battle (SandArchive *self, SandBattle *battle, SandCampaign *campaign)
{
  g_autoptr (SandSummary) summary = sand_summary_new (battle);
  g_autofree char *name = g_strconcat (summary->id, ".xml", NULL);
  g_autofree char *path =
    campaign != NULL ? g_build_filename (sand_saved_get_path (SAND_SAVED (campaign)), name, NULL)
                     : g_build_filename (self->root, "battles", name, NULL);
  g_autoptr (SandSavedBattle) saved = sand_saved_battle_new (path, summary);

  g_list_store_insert (find_list (self, SAND_SAVED (saved)), 0, saved);

  return begin_session (self, saved, battle);
}

SandSession *
sand_archive_open (SandArchive *self, SandSavedBattle *battle, GError **error)
{
  SandBattle *loaded = sand_saved_battle_load (battle, error);

  return loaded != NULL ? begin_session (self, battle, loaded) : NULL;
}

gboolean
sand_archive_delete (SandArchive *self, SandSaved *item, GError **error)
{
  GListStore *list = find_list (self, item);
  char *aside = sand_trash_put (sand_saved_get_path (item), error);
  guint place;

  if (aside == NULL)
    return FALSE;

  g_hash_table_insert (self->deleted, g_object_ref (item), aside);
  if (g_list_store_find (list, item, &place))
    g_list_store_remove (list, place);

  return TRUE;
}

gboolean
sand_archive_restore (SandArchive *self, SandSaved *item, GError **error)
{
  const char *aside = g_hash_table_lookup (self->deleted, item);

  g_return_val_if_fail (aside != NULL, FALSE);

  if (!sand_files_move (aside, sand_saved_get_path (item), error))
    return FALSE;

  g_list_store_insert_sorted (find_list (self, item), item, compare_newest_first, NULL);
  g_hash_table_remove (self->deleted, item);

  return TRUE;
}
