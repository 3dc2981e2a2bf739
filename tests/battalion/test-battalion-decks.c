/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-simulation.h"
#include "rules/battalion/sand-battalion.h"
#include "store/sand-collection.h"
#include "support/sand-test.h"

#define DECK(cards) "<deck version='1' system='battalion' name='Trial'>" cards "</deck>"
#define UNIT(type, count, ability)                                                                 \
  "<unit type='" type "' count='" #count "' ability='" ability "'/>"
#define FIRE(kind, count, effect) "<fire kind='" kind "' count='" #count "' effect='" effect "'/>"
#define ENOUGH UNIT ("infantry", 6, "none") UNIT ("tank", 6, "none")

static void
test_difficulties (void)
{
  static const char *const fire[] = { "10", "20", "27" };

  for (int difficulty = 0; difficulty < SAND_BATTALION_N_DIFFICULTIES; difficulty++)
    {
      g_autofree char *settings =
        g_strconcat ("difficulty=", sand_battalion_difficulty_words[difficulty], NULL);
      g_autoptr (SandBattle) battle = sand_test_start (&sand_battalion_system, settings, 1);

      sand_assert_shown (battle, "fire-left", fire[difficulty]);
    }
}

static void
test_unplayable_decks (void)
{
  static const char *const faults[][2] = {
    { DECK (""), "Able has 0" },
    { DECK (UNIT ("tank", 4, "none") UNIT ("mortar", 4, "none") UNIT ("recon", 9, "none")),
      "nine cards besides recon" },
    { DECK (UNIT ("tank", 12, "none") UNIT ("mortar", 4, "none")), "too little besides Tank" },
    { DECK (UNIT ("tank", 3, "none") UNIT ("mortar", 3, "none") UNIT ("infantry", 3, "none")),
      "the deck has 36" },
    { DECK (ENOUGH UNIT ("mortar", 20, "none") UNIT ("recon", 20, "none")), "this has 208" },
    { DECK (ENOUGH UNIT ("tank", 1, "none")), "“tank” twice" },
    { DECK (ENOUGH UNIT ("cavalry", 1, "none")), "cavalry" },
    { DECK (ENOUGH UNIT ("recon", 1, "fly")), "fly" },
    { DECK (ENOUGH UNIT ("recon", 21, "none")), "21" },
    { DECK (ENOUGH FIRE ("sniper", -1, "hit-hand")), "-1" },
    { DECK (ENOUGH FIRE ("sniper", 1, "scout")), "scout" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    sand_test_assert_unsound (faults[i][0], faults[i][1]);
}

/* Every card recovers, which would never end if such cards could be recovered. */
static void
test_own_deck_sets_the_effects (void)
{
  g_autoptr (SandBattle) battle = NULL;
  g_autofree char *log = NULL;

  sand_test_install ("trial", DECK (UNIT ("infantry", 6, "recover") UNIT ("tank", 6, "recover")
                                      FIRE ("sniper", 20, "hit-deck")));
  battle = sand_test_start (&sand_battalion_system, "deck=trial", 1);
  sand_assert_shown (battle, "deck", "63");

  while (sand_battle_get_state (battle)->outcome == SAND_OUTCOME_PLAYING)
    {
      sand_bot_act (sand_ai_for (&sand_battalion_system)->bots, battle);
      sand_advance (battle);
    }

  log = sand_test_log (battle);
  sand_test_assert_contains (log, "Lost from the deck");
  g_assert_null (strstr (log, "lost from your hand"));
  g_assert_null (strstr (log, "back from the discards"));
}

static void
test_round_trip (void)
{
  g_autoptr (SandSetup) setup = sand_test_setup (&sand_battalion_system, "difficulty=veteran");
  const SandBattalionDeck *deck = &sand_battalion_setup (setup)->deck;
  g_autoptr (SandNode) node = sand_battalion_deck_to_node (deck);
  g_autoptr (SandReader) reader = sand_reader_new (node);
  SandBattalionDeck copy = { 0 };

  sand_battalion_deck_read (&copy, node, reader);
  g_assert_true (sand_reader_finish (reader, NULL));
  g_assert_cmpstr (copy.name, ==, "Veteran");
  g_assert_cmpmem (&copy.cards, sizeof copy.cards, &deck->cards, sizeof deck->cards);
  g_assert_cmpmem (copy.abilities, sizeof copy.abilities, deck->abilities, sizeof deck->abilities);
  g_assert_cmpmem (copy.effects, sizeof copy.effects, deck->effects, sizeof deck->effects);
}

static void
test_changes (void)
{
  g_autoptr (SandSetup) setup = sand_test_setup (
    &sand_battalion_system, "'changes=tank+1, Dog-Machine-Gun-1,machine-gun-nest-2 minefield-9'");
  const SandPile *cards = &sand_battalion_setup (setup)->deck.cards;

  g_assert_cmpint (cards->size, ==, 88 + 4 - 1 - 2 - 2);
  g_assert_cmpint (
    cards->copies[sand_battalion_unit_card (SAND_BATTALION_DOG, SAND_BATTALION_TANK)], ==, 3);
  g_assert_cmpint (cards->copies[sand_battalion_fire_card (SAND_BATTALION_NEST)], ==, 3);
  g_assert_cmpint (cards->copies[sand_battalion_fire_card (SAND_BATTALION_MINEFIELD)], ==, 0);
}

static void
test_bad_settings (void)
{
  static const char *const faults[][2] = {
    { "difficulty=heroic", "heroic" },
    { "deck=memoir-44", "“solo”" },
    { "changes=tank", "written like" },
    { "changes=machine-gun", "written like" },
    { "changes=cavalry+1", "“cavalry”" },
    { "changes=baker-infantry-5,baker-mortar-2", "Baker has 8" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (SandNode) settings = sand_test_settings (faults[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (
        sand_setup_new (&sand_battalion_system, settings, sand_collection_get_library (), &error));
      sand_test_assert_contains (error->message, faults[i][1]);
    }
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/battalion/decks/difficulties", test_difficulties);
  g_test_add_func ("/battalion/decks/unplayable", test_unplayable_decks);
  g_test_add_func ("/battalion/decks/own-effects", test_own_deck_sets_the_effects);
  g_test_add_func ("/battalion/decks/round-trip", test_round_trip);
  g_test_add_func ("/battalion/decks/changes", test_changes);
  g_test_add_func ("/battalion/decks/bad-settings", test_bad_settings);

  return g_test_run ();
}
