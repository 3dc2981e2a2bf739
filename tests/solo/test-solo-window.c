/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/solo/sand-solo.h"
#include "store/sand-collection.h"
#include "support/sand-test-window.h"
#include "view/battle/sand-setup-page.h"
#include "view/common/sand-common.h"
#include "view/common/sand-compat.h"

#define AWKWARD "<b>R&D</b> *Żółć* 戦"

static void
enter (const char *row, const char *text)
{
  gtk_editable_set_text (GTK_EDITABLE (sand_test_find (ADW_TYPE_ENTRY_ROW, row)), text);
}

static SandChoiceRow *
find_choice (const char *row)
{
  return SAND_CHOICE_ROW (sand_test_find (SAND_TYPE_CHOICE_ROW, row));
}

static void
test_scenario_is_remembered (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_click (window, "Commands & Colors Solo");
  g_assert_true (sand_choice_row_set_id (find_choice ("Game"), "samurai"));
  enter ("Scenario", AWKWARD);
  enter ("First Side", "Takeda");
  g_object_set (sand_test_find (SAND_TYPE_SPIN_ROW, "Banners to Win"), "value", 2, NULL);
  sand_test_inspect (window, "solo-setup");
  sand_test_click (window, "Start");

  /* With real cards and dice on screen, a turn is one key. */
  sand_test_type (window, "space space space");
  sand_assert_shown (sand_test_window_battle (window), "turn", "3");
  sand_test_type (window, "h 4 b");
  sand_assert_shown (sand_test_window_battle (window), "first-held", "First Strike");
  sand_test_inspect (window, "solo-own-cards");

  sand_test_type (window, "b");
  g_assert_true (sand_test_sees ("Victory for Takeda"));
  sand_test_inspect (window, "solo-victory");

  window = sand_test_window_reopen (window);
  g_assert_true (sand_test_sees (AWKWARD));
  sand_test_click (window, "Commands & Colors Solo");
  g_assert_true (sand_test_sees ("Wins: Takeda 1, Blue Clan 0."));

  g_assert_true (sand_choice_row_set_id (find_choice ("Game"), "ancients"));
  g_assert_false (sand_test_sees ("Wins:"));
  gtk_menu_button_popup (
    GTK_MENU_BUTTON (sand_test_find (GTK_TYPE_MENU_BUTTON, "Remembered Scenarios")));
  sand_test_click (window, AWKWARD);
  g_assert_cmpstr (sand_choice_row_get_id (find_choice ("Game")), ==, "samurai");
  g_assert_cmpstr (
    gtk_editable_get_text (GTK_EDITABLE (sand_test_find (ADW_TYPE_ENTRY_ROW, "First Side"))), ==,
    "Takeda");

  sand_test_window_close (window);
}

static void
test_dealt_cards (void)
{
  SandWindow *window = sand_test_window_open ();
  SandSession *session = sand_test_window_start (
    window, &sand_solo_system,
    "game=napoleonics scenario='The Ridge Road' command=6,5 combat-deck=sample-combat combat-cards=1",
    4);
  const SandBattle *battle = sand_test_window_battle (window);
  const SandSoloState *state = sand_solo_state (sand_battle_get_state (battle));
  const SandSoloDeck *deck =
    &sand_solo_setup (sand_session_get_setup (session))->decks[SAND_SOLO_DECK_COMMAND];
  int card;

  sand_test_inspect (window, "solo-ready");
  sand_test_type (window, "space 1 4 b space 2 3 space 1 space 2 b space");
  sand_test_inspect (window, "solo-cards");

  card = state->hand.items[1];
  sand_test_click (window, deck->cards[card].name);
  g_assert_cmpint (state->armies[state->base.active].latest_card, ==, card);

  sand_test_click (window, "Try to play");
  g_assert_cmpint (state->latest_roll.kind, ==, SAND_SOLO_ROLL_TRY);
  g_assert_true (
    sand_test_sees (state->latest_roll.symbols > 0 ? "is played!" : "Failed this time"));
  sand_test_inspect (window, "solo-tried");

  sand_test_click (window, "Allies, Command: one less");
  sand_assert_shown (battle, "command", "6,4");
  sand_test_type (window, "ctrl+z");
  sand_assert_shown (battle, "command", "6,5");
  sand_test_type (window, "ctrl+shift+z");
  sand_assert_shown (battle, "command", "6,4");

  sand_test_window_close (window);
}

