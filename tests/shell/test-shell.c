/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "model/sand-preferences.h"
#include "rules/opponent/sand-opponent.h"
#include "rules/solo/sand-solo.h"
#include "store/sand-files.h"
#include "support/sand-test-window.h"
#include "view/common/sand-common.h"
#include "view/window/sand-system-view.h"

/* The test's bus has no session manager, so these stand in for GTK's own. */

static int n_idle_inhibitors;

guint
gtk_application_inhibit (GtkApplication *application,
                         GtkWindow *window,
                         GtkApplicationInhibitFlags flags,
                         const char *reason)
{
  g_assert_cmpint (flags, ==, GTK_APPLICATION_INHIBIT_IDLE);

  return ++n_idle_inhibitors;
}

void
gtk_application_uninhibit (GtkApplication *application, guint cookie)
{
  n_idle_inhibitors--;
}

static void
close_top_window (SandWindow *window, const char *name)
{
  GtkWidget *widget = sand_test_find (GTK_TYPE_WIDGET, name);

  g_assert_nonnull (widget);
  g_assert_true (gtk_widget_get_root (widget) != GTK_ROOT (window));
  gtk_window_close (GTK_WINDOW (gtk_widget_get_root (widget)));
  sand_test_settle (window);
}

/* From its tile to its rules, and on to a battle with its defaults. */
static void
test_every_system (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_inspect (window, "home-empty");

  for (const SandSystemView *const *view = sand_system_views_list (); *view != NULL; view++)
    {
      sand_test_click (window, (*view)->system->title);

      sand_test_click (window, "Rules");
      g_assert_true (sand_test_sees ((*view)->rules[0].text));
      close_top_window (window, (*view)->rules[0].heading);

      g_assert_true (gtk_widget_activate_action (GTK_WIDGET (sand_window_get_page (window)),
                                                 "setup.start", NULL));
      sand_test_settle (window);
      g_assert_true (sand_session_get_setup (sand_test_window_session (window))->system
                     == (*view)->system);
      g_assert_true (sand_window_pop (window));
    }

  sand_test_window_close (window);
}

static void
test_rules_have_emblems (void)
{
  for (const SandSystemView *const *view = sand_system_views_list (); *view != NULL; view++)
    for (const SandHelpRule *rule = (*view)->rules; rule->heading != NULL; rule++)
      g_assert_nonnull (sand_emblem_find (rule->emblem));
}

static void
show_rules (SandWindow *window)
{
  gtk_widget_activate_action (GTK_WIDGET (sand_window_get_page (window)), "battle.rules", NULL);
  sand_test_settle (window);
}

static void
test_rules_follow_the_battle (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_click (window, "The A.I. Opponent");
  sand_test_click (window, "Ancients");
  sand_test_click (window, "Rules");
  g_assert_true (sand_test_sees ("Auxilia"));
  g_assert_false (sand_test_sees ("Bombers"));
  close_top_window (window, "On the Screen");
  g_assert_true (sand_window_pop (window));

  sand_test_window_start (window, &sand_opponent_system, "", 1);
  show_rules (window);
  g_assert_true (sand_test_sees ("Dice by range: 3, 2, 1, 1."));
  sand_test_inspect (window, "rules");
  g_assert_true (sand_window_pop (window));

  /* The second window takes the place of the first. */
  sand_test_window_start (window, &sand_opponent_system, "mode=table", 1);
  show_rules (window);
  g_assert_false (sand_test_sees ("Dice by range"));
  close_top_window (window, "With a Real Table");
  g_assert_false (sand_test_sees ("With a Real Table"));

  sand_test_window_close (window);
}

static void
test_preferences_and_help (void)
{
  SandWindow *window = sand_test_window_open ();

  gtk_widget_activate_action (GTK_WIDGET (window), "app.preferences", NULL);
  sand_choice_row_set_id (SAND_CHOICE_ROW (sand_test_find (SAND_TYPE_CHOICE_ROW, "Style")), "dark");
  g_assert_true (sand_palette_is_dark ());
  sand_choice_row_set_id (SAND_CHOICE_ROW (sand_test_find (SAND_TYPE_CHOICE_ROW, "Pace")), "slow");
  g_assert_cmpuint (sand_preferences_scale_pause (100), >, 100);
  g_settings_reset (sand_preferences_get (), "style");
  sand_test_inspect (window, "preferences");
  close_top_window (window, "Keep the Screen On");

  gtk_widget_activate_action (GTK_WIDGET (window), "app.shortcuts", NULL);
  sand_test_inspect (window, "shortcuts");
  close_top_window (window, "In a Battle");

  gtk_widget_activate_action (GTK_WIDGET (window), "app.about", NULL);
  sand_test_settle (window);
  g_assert_true (sand_test_sees ("The Sandtable developers"));

  sand_test_window_close (window);
}

