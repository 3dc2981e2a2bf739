/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/battalion/sand-battalion-network.h"
#include "ai/sand-ai.h"

typedef struct
{
  SandBattalionMove move;
  SandBattalionEvaluation evaluation;
} SandBattalionOption;

/* Best first. */
typedef struct
{
  int length;
  SandBattalionOption items[SAND_BATTALION_N_UNITS];
} SandBattalionOptions;

/* Whether an ability waits for the player's choice of a card. */
gboolean sand_battalion_awaits_choice (const SandBattalionState *state);

/* Lets @random roll and draw until the player has the move or the game is over. */
void sand_battalion_resolve_chance (SandBattalionState *state, SandRandom *random);

/* How @move looks to @network before chance answers, with the best choice for an ability. */
SandBattalionEvaluation sand_battalion_evaluate_move (const SandBattalionNetwork *network,
                                                      const SandBattalionState *state,
                                                      SandBattalionMove move);

/* The best move by that measure alone. This is the policy of every playout. */
SandBattalionOption sand_battalion_find_best_option (const SandBattalionNetwork *network,
                                                     const SandBattalionState *state);

/* Makes @move and then at most @depth more by the policy, and judges the result. */
SandBattalionEvaluation sand_battalion_play_out (const SandBattalionState *state,
                                                 SandBattalionMove move,
                                                 int depth,
                                                 SandRandom random);

/* Ranks the legal moves: all at a glance, then the close ones by short playouts. */
void sand_battalion_rank (const SandBattalionState *state,
                          SandAiContext *context,
                          SandBattalionOptions *options);
