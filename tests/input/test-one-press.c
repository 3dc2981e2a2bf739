/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "input/sand-robot.h"
#include "model/sand-preferences.h"
#include "rules/battalion/sand-battalion.h"
#include "rules/points/sand-points.h"
#include "rules/solo/sand-solo.h"

#define HOLD_MS 500

/* Any two clicks in one place are a double-click, however slow the machine. */
static SandWindow *
open_window (void)
{
  SandWindow *window = sand_robot_open_window ();

  g_object_set (gtk_settings_get_default (), "gtk-double-click-time", G_MAXINT / 2, NULL);

  return window;
}

static void
hold (SandWindow *window, const char *accelerator)
{
  sand_robot_press (accelerator, HOLD_MS);
  sand_test_settle (window);
}

/* The window has time to change between the clicks. */
static void
double_click (SandWindow *window, const char *button)
{
  sand_test_wait_until (sand_test_find (GTK_TYPE_BUTTON, button) != NULL);
  sand_test_settle (window);
  sand_robot_point (GTK_WIDGET (window), 0.5, 0);
  sand_robot_wait (0);
  sand_test_settle (window);
  sand_robot_point (sand_test_find (GTK_TYPE_BUTTON, button), 0.5, 0.5);

  for (int i = 0; i < 2; i++)
    {
      sand_robot_click (GDK_BUTTON_PRIMARY);
      sand_robot_wait (HOLD_MS);
      sand_test_settle (window);
    }
}

static guint
count_decisions (SandWindow *window)
{
  const SandBattle *battle = sand_test_window_battle (window);
  guint count = 0;

  for (guint i = 0; i < sand_battle_count_steps (battle); i++)
    count += sand_battle_get_step (battle, i)->kind == SAND_STEP_DECISION;

  return count;
}

static void
test_held_keys (void)
{
  SandWindow *window = open_window ();

  sand_test_window_start (window, &sand_solo_system, "game=battle-cry", 1);
  hold (window, "space");
  g_assert_cmpuint (count_decisions (window), ==, 1);

  hold (window, "b");
  hold (window, "b");
  g_assert_cmpuint (count_decisions (window), ==, 3);

  hold (window, "<Control>z");
  g_assert_cmpuint (count_decisions (window), ==, 2);

  sand_test_window_close (window);
}

static void
test_typing_repeats (void)
{
  SandWindow *window = open_window ();
  GtkEditable *entry;

  sand_test_window_start (window, &sand_solo_system, "game=battle-cry", 1);
  hold (window, "F2");
  entry = GTK_EDITABLE (sand_test_find (GTK_TYPE_ENTRY, "Name"));
  gtk_editable_set_text (entry, "");
  hold (window, "b");
  g_assert_true (g_str_has_prefix (gtk_editable_get_text (entry), "bbb"));

  /* The repeats reach the button behind the dialog. */
  hold (window, "Return");
  sand_test_wait_until (sand_robot_find_top () == GTK_WIDGET (window));
  g_assert_cmpuint (count_decisions (window), ==, 0);

  sand_test_window_close (window);
}

static void
test_double_click_discard (void)
{
  SandWindow *window = open_window ();

  sand_test_window_start (window, &sand_battalion_system, "", 5);
  double_click (window, "Discard");
  g_assert_cmpuint (count_decisions (window), ==, 1);

  sand_test_window_close (window);
}

static void
test_double_click_continue (void)
{
  SandWindow *window = open_window ();

  /* In this deal the first attack draws enemy fire. */
  sand_test_window_start (window, &sand_battalion_system, "", 9);
  hold (window, "1");
  double_click (window, "Continue");
  g_assert_cmpuint (count_decisions (window), ==, 1);
  g_assert_nonnull (sand_test_find (GTK_TYPE_BUTTON, "Redraw"));

  sand_test_window_close (window);
}

static void
test_counter_takes_fast_clicks (void)
{
  SandWindow *window = open_window ();

  sand_test_window_start (window, &sand_solo_system, "game=battle-cry", 1);
  double_click (window, "Union, Command: one more");
  g_assert_cmpuint (count_decisions (window), ==, 2);

  sand_test_window_close (window);
}

static void
test_idle_turn_of_points (void)
{
  SandWindow *window = open_window ();

  sand_test_window_start (window, &sand_points_system, "", 1);
  hold (window, "space");
  g_assert_true (sand_test_sees ("End the Turn Without an Order?"));
  sand_test_inspect (window, "points-idle-turn");

  /* One more Space is a No. */
  hold (window, "space");
  sand_test_wait_until (!sand_test_sees ("End the Turn Without an Order?"));
  g_assert_cmpuint (count_decisions (window), ==, 0);

  hold (window, "space");
  sand_test_click (window, "End Turn and Stop Asking");
  g_assert_cmpuint (count_decisions (window), ==, 1);

  sand_test_wait_until (!sand_test_sees ("End the Turn Without an Order?"));
  hold (window, "space");
  g_assert_cmpuint (count_decisions (window), ==, 2);

  sand_test_window_close (window);
}

static void
on_undo_clicked (gboolean *clicked)
{
  *clicked = TRUE;
}

static void
test_notices_in_quick_succession (void)
{
  SandWindow *window = open_window ();
  AdwToast *undo =
    g_object_new (ADW_TYPE_TOAST, "title", "Gone", "button-label", "Restore", "timeout", 0, NULL);
  gboolean clicked = FALSE;

  g_signal_connect_swapped (undo, "button-clicked", G_CALLBACK (on_undo_clicked), &clicked);
  sand_window_add_toast (window, undo);

  for (guint pause = 0; pause < 400; pause += 40)
    {
      sand_window_notify (window, "Earlier notice");
      sand_robot_wait (pause);
    }

  sand_window_notify (window, "Last notice");
  sand_test_wait_until (sand_test_sees ("Last notice"));
  g_assert_false (sand_test_sees ("Earlier notice"));

  /* A change of page drops the notice, and the toast that it displaced comes back. */
  sand_test_window_start (window, &sand_solo_system, "", 1);
  sand_test_wait_until (sand_test_sees ("Gone"));
  sand_test_click (window, "Restore");
  g_assert_true (clicked);

  sand_test_window_close (window);
}

/* No frame comes until both of the toast's animations would be over. */
static void
test_notice_dismissed_at_once (void)
{
  SandWindow *window = open_window ();
  AdwToast *toast = adw_toast_new ("Brief notice");

  sand_window_add_toast (window, toast);
  adw_toast_dismiss (toast);
  g_usleep (HOLD_MS * G_TIME_SPAN_MILLISECOND);
  sand_test_wait_until (!sand_test_sees ("Brief notice"));
  g_assert_true (adw_get_enable_animations (GTK_WIDGET (window)));

  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  g_test_add_func ("/one-press/held-keys", test_held_keys);
  g_test_add_func ("/one-press/typing-repeats", test_typing_repeats);
  g_test_add_func ("/one-press/double-click/discard", test_double_click_discard);
  g_test_add_func ("/one-press/double-click/continue", test_double_click_continue);
  g_test_add_func ("/one-press/double-click/counter", test_counter_takes_fast_clicks);
  g_test_add_func ("/one-press/idle-turn-of-points", test_idle_turn_of_points);
  g_test_add_func ("/one-press/notice-dismissed", test_notice_dismissed_at_once);
  g_test_add_func ("/one-press/notices", test_notices_in_quick_succession);

  return g_test_run ();
}
