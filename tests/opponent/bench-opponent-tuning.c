/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <math.h>
#include <stdio.h>

#include "ai/opponent/sand-planner.h"
#include "ai/sand-mind.h"
#include "core/sand-text.h"
#include "store/sand-collection.h"
#include "support/sand-test.h"

/* Tunes the planner's weights by self-play (SPSA on their logarithms), and prints them.
 *
 *   bench-opponent-tuning [hand|automaton [ROUNDS [FIRST-SEED]]] */

#define DEFAULT_ROUNDS 20
#define DEFAULT_SEED 1000000 /* far from the seeds of the published figures */
#define NUDGE 0.5
#define STEP 0.014

/* How well the first side did: a win is 1, and medals tell a little about a near thing. */
static double
play (const SandSetup *setup, guint64 seed, const SandSkill *first, const SandSkill *second)
{
  g_autoptr (SandBattle) battle = sand_battle_new (setup, seed);
  const SandState *state = sand_battle_get_state (battle);
  const SandTrenchArmy *armies = sand_opponent_setup (setup)->scenario.armies;

  while (state->outcome == SAND_OUTCOME_PLAYING)
    {
      const SandPrompt prompt = sand_battle_get_prompt (battle);
      g_autoptr (SandState) observed = NULL;
      SandAction action;

      if (prompt.actor == SAND_ACTOR_GENERATOR)
        {
          sand_battle_roll (battle);
          continue;
        }

      observed = sand_state_observe (state, prompt.side);
      action = sand_planner_choose (sand_opponent_state (observed),
                                    prompt.side == SAND_SIDE_FIRST ? first : second);
      if (prompt.actor == SAND_ACTOR_COMPUTER)
        sand_battle_act_for_computer (battle, &action);
      else
        sand_battle_act (battle, &action, NULL);
    }

  return 0.7 * (state->outcome == SAND_OUTCOME_FIRST_WON)
         + 0.3
             * (state->score[0] / (double) armies[0].medals
                - state->score[1] / (double) armies[1].medals);
}

static SandSetup *
make_setup (gboolean automaton, int round)
{
  g_autoptr (SandNode) settings = sand_test_settings (automaton ? "edges=on" : "edges=off");
  const SandLibrary *library = sand_collection_get_library ();

  sand_mind_for (&sand_opponent_system)->vary (settings, round, library);

  return sand_setup_new (&sand_opponent_system, settings, library, NULL);
}

/* Two versions, nudged opposite ways, play one deal: against each other from both seats, or each
 * as the automaton against the best bot. */
static void
tune (double weights[SAND_N_WEIGHTS], gboolean automaton, int round, guint64 seed, double step)
{
  g_autoptr (SandSetup) setup = make_setup (automaton, round);
  SandRandom random = { seed };
  double signs[SAND_N_WEIGHTS];
  SandSkill up = { .concentrates = TRUE };
  SandSkill down = up;
  SandSkill bot = sand_skill_for (SAND_OPPONENT_VETERAN, FALSE);
  double lead;

  /* The plainest search is the quickest, and weighs things the same way. */
  bot.openings = bot.revisions = 0;

  for (int i = 0; i < SAND_N_WEIGHTS; i++)
    {
      signs[i] = 2 * sand_random_below (&random, 2) - 1;
      up.weights[i] = weights[i] * exp (NUDGE * signs[i]);
      down.weights[i] = weights[i] * exp (-NUDGE * signs[i]);
    }

  lead = play (setup, seed, automaton ? &bot : &up, &down)
         - play (setup, seed, automaton ? &bot : &down, &up);
  for (int i = 0; i < SAND_N_WEIGHTS; i++)
    weights[i] *= exp (step * lead * signs[i]);
}

int
main (int argc, char **argv)
{
  static const char *const roles[] = { "hand", "automaton", NULL };
  const int automaton = argc > 1 ? sand_text_find_word (roles, argv[1]) : 0;
  int rounds = DEFAULT_ROUNDS;
  int seed = DEFAULT_SEED;
  SandSkill skill;

  if (automaton < 0 || (argc > 2 && !sand_text_to_int (argv[2], 1, G_MAXINT, &rounds))
      || (argc > 3 && !sand_text_to_int (argv[3], 0, G_MAXINT, &seed)))
    {
      fprintf (stderr, "Usage: %s [hand|automaton [ROUNDS [FIRST-SEED]]]\n", argv[0]);
      return 2;
    }

  skill = sand_skill_for (SAND_OPPONENT_VETERAN, automaton);
  for (int round = 0; round < rounds; round++)
    tune (skill.weights, automaton, round, (guint64) seed + round,
          STEP * (1 - 0.9 * round / rounds));

  for (int i = 0; i < SAND_N_WEIGHTS; i++)
    printf ("%.3g\n", skill.weights[i]);

  return 0;
}
