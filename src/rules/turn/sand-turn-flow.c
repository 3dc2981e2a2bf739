/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/turn/sand-turn.h"

/* The parts of a turn's course that are the same in every mode. */

static SandSide
find_victor (const SandOpponentState *state)
{
  const SandSide sides[] = { state->base.active, sand_side_other (state->base.active) };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (state->base.score[sides[i]] >= state->armies[sides[i]].target)
      return sides[i];

  return SAND_SIDE_NONE;
}

static void
win_on_medals (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandSide victor = find_victor (state);
  const SandSide other = sand_side_other (victor);
  const gboolean drawn =
    setup->game->caps_score && state->base.score[other] >= state->armies[other].target;

  sand_opponent_emit (journal, SAND_OPPONENT_ENDED, victor,
                      .ended = { drawn ? SAND_CAUSE_DRAWN : SAND_CAUSE_MEDALS });
}

gboolean
sand_turn_find_victory (const SandOpponentState *state, SandNext *next)
{
  if (find_victor (state) == SAND_SIDE_NONE)
    return FALSE;

  *next = sand_next_automatic (win_on_medals);

  return TRUE;
}

/* A side that has reacted draws before the one whose turn it is. */
SandOwedCards
sand_turn_find_owed_cards (const SandOpponentState *state)
{
  static const SandOpponentPile piles[] = { SAND_OPPONENT_PILE_COMMAND, SAND_OPPONENT_PILE_COMBAT };
  const SandSide first =
    state->turn.reacted ? sand_side_other (state->base.active) : SAND_SIDE_FIRST;
  const SandSide sides[] = { first, sand_side_other (first) };

  for (SandDeckKind deck = 0; deck < SAND_N_DECKS; deck++)
    for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
      if (state->armies[sides[i]].owed[deck] > 0)
        return (SandOwedCards){ sides[i], deck, piles[deck], state->armies[sides[i]].owed[deck] };

  return (SandOwedCards){ 0 };
}

SandNext
sand_turn_wait_for_draw (const SandOpponentState *state,
                         SandSide side,
                         SandOpponentPile pile,
                         int count)
{
  SandNext next = sand_next_wait (SAND_OPPONENT_PHASE_DRAW, side, SAND_HEX_NONE);

  next.wait.pile = pile;
  next.wait.count = MIN (count, state->piles[pile].size);

  return next;
}

SandNext
sand_turn_wait_for_real_cards (SandOpponentPhase phase, int count)
{
  SandNext next = sand_next_wait (phase, SAND_OPPONENT_AI, SAND_HEX_NONE);

  next.wait.count = count;

  return next;
}

void
sand_turn_fill_hand (SandJournal *journal, SandSide side, int extra)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const int missing = state->armies[side].command + extra
                      - sand_opponent_count_cards (state, side, SAND_DECK_COMMAND);

  if (missing > 0 && sand_opponent_draws (state, side, SAND_DECK_COMMAND))
    sand_opponent_emit (journal, SAND_OPPONENT_CARDS_OWED, side,
                        .cards_owed = { .deck = SAND_DECK_COMMAND, .count = missing });
}

void
sand_turn_end_cards (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);

  sand_turn_reach_stage (journal, SAND_OPPONENT_STAGE_INCOME);
  if (state->turn.reacted)
    sand_turn_fill_hand (journal, sand_side_other (state->base.active), 0);
  sand_turn_fill_hand (journal, state->base.active, 0);
}

SandNext
sand_turn_next_after_cards (const SandOpponentState *state)
{
  const SandAutomaticStep end_cards = sand_opponent_mode_of (state)->end_cards;

  return sand_next_automatic (end_cards != NULL ? end_cards : sand_turn_end_cards);
}

void
sand_turn_hand_over (SandJournal *journal)
{
  const SandState *state = journal->state;
  const gboolean last = state->active != sand_opponent_setup (state->setup)->scenario.starts;

  sand_opponent_emit (journal, SAND_OPPONENT_TURN_BEGUN, sand_side_other (state->active),
                      .turn_begun = { MIN (state->turn + last, SAND_OPPONENT_MAX_TURN) });
}

gboolean
sand_turn_find_next (const SandOpponentState *state, SandNext *next)
{
  const SandCommandSystem *command = sand_opponent_command_of (state, state->base.active);

  switch (state->turn.stage)
    {
    case SAND_OPPONENT_STAGE_CARD:
      *next = command->next_for_card (state);
      return TRUE;
    case SAND_OPPONENT_STAGE_ORDER:
      return !state->turn.any_ordered && command->find_preliminary (state, next);
    case SAND_OPPONENT_STAGE_INCOME:
      *next = command->next_for_income (state);
      return TRUE;
    case SAND_OPPONENT_STAGE_CLOSING:
      *next = sand_next_automatic (sand_turn_hand_over);
      return TRUE;
    default:
      return FALSE;
    }
}

SandNext
sand_opponent_next (const SandOpponentState *state)
{
  const SandCommandSystem *command = sand_opponent_command_of (state, state->base.active);

  if (state->base.outcome != SAND_OUTCOME_PLAYING)
    return sand_next_wait (SAND_OPPONENT_PHASE_OVER, SAND_SIDE_NONE, SAND_HEX_NONE);

  return command->next != NULL ? command->next (state)
                               : sand_opponent_mode_of (state)->next (state);
}

gboolean
sand_opponent_asks_player (const SandOpponentState *state, const SandOpponentWait *wait)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);

  switch (wait->phase)
    {
    case SAND_OPPONENT_PHASE_DRAW:
      return wait->pile == SAND_OPPONENT_PILE_COMBAT && setup->real_combat_cards;
    case SAND_OPPONENT_PHASE_ROLL:
      return state->real_dice || sand_opponent_is_roll_told (state, wait);
    case SAND_OPPONENT_PHASE_LOT:
      return FALSE;
    case SAND_OPPONENT_PHASE_TURN_UP:
    case SAND_OPPONENT_PHASE_OUTCOME:
      return TRUE;
    default:
      return state->seats[wait->side] == SAND_SEAT_PERSON || wait->proposed
             || wait->phase >= SAND_OPPONENT_PHASE_OWN_TURN;
    }
}

gboolean
sand_opponent_rolls_battle_dice (const SandOpponentWait *wait)
{
  return wait->phase == SAND_OPPONENT_PHASE_ROLL && wait->roll >= SAND_OPPONENT_ROLL_ATTACK;
}

SandOpponentWait
sand_opponent_get_wait (const SandOpponentState *state)
{
  SandNext next;

  if (state->has_wait)
    return state->wait;

  next = sand_opponent_next (state);
  if (next.automatic != NULL)
    return sand_next_wait (SAND_OPPONENT_PHASE_RESUME, SAND_OPPONENT_PLAYER, SAND_HEX_NONE).wait;

  next.wait.proposed = sand_opponent_proposal_stands (state, &next.wait);

  return next.wait;
}
