/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The strength of each player on each deck, what each ability is worth, and how long a hint takes.
 */

#include <stdio.h>
#include <time.h>

#include "ai/battalion/sand-battalion-advice.h"
#include "ai/sand-simulation.h"
#include "store/sand-collection.h"
#include "support/sand-test.h"

#define DEALS 1000
#define TIMED_DEALS 4

typedef enum
{
  HABIT_NEVER,  /* uses the ability */
  HABIT_ALWAYS, /* uses it as soon as it can */
  HABIT_ONLY,   /* uses no other */
  N_HABITS,
} Habit;

/* Of the bot below. They are set only between simulations. */
static Habit habit;
static SandBattalionAbility subject;

static gboolean
is_allowed (const SandBattalionState *state, SandBattalionMove move)
{
  const gboolean is_subject = sand_battalion_ability_of (state, move.card) == subject;

  return move.kind != SAND_BATTALION_ABILITY || habit == HABIT_ALWAYS
         || is_subject == (habit == HABIT_ONLY);
}

/* Plays as "quick" does, but for one habit. */
static SandAction
choose_by_habit (const SandState *observed, SandAiContext *context)
{
  const SandBattalionState *state = sand_battalion_state (observed);
  SandBattalionMove best = { .kind = SAND_BATTALION_REDRAW };
  double best_worth = -1;
  SandBattalionMoves moves;

  sand_battalion_list_moves (state, &moves);

  for (int i = 0; i < moves.length; i++)
    {
      const SandBattalionMove move = moves.items[i];
      const gboolean forced = habit == HABIT_ALWAYS && move.kind == SAND_BATTALION_ABILITY
                              && sand_battalion_ability_of (state, move.card) == subject;
      const double worth = sand_battalion_worth (sand_battalion_evaluate_move (
                             sand_battalion_network_get_trained (), state, move))
                           + 10 * forced;

      if (is_allowed (state, move) && worth > best_worth)
        {
          best = move;
          best_worth = worth;
        }
    }

  return sand_battalion_move_to_action (best);
}

static SandTally *
simulate (const char *difficulty, const SandBot *bot)
{
  g_autoptr (SandNode) settings = sand_node_new ("settings");
  const SandSimulation simulation = {
    .system = &sand_battalion_system,
    .settings = settings,
    .library = sand_collection_get_library (),
    .bot = bot,
    .n_games = DEALS,
    .seed = 1,
  };

  sand_node_set (settings, "difficulty", difficulty);

  return sand_simulation_run (&simulation, NULL, NULL);
}

static void
print_win_rate (const SandTally *tally)
{
  const SandEstimate rate = sand_tally_get (tally, "win-rate");

  printf ("  %5.1f %% (%4.1f to %5.1f)", 100 * rate.value, 100 * rate.low, 100 * rate.high);
}

static void
compare_players (const char *difficulty)
{
  for (const SandBot *bot = sand_ai_for (&sand_battalion_system)->bots; bot->id != NULL; bot++)
    {
      g_autoptr (SandTally) tally = simulate (difficulty, bot);
      const SandEstimate points = sand_tally_get (tally, "mean-vp");

      printf ("%-9s %-7s", difficulty, bot->id);
      print_win_rate (tally);
      printf ("  %5.2f ± %.2f points\n", points.value, points.high - points.value);
      fflush (stdout);
    }
}

static void
compare_habits (void)
{
  const SandBot bot = { "habit", choose_by_habit };
  g_autoptr (SandTally) usual =
    simulate ("standard", sand_ai_find_bot (sand_ai_for (&sand_battalion_system), "quick", NULL));

  printf ("\nability   uses a game; win rate if never used, if always used, if no other is used\n");

  for (subject = 0; subject < SAND_BATTALION_NO_ABILITY; subject++)
    {
      g_autofree char *key = g_strconcat ("mean-", sand_battalion_ability_words[subject], NULL);

      printf ("%-9s %4.1f", sand_battalion_ability_words[subject],
              sand_tally_get (usual, key).value);
      for (habit = 0; habit < N_HABITS; habit++)
        {
          g_autoptr (SandTally) tally = simulate ("standard", &bot);

          print_win_rate (tally);
        }
      printf ("\n");
    }
}

static void
time_hints (void)
{
  g_autoptr (SandTally) tally = sand_tally_new ();

  for (int seed = 1; seed <= TIMED_DEALS; seed++)
    {
      g_autoptr (SandBattle) battle = sand_test_start (&sand_battalion_system, "", seed);

      while (sand_battle_get_state (battle)->outcome == SAND_OUTCOME_PLAYING)
        {
          const clock_t start = clock ();
          g_autoptr (GArray) hints = sand_ai_list_hints (battle, NULL);
          const double ms = 1e3 * (double) (clock () - start) / CLOCKS_PER_SEC;

          sand_tally_add_mean (tally, "mean", ms);
          sand_tally_add_tail (tally, "p95", ms);
          sand_battle_act (battle, &g_array_index (hints, SandHint, 0).action, NULL);
          sand_advance (battle);
        }
    }

  printf ("\nhint: mean %.0f ms, 95th percentile %.0f ms of processor time\n",
          sand_tally_get (tally, "mean").value, sand_tally_get (tally, "p95").value);
}

int
main (int argc, char **argv)
{
  for (int difficulty = 0; difficulty < SAND_BATTALION_N_DIFFICULTIES; difficulty++)
    compare_players (sand_battalion_difficulty_words[difficulty]);

  compare_habits ();
  time_hints ();

  return 0;
}
