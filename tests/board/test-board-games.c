/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "board/sand-board-hands.h"
#include "support/sand-test-board.h"
#include "view/common/sand-card.h"
#include "view/common/sand-flow.h"
#include "view/common/sand-rows.h"
#include "view/opponent/sand-board-screen.h"

/* What Memoir '44 and Ancients ask of the screen, through its real widgets. */

#define MEMOIR "memoir-44"
#define ANCIENTS "ancients"

/* The light cavalry is about to be attacked, with a friend far away. */
#define CHARGE "bottom heavy-infantry F6; top light-cavalry E6; top auxilia A1"
#define CHARGE_SCRIPT "play order-two-centre; order F6; done; attack F6 E6"

static SandWindow *window;

static const SandOpponentState *
state (void)
{
  return sand_hands_state (window);
}

static SandUnit
unit_at (const char *label)
{
  return state ()->board.units[sand_hands_hex (window, label)];
}

/* Shows a @position after a @script, as sand-test-board.h has them. */
static void
show (const char *game, const char *position, const char *script)
{
  SandBattle *battle = sand_test_start_board (game, position, NULL, 1);

  sand_test_run_script (battle, script);
  window = sand_test_window_open ();
  sand_hands_show_battle (window, battle);
}

static void
assert_ordered (const char *labels)
{
  g_autofree char *ordered = sand_hexes_format (
    state ()->board.grid,
    sand_position_find (&state ()->board, state ()->base.active, SAND_UNIT_ORDERED, 0), " ");

  g_assert_cmpstr (ordered, ==, labels);
}

static void
test_whole_battle (gconstpointer settings)
{
  window = sand_test_window_open ();
  sand_test_window_start (window, &sand_opponent_system, settings, 2);
  g_assert_true (sand_test_sees ("Forces: "));
  sand_hands_press (window, GDK_KEY_space);
  g_assert_null (sand_test_find (GTK_TYPE_BUTTON, "Threats"));
  g_assert_false (sand_test_sees ("0 HQ"));

  while (sand_hands_phase (window) != SAND_OPPONENT_PHASE_OVER)
    sand_hands_play_as (window, "greedy");

  g_assert_true (
    sand_test_sees (state ()->base.outcome == SAND_OUTCOME_FIRST_WON ? "Victory" : "Defeat"));
  sand_test_window_close (window);
}

/* A bot that plays at random finds the controls that a sensible one never needs. */
static void
test_random_turns (gconstpointer settings)
{
  window = sand_test_window_open ();
  sand_test_window_start (window, &sand_opponent_system, settings, 3);
  sand_hands_press (window, GDK_KEY_space);

  while (sand_hands_phase (window) != SAND_OPPONENT_PHASE_OVER && state ()->base.turn < 4)
    sand_hands_play_as (window, "random");

  sand_test_window_close (window);
}

static void
test_attack_and_overrun (void)
{
  show (
    MEMOIR,
    "bottom armour G7; bottom infantry G1; top infantry F7 figures=1; top infantry E7; forest E7",
    "play general-advance; order G1,G7; done");

  sand_hands_click_labels (window, "G7");
  sand_hands_press (window, GDK_KEY_space);
  sand_test_click (window, "Stand");
  for (int die = 0; die < 3; die++)
    sand_test_click (window, "Grenade");
  g_assert_cmpint (state ()->base.score[SAND_OPPONENT_PLAYER], ==, 1);

  sand_test_click (window, "Take the Ground");
  g_assert_true (sand_test_sees ("now or not at all"));
  g_assert_true (sand_test_sees ("1 die on Infantry, E7"));
  g_assert_true (sand_test_sees ("50.0 %"));
  g_assert_true (sand_test_sees ("Forest"));
  sand_test_inspect (window, "memoir-attack");

  sand_test_window_close (window);
}

/* Three dice would take more figures from the full unit, but only the other can give a medal. */
static void
test_offered_target (void)
{
  show (MEMOIR, "bottom armour G7; top infantry F6; top infantry F7 figures=1",
        "play probe-centre; order G7; done");

  g_assert_true (sand_test_sees ("3 dice on Infantry, F7"));

  sand_test_window_close (window);
}

