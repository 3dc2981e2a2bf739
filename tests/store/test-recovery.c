/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/sand-systems.h"
#include "store/sand-battle-file.h"
#include "store/sand-recovery.h"
#include "store/sand-samples.h"
#include "store/sand-xml.h"
#include "support/sand-test.h"

#define CUTS 60

static guint
count_whole_steps (const char *text, gsize length)
{
  g_autoptr (GRegex) end =
    g_regex_new ("\n    (</(decision|entry|chance|computer)>|<(decision|entry|computer)[^>]*/>)",
                 G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint count = 0;

  for (g_regex_match_full (end, text, (gssize) length, 0, 0, &match, NULL);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    count++;

  return count;
}

static void
assert_salvaged (GBytes *damaged, const SandBattle *whole, guint n_steps)
{
  g_autoptr (SandSummary) summary = NULL;
  g_autoptr (SandBattle) battle = sand_battle_file_salvage (damaged, &summary);
  g_autoptr (SandBattle) expected = sand_battle_copy (whole);

  sand_battle_rewind (expected, n_steps);
  g_assert_cmpuint (sand_battle_count_steps (battle), ==, n_steps);
  g_assert_true (
    sand_state_equal (sand_battle_get_state (battle), sand_battle_get_state (expected)));
}

/* A copy that stopped short, and a disk that lost its last blocks. */
static void
test_every_whole_step_is_salvaged (void)
{
  SandRandom random = { 1 };

  for (const SandSystem *const *system = sand_systems_list (); *system != NULL; system++)
    {
      g_autoptr (SandSetup) setup = sand_test_setup (*system, "");
      g_autoptr (SandBattle) battle = sand_samples_play (setup, 1, 80);
      g_autoptr (SandSummary) summary = sand_summary_new (battle);
      g_autoptr (GBytes) bytes = sand_battle_file_to_bytes (battle, summary);
      gsize size;
      const char *text = g_bytes_get_data (bytes, &size);
      const gsize log = g_strstr_len (text, (gssize) size, "<log>") - text + strlen ("<log>");

      for (int i = 0; i < CUTS; i++)
        {
          const gsize length = log + sand_random_below (&random, (int) (size - log));
          g_autoptr (GBytes) damaged =
            g_bytes_new_take (memcpy (g_malloc0 (size), text, length), i % 2 == 0 ? length : size);

          assert_salvaged (damaged, battle, count_whole_steps (text, length));
        }
    }
}

/* Five saves, with the score rising to 4; so the earlier copy has 3. */
static char *
save_battle (void)
{
  g_autoptr (SandBattle) battle = sand_test_start (sand_systems_find ("solo", NULL), "", 1);
  g_autoptr (SandSummary) summary = sand_summary_new (battle);
  char *path = sand_samples_make_path ("battles/battle.xml");

  sand_summary_set_name (summary, "Mine");
  sand_test_play (battle, "tokens first 7");
  for (int score = 0; score <= 4; score++)
    {
      g_assert_true (sand_battle_file_update (path, battle, summary, NULL));
      sand_test_play (battle, "banner first");
    }

  return path;
}

static void
assert_recovers (const char *path, SandRescueKind best, int score, const char *suffix)
{
  g_autoptr (SandRecovery) recovery = sand_recovery_new (path);
  g_autoptr (SandSummary) summary = NULL;
  g_autoptr (SandBattle) battle = NULL;
  g_autofree char *damaged = NULL;
  g_autofree char *kept = NULL;

  g_assert_true (g_file_get_contents (path, &damaged, NULL, NULL));
  g_assert_cmpint (sand_recovery_get_best (recovery), ==, best);
  kept = sand_recovery_restore (recovery, best, NULL);

  battle = sand_battle_file_load (path, &summary, NULL);
  g_assert_cmpint (sand_battle_get_state (battle)->score[SAND_SIDE_FIRST], ==, score);
  g_assert_cmpstr (summary->name, ==, "Mine");
  g_assert_true (g_str_has_suffix (kept, suffix));
  sand_samples_assert_holds (path, suffix, damaged);
}

static void
test_the_better_rescue_is_chosen (void)
{
  g_autofree char *path = save_battle ();

  g_assert_null (sand_recovery_new (path));

  g_free (sand_samples_edit (path, "</log>", "</lo"));
  assert_recovers (path, SAND_RESCUE_READABLE, 4, ".damaged");

  g_free (sand_samples_edit (path, "turn=\"1\"", "turn=\"one\""));
  assert_recovers (path, SAND_RESCUE_READABLE, 4, ".damaged-2");

  g_free (sand_samples_edit (path, "<banner-won", "<banner-one"));
  assert_recovers (path, SAND_RESCUE_EARLIER, 3, ".damaged-3");

  g_assert_true (g_file_set_contents (path, "", 0, NULL));
  assert_recovers (path, SAND_RESCUE_EARLIER, 3, ".damaged-4");
}

static void
test_newer_file_is_not_recovered (void)
{
  g_autofree char *path = save_battle ();

  g_free (sand_samples_edit (path, "<battle version=\"1\"", "<battle version=\"2\""));
  g_assert_null (sand_recovery_new (path));

  /* Not even when it is damaged too. */
  g_free (sand_samples_edit (path, "</log>", "</lo"));
  g_assert_null (sand_recovery_new (path));
}

static void
test_file_mended_meanwhile (void)
{
  g_autofree char *path = save_battle ();
  g_autoptr (SandRecovery) recovery = NULL;
  g_autofree char *mended = NULL;

  g_free (sand_samples_edit (path, "</log>", "</gol>"));
  recovery = sand_recovery_new (path);
  mended = sand_samples_edit (path, "</gol>", "</log>");

  g_assert_null (sand_recovery_restore (recovery, SAND_RESCUE_EARLIER, NULL));
  sand_samples_assert_holds (path, "", mended);
}

static void
test_earlier_copy_moves_too (void)
{
  g_autofree char *path = save_battle ();
  g_autofree char *moved = sand_samples_make_path ("elsewhere/battle.xml");

  g_assert_true (sand_files_move (path, moved, NULL));
  g_assert_true (g_file_set_contents (moved, "", 0, NULL));
  assert_recovers (moved, SAND_RESCUE_EARLIER, 3, ".damaged");
}

/* sandtable-cli with one pipe in and one for both of its outputs. */
static GSubprocess *
run_cli (const char *first, const char *second, const char *third, const char *fourth)
{
  return g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE
                             | G_SUBPROCESS_FLAGS_STDERR_MERGE,
                           NULL, g_getenv ("SAND_TEST_CLI"), first, second, third, fourth, NULL);
}

static void
assert_cli_ends (GSubprocess *cli, const char *input, int status, const char *words)
{
  g_autofree char *output = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (cli, input, NULL, &output, NULL, NULL));
  sand_test_assert_contains (output, words);
  g_assert_cmpint (g_subprocess_get_exit_status (cli), ==, status);
  g_object_unref (cli);
}

