/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/solo/sand-solo.h"
#include "store/sand-collection.h"
#include "support/sand-test.h"

static void
test_the_ten_games (void)
{
  static const struct
  {
    const char *id;
    const char *symbol;
    int deck_size;
    int reaction_cards;
  } games[] = {
    { "ancients", "swords", 60, 1 },
    { "battle-cry", "swords" },
    { "battlelore", "swords" },
    { "great-war", "burst" },
    { "medieval", "swords" },
    { "memoir-44", "grenade", 60, 1 },
    { "napoleonics", "swords", 70, 2 },
    { "red-alert", "burst" },
    { "samurai", "swords" },
    { "tricorne", "swords" },
  };
  const SandLibrary *library = sand_collection_get_library ();
  g_auto (GStrv) ids = library->list (library, "game", NULL);

  g_assert_cmpuint (g_strv_length (ids), ==, G_N_ELEMENTS (games));

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      g_autofree char *settings = g_strconcat ("game=", games[i].id, NULL);
      g_autoptr (SandSetup) setup = sand_test_setup (&sand_solo_system, settings);
      const SandSoloGame *game = &sand_solo_setup (setup)->game;
      const SandSoloDeck *deck = &sand_solo_setup (setup)->decks[SAND_SOLO_DECK_COMMAND];
      int reaction_cards = 0;

      for (int card = 0; card < deck->n_cards; card++)
        reaction_cards += deck->cards[card].reaction ? deck->cards[card].count : 0;

      g_assert_cmpstr (game->die.faces[game->symbol].id, ==, games[i].symbol);
      g_assert_cmpint (sand_die_count_sides (&game->die, game->symbol), ==, 1);
      g_assert_cmpint (deck->size, ==, games[i].deck_size);
      g_assert_cmpint (reaction_cards, ==, games[i].reaction_cards);
    }
}

static void
test_own_game_wins (void)
{
  g_autoptr (SandSetup) setup = NULL;

  sand_test_install ("samurai",
                     "<game version='1' system='solo' name='Mended' first-name='A' second-name='B'>"
                     "<die symbol='swords'><face id='flag' name='Flag' sides='4'/>"
                     "<face id='swords' name='Swords' sides='2'/></die></game>");
  setup = sand_test_setup (&sand_solo_system, "game=samurai");

  g_assert_cmpstr (setup->subject, ==, "Mended");
  g_assert_cmpfloat_with_epsilon (sand_solo_odds (&sand_solo_setup (setup)->game, 1), 1.0 / 3,
                                  1e-9);
}

#define DECK(cards) "<deck version='1' system='solo' kind='command' name='D'>\n" cards "</deck>"
#define GAME(die)                                                                                  \
  "<game version='1' system='solo' name='G' first-name='A' second-name='B'>\n" die "</game>"

static void
test_unsound_files (void)
{
  sand_test_assert_unsound (DECK (""), ":1: The deck has no cards");
  sand_test_assert_unsound (DECK ("<card id='a' name='A' count='-1'/>"), ":2: “count” must be");
  sand_test_assert_unsound (DECK ("<card id='a' name='A' count='1' center='2'/>"),
                            "no attribute called “center”");
  sand_test_assert_unsound (DECK ("<card id='a' name='A' count='1' left='some'/>"),
                            "“all”, “command” or a number");
  sand_test_assert_unsound (
    DECK ("<card id='a' name='A' count='1'/><card id='A' name='B' count='1'/>"), "used twice");
  sand_test_assert_unsound (DECK ("<card id='a' name='A' count='41' reaction='yes'/>"),
                            "at most 40 reaction");
  sand_test_assert_unsound (GAME (""), "needs a <die>");
  sand_test_assert_unsound (GAME ("<die symbol='a'><face id='a' name='A' sides='5'/></die>"),
                            "six sides");
  sand_test_assert_unsound (GAME ("<die symbol='b'><face id='a' name='A' sides='6'/></die>"),
                            "“symbol” cannot be “b”");
}

static void
test_unsound_settings (void)
{
  static const char *const cases[][2] = {
    { "game=chess", "the choices are: ancients" },
    { "command=0,4", "from 1 to 12" },
    { "command=4,4,4", "a value for each side" },
    { "dice=loaded", "app, table" },
    { "colour=red", "no setting called “colour”" },
    { "game=samurai cards=app", "No command deck comes with" },
    { "deck=sample-combat", "of the kind “command”" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (SandNode) settings = sand_test_settings (cases[i][0]);
      g_autoptr (GError) error = NULL;

      g_assert_null (
        sand_setup_new (&sand_solo_system, settings, sand_collection_get_library (), &error));
      sand_test_assert_contains (error->message, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/solo/material/the-ten-games", test_the_ten_games);
  g_test_add_func ("/solo/material/own-game-wins", test_own_game_wins);
  g_test_add_func ("/solo/material/unsound-files", test_unsound_files);
  g_test_add_func ("/solo/material/unsound-settings", test_unsound_settings);

  return g_test_run ();
}