static void
test_hand (void)
{
  graphene_rect_t card, toast;

  window = sand_test_window_open ();
  sand_test_window_start (window, &sand_opponent_system, "scenario=first-contact command=6,3", 2);
  sand_hands_press (window, GDK_KEY_space);
  sand_hands_play_as (window, "greedy");
  g_assert_cmpstr (
    gtk_widget_get_tooltip_text (gtk_widget_get_parent (sand_test_find (GTK_TYPE_LABEL, "5"))), ==,
    "Command cards: 5 of 6");

  sand_window_notify (window, "Notice");
  sand_test_settle (window);
  g_assert_true (
    gtk_widget_compute_bounds (sand_test_find (SAND_TYPE_CARD, ""), GTK_WIDGET (window), &card));
  g_assert_true (
    gtk_widget_compute_bounds (gtk_widget_get_parent (sand_test_find (GTK_TYPE_LABEL, "Notice")),
                               GTK_WIDGET (window), &toast));
  g_assert_cmpfloat (toast.origin.y + toast.size.height, <, card.origin.y);

  sand_test_window_close (window);
}

/* A frame that waits for the window's new size is laid out before GTK has seen to new styles. */
static void
test_toast_meets_hand (void)
{
  GtkWidget *overlay, *toast;
  int height;

  window = sand_test_window_open ();
  sand_window_notify (window, "Notice");
  sand_test_settle (window);
  overlay = adw_application_window_get_content (ADW_APPLICATION_WINDOW (window));
  toast = gtk_widget_get_last_child (overlay);
  height = gtk_widget_get_height (toast);

  gtk_widget_add_css_class (GTK_WIDGET (window), "with-hand");
  gtk_widget_allocate (overlay, gtk_widget_get_width (overlay) + 1, gtk_widget_get_height (overlay),
                       -1, NULL);
  g_assert_cmpint (gtk_widget_get_height (toast), ==, height);

  sand_test_window_close (window);
}

static void
test_work_and_markers (void)
{
  show (MEMOIR, "bottom engineers G7; top infantry F7; minefield G7 owner=top; rule id=night",
        "faces flag flag flag flag; play probe-centre; order G7; done");

  g_assert_true (sand_test_sees ("Visibility: 1."));
  sand_test_click (window, "Clear the Mines");
  g_assert_cmpuint (sand_position_get_overlays (&state ()->board, sand_hands_hex (window, "G7")),
                    ==, 0);

  sand_test_window_close (window);
}

static void
test_air_power (void)
{
  show (MEMOIR, "bottom infantry I1; top infantry C7,C8,A1", "play air-power");

  /* Two dice, each of which hits on four faces. */
  sand_hands_point (window, sand_hands_hex (window, "C7"));
  g_assert_true (sand_test_sees ("2 dice on Infantry, C7"));
  g_assert_true (sand_test_sees ("88.9 %"));

  sand_hands_click_labels (window, "C7 C8");
  sand_test_inspect (window, "memoir-air-power");

  /* N goes from target to target, and Space strikes. */
  sand_hands_press (window, GDK_KEY_n);
  sand_hands_press (window, GDK_KEY_space);
  g_assert_cmpint (sand_hands_phase (window), ==, SAND_OPPONENT_PHASE_ROLL);

  sand_test_window_close (window);
}

static void
test_ambush (void)
{
  show (MEMOIR, "bottom armour G7; top infantry F7",
        "play probe-centre; order G7; done; attack G7 F7");

  g_assert_true (sand_test_sees ("Stand: 3 dice on Infantry, F7"));
  g_assert_true (sand_test_sees ("Ambush: 3 dice on Armour, G7"));
  g_assert_nonnull (sand_test_find (SAND_TYPE_CARD, "Ambush"));

  sand_test_click (window, "Play Ambush");
  g_assert_cmpint (sand_opponent_get_wait (state ()).side, ==, SAND_OPPONENT_AI);
  g_assert_cmpint (sand_hands_phase (window), ==, SAND_OPPONENT_PHASE_ROLL);

  sand_test_window_close (window);
}

