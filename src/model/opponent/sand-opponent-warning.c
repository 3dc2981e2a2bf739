/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/opponent/sand-opponent-warning.h"

#include <glib/gi18n.h>

#include "rules/opponent/sand-opponent-query.h"

static void
try_action (SandState *state, const SandAction *action)
{
  sand_opponent_system.decide (&(SandJournal){ .state = state }, action);
}

/* Whether the player's units or artillery may still act in this turn. */
static gboolean
is_commanding (const SandState *state)
{
  const SandOpponentStage stage = sand_opponent_state (state)->turn.stage;

  return state->outcome == SAND_OUTCOME_PLAYING && state->active == SAND_OPPONENT_PLAYER
         && stage >= SAND_OPPONENT_STAGE_ORDER && stage <= SAND_OPPONENT_STAGE_FIGHT;
}

/* The clock strikes after the income, which cannot change the result. */
static gboolean
is_lost (const SandState *state)
{
  const SandAction income = { SAND_OPPONENT_TAKE, { .choice = SAND_OPPONENT_INCOME_HQ } };
  g_autoptr (SandState) after = sand_state_copy (state);

  if (after->active == SAND_OPPONENT_PLAYER && sand_state_check (after, &income, NULL))
    try_action (after, &income);

  return sand_outcome_winner (after->outcome) == SAND_OPPONENT_AI;
}

static gboolean
has_acted_this_turn (const SandBattle *battle)
{
  for (guint i = sand_battle_count_events (battle); i-- > 0;)
    switch (sand_battle_get_event (battle, i)->kind)
      {
      case SAND_OPPONENT_TURN_BEGUN:
        return FALSE;
      case SAND_OPPONENT_MOVED:
      case SAND_OPPONENT_MARCH_BEGUN:
      case SAND_OPPONENT_LEFT:
      case SAND_OPPONENT_WIRE_CUT:
      case SAND_OPPONENT_ATTACKED:
      case SAND_OPPONENT_BOMBARDED:
      case SAND_OPPONENT_COMBAT_PLAYED:
        return TRUE;
      default:
        break;
      }

  return FALSE;
}

static gboolean
has_choice (const SandState *state)
{
  g_autoptr (GArray) actions = sand_state_list_actions (state);

  for (guint i = 0; i < actions->len; i++)
    {
      const int kind = g_array_index (actions, SandAction, i).kind;

      if (kind != SAND_OPPONENT_DONE && kind != SAND_OPPONENT_DECLINE
          && kind != SAND_OPPONENT_CONCEDE)
        return TRUE;
    }

  return FALSE;
}

const SandWarning *
sand_opponent_find_warning (const SandBattle *battle, const SandAction *action)
{
  static const SandWarning defeat = {
    N_ ("Lose the Battle?"),
    N_ ("After this the battle is over, and the A.I. has won."),
    N_ ("_Go On and Lose"),
  };
  static const SandWarning idle_turn = {
    N_ ("End the Turn Without a Move?"),
    N_ ("None of your units has moved or fought in this turn."),
    N_ ("_End Turn"),
    .passes_turn = TRUE,
  };
  const SandState *state = sand_battle_get_state (battle);
  g_autoptr (SandState) after = sand_state_copy (state);
  const gboolean passes =
    action->kind == SAND_OPPONENT_DONE || action->kind == SAND_OPPONENT_DECLINE;

  /* Real dice are facts, and not the player's choice. */
  if (!is_commanding (state) || sand_state_prompt (state).chance.count > 0 || !has_choice (state))
    return NULL;

  try_action (after, action);
  if (is_commanding (after))
    return NULL;

  if (is_lost (after) && (passes || after->outcome != SAND_OUTCOME_PLAYING))
    return &defeat;

  return passes && !has_acted_this_turn (battle) ? &idle_turn : NULL;
}
