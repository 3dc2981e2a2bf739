/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Which of a campaign's sides is credited with a battle, and what is said of the standing. */

#include "campaign/sand-test-campaign.h"
#include "rules/battalion/sand-battalion.h"
#include "rules/opponent/sand-opponent.h"
#include "rules/solo/sand-solo.h"
#include "store/campaign/sand-campaign-folder.h"
#include "store/campaign/sand-commanders.h"

/* This game lists Carthage first. */
#define ANCIENTS "game=ancients"
#define CARTHAGE SAND_SIDE_FIRST
#define ROME SAND_SIDE_SECOND

static SandCampaignIndex *
new_series (const char *first, const char *second, int length)
{
  SandCampaignIndex *index = sand_campaign_index_new ("Punic War");

  sand_campaign_index_set_side_name (index, SAND_SIDE_FIRST, first);
  sand_campaign_index_set_side_name (index, SAND_SIDE_SECOND, second);
  index->measure = SAND_MEASURE_SCORE;
  index->length = length;

  return index;
}

/* Takes @battle. The entry is not assigned, like those in an index that says nothing of it. */
static SandCampaignEntry *
enter (SandCampaignIndex *index, SandBattle *battle)
{
  g_autoptr (SandSummary) summary = sand_summary_new (battle);
  SandCampaignEntry *entry = sand_campaign_entry_new (NULL);

  sand_campaign_entry_set_summary (entry, summary);
  entry->battle = battle;
  g_ptr_array_add (index->entries, entry);

  return entry;
}

static void
assert_verdict (const SandCampaignIndex *index, const char *expected)
{
  g_autofree char *verdict = sand_standing_describe (index);

  g_assert_cmpstr (verdict, ==, expected);
}

static void
assert_saved_verdict (SandCampaign *campaign, const char *expected)
{
  g_autoptr (SandCampaignIndex) whole =
    sand_campaign_load (sand_saved_get_path (SAND_SAVED (campaign)), NULL);

  assert_verdict (sand_campaign_get_index (campaign), expected);
  assert_verdict (whole, expected);
}

static void
add_win (SandArchive *archive, SandCampaign *campaign, SandSide army)
{
  g_autoptr (SandSession) session =
    sand_archive_add_battle (archive, sand_test_win (ANCIENTS, army, 2), campaign);

  sand_session_start (session);
  g_assert_true (sand_session_stop (session));
  sand_results_flush (sand_archive_get_results (archive));
}

static void
rename_sides (SandCampaign *campaign, const char *first, const char *second)
{
  g_autoptr (SandCampaignIndex) details = new_series (first, second, 0);

  g_assert_true (sand_campaign_edit (campaign, details, NULL));
}

static void
test_names (void)
{
  static const struct
  {
    const char *first, *second, *settings;
    SandPairing pairing;
  } cases[] = {
    { "Rome", "Carthage", ANCIENTS, SAND_PAIRING_SWAPPED },
    { "Carthage", "Rome", ANCIENTS, SAND_PAIRING_STRAIGHT },
    { "ROME", "Hannibal", ANCIENTS, SAND_PAIRING_SWAPPED },
    { "The Romans", "Carthaginians", ANCIENTS, SAND_PAIRING_SWAPPED },
    { "Anna (Rome)", "Ben", ANCIENTS, SAND_PAIRING_SWAPPED },
    { "Anna", "Ben", ANCIENTS, SAND_PAIRING_NONE },
    { "Germany", "Britain", "game=great-war", SAND_PAIRING_SWAPPED },
    { "Anna", "Fred", "game=napoleonics", SAND_PAIRING_NONE },
    { "", "", "game=samurai", SAND_PAIRING_SWAPPED }, /* Blue and Red; Red Clan and Blue Clan */
    { "Our Clan", "Their Clan", "game=samurai", SAND_PAIRING_NONE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SandCampaignIndex) index = new_series (cases[i].first, cases[i].second, 1);
      g_autoptr (SandSetup) setup = sand_test_setup (&sand_solo_system, cases[i].settings);

      g_test_message ("%s, %s", cases[i].first, cases[i].second);
      g_assert_cmpint (sand_commanders_pair (index, setup), ==, cases[i].pairing);
    }
}

static void
test_new_and_corrected (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  g_autoptr (SandCampaignIndex) index = new_series ("Rome", "Carthage", 1);
  SandCampaign *campaign = sand_archive_add_campaign (archive, index, NULL);

  add_win (archive, campaign, CARTHAGE);
  assert_saved_verdict (campaign, "The campaign is over. Winner: Carthage.");

  g_assert_true (
    sand_campaign_set_swapped (campaign, sand_campaign_get_last (campaign), FALSE, NULL));
  assert_saved_verdict (campaign, "The campaign is over. Winner: Rome.");
}

static void
test_moved_in (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  g_autoptr (SandCampaignIndex) index = new_series ("Rome", "Carthage", 0);
  SandCampaign *campaign = sand_archive_add_campaign (archive, index, NULL);
  g_autoptr (SandSavedBattle) battle = NULL;

  add_win (archive, NULL, CARTHAGE);
  battle = g_list_model_get_item (sand_archive_get_battles (archive), 0);
  g_assert_true (sand_archive_move (archive, battle, campaign, NULL));
  assert_saved_verdict (campaign, "In the lead: Carthage.");
}

