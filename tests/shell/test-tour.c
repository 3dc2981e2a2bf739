/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "support/sand-test-window.h"
#include "view/battle/sand-setup-page.h"
#include "view/common/sand-binder.h"
#include "view/review/sand-review-page.h"
#include "view/window/sand-system-view.h"

/* Looks at every system's pages without naming any control, so that it can run in any language.
 * Its argument, if any, is the language and goes in front of the pictures' names. */

static const char *language = "en";

static void
inspect (SandWindow *window, const char *system, const char *page)
{
  g_autofree char *name = g_strjoin ("-", "tour", language, system, page, NULL);

  sand_test_settle (window);
  sand_test_inspect (window, name);
}

static SandBattle *
play_out (const SandSystem *system)
{
  SandBattle *battle = sand_test_start (system, "", 3);

  while (sand_battle_get_prompt (battle).actor == SAND_ACTOR_PLAYER)
    {
      sand_bot_act (sand_ai_for (system)->bots, battle);
      sand_advance (battle);
    }

  return battle;
}

/* Takes @battle. */
static SandSession *
push_battle (SandWindow *window, SandBattle *battle)
{
  g_autoptr (SandSession) session =
    sand_archive_add_battle (sand_window_get_archive (window), battle, NULL);

  sand_window_push (window, sand_battle_page_new (session, NULL));

  return session;
}

static void
visit (SandWindow *window, const SandSystem *system)
{
  SandBattle *finished = play_out (system);
  SandBattle *halfway = sand_battle_copy (finished);
  const guint n_events = sand_battle_count_events (finished);
  SandSession *session;

  sand_battle_rewind (halfway, sand_battle_count_steps (finished) / 2);
  sand_battle_forget_undone (halfway);

  sand_window_push (window, sand_setup_page_new (system, NULL));
  inspect (window, system->id, "setup");
  g_assert_true (sand_window_pop (window));

  push_battle (window, halfway);
  inspect (window, system->id, "halfway");
  g_assert_true (sand_window_pop (window));

  session = push_battle (window, finished);
  inspect (window, system->id, "end");

  sand_review_page_open (window, session, n_events / 3);
  inspect (window, system->id, "review");
  g_assert_true (sand_window_pop (window));
  g_assert_true (sand_window_pop (window));
}

static void
test_tour (void)
{
  SandWindow *window = sand_test_window_open ();

  g_assert_cmpint (g_str_equal (_ ("Undo"), "Undo"), ==, g_str_equal (language, "en"));

  for (const SandSystemView *const *view = sand_system_views_list (); *view != NULL; view++)
    visit (window, (*view)->system);

  inspect (window, "home", "full");
  sand_test_window_close (window);
}

static void
test_editor_keeps_originals (void)
{
  g_autoptr (SandBinder) binder = sand_binder_new_for_document ();
  g_autoptr (GtkWidget) row = g_object_ref_sink (adw_entry_row_new ());
  g_autoptr (SandNode) terrain = sand_node_new ("terrain");

  sand_binder_add (binder, "name", row);
  sand_node_set (terrain, "name", "Trench");
  sand_binder_load (binder, terrain);
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (row)), ==, _ ("Trench"));

  sand_binder_store (binder, terrain);
  g_assert_cmpstr (sand_node_get (terrain, "name"), ==, "Trench");

  gtk_editable_set_text (GTK_EDITABLE (row), "Sap");
  sand_binder_store (binder, terrain);
  g_assert_cmpstr (sand_node_get (terrain, "name"), ==, "Sap");
}

int
main (int argc, char **argv)
{
  if (argc > 1 && argv[1][0] != '-')
    language = argv[1];

  g_setenv ("LANGUAGE", language, TRUE);
  sand_test_window_init (&argc, &argv);

  g_test_add_func ("/tour/pages", test_tour);
  g_test_add_func ("/tour/editor-keeps-originals", test_editor_keeps_originals);

  return g_test_run ();
}
