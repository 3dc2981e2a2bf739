/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/opponent/sand-trench-network.h"

#include <math.h>

#include "ai/sand-weights.h"

const SandTrenchNetwork *
sand_trench_network_get_trained (void)
{
  static SandTrenchNetwork network;
  static gsize loaded;

  if (g_once_init_enter (&loaded))
    {
      sand_weights_load ("trench", SAND_TRENCH_FEATURES_SIGNATURE, (float *) &network,
                         sizeof network / sizeof (float));
      g_once_init_leave (&loaded, TRUE);
    }

  return &network;
}

void
sand_layer_add (SandLayer *sums, const SandLayer *rows, const float *inputs, int n_rows)
{
  SandLayer total = *sums;

  for (int row = 0; row < n_rows; row++)
    {
      /* Unrolled, the sums stay in vector registers. */
#pragma GCC unroll 32
      for (int i = 0; i < SAND_LAYER_WIDTH; i++)
        total.items[i] += inputs[row] * rows[row].items[i];
    }

  *sums = total;
}

SandLayer
sand_layer_squash (const SandLayer *sums)
{
  SandLayer layer;

  for (int i = 0; i < SAND_LAYER_WIDTH; i++)
    layer.items[i] = sums->items[i] / (1 + fabsf (sums->items[i]));

  return layer;
}

SandLayer
sand_trench_network_see_unit (const SandTrenchNetwork *network,
                              SandArmy army,
                              const SandFeatures *features)
{
  SandLayer sums = { 0 };

  sand_layer_add (&sums, network->units[army], features->items, SAND_N_FEATURES);

  return sand_layer_squash (&sums);
}

float
sand_trench_network_conclude (const SandTrenchNetwork *network, const SandLayer *sums)
{
  const SandLayer layer = sand_layer_squash (sums);
  float odds = 0;

  for (int i = 0; i < SAND_LAYER_WIDTH; i++)
    odds += layer.items[i] * network->output->items[i];

  return odds;
}
