/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/battalion/sand-battalion-search.h"

/* The search sees the state and nothing else. The unseen cards have no order there, so each
 * playout draws them afresh, from the thinking generator. */

#define PLAYOUT_DEPTH 2
#define PLAYOUTS_PER_ROUND 8
#define ROUNDS 3

/* A move this far behind the best, in worth, gets no more playouts; it halves with each round. */
#define FIRST_MARGIN 0.04

/* The first glance counts as much as this many playouts. */
#define GLANCE_WEIGHT 6

gboolean
sand_battalion_awaits_choice (const SandBattalionState *state)
{
  return state->phase == SAND_BATTALION_USING && sand_battalion_awaited (state).count == 0;
}

void
sand_battalion_resolve_chance (SandBattalionState *state, SandRandom *random)
{
  while (state->base.outcome == SAND_OUTCOME_PLAYING)
    {
      const SandChance chance = sand_battalion_awaited (state);
      SandList result;
      SandAction answer;

      if (chance.count == 0)
        return;

      /* The size of the pile is the position, as in a deal, so that playouts of different moves
       * from one seed meet the same cards in the same order. */
      result =
        sand_chance_resolve (&chance, random->state, G_MAXUINT16 - (guint64) state->unseen.size);
      answer = sand_action_for_chance (state->base.setup, &chance, &result);
      sand_battalion_system.decide (&(SandJournal){ .state = &state->base }, &answer);
    }
}

SandBattalionEvaluation
sand_battalion_evaluate_move (const SandBattalionNetwork *network,
                              const SandBattalionState *state,
                              SandBattalionMove move)
{
  SandBattalionState after = *state;

  sand_battalion_make_move (&after, move);

  return sand_battalion_awaits_choice (&after)
           ? sand_battalion_find_best_option (network, &after).evaluation
           : sand_battalion_evaluate (network, &after);
}

SandBattalionOption
sand_battalion_find_best_option (const SandBattalionNetwork *network,
                                 const SandBattalionState *state)
{
  SandBattalionOption best = { .evaluation.win = -1 };
  SandBattalionMoves moves;

  sand_battalion_list_moves (state, &moves);

  for (int i = 0; i < moves.length; i++)
    {
      const SandBattalionEvaluation evaluation =
        sand_battalion_evaluate_move (network, state, moves.items[i]);

      if (sand_battalion_worth (evaluation) > sand_battalion_worth (best.evaluation))
        best = (SandBattalionOption){ moves.items[i], evaluation };
    }

  return best;
}

SandBattalionEvaluation
sand_battalion_play_out (const SandBattalionState *state,
                         SandBattalionMove move,
                         int depth,
                         SandRandom random)
{
  SandBattalionState game = *state;
  SandBattalionOption next = { .move = move };

  while (depth > 0)
    {
      sand_battalion_make_move (&game, next.move);
      sand_battalion_resolve_chance (&game, &random);

      if (game.base.outcome != SAND_OUTCOME_PLAYING)
        return sand_battalion_evaluate (sand_battalion_network_get_trained (), &game);

      next = sand_battalion_find_best_option (sand_battalion_network_get_trained (), &game);
      depth -= next.move.kind != SAND_BATTALION_CHOOSE;
    }

  return next.evaluation;
}

static int
compare_options (const void *a, const void *b)
{
  const SandBattalionOption *first = a;
  const SandBattalionOption *second = b;
  const double lead =
    sand_battalion_worth (first->evaluation) - sand_battalion_worth (second->evaluation);

  if (lead != 0)
    return lead > 0 ? -1 : 1;

  return first->move.kind != second->move.kind ? (int) first->move.kind - (int) second->move.kind
                                               : first->move.card - second->move.card;
}

static void
sort_options (SandBattalionOptions *options, int length)
{
  qsort (options->items, length, sizeof options->items[0], compare_options);
}

static int
count_within (const SandBattalionOptions *options, int length, double margin)
{
  const double least = sand_battalion_worth (options->items[0].evaluation) - margin;
  int count = 1;

  while (count < length && sand_battalion_worth (options->items[count].evaluation) > least)
    count++;

  return count;
}

/* Folds one more round of playouts into an evaluation that rests on @weight of them already. */
static void
refine (const SandBattalionState *state, SandBattalionOption *option, int weight, SandRandom random)
{
  for (int i = 1; i <= PLAYOUTS_PER_ROUND; i++)
    {
      const SandBattalionEvaluation result = sand_battalion_play_out (
        state, option->move, PLAYOUT_DEPTH, (SandRandom){ sand_random_next (&random) });

      option->evaluation.win += (result.win - option->evaluation.win) / (weight + i);
      option->evaluation.points += (result.points - option->evaluation.points) / (weight + i);
    }
}

/* The luck of a round is common to the moves in it. Those left out share it too, or a bad round
 * would let them overtake. */
static void
share_luck (SandBattalionOptions *options, int from, SandBattalionEvaluation before)
{
  const SandBattalionEvaluation after = options->items[0].evaluation;

  for (int i = from; i < options->length; i++)
    {
      SandBattalionEvaluation *evaluation = &options->items[i].evaluation;

      if (after.win < before.win)
        evaluation->win *= after.win / before.win;
      evaluation->points += MIN (0, after.points - before.points);
    }
}

void
sand_battalion_rank (const SandBattalionState *state,
                     SandAiContext *context,
                     SandBattalionOptions *options)
{
  SandBattalionMoves moves;
  int n_close;

  sand_battalion_list_moves (state, &moves);
  options->length = n_close = moves.length;

  for (int i = 0; i < moves.length; i++)
    options->items[i] = (SandBattalionOption){
      moves.items[i],
      sand_battalion_evaluate_move (sand_battalion_network_get_trained (), state, moves.items[i]),
    };
  sort_options (options, options->length);

  for (int round = 0; round < ROUNDS && !g_cancellable_is_cancelled (context->cancellable); round++)
    {
      const SandRandom luck = { sand_random_next (&context->random) };
      const SandBattalionEvaluation before = options->items[0].evaluation;

      n_close = count_within (options, MIN (n_close, 5 - round), FIRST_MARGIN / (1 << round));
      if (n_close == 1)
        break;

      for (int i = 0; i < n_close; i++)
        refine (state, &options->items[i], GLANCE_WEIGHT + round * PLAYOUTS_PER_ROUND, luck);

      sort_options (options, n_close);
      share_luck (options, n_close, before);
    }

  sort_options (options, options->length);
}
