/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/lookahead/sand-trials.h"

#include <math.h>

#include "ai/sand-work-clock.h"

#define SAME_VALUE 1e-5

typedef struct
{
  const SandTrials *trials;
  SandTrialFunc func;
  int budget;
} Round;

SandTrials *
sand_trials_new (SandLookahead *lookahead, const SandOpponentState *observed)
{
  const SandGameAi *ai = lookahead->ai;
  SandTrials *trials = g_new (SandTrials, 1);

  trials->lookahead = lookahead;
  trials->observed = observed;
  trials->observed_value = ai->planner->appraise (ai, observed, observed);
  trials->length = 0;

  return trials;
}

static void
run_trial (gpointer data, gpointer user_data)
{
  const double start = sand_work_clock_read ();
  const Round *round = user_data;
  const SandLookahead *lookahead = round->trials->lookahead;
  const SandOpponentState *observed = round->trials->observed;
  const SandGameAi *ai = lookahead->ai;
  const int share = round->budget / round->trials->length;
  g_autoptr (SandSurveyor) surveyor = sand_surveyor_new (ai->evaluator);
  SandTrial *trial = data;
  SandPolisher polisher = {
    .committee = sand_value_committee_for (ai->game),
    .surveyor = surveyor,
    .before = observed,
    .before_value = round->trials->observed_value,
    .cancellable = lookahead->cancellable,
    .budget = share,
  };

  round->func (&polisher, trial);
  trial->spent = share - polisher.budget;
  trial->ms = sand_work_clock_read () - start;
}

static int
compare_trials (gconstpointer a, gconstpointer b, gpointer data)
{
  const SandTrial *first = a;
  const SandTrial *second = b;

  return (first->value < second->value) - (first->value > second->value);
}

void
sand_trials_run (SandTrials *trials, SandTrialFunc func, int budget)
{
  GThreadPool *pool = g_thread_pool_new (run_trial, &(Round){ trials, func, budget },
                                         (int) g_get_num_processors (), FALSE, NULL);

  for (int i = 0; i < trials->length; i++)
    g_thread_pool_push (pool, &trials->items[i], NULL);
  g_thread_pool_free (pool, FALSE, TRUE);

  for (int i = 0; i < trials->length; i++)
    {
      trials->lookahead->spent += trials->items[i].spent;
      sand_work_clock_add (trials->items[i].ms);
    }
}

void
sand_trials_prune (SandTrials *trials, double margin)
{
  double least;
  int kept = 0;

  g_qsort_with_data (trials->items, trials->length, sizeof (SandTrial), compare_trials, NULL);
  least = trials->items[0].value - margin;
  for (int i = 0; i < trials->length && trials->items[i].value > least; i++)
    if (kept == 0 || trials->items[kept - 1].value - trials->items[i].value > SAME_VALUE)
      memmove (&trials->items[kept++], &trials->items[i], sizeof (SandTrial));

  trials->length = kept;
}
