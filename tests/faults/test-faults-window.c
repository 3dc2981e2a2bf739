/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <errno.h>
#include <glib/gstdio.h>

#include "faults/sand-inject.h"
#include "rules/sand-systems.h"
#include "store/sand-battle-file.h"
#include "store/sand-samples.h"
#include "support/sand-test-window.h"

#define NOTICE "This battle is not being saved"

static SandSaver *
get_saver (SandWindow *window)
{
  return sand_session_get_saver (sand_test_window_session (window));
}

static void
play (SandWindow *window, const char *line)
{
  SandSession *session = sand_test_window_session (window);
  SandAction action;

  g_assert_true (sand_action_parse (&action, sand_session_get_setup (session), line, NULL));
  g_assert_true (sand_session_act (session, &action));
  sand_test_settle (window);
  sand_saver_flush (get_saver (window));
}

/* Starts a battle whose score, 1 to 0, is saved; and gives its file. */
static char *
start (SandWindow *window, const char *settings)
{
  sand_inject_reset ();
  sand_test_window_start (window, sand_systems_find ("solo", NULL), settings, 1);
  play (window, "banner first");

  return g_strdup (sand_saver_get_path (get_saver (window)));
}

static void
assert_saved (const char *path, const char *banners)
{
  g_autoptr (SandBattle) battle = sand_battle_file_load (path, NULL, NULL);

  sand_assert_shown (battle, "banners", banners);
}

static void
assert_open (SandWindow *window, const char *banners)
{
  sand_assert_shown (sand_session_get_battle (sand_test_window_session (window)), "banners",
                     banners);
}

static void
test_full_disk (void)
{
  SandWindow *window = sand_test_window_open ();
  g_autofree char *path = start (window, "");

  sand_inject_always (SAND_CALL_WRITE, ENOSPC);
  play (window, "banner first");
  play (window, "draw");
  g_assert_true (sand_test_sees (NOTICE) && sand_test_sees ("The disk is full"));
  g_assert_nonnull (sand_test_find (GTK_TYPE_BUTTON, "Export"));
  sand_test_inspect (window, "faults-full-disk");

  sand_test_click (window, "Try Again");
  g_assert_true (sand_test_sees (NOTICE));
  assert_saved (path, "1,0");

  sand_inject_reset ();
  sand_test_wait_until (!sand_test_sees (NOTICE));
  assert_saved (path, "2,0");

  sand_test_window_close (window);
}

/* With no portal on the test's bus, GTK shows a chooser of its own. */
G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static gboolean
is_choosing (GtkFileChooser *chooser, const char *path)
{
  g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);

  return file != NULL && g_str_equal (g_file_peek_path (file), path);
}

static void
save_in_chooser (const char *suggestion, const char *path)
{
  GtkFileChooser *chooser;
  g_autofree char *name = NULL;

  sand_test_wait_until (sand_test_find (GTK_TYPE_FILE_CHOOSER_DIALOG, "") != NULL);
  chooser = GTK_FILE_CHOOSER (sand_test_find (GTK_TYPE_FILE_CHOOSER_DIALOG, ""));
  name = gtk_file_chooser_get_current_name (chooser);
  g_assert_cmpstr (name, ==, suggestion);

  gtk_file_chooser_set_current_name (chooser, path);
  sand_test_wait_until (is_choosing (chooser, path));
  gtk_dialog_response (GTK_DIALOG (chooser), GTK_RESPONSE_ACCEPT);
}

G_GNUC_END_IGNORE_DEPRECATIONS

static void
test_export (void)
{
  SandWindow *window = sand_test_window_open ();
  g_autofree char *path = start (window, "scenario=Arras");
  g_autofree char *exported = sand_samples_make_path ("exported.xml");

  /* A fault that spares the rest of the disk. */
  g_assert_no_errno (g_unlink (path));
  g_assert_no_errno (g_mkdir (path, 0700));
  play (window, "banner second");
  g_assert_true (sand_test_sees (NOTICE));

  sand_test_click (window, "Export");
  save_in_chooser ("arras.xml", exported);
  sand_test_wait_until (sand_test_sees ("A copy of the battle was exported"));
  assert_saved (exported, "1,1");
  g_assert_true (sand_test_sees (NOTICE));

  g_assert_no_errno (g_rmdir (path));
  sand_test_window_close (window);
  assert_saved (path, "1,1");
}

