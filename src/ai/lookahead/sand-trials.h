/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <math.h>

#include "ai/lookahead/sand-lookahead.h"
#include "ai/lookahead/sand-polish.h"

/* Rival answers to one question. Each is tried by itself, with an equal share of the budget, so it
 * comes to the same on any thread. */

#define SAND_SWING 5.0 /* the value of a position that is as good as won */
#define SAND_MAX_TRIALS (SAND_LIST_MAX + SAND_N_SECTIONS)

/* For the line that fits the value of playouts to their luck. */
typedef struct
{
  int n;
  double luck, value, luck_squared, product;
} SandPlayoutSums;

typedef struct
{
  SandAction answer; /* if the question is for a card or a section */
  SandManner manner;

  SandManoeuvre manoeuvre;
  SandPlayout after; /* as far as it goes without dice */
  double value;      /* -INFINITY if it has none */
  int spent;
  double ms; /* of processor time, in its latest run */

  double first_value; /* before any playout */
  SandPlayoutSums sums;
} SandTrial;

typedef struct
{
  SandLookahead *lookahead;
  const SandOpponentState *observed;
  double observed_value; /* to the planner */
  SandTrial items[SAND_MAX_TRIALS];
  int length;
} SandTrials;

/* Sets the value of @trial. The @polisher has seen the question's position as its start. */
typedef void (*SandTrialFunc) (SandPolisher *polisher, SandTrial *trial);

SandTrials *sand_trials_new (SandLookahead *lookahead, const SandOpponentState *observed);

/* Runs @func on each, on all cores. */
void sand_trials_run (SandTrials *trials, SandTrialFunc func, int budget);

/* Puts the best first, and drops those that are more than @margin behind it or come to the same as
 * an earlier one. */
void sand_trials_prune (SandTrials *trials, double margin);

/* For averaging, where one victory would drown all the other samples. */
static inline double
sand_bound_value (double value)
{
  return SAND_SWING * tanh (value / SAND_SWING);
}
