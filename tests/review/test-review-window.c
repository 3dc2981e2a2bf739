/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/battalion/sand-battalion.h"
#include "rules/opponent/sand-opponent.h"
#include "sand-review-battles.h"
#include "store/sand-battle-file.h"
#include "support/sand-test-window.h"
#include "view/review/sand-chart.h"
#include "view/review/sand-review-page.h"
#include "view/saved/sand-saved-row.h"

static SandReview *
review_in (SandWindow *window)
{
  return sand_review_page_get_review (SAND_REVIEW_PAGE (sand_window_get_page (window)));
}

static const SandState *
state_in (SandWindow *window)
{
  return sand_session_get_state (sand_review_get_session (review_in (window)));
}

/* Takes @battle, and opens it on the battle page. */
static SandSession *
open_battle (SandWindow *window, SandBattle *battle, const char *name)
{
  g_autoptr (SandSession) session =
    sand_archive_add_battle (sand_window_get_archive (window), battle, NULL);

  sand_session_rename (session, name);
  sand_window_push (window, sand_battle_page_new (session, NULL));
  sand_test_settle (window);

  return session;
}

static SandBattle *
fight_short_battle (void)
{
  const SandSample sample = { NULL, "solo", "game=samurai banners=2 'first-name=" AWKWARD "'" };
  SandBattle *battle = sand_sample_begin (&sample, 4);

  sand_test_play (battle, "draw; battle first 8; battle second 6; end-turn; "
                          "draw; battle second 5; banner second; end-turn; "
                          "draw; battle first 4; banner first; end-turn; "
                          "draw; end-turn; draw; banner first");

  return battle;
}

static void
click_at (SandWindow *window, GtkWidget *widget, double across)
{
  sand_test_point_at (window, widget, across);
  sand_test_xdotool (window, "click 1");
}

/* The screen is shown every position, mid-step ones too, backwards and forwards. */
static void
test_screen (gconstpointer data)
{
  const SandSample *sample = data;
  g_autofree char *name = g_strconcat ("review-", sample->id, NULL);
  g_autofree char *luck_name = g_strconcat ("luck-", sample->id, NULL);
  SandWindow *window;
  SandBattle *battle;
  guint n_events;

  window = sand_test_window_open ();
  battle = sand_sample_fight (sample, 11, 130);
  sand_advance (battle);
  n_events = sand_battle_count_events (battle);
  open_battle (window, battle, "The Ridge Road");
  sand_test_type (window, "ctrl+r");

  for (guint i = 0; i <= n_events; i++)
    {
      sand_review_go_to_event (review_in (window), i % 2 == 0 ? i : n_events - i);
      sand_review_go_to_event (review_in (window), i);
    }

  sand_review_go_to_stop (review_in (window), sand_review_count_lines (review_in (window)) * 4 / 5);
  gtk_text_buffer_set_text (
    gtk_text_view_get_buffer (GTK_TEXT_VIEW (sand_test_find (GTK_TYPE_TEXT_VIEW, "Note on turn"))),
    "Too far forward, and nothing in hand to follow it up.", -1);
  g_assert_true (sand_test_sees (sand_review_get_turn (review_in (window)).text));
  sand_test_inspect (window, name);

  sand_test_click (window, "Luck");
  sand_test_inspect (window, luck_name);
  sand_test_click (window, "Back");

  sand_test_click (window, "Back");
  g_assert_cmpuint (sand_battle_count_events (battle), ==, n_events);
  sand_test_window_close (window);
}

static void
test_nothing_to_change (void)
{
  SandWindow *window = sand_test_window_open ();

  open_battle (window, fight_short_battle (), "Ford");
  g_assert_nonnull (sand_test_find (GTK_TYPE_BUTTON, "Fight It Again"));
  g_assert_nonnull (sand_test_find (GTK_TYPE_BUTTON, AWKWARD ", Command: one more"));

  sand_test_type (window, "ctrl+r End");
  g_assert_true (sand_test_sees ("After 5 turns"));
  g_assert_null (sand_test_find (GTK_TYPE_BUTTON, "Fight It Again"));
  g_assert_null (sand_test_find (GTK_TYPE_BUTTON, AWKWARD ", Command: one more"));

  sand_test_window_close (window);
}

