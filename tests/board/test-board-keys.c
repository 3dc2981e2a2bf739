/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "board/sand-board-hands.h"

/* Whole battles, from the home screen to the ending, by real keys alone. The setup page deals at
 * random, so the keys follow the phase and must do for any deal. */

static guint
get_position (SandWindow *window)
{
  return sand_session_get_position (sand_test_window_session (window));
}

/* Types each run of keys in turn, until one has moved the battle on. */
static void
try_keys (SandWindow *window, const char *const *runs)
{
  const guint position = get_position (window);

  for (; get_position (window) == position; runs++)
    {
      if (*runs == NULL)
        g_error ("No key gets past phase %d", sand_hands_phase (window));

      sand_test_type (window, *runs);

      /* Its units may have nowhere to go. */
      if (sand_test_sees ("End the Turn Without a Move?"))
        sand_test_type (window, "alt+s");
      else if (sand_test_sees ("Lose the Battle?"))
        sand_test_type (window, "alt+g");
      else
        continue;
      sand_test_wait_until (get_position (window) != position);
    }
}

#define TRY_KEYS(window, ...) try_keys (window, (const char *const[]){ __VA_ARGS__, NULL })

/* The page announces whatever its prompt says, and the narrator each new line of the log. */
static void
assert_told (SandWindow *window)
{
  SandScreen *screen = sand_test_window_screen (window);
  g_autofree char *log =
    sand_test_log (sand_session_get_battle (sand_test_window_session (window)));
  g_autofree char *narration = sand_test_dup_narration ();
  g_autofree char *prompt = NULL;
  const char *last_line = strrchr (g_strchomp (log), '\n');

  g_object_get (screen, "prompt", &prompt, NULL);
  g_assert_cmpstr (prompt, !=, "");
  g_assert_true (sand_test_sees (prompt));

  if (last_line != NULL)
    sand_test_assert_contains (narration, last_line + 1);
}

static void
assert_ending (SandWindow *window)
{
  const gboolean won = sand_hands_state (window)->base.outcome == SAND_OUTCOME_FIRST_WON;
  g_autofree char *narration = sand_test_dup_narration ();

  sand_test_assert_contains (narration, "won the battle");
  g_assert_true (sand_test_sees (won ? "Victory" : "Defeat"));

  sand_test_tab_and_enter (window, "Fight It Again");
  g_assert_cmpint (sand_hands_state (window)->base.outcome, ==, SAND_OUTCOME_PLAYING);
}

static SandWindow *
open_setup (void)
{
  SandWindow *window = sand_test_window_open ();

  g_random_set_seed (1);
  sand_test_tab_and_enter (window, "The A.I. Opponent");

  return window;
}

/* It charges, which ends a battle soon, one way or the other. */
static void
take_step_on_board (SandWindow *window)
{
  switch (sand_hands_phase (window))
    {
    case SAND_OPPONENT_PHASE_PLAY:
      TRY_KEYS (window, "1 space");
      break;
    case SAND_OPPONENT_PHASE_SECTION:
      TRY_KEYS (window, "w");
      break;
    case SAND_OPPONENT_PHASE_ORDER:
      if (sand_hexes_any (
            sand_opponent_get_orderable (sand_hands_state (window), (SandHexSet){ 0 })))
        sand_test_type (window, "n Return");
      TRY_KEYS (window, "space");
      break;
    case SAND_OPPONENT_PHASE_MOVE:
      TRY_KEYS (window, "n Up Return", "space");
      break;
    default:
      TRY_KEYS (window, "space");
      break;
    }
}

static void
test_on_the_board (void)
{
  SandWindow *window = open_setup ();

  sand_test_tab_and_enter (window, "Start");
  g_assert_true (sand_test_sees ("Briefing"));
  sand_test_type (window, "space");
  sand_test_tab_round (window, 40);

  while (sand_hands_phase (window) != SAND_OPPONENT_PHASE_OVER)
    {
      take_step_on_board (window);
      assert_told (window);
    }

  assert_ending (window);
  sand_test_window_close (window);
}

static void
take_step_at_table (SandWindow *window)
{
  switch (sand_hands_phase (window))
    {
    case SAND_OPPONENT_PHASE_OWN_TURN:
      sand_test_type (window, "m 3 b");
      assert_told (window);
      if (sand_hands_phase (window) != SAND_OPPONENT_PHASE_OVER)
        TRY_KEYS (window, "space");
      break;
    case SAND_OPPONENT_PHASE_REPORT:
      TRY_KEYS (window, "2 space");
      break;
    case SAND_OPPONENT_PHASE_TURN_UP:
    case SAND_OPPONENT_PHASE_LAST_CARD:
      TRY_KEYS (window, "e");
      break;
    case SAND_OPPONENT_PHASE_COST:
      /* Space has nothing to do here, and must not leave the battle. */
      TRY_KEYS (window, "space", "1");
      break;
    case SAND_OPPONENT_PHASE_CARRY_OUT:
      TRY_KEYS (window, "2 space");
      break;
    default:
      TRY_KEYS (window, "space");
      break;
    }
}

static void
test_at_the_table (void)
{
  SandWindow *window = open_setup ();

  sand_test_tab_and_enter (window, "Play");
  sand_test_type (window, "End Return");
  sand_test_tab_and_enter (window, "Start");
  g_assert_false (sand_opponent_setup_of (sand_hands_state (window))->on_board);

  while (sand_hands_phase (window) != SAND_OPPONENT_PHASE_OVER)
    {
      take_step_at_table (window);
      assert_told (window);
    }

  g_assert_cmpint (sand_hands_state (window)->base.turn, ==, 5);
  assert_ending (window);
  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  g_test_add_func ("/board/keys/on-the-board", test_on_the_board);
  g_test_add_func ("/board/keys/at-the-table", test_at_the_table);

  return g_test_run ();
}
