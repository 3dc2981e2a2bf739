/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <time.h>

#include "ai/opponent/sand-opponent-ai.h"
#include "opponent/sand-self-play.h"
#include "rules/opponent/sand-games.h"

/* Prints the board planner's tables in docs/development/planner.md and balance.md.
 *
 *   bench-planner [GAME [strength|balance]] */

#define FIRST_SEED 10001 /* tuning and balancing used seeds below 1,000 and from 500,000 */
#define N_DEALS 204      /* a multiple of six scenarios; each is played from both sides */
#define N_BALANCE_BATTLES 200

typedef struct
{
  const char *name;
  SandBoardSkill skill;
} Player;

static SandSetup *
set_up (const char *scenario)
{
  g_autofree char *settings = g_strconcat ("side=bottom scenario=", scenario, NULL);

  return sand_self_play_set_up (settings, 0);
}

/* Tallies the wins of the player on @side. */
static void
play (const SandSetup *setup,
      guint64 seed,
      const Player *players[SAND_N_SIDES],
      SandSide side,
      SandTally *tally)
{
  const SandBoardSkill skills[] = { players[side]->skill, players[sand_side_other (side)]->skill };
  const clock_t start = clock ();
  g_autoptr (SandState) last = sand_self_play_on_board (setup, seed, skills);

  sand_tally_add_rate (tally, "wins", sand_outcome_winner (last->outcome) == side, 1);
  sand_tally_add_mean (tally, "turns", last->turn);
  sand_tally_add_mean (tally, "ms",
                       1e3 * (double) (clock () - start) / CLOCKS_PER_SEC / last->turn);
}

static void
print_figures (const SandTally *tally)
{
  const SandEstimate wins = sand_tally_get (tally, "wins");

  g_print (" %.1f %% | %.1f to %.1f | %.1f | %.1f |\n", 100 * wins.value, 100 * wins.low,
           100 * wins.high, sand_tally_get (tally, "turns").value,
           sand_tally_get (tally, "ms").value);
}

static void
print_match (const SandGame *game, const Player *player, const Player *opponent)
{
  g_autoptr (SandTally) tally = sand_tally_new ();

  for (guint deal = 0; deal < N_DEALS; deal++)
    {
      g_autoptr (SandSetup) setup =
        set_up (game->scenario_ids[deal % g_strv_length ((char **) game->scenario_ids)]);

      for (SandSide side = 0; side < SAND_N_SIDES; side++)
        play (setup, FIRST_SEED + deal, (const Player *[]){ player, opponent }, side, tally);
    }

  g_print ("| `%s` | %s | %s |", game->id, player->name, opponent->name);
  print_figures (tally);
}

static void
print_strength (const SandGame *game, const SandEvaluator *evaluator)
{
  const Player greedy = { "greedy", sand_board_skill_greedy (evaluator) };
  const Player quick = { "quick", sand_board_skill_quick (evaluator) };

  g_print (
    "\n| game | player | against | wins | interval | turns | ms a turn |\n|---|---|---|---|---|---|---|\n");
  print_match (game, &quick, &greedy);
  for (SandOpponentLevel level = 0; level <= SAND_OPPONENT_VETERAN; level++)
    {
      const Player player = { sand_opponent_level_words[level],
                              sand_board_skill_for (evaluator, level) };

      if (level == SAND_OPPONENT_VETERAN)
        print_match (game, &player, &greedy);
      print_match (game, &player, &quick);
    }
}

static void
print_balance (const SandGame *game, const SandEvaluator *evaluator)
{
  const Player quick = { "quick", sand_board_skill_quick (evaluator) };

  g_print ("\n| scenario | top wins | interval | turns | ms a turn |\n|---|---|---|---|---|\n");
  for (const char *const *id = game->scenario_ids; *id != NULL; id++)
    {
      g_autoptr (SandSetup) setup = set_up (*id);
      g_autoptr (SandTally) tally = sand_tally_new ();

      for (int i = 0; i < N_BALANCE_BATTLES; i++)
        play (setup, FIRST_SEED + i, (const Player *[]){ &quick, &quick }, SAND_SIDE_SECOND, tally);

      g_print ("| `%s` |", *id);
      print_figures (tally);
    }
}

int
main (int argc, char **argv)
{
  for (const SandGame *const *game = sand_games_list (); *game != NULL; game++)
    {
      const SandEvaluator *evaluator = sand_game_ai_for (*game)->evaluator;

      if (sand_game_ai_for (*game)->planner != &sand_board_planner
          || (argc > 1 && !g_str_equal (argv[1], (*game)->id)))
        continue;

      if (argc < 3 || g_str_equal (argv[2], "strength"))
        print_strength (*game, evaluator);
      if (argc < 3 || g_str_equal (argv[2], "balance"))
        print_balance (*game, evaluator);
    }

  return 0;
}
