/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <time.h>

#include "ai/lookahead/sand-lookahead.h"
#include "ai/lookahead/sand-turn-memory.h"
#include "ai/sand-work-clock.h"
#include "opponent/sand-referee.h"
#include "opponent/sand-self-play.h"
#include "planner/sand-match.h"
#include "rules/opponent/sand-games.h"
#include "rules/opponent/sand-opponent-query.h"
#include "support/sand-test.h"

/* The search, on a small budget, and the chance of winning. */

#define BUDGET 200
#define N_TURNS 2

static const SandOpponentState *
get_state (const SandBattle *battle)
{
  return sand_opponent_state (sand_battle_get_state (battle));
}

static void
play_quickly (SandBattle *battle)
{
  sand_bot_act (sand_ai_find_bot (sand_ai_for (&sand_opponent_system), "quick", NULL), battle);
}

static char *
ask_computer (const SandBattle *battle)
{
  const SandAction action = sand_ai_choose (battle, sand_match_find_chooser ("level"), NULL);

  return sand_action_format (&action, sand_battle_get_setup (battle));
}

/* Every answer is legal, and is the same when the plan has to be found again in mid-turn. */
static void
test_resumes (gconstpointer data)
{
  g_autofree char *settings = g_strconcat ("level=veteran ", data, NULL);
  g_autoptr (SandSetup) setup = sand_test_setup (&sand_opponent_system, settings);
  g_autoptr (SandBattle) battle = sand_battle_new (setup, 1);
  int n_answers = 0;

  while (get_state (battle)->base.turn <= N_TURNS)
    if (sand_battle_get_prompt (battle).actor == SAND_ACTOR_GENERATOR)
      sand_battle_roll (battle);
    else if (sand_battle_get_prompt (battle).actor == SAND_ACTOR_PLAYER)
      play_quickly (battle);
    else
      {
        g_autofree char *remembered = ask_computer (battle);
        g_autofree char *found = NULL;
        SandAction action;

        if (++n_answers % 4 == 0)
          sand_turn_memory_clear ();
        found = ask_computer (battle);
        g_assert_cmpstr (found, ==, remembered);
        g_assert_true (sand_action_parse (&action, setup, found, NULL));
        sand_battle_act_for_computer (battle, &action);
      }

  g_assert_cmpint (n_answers, >=, 4);
  sand_turn_memory_clear ();
}

static SandBattle *
start (const SandGame *game)
{
  g_autofree char *settings = g_strconcat ("edges=off scenario=", game->teaching_scenario_id, NULL);
  SandBattle *battle = sand_test_start (&sand_opponent_system, settings, 1);

  while (get_state (battle)->base.turn < 3
         || sand_opponent_get_wait (get_state (battle)).phase != SAND_OPPONENT_PHASE_PLAY)
    {
      play_quickly (battle);
      sand_advance (battle);
    }

  return battle;
}

static gboolean
is_any (const SandState *state)
{
  return TRUE;
}

/* A later decision of the turn is shown the first as it was seen then, with the enemy's hand
 * hidden. */
static SandAction
check_recall (const SandState *observed, SandAiContext *context)
{
  g_autoptr (SandState) earlier = sand_ai_recall (context, SAND_OPPONENT_TURN_BEGUN, is_any);
  const SandOpponentState *state = sand_opponent_state (earlier);

  g_assert_nonnull (earlier);
  g_assert_cmpint (earlier->turn, ==, observed->turn);
  g_assert_cmpint (sand_opponent_get_wait (state).phase, ==, SAND_OPPONENT_PHASE_PLAY);
  g_assert_cmpint (state->armies[SAND_OPPONENT_AI].hand.length, ==, 0);
  g_assert_cmpint (state->armies[SAND_OPPONENT_AI].n_hidden[SAND_DECK_COMMAND], >, 0);

  return sand_choose_at_random (observed, context);
}

static void
test_recall (gconstpointer game)
{
  g_autoptr (SandBattle) battle = start (game);

  play_quickly (battle);
  sand_advance (battle);
  sand_ai_choose (battle, check_recall, NULL);
}

static void
test_budget (gconstpointer game)
{
  g_autoptr (SandBattle) battle = start (game);
  g_autoptr (SandState) observed =
    sand_state_observe (sand_battle_get_state (battle), SAND_OPPONENT_PLAYER);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  const SandGameAi *ai = sand_game_ai_for (game);
  SandLookahead searches[] = { { ai, G_MAXINT / 2, cancelled },
                               { ai, BUDGET },
                               { ai, 5 * BUDGET } };

  g_cancellable_cancel (cancelled);
  for (gsize i = 0; i < G_N_ELEMENTS (searches); i++)
    {
      SandAction action;

      g_assert_true (
        sand_lookahead_choose_card (&searches[i], sand_opponent_state (observed), &action));
      g_assert_true (sand_state_check (observed, &action, NULL));
    }

  g_assert_cmpint (searches[0].spent, <, searches[1].spent);
  g_assert_cmpint (searches[1].spent, <, searches[2].spent);
  g_assert_cmpint (searches[2].spent, <, (gint64) 3 * searches[2].budget);
}