static void
test_real_dice_across_a_restart (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_window_start (window, &sand_solo_system,
                          "game=great-war command=4 dice=table combat-cards=4", 1);
  sand_test_type (window, "space");
  g_assert_true (sand_test_sees ("Roll 3 dice"));
  sand_test_inspect (window, "solo-own-dice");

  sand_test_type (window, "7");
  g_assert_true (sand_test_sees ("This roll is of 3 dice"));

  window = sand_test_window_reopen (window);
  sand_test_click (window, "Continue");
  sand_test_click (window, "2 × Burst");
  g_assert_true (sand_test_sees ("Draw 3 cards"));

  sand_test_window_close (window);
}

static void
test_first_strike_takes_the_dice (void)
{
  SandWindow *window = sand_test_window_open ();
  const SandSoloState *state;

  sand_test_window_start (window, &sand_solo_system, "game=samurai dice=table combat-cards=0", 1);
  state = sand_solo_state (sand_battle_get_state (sand_test_window_battle (window)));
  sand_test_type (window, "space 0 h");
  g_assert_true (sand_test_sees ("For the enemy’s turn"));

  sand_test_type (window, "space 0");
  sand_test_click (window, "Try to play");
  sand_test_type (window, "1 4");
  g_assert_cmpint (state->latest_roll.side, ==, SAND_SIDE_FIRST);
  sand_test_type (window, "3");
  g_assert_cmpint (state->latest_roll.side, ==, SAND_SIDE_SECOND);

  sand_test_window_close (window);
}

static void
test_every_game_to_the_end (void)
{
  const SandLibrary *library = sand_collection_get_library ();
  g_auto (GStrv) games = library->list (library, "game", "solo");
  SandWindow *window = sand_test_window_open ();

  for (char **game = games; *game != NULL; game++)
    {
      g_autofree char *settings = g_strdup_printf ("game=%s banners=1", *game);

      sand_test_window_start (window, &sand_solo_system, settings, 1);
      sand_test_type (window, "space 1 9 shift+b");
      sand_assert_shown (sand_test_window_battle (window), "result", "second");
      sand_test_click (window, "Back");
    }

  sand_test_window_close (window);
}

static void
test_deck_editor (void)
{
  SandWindow *window = sand_test_window_open ();
  const SandSoloDeck *deck;

  sand_test_click (window, "Commands & Colors Solo");
  g_assert_true (sand_choice_row_set_id (find_choice ("Game"), "battle-cry"));
  g_assert_cmpstr (sand_choice_row_get_id (find_choice ("Command Deck")), ==, "");

  sand_test_click (window, "Enter or Edit a Command Deck");
  g_assert_true (sand_choice_row_set_id (find_choice ("Start From"), "memoir-44"));
  sand_test_click (window, "Remove Card");
  sand_test_click (window, "Add Card");
  enter ("Reminder", "Three units on the left.");
  g_assert_true (sand_choice_row_set_id (find_choice ("Left"), "3"));
  g_assert_true (sand_test_sees ("59 cards"));
  sand_test_inspect (window, "solo-deck-editor");

  enter ("Name of the Deck", "");
  sand_test_click (window, "Save");
  g_assert_true (sand_test_sees ("The deck needs a name"));
  sand_test_click (window, "Close");

  enter ("Name of the Deck", AWKWARD);
  sand_test_click (window, "Back");
  g_assert_true (sand_test_sees ("Save Changes?"));
  sand_test_click (window, "Save");
  sand_test_click (window, "Start");

  deck = &sand_solo_setup (sand_battle_get_setup (sand_test_window_battle (window)))
            ->decks[SAND_SOLO_DECK_COMMAND];
  g_assert_cmpstr (deck->name, ==, AWKWARD);
  g_assert_cmpint (deck->size, ==, 59);
  g_assert_cmpstr (deck->cards[1].id, ==, "new-card");
  g_assert_cmpint (deck->cards[1].sections[0], ==, 3);

  sand_test_window_close (window);
}

