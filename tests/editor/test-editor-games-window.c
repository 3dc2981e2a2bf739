/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The setup page and the editors, with the games that came after the trench battle. */

#include "editor/sand-test-editor.h"
#include "store/sand-collection.h"
#include "view/common/sand-common.h"
#include "view/editor/sand-editors.h"

static const char *
get_choice (const char *row)
{
  return sand_choice_row_get_id (SAND_CHOICE_ROW (sand_test_find (SAND_TYPE_CHOICE_ROW, row)));
}

static void
set_active (GType type, const char *name)
{
  g_object_set (sand_test_find (type, name), "active", TRUE, NULL);
}

static const SandOpponentSetup *
start (SandWindow *window)
{
  sand_test_click (window, "Start");

  return sand_opponent_setup (sand_session_get_setup (sand_test_window_session (window)));
}

static SandWindow *
open_setup (const char *game)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_click (window, "The A.I. Opponent");
  sand_test_click (window, game);
  sand_test_unfold ("More Choices");

  return window;
}

static void
test_each_game_remembers (void)
{
  SandWindow *window = open_setup ("Trench Battle");
  const SandOpponentSetup *setup;

  sand_test_choose_scenario (window, "Hill Ninety");
  sand_test_click (window, "Gentler");
  sand_test_click (window, "Ancients");
  g_assert_false (sand_test_sees ("Edges"));
  g_assert_cmpstr (get_choice ("Command Deck"), ==, "ancients");
  g_assert_false (sand_choice_row_set_id (
    SAND_CHOICE_ROW (sand_test_find (SAND_TYPE_CHOICE_ROW, "Command Deck")), "memoir-44"));

  sand_test_choose ("Enemy", "player");
  sand_test_settle (window);
  set_active (SAND_TYPE_SWITCH_ROW, "Hide the Hands");
  sand_test_inspect (window, "setup-two-players");
  setup = start (window);
  g_assert_cmpstr (setup->game->id, ==, "ancients");
  g_assert_true (setup->hides_hands && !setup->automaton);

  window = sand_test_window_reopen (window);
  sand_test_click (window, "The A.I. Opponent");
  g_assert_cmpstr (get_choice ("Enemy"), ==, "player");
  sand_test_click (window, "Trench Battle");
  g_assert_true (sand_test_sees ("Hill Ninety"));
  setup = start (window);
  g_assert_true (setup->automaton && !setup->movement_checks
                 && !sand_opponent_has_two_people (setup));

  sand_test_window_close (window);
}

/* Each word is a key, a hex to click or a run of hexes to drag over. Returns how many there are. */
static int
paint (SandWindow *window, const char *game, const char *script)
{
  const SandGrid *grid = sand_game_get_grid (sand_games_find (game, NULL));
  g_auto (GStrv) words = g_strsplit (script, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      g_auto (GStrv) ends = g_strsplit (*word, "-", 2);
      const SandHex first = sand_hex_parse (grid, ends[0]);

      if (first == SAND_HEX_NONE)
        sand_test_type (window, *word);
      else
        sand_test_paint_run (window, first,
                             ends[1] != NULL ? sand_hex_parse (grid, ends[1]) : first);
    }

  return (int) g_strv_length (words);
}

static const char *
get_kind (const SandOpponentSetup *setup, const char *label)
{
  const SandPosition *board = &setup->scenario.board;

  return sand_ruleset_kind (setup->ruleset, board->units[sand_hex_parse (board->grid, label)].kind)
    ->id;
}

/* The manual gives the count. */
static void
test_battle_from_a_book (void)
{
  SandWindow *window = open_setup ("Ancients");
  const SandOpponentSetup *setup;
  const SandPosition *board;
  int inputs;

  sand_test_click (window, "New Scenario");
  inputs =
    paint (window, "ancients",
           "r A13-I13 h C1-C2 f F1 c I7 p H6 period "
           "1 F4-F9 3 G4 G10 5 G5-G9 6 H7 8 G2 G12 l G7 H7 G2 x "
           "1 D4 D9 s D6-D7 4 C5-C6 5 C7-C9 6 C4 C10 0 D2 D11 7 B11 7 7 B10 9 B2 l C7 B2 C10");
  g_test_message ("%d keys, clicks and drags", inputs);
  g_assert_true (sand_test_sees ("Ready to play. Units: Rome 16, Carthage 16."));
  sand_test_inspect (window, "editor-ancients");

  sand_test_click (window, "Save");
  sand_test_choose ("Enemy", "player");
  setup = start (window);
  board = &setup->scenario.board;
  g_assert_cmpint (sand_hexes_count (board->leaders[0]) + sand_hexes_count (board->leaders[1]), ==,
                   6);
  g_assert_cmpstr (get_kind (setup, "B11"), ==, "light-cavalry");
  g_assert_cmpstr (get_kind (setup, "B10"), ==, "light-bow-cavalry");
  g_assert_cmphex (board->links[SAND_LEVEL_TERRAIN][sand_hex_parse (board->grid, "H6")], ==,
                   1U << 0 | 1U << 1);

  sand_test_window_close (window);
}

static void
assert_part (const SandNode *document,
             const char *element,
             const char *attribute,
             const char *value)
{
  g_assert_cmpstr (sand_node_get (sand_node_find (document, element), attribute), ==, value);
}

