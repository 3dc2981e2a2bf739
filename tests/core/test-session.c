/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sand-archive.h"
#include "model/sand-log-list.h"
#include "rules/solo/sand-solo.h"
#include "store/sand-battle-file.h"
#include "support/sand-test.h"

static SandSession *
begin (SandArchive *archive, const char *settings)
{
  SandSession *session =
    sand_archive_add_battle (archive, sand_test_start (&sand_solo_system, settings, 1), NULL);

  sand_session_start (session);

  return session;
}

static void
end (SandSession *session)
{
  g_assert_true (sand_session_stop (session));
  g_assert_finalize_object (session);

  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
test_a_burst_is_all_saved (void)
{
  g_autoptr (SandArchive) archive = sand_archive_new ();
  SandSession *session = begin (archive, "cards=table");
  g_autoptr (SandBattle) saved = NULL;

  for (int turn = 0; turn < 50; turn++)
    g_assert_true (sand_session_do (session, SAND_SOLO_DRAW));

  g_assert_true (sand_saver_flush (sand_session_get_saver (session)));
  saved =
    sand_battle_file_load (sand_saver_get_path (sand_session_get_saver (session)), NULL, NULL);
  g_assert_true (
    sand_state_equal (sand_battle_get_state (saved), sand_session_get_state (session)));

  end (session);
}

static void
pause_once (SandSession *session)
{
  g_signal_handlers_disconnect_by_func (session, pause_once, NULL);
  sand_session_pause (session, 0);
}

static void
test_a_pause_holds_chance_back (void)
{
  g_autoptr (SandArchive) archive = sand_archive_new ();
  SandSession *session = begin (archive, "");

  g_signal_connect (session, "stepped", G_CALLBACK (pause_once), NULL);
  sand_session_do (session, SAND_SOLO_DRAW);
  g_assert_true (sand_session_is_busy (session));
  g_assert_cmpint (sand_solo_state (sand_session_get_state (session))->drawn, ==, 0);
  g_assert_false (sand_session_do (session, SAND_SOLO_BANNER));

  sand_session_resume (session);
  g_assert_false (sand_session_is_busy (session));
  g_assert_cmpint (sand_solo_state (sand_session_get_state (session))->drawn, >=, 3);

  end (session);
}

static void
assert_log_is_current (SandSession *session)
{
  GListModel *log = sand_session_get_log (session);
  g_autofree char *expected = sand_test_log (sand_session_get_battle (session));
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (log); i++)
    {
      g_autoptr (SandLogEntry) entry = g_list_model_get_item (log, i);

      g_string_append_printf (text, "%s\n", sand_log_entry_get_line (entry)->text);
    }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_log_and_results_follow_undo (void)
{
  g_autoptr (SandArchive) archive = sand_archive_new ();
  SandResults *results = sand_archive_get_results (archive);
  SandSession *session = begin (archive, "banners=1");

  sand_session_do (session, SAND_SOLO_DRAW);
  sand_session_do (session, SAND_SOLO_BANNER);

  for (int finished = 1; finished >= 0; finished--)
    {
      g_autoptr (GPtrArray) entered = sand_results_list (results, &sand_solo_system);

      g_assert_cmpuint (entered->len, ==, finished);
      assert_log_is_current (session);
      sand_session_undo (session);
    }

  sand_session_redo (session);
  assert_log_is_current (session);

  sand_results_flush (results);
  end (session);
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/session/a-burst-is-all-saved", test_a_burst_is_all_saved);
  g_test_add_func ("/session/a-pause-holds-chance-back", test_a_pause_holds_chance_back);
  g_test_add_func ("/session/log-and-results-follow-undo", test_log_and_results_follow_undo);

  return g_test_run ();
}