static void
test_moving_about (void)
{
  SandWindow *window = sand_test_window_open ();
  SandReview *review;

  open_battle (window, fight_short_battle (), AWKWARD);
  sand_test_click (window, "Review");
  review = review_in (window);
  g_assert_true (sand_test_sees ("The battle is about to begin."));
  g_assert_true (sand_test_sees ("Turn 1: " AWKWARD));

  sand_test_type (window, "Right Right Right Left");
  g_assert_cmpuint (sand_review_get_stop (review), ==, 2);
  sand_test_type (window, "Page_Down Page_Down");
  g_assert_cmpint (state_in (window)->turn, ==, 3);
  sand_test_type (window, "End");
  g_assert_cmpint (state_in (window)->outcome, ==, SAND_OUTCOME_FIRST_WON);

  sand_test_type (window, "Home space");
  sand_test_wait_until (sand_review_get_stop (review) > 0);
  sand_test_click (window, "Pause");
  g_assert_false (sand_review_is_playing (review));

  click_at (window, sand_test_find (GTK_TYPE_SCALE, "Place in the Battle"), 0.5);
  g_assert_cmpfloat_with_epsilon (sand_review_get_stop (review),
                                  sand_review_count_lines (review) / 2.0, 1);
  click_at (window, sand_test_find (SAND_TYPE_CHART, "Banners"), 0.99);
  g_assert_cmpint (state_in (window)->score[SAND_SIDE_FIRST], ==, 2);
  sand_test_type (window, "Home Right");
  g_assert_cmpint (state_in (window)->turn, ==, 2);
  click_at (window, sand_test_find (GTK_TYPE_LABEL, sand_review_get_line (review, 1)->text), 0.5);
  g_assert_cmpuint (sand_review_get_stop (review), ==, 2);

  sand_test_window_close (window);
}

static void
test_search_and_notes (void)
{
  SandWindow *window = sand_test_window_open ();
  g_autoptr (SandSavedBattle) saved = NULL;

  open_battle (window, fight_short_battle (), AWKWARD);
  sand_test_type (window, "ctrl+r ctrl+f b a n n e r Return Return");
  g_assert_true (sand_test_sees ("4 of "));
  g_assert_cmpint (state_in (window)->turn, ==, 3);

  gtk_widget_activate_action (sand_test_find (GTK_TYPE_MENU_BUTTON, "Filter"), "filter.side", "s",
                              "second");
  g_assert_true (sand_test_sees ("1 of "));
  sand_test_inspect (window, "review-search");
  sand_test_click (window, "Show All");

  sand_test_type (window, "n less i greater space ampersand Escape Page_Down");
  g_assert_true (sand_test_sees ("<i> &"));
  g_assert_true (sand_test_sees ("Write a note on turn 4"));

  window = sand_test_window_reopen (window);
  saved = g_list_model_get_item (sand_archive_get_battles (sand_window_get_archive (window)), 0);
  sand_review_page_open_saved (window, saved, SAND_REVIEW_USUAL_PLACE);
  sand_test_settle (window);
  g_assert_true (sand_test_sees ("<i> &"));

  sand_test_window_close (window);
}

static void
test_play_on (void)
{
  SandWindow *window = sand_test_window_open ();
  SandSession *old = open_battle (window, fight_short_battle (), "The Ford");
  g_autofree char *path = g_strdup (sand_saver_get_path (sand_session_get_saver (old)));
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  g_assert_true (sand_saver_flush (sand_session_get_saver (old)));
  g_assert_true (g_file_get_contents (path, &before, NULL, NULL));

  sand_test_type (window, "ctrl+r End");
  g_assert_false (gtk_widget_is_sensitive (sand_test_find (GTK_TYPE_BUTTON, "Play On from Here")));
  sand_test_type (window, "Page_Up Page_Up");
  sand_test_click (window, "Play On from Here");
  g_assert_true (sand_test_sees ("The Ford, from turn 4"));

  sand_test_type (window, "b");
  g_assert_cmpint (sand_session_get_state (sand_test_window_session (window))->outcome, ==,
                   SAND_OUTCOME_SECOND_WON);

  window = sand_test_window_reopen (window);
  g_assert_cmpuint (
    g_list_model_get_n_items (sand_archive_get_battles (sand_window_get_archive (window))), ==, 2);
  g_assert_true (g_file_get_contents (path, &after, NULL, NULL));
  g_assert_cmpstr (after, ==, before);

  sand_test_window_close (window);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_luck_and_report (void)
{
  SandWindow *window = sand_test_window_open ();
  g_autofree char *pasted = NULL;

  open_battle (window, fight_short_battle (), AWKWARD);
  sand_test_type (window, "ctrl+r l");
  g_assert_true (sand_test_sees (AWKWARD ": "));
  g_assert_true (sand_test_sees ("Fair dice"));
  sand_test_inspect (window, "review-luck");

  sand_test_type (window, "Escape ctrl+e");
  g_assert_true (gtk_widget_is_focus (sand_test_find (GTK_TYPE_BUTTON, "Save as a Web Page")));
  sand_test_inspect (window, "review-report");
  sand_test_click (window, "Copy as BBCode");
  sand_test_wait_until (sand_test_sees ("The report is ready to paste."));

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL, on_pasted,
                                 &pasted);
  sand_test_wait_until (pasted != NULL);
  sand_test_assert_contains (pasted, "[b]< b>R&D< /b> [\u200burl] *Żółć* 戦[/b]");

  sand_test_window_close (window);
}

