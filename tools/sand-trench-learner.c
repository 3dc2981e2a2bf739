/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sand-trench-learner.h"

#include <math.h>

#include "sand-adam.h"

#define LAMBDA 0.6F
#define MEMORY 12000 /* battles */
#define BATTLES_A_STEP 4
#define MEAN_OVER 600.0F /* steps */
#define DECAY 0.002F

#define N_WEIGHTS (sizeof (SandTrenchNetwork) / sizeof (float))

typedef union
{
  SandTrenchNetwork network;
  float items[N_WEIGHTS];
} Weights;

typedef struct
{
  SandSituation situation;
  int n_units[SAND_N_ARMIES];
  SandFeatures units[]; /* the side's own, and then the enemy's */
} Turn;

typedef struct
{
  GPtrArray *turns;
  gboolean won;
} Battle;

struct _SandLearner
{
  Weights weights, mean, gradient;
  SandMoments moments[N_WEIGHTS];
  Battle battles[MEMORY];
  GPtrArray *turns; /* of the battle being played */
  int n_battles;
  int n_steps;
};

SandLearner *
sand_learner_new (const SandTrenchNetwork *start)
{
  SandLearner *learner = g_new0 (SandLearner, 1);

  learner->weights.network = learner->mean.network = *start;
  learner->turns = g_ptr_array_new_with_free_func (g_free);

  return learner;
}

void
sand_learner_free (SandLearner *learner)
{
  for (int i = 0; i < MIN (learner->n_battles, MEMORY); i++)
    g_ptr_array_unref (learner->battles[i].turns);
  g_ptr_array_unref (learner->turns);
  g_free (learner);
}

void
sand_learner_add_turn (SandLearner *learner, const SandSight *sight)
{
  const int n_own = sight->n_units[SAND_ARMY_OWN];
  const int n_enemy = sight->n_units[SAND_ARMY_ENEMY];
  Turn *turn = g_malloc (sizeof (Turn) + (n_own + n_enemy) * sizeof (SandFeatures));

  *turn = (Turn){ sight->situation, { n_own, n_enemy } };
  memcpy (turn->units, sight->units[SAND_ARMY_OWN], n_own * sizeof (SandFeatures));
  memcpy (turn->units + n_own, sight->units[SAND_ARMY_ENEMY], n_enemy * sizeof (SandFeatures));
  g_ptr_array_add (learner->turns, turn);
}

void
sand_learner_end_battle (SandLearner *learner, gboolean won)
{
  Battle *battle = &learner->battles[learner->n_battles++ % MEMORY];

  g_clear_pointer (&battle->turns, g_ptr_array_unref);
  *battle = (Battle){ learner->turns, won };
  learner->turns = g_ptr_array_new_with_free_func (g_free);
}

/* The slope of sand_network_layer_squash() where it gives @squashed. */
static float
slope (float squashed)
{
  return (1 - fabsf (squashed)) * (1 - fabsf (squashed));
}

static void
blame_rows (SandNetworkLayer *restrict rows,
            const float *inputs,
            int n_rows,
            SandNetworkLayer blame)
{
  for (int row = 0; row < n_rows; row++)
    sand_network_layer_add (&rows[row], &blame, &inputs[row], 1);
}

static void
blame_army (SandLearner *learner,
            SandNetworkArmy army,
            const SandFeatures *units,
            const SandNetworkLayer *layers,
            int n_units,
            SandNetworkLayer blame)
{
  SandTrenchNetwork *gradient = &learner->gradient.network;
  SandNetworkLayer total = { 0 };
  SandNetworkLayer passed = { 0 };

  for (int i = 0; i < SAND_NETWORK_WIDTH; i++)
    for (int j = 0; j < SAND_NETWORK_WIDTH; j++)
      passed.items[i] += learner->weights.network.armies[army][i].items[j] * blame.items[j];

  for (int unit = 0; unit < n_units; unit++)
    {
      SandNetworkLayer own;

      for (int i = 0; i < SAND_NETWORK_WIDTH; i++)
        {
          own.items[i] = passed.items[i] * slope (layers[unit].items[i]);
          total.items[i] += layers[unit].items[i];
        }
      blame_rows (gradient->units[army], units[unit].items, SAND_N_FEATURES, own);
    }

  blame_rows (gradient->armies[army], total.items, SAND_NETWORK_WIDTH, blame);
}

/* Adds the gradient of the cross-entropy against @target, and gives the network's own chance. */
static float
study_turn (SandLearner *learner, const Turn *turn, float target)
{
  const SandTrenchNetwork *network = &learner->weights.network;
  const SandFeatures *units[] = { turn->units, turn->units + turn->n_units[SAND_ARMY_OWN] };
  SandNetworkLayer layers[SAND_N_ARMIES][SAND_MAX_UNITS];
  SandNetworkLayer sums = { 0 };
  SandNetworkLayer blame;
  SandNetworkLayer top;
  float chance;

  sand_network_layer_add (&sums, network->situation, turn->situation.items, SAND_N_SITUATIONS);
  for (SandNetworkArmy army = 0; army < SAND_N_ARMIES; army++)
    for (int unit = 0; unit < turn->n_units[army]; unit++)
      {
        layers[army][unit] = sand_trench_network_see_unit (network, army, &units[army][unit]);
        sand_network_layer_add (&sums, network->armies[army], layers[army][unit].items,
                                SAND_NETWORK_WIDTH);
      }

  chance = 1 / (1 + expf (-sand_trench_network_conclude (network, &sums)));
  top = sand_network_layer_squash (&sums);

  for (int i = 0; i < SAND_NETWORK_WIDTH; i++)
    {
      learner->gradient.network.output->items[i] += (target - chance) * top.items[i];
      blame.items[i] = (target - chance) * network->output->items[i] * slope (top.items[i]);
    }

  blame_rows (learner->gradient.network.situation, turn->situation.items, SAND_N_SITUATIONS, blame);
  for (SandNetworkArmy army = 0; army < SAND_N_ARMIES; army++)
    blame_army (learner, army, units[army], layers[army], turn->n_units[army], blame);

  return chance;
}

static void
take_step (SandLearner *learner, float rate)
{
  sand_adam_take_step (learner->weights.items, learner->moments, learner->gradient.items, N_WEIGHTS,
                       ++learner->n_steps, rate, DECAY);
  for (gsize i = 0; i < N_WEIGHTS; i++)
    learner->mean.items[i] += (learner->weights.items[i] - learner->mean.items[i]) / MEAN_OVER;

  learner->gradient = (Weights){ 0 };
}

double
sand_learner_study (SandLearner *learner, float rate, SandRandom *random)
{
  double error = 0;
  int n_turns = 0;

  for (int i = 0; i < BATTLES_A_STEP; i++)
    {
      const Battle *battle =
        &learner->battles[sand_random_below (random, MIN (learner->n_battles, MEMORY))];
      float result = battle->won ? 1 : 0;
      float target = result;

      /* Back from the end; each turn is the other side's. */
      for (guint turn = battle->turns->len; turn-- > 0; n_turns++)
        {
          const float chance = study_turn (learner, battle->turns->pdata[turn], target);

          error += (result - chance) * (result - chance);
          target = 1 - (LAMBDA * target + (1 - LAMBDA) * chance);
          result = 1 - result;
        }
    }

  take_step (learner, rate);

  return error / MAX (1, n_turns);
}

const SandTrenchNetwork *
sand_learner_get_network (const SandLearner *learner)
{
  return &learner->mean.network;
}
