/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The survey of a position, and the manoeuvres that are judged by it. */

#include <math.h>

#include "ai/lookahead/sand-polish.h"
#include "ai/opponent/sand-opponent-ai.h"
#include "opponent/sand-self-play.h"
#include "rules/opponent/sand-games.h"
#include "rules/turn/sand-turn-query.h"
#include "support/sand-test-board.h"

#define N_BATTLES 4
#define N_TURNS 8
#define BUDGET 40

typedef void (*CheckFunc) (const SandPlayout *asked, SandSurveyor *surveyor);

/* Calls @check wherever a side is asked for its orders, in some battles between planners. */
static void
check_battles (const SandGame *game, CheckFunc check)
{
  const SandGameAi *ai = sand_game_ai_for (game);
  int n_checked = 0;

  for (guint number = 0; number < N_BATTLES; number++)
    {
      g_autofree char *settings = g_strconcat ("edges=off game=", game->id, NULL);
      g_autoptr (SandSetup) setup = sand_self_play_set_up (settings, 3 * number);
      g_autoptr (SandState) start = sand_state_new (setup);
      SandPlayout playout = { *sand_opponent_state (start), ai, .seed = number };
      const SandOpponentState *state = &playout.state;

      do
        if (sand_opponent_get_wait (state).phase == SAND_OPPONENT_PHASE_ORDER
            && !state->turn.any_ordered)
          {
            g_autoptr (SandSurveyor) surveyor = sand_surveyor_new (ai->evaluator);

            playout.side = state->base.active;
            check (&playout, surveyor);
            n_checked++;
          }
      while (state->base.turn <= N_TURNS && sand_playout_step (&playout, &SAND_MANNER_HASTY));
    }

  g_assert_cmpint (n_checked, >, (gint64) N_BATTLES * N_TURNS);
}

static void
check_followed (const SandPlayout *asked, SandSurveyor *surveyor)
{
  SandPlayout rehearsed = *asked;
  SandPlayout followed = *asked;
  SandManoeuvre manoeuvre;

  /* Only dice may keep a manoeuvre from being rehearsed. */
  if (!sand_playout_rehearse (&rehearsed, &SAND_MANNER_HASTY, &manoeuvre))
    {
      g_assert_cmpint (sand_state_prompt (&rehearsed.state.base).chance.count, >, 0);
      return;
    }

  g_assert_true (sand_playout_follow (&followed, &manoeuvre, TRUE));
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      g_assert_cmpmem (&followed.state.board.occupied[side], sizeof (SandHexSet),
                       &rehearsed.state.board.occupied[side], sizeof (SandHexSet));
      g_assert_cmpmem (&followed.state.board.leaders[side], sizeof (SandHexSet),
                       &rehearsed.state.board.leaders[side], sizeof (SandHexSet));
    }
}

static void
test_followed (gconstpointer game)
{
  check_battles (game, check_followed);
}

static void
check_polished (const SandPlayout *asked, SandSurveyor *surveyor)
{
  SandPolisher polisher = { sand_value_committee_for (asked->ai->game), surveyor };
  SandPlayout playout = *asked;
  SandManoeuvre manoeuvre;
  double proposed;

  if (!sand_playout_rehearse (&playout, &SAND_MANNER_HASTY, &manoeuvre))
    return;

  proposed = sand_polisher_improve (&polisher, asked, &manoeuvre);
  polisher.budget = BUDGET;
  g_assert_cmpfloat (sand_polisher_improve (&polisher, asked, &manoeuvre), >=, proposed);

  playout = *asked;
  g_assert_true (sand_playout_follow (&playout, &manoeuvre, TRUE));
}

static void
test_polished (gconstpointer game)
{
  check_battles (game, check_polished);
}

static void
check_blind (const SandPlayout *asked, SandSurveyor *surveyor)
{
  const SandValueCommittee *committee = sand_value_committee_for (asked->ai->game);
  g_autoptr (SandState) observed = sand_state_observe (&asked->state.base, asked->side);
  const double odds = sand_value_committee_judge (committee, surveyor, &asked->state, asked->side);

  g_assert_true (isfinite (odds));
  g_assert_cmpfloat (
    sand_value_committee_judge (committee, surveyor, sand_opponent_state (observed), asked->side),
    ==, odds);
}