static void
test_cli_recovers (void)
{
  g_autofree char *path = save_battle ();
  g_autofree char *damaged = sand_samples_edit (path, "</log>", "</lo");

  assert_cli_ends (run_cli ("resume", path, NULL, NULL), "", 1, "Add --recover");
  sand_samples_assert_holds (path, "", damaged);

  assert_cli_ends (run_cli ("resume", "--recover", path, NULL), "show\n", 0, "banners: 4,0");
  sand_samples_assert_holds (path, ".damaged", damaged);
}

static void
test_cli_keeps_both (void)
{
  g_autofree char *path = save_battle ();
  g_autofree char *folder = g_path_get_dirname (path);
  GSubprocess *slow = run_cli ("resume", path, NULL, NULL);
  g_autofree char *beside = NULL;
  g_auto (GStrv) names = NULL;
  char first_letter;

  /* Its answer shows that it has loaded the file. */
  g_output_stream_printf (g_subprocess_get_stdin_pipe (slow), NULL, NULL, NULL, "show\n");
  g_input_stream_read (g_subprocess_get_stdout_pipe (slow), &first_letter, 1, NULL, NULL);

  assert_cli_ends (run_cli ("resume", path, NULL, NULL), "banner first\n", 0, "");
  assert_cli_ends (slow, "banner second\n", 1, "Another program has changed the file");

  names = sand_files_list (folder, ".xml");
  beside = g_build_filename (folder, names[0], NULL);
  assert_cli_ends (run_cli ("resume", path, NULL, NULL), "show\n", 0, "banners: 5,0");
  assert_cli_ends (run_cli ("resume", beside, NULL, NULL), "show\n", 0, "banners: 4,1");
}

static void
test_cli_leaves_newer_file_alone (void)
{
  g_autofree char *path = save_battle ();
  g_autofree char *newer =
    sand_samples_edit (path, "<battle version=\"1\"", "<battle version=\"2\"");

  assert_cli_ends (run_cli ("resume", "--recover", path, NULL), "", 1, "newer Sandtable");
  assert_cli_ends (run_cli ("play", "solo", "--save", path), "", 1, "newer Sandtable");
  sand_samples_assert_holds (path, "", newer);
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/recovery/every-whole-step-is-salvaged", test_every_whole_step_is_salvaged);
  g_test_add_func ("/recovery/the-better-rescue-is-chosen", test_the_better_rescue_is_chosen);
  g_test_add_func ("/recovery/newer-file-is-not-recovered", test_newer_file_is_not_recovered);
  g_test_add_func ("/recovery/file-mended-meanwhile", test_file_mended_meanwhile);
  g_test_add_func ("/recovery/earlier-copy-moves-too", test_earlier_copy_moves_too);
  g_test_add_func ("/recovery/cli/recovers", test_cli_recovers);
  g_test_add_func ("/recovery/cli/keeps-both", test_cli_keeps_both);
  g_test_add_func ("/recovery/cli/leaves-newer-file-alone", test_cli_leaves_newer_file_alone);

  return g_test_run ();
}