/* The first deal in which a Recon is played brings the choice of a card to keep. */
static SandBattle *
deal_recon (void)
{
  for (guint64 seed = 1;; seed++)
    {
      g_autoptr (SandBattle) battle =
        sand_test_start_board (MEMOIR, "bottom infantry I13; top infantry A1", "cards=app", seed);

      sand_advance (battle);
      if (!sand_battle_act_line (battle, "play recon-left", NULL))
        continue;

      sand_advance (battle);
      if (sand_opponent_get_wait (sand_opponent_state (sand_battle_get_state (battle))).phase
          == SAND_OPPONENT_PHASE_KEEP)
        return g_steal_pointer (&battle);
    }
}

static void
test_keep (void)
{
  SandList hand;
  int card;

  window = sand_test_window_open ();
  sand_hands_show_battle (window, deal_recon ());
  sand_test_inspect (window, "memoir-keep");

  hand = state ()->armies[SAND_OPPONENT_PLAYER].hand;
  card = sand_opponent_get_choices (state ()).cards.items[1];
  sand_hands_press (window, GDK_KEY_1 + sand_list_find (&hand, card));
  sand_hands_press (window, GDK_KEY_space);

  g_assert_cmpint (state ()->base.active, ==, SAND_OPPONENT_AI);
  g_assert_cmpint (sand_list_count (&state ()->armies[SAND_OPPONENT_PLAYER].hand, card), ==,
                   sand_list_count (&hand, card));

  sand_test_window_close (window);
}

static void
test_paradrop (void)
{
  g_autofree char *units = NULL;
  int count;

  show (MEMOIR, "bottom infantry I1; top infantry A1; rule id=paradrop for=bottom count=4",
        "= phase: choose");
  sand_hands_click_labels (window, "E7");
  count = sand_hexes_count (state ()->board.occupied[SAND_OPPONENT_PLAYER]);
  g_assert_cmpint (count, >, 1);

  sand_session_do (sand_test_window_session (window), SAND_OPPONENT_CONCEDE);
  sand_test_settle (window);
  units = g_strdup_printf ("Units on the field: %d of %d", count, count);
  g_assert_true (sand_test_sees (units));

  sand_test_window_close (window);
}

static void
test_line_command (void)
{
  show (ANCIENTS, "bottom auxilia G2,G3,G6,G7,G8,F8; top auxilia A1", "play line-command");

  sand_test_click (window, "Order the Ticked Group");
  assert_ordered ("F8 G6 G7 G8");
  sand_session_undo (sand_test_window_session (window));

  /* A click on the other line takes that instead. */
  sand_hands_click_labels (window, "G7 G2");
  sand_hands_press (window, GDK_KEY_space);
  assert_ordered ("G2 G3");
  sand_session_undo (sand_test_window_session (window));

  /* Without G7, G6 is cut off. */
  sand_hands_click_labels (window, "F8 G7");
  sand_hands_press (window, GDK_KEY_space);
  assert_ordered ("F8 G8");

  sand_test_window_close (window);
}

static void
test_leadership (void)
{
  show (ANCIENTS, "bottom auxilia G3,G4,G5,G6,G7,G8,F6; bottom leaders G6; top auxilia A7",
        "play leadership");

  sand_hands_click_labels (window, "G6");
  sand_test_inspect (window, "ancients-leadership");
  sand_hands_press (window, GDK_KEY_space);
  assert_ordered ("F6 G5 G6 G7");

  sand_test_window_close (window);
}

static void
test_leader_moves (void)
{
  show (ANCIENTS, "bottom auxilia G6,G8; bottom leaders G6; top auxilia A7",
        "play order-two-centre");

  sand_hands_click_labels (window, "G8");
  sand_test_click (window, "Detach Leader at G6");
  sand_hands_press (window, GDK_KEY_space);
  g_assert_true (sand_test_sees ("Move the leader at G6"));

  sand_hands_click_labels (window, "G8");
  sand_test_click (window, "Move Here from G6");
  g_assert_cmpint (sand_position_get_leader (&state ()->board, sand_hands_hex (window, "G8")), ==,
                   SAND_OPPONENT_PLAYER);
  g_assert_cmpint (unit_at ("G6").figures, ==, 4);

  sand_test_window_close (window);
}