static void
test_memoir_details (void)
{
  SandWindow *window = open_setup ("Memoir");
  SandDraftPage *page;
  const SandNode *document;

  sand_test_click (window, "New Scenario");
  page = SAND_DRAFT_PAGE (sand_window_get_page (window));
  paint (window, "memoir-44", "1 H4 o C5 ctrl+m");
  sand_test_type (window, "ctrl+f b r i d Down Down Return");
  paint (window, "memoir-44", "E5 i E5");
  sand_test_click (window, "Long Bridge: Upper Right");
  gtk_editable_set_text (GTK_EDITABLE (sand_test_find (GTK_TYPE_ENTRY, "Name of the Place")),
                         "<Pont> & co");
  sand_test_inspect (window, "editor-hex");
  sand_test_click (window, "Done");

  sand_test_type (window, "F2");
  sand_test_choose ("Scenery", "winter");
  set_active (GTK_TYPE_CHECK_BUTTON, "Paradrop for Axis");
  g_object_set (sand_test_find (ADW_TYPE_EXPANDER_ROW, "Allies"), "expanded", TRUE, NULL);
  sand_test_settle (window);
  sand_test_set_number ("How Many", 3);
  set_active (SAND_TYPE_SWITCH_ROW, "Sudden Death");
  sand_test_click (window, "Pick on the Map");
  paint (window, "memoir-44", "C7-C8 C5");
  sand_test_click (window, "Done");
  sand_test_set_number ("Hexes to Hold", 2);
  sand_test_inspect (window, "editor-memoir-details");

  document = sand_draft_page_get_document (page);
  g_assert_true (sand_test_sees ("Ready to play. Units: Allies 1, Axis 1."));
  g_assert_cmpstr (sand_node_get (document, "scenery"), ==, "winter");
  assert_part (document, "long-bridge", "sides", "ne");
  assert_part (document, "place", "name", "<Pont> & co");
  assert_part (document, "rule", "for", "top");
  assert_part (document, "rule", "count", "3");
  assert_part (document, "objective", "hex", "C7");
  assert_part (document, "objective", "group", "C8");
  assert_part (document, "objective", "needed", "2");
  assert_part (document, "objective", "kind", "sudden-death");

  sand_test_click (window, "Remove This Objective");
  g_assert_null (sand_node_find (sand_draft_page_get_document (page), "objective"));
  sand_test_click (window, "Undo");
  sand_test_click (window, "Save");
  g_assert_true (sand_test_sees ("Paradrop (Axis, 3)"));

  sand_test_window_close (window);
}

/* A kind that is added to a ruleset gets a tool, and the scenario then brings that ruleset along.
 */
static void
test_added_kind (void)
{
  SandWindow *window = open_setup ("Memoir");
  const SandOpponentSetup *setup;

  sand_test_click (window, "Edit or Copy This Ruleset");
  sand_test_enter ("Name of the Ruleset", "House");
  sand_test_choose_row (window, "Sniper");
  sand_test_click (window, "Remove This One");
  g_assert_null (sand_test_find (GTK_TYPE_LABEL, "Sniper"));
  sand_test_click (window, "Undo");
  g_assert_nonnull (sand_test_find (GTK_TYPE_LABEL, "Sniper"));

  sand_test_choose_row (window, "Cavalry");
  sand_test_click (window, "Add One like This");
  sand_test_type (window, "u h l a n s Return");
  sand_test_wait_until (!sand_test_sees ("New Kind of Unit"));
  sand_test_settle (window);
  sand_test_set_number ("Figures", 2);
  sand_test_enter ("Key in the Scenario Editor", "u");
  g_object_set (sand_test_find (ADW_TYPE_EXPANDER_ROW, "Cannot Attack"), "text", "armour", NULL);
  sand_test_inspect (window, "editor-added-kind");
  sand_test_click (window, "Save");

  sand_test_click (window, "New Scenario");
  paint (window, "memoir-44", "u H4 ctrl+m");
  g_assert_cmpstr (
    sand_node_get (sand_draft_page_get_document (sand_window_get_page (window)), "ruleset"), ==,
    "house");
  sand_test_click (window, "Save");
  sand_test_choose_scenario (window, "First Contact");
  g_assert_cmpstr (get_choice ("Ruleset"), ==, "memoir-44");
  sand_test_choose_scenario (window, "New Scenario");
  g_assert_cmpstr (get_choice ("Ruleset"), ==, "house");

  setup = start (window);
  g_assert_cmpstr (get_kind (setup, "B4"), ==, "uhlans");
  g_assert_cmpint (sand_position_count_figures (&setup->scenario.board, SAND_SIDE_FIRST), ==, 2);

  sand_test_window_close (window);
}

static void
test_shared_deck_keeps_effects (void)
{
  SandWindow *window = open_setup ("Memoir");
  const SandLibrary *library = sand_collection_get_library ();
  g_autoptr (SandNode) shipped = library->find (library, "deck", "memoir-44", NULL);
  g_autoptr (SandNode) saved = NULL;

  sand_test_click (window, "Edit or Copy This Command Deck");
  sand_test_enter ("Name of the Deck", "Mine");
  sand_test_choose ("On the Board", "barrage");
  sand_test_click (window, "Save");
  g_assert_cmpstr (get_choice ("Command Deck"), ==, "mine");

  saved = library->find (library, "deck", "mine", NULL);
  for (guint i = 0; i < shipped->n_children; i++)
    g_assert_cmpstr (sand_node_get (saved->children[i], "effect"), ==,
                     i == 0 ? "barrage" : sand_node_get (shipped->children[i], "effect"));
  g_assert_cmpstr (start (window)->decks[SAND_DECK_COMMAND].name, ==, "Mine");

  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  g_test_add_func ("/editor/games-window/each-game-remembers", test_each_game_remembers);
  g_test_add_func ("/editor/games-window/battle-from-a-book", test_battle_from_a_book);
  g_test_add_func ("/editor/games-window/memoir-details", test_memoir_details);
  g_test_add_func ("/editor/games-window/added-kind", test_added_kind);
  g_test_add_func ("/editor/games-window/shared-deck-keeps-effects",
                   test_shared_deck_keeps_effects);

  return g_test_run ();
}
