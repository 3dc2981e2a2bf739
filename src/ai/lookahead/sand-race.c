/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/lookahead/sand-race.h"

#define PLAYOUT_COST 15 /* in positions judged */
#define FEW_SAMPLES 6.0 /* with so few, the playouts count half */

/* The parts of a playout's value. The planner's are in medals, and the network's in log odds. */
#define AFTER_TURN 0.5
#define AFTER_REPLY 0.75
#define NETWORK 0.4

static double
ask_planner (const SandPolisher *polisher, const SandPlayout *playout, double before)
{
  const SandGameAi *ai = playout->ai;

  return sand_bound_value (ai->planner->appraise_change (ai, polisher->before, &playout->state)
                           - before);
}

static void
play_out (SandPolisher *polisher, SandTrial *trial, double before)
{
  SandPlayoutSums *sums = &trial->sums;
  SandPlayout playout = trial->after;
  gboolean goes_on;
  double value, luck;

  sand_playout_resample (&playout, sums->n++);
  goes_on = sand_playout_finish_turn (&playout);
  value = AFTER_TURN * ask_planner (polisher, &playout, before);
  luck = AFTER_TURN * playout.luck;

  if (goes_on)
    sand_playout_reply (&playout);
  value += AFTER_REPLY * ask_planner (polisher, &playout, before);
  luck += (AFTER_REPLY + NETWORK) * playout.luck;

  /* The network judges for the side that has just moved. */
  playout.side = sand_side_other (playout.side);
  value -= NETWORK * sand_bound_value (sand_polisher_ask_network (polisher, &playout));

  sums->luck += luck;
  sums->value += value;
  sums->luck_squared += luck * luck;
  sums->product += luck * value;
}

static void
play_round (SandPolisher *polisher, SandTrial *trial)
{
  const SandGameAi *ai = trial->after.ai;
  const double before = ai->planner->appraise_change (ai, polisher->before, polisher->before);

  do
    {
      play_out (polisher, trial, before);
      polisher->budget -= PLAYOUT_COST;
    }
  while (!sand_polisher_must_stop (polisher));
}

/* What a unit of luck has been worth. With few playouts it is taken to be near 1. */
static double
get_slope (const SandTrials *trials)
{
  double covariance = 1;
  double variance = 1;

  for (int i = 0; i < trials->length; i++)
    {
      const SandPlayoutSums *sums = &trials->items[i].sums;

      covariance += sums->product - sums->luck * sums->value / sums->n;
      variance += sums->luck_squared - sums->luck * sums->luck / sums->n;
    }

  return covariance / variance;
}

void
sand_race_run (SandTrials *trials, int budget)
{
  const int n_rounds = (int) g_bit_storage (trials->length - 1);

  for (int i = 0; i < trials->length; i++)
    trials->items[i].first_value = trials->items[i].value;

  while (trials->length > 1 && !g_cancellable_is_cancelled (trials->lookahead->cancellable))
    {
      const int n_kept = (trials->length + 1) / 2;
      double slope;

      sand_trials_run (trials, play_round, budget / n_rounds);

      /* Luck is 0 on average, so taking it out leaves the mean and removes most of the noise. */
      slope = get_slope (trials);
      for (SandTrial *trial = trials->items; trial < trials->items + trials->length; trial++)
        trial->value =
          trial->first_value
          + (trial->sums.value - slope * trial->sums.luck) / (trial->sums.n + FEW_SAMPLES);

      sand_trials_prune (trials, INFINITY);
      trials->length = MIN (trials->length, n_kept);
    }
}
