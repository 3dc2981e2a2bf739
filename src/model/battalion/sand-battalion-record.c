/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/battalion/sand-battalion-record.h"

static void
add_game (SandBattalionRecord *record, const SandSummary *game)
{
  const gboolean won = game->outcome == SAND_OUTCOME_FIRST_WON;
  const int points = CLAMP (game->score[SAND_SIDE_FIRST], 0, SAND_BATTALION_VICTORY);

  record->games++;
  record->wins += won;
  record->streak = won ? record->streak + 1 : 0;
  record->best_streak = MAX (record->best_streak, record->streak);
  record->mean_points += (points - record->mean_points) / record->games;
  record->by_points[points]++;
}

SandBattalionRecord
sand_battalion_record_count (const GPtrArray *results, const char *deck_name, gboolean assisted)
{
  SandBattalionRecord record = { 0 };

  for (guint i = 0; i < results->len; i++)
    {
      const SandSummary *game = results->pdata[i];

      if (game->assisted == assisted
          && (deck_name == NULL || g_strcmp0 (game->subject, deck_name) == 0))
        add_game (&record, game);
    }

  return record;
}
