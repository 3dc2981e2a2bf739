/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/battalion/sand-battalion-advice.h"

#include <math.h>

#define FULL_PLAYOUTS 300

/* The network's own estimate counts as much as this many full playouts. */
#define NETWORK_WEIGHT 30

/* A smaller loss of worth is within the advisor's own error. */
#define LEAST_LESSON 0.025

static SandBattalionOutlook
play_to_the_end (const SandBattalionState *state, SandBattalionOption option, SandThought *thought)
{
  SandBattalionOutlook mean = option.outlook;

  for (int i = 1; i <= FULL_PLAYOUTS && !g_cancellable_is_cancelled (thought->cancellable); i++)
    {
      const SandBattalionOutlook result = sand_battalion_play_out (
        state, option.move, G_MAXINT, (SandRandom){ sand_random_next (&thought->random) });

      mean.win += (result.win - mean.win) / (NETWORK_WEIGHT + i);
      mean.points += (result.points - mean.points) / (NETWORK_WEIGHT + i);
    }

  return mean;
}

/* Changes the odds of @chance by the factor that takes @from to @to; certainties stay so. */
static double
shift_odds (double chance, double from, double to)
{
  const double odds_for = chance * to * (1 - from);
  const double odds_against = (1 - chance) * (1 - to) * from;

  return odds_for + odds_against > 0 ? odds_for / (odds_for + odds_against) : chance;
}

static SandBattalionOutlook
correct (SandBattalionOutlook outlook,
         SandBattalionOutlook from,
         SandBattalionOutlook to,
         int points)
{
  const double left = SAND_BATTALION_VICTORY - points;
  const double share = shift_odds (CLAMP ((outlook.points - points) / left, 0, 1),
                                   (from.points - points) / left, (to.points - points) / left);

  return (SandBattalionOutlook){ shift_odds (outlook.win, from.win, to.win),
                                 points + left * share };
}

void
sand_battalion_advise (const SandBattalionState *state,
                       SandThought *thought,
                       SandBattalionOptions *options)
{
  SandBattalionOutlook judged;
  SandBattalionOutlook played;

  sand_battalion_rank (state, thought, options);
  judged = options->items[0].outlook;
  played = play_to_the_end (state, options->items[0], thought);

  for (int i = 0; i < options->length; i++)
    options->items[i].outlook =
      correct (options->items[i].outlook, judged, played, sand_battalion_points (state));
}

static double
cost_of (const SandBattalionLesson *lesson)
{
  return sand_battalion_worth (lesson->better.outlook)
         - sand_battalion_worth (lesson->played.outlook);
}

typedef void (*RankFunc) (const SandBattalionState *state,
                          SandThought *thought,
                          SandBattalionOptions *options);

/* Given the generator that a hint would have had at that step, it agrees with the hint. */
static void
weigh_lesson (SandBattalionLesson *lesson, RankFunc rank, SandThought thought)
{
  SandBattalionOptions options;

  rank (&lesson->position, &thought, &options);
  lesson->better = options.items[0];

  for (int i = 0; i < options.length; i++)
    if (options.items[i].move.kind == lesson->played.move.kind
        && options.items[i].move.card == lesson->played.move.card)
      lesson->played = options.items[i];
}

static void
keep_if_costly (SandBattalionReview *review, const SandBattalionLesson *lesson)
{
  int at = review->length;

  if (cost_of (lesson) < LEAST_LESSON)
    return;

  for (; at > 0 && cost_of (&review->items[at - 1]) < cost_of (lesson); at--)
    if (at < SAND_BATTALION_MAX_LESSONS)
      review->items[at] = review->items[at - 1];

  if (at < SAND_BATTALION_MAX_LESSONS)
    review->items[at] = *lesson;
  review->length = MIN (review->length + 1, SAND_BATTALION_MAX_LESSONS);
}

/* Winds @replay to before @step. FALSE unless the player made a legal move there. */
static gboolean
find_decision (SandBattle *replay, guint step, SandBattalionLesson *lesson)
{
  const SandStep *taken = sand_battle_get_step (replay, step);
  SandAction action;

  if (taken->kind != SAND_STEP_DECISION || taken->action == NULL
      || !sand_action_parse (&action, sand_battle_get_setup (replay), taken->action, NULL)
      || action.kind == SAND_BATTALION_CONCEDE)
    return FALSE;

  sand_battle_rewind (replay, step);
  lesson->step = step;
  lesson->position = *sand_battalion_state (sand_battle_get_state (replay));
  lesson->played.move = sand_battalion_move_from_action (&action);

  return sand_battle_get_prompt (replay).actor == SAND_ACTOR_PLAYER
         && sand_state_check (&lesson->position.base, &action, NULL);
}

void
sand_battalion_review (const SandBattle *battle,
                       GCancellable *cancellable,
                       SandBattalionReview *review)
{
  g_autoptr (SandBattle) replay = sand_battle_copy (battle);
  SandBattalionReview rough = { 0 };
  SandBattalionLesson lesson = { 0 };

  for (guint step = 0; step < sand_battle_count_steps (battle); step++)
    if (find_decision (replay, step, &lesson))
      {
        weigh_lesson (&lesson, sand_battalion_rank,
                      (SandThought){ sand_battle_get_thinking_random (replay), cancellable });
        keep_if_costly (&rough, &lesson);
      }

  review->length = 0;
  for (int i = 0; i < rough.length; i++)
    {
      sand_battle_rewind (replay, rough.items[i].step);
      weigh_lesson (&rough.items[i], sand_battalion_advise,
                    (SandThought){ sand_battle_get_thinking_random (replay), cancellable });
      keep_if_costly (review, &rough.items[i]);
    }
}
