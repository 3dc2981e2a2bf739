/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "faults/sand-crash-check.h"

#include "model/sand-archive.h"
#include "store/campaign/sand-campaign-file.h"
#include "store/campaign/sand-campaign-folder.h"
#include "store/sand-battle-file.h"
#include "store/sand-xml.h"

guint
sand_crash_count_decisions (const SandBattle *battle)
{
  guint count = 0;

  for (guint i = 0; i < sand_battle_count_steps (battle); i++)
    count += sand_battle_get_step (battle, i)->action != NULL;

  return count;
}

static gboolean
holds_draft (const char *folder)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (g_str_has_suffix (name, ".new") || holds_draft (path))
        return TRUE;
    }

  return FALSE;
}

/* Whether the index on the disk names exactly the battles that are in @folder. */
static gboolean
index_agrees (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, SAND_CAMPAIGN_INDEX, NULL);
  g_auto (GStrv) names = sand_files_list (folder, ".xml");
  g_autoptr (GError) error = NULL;
  g_autoptr (SandNode) root = sand_xml_read_file (path, &error);
  g_autoptr (SandCampaignIndex) index =
    root != NULL ? sand_campaign_index_from_node (root, &error) : NULL;

  g_assert_no_error (error);
  g_assert (index != NULL);
  g_assert_cmpstr (index->name, ==, SAND_CRASH_CAMPAIGN);

  for (guint i = 0; i < index->entries->len; i++)
    if (!g_strv_contains ((const char *const *) names,
                          ((SandCampaignEntry *) index->entries->pdata[i])->file))
      return FALSE;

  return index->entries->len + 1 == g_strv_length (names);
}

static gboolean
all_indexes_agree (const char *data)
{
  g_autofree char *campaigns = g_build_filename (data, "campaigns", NULL);
  g_auto (GStrv) names = sand_files_list (campaigns, "");
  gboolean agree = TRUE;

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *folder = g_build_filename (campaigns, *name, NULL);

      agree &= !sand_campaign_folder_exists (folder) || index_agrees (folder);
    }

  return agree;
}

static void
examine_battle (const char *path, SandCrashResult *result, SandChildReport *report)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SandSummary) summary = NULL;
  g_autoptr (SandBattle) battle = sand_battle_file_load (path, &summary, &error);
  guint found, begun;

  g_assert_no_error (error);
  found = sand_crash_count_decisions (battle);
  begun = GPOINTER_TO_UINT (g_hash_table_lookup (report->begun, summary->id));

  g_assert_cmpuint (found, >=, GPOINTER_TO_UINT (g_hash_table_lookup (report->saved, summary->id)));
  g_assert_true (found == begun || found + 1 == begun);

  g_hash_table_remove (report->saved, summary->id);
  result->n_battles++;
  result->n_one_behind += found < begun;
}

static void
examine_list (GListModel *battles, SandCrashResult *result, SandChildReport *report)
{
  for (guint i = 0; i < g_list_model_get_n_items (battles); i++)
    {
      g_autoptr (SandSaved) battle = g_list_model_get_item (battles, i);

      g_assert_null (sand_saved_get_problem (battle));
      examine_battle (sand_saved_get_path (battle), result, report);
    }
}

/* The child may have died between deleting a battle and restoring it. */
static void
examine_deleted (const char *data, SandCrashResult *result, SandChildReport *report)
{
  g_autofree char *folder = g_build_filename (data, "deleted", NULL);
  g_auto (GStrv) names = sand_files_list (folder, ".xml");

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename (folder, *name, NULL);

      examine_battle (path, result, report);
    }
}

void
sand_crash_check (SandCrashResult *result, SandChildReport *report)
{
  g_autofree char *data = sand_files_get_data_dir ();
  g_autoptr (SandArchive) archive = sand_archive_new ();
  GListModel *campaigns = sand_archive_get_campaigns (archive);

  result->mid_save = holds_draft (data);
  result->index_was_behind = !all_indexes_agree (data);

  sand_archive_load (archive);
  while (!sand_archive_is_loaded (archive))
    g_main_context_iteration (NULL, TRUE);

  g_assert_true (all_indexes_agree (data));
  g_assert_cmpuint (g_list_model_get_n_items (campaigns), >=,
                    MIN (g_hash_table_size (report->saved), 1));

  for (guint i = 0; i < g_list_model_get_n_items (campaigns); i++)
    {
      g_autoptr (SandCampaign) campaign = g_list_model_get_item (campaigns, i);

      g_assert_null (sand_saved_get_problem (SAND_SAVED (campaign)));
      examine_list (sand_campaign_get_battles (campaign), result, report);
    }

  examine_list (sand_archive_get_battles (archive), result, report);
  examine_deleted (data, result, report);

  /* No battle that was ever saved is missing. */
  g_assert_cmpuint (g_hash_table_size (report->saved), ==, 0);
}
