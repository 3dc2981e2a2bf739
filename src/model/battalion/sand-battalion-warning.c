/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/battalion/sand-battalion-warning.h"

#include <glib/gi18n.h>

#include "rules/battalion/sand-battalion.h"

/* Whether the hand cannot be filled after @move, whatever is drawn. */
static gboolean
loses (const SandBattalionState *state, SandBattalionMove move)
{
  SandBattalionState after = *state;
  SandPile left;

  sand_battalion_make_move (&after, move);
  if (after.base.outcome != SAND_OUTCOME_PLAYING)
    return after.base.outcome == SAND_OUTCOME_SECOND_WON;

  left = sand_battalion_deck_left (&after);

  return sand_battalion_awaited (&after).count > 0
         && after.n_hand + left.size - sand_battalion_count_fire (&left) < SAND_BATTALION_HAND;
}

static gboolean
can_survive (const SandBattalionState *state)
{
  SandBattalionMoves moves;

  sand_battalion_list_moves (state, &moves);
  for (int i = 0; i < moves.length; i++)
    if (!loses (state, moves.items[i]))
      return TRUE;

  return FALSE;
}

const SandWarning *
sand_battalion_find_warning (const SandBattle *battle, const SandAction *action)
{
  static const SandWarning last_redraw = {
    N_ ("End the Game?"),
    N_ ("The deck no longer has five Battalion cards to fill a new hand."),
    N_ ("_Redraw and Lose"),
  };
  static const SandWarning last_card = {
    N_ ("End the Game?"),
    N_ ("The deck has too few Battalion cards to fill your hand after this move. Another move "
        "would keep you in the game."),
    N_ ("_Move and Lose"),
  };
  const SandBattalionState *state = sand_battalion_state (sand_battle_get_state (battle));

  if (!loses (state, sand_battalion_move_from_action (action)))
    return NULL;

  if (action->kind == SAND_BATTALION_REDRAW)
    return &last_redraw;

  return can_survive (state) ? &last_card : NULL;
}
