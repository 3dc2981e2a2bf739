/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sand-archive-private.h"
#include "store/campaign/sand-campaign-folder.h"
#include "store/sand-files.h"
#include "store/sand-trash.h"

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
  SandSession *session;

  if (loaded == NULL)
    return NULL;

  /* First, since a campaign that is read afresh gives its battles summaries that have no stamp. */
  session = begin_session (self, battle, loaded);
  if (campaign != NULL)
    sand_campaign_note_opened (campaign, battle);

  return session;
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
  SandDeleted *deleted;

  if (aside == NULL)
    return FALSE;

  deleted = g_new0 (SandDeleted, 1);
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
  const SandDeleted *deleted = g_hash_table_lookup (self->deleted, item);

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
    g_list_store_insert_sorted (get_list (self, item), item, sand_archive_compare, NULL);

  g_hash_table_remove (self->deleted, item);

  return TRUE;
}
