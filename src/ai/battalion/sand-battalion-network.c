/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/battalion/sand-battalion-network.h"

#include <math.h>

#include "ai/sand-weights.h"

const SandBattalionNetwork *
sand_battalion_network_get_trained (void)
{
  static SandBattalionNetwork network;
  static gsize loaded;

  if (g_once_init_enter (&loaded))
    {
      sand_weights_load ("battalion", SAND_BATTALION_FEATURES_SIGNATURE, (float *) &network,
                         sizeof network / sizeof (float));
      g_once_init_leave (&loaded, TRUE);
    }

  return &network;
}

void
sand_battalion_network_run (const SandBattalionNetwork *network,
                            SandBattalionActivations *activations)
{
  float sums[SAND_BATTALION_N_HIDDEN] = { 0 };
  guint8 active[SAND_BATTALION_N_FEATURES];
  int n_active = 0;

  /* Half the features are zero, in no pattern that a branch could predict. */
  for (int i = 0; i < SAND_BATTALION_N_FEATURES; i++)
    {
      active[n_active] = i;
      n_active += activations->features[i] != 0;
    }

  for (int i = 0; i < n_active; i++)
    {
      const float feature = activations->features[active[i]];
      const float *weights = network->hidden[active[i]];

      /* Unrolled, the sums stay in vector registers. */
#pragma GCC unroll 32
      for (int j = 0; j < SAND_BATTALION_N_HIDDEN; j++)
        sums[j] += feature * weights[j];
    }

  for (int j = 0; j < SAND_BATTALION_N_HIDDEN; j++)
    activations->hidden[j] = (sums[j] + fabsf (sums[j])) / 2;

  for (int k = 0; k < SAND_BATTALION_N_OUTPUTS; k++)
    {
      float sum = 0;

      for (int j = 0; j < SAND_BATTALION_N_HIDDEN; j++)
        sum += activations->hidden[j] * network->outputs[k][j];
      activations->outputs[k] = 1 / (1 + expf (-sum));
    }
}

SandBattalionEvaluation
sand_battalion_evaluate (const SandBattalionNetwork *network, const SandBattalionState *state)
{
  const double points = sand_battalion_points (state);
  SandBattalionActivations activations;

  if (state->base.outcome != SAND_OUTCOME_PLAYING)
    return (SandBattalionEvaluation){ state->base.outcome == SAND_OUTCOME_FIRST_WON, points };

  sand_battalion_measure (state, activations.features);
  sand_battalion_network_run (network, &activations);

  return (SandBattalionEvaluation){
    .win = activations.outputs[SAND_BATTALION_OUTPUT_WIN],
    .points =
      points + (SAND_BATTALION_VICTORY - points) * activations.outputs[SAND_BATTALION_OUTPUT_SHARE],
  };
}