static void
test_keys_alone (void)
{
  SandWindow *window = sand_test_window_open ();
  g_autofree char *narration = NULL;

  g_random_set_seed (1);
  sand_test_tab_and_enter (window, "Commands & Colors Solo");
  sand_test_tab_round (window, 60);
  sand_test_tab_and_enter (window, "Start");

  for (int banner = 0; banner < 6; banner++)
    {
      sand_test_type (window, "space 1 space 1 3");
      if (banner == 4)
        sand_test_tab_round (window, 60);
      sand_test_type (window, "b");
    }

  sand_assert_shown (sand_test_window_battle (window), "result", "second");
  narration = sand_test_dup_narration ();
  sand_test_assert_contains (narration, "Victory for");
  sand_test_tab_round (window, 60);
  sand_test_tab_and_enter (window, "New Battle");
  g_assert_true (SAND_IS_SETUP_PAGE (sand_window_get_page (window)));

  sand_test_window_close (window);
}

static GdkRGBA
get_victory_colour (void)
{
  return sand_compat_get_colour (sand_test_find (GTK_TYPE_LABEL, "Victory for"));
}

static void
test_victory_has_the_winners_colour (void)
{
  SandWindow *window = sand_test_window_open ();
  GdkRGBA in_own_turn, in_enemy_turn;

  sand_test_window_start (window, &sand_solo_system, "game=memoir-44 banners=1", 1);
  sand_test_type (window, "b");
  sand_assert_shown (sand_test_window_battle (window), "result", "first");
  in_own_turn = get_victory_colour ();

  sand_test_window_start (window, &sand_solo_system, "game=memoir-44 banners=1 starts=second", 1);
  sand_test_type (window, "shift+b");
  sand_assert_shown (sand_test_window_battle (window), "result", "first");
  in_enemy_turn = get_victory_colour ();

  g_assert_true (gdk_rgba_equal (&in_own_turn, &in_enemy_turn));
  sand_test_window_close (window);
}

static void
test_red_clan_is_red (void)
{
  const GdkRGBA red = sand_palette_get (SAND_COLOUR_RED);
  SandWindow *window = sand_test_window_open ();
  GdkRGBA drawn;

  sand_test_window_start (window, &sand_solo_system, "game=samurai banners=1", 1);
  sand_test_type (window, "space 3 b");
  drawn = get_victory_colour ();
  g_assert_cmpfloat_with_epsilon (drawn.red, red.red, 0.01);
  g_assert_cmpfloat_with_epsilon (drawn.blue, red.blue, 0.01);

  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  g_test_add_func ("/solo/window/scenario-is-remembered", test_scenario_is_remembered);
  g_test_add_func ("/solo/window/dealt-cards", test_dealt_cards);
  g_test_add_func ("/solo/window/real-dice-across-a-restart", test_real_dice_across_a_restart);
  g_test_add_func ("/solo/window/first-strike-takes-the-dice", test_first_strike_takes_the_dice);
  g_test_add_func ("/solo/window/every-game-to-the-end", test_every_game_to_the_end);
  g_test_add_func ("/solo/window/deck-editor", test_deck_editor);
  g_test_add_func ("/solo/window/red-clan-is-red", test_red_clan_is_red);
  g_test_add_func ("/solo/window/keys-alone", test_keys_alone);
  g_test_add_func ("/solo/window/victory-has-the-winners-colour",
                   test_victory_has_the_winners_colour);

  return g_test_run ();
}
