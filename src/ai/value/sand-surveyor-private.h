/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/value/sand-survey.h"

#define SAND_FAR 12 /* steps; beyond this all hexes are alike */

struct _SandSurveyor
{
  const SandEvaluator *evaluator;
  SandExchanges exchanges;
  SandSurvey survey;

  /* The hexes within each number of steps of a hex, around ground that no unit can enter. */
  gboolean knows_closed;
  SandHexSet closed;
  SandHexSet walked;
  SandHexSet within[SAND_MAX_HEXES][SAND_FAR];
};

/* These fill in the survey from the exchanges. The pieces need the facts. */
void
sand_surveyor_state_facts (SandSurveyor *surveyor, const SandOpponentState *state, SandSide side);
void sand_surveyor_describe_pieces (SandSurveyor *surveyor, SandSide side, int army);

static inline float
sand_share (int count, int most)
{
  return (float) MIN (count, most) / (float) most;
}

/* For each number of steps short of SAND_FAR, the hexes that are so near to @hex. */
const SandHexSet *sand_surveyor_walk (SandSurveyor *surveyor, SandHex hex);

static inline int
sand_count_steps (const SandHexSet *within, SandHexSet goals)
{
  int steps = sand_hexes_any (goals) ? 0 : SAND_FAR;

  while (steps < SAND_FAR && !sand_hexes_meet (within[steps], goals))
    steps++;

  return steps;
}

static inline float
sand_get_nearness (int steps)
{
  return steps < SAND_FAR ? 2 / (float) (1 + steps) : 0;
}

static inline float
sand_get_closeness (int steps)
{
  return 2 - 2 * sand_share (steps, SAND_FAR);
}
