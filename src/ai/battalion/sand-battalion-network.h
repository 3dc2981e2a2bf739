/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/battalion/sand-battalion-features.h"

#define SAND_BATTALION_N_HIDDEN 32

/* See sand-weights.h. */
#define SAND_BATTALION_FEATURES_SIGNATURE "eb8fa12e397d"

typedef enum
{
  SAND_BATTALION_OUTPUT_WIN,
  SAND_BATTALION_OUTPUT_SHARE, /* of the objectives still to take */
  SAND_BATTALION_N_OUTPUTS,
} SandBattalionOutput;

/* Judges a position: a network with one hidden layer, trained by playing against the deck. */
typedef struct
{
  float hidden[SAND_BATTALION_N_FEATURES][SAND_BATTALION_N_HIDDEN];
  float outputs[SAND_BATTALION_N_OUTPUTS][SAND_BATTALION_N_HIDDEN];
} SandBattalionNetwork;

/* One position's way through the network, which training needs whole. */
typedef struct
{
  float features[SAND_BATTALION_N_FEATURES];
  float hidden[SAND_BATTALION_N_HIDDEN];
  float outputs[SAND_BATTALION_N_OUTPUTS];
} SandBattalionActivations;

/* How a game is expected to end. */
typedef struct
{
  double win; /* the chance, from 0 to 1 */
  double points;
} SandBattalionEvaluation;

/* The one in data/weights, which is read on first use, on any thread. */
const SandBattalionNetwork *sand_battalion_network_get_trained (void);

/* Works out the rest of @activations from its features. */
void sand_battalion_network_run (const SandBattalionNetwork *network,
                                 SandBattalionActivations *activations);

/* Exact once the game is over. */
SandBattalionEvaluation sand_battalion_evaluate (const SandBattalionNetwork *network,
                                                 const SandBattalionState *state);

/* Winning comes first; points decide where the game is as good as won or lost. */
static inline double
sand_battalion_worth (SandBattalionEvaluation evaluation)
{
  return evaluation.win + evaluation.points / 20;
}
