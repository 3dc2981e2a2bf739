/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "campaign/sand-test-campaign.h"
#include "model/sand-archive-deals.h"
#include "rules/battalion/sand-battalion.h"
#include "rules/opponent/sand-opponent.h"
#include "rules/solo/sand-solo.h"
#include "store/sand-battle-file.h"
#include "store/sand-results-file.h"
#include "store/sand-xml.h"

/* Which battles are marked as assisted, and how often a game counts. */

#define DEAL 5

static void
act (SandSession *session, const char *line)
{
  SandAction action;

  g_assert_true (sand_action_parse (&action, sand_session_get_setup (session), line, NULL));
  g_assert_true (sand_session_act (session, &action));
}

/* Takes @session, plays @line in it unless that is NULL, and closes it. Gives whether it is marked.
 */
static gboolean
play (SandSession *taken, const char *line)
{
  g_autoptr (SandSession) session = taken;

  sand_session_start (session);
  if (line != NULL)
    act (session, line);
  g_assert_true (sand_session_stop (session));

  return sand_battle_is_assisted (sand_session_get_battle (session));
}

static SandSavedBattle *
get_newest (SandArchive *archive)
{
  g_autoptr (SandSavedBattle) saved = g_list_model_get_item (sand_archive_get_battles (archive), 0);

  return saved;
}

static SandSavedBattle *
start (SandArchive *archive, const char *settings, guint64 deal, const char *line)
{
  g_autoptr (SandSetup) setup = sand_test_setup (&sand_battalion_system, settings);

  play (sand_archive_add_battle (archive, sand_battle_new (setup, deal), NULL), line);

  return get_newest (archive);
}

static gboolean
resume (SandArchive *archive, SandSavedBattle *saved, const char *line)
{
  return play (sand_archive_open (archive, saved, NULL), line);
}

static gboolean
is_marked (SandSavedBattle *saved)
{
  g_autoptr (SandSummary) filed =
    sand_battle_file_load_summary (sand_saved_get_path (SAND_SAVED (saved)), NULL);

  return filed->assisted;
}

static SandNode *export(SandSavedBattle *saved)
{
  return sand_xml_read_file (sand_saved_get_path (SAND_SAVED (saved)), NULL);
}

static SandSavedBattle *
import (SandArchive *archive, const SandNode *file, gboolean with_new_id)
{
  g_autoptr (SandSummary) summary = NULL;
  g_autoptr (SandBattle) battle = sand_battle_file_from_node (file, &summary, NULL);
  g_autofree char *path = sand_archive_new_path (archive, NULL);
  g_autoptr (SandSavedBattle) saved = NULL;

  if (with_new_id)
    {
      g_free (summary->id);
      summary->id = g_uuid_string_random ();
    }

  g_assert_true (sand_files_make_parent (path, NULL));
  g_assert_true (sand_battle_file_save (path, battle, summary, NULL));
  saved = sand_saved_battle_new (path, summary);
  sand_archive_adopt (archive, SAND_SAVED (saved));

  return saved;
}

static void
assert_games (SandArchive *archive, guint unassisted, guint assisted)
{
  g_autoptr (GPtrArray) games =
    sand_results_list (sand_archive_get_results (archive), &sand_battalion_system);
  guint marked = 0;

  for (guint i = 0; i < games->len; i++)
    marked += ((const SandSummary *) games->pdata[i])->assisted;

  g_assert_cmpuint (games->len - marked, ==, unassisted);
  g_assert_cmpuint (marked, ==, assisted);
  sand_results_flush (sand_archive_get_results (archive));
}

