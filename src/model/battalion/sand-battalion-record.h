/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/battalion/sand-battalion.h"
#include "store/sand-summary.h"

/* The statistics of some finished games. */
typedef struct
{
  int games;
  int wins;
  int streak; /* of wins, up to the latest game */
  int best_streak;
  double mean_points;
  int by_points[SAND_BATTALION_VICTORY + 1]; /* games that ended with so many */
} SandBattalionRecord;

/* From SandSummaries, oldest first: those that are @assisted or those that are not, played with
 * the deck called @deck_name or, if that is NULL, with any. */
SandBattalionRecord
sand_battalion_record_count (const GPtrArray *results, const char *deck_name, gboolean assisted);
