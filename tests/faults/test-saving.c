/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/sand-error.h"
#include "faults/sand-inject.h"
#include "model/sand-archive.h"
#include "store/sand-battle-file.h"
#include "store/sand-results-file.h"
#include "store/sand-samples.h"
#include "store/sand-xml.h"
#include "support/sand-test.h"

#define N_WRITERS 4
#define INCREMENTS 25

static gboolean
update (const char *path, const char *text, SandStamp *stamp, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return sand_files_update (path, bytes, stamp, error);
}

/* No test can cut the power, but it can hold the calls to the order that survives it. */
static void
test_order_of_calls (void)
{
  g_autofree char *path = sand_samples_make_path ("a.xml");
  g_autofree char *trace = NULL;
  SandStamp stamp = { 0 };

  sand_inject_reset ();
  g_assert_true (update (path, "one", &stamp, NULL));
  g_assert_true (update (path, "two", &stamp, NULL));

  trace = sand_inject_dup_trace ();
  g_assert_cmpstr (trace, ==,
                   "cwsrs"
                   "cwslrs");
  sand_samples_assert_holds (path, "", "two");
  sand_samples_assert_holds (path, "~", "one");
}

static void
test_plain_file_system (void)
{
  g_autofree char *path = sand_samples_make_path ("a.xml");
  SandStamp stamp = { 0 };

  sand_inject_always (SAND_CALL_LINK | SAND_CALL_SYNC, EINVAL);
  g_assert_true (update (path, "one", &stamp, NULL));
  g_assert_true (update (path, "two", &stamp, NULL));
  sand_inject_reset ();

  sand_samples_assert_holds (path, "~", "one");
}