static void
test_undoing_an_ending (void)
{
  static const struct
  {
    const SandSystem *system;
    const char *settings;
    const char *ending;
    gboolean reveals;
  } endings[] = {
    { &sand_opponent_system, "level=recruit", "concede", TRUE },
    { &sand_opponent_system, "level=recruit dice=table", "set-medals player 30", TRUE },
    { &sand_battalion_system, "difficulty=standard", "concede", TRUE },
    { &sand_opponent_system, "mode=table", "concede", FALSE },
    { &sand_solo_system, "game=ancients", "finish first", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *settings = g_strconcat (endings[i].settings, " strict=on", NULL);
      g_autoptr (SandBattle) lax = sand_test_start (endings[i].system, endings[i].settings, 1);
      g_autoptr (SandBattle) strict = sand_test_start (endings[i].system, settings, 1);

      sand_test_play (lax, endings[i].ending);
      g_assert_false (sand_battle_is_assisted (lax));
      g_assert_true (sand_battle_undo (lax, NULL));
      g_assert_cmpint (sand_battle_is_assisted (lax), ==, endings[i].reveals);

      sand_test_play (strict, endings[i].ending);
      g_assert_cmpint (sand_battle_undo (strict, NULL), ==, !endings[i].reveals);
    }
}

static void
test_copies_count_once (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  g_autoptr (SandArchive) restarted = NULL;
  SandSavedBattle *original = start (archive, "difficulty=standard", DEAL, "concede");
  g_autoptr (SandNode) file = export(original);

  import (archive, file, TRUE);
  import (archive, file, TRUE);
  g_assert_false (resume (archive, sand_archive_duplicate_battle (archive, original, NULL), NULL));
  assert_games (archive, 1, 0);

  start (archive, "difficulty=standard", DEAL + 1, "concede");
  assert_games (archive, 2, 0);

  restarted = sand_test_load_archive ();
  assert_games (restarted, 2, 0);
}

static void
test_ledger_with_doubles (void)
{
#define LINE(id, created, played)                                                                  \
  "<result system='battalion' id='" id                                                             \
  "' seed='5' subject='Standard' created='2026-01-01T" created ":00Z' played='2026-01-01T" played  \
  ":00Z' turn='38' score='3 0' outcome='second'/>"
  static const char ledger[] =
    "<results version='1'>" LINE ("original", "10:00", "10:20") LINE ("imported", "10:00", "10:20")
      LINE ("duplicated", "11:00", "11:00") LINE ("played-again", "12:00", "12:20") "</results>";
  g_autofree char *root = sand_files_get_data_dir ();
  g_autofree char *path = g_build_filename (root, "results.xml", NULL);
  g_autoptr (SandArchive) archive = NULL;
  g_autoptr (SandNode) written = NULL;

  g_assert_true (sand_files_make_parent (path, NULL));
  g_assert_true (g_file_set_contents (path, ledger, -1, NULL));
  archive = sand_test_load_archive ();
  assert_games (archive, 2, 0);

  start (archive, "difficulty=standard", DEAL + 1, "concede");
  assert_games (archive, 3, 0);
  written = sand_xml_read_file (path, NULL);
  g_assert_cmpuint (written->n_children, ==, 3);
}

static void
test_replaying_a_finished_deal (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandSavedBattle *first = start (archive, "difficulty=standard", DEAL, "concede");

  g_assert_true (is_marked (start (archive, "difficulty=standard", DEAL, "concede")));
  g_assert_false (is_marked (first));
  assert_games (archive, 1, 1);

  g_assert_true (is_marked (start (archive, "difficulty=veteran", DEAL, NULL)));
  g_assert_false (is_marked (start (archive, "difficulty=standard", DEAL + 1, NULL)));
}

static void
test_starting_an_open_deal (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandSavedBattle *first = start (archive, "difficulty=standard", DEAL, "redraw");

  g_assert_true (is_marked (start (archive, "difficulty=standard", DEAL, NULL)));
  g_assert_true (is_marked (first));
  resume (archive, first, "concede");
  assert_games (archive, 0, 1);
}

static void
test_deleting_hides_nothing (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  g_autoptr (SandArchive) restarted = NULL;

  g_assert_true (sand_archive_delete (
    archive, SAND_SAVED (start (archive, "difficulty=standard", DEAL, "redraw")), NULL));
  g_assert_true (sand_archive_delete (
    archive, SAND_SAVED (start (archive, "difficulty=standard", DEAL + 1, "concede")), NULL));
  assert_games (archive, 1, 0);

  restarted = sand_test_load_archive ();
  g_assert_true (is_marked (start (restarted, "difficulty=standard", DEAL, NULL)));
  g_assert_true (is_marked (start (restarted, "difficulty=standard", DEAL + 1, NULL)));
  assert_games (restarted, 1, 0);
}

static void
test_restoring_is_free (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandSavedBattle *saved = start (archive, "difficulty=standard", DEAL, "redraw");

  g_assert_true (sand_archive_delete (archive, SAND_SAVED (saved), NULL));
  g_assert_true (sand_archive_restore (archive, SAND_SAVED (saved), NULL));
  g_assert_false (resume (archive, saved, "concede"));
  assert_games (archive, 1, 0);
}

static void
test_strict_battle_is_not_given_away (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandSavedBattle *strict = start (archive, "strict=on", DEAL, NULL);
  g_autoptr (SandSummary) deal = sand_summary_copy (sand_saved_battle_get_summary (strict));
  g_autoptr (GError) error = NULL;

  g_assert_false (sand_archive_reveal_deal (archive, deal, &error));
  sand_test_assert_contains (error->message, "“Deal 5”, which is strict");
  g_assert_false (resume (archive, strict, "concede"));
  g_assert_true (sand_archive_reveal_deal (archive, deal, NULL));
  assert_games (archive, 1, 0);
}

static void
count_message (guint *told)
{
  ++*told;
}

static void
test_player_is_told (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandSavedBattle *original = start (archive, "difficulty=standard", DEAL, NULL);
  g_autoptr (SandNode) file = export(original);
  g_autoptr (SandSession) copy = sand_archive_open (archive, import (archive, file, TRUE), NULL);
  guint told = 0;

  g_signal_connect_swapped (copy, "marked", G_CALLBACK (count_message), &told);
  sand_session_start (copy);
  g_assert_cmpuint (told, ==, 0);

  /* First of the original's mark, then of its own. */
  act (copy, "concede");
  g_assert_cmpuint (told, ==, 1);
  sand_session_undo (copy);
  g_assert_cmpuint (told, ==, 2);

  sand_session_stop (copy);
  assert_games (archive, 0, 0);
}

static void
test_playing_a_copy_marks_the_original (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandSavedBattle *original = start (archive, "difficulty=standard", DEAL, NULL);
  g_autoptr (SandNode) file = export(original);
  SandSavedBattle *copy = import (archive, file, TRUE);

  g_assert_false (is_marked (original) || is_marked (copy));
  g_assert_false (resume (archive, copy, "redraw"));
  g_assert_true (is_marked (original));

  resume (archive, original, "concede");
  g_assert_true (is_marked (copy));
  assert_games (archive, 0, 1);
}

/* A sync tool or a file manager tells the program nothing. */
static void
test_copy_played_elsewhere (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  g_autoptr (SandArchive) restarted = NULL;
  SandSavedBattle *original = start (archive, "difficulty=standard", DEAL, NULL);
  g_autoptr (SandBattle) copy = sand_saved_battle_load (original, NULL);
  g_autoptr (SandSummary) summary = sand_summary_new (copy);
  g_autofree char *path = sand_archive_new_path (archive, NULL);

  sand_test_play (copy, "redraw");
  g_assert_true (sand_battle_file_save (path, copy, summary, NULL));

  restarted = sand_test_load_archive ();
  g_assert_true (resume (
    restarted, sand_archive_find_battle (restarted, sand_saved_get_path (SAND_SAVED (original))),
    NULL));
  g_assert_false (resume (restarted, sand_archive_find_battle (restarted, path), NULL));
}

static void
test_old_export_of_a_finished_battle (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandSavedBattle *original = start (archive, "difficulty=standard", DEAL, NULL);
  g_autoptr (SandNode) file = export(original);
  SandSavedBattle *old;

  resume (archive, original, "concede");
  g_assert_true (sand_archive_delete (archive, SAND_SAVED (original), NULL));

  old = import (archive, file, FALSE);
  g_assert_true (is_marked (old));
  resume (archive, old, "redraw");
  assert_games (archive, 1, 0);
}

static void
test_moving_a_battle_is_free (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandSavedBattle *original = start (archive, "difficulty=standard", DEAL, "redraw");
  g_autoptr (SandNode) file = export(original);

  g_assert_true (sand_archive_delete (archive, SAND_SAVED (original), NULL));
  g_assert_false (resume (archive, import (archive, file, FALSE), "concede"));
  assert_games (archive, 1, 0);
}

/* Gives the exit status. What it writes on standard error must contain @told. */
static int
run_cli (const char *input, const char *told, const char *const *arguments)
{
  g_autoptr (GSubprocessLauncher) launcher =
    g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_SILENCE
                               | G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autoptr (GSubprocess) process = NULL;
  g_auto (GStrv) argv = NULL;
  g_autofree char *errors = NULL;

  g_strv_builder_add (builder, g_getenv ("SAND_TEST_CLI"));
  g_strv_builder_addv (builder, (const char **) arguments);
  argv = g_strv_builder_end (builder);
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (process, input, NULL, NULL, &errors, NULL));
  sand_test_assert_contains (errors, told);

  return g_subprocess_get_exit_status (process);
}

