/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/transfer/sand-inventory.h"

#include "model/sand-preferences.h"
#include "store/campaign/sand-campaign-file.h"

/* @marks may be NULL. */
static void
add_battle (SandContents *contents,
            GPtrArray *entries,
            SandSavedBattle *battle,
            const SandCampaignEntry *marks)
{
  SandCampaignEntry *entry = sand_campaign_entry_new (NULL);

  if (marks != NULL)
    sand_campaign_entry_copy_marks (entry, marks);
  sand_campaign_entry_set_summary (entry, sand_saved_battle_get_summary (battle));
  sand_contents_set_path (contents, entry, sand_saved_get_path (SAND_SAVED (battle)));
  g_ptr_array_add (entries, entry);
}

static void
add_campaign (SandContents *contents, SandCampaign *campaign)
{
  GListModel *battles = sand_campaign_get_battles (campaign);
  g_autoptr (SandNode) head = sand_campaign_index_head_to_node (sand_campaign_get_index (campaign));
  SandCampaignIndex *index = sand_campaign_index_from_node (head, NULL);

  sand_contents_set_path (contents, index, sand_saved_get_path (SAND_SAVED (campaign)));
  g_ptr_array_add (contents->campaigns, index);

  for (guint i = 0; i < g_list_model_get_n_items (battles); i++)
    {
      g_autoptr (SandSavedBattle) battle = g_list_model_get_item (battles, i);

      add_battle (contents, index->entries, battle,
                  sand_campaign_find_entry (campaign, battle, NULL));
    }
}

static void
add_item (SandContents *contents, SandSaved *item)
{
  if (SAND_IS_SAVED_BATTLE (item))
    add_battle (contents, contents->battles, SAND_SAVED_BATTLE (item), NULL);
  else if (sand_saved_get_problem (item) == NULL)
    add_campaign (contents, SAND_CAMPAIGN (item));
  else
    g_ptr_array_add (contents->omissions, g_strdup (sand_saved_get_problem (item)));
}

static void
add_items (SandContents *contents, GListModel *items)
{
  for (guint i = 0; i < g_list_model_get_n_items (items); i++)
    {
      g_autoptr (SandSaved) item = g_list_model_get_item (items, i);

      add_item (contents, item);
    }
}

static void
add_results (SandContents *contents, SandResults *ledger)
{
  const GPtrArray *results = sand_results_list_all (ledger);

  for (guint i = 0; i < results->len; i++)
    g_ptr_array_add (contents->results, sand_summary_copy (results->pdata[i]));

  if (sand_results_get_problem (ledger) != NULL)
    g_ptr_array_add (contents->omissions, g_strdup (sand_results_get_problem (ledger)));
}

SandContents *
sand_inventory_of_archive (SandArchive *archive)
{
  SandContents *contents = sand_contents_new ();

  contents->is_backup = TRUE;
  contents->preferences = sand_preferences_to_node ();
  add_items (contents, sand_archive_get_battles (archive));
  add_items (contents, sand_archive_get_campaigns (archive));
  add_results (contents, sand_archive_get_results (archive));

  return contents;
}

SandContents *
sand_inventory_of_item (SandSaved *item)
{
  SandContents *contents = sand_contents_new ();

  add_item (contents, item);

  return contents;
}
