/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "campaign/sand-test-campaign.h"

#include "rules/solo/sand-solo.h"
#include "store/sand-battle-file.h"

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

  return sand_agenda_plan (archive, campaign, setup, 1, NULL);
}

void
sand_test_finish (SandSavedBattle *saved, const char *bot)
{
  g_autoptr (SandBattle) battle = sand_saved_battle_load (saved, NULL);
  g_autoptr (SandSummary) summary = sand_summary_copy (sand_saved_battle_get_summary (saved));
  const SandBot *player = sand_mind_find_bot (sand_mind_for (summary->system), bot, NULL);

  for (sand_advance (battle); sand_battle_get_state (battle)->outcome == SAND_OUTCOME_PLAYING;
       sand_advance (battle))
    sand_bot_act (player, battle);

  sand_summary_update (summary, battle);
  g_assert_true (
    sand_battle_file_save (sand_saved_get_path (SAND_SAVED (saved)), battle, summary, NULL));
  sand_saved_battle_set_summary (saved, summary);
}