static void
test_blind (gconstpointer game)
{
  check_battles (game, check_blind);
}

/* The first piece of each army, after @script. */
static void
survey_duel (const char *position, const char *script, float inputs[SAND_N_SIDES][SAND_N_INPUTS])
{
  g_autoptr (SandBattle) battle = sand_test_start_board ("memoir-44", position, "", 1);
  const SandOpponentState *state = sand_opponent_state (sand_battle_get_state (battle));
  g_autoptr (SandSurveyor) surveyor =
    sand_surveyor_new (sand_game_ai_for (sand_opponent_game_of (state))->evaluator);
  const SandSurvey *survey;

  sand_test_run_script (battle, script);
  survey = sand_surveyor_survey (surveyor, state, state->base.active);
  for (int army = 0; army < SAND_N_SIDES; army++)
    memcpy (inputs[army], survey->inputs[army][0], sizeof inputs[army]);
}

/* Three dice, each of which hits on three faces in six. */
static void
test_exact_odds (void)
{
  float inputs[SAND_N_SIDES][SAND_N_INPUTS];

  survey_duel ("bottom infantry F6; top infantry E7 figures=1", "play probe-centre; order F6; done",
               inputs);
  g_assert_cmpfloat_with_epsilon (inputs[1][SAND_INPUT_DESTROYED] / 2, 7.0 / 8, 1e-5);
  g_assert_cmpfloat (inputs[0][SAND_INPUT_DESTROYED], ==, 0);
  g_assert_cmpfloat (inputs[0][SAND_INPUT_THREAT], >, 0);
}

/* Two dice, each of which takes a figure on one face in six. */
static void
test_toll (void)
{
  g_autoptr (SandBattle) battle = sand_test_start_board (
    "memoir-44", "bottom infantry F6; frozen-river E6; top infantry A2", "", 1);
  const SandOpponentState *state = sand_opponent_state (sand_battle_get_state (battle));
  const SandHex from = sand_hexes_first (state->board.occupied[state->base.active]);
  const SandHex ice = sand_hex_neighbour (state->board.grid, from, 5);
  const SandManoeuvre manoeuvre = { .orders = { { from, ice } }, .n_orders = 1 };
  SandPlayout playout;

  sand_test_run_script (battle, "play probe-centre");
  sand_playout_begin (&playout, sand_game_ai_for (sand_opponent_game_of (state)), state);
  g_assert_true (sand_playout_follow (&playout, &manoeuvre, TRUE));
  g_assert_cmpint (playout.state.board.units[ice].figures, ==, 4);
  g_assert_cmpfloat_with_epsilon (playout.toll, 0.3 * 2 / 6, 1e-5);
}

static void
test_goals_stay (void)
{
  static const char position[] =
    "bottom infantry C2,G7; top infantry A2; objective hex=F6 for=bottom";
  float beside[SAND_N_SIDES][SAND_N_INPUTS];
  float held[SAND_N_SIDES][SAND_N_INPUTS];

  survey_duel (position, "play direct-from-hq; order C2,G7; move G7 F7", beside);
  survey_duel (position, "play direct-from-hq; order C2,G7; move G7 F6", held);
  g_assert_cmpfloat (held[0][SAND_INPUT_NEAR_GOAL], >, 0);
  g_assert_cmpmem (beside, sizeof beside, held, sizeof held);
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    GTestDataFunc run;
  } tests[] = {
    { "manoeuvre-is-followed", test_followed },
    { "polish-is-legal-and-no-worse", test_polished },
    { "blind-to-the-enemy-hand", test_blind },
  };

  sand_test_init (&argc, &argv);

  for (const SandGame *const *game = sand_games_list (); *game != NULL; game++)
    for (gsize i = 0; i < G_N_ELEMENTS (tests); i++)
      {
        g_autofree char *path = g_strdup_printf ("/value/%s/%s", tests[i].name, (*game)->id);

        g_test_add_data_func (path, *game, tests[i].run);
      }

  g_test_add_func ("/value/exact-odds", test_exact_odds);
  g_test_add_func ("/value/toll-for-thin-ice", test_toll);
  g_test_add_func ("/value/goals-stay-where-they-are", test_goals_stay);

  return g_test_run ();
}