/* A simulation reports the thinking time, of which the asking thread has little. */
static void
test_work_is_counted (void)
{
  g_autoptr (SandBattle) battle = start (sand_games_list ()[0]);
  g_autoptr (SandState) observed =
    sand_state_observe (sand_battle_get_state (battle), SAND_OPPONENT_PLAYER);
  SandLookahead lookahead = { sand_game_ai_for (sand_games_list ()[0]), 5 * BUDGET };
  const clock_t ticks = clock ();
  const double ms = sand_work_clock_read ();
  SandAction action;

  g_assert_true (sand_lookahead_choose_card (&lookahead, sand_opponent_state (observed), &action));
  g_assert_cmpfloat (sand_work_clock_read () - ms, >,
                     1e3 * (double) (clock () - ticks) / CLOCKS_PER_SEC / 2);
}

static void
test_chance_to_win (gconstpointer game)
{
  g_autoptr (SandBattle) battle = start (game);
  SandOpponentState state = *get_state (battle);
  const double chance = sand_opponent_chance_to_win (&state, SAND_OPPONENT_PLAYER);

  g_assert_cmpfloat_with_epsilon (chance, 0.5, 0.49);
  g_assert_cmpfloat_with_epsilon (sand_opponent_chance_to_win (&state, SAND_OPPONENT_AI),
                                  1 - chance, 1e-9);

  state.base.score[SAND_OPPONENT_PLAYER]++;
  g_assert_cmpfloat (sand_opponent_chance_to_win (&state, SAND_OPPONENT_PLAYER), >, chance);

  g_assert_true (sand_battle_act_line (battle, "concede", NULL));
  g_assert_cmpfloat (sand_opponent_chance_to_win (get_state (battle), SAND_OPPONENT_PLAYER), ==, 0);
  g_assert_cmpfloat (sand_opponent_chance_to_win (get_state (battle), SAND_OPPONENT_AI), ==, 1);
}

static void
test_keeps_priorities (void)
{
  SandMatch match = { { sand_match_find_chooser ("quick"), sand_match_find_chooser ("level") } };
  g_autoptr (SandSetup) setup =
    sand_test_setup (&sand_opponent_system, "scenario=night-raid level=veteran");
  g_autoptr (SandBattle) battle = sand_match_play (&match, setup, 1);
  SandVerdict verdict = { 0 };

  sand_referee_judge (battle, &verdict);
  g_assert_cmpint (verdict.unit_actions, >, 0);
  g_assert_cmpint (verdict.faults, ==, 0);
  sand_turn_memory_clear ();
}

/* The automaton must play a combat card when its die says so, unless that would do nothing. Only
 * a rare change of plan, as after the enemy's mud, may leave one idle. */
static void
test_no_idle_cards (void)
{
  SandMatch match = { { sand_match_find_chooser ("greedy"), sand_match_find_chooser ("level") } };

  for (guint number = 0; number < 48; number++)
    {
      g_autoptr (SandSetup) setup = sand_self_play_set_up ("level=standard combat-hand=5", number);

      sand_battle_free (sand_match_play (&match, setup, number));
    }

  g_assert_cmpint (match.n_move_cards[SAND_OPPONENT_AI], >, 10);
  g_assert_cmpint (match.n_idle_cards[SAND_OPPONENT_AI], ==, 0);
}

/* Here the standard level misjudges places for thirty turns, with nothing else to do. */
static void
test_does_not_dither (void)
{
  SandMatch match = { { sand_match_find_chooser ("pass"), sand_match_find_chooser ("level") } };
  g_autoptr (SandSetup) setup =
    sand_test_setup (&sand_opponent_system, "scenario=the-crater side=bottom level=standard");

  for (guint64 seed = 1; seed <= 3; seed++)
    sand_battle_free (sand_match_play (&match, setup, seed));

  g_assert_cmpint (match.n_moves[SAND_OPPONENT_AI], >, 50);
  g_assert_cmpint ((gint64) 100 * match.n_reversals[SAND_OPPONENT_AI], <,
                   (gint64) 3 * match.n_moves[SAND_OPPONENT_AI]);
}

int
main (int argc, char **argv)
{
  static const char *const settings[] = {
    "scenario=first-light",
    "scenario=first-light edges=off orders=draw",
    "scenario=first-light dice=table cards=table combat-cards=table confirm=on",
    "game=memoir-44 edges=on",
    "game=memoir-44 dice=table cards=table confirm=on",
    "game=ancients",
  };

  sand_test_init (&argc, &argv);
  g_setenv ("SANDTABLE_LOOKAHEAD", G_STRINGIFY (BUDGET), TRUE);

  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autofree char *path = g_strconcat ("/lookahead/resumes/", settings[i], NULL);

      g_test_add_data_func (g_strdelimit (path, " ", ','), settings[i], test_resumes);
    }

  for (const SandGame *const *game = sand_games_list (); *game != NULL; game++)
    {
      g_autofree char *recall = g_strconcat ("/lookahead/recall/", (*game)->id, NULL);
      g_autofree char *budget = g_strconcat ("/lookahead/budget/", (*game)->id, NULL);
      g_autofree char *chance = g_strconcat ("/lookahead/chance-to-win/", (*game)->id, NULL);

      g_test_add_data_func (recall, *game, test_recall);
      g_test_add_data_func (budget, *game, test_budget);
      g_test_add_data_func (chance, *game, test_chance_to_win);
    }

  g_test_add_func ("/lookahead/work-is-counted", test_work_is_counted);
  g_test_add_func ("/lookahead/priorities", test_keeps_priorities);
  g_test_add_func ("/lookahead/no-idle-cards", test_no_idle_cards);
  g_test_add_func ("/lookahead/does-not-dither", test_does_not_dither);

  return g_test_run ();
}
