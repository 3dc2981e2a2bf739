/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The helper beside a real table: how little it asks, and that nothing jumps about. */

#include "rules/sand-systems.h"
#include "rules/solo/sand-solo.h"
#include "support/sand-test-window.h"
#include "view/common/sand-common.h"
#include "view/solo/sand-solo-army-panel.h"

static SandChoiceRow *
find_choice (const char *row)
{
  return SAND_CHOICE_ROW (sand_test_find (SAND_TYPE_CHOICE_ROW, row));
}

static GtkEditable *
find_entry (const char *row)
{
  return GTK_EDITABLE (sand_test_find (ADW_TYPE_ENTRY_ROW, row));
}

static float
get_top (GtkWidget *widget)
{
  graphene_rect_t bounds;

  g_assert_true (
    gtk_widget_compute_bounds (widget, GTK_WIDGET (gtk_widget_get_root (widget)), &bounds));

  return bounds.origin.y;
}

static void
test_a_turn_is_one_key (void)
{
  SandWindow *window = sand_test_window_open ();
  const SandBattle *battle;

  sand_test_window_start (window, &sand_solo_system, "game=battlelore combat-cards=0", 1);
  battle = sand_test_window_battle (window);
  sand_test_type (window, "space");
  g_assert_true (sand_test_sees ("Take 1 Lore Card + 1 Lore"));
  sand_test_inspect (window, "solo-income");

  sand_test_type (window, "t a d");
  sand_assert_shown (battle, "turn", "4");
  sand_assert_shown (battle, "tokens", "2,1");
  sand_assert_shown (battle, "first-combat", "combat-1");
  sand_test_type (window, "shift+t");
  sand_assert_shown (battle, "turn", "4");
  sand_assert_shown (battle, "tokens", "2,3");

  sand_test_window_close (window);
}

static void
test_cost_and_reaction (void)
{
  SandWindow *window = sand_test_window_open ();
  const SandBattle *battle;

  sand_test_window_start (window, &sand_solo_system, "game=samurai dice=table tokens=4", 1);
  battle = sand_test_window_battle (window);
  sand_test_type (window, "space 0 h");
  sand_test_click (window, "Try to play Dragon Card 1 for Red Clan");
  sand_test_type (window, "1");
  g_assert_true (sand_test_sees ("What did it cost?"));
  g_assert_false (sand_test_sees ("Take Nothing"));
  sand_test_inspect (window, "solo-cost");
  sand_test_type (window, "3");
  sand_assert_shown (battle, "tokens", "1,4");

  sand_test_type (window, "space 0 f 1");
  g_assert_true (sand_test_sees ("First Strike is played!"));
  g_assert_false (sand_test_sees ("What did it cost?"));

  sand_test_window_close (window);
}

static void
test_one_tap_notes_the_card (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_window_start (window, &sand_solo_system, "game=memoir-44 cards=table", 1);
  sand_test_type (window, "space");
  sand_test_inspect (window, "solo-card-names");
  sand_test_click (window, "Barrage");
  g_assert_true (sand_test_sees ("4 dice at any one enemy unit"));
  sand_test_type (window, "space");
  g_assert_true (sand_test_sees ("The enemy’s last card: Barrage"));

  sand_test_window_start (window, &sand_solo_system, "game=battle-cry", 1);
  sand_test_type (window, "space");
  sand_test_click (window, "2 Centre");
  sand_test_type (window, "space");
  sand_test_click (window, "Another Card");
  gtk_editable_set_text (GTK_EDITABLE (sand_test_find (GTK_TYPE_ENTRY, "")), "zz");
  sand_test_click (window, "Note It");
  sand_test_type (window, "space");
  sand_test_click (window, "zz");
  g_assert_cmpstr (
    sand_solo_name_latest (
      sand_solo_state (sand_battle_get_state (sand_test_window_battle (window))), SAND_SIDE_FIRST),
    ==, "zz");

  sand_test_window_close (window);
}

static void
test_reference (void)
{
  static const char *const games[][3] = {
    { "game=memoir-44", "Hedgerow", "Air Power" },
    { "game=ancients cards=table", "Elephant", "Darken the Sky" },
  };
  SandWindow *window = sand_test_window_open ();

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    {
      sand_test_window_start (window, &sand_solo_system, games[i][0], 1);
      sand_test_type (window, "r");
      g_assert_true (sand_test_sees (games[i][1]));
      g_assert_true (sand_test_sees (games[i][2]));
      sand_test_type (window, "Escape");
    }

  sand_test_window_start (window, &sand_solo_system, "game=medieval", 1);
  g_assert_false (sand_test_sees ("Reference"));

  sand_test_window_close (window);
}

