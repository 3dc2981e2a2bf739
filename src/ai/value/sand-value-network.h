/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/value/sand-survey.h"

/* Says from a survey how likely its side is to win. The pieces of both sides go through one layer,
 * each army's layers are added up, and a second layer takes the two sums and the facts. So it
 * judges armies of any size on any map. Each game has weights of its own. */

#define SAND_VALUE_WIDTH 32
#define SAND_VALUE_POOLING 0.25F /* keeps an army's sum of the order of 1 */
#define SAND_VALUE_MEMBERS 4

/* See sand-weights.h. */
#define SAND_SURVEY_SIGNATURE "32ca91aeaa08"

typedef struct
{
  float items[SAND_VALUE_WIDTH];
} SandValueLayer;

typedef struct
{
  SandValueLayer inputs[SAND_N_INPUTS];
  SandValueLayer armies[SAND_N_SIDES][SAND_VALUE_WIDTH];
  SandValueLayer facts[SAND_N_FACTS];
  SandValueLayer output;
} SandValueNetwork;

/* Networks that were taught apart. The search finds the errors of one, but few that all share. */
typedef struct
{
  SandValueNetwork members[SAND_VALUE_MEMBERS];
} SandValueCommittee;

/* What each layer came to, which learning needs. */
typedef struct
{
  SandValueLayer pieces[SAND_N_SIDES][SAND_MAX_PIECES];
  SandValueLayer armies[SAND_N_SIDES];
  SandValueLayer top;
} SandValueTrace;

/* The log odds of winning. */
float sand_value_network_run (const SandValueNetwork *network,
                              const SandSurvey *survey,
                              SandValueTrace *trace);

/* The one in data/weights, which is read on first use, on any thread. */
const SandValueCommittee *sand_value_committee_for (const SandGame *game);

/* The mean of its log odds for @side, which has just made its moves, or whose battle is over. */
double sand_value_committee_judge (const SandValueCommittee *committee,
                                   SandSurveyor *surveyor,
                                   const SandOpponentState *state,
                                   SandSide side);
