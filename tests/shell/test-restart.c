/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <signal.h>

#include "rules/solo/sand-solo.h"
#include "store/sand-battle-file.h"
#include "store/sand-files.h"
#include "support/sand-test-window.h"

/* Drives the real program from outside, with keys alone, and watches its saved battle. */

static gboolean
xdotool (const char *arguments)
{
  g_autofree char *command = g_strconcat ("xdotool ", arguments, NULL);
  g_autofree char *output = NULL;
  int status = 1;

  return g_spawn_command_line_sync (command, &output, NULL, &status, NULL) && status == 0;
}

/* The title says which page is up, so no key is sent too soon. */
static void
press_at (const char *title, const char *keys)
{
  g_autofree char *search = g_strdup_printf ("search --onlyvisible --name '^%s$'", title);
  g_autofree char *press = g_strconcat ("mousemove 2 2 key ", keys, NULL);

  sand_test_wait_until (xdotool (search));
  g_assert_true (xdotool (press));
}

/* "Continue" takes the focus once the archive has been read. Before that, Return opens a setup
 * page. */
static gboolean
try_to_continue (void)
{
  press_at ("Sandtable", "Return");
  sand_test_wait_until (xdotool ("search --onlyvisible --name '^(Memoir|Commands)'"));
  if (xdotool ("search --onlyvisible --name '^Memoir'"))
    return TRUE;

  press_at ("Commands & Colors Solo", "alt+Left");

  return FALSE;
}

static GSubprocess *
launch (void)
{
  g_autoptr (GError) error = NULL;
  GSubprocess *process =
    g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, &error, g_getenv ("SAND_TEST_APP"), NULL);

  g_assert_no_error (error);

  return process;
}

static SandBattle *
load_battle (void)
{
  g_autofree char *root = sand_files_get_data_dir ();
  g_autofree char *folder = g_build_filename (root, "battles", NULL);
  g_auto (GStrv) names = sand_files_list (folder, ".xml");
  g_autofree char *path = g_build_filename (folder, names[0], NULL);

  g_assert_cmpuint (g_strv_length (names), <=, 1);

  return names[0] != NULL ? sand_battle_file_load (path, NULL, NULL) : NULL;
}

static gboolean
saved_like (const SandBattle *expected)
{
  g_autoptr (SandBattle) saved = load_battle ();

  return saved != NULL
         && sand_state_equal (sand_battle_get_state (saved), sand_battle_get_state (expected));
}

static void
play_first_card (SandBattle *battle)
{
  const SandSoloState *state = sand_solo_state (sand_battle_get_state (battle));

  g_assert_true (sand_battle_act (
    battle, &SAND_SOLO_ACTION (SAND_SOLO_PLAY, .play = { state->hand.items[0] }), NULL));
}

static void
test_killed_in_the_middle_of_a_turn (void)
{
  g_autoptr (GSubprocess) first = launch ();
  g_autoptr (GSubprocess) second = NULL;
  g_autoptr (GSubprocess) third = NULL;
  g_autoptr (SandBattle) twin = NULL;

  press_at ("Sandtable", "Return");
  press_at ("Commands & Colors Solo", "Return");
  sand_test_wait_until ((twin = load_battle ()) != NULL);

  /* The twin plays the same moves without ever stopping. */
  press_at ("Memoir.*", "space 1 b space");
  sand_test_play (twin, "draw");
  play_first_card (twin);
  sand_test_play (twin, "banner first; draw");
  sand_test_wait_until (saved_like (twin));

  g_subprocess_send_signal (first, SIGKILL);
  g_assert_true (g_subprocess_wait (first, NULL, NULL));

  second = launch ();
  sand_test_wait_until (try_to_continue ());
  press_at ("Memoir.*", "1 space");
  play_first_card (twin);
  sand_test_play (twin, "draw");
  sand_test_wait_until (saved_like (twin));

  /* A further launch only raises the window. */
  third = launch ();
  g_assert_true (g_subprocess_wait_check (third, NULL, NULL));

  /* Quitting at once still saves the last move. */
  press_at ("Memoir.*", "b ctrl+q");
  g_assert_true (g_subprocess_wait_check (second, NULL, NULL));
  sand_test_play (twin, "banner first");
  g_assert_true (saved_like (twin));
}

int
main (int argc, char **argv)
{
  sand_test_require_private_home ();
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/restart/killed-in-the-middle-of-a-turn", test_killed_in_the_middle_of_a_turn);

  return g_test_run ();
}
