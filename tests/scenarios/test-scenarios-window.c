/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "board/sand-board-hands.h"
#include "view/common/sand-common.h"

#define LEAST_WIDTH 680
#define LEAST_HEIGHT 500

static const SandOpponentSetup *
get_setup (SandWindow *window)
{
  return sand_opponent_setup_of (sand_hands_state (window));
}

static void
test_from_the_lesson_on (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_click (window, "The A.I. Opponent");
  sand_test_click (window, "Ancients");
  sand_test_wait_until (sand_test_sees ("A bot in your seat won"));
  sand_test_click (window, "Start");
  g_assert_cmpstr (get_setup (window)->scenario.name, ==, "The Cattle Raiders");
  g_assert_cmpint (get_setup (window)->level, ==, SAND_OPPONENT_RECRUIT);
  g_assert_true (sand_test_sees ("Choose one of the cards"));

  sand_session_do (sand_test_window_session (window), SAND_OPPONENT_CONCEDE);
  sand_test_settle (window);
  sand_test_inspect (window, "scenarios-ending");
  sand_test_click (window, "Next: Two Lines");
  g_assert_true (sand_test_sees ("A small battle"));

  sand_test_click (window, "Scenario");
  g_assert_true (sand_test_sees ("Banners: 3") && sand_test_sees ("0 won, 1 lost"));
  sand_test_inspect (window, "scenarios-browser");

  /* A search finds the scenarios of other games, and the choices go with them. */
  sand_test_type (window, "q q q");
  g_assert_true (sand_test_sees ("No Scenario Found"));
  sand_test_type (window, "Escape h e r o n");
  g_assert_cmpstr (
    gtk_editable_get_text (GTK_EDITABLE (sand_test_find (GTK_TYPE_SEARCH_ENTRY, ""))), ==, "heron");
  gtk_drop_down_set_selected (GTK_DROP_DOWN (sand_test_find (GTK_TYPE_DROP_DOWN, "")), 1);
  g_object_set (sand_test_find (GTK_TYPE_CHECK_BUTTON, ""), "active", TRUE, NULL);
  sand_test_type (window, "Return");
  sand_test_click (window, "Start");
  g_assert_cmpstr (get_setup (window)->game->id, ==, "memoir-44");
  g_assert_cmpint (get_setup (window)->scenario.board.top, ==, SAND_OPPONENT_PLAYER);
  g_assert_true (get_setup (window)->automaton);

  sand_test_window_close (window);
}

static void
test_space_after_a_victory (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_window_start (window, &sand_opponent_system, "scenario=lesson-ancients level=recruit",
                          1);
  sand_hands_press (window, GDK_KEY_space);
  while (sand_hands_phase (window) != SAND_OPPONENT_PHASE_OVER)
    sand_hands_play_as (window, "greedy");
  g_assert_cmpint (sand_hands_state (window)->base.outcome, ==, SAND_OUTCOME_FIRST_WON);

  sand_hands_press (window, GDK_KEY_space);
  sand_test_click (window, "Start");
  g_assert_cmpstr (get_setup (window)->scenario.name, ==, "Two Lines");

  sand_test_window_close (window);
}

static void
test_briefing_without_cards (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_window_start (window, &sand_opponent_system, "scenario=first-contact orders=points", 1);
  g_assert_true (sand_test_sees ("pay more to go first.\n\nYour column"));

  sand_test_window_close (window);
}

static void
test_help (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_type (window, "F1");
  g_assert_true (sand_test_sees ("Your First Battle"));
  gtk_widget_activate (sand_test_find (ADW_TYPE_ACTION_ROW, "Battalion Commander"));
  sand_test_settle (window);
  g_assert_false (sand_test_sees ("Your First Battle"));
  g_assert_true (sand_test_sees ("Keys"));

  sand_test_window_close (window);
}

static void
assert_fits (SandWindow *window)
{
  GtkWidget *page = GTK_WIDGET (sand_window_get_page (window));
  int width, height;

  sand_test_settle (window);
  gtk_widget_measure (page, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, LEAST_WIDTH);
  gtk_widget_measure (page, GTK_ORIENTATION_VERTICAL, LEAST_WIDTH, &height, NULL, NULL, NULL);
  g_assert_cmpint (height, <=, LEAST_HEIGHT);
}

static void
assert_prompt_is_whole (SandWindow *window)
{
  g_autofree char *prompt = NULL;
  GtkWidget *label;

  g_object_get (sand_test_window_screen (window), "prompt", &prompt, NULL);
  label = sand_test_find (GTK_TYPE_LABEL, prompt);
  if (pango_layout_is_ellipsized (gtk_label_get_layout (GTK_LABEL (label))))
    g_test_fail_printf ("“%s” is cut short", prompt);
}

static void
test_smallest_window (void)
{
  static const char *const battles[] = {
    "scenario=first-light command=6,4 combat-hand=5,1 medals=9,10",
    "scenario=first-contact orders=draw",
    "scenario=two-lines orders=points",
    "scenario=two-lines command=8,4",
  };
  SandWindow *window = sand_test_window_open ();

  sand_test_wait_until (
    (gtk_window_set_default_size (GTK_WINDOW (window), LEAST_WIDTH, LEAST_HEIGHT),
     sand_test_settle (window), gtk_widget_get_width (GTK_WIDGET (window)) <= LEAST_WIDTH));
  assert_fits (window);
  sand_test_click (window, "The A.I. Opponent");
  sand_test_unfold ("More Choices");
  assert_fits (window);
  sand_test_click (window, "Scenario");
  assert_fits (window);

  for (gsize i = 0; i < G_N_ELEMENTS (battles); i++)
    {
      sand_test_window_start (window, &sand_opponent_system, battles[i], 1);
      sand_hands_press (window, GDK_KEY_space);
      for (int step = 0; step < 10; step++)
        {
          assert_fits (window);
          assert_prompt_is_whole (window);
          sand_hands_play_as (window, "greedy");
        }
      sand_session_do (sand_test_window_session (window), SAND_OPPONENT_CONCEDE);
      assert_fits (window);
    }

  sand_test_window_close (window);
}

/* GTK 4.8 looks for the next focus in the child of a closed expander, which is in no window. */
static void
test_arrows_at_more_choices (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_click (window, "The A.I. Opponent");
  for (GtkDirectionType direction = GTK_DIR_UP; direction <= GTK_DIR_RIGHT; direction++)
    {
      gtk_widget_grab_focus (sand_test_find (GTK_TYPE_EXPANDER, "More Choices"));
      g_signal_emit_by_name (window, "move-focus", direction);
      g_assert_true (gtk_widget_get_mapped (gtk_root_get_focus (GTK_ROOT (window))));
    }

  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  g_test_add_func ("/scenarios/window/from-the-lesson-on", test_from_the_lesson_on);
  g_test_add_func ("/scenarios/window/space-after-a-victory", test_space_after_a_victory);
  g_test_add_func ("/scenarios/window/briefing-without-cards", test_briefing_without_cards);
  g_test_add_func ("/scenarios/window/help", test_help);
  g_test_add_func ("/scenarios/window/arrows-at-more-choices", test_arrows_at_more_choices);
  g_test_add_func ("/scenarios/window/smallest", test_smallest_window);

  return g_test_run ();
}
