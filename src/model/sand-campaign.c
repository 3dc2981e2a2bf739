/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sand-campaign.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "store/campaign/sand-campaign-folder.h"

struct _SandCampaign
{
  SandSaved parent_instance;

  SandCampaignIndex *index;
  GListStore *battles;
  GHashTable *entries; /* SandSavedBattle → SandCampaignEntry, so that a save need not search */
  char *repair;
  gboolean unsaved;
};

G_DEFINE_FINAL_TYPE (SandCampaign, sand_campaign, SAND_TYPE_SAVED)

static gboolean
save (SandCampaign *self, GError **error)
{
  if (!sand_campaign_folder_save (sand_saved_get_path (SAND_SAVED (self)), self->index, error))
    return FALSE;

  self->unsaved = FALSE;

  return TRUE;
}

static void
save_when_possible (SandCampaign *self)
{
  self->unsaved = !save (self, NULL);
  sand_saved_notify (SAND_SAVED (self));
}

static const char *
get_title (SandSaved *saved)
{
  const SandCampaignIndex *index = SAND_CAMPAIGN (saved)->index;

  return index != NULL ? index->name : NULL;
}

static char *
dup_detail (SandSaved *saved)
{
  const SandCampaignIndex *index = SAND_CAMPAIGN (saved)->index;
  const SandStage *stage = sand_standing_get_leg (index).stage;
  const guint count = index->entries->len;

  if (stage != NULL)
    /* Translators: the name of a campaign's ending, or of its next battle */
    return g_strdup_printf (sand_stage_is_ending (stage) ? _ ("Ended: %s") : _ ("Next: %s"),
                            sand_text_translate (stage->name));

  if (sand_standing_get_outcome (index) != SAND_OUTCOME_PLAYING)
    return sand_standing_describe (index);

  if (index->length > 0)
    return g_strdup_printf (_ ("Battle %d of %d"), sand_standing_get (index).n_battles + 1,
                            index->length);

  return g_strdup_printf (ngettext ("%u battle", "%u battles", count), count);
}

static gint64
get_time (SandSaved *saved)
{
  const SandCampaignIndex *index = SAND_CAMPAIGN (saved)->index;
  gint64 time = index->created;

  for (guint i = 0; i < index->entries->len; i++)
    {
      const SandCampaignEntry *entry = index->entries->pdata[i];

      if (entry->summary != NULL)
        time = MAX (time, entry->summary->played);
    }

  return time;
}

static gboolean
rename_campaign (SandSaved *saved, const char *name, GError **error)
{
  SandCampaignIndex details = *SAND_CAMPAIGN (saved)->index;
  g_autofree char *clean = sand_text_clean_line (name, SAND_NAME_MAX);

  if (*clean == '\0')
    return sand_fail (error, SAND_ERROR_INVALID, _ ("A campaign needs a name"));

  details.name = clean;

  return sand_campaign_edit (SAND_CAMPAIGN (saved), &details, error);
}

static void
sand_campaign_finalize (GObject *object)
{
  SandCampaign *self = SAND_CAMPAIGN (object);

  g_clear_pointer (&self->index, sand_campaign_index_free);
  g_hash_table_unref (self->entries);
  g_object_unref (self->battles);
  g_free (self->repair);

  G_OBJECT_CLASS (sand_campaign_parent_class)->finalize (object);
}

static void
sand_campaign_class_init (SandCampaignClass *klass)
{
  SandSavedClass *saved_class = SAND_SAVED_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_campaign_finalize;

  saved_class->get_title = get_title;
  saved_class->dup_detail = dup_detail;
  saved_class->get_time = get_time;
  saved_class->rename = rename_campaign;
}

static void
sand_campaign_init (SandCampaign *self)
{
  self->battles = g_list_store_new (SAND_TYPE_SAVED_BATTLE);
  self->entries = g_hash_table_new (NULL, NULL);
}

static void
on_battle_changed (SandCampaign *self, GParamSpec *pspec, SandSavedBattle *battle)
{
  sand_campaign_entry_set_summary (g_hash_table_lookup (self->entries, battle),
                                   sand_saved_battle_get_summary (battle));

  if (self->unsaved)
    save_when_possible (self);
  else
    sand_saved_notify (SAND_SAVED (self));
}

static void
list_battle (SandCampaign *self, SandSavedBattle *battle, guint position)
{
  g_hash_table_insert (self->entries, battle, self->index->entries->pdata[position]);
  g_signal_connect_object (battle, "notify::detail", G_CALLBACK (on_battle_changed), self,
                           G_CONNECT_SWAPPED);
  g_list_store_insert (self->battles, position, battle);
}

