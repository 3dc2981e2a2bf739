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
  GHashTable *deleted; /* SandSaved → Deleted */
  gboolean loaded;
};

typedef struct
{
  char *aside; /* its path in the trash */

  /* Of a battle that was in a campaign. */
  SandCampaign *campaign;
  SandCampaignEntry marks;
  guint position;
} Deleted;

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
deleted_free (gpointer data)
{
  Deleted *deleted = data;

  g_free (deleted->aside);
  g_clear_object (&deleted->campaign);
  g_free (deleted);
}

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
  g_list_store_sort (found, compare_newest_first, NULL);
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

static void catch_up_results (SandArchive *self);

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  SandArchive *self = SAND_ARCHIVE (source);
  g_autoptr (GListModel) found = g_task_propagate_pointer (G_TASK (result), NULL);

  add_found (self->battles, found);
  add_found (self->campaigns, found);

  catch_up_results (self);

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
  self->deleted = g_hash_table_new_full (NULL, NULL, g_object_unref, deleted_free);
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

typedef void (*VisitFunc) (SandSavedBattle *battle, const SandCampaignEntry *entry, gpointer data);

static void
visit_list (GListModel *battles, SandCampaign *campaign, VisitFunc visit, gpointer data)
{
  for (guint i = 0; i < g_list_model_get_n_items (battles); i++)
    {
      g_autoptr (SandSavedBattle) battle = g_list_model_get_item (battles, i);

      if (sand_saved_battle_get_summary (battle) != NULL)
        visit (battle, campaign != NULL ? sand_campaign_find_entry (campaign, battle, NULL) : NULL,
               data);
    }
}

/* Visits every battle that can be read. Outside a campaign it has no entry. */
static void
visit_battles (SandArchive *self, VisitFunc visit, gpointer data)
{
  visit_list (G_LIST_MODEL (self->battles), NULL, visit, data);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->campaigns)); i++)
    {
      g_autoptr (SandCampaign) campaign = g_list_model_get_item (G_LIST_MODEL (self->campaigns), i);

      visit_list (sand_campaign_get_battles (campaign), campaign, visit, data);
    }
}

static void
keep_later (SandSavedBattle *battle, const SandCampaignEntry *entry, gpointer data)
{
  SandSavedBattle **latest = data;

  if (sand_saved_battle_get_summary (battle)->outcome == SAND_OUTCOME_PLAYING
      && (entry == NULL || !(entry->planned || entry->archived))
      && (*latest == NULL || compare_newest_first (battle, *latest, NULL) < 0))
    *latest = battle;
}

SandSavedBattle *
sand_archive_find_latest (SandArchive *self)
{
  SandSavedBattle *latest = NULL;

  visit_battles (self, keep_later, (gpointer) &latest);

  return latest;
}

static void
add_summary (SandSavedBattle *battle, const SandCampaignEntry *entry, gpointer summaries)
{
  g_ptr_array_add (summaries, (gpointer) sand_saved_battle_get_summary (battle));
}

static void
catch_up_results (SandArchive *self)
{
  g_autoptr (GPtrArray) summaries = g_ptr_array_new ();

  visit_battles (self, add_summary, summaries);
  sand_results_catch_up (self->results, summaries);
}

static void
add_id (SandSavedBattle *battle, const SandCampaignEntry *entry, gpointer ids)
{
  g_hash_table_add (ids, g_strdup (sand_saved_battle_get_summary (battle)->id));
}

GHashTable *
sand_archive_list_ids (SandArchive *self)
{
  GHashTable *ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  visit_battles (self, add_id, ids);

  return ids;
}

SandCampaign *
sand_archive_find_campaign (SandArchive *self, SandSavedBattle *battle)
{
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->campaigns)); i++)
    {
      g_autoptr (SandCampaign) campaign = g_list_model_get_item (G_LIST_MODEL (self->campaigns), i);

      if (sand_campaign_find_entry (campaign, battle, NULL) != NULL)
        return campaign;
    }

  return NULL;
}

char *
sand_archive_new_path (SandArchive *self, SandCampaign *campaign)
{
  g_autofree char *loose = g_build_filename (self->root, "battles", NULL);

  return sand_campaign_folder_new_path (
    campaign != NULL ? sand_saved_get_path (SAND_SAVED (campaign)) : loose);
}

char *
sand_archive_new_folder (SandArchive *self)
{
  g_autofree char *id = g_uuid_string_random ();

  return g_build_filename (self->root, "campaigns", id, NULL);
}

static GListStore *
get_list (SandArchive *self, SandSaved *item)
{
  return SAND_IS_CAMPAIGN (item) ? self->campaigns : self->battles;
}

void
sand_archive_adopt (SandArchive *self, SandSaved *item)
{
  g_list_store_insert (get_list (self, item), 0, item);
}

