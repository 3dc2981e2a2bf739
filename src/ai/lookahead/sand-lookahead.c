/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/lookahead/sand-lookahead.h"

#include <math.h>

#include "ai/lookahead/sand-race.h"
#include "rules/turn/sand-turn-query.h"

/* In positions judged. */
#define BUDGET 3600
#define PROPOSAL_COST 30

#define ROLLED_SAMPLES 6 /* of a card that rolls for its orders */

#define LEAST_UNITS 4 /* the networks have seen too few smaller armies to be trusted */
#define MARGIN 0.45   /* within which an answer is a rival to the best */

int
sand_lookahead_get_budget (void)
{
  const char *text = g_getenv ("SANDTABLE_LOOKAHEAD");
  guint64 budget;

  return text != NULL && g_ascii_string_to_unsigned (text, 10, 0, G_MAXINT / 8, &budget, NULL)
           ? (int) budget
           : BUDGET;
}

/* The network would take the units of such a card to stay where their first move ends. */
static gboolean
moves_again (const SandPlayout *playout)
{
  const SandHex unit = sand_hexes_first (playout->state.board.occupied[playout->side]);

  return playout->ai->evaluator->profile_order (&playout->state, unit).moves_again;
}

static double
polish_proposal (SandPolisher *polisher, const SandPlayout *start, SandTrial *trial)
{
  SandPlayout rehearsal = *start;
  double value;

  if (moves_again (start) || !sand_playout_rehearse (&rehearsal, &trial->manner, &trial->manoeuvre))
    return -INFINITY;

  value = sand_polisher_improve (polisher, start, &trial->manoeuvre);
  polisher->budget -= PROPOSAL_COST;
  if (start->n_rolls == 0 && isfinite (value))
    {
      trial->after = *start;
      sand_playout_follow (&trial->after, &trial->manoeuvre, TRUE);
    }

  return value;
}

static void
try_manner (SandPolisher *polisher, SandTrial *trial)
{
  const SandPlayout start = trial->after;

  trial->value = polish_proposal (polisher, &start, trial);
}

/* The best manoeuvre that @budget finds or, if there is none to make, the card's outcome. */
static double
play_sample (SandPolisher *polisher, SandPlayout *playout, SandTrial *trial, int budget)
{
  double value = -INFINITY;

  if (sand_playout_reach_manoeuvre (playout, TRUE))
    {
      const int kept = polisher->budget - (playout->n_rolls > 0 ? budget / ROLLED_SAMPLES : budget);

      polisher->budget -= kept;
      value = polish_proposal (polisher, playout, trial);
      polisher->budget += kept;
    }

  if (isfinite (value))
    return value;

  sand_playout_finish_card (playout);

  return sand_polisher_judge (polisher, playout);
}

/* If dice come into a card, it is worth the mean of samples. */
static void
try_card (SandPolisher *polisher, SandTrial *trial)
{
  const int budget = polisher->budget;
  SandPlayout start = trial->after;
  SandPlayout sample;
  double sum = 0;
  int n = 0;

  sand_playout_act (&start, &trial->answer);
  sand_playout_reach_manoeuvre (&start, FALSE);
  trial->after = start;

  do
    {
      sample = start;
      sand_playout_resample (&sample, n++);
      sum += sand_bound_value (play_sample (polisher, &sample, trial, budget));
    }
  while (sample.n_rolls > 0 && !sand_polisher_must_stop (polisher));

  trial->value = sum / n;
}

/* NULL if none has a value. */
static const SandTrial *
find_best (SandTrials *trials, SandTrialFunc func, int race_budget)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (sand_hexes_count (trials->observed->board.occupied[side]) < LEAST_UNITS)
      return NULL;

  for (int i = 0; i < trials->length; i++)
    sand_playout_begin (&trials->items[i].after, trials->lookahead->ai, trials->observed);

  sand_trials_run (trials, func, trials->lookahead->budget);
  sand_trials_prune (trials, MARGIN);
  if (trials->length > 1)
    sand_race_run (trials, race_budget);

  return trials->length > 0 ? &trials->items[0] : NULL;
}

static void
add_answer (SandTrials *trials, SandAction answer)
{
  if (sand_state_check (&trials->observed->base, &answer, NULL))
    trials->items[trials->length++] = (SandTrial){ answer, SAND_MANNER_HASTY };
}

gboolean
sand_lookahead_choose_card (SandLookahead *lookahead,
                            const SandOpponentState *observed,
                            SandAction *action)
{
  const SandOpponentWait wait = sand_opponent_get_wait (observed);
  g_autofree SandTrials *trials = NULL;
  const SandTrial *best;
  const SandList *hand;

  /* Two cards are planned together, which only the planner does. */
  if ((wait.phase != SAND_OPPONENT_PHASE_PLAY && wait.phase != SAND_OPPONENT_PHASE_SECTION)
      || (wait.side == SAND_OPPONENT_AI && sand_opponent_setup_of (observed)->second_card))
    return FALSE;

  trials = sand_trials_new (lookahead, observed);
  hand = &observed->armies[wait.side].hand;
  for (int i = 0; i < hand->length; i++)
    if (sand_list_find (hand, hand->items[i]) == i)
      add_answer (trials, SAND_OPPONENT_ACTION (SAND_OPPONENT_PLAY, .play = { hand->items[i] }));
  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    add_answer (trials, SAND_OPPONENT_ACTION (SAND_OPPONENT_SECTION, .section = { section }));

  best = trials->length > 1 ? find_best (trials, try_card, lookahead->budget) : NULL;
  if (best != NULL)
    *action = best->answer;

  return best != NULL;
}

gboolean
sand_lookahead_find_manoeuvre (SandLookahead *lookahead,
                               const SandOpponentState *observed,
                               SandManoeuvre *manoeuvre)
{
  /* The hasty one is that by which the card was chosen. */
  const SandManner manners[] = {
    SAND_MANNER_USUAL,
    SAND_MANNER_HASTY,
    { .caution = 0.3, .drive = 1.5 },
    { .caution = 2.5, .drive = 0.7 },
    { .caution = 0.6, .drive = 0.7, .whim = 1, .hasty = TRUE },
    { .caution = 1.5, .drive = 1.5, .whim = 2, .hasty = TRUE },
  };
  g_autofree SandTrials *trials = sand_trials_new (lookahead, observed);
  const SandTrial *best;
  SandManoeuvre proposal;
  SandPlayout rehearsal;

  /* If the planner would risk a hidden minefield, a timid manoeuvre must not win for want of a
   * rival. */
  sand_playout_begin (&rehearsal, lookahead->ai, observed);
  if (!sand_playout_rehearse (&rehearsal, &SAND_MANNER_HASTY, &proposal))
    return FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (manners); i++)
    trials->items[trials->length++] = (SandTrial){ .manner = manners[i] };

  /* Manoeuvres differ less than cards do. */
  best = find_best (trials, try_manner, lookahead->budget / 2);
  if (best == NULL)
    return FALSE;

  *manoeuvre = best->manoeuvre;

  /* A combat card that is already paid for may have been meant for a move. */
  return observed->armies[observed->base.active].in_force == SAND_OPPONENT_NO_CARD
         || sand_manoeuvre_count_moves (manoeuvre) > 0;
}
