/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-ai.h"
#include "model/battalion/sand-battalion-warning.h"
#include "model/opponent/sand-opponent-warning.h"
#include "model/points/sand-points-warning.h"
#include "rules/battalion/sand-battalion.h"
#include "rules/opponent/sand-opponent-query.h"
#include "rules/points/sand-points.h"
#include "support/sand-test.h"

static const SandWarning *
warning_for (SandWarningFunc find, const SandBattle *battle, const char *line)
{
  SandAction action;

  g_assert_true (sand_action_parse (&action, sand_battle_get_setup (battle), line, NULL));
  g_assert_true (sand_state_check (sand_battle_get_state (battle), &action, NULL));

  return find (battle, &action);
}

static void
test_points (void)
{
  g_autoptr (SandBattle) battle = sand_test_start (&sand_points_system, "", 1);

  g_assert_true (warning_for (sand_points_find_warning, battle, "end-turn")->passes_turn);

  sand_test_play (battle, "order Guards 1; decline; resolve");
  g_assert_null (warning_for (sand_points_find_warning, battle, "end-turn"));
}

/* A warned move always loses. */
static void
test_battalion (void)
{
  int n_warned = 0;

  for (guint64 seed = 1; seed <= 200; seed++)
    {
      g_autoptr (SandBattle) battle = sand_test_start (&sand_battalion_system, "", seed);
      const SandState *state = sand_battle_get_state (battle);

      while (state->outcome == SAND_OUTCOME_PLAYING)
        {
          const SandAction action = sand_ai_choose (battle, sand_choose_at_random, NULL);
          const gboolean warned = sand_battalion_find_warning (battle, &action) != NULL;

          if (action.kind == SAND_BATTALION_REDRAW)
            g_assert_cmpint (warned, !=,
                             sand_battalion_can_survive_redraw (sand_battalion_state (state)));

          g_assert_true (sand_battle_act (battle, &action, NULL));
          sand_advance (battle);

          if (warned)
            g_assert_cmpint (state->outcome, ==, SAND_OUTCOME_SECOND_WON);
          n_warned += warned && action.kind != SAND_BATTALION_REDRAW;
        }
    }

  g_assert_cmpint (n_warned, >, 0);
}

/* Orders a unit where it can, and does nothing with it. */
static SandAction
choose_idly (const SandState *observed, SandAiContext *context)
{
  const SandOpponentPhase phase = sand_opponent_get_wait (sand_opponent_state (observed)).phase;
  const SandAction passes[] = { { SAND_OPPONENT_DONE }, { SAND_OPPONENT_DECLINE } };
  g_autoptr (GArray) legal = sand_state_list_actions (observed);

  for (gsize i = 0; i < G_N_ELEMENTS (passes) && phase != SAND_OPPONENT_PHASE_ORDER; i++)
    if (sand_state_check (observed, &passes[i], NULL))
      return passes[i];

  return g_array_index (legal, SandAction, 0);
}

static void
count_warnings (const char *settings, SandChooseFunc choose, int *n_idle, int *n_defeats)
{
  g_autoptr (SandBattle) battle = sand_test_start (&sand_opponent_system, settings, 2);
  const SandState *state = sand_battle_get_state (battle);
  int warned_turn = 0;

  *n_idle = *n_defeats = 0;
  while (state->outcome == SAND_OUTCOME_PLAYING)
    {
      const SandAction action = sand_ai_choose (battle, choose, NULL);
      const SandWarning *warning = sand_opponent_find_warning (battle, &action);

      if (warning != NULL)
        {
          g_assert_cmpint (state->turn, >, warned_turn);
          warned_turn = state->turn;
          (*(warning->passes_turn ? n_idle : n_defeats))++;
        }

      g_assert_true (sand_battle_act (battle, &action, NULL));
      sand_advance (battle);
    }

  if (*n_defeats > 0)
    g_assert_true (state->outcome == SAND_OUTCOME_SECOND_WON && state->turn == warned_turn);
}

static void
test_trench (void)
{
  const SandBot *greedy = sand_ai_find_bot (sand_ai_for (&sand_opponent_system), "greedy", NULL);
  int n_idle, n_defeats;

  /* The attacker moves second, so its last turn ends the battle. */
  count_warnings ("edges=off level=recruit starts=ai medals=5,10", choose_idly, &n_idle,
                  &n_defeats);
  g_assert_cmpint (n_idle, >, 5);
  g_assert_cmpint (n_defeats, ==, 1);

  count_warnings ("edges=off level=recruit", greedy->choose, &n_idle, &n_defeats);
  g_assert_cmpint (n_idle, <=, 2);
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/warnings/points", test_points);
  g_test_add_func ("/warnings/battalion", test_battalion);
  g_test_add_func ("/warnings/trench", test_trench);

  return g_test_run ();
}