static void
test_size_is_remembered (void)
{
  SandWindow *window = sand_test_window_open ();

  gtk_window_set_default_size (GTK_WINDOW (window), 900, 650);
  sand_test_wait_until (sand_window_is_compact (window));
  window = sand_test_window_reopen (window);
  g_assert_true (sand_window_is_compact (window));
  g_assert_cmpint (gtk_widget_get_allocated_width (GTK_WIDGET (window)), ==, 900);

  sand_test_window_close (window);
  g_settings_reset (sand_preferences_get (), "window-width");
  g_settings_reset (sand_preferences_get (), "window-height");
}

static void
test_strict_undo_says_why (void)
{
  SandWindow *window = sand_test_window_open ();

  sand_test_window_start (window, &sand_solo_system, "strict=yes", 1);
  sand_test_type (window, "space ctrl+z");
  g_assert_true (sand_test_sees ("A strict battle allows no undoing"));

  sand_test_window_close (window);
}

static void
test_screen_stays_on (void)
{
  SandWindow *window = sand_test_window_open ();

  g_assert_cmpint (n_idle_inhibitors, ==, 0);
  sand_test_window_start (window, &sand_solo_system, "", 1);
  g_assert_cmpint (n_idle_inhibitors, ==, 1);

  g_settings_set_boolean (sand_preferences_get (), "keep-awake", FALSE);
  sand_test_wait_until (n_idle_inhibitors == 0);
  g_settings_reset (sand_preferences_get (), "keep-awake");
  sand_test_wait_until (n_idle_inhibitors == 1);

  g_assert_true (sand_window_pop (window));
  g_assert_cmpint (n_idle_inhibitors, ==, 0);

  sand_test_window_close (window);
}

static char *
write_own_file (const char *name, const char *text)
{
  g_autofree char *data = sand_files_get_data_dir ();
  char *path = g_build_filename (data, name, NULL);

  g_assert_true (sand_files_make_parent (path, NULL) && g_file_set_contents (path, text, -1, NULL));

  return path;
}

static void
test_unusable_files_are_named (void)
{
  SandWindow *window = sand_test_window_open ();
  g_autofree char *preset = write_own_file (
    "presets/trebia.xml", "<preset version='1' system='solo'>\n<setings/></preset>");
  g_autofree char *deck = write_own_file ("decks/My Deck.xml", "<deck/>");

  window = sand_test_window_reopen (window);
  g_assert_true (sand_test_sees ("2 of your own files cannot be used"));
  sand_test_click (window, "Show Why");
  g_assert_true (sand_test_sees ("presets/trebia.xml:") && sand_test_sees ("“my-deck.xml”"));
  sand_test_inspect (window, "home-unusable-files");
  sand_test_click (window, "Close");

  g_assert_no_errno (g_unlink (deck));
  sand_test_click (window, sand_solo_system.title);
  g_assert_true (sand_test_sees ("1 of your own files cannot be used"));
  sand_test_inspect (window, "setup-unusable-files");

  g_assert_no_errno (g_unlink (preset));
  sand_test_click (window, "Show Why");
  g_assert_false (sand_test_sees ("cannot be used"));

  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  g_test_add_func ("/shell/every-system", test_every_system);
  g_test_add_func ("/shell/rules-have-emblems", test_rules_have_emblems);
  g_test_add_func ("/shell/rules-follow-the-battle", test_rules_follow_the_battle);
  g_test_add_func ("/shell/preferences-and-help", test_preferences_and_help);
  g_test_add_func ("/shell/size-is-remembered", test_size_is_remembered);
  g_test_add_func ("/shell/unusable-files-are-named", test_unusable_files_are_named);
  g_test_add_func ("/shell/screen-stays-on", test_screen_stays_on);
  g_test_add_func ("/shell/strict-undo-says-why", test_strict_undo_says_why);

  return g_test_run ();
}