SandCampaign *
sand_campaign_read (const char *folder)
{
  SandCampaign *self = g_object_new (SAND_TYPE_CAMPAIGN, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;

  self->index = sand_campaign_folder_open (folder, paths, &self->repair, &error);
  sand_saved_set_path (SAND_SAVED (self), folder);
  sand_saved_set_problem (SAND_SAVED (self), error);

  for (guint i = 0; i < paths->len; i++)
    {
      const SandCampaignEntry *entry = self->index->entries->pdata[i];
      g_autoptr (SandSavedBattle) battle =
        entry->summary != NULL ? sand_saved_battle_new (paths->pdata[i], entry->summary)
                               : sand_saved_battle_read (paths->pdata[i]);

      list_battle (self, battle, i);
    }

  return self;
}

const SandCampaignIndex *
sand_campaign_get_index (SandCampaign *self)
{
  return self->index;
}

const char *
sand_campaign_get_repair (SandCampaign *self)
{
  return self->repair;
}

GListModel *
sand_campaign_get_battles (SandCampaign *self)
{
  return G_LIST_MODEL (self->battles);
}

const SandCampaignEntry *
sand_campaign_find_entry (SandCampaign *self, SandSavedBattle *battle, guint *position)
{
  const SandCampaignEntry *entry = g_hash_table_lookup (self->entries, battle);

  if (entry != NULL && position != NULL)
    g_ptr_array_find (self->index->entries, entry, position);

  return entry;
}

SandSavedBattle *
sand_campaign_find_battle (SandCampaign *self, const SandCampaignEntry *entry)
{
  g_autoptr (SandSavedBattle) battle = NULL;
  guint position;

  if (g_ptr_array_find (self->index->entries, entry, &position))
    battle = g_list_model_get_item (G_LIST_MODEL (self->battles), position);

  return battle;
}

static void
copy_details (SandCampaignIndex *index, const SandCampaignIndex *details)
{
  sand_campaign_index_set_name (index, details->name);
  sand_campaign_index_set_notes (index, details->notes);
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    sand_campaign_index_set_side_name (index, side, details->side_names[side]);

  index->measure = details->measure;
  index->length = CLAMP (details->length, 0, SAND_CAMPAIGN_MAX_LENGTH);
}

gboolean
sand_campaign_edit (SandCampaign *self, const SandCampaignIndex *details, GError **error)
{
  g_autoptr (SandCampaignIndex) before = sand_campaign_index_new ("");

  copy_details (before, self->index);
  copy_details (self->index, details);

  if (!save (self, error))
    {
      copy_details (self->index, before);
      return FALSE;
    }

  sand_saved_notify (SAND_SAVED (self));

  return TRUE;
}

static void
move_entry (GPtrArray *entries, guint from, guint to)
{
  g_ptr_array_insert (entries, (int) to, g_ptr_array_steal_index (entries, from));
}

gboolean
sand_campaign_move (SandCampaign *self, SandSavedBattle *battle, guint position, GError **error)
{
  g_autoptr (SandSavedBattle) held = g_object_ref (battle);
  GPtrArray *entries = self->index->entries;
  const guint to = MIN (position, entries->len - 1);
  guint from = 0;

  g_return_val_if_fail (g_hash_table_contains (self->entries, battle), FALSE);

  sand_campaign_find_entry (self, battle, &from);
  move_entry (entries, from, to);
  if (!save (self, error))
    {
      move_entry (entries, to, from);
      return FALSE;
    }

  g_list_store_remove (self->battles, from);
  g_list_store_insert (self->battles, to, held);
  sand_saved_notify (SAND_SAVED (self));

  return TRUE;
}

gboolean
sand_campaign_set_archived (SandCampaign *self,
                            SandSavedBattle *battle,
                            gboolean archived,
                            GError **error)
{
  SandCampaignEntry *entry = g_hash_table_lookup (self->entries, battle);
  gboolean before;

  g_return_val_if_fail (entry != NULL, FALSE);

  before = entry->archived;
  entry->archived = archived;
  if (!save (self, error))
    {
      entry->archived = before;
      return FALSE;
    }

  sand_saved_notify (SAND_SAVED (self));

  return TRUE;
}

void
sand_campaign_insert (SandCampaign *self,
                      SandSavedBattle *battle,
                      const SandCampaignEntry *marks,
                      guint position)
{
  SandCampaignEntry *entry = sand_campaign_entry_new (sand_saved_get_path (SAND_SAVED (battle)));

  sand_campaign_entry_copy_marks (entry, marks);
  sand_campaign_entry_set_summary (entry, sand_saved_battle_get_summary (battle));

  position = MIN (position, self->index->entries->len);
  g_ptr_array_insert (self->index->entries, (int) position, entry);
  list_battle (self, battle, position);
  save_when_possible (self);
}

void
sand_campaign_remove (SandCampaign *self, SandSavedBattle *battle)
{
  guint position = 0;

  if (sand_campaign_find_entry (self, battle, &position) == NULL)
    return;

  g_signal_handlers_disconnect_by_data (battle, self);
  g_hash_table_remove (self->entries, battle);
  g_ptr_array_remove_index (self->index->entries, position);
  g_list_store_remove (self->battles, position);
  save_when_possible (self);
}

void
sand_campaign_note_opened (SandCampaign *self, SandSavedBattle *battle)
{
  SandCampaignEntry *entry = g_hash_table_lookup (self->entries, battle);

  if (entry == NULL || !entry->planned)
    return;

  entry->planned = FALSE;
  save_when_possible (self);
}
