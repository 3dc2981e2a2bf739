/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Trains the planner's network on its own battles, and prints the weights. */

#include <stdio.h>

#include "ai/sand-weights.h"
#include "core/sand-text.h"
#include "opponent/sand-self-play.h"
#include "sand-trench-learner.h"
#include "sand-varied-scenario.h"

#define N_SEATS 16         /* eight scenarios, from either side */
#define FIRST_SEED 2000000 /* far from the seeds of the published figures */
#define FIRST_RATE 0.002F
#define LAST_RATE 0.0003F
#define STEPS_A_BATTLE 2
#define UNSTUDIED 1000 /* battles that are only remembered */
#define UNTRUSTED 3000 /* and that the rules of thumb play alone */
#define MOST_NOISE 0.12
#define REPORTS 20

static const char *const roles[] = {
  "",
  "",
  "",
  "",
  "",
  "reorder=on",
  "edges=off",
  "edges=off",
  "second-card=off",
  "movement-checks=off",
  "double-income=off",
};

typedef struct
{
  SandSetup *setups[G_N_ELEMENTS (roles)][N_SEATS];
  SandLearner *learner;
  SandRandom random;
  SandSkill skills[SAND_N_SIDES];
  SandSide latest;
} Training;

static SandTrenchNetwork
make_up_network (SandRandom *random)
{
  SandTrenchNetwork network;

  for (int i = 0; i < SAND_NETWORK_WIDTH; i++)
    {
      for (SandNetworkArmy army = 0; army < SAND_N_ARMIES; army++)
        {
          for (int row = 0; row < SAND_N_FEATURES; row++)
            network.units[army][row].items[i] = (float) (sand_random_fraction (random) - 0.5) / 3;
          for (int row = 0; row < SAND_NETWORK_WIDTH; row++)
            network.armies[army][row].items[i] = (float) (sand_random_fraction (random) - 0.5) / 8;
        }
      for (int row = 0; row < SAND_N_SITUATIONS; row++)
        network.situation[row].items[i] = (float) (sand_random_fraction (random) - 0.5) / 3;
      network.output->items[i] = i % 2 == 0 ? 0.7F : -0.7F;
    }

  return network;
}

static void
note_turn (const SandOpponentState *state, SandSide side, gpointer data)
{
  static SandJudge judge;
  static SandSight sight;
  Training *training = data;

  sand_judge_init (&judge, state, side, &training->skills[side]);
  sand_judge_survey (&judge, &sight);
  sand_learner_add_turn (training->learner, &sight);
  training->latest = side;
}

static void
play (Training *training, gboolean trusted)
{
  SandRandom *random = &training->random;
  const int role = sand_random_below (random, G_N_ELEMENTS (roles));
  const int seat = sand_random_below (random, N_SEATS);
  const int like_seat =
    sand_random_below (random, N_SEATS / SAND_N_SIDES) * SAND_N_SIDES + seat % SAND_N_SIDES;
  SandOpponentSetup setup = *sand_opponent_setup (training->setups[role][seat]);
  g_autoptr (SandState) end = NULL;

  if (sand_random_below (random, 3) > 0)
    sand_scenario_vary (&setup.scenario,
                        &sand_opponent_setup (training->setups[role][like_seat])->scenario, random);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      SandSkill *skill = &training->skills[side];
      const double restlessness = sand_random_fraction (random);

      /* The plainest search is the quickest, and a little noise tries what it would not choose. */
      *skill =
        sand_skill_with_network (SAND_OPPONENT_VETERAN, sand_opponent_is_automaton (&setup, side),
                                 sand_learner_get_network (training->learner));
      skill->openings = skill->revisions = 0;
      skill->noise = MOST_NOISE * restlessness * restlessness;
      skill->noise_seed = sand_random_next (random);
      if (!trusted)
        sand_skill_distrust_network (skill);
    }

  end =
    sand_self_play (&setup.base, sand_random_next (random), training->skills, note_turn, training);
  sand_learner_end_battle (training->learner,
                           sand_outcome_winner (end->outcome) == training->latest);
}

static void
train (Training *training, int n_battles)
{
  double error = 0;
  int n_steps = 0;

  for (int battle = 1; battle <= n_battles; battle++)
    {
      const float rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * (float) battle / (float) n_battles;

      play (training, battle > UNTRUSTED);
      for (int step = 0; step < STEPS_A_BATTLE && battle > UNSTUDIED; step++, n_steps++)
        error += sand_learner_study (training->learner, rate, &training->random);

      if (battle % (n_battles / REPORTS) == 0 && n_steps > 0)
        {
          g_printerr ("%d battles; mean squared error %.4f\n", battle, error / n_steps);
          error = n_steps = 0;
        }
    }
}

int
main (int argc, char **argv)
{
  static Training training = { .random = { FIRST_SEED } };
  const SandTrenchNetwork start = make_up_network (&training.random);
  g_autofree char *text = NULL;
  int n_battles = 0;

  if (argc != 2 || !sand_text_to_int (argv[1], UNTRUSTED, 10000000, &n_battles))
    {
      g_printerr ("Usage: train-opponent BATTLES > trench.txt (at least %d)\n", UNTRUSTED);
      return 2;
    }

  for (gsize role = 0; role < G_N_ELEMENTS (roles); role++)
    for (int seat = 0; seat < N_SEATS; seat++)
      training.setups[role][seat] = sand_self_play_set_up (roles[role], seat);

  training.learner = sand_learner_new (&start);
  train (&training, n_battles);
  text = sand_weights_format (SAND_TRENCH_FEATURES_SIGNATURE,
                              (const float *) sand_learner_get_network (training.learner),
                              sizeof start / sizeof (float));
  fputs (text, stdout);
  sand_learner_free (training.learner);

  return 0;
}