/* Takes @item off its list, which is that of @campaign unless that is NULL. */
static void
unlist (SandArchive *self, SandSaved *item, SandCampaign *campaign)
{
  guint place;

  if (campaign != NULL)
    sand_campaign_remove (campaign, SAND_SAVED_BATTLE (item));
  else if (g_list_store_find (get_list (self, item), item, &place))
    g_list_store_remove (get_list (self, item), place);
}

static void
list_last (SandArchive *self, SandSavedBattle *battle, SandCampaign *campaign)
{
  if (campaign != NULL)
    sand_campaign_insert (campaign, battle, &(SandCampaignEntry){ 0 }, G_MAXUINT);
  else
    sand_archive_adopt (self, SAND_SAVED (battle));
}

SandCampaign *
sand_archive_add_campaign (SandArchive *self, SandCampaignIndex *index, GError **error)
{
  g_autofree char *folder = sand_archive_new_folder (self);
  g_autoptr (SandCampaign) campaign = NULL;

  if (!sand_campaign_folder_create (folder, index, error))
    return NULL;

  campaign = sand_campaign_read (folder);
  sand_archive_adopt (self, SAND_SAVED (campaign));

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
  sand_results_record (self->results, sand_session_get_summary (session));
}

static void
sort_list (GListStore *list)
{
  for (guint i = 1; i < g_list_model_get_n_items (G_LIST_MODEL (list)); i++)
    {
      g_autoptr (SandSaved) before = g_list_model_get_item (G_LIST_MODEL (list), i - 1);
      g_autoptr (SandSaved) item = g_list_model_get_item (G_LIST_MODEL (list), i);

      /* Sorting makes every row afresh, so it is done only when needed. */
      if (compare_newest_first (before, item, NULL) > 0)
        g_list_store_sort (list, compare_newest_first, NULL);
    }
}

void
sand_archive_sort (SandArchive *self)
{
  sort_list (self->battles);
  sort_list (self->campaigns);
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
  g_autofree char *path = sand_archive_new_path (self, campaign);
  g_autoptr (SandSavedBattle) saved = sand_saved_battle_new (path, summary);

  list_last (self, saved, campaign);

  return begin_session (self, saved, battle);
}

SandSession *
sand_archive_open (SandArchive *self, SandSavedBattle *battle, GError **error)
{
  SandCampaign *campaign = sand_archive_find_campaign (self, battle);
  SandBattle *loaded = sand_saved_battle_load (battle, error);

  if (loaded == NULL)
    return NULL;

  if (campaign != NULL)
    sand_campaign_note_opened (campaign, battle);

  return begin_session (self, battle, loaded);
}

gboolean
sand_archive_move (SandArchive *self,
                   SandSavedBattle *battle,
                   SandCampaign *campaign,
                   GError **error)
{
  g_autoptr (SandSaved) item = g_object_ref (SAND_SAVED (battle));
  g_autofree char *path = sand_archive_new_path (self, campaign);

  if (!sand_files_move (sand_saved_get_path (item), path, error))
    return FALSE;

  unlist (self, item, sand_archive_find_campaign (self, battle));
  sand_saved_set_path (item, path);
  list_last (self, battle, campaign);

  return TRUE;
}

gboolean
sand_archive_delete (SandArchive *self, SandSaved *item, GError **error)
{
  char *aside = sand_trash_put (sand_saved_get_path (item), error);
  Deleted *deleted;

  if (aside == NULL)
    return FALSE;

  deleted = g_new0 (Deleted, 1);
  deleted->aside = aside;
  if (SAND_IS_SAVED_BATTLE (item))
    g_set_object (&deleted->campaign, sand_archive_find_campaign (self, SAND_SAVED_BATTLE (item)));
  if (deleted->campaign != NULL)
    sand_campaign_entry_copy_marks (
      &deleted->marks,
      sand_campaign_find_entry (deleted->campaign, SAND_SAVED_BATTLE (item), &deleted->position));

  g_hash_table_insert (self->deleted, g_object_ref (item), deleted);
  unlist (self, item, deleted->campaign);

  return TRUE;
}

gboolean
sand_archive_restore (SandArchive *self, SandSaved *item, GError **error)
{
  const Deleted *deleted = g_hash_table_lookup (self->deleted, item);

  /* A campaign may have come back already, for the sake of one of its battles. */
  if (deleted == NULL)
    return TRUE;

  if (deleted->campaign != NULL
      && !sand_archive_restore (self, SAND_SAVED (deleted->campaign), error))
    return FALSE;

  if (!sand_files_move (deleted->aside, sand_saved_get_path (item), error))
    return FALSE;

  if (deleted->campaign != NULL)
    sand_campaign_insert (deleted->campaign, SAND_SAVED_BATTLE (item), &deleted->marks,
                          deleted->position);
  else
    g_list_store_insert_sorted (get_list (self, item), item, compare_newest_first, NULL);

  g_hash_table_remove (self->deleted, item);

  return TRUE;
}