static void
test_quitting_warns (void)
{
  SandWindow *window = sand_test_window_open ();
  g_autofree char *path = start (window, "");

  sand_inject_always (SAND_CALL_CREATE, EROFS);
  play (window, "banner second");
  g_assert_true (sand_test_sees ("is read-only"));

  gtk_window_close (GTK_WINDOW (window));
  sand_test_wait_until (sand_test_sees ("The Latest Moves Are Not Saved"));
  sand_test_inspect (window, "faults-quit");
  sand_test_click (window, "Stay");
  assert_open (window, "1,1");

  gtk_window_close (GTK_WINDOW (window));
  sand_test_wait_until (sand_test_find (GTK_TYPE_BUTTON, "Quit Unsaved") != NULL);
  g_signal_emit_by_name (sand_test_find (GTK_TYPE_BUTTON, "Quit Unsaved"), "clicked");
  sand_test_wait_until (gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()))
                        == NULL);
  assert_saved (path, "1,0");
}

/* The command line scores for the second side, and then the window for the first. */
static void
cause_conflict (SandWindow *window, const char *path)
{
  g_autoptr (GSubprocess) cli =
    g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL,
                      g_getenv ("SAND_TEST_CLI"), "resume", path, NULL);

  g_assert_true (g_subprocess_communicate_utf8 (cli, "banner second\n", NULL, NULL, NULL, NULL));
  play (window, "banner first");

  g_assert_true (sand_test_sees ("Another program has changed"));
  assert_saved (path, "1,1");
}

static void
test_keep_both (void)
{
  SandWindow *window = sand_test_window_open ();
  g_autofree char *path = start (window, "scenario=Arras");

  cause_conflict (window, path);
  sand_test_inspect (window, "faults-conflict");
  sand_test_click (window, "Keep Both");

  g_assert_true (sand_saver_flush (get_saver (window)));
  g_assert_true (sand_test_sees ("Arras (copy)") && !sand_test_sees (NOTICE));
  assert_saved (sand_saver_get_path (get_saver (window)), "2,0");
  assert_saved (path, "1,1");
  g_assert_cmpuint (
    g_list_model_get_n_items (sand_archive_get_battles (sand_window_get_archive (window))), ==, 2);

  sand_test_window_close (window);
}

static void
test_open_the_other (void)
{
  SandWindow *window = sand_test_window_open ();
  g_autofree char *path = start (window, "");

  cause_conflict (window, path);
  sand_test_click (window, "Open the Other");
  sand_test_click (window, "Discard and Open");
  assert_open (window, "1,1");

  play (window, "banner second");
  assert_saved (path, "1,2");

  sand_test_window_close (window);
}

static void
test_damaged_file (void)
{
  SandWindow *window = sand_test_window_open ();
  g_autofree char *other = start (window, "scenario=Loos");
  g_autofree char *path = NULL;
  g_autofree char *damaged = NULL;

  sand_window_pop (window);
  path = start (window, "scenario=Arras");
  play (window, "banner second");
  play (window, "banner first");
  sand_window_pop (window);
  damaged = sand_samples_edit (path, "<banner-won side=\"second\"", "<banner-won side=");

  window = sand_test_window_reopen (window);
  sand_test_click (window, "Arras");
  g_assert_true (sand_test_sees ("with 2 moves and rolls")
                 && sand_test_sees ("with 1 move or roll"));
  g_assert_nonnull (sand_test_find (GTK_TYPE_LIST_BOX_ROW, "Arras"));
  sand_test_inspect (window, "faults-damaged");
  sand_test_click (window, "Recover");
  assert_open (window, "1,1");
  sand_samples_assert_holds (path, ".damaged", damaged);

  sand_window_pop (window);
  g_free (sand_samples_edit (path, "<battle version=\"1\"", "<battle version=\"2\""));
  sand_test_click (window, "Arras");
  g_assert_true (sand_test_sees ("Needs a Newer Sandtable"));
  sand_test_click (window, "Close");

  sand_test_click (window, "Loos");
  g_assert_cmpstr (sand_saver_get_path (get_saver (window)), ==, other);

  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  g_test_add_func ("/faults/window/full-disk", test_full_disk);
  g_test_add_func ("/faults/window/export", test_export);
  g_test_add_func ("/faults/window/quitting-warns", test_quitting_warns);
  g_test_add_func ("/faults/window/keep-both", test_keep_both);
  g_test_add_func ("/faults/window/open-the-other", test_open_the_other);
  g_test_add_func ("/faults/window/damaged-file", test_damaged_file);

  return g_test_run ();
}
