/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/battalion/sand-battalion-greedy.h"

#include "ai/battalion/sand-battalion-search.h"

/* In tenths of a card. */
enum
{
  CARD = 10,
  OBJECTIVE = 100,
  CARD_IN_RUN = 24,
  CARD_IN_REACH = 8,
  USELESS_CARD = -4,
  SUPPRESSION = 4,
  LOOK = 4,
};

static int
score (const SandBattalionState *state)
{
  const SandBattalionRun run = sand_battalion_run (state);
  int total = OBJECTIVE * sand_battalion_points (state)
              + CARD * (sand_battalion_deck_size (state) + state->n_hand)
              + SUPPRESSION * state->suppressing + LOOK * (state->phase == SAND_BATTALION_USING);
  int reach = 0;

  for (SandBattalionCompany company = 0; company < SAND_BATTALION_N_COMPANIES; company++)
    if (sand_battalion_objectives_left (state, company) > 0)
      {
        reach = MAX (reach, sand_battalion_reach (state, company));
        total += company == run.company ? CARD_IN_RUN * run.strength : 0;
      }

  for (int place = 0; place < state->n_hand; place++)
    if (sand_battalion_objectives_left (state, sand_battalion_company_of (state->hand[place].card))
        == 0)
      total += USELESS_CARD;

  return total + CARD_IN_REACH * reach;
}

static int
find_best (const SandBattalionState *state, SandBattalionMove *best)
{
  SandBattalionMoves moves;
  int best_score = G_MININT;

  sand_battalion_list_moves (state, &moves);

  for (int i = 0; i < moves.length; i++)
    {
      SandBattalionState after = *state;
      SandBattalionMove choice;
      int result;

      sand_battalion_make_move (&after, moves.items[i]);
      result = sand_battalion_awaits_choice (&after) ? find_best (&after, &choice) : score (&after);

      if (result > best_score)
        {
          best_score = result;
          *best = moves.items[i];
        }
    }

  return best_score;
}

SandBattalionMove
sand_battalion_choose_greedily (const SandBattalionState *state)
{
  SandBattalionMove move = { .kind = SAND_BATTALION_REDRAW };

  find_best (state, &move);

  return move;
}
