/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "campaign/sand-test-campaign.h"

#include "rules/solo/sand-solo.h"
#include "store/campaign/sand-campaign-file.h"
#include "store/campaign/sand-campaign-folder.h"
#include "store/sand-battle-file.h"
#include "store/sand-xml.h"

SandArchive *
sand_test_load_archive (void)
{
  SandArchive *archive = sand_archive_new ();

  sand_archive_load (archive);
  while (!sand_archive_is_loaded (archive))
    g_main_context_iteration (NULL, TRUE);
  sand_results_flush (sand_archive_get_results (archive));

  return archive;
}

SandCampaign *
sand_test_add_campaign (SandArchive *archive, const char *storyline)
{
  g_autoptr (SandCampaignIndex) index =
    storyline != NULL ? sand_campaign_index_new_linked (sand_storyline_load (storyline, NULL))
                      : sand_campaign_index_new (SAND_TEST_AWKWARD);

  if (storyline == NULL)
    {
      sand_campaign_index_set_notes (index, SAND_TEST_AWKWARD "\nSecond line");
      index->measure = SAND_MEASURE_SCORE;
      index->length = 2;
    }

  return sand_archive_add_campaign (archive, index, NULL);
}

SandSavedBattle *
sand_test_plan_solo (SandArchive *archive, SandCampaign *campaign)
{
  g_autoptr (SandSetup) setup = sand_test_setup (&sand_solo_system, "banners=3");

  return sand_archive_plan_battle (archive, campaign, setup, 1, NULL);
}

void
sand_test_finish (SandSavedBattle *saved, const char *bot)
{
  g_autoptr (SandBattle) battle = sand_saved_battle_load (saved, NULL);
  g_autoptr (SandSummary) summary = sand_summary_copy (sand_saved_battle_get_summary (saved));
  const SandBot *player = sand_ai_find_bot (sand_ai_for (summary->system), bot, NULL);

  for (sand_advance (battle); sand_battle_get_state (battle)->outcome == SAND_OUTCOME_PLAYING;
       sand_advance (battle))
    sand_bot_act (player, battle);

  sand_summary_update (summary, battle);
  g_assert_true (
    sand_battle_file_save (sand_saved_get_path (SAND_SAVED (saved)), battle, summary, NULL));
  sand_saved_battle_set_summary (saved, summary);
}

SandBattle *
sand_test_win (const char *settings, SandSide winner, int banners)
{
  g_autofree char *all = g_strdup_printf ("%s banners=%d", settings, banners);
  SandBattle *battle = sand_test_start (&sand_solo_system, all, 1);

  sand_test_play (battle, "draw");
  for (int i = 0; i < banners; i++)
    sand_test_play (battle, winner == SAND_SIDE_FIRST ? "banner first" : "banner second");

  return battle;
}

static void
copy_file (const char *from_folder, const char *name, const char *to_folder, const char *copy)
{
  g_autofree char *from = g_build_filename (from_folder, name, NULL);
  g_autofree char *to = g_build_filename (to_folder, copy, NULL);
  g_autoptr (GBytes) bytes = sand_files_read (from, NULL);

  g_assert_true (sand_files_make_parent (to, NULL) && sand_files_write (to, bytes, NULL));
}

char *
sand_test_install_series (const char *name)
{
  static const char *const names[] = { "campaign.xml", "ford.xml", "ridge.xml" };
  g_autofree char *source = g_test_build_filename (G_TEST_DIST, "campaign", "series", NULL);
  g_autofree char *root = sand_files_get_data_dir ();
  char *folder = g_build_filename (root, "campaigns", name, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    copy_file (source, names[i], folder, names[i]);

  return folder;
}

void
sand_test_copy_file (const char *folder, const char *name, const char *copy)
{
  copy_file (folder, name, folder, copy);
}

void
sand_test_write_other_ridge (const char *folder, const char *name)
{
  g_autofree char *original = g_build_filename (folder, "ridge.xml", NULL);
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (SandSummary) summary = sand_battle_file_load_summary (original, NULL);
  g_autoptr (SandBattle) battle = sand_test_win ("game=memoir-44", SAND_SIDE_FIRST, 2);

  g_assert_true (sand_files_make_parent (path, NULL));
  g_assert_true (sand_battle_file_save (path, battle, summary, NULL));
}

GBytes *
sand_test_campaign_to_bytes (const char *folder)
{
  g_autoptr (SandCampaignIndex) whole = sand_campaign_load (folder, NULL);
  g_autoptr (SandNode) root = sand_campaign_index_to_node (whole);

  return sand_xml_write_bytes (root);
}

void
sand_test_assert_valid (const char *path, const char *kind)
{
  g_autofree char *schema =
    g_strdup_printf ("%s/../data/schemas/%s.rng", g_test_get_dir (G_TEST_DIST), kind);
  const char *argv[] = { "xmllint", "--noout", "--relaxng", schema, path, NULL };
  g_autofree char *complaint = NULL;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL,
                               &complaint, NULL, NULL));
  sand_test_assert_contains (complaint, " validates");
}