#define RUN_CLI(input, told, ...) run_cli (input, told, (const char *const[]){ __VA_ARGS__, NULL })

static void
test_command_line (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandSavedBattle *by_number = start (archive, "difficulty=standard", 5, NULL);
  SandSavedBattle *strict = start (archive, "strict=on", 6, NULL);
  SandSavedBattle *exported = start (archive, "difficulty=standard", 7, NULL);
  SandSavedBattle *resumed = start (archive, "difficulty=standard", 8, NULL);
  g_autoptr (SandNode) file = export(exported);
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "export.xml", NULL);

  g_assert_cmpint (RUN_CLI (NULL, "“Deal 5” has the same deal", "play", "battalion", "--seed", "5"),
                   ==, 0);
  g_assert_true (is_marked (by_number));
  g_assert_cmpint (RUN_CLI (NULL, "is strict", "play", "battalion", "--seed", "6"), ==, 1);
  g_assert_false (is_marked (strict));

  g_assert_true (sand_xml_write_file (file, path, NULL));
  RUN_CLI ("show\nlegal\n", "", "resume", path);
  g_assert_false (is_marked (exported));
  RUN_CLI ("concede\n", "“Deal 7” has the same deal", "resume", path);
  g_assert_true (is_marked (exported));

  RUN_CLI ("redraw\n", "", "resume", sand_saved_get_path (SAND_SAVED (resumed)));
  g_assert_false (is_marked (resumed));
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/assistance/undoing-an-ending", test_undoing_an_ending);
  g_test_add_func ("/assistance/copies-count-once", test_copies_count_once);
  g_test_add_func ("/assistance/ledger-with-doubles", test_ledger_with_doubles);
  g_test_add_func ("/assistance/replaying-a-finished-deal", test_replaying_a_finished_deal);
  g_test_add_func ("/assistance/starting-an-open-deal", test_starting_an_open_deal);
  g_test_add_func ("/assistance/deleting-hides-nothing", test_deleting_hides_nothing);
  g_test_add_func ("/assistance/restoring-is-free", test_restoring_is_free);
  g_test_add_func ("/assistance/strict-battle-is-not-given-away",
                   test_strict_battle_is_not_given_away);
  g_test_add_func ("/assistance/playing-a-copy-marks-the-original",
                   test_playing_a_copy_marks_the_original);
  g_test_add_func ("/assistance/player-is-told", test_player_is_told);
  g_test_add_func ("/assistance/copy-played-elsewhere", test_copy_played_elsewhere);
  g_test_add_func ("/assistance/old-export-of-a-finished-battle",
                   test_old_export_of_a_finished_battle);
  g_test_add_func ("/assistance/moving-a-battle-is-free", test_moving_a_battle_is_free);
  g_test_add_func ("/assistance/command-line", test_command_line);

  return g_test_run ();
}