static void
test_battle_back (void)
{
  show (ANCIENTS, "bottom auxilia F6; top heavy-infantry E6",
        "play order-two-centre; order F6; done");

  /* Three dice and five, each of which hits on two faces. */
  g_assert_true (sand_test_sees ("3 dice on Heavy Infantry, E6"));
  g_assert_true (sand_test_sees ("70.4 %"));
  g_assert_true (sand_test_sees ("Battle back: 5 dice"));
  g_assert_true (sand_test_sees ("in 58 % of cases"));
  sand_test_inspect (window, "ancients-attack");

  sand_test_window_close (window);
}

static gboolean
has_next (void)
{
  g_autofree char *label = NULL;

  g_object_get (sand_test_window_screen (window), "next-label", &label, NULL);

  return label != NULL;
}

/* The place of a note in the side panel. */
static int
find_note (const char *id)
{
  return sand_flow_index_of (GTK_WIDGET (gtk_widget_get_template_child (
    gtk_widget_get_ancestor (GTK_WIDGET (sand_hands_board ()), SAND_TYPE_BOARD_SCREEN),
    SAND_TYPE_BOARD_SCREEN, id)));
}

static void
test_defence (void)
{
  const SandBattle *battle;
  g_autofree char *best = NULL;
  SandAction action;
  guint step;

  show (ANCIENTS, CHARGE, CHARGE_SCRIPT);
  battle = sand_test_window_battle (window);

  /* Of five dice, only the one face in six hits a unit that evades. */
  g_assert_true (sand_test_sees ("Stand: 5 dice on Light Cavalry, E6"));
  g_assert_true (sand_test_sees ("Evade: 5 dice on Light Cavalry, E6"));
  g_assert_true (sand_test_sees ("59.8 %"));
  g_assert_true (sand_test_sees ("First Strike: 2 dice on Heavy Infantry, F6"));
  g_assert_cmpint (find_note ("forecasts"), <, find_note ("plan"));
  g_assert_cmpint (find_note ("forecasts"), <, find_note ("story"));

  sand_test_wait_until (has_next ());
  sand_test_inspect (window, "ancients-defence");

  action = sand_ai_choose (battle, sand_ai_for (&sand_opponent_system)->bots->choose, NULL);
  best = sand_action_format (&action, state ()->base.setup);
  step = sand_battle_count_steps (battle);
  sand_hands_press (window, GDK_KEY_space);
  g_assert_cmpstr (sand_battle_get_step (battle, step)->action, ==, best);
  g_assert_false (sand_battle_is_assisted (battle));

  sand_test_window_close (window);
}

static void
test_delegating (void)
{
  show (ANCIENTS, CHARGE, CHARGE_SCRIPT);

  sand_test_click (window, "Always Answer for Me");
  g_assert_cmpint (sand_hands_phase (window), ==, SAND_OPPONENT_PHASE_ROLL);

  /* Undo passes over the answer, which would only be given again. */
  sand_test_type (window, "ctrl+z");
  g_assert_cmpint (sand_hands_phase (window), ==, SAND_OPPONENT_PHASE_FIGHT);

  sand_hands_press (window, GDK_KEY_a);
  sand_hands_press (window, GDK_KEY_space);
  g_assert_cmpint (sand_hands_phase (window), ==, SAND_OPPONENT_PHASE_DEFEND);

  sand_test_window_close (window);
}

static void
test_ignoring_a_flag (void)
{
  show (ANCIENTS, "bottom auxilia F6; top medium-infantry E5,E6,E7",
        "play order-two-centre; order F6; done; attack F6 E6; faces flag light light");

  sand_hands_point (window, sand_hands_hex (window, "E6"));
  g_assert_true (sand_test_sees ("Stand: 4 dice on Auxilia, F6"));

  sand_hands_press (window, GDK_KEY_q);
  g_assert_cmpint (unit_at ("E6").figures, ==, 4);
  g_assert_cmpint (sand_opponent_get_wait (state ()).count, ==, 4);

  sand_test_window_close (window);
}

static void
correct (const char *label, const char *title, guint choice)
{
  g_signal_emit_by_name (sand_hands_board (), "hex-menu", sand_hands_hex (window, label));
  sand_test_settle (window);
  g_object_set (sand_test_find (SAND_TYPE_CHOICE_ROW, title), "selected", choice, NULL);
  sand_test_click (window, "Apply");
  sand_test_wait_until (sand_test_find (GTK_TYPE_BUTTON, "Apply") == NULL);
}