static void
test_renamed (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  g_autoptr (SandCampaignIndex) index = new_series ("", "", 0);
  SandCampaign *campaign = sand_archive_add_campaign (archive, index, NULL);

  add_win (archive, campaign, CARTHAGE);
  assert_saved_verdict (campaign, "In the lead: Blue.");
  rename_sides (campaign, "Rome", "Carthage");
  assert_saved_verdict (campaign, "In the lead: Carthage.");
  rename_sides (campaign, "Scipio", "Hannibal");
  assert_saved_verdict (campaign, "In the lead: Hannibal.");

  /* They keep their armies in the next battle. */
  add_win (archive, campaign, CARTHAGE);
  assert_saved_verdict (campaign, "In the lead: Hannibal.");
}

static void
test_unassigned (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  g_autoptr (SandCampaignIndex) index = new_series ("Rome", "Carthage", 1);

  enter (index, sand_test_win (ANCIENTS, CARTHAGE, 2));
  assert_saved_verdict (sand_archive_add_campaign (archive, index, NULL),
                        "The campaign is over. Winner: Carthage.");
}

static void
test_unassigned_rematch (void)
{
  g_autoptr (SandCampaignIndex) index = new_series ("Rome", "Carthage", 0);
  const SandCampaignEntry *first = enter (index, sand_test_win (ANCIENTS, CARTHAGE, 3));
  SandCampaignEntry *rematch = enter (index, sand_test_win (ANCIENTS, CARTHAGE, 2));
  g_autofree char *commanders = NULL;

  rematch->swapped = TRUE;
  sand_commanders_assign (index, NULL);
  assert_verdict (index, "In the lead: Carthage. Banners decide it, 3 to 2.");

  g_assert_null (sand_commanders_describe (index, first, sand_battle_get_setup (first->battle)));
  commanders = sand_commanders_describe (index, rematch, sand_battle_get_setup (rematch->battle));
  g_assert_cmpstr (commanders, ==, "Rome as Carthage, Carthage as Rome");
}

static void
test_player_stays_against_the_computer (void)
{
  g_autoptr (SandCampaignIndex) index = new_series ("Germans", "British", 0);
  const SandCampaignEntry *british = enter (index, sand_test_start (&sand_opponent_system, "", 1));
  const SandCampaignEntry *german =
    enter (index, sand_test_start (&sand_opponent_system, "side=top", 1));

  sand_commanders_assign (index, NULL);
  g_assert_true (british->swapped);
  g_assert_true (german->swapped);
}

static void
test_lead_is_explained (void)
{
  g_autoptr (SandCampaignIndex) index = new_series ("Carthage", "Rome", 0);

  enter (index, sand_test_win (ANCIENTS, CARTHAGE, 5));
  enter (index, sand_test_win (ANCIENTS, ROME, 2));
  index->measure = SAND_MEASURE_VICTORIES;
  assert_verdict (index, "In the lead, on the score: Carthage.");

  enter (index, sand_test_win (ANCIENTS, ROME, 2));
  assert_verdict (index, "In the lead: Rome. Victories decide it, 2 to 1.");

  index->measure = SAND_MEASURE_SCORE;
  index->length = 3;
  assert_verdict (index, "The campaign is over. Winner: Carthage. Banners decide it, 5 to 4.");
}

static void
enter_operation (SandCampaignIndex *index, SandOutcome outcome)
{
  SandSummary *summary = enter (index, sand_test_start (&sand_battalion_system, "", 1))->summary;

  summary->outcome = outcome;
  summary->score[SAND_SIDE_FIRST] = 4;
}

/* The enemy takes no objectives, so they cannot put the player ahead. */
static void
test_solitaire_lead (void)
{
  g_autoptr (SandCampaignIndex) index = new_series ("Us", "Them", 0);

  enter_operation (index, sand_outcome_won_by (SAND_SIDE_SECOND));
  assert_verdict (index, "In the lead, on victories: Them.");

  index->measure = SAND_MEASURE_VICTORIES;
  enter_operation (index, sand_outcome_won_by (SAND_SIDE_FIRST));
  assert_verdict (index, "The sides are level.");
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/campaign/commanders/names", test_names);
  g_test_add_func ("/campaign/commanders/new-and-corrected", test_new_and_corrected);
  g_test_add_func ("/campaign/commanders/moved-in", test_moved_in);
  g_test_add_func ("/campaign/commanders/renamed", test_renamed);
  g_test_add_func ("/campaign/commanders/unassigned", test_unassigned);
  g_test_add_func ("/campaign/commanders/unassigned-rematch", test_unassigned_rematch);
  g_test_add_func ("/campaign/commanders/against-the-computer",
                   test_player_stays_against_the_computer);
  g_test_add_func ("/campaign/lead/explained", test_lead_is_explained);
  g_test_add_func ("/campaign/lead/solitaire", test_solitaire_lead);

  return g_test_run ();
}