/* However long the log, Tab stops in it once. */
static void
test_keys_alone (void)
{
  SandWindow *window = sand_test_window_open ();

  open_battle (window, sand_sample_fight (sand_sample_find ("points"), 11, 130), "The Farm");
  sand_test_type (window, "ctrl+r");
  sand_test_tab_round (window, 45);

  sand_test_window_close (window);
}

static guint
count_battles (SandWindow *window)
{
  return g_list_model_get_n_items (sand_archive_get_battles (sand_window_get_archive (window)));
}

static void
test_play_on_marks_the_original (void)
{
  SandWindow *window = sand_test_window_open ();
  SandSession *old = sand_test_window_start (window, &sand_opponent_system, "level=recruit", 1);

  sand_test_type (window, "ctrl+r");
  sand_test_click (window, "Play On from Here");
  sand_test_click (window, "Cancel");
  g_assert_false (sand_battle_is_assisted (sand_session_get_battle (old)));
  g_assert_cmpuint (count_battles (window), ==, 1);

  sand_test_click (window, "Play On from Here");
  sand_test_click (window, "Mark as Assisted");
  g_assert_true (sand_battle_is_assisted (sand_session_get_battle (old)));
  g_assert_true (sand_battle_is_assisted (sand_test_window_battle (window)));
  g_assert_cmpuint (count_battles (window), ==, 2);

  sand_test_window_close (window);
}

static void
test_strict_battle_is_not_copied (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_window_start (window, &sand_opponent_system, "level=recruit strict=on", 1);
  sand_test_type (window, "ctrl+r");
  sand_test_click (window, "Play On from Here");
  g_assert_true (sand_test_sees ("which is strict"));

  window = sand_test_window_reopen (window);
  gtk_widget_activate_action (sand_test_find (SAND_TYPE_SAVED_ROW, ""), "saved.duplicate", NULL);
  sand_test_settle (window);
  g_assert_true (sand_test_sees ("which is strict"));
  g_assert_cmpuint (count_battles (window), ==, 1);

  sand_test_window_close (window);
}

static void
test_number_of_a_strict_deal (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_window_start (window, &sand_battalion_system, "strict=on", 77);
  window = sand_test_window_reopen (window);
  sand_test_click (window, "Battalion Commander");
  gtk_editable_set_text (GTK_EDITABLE (sand_test_find (ADW_TYPE_ENTRY_ROW, "Deal Number")), "77");
  sand_test_settle (window);
  g_assert_true (sand_test_sees ("You Have Seen This Deal"));
  sand_test_inspect (window, "battalion-seen-deal");

  sand_test_click (window, "Start");
  g_assert_cmpuint (count_battles (window), ==, 1);

  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  sand_sample_add_tests ("/review/window/screen", test_screen);
  g_test_add_func ("/review/window/nothing-to-change", test_nothing_to_change);
  g_test_add_func ("/review/window/moving-about", test_moving_about);
  g_test_add_func ("/review/window/search-and-notes", test_search_and_notes);
  g_test_add_func ("/review/window/play-on", test_play_on);
  g_test_add_func ("/review/window/play-on-marks-the-original", test_play_on_marks_the_original);
  g_test_add_func ("/review/window/strict-battle-is-not-copied", test_strict_battle_is_not_copied);
  g_test_add_func ("/review/window/number-of-a-strict-deal", test_number_of_a_strict_deal);
  g_test_add_func ("/review/window/luck-and-report", test_luck_and_report);
  g_test_add_func ("/review/window/keys-alone", test_keys_alone);

  return g_test_run ();
}