static void
test_nothing_moves (void)
{
  SandWindow *window = sand_test_window_open ();
  GtkWidget *army, *card;
  int n_cards = 1;
  float top;

  sand_test_window_start (window, &sand_solo_system, "game=ancients command=6 dice=table", 1);
  army = sand_test_find (SAND_TYPE_SOLO_ARMY_PANEL, "");
  top = get_top (army);

  sand_test_type (window, "space 1");
  card = gtk_widget_get_first_child (gtk_widget_get_parent (sand_test_find (SAND_TYPE_CARD, "")));
  for (GtkWidget *next = card; (next = gtk_widget_get_next_sibling (next)) != NULL; n_cards++)
    g_assert_cmpfloat (get_top (next), ==, get_top (card));
  g_assert_cmpint (n_cards, ==, 4);
  g_assert_cmpfloat (get_top (army), ==, top);

  sand_test_type (window, "1 g g g g g 5");
  g_assert_cmpfloat (get_top (army), ==, top);
  g_assert_true (sand_test_sees ("52\u00a0%"));

  sand_test_window_close (window);
}

static void
test_each_game_is_remembered (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_click (window, "Commands & Colors Solo");
  sand_choice_row_set_id (find_choice ("Game"), "battle-cry");
  sand_choice_row_set_id (find_choice ("Command Deck"), "napoleonics");
  gtk_editable_set_text (find_entry ("Scenario"), "The Peach Orchard");
  g_assert_true (sand_test_sees ("Flags to Win"));

  sand_choice_row_set_id (find_choice ("Game"), "samurai");
  g_assert_cmpstr (gtk_editable_get_text (find_entry ("Scenario")), ==, "");
  g_assert_cmpstr (sand_choice_row_get_id (find_choice ("Command Deck")), ==, "");
  sand_test_click (window, "Start");

  window = sand_test_window_reopen (window);
  sand_test_click (window, "Commands & Colors Solo");
  sand_choice_row_set_id (find_choice ("Game"), "battle-cry");
  g_assert_cmpstr (gtk_editable_get_text (find_entry ("Scenario")), ==, "The Peach Orchard");
  g_assert_cmpstr (gtk_editable_get_text (find_entry ("First Side")), ==, "Union");
  g_assert_cmpstr (sand_choice_row_get_id (find_choice ("Command Deck")), ==, "napoleonics");

  sand_test_window_close (window);
}

static void
test_blank_deck (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_click (window, "Commands & Colors Solo");
  sand_test_click (window, "Enter or Edit a Command Deck");
  g_assert_true (sand_choice_row_set_id (find_choice ("Start From"), "+"));
  sand_test_click (window, "Add Card");
  sand_test_click (window, "Back");
  sand_test_click (window, "Save");
  sand_test_click (window, "Start");
  sand_assert_shown (sand_test_window_battle (window), "deck", "2");

  sand_test_window_close (window);
}

static void
test_corrections (void)
{
  SandWindow *window = sand_test_window_open ();
  GtkWidget *screen;

  sand_test_window_start (window, &sand_solo_system, "game=memoir-44", 1);
  screen = sand_test_find (SAND_TYPE_SCREEN, "");
  gtk_widget_activate_action (screen, "screen.real-dice", NULL);
  gtk_widget_activate_action (screen, "screen.target", NULL);
  sand_test_settle (window);
  g_object_set (sand_test_find (SAND_TYPE_SPIN_ROW, "Axis"), "value", 4, NULL);
  sand_test_click (window, "Change");
  g_assert_true (sand_test_sees ("Medals of 4"));
  sand_test_type (window, "space");
  g_assert_true (sand_test_sees ("Roll 3 dice"));

  sand_test_window_close (window);
}

/* The keys of a note must not reach the battle. */
static void
test_note (gconstpointer system)
{
  SandWindow *window = sand_test_window_open ();
  SandSession *session = sand_test_window_start (window, system, "", 1);
  const SandState *state = sand_session_get_state (session);
  const guint position = sand_session_get_position (session);

  sand_test_type (window, "F3 b space 1 Escape");
  g_assert_cmpuint (sand_session_get_position (session), ==, position);
  g_assert_cmpstr (
    sand_notes_get (sand_session_get_summary (session)->notes, state->turn, state->active), ==,
    "b 1");

  sand_test_type (window, "F3 2 Escape");
  g_assert_cmpstr (
    sand_notes_get (sand_session_get_summary (session)->notes, state->turn, state->active), ==,
    "b 12");

  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  g_test_add_func ("/solo/table/a-turn-is-one-key", test_a_turn_is_one_key);
  g_test_add_func ("/solo/table/cost-and-reaction", test_cost_and_reaction);
  g_test_add_func ("/solo/table/one-tap-notes-the-card", test_one_tap_notes_the_card);
  g_test_add_func ("/solo/table/reference", test_reference);
  g_test_add_func ("/solo/table/nothing-moves", test_nothing_moves);
  g_test_add_func ("/solo/table/each-game-is-remembered", test_each_game_is_remembered);
  g_test_add_func ("/solo/table/blank-deck", test_blank_deck);
  g_test_add_func ("/solo/table/corrections", test_corrections);

  for (const SandSystem *const *system = sand_systems_list (); *system != NULL; system++)
    {
      g_autofree char *path = g_strconcat ("/note/", (*system)->id, NULL);

      g_test_add_data_func (path, *system, test_note);
    }

  return g_test_run ();
}