static void
test_links_and_modes_survive (void)
{
  g_autofree char *path = sand_samples_make_path ("a.xml");
  g_autofree char *alias = sand_samples_make_path ("alias.xml");
  SandStamp stamp = { 0 };
  GStatBuf status;

  g_assert_true (update (path, "one", &stamp, NULL));
  g_assert_no_errno (g_chmod (path, 0600));
  g_assert_no_errno (symlink (path, alias));
  g_assert_true (update (alias, "two", &stamp, NULL));

  g_assert_true (g_file_test (alias, G_FILE_TEST_IS_SYMLINK));
  sand_samples_assert_holds (path, "", "two");
  g_assert_no_errno (g_stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

static void
test_changed_underneath (void)
{
  g_autofree char *path = sand_samples_make_path ("a.xml");
  g_autoptr (GError) error = NULL;
  SandStamp stamp = { 0 };

  /* The same contents in a new file are no conflict, and nor is no file. */
  g_assert_true (update (path, "one", &stamp, NULL));
  g_assert_true (g_file_set_contents (path, "one", -1, NULL));
  g_assert_true (update (path, "two", &stamp, NULL));
  g_assert_no_errno (g_unlink (path));
  g_assert_true (update (path, "six", &stamp, NULL));

  g_assert_true (g_file_set_contents (path, "ten", -1, NULL));
  g_assert_false (update (path, "seven", &stamp, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  sand_samples_assert_holds (path, "", "ten");
}

static gpointer
count_up (gpointer path)
{
  for (int done = 0; done < INCREMENTS;)
    {
      g_autoptr (GBytes) old = sand_files_read (path, NULL);
      g_autofree char *longer = g_strnfill (g_bytes_get_size (old) + 1, 'x');
      SandStamp stamp = sand_stamp_of (old);

      done += update (path, longer, &stamp, NULL);
    }

  return NULL;
}

/* The lock belongs to the open file, so threads contend for it just as processes do. */
static void
test_racing_writers (void)
{
  g_autofree char *path = sand_samples_make_path ("a.xml");
  g_autofree char *expected = g_strnfill ((gsize) N_WRITERS * INCREMENTS, 'x');
  GThread *writers[N_WRITERS];

  g_assert_true (g_file_set_contents (path, "", -1, NULL));
  for (int i = 0; i < N_WRITERS; i++)
    writers[i] = g_thread_new ("writer", count_up, path);
  for (int i = 0; i < N_WRITERS; i++)
    g_thread_join (writers[i]);

  sand_samples_assert_holds (path, "", expected);
}

static void
score (SandSession *session)
{
  SandAction action;

  g_assert_true (
    sand_action_parse (&action, sand_session_get_setup (session), "banner first", NULL));
  g_assert_true (sand_session_act (session, &action));
}

static int
get_saved_score (const char *path)
{
  g_autoptr (SandBattle) battle = sand_battle_file_load (path, NULL, NULL);

  return sand_battle_get_state (battle)->score[SAND_SIDE_FIRST];
}

static void
test_full_disk (void)
{
  g_autofree char *path = sand_samples_make_path ("battle.xml");
  SandBattle *battle = sand_samples_play (sand_samples_get_setups ()->pdata[0], 1, 0);
  g_autoptr (SandSession) session = sand_session_new (battle, sand_summary_new (battle), path);
  SandSaver *saver = sand_session_get_saver (session);

  sand_session_start (session);
  score (session);
  g_assert_true (sand_saver_flush (saver));

  sand_inject_always (SAND_CALL_WRITE, ENOSPC);
  score (session);
  score (session);
  g_assert_false (sand_saver_flush (saver));
  g_assert_error (sand_saver_get_error (saver), G_IO_ERROR, G_IO_ERROR_NO_SPACE);
  g_assert_cmpint (get_saved_score (path), ==, 1);

  /* With no further move. */
  sand_inject_reset ();
  while (sand_saver_get_problem (saver) != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (get_saved_score (path), ==, 3);
}

static void
record (SandResults *results, guint64 seed)
{
  g_autoptr (SandBattle) battle = sand_samples_play (sand_samples_get_setups ()->pdata[0], seed, 0);
  g_autoptr (SandSummary) summary = sand_summary_new (battle);

  summary->outcome = SAND_OUTCOME_DRAWN;
  sand_results_record (results, summary);
  sand_results_flush (results);
}

static void
assert_ledger (const char *path, const char *seeds)
{
  g_autoptr (SandNode) root = sand_xml_read_file (path, NULL);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < root->n_children; i++)
    g_string_append (found, sand_node_get (root->children[i], "seed"));

  g_assert_cmpstr (found->str, ==, seeds);
}

static void
test_ledgers_merge (void)
{
  g_autofree char *path = sand_samples_make_path ("results.xml");
  g_autoptr (SandResults) ours = sand_results_new (path);
  g_autoptr (SandResults) theirs = sand_results_new (path);

  record (ours, 1);
  record (theirs, 2);
  record (ours, 3);
  record (theirs, 4);

  assert_ledger (path, "1234");
}

static void
test_ledger_is_mended (void)
{
  g_autofree char *path = sand_samples_make_path ("results.xml");
  g_autoptr (SandResults) before = sand_results_new (path);
  g_autoptr (SandResults) after = sand_results_new (path);
  g_autofree char *damaged = NULL;

  for (int seed = 1; seed <= 3; seed++)
    record (before, seed);
  damaged = sand_samples_edit (path, "seed=\"2\"", "seed=\"two\"");
  record (after, 4);

  g_assert_null (sand_results_get_problem (after));
  assert_ledger (path, "1234");
  sand_samples_assert_holds (path, ".damaged", damaged);
}

static void
test_newer_ledger_is_left_alone (void)
{
  const char *const newer = "<results version='2'><tournament/></results>";
  g_autofree char *path = sand_samples_make_path ("results.xml");
  g_autoptr (SandResults) results = sand_results_new (path);

  g_assert_true (g_file_set_contents (path, newer, -1, NULL));
  record (results, 1);

  sand_test_assert_contains (sand_results_get_problem (results), "newer Sandtable");
  sand_samples_assert_holds (path, "", newer);
}

static void
test_ledger_catches_up (void)
{
  g_autofree char *path = sand_samples_make_path ("results.xml");
  g_autoptr (SandResults) results = sand_results_new (path);
  g_autoptr (SandNode) root = sand_samples_make_results_file ();
  g_autoptr (GPtrArray) summaries = sand_results_file_from_node (root, NULL);

  g_ptr_array_set_size (summaries, 3);
  ((SandSummary *) summaries->pdata[1])->outcome = SAND_OUTCOME_PLAYING;
  record (results, 9);
  sand_results_catch_up (results, summaries);
  sand_results_catch_up (results, summaries);
  sand_results_flush (results);

  assert_ledger (path, "029");
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/saving/order-of-calls", test_order_of_calls);
  g_test_add_func ("/saving/plain-file-system", test_plain_file_system);
  g_test_add_func ("/saving/links-and-modes-survive", test_links_and_modes_survive);
  g_test_add_func ("/saving/changed-underneath", test_changed_underneath);
  g_test_add_func ("/saving/racing-writers", test_racing_writers);
  g_test_add_func ("/saving/full-disk", test_full_disk);
  g_test_add_func ("/saving/ledger/merges", test_ledgers_merge);
  g_test_add_func ("/saving/ledger/is-mended", test_ledger_is_mended);
  g_test_add_func ("/saving/ledger/newer-is-left-alone", test_newer_ledger_is_left_alone);
  g_test_add_func ("/saving/ledger/catches-up", test_ledger_catches_up);

  return g_test_run ();
}
