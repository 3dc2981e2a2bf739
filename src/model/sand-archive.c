/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sand-archive-private.h"
#include "store/sand-files.h"

enum
{
  PROP_LOADED = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (SandArchive, sand_archive, G_TYPE_OBJECT)

int
sand_archive_compare (gconstpointer a, gconstpointer b, gpointer unused)
{
  const gint64 first = sand_saved_get_time ((SandSaved *) a);
  const gint64 second = sand_saved_get_time ((SandSaved *) b);

  return (first < second) - (first > second);
}

static void
deleted_free (gpointer data)
{
  SandDeleted *deleted = data;

  g_free (deleted->aside);
  g_hash_table_unref (deleted->copies);
  g_clear_object (&deleted->campaign);
  g_free (deleted);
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
  g_ptr_array_unref (self->copies);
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
  results = g_build_filename (self->root, SAND_ARCHIVE_RESULTS, NULL);

  self->battles = g_list_store_new (SAND_TYPE_SAVED_BATTLE);
  self->campaigns = g_list_store_new (SAND_TYPE_CAMPAIGN);
  self->results = sand_results_new (results);
  self->copies = sand_copy_list_new ();
  self->deleted = g_hash_table_new_full (NULL, NULL, g_object_unref, deleted_free);
}

SandArchive *
sand_archive_new (void)
{
  return g_object_new (SAND_TYPE_ARCHIVE, NULL);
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
      && (*latest == NULL || sand_archive_compare (battle, *latest, NULL) < 0))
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

void
sand_archive_finish_loading (SandArchive *self, const GPtrArray *others)
{
  g_autoptr (GPtrArray) summaries = g_ptr_array_new ();
  g_autoptr (GHashTable) ids = sand_archive_list_ids (self);

  visit_battles (self, add_summary, summaries);

  /* A battle that is still here knows better, for its end may have been undone. */
  for (guint i = 0; i < others->len; i++)
    if (!g_hash_table_contains (ids, ((const SandSummary *) others->pdata[i])->id))
      g_ptr_array_add (summaries, others->pdata[i]);

  sand_results_catch_up (self->results, summaries);

  self->loaded = TRUE;
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_LOADED]);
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

SandSavedBattle *
sand_archive_find_battle (SandArchive *self, const char *path)
{
  GListModel *campaigns = sand_archive_get_campaigns (self);
  SandSavedBattle *found = sand_saved_battle_find (sand_archive_get_battles (self), path);

  for (guint i = 0; found == NULL && i < g_list_model_get_n_items (campaigns); i++)
    {
      g_autoptr (SandCampaign) campaign = g_list_model_get_item (campaigns, i);

      found = sand_saved_battle_find (sand_campaign_get_battles (campaign), path);
    }

  return found;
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

static void
add_copies (GPtrArray *present, const GPtrArray *copies)
{
  for (guint i = 0; i < copies->len; i++)
    if (g_file_test (((const SandCopy *) copies->pdata[i])->path, G_FILE_TEST_EXISTS))
      g_ptr_array_add (present, sand_copy_ref (copies->pdata[i]));
}

GPtrArray *
sand_archive_list_copies (SandArchive *self, SandCampaign *only)
{
  GPtrArray *present = sand_copy_list_new ();

  if (only == NULL)
    add_copies (present, self->copies);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->campaigns)); i++)
    {
      g_autoptr (SandCampaign) campaign = g_list_model_get_item (G_LIST_MODEL (self->campaigns), i);
      const SandCampaignIndex *index = sand_campaign_get_index (campaign);

      if (index != NULL && (only == NULL || only == campaign))
        add_copies (present, index->copies);
    }

  return present;
}

static void
sort_list (GListStore *list)
{
  for (guint i = 1; i < g_list_model_get_n_items (G_LIST_MODEL (list)); i++)
    {
      g_autoptr (SandSaved) before = g_list_model_get_item (G_LIST_MODEL (list), i - 1);
      g_autoptr (SandSaved) item = g_list_model_get_item (G_LIST_MODEL (list), i);

      /* Sorting makes every row afresh, so it is done only when needed. */
      if (sand_archive_compare (before, item, NULL) > 0)
        g_list_store_sort (list, sand_archive_compare, NULL);
    }
}

void
sand_archive_sort (SandArchive *self)
{
  sort_list (self->battles);
  sort_list (self->campaigns);
}