static void
test_correcting_leaders (void)
{
  show (ANCIENTS, "bottom auxilia G6; bottom leaders G6; top auxilia A7", "= phase: play");

  correct ("G6", "Leader", SAND_SIDE_NONE);
  correct ("B2", "Leader", SAND_OPPONENT_AI);
  correct ("A7", "Leader", SAND_OPPONENT_PLAYER);

  g_assert_false (sand_hexes_any (state ()->board.leaders[SAND_OPPONENT_PLAYER]));
  g_assert_cmpint (sand_hexes_first (state ()->board.leaders[SAND_OPPONENT_AI]), ==,
                   sand_hands_hex (window, "B2"));
  g_assert_true (sand_test_sees ("A7 is occupied"));

  sand_test_window_close (window);
}

static void
test_correcting_overlays (void)
{
  const SandRuleset *ruleset;
  int wire, sandbags;

  show (MEMOIR, "bottom infantry G6; top infantry A7; wire F6", "= phase: play");
  ruleset = sand_opponent_ruleset_of (state ());
  wire = sand_ruleset_find (ruleset, SAND_PIECES_OVERLAYS, "wire");
  sandbags = sand_ruleset_find (ruleset, SAND_PIECES_OVERLAYS, "sandbags");

  correct ("F6", "Terrain", sand_ruleset_find (ruleset, SAND_PIECES_TERRAINS, "hill"));
  correct ("F6", "Also on It", sandbags + 1);
  g_assert_cmpuint (sand_position_get_overlays (&state ()->board, sand_hands_hex (window, "F6")),
                    ==, 1U << wire | 1U << sandbags);

  sand_test_window_close (window);
}

static void
test_rules (void)
{
  show (MEMOIR, "bottom armour G6; top infantry A7; forest F6; rule id=desert", "= phase: play");

  gtk_widget_activate_action (GTK_WIDGET (sand_window_get_page (window)), "battle.rules", NULL);
  sand_test_settle (window);
  g_assert_true (sand_test_sees ("Retreats and Taking Ground"));
  g_assert_true (sand_test_sees ("Desert Warfare"));
  g_assert_true (sand_test_sees ("Not on This Map"));
  g_assert_false (sand_test_sees ("Reserve Artillery"));

  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  g_test_add_data_func ("/board/memoir/whole-battle", "game=memoir-44 level=recruit medals=2",
                        test_whole_battle);
  g_test_add_data_func ("/board/memoir/random-turns", "game=memoir-44 enemy=player",
                        test_random_turns);
  g_test_add_func ("/board/memoir/attack-and-overrun", test_attack_and_overrun);
  g_test_add_func ("/board/memoir/offered-target", test_offered_target);
  g_test_add_func ("/board/memoir/hand", test_hand);
  g_test_add_func ("/board/memoir/toast-meets-hand", test_toast_meets_hand);
  g_test_add_func ("/board/memoir/work-and-markers", test_work_and_markers);
  g_test_add_func ("/board/memoir/air-power", test_air_power);
  g_test_add_func ("/board/memoir/ambush", test_ambush);
  g_test_add_func ("/board/memoir/keep", test_keep);
  g_test_add_func ("/board/memoir/correcting-overlays", test_correcting_overlays);
  g_test_add_func ("/board/memoir/paradrop", test_paradrop);
  g_test_add_func ("/board/memoir/rules", test_rules);

  g_test_add_data_func ("/board/ancients/whole-battle", "game=ancients level=recruit medals=2",
                        test_whole_battle);
  g_test_add_data_func ("/board/ancients/random-turns", "scenario=beasts-of-epirus enemy=player",
                        test_random_turns);
  g_test_add_func ("/board/ancients/line-command", test_line_command);
  g_test_add_func ("/board/ancients/leadership", test_leadership);
  g_test_add_func ("/board/ancients/leader-moves", test_leader_moves);
  g_test_add_func ("/board/ancients/battle-back", test_battle_back);
  g_test_add_func ("/board/ancients/defence", test_defence);
  g_test_add_func ("/board/ancients/delegating", test_delegating);
  g_test_add_func ("/board/ancients/ignoring-a-flag", test_ignoring_a_flag);
  g_test_add_func ("/board/ancients/correcting-leaders", test_correcting_leaders);

  return g_test_run ();
}
