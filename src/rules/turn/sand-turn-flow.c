/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/turn/sand-turn.h"

/* The parts of a turn's course that are the same in every mode. */

static SandSide
find_victor (const SandOpponentState *state)
{
  const SandTrenchArmy *armies = sand_opponent_setup_of (state)->scenario.armies;
  const SandSide sides[] = { state->base.active, sand_side_other (state->base.active) };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (state->base.score[sides[i]] >= armies[sides[i]].medals)
      return sides[i];

  return SAND_SIDE_NONE;
}

static void
win_on_medals (SandJournal *journal)
{
  sand_opponent_emit (journal, SAND_OPPONENT_ENDED,
                      find_victor (sand_opponent_journal_state (journal)),
                      .ended = { .cause = SAND_CAUSE_MEDALS });
}

gboolean
sand_turn_find_victory (const SandOpponentState *state, SandNext *next)
{
  if (find_victor (state) == SAND_SIDE_NONE)
    return FALSE;

  *next = sand_next_automatic (win_on_medals);

  return TRUE;
}

SandOwedCards
sand_turn_find_owed_cards (const SandOpponentState *state)
{
  static const SandOpponentPile piles[] = { SAND_OPPONENT_PILE_COMMAND, SAND_OPPONENT_PILE_COMBAT };

  for (SandTrenchDeckKind deck = 0; deck < SAND_TRENCH_N_DECKS; deck++)
    for (SandSide side = 0; side < SAND_N_SIDES; side++)
      if (state->armies[side].owed[deck] > 0)
        return (SandOwedCards){ side, deck, piles[deck], state->armies[side].owed[deck] };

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

SandNext
sand_turn_wait_for_targeting (const SandOpponentState *state)
{
  const SandTrenchField field = sand_opponent_get_field (state);

  return sand_next_roll (SAND_OPPONENT_ROLL_TARGETING, state->base.active,
                         sand_trench_targeting_dice (&field, state->combat.paid), state->combat.to);
}

SandSide
sand_turn_find_overfull_hand (const SandOpponentState *state)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (sand_opponent_count_cards (state, side, SAND_TRENCH_DECK_COMBAT)
        > sand_opponent_setup_of (state)->rules.combat_hand)
      return side;

  return SAND_SIDE_NONE;
}

gboolean
sand_opponent_find_occasion (const SandOpponentState *state,
                             SandSide side,
                             SandMoment moment,
                             SandNext *next)
{
  const SandHex hex = state->combat.stage != SAND_COMBAT_NONE ? state->combat.to : SAND_HEX_NONE;

  if (state->armies[side].moments_passed & 1U << moment
      || sand_opponent_mode_of (state)->find_playable (state, side, moment) == 0)
    return FALSE;

  *next = sand_opponent_command_of (state, side)->rolls_for_combat_cards
            ? sand_next_roll (SAND_OPPONENT_ROLL_COMBAT_CARD, side, 1, hex)
            : sand_next_wait (SAND_OPPONENT_PHASE_COMBAT_CARD, side, hex);
  next->wait.moment = moment;

  return TRUE;
}

/* A side that holds a hand plays its own cards as it declares, and is never asked. */
gboolean
sand_turn_find_combat_occasion (const SandOpponentState *state,
                                SandMoment own,
                                SandMoment reaction,
                                SandNext *next)
{
  const SandSide side = state->base.active;

  return (sand_opponent_command_of (state, side)->rolls_for_combat_cards
          && sand_opponent_find_occasion (state, side, own, next))
         || sand_opponent_find_occasion (state, sand_side_other (side), reaction, next);
}

void
sand_turn_play_no_card (SandJournal *journal)
{
  sand_opponent_emit (
    journal, SAND_OPPONENT_OCCASION_PASSED, SAND_OPPONENT_AI,
    .occasion_passed = { .moment = sand_opponent_journal_state (journal)->turn.must_play });
}

void
sand_turn_end_cards (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandSide side = state->base.active;
  const int missing = setup->scenario.armies[side].command
                      - sand_opponent_count_cards (state, side, SAND_TRENCH_DECK_COMMAND);

  sand_opponent_emit (journal, SAND_OPPONENT_STAGE_REACHED, side,
                      .stage_reached = { .stage = SAND_OPPONENT_STAGE_INCOME });
  if (missing > 0 && setup->draws[side][SAND_TRENCH_DECK_COMMAND])
    sand_opponent_emit (journal, SAND_OPPONENT_CARDS_OWED, side,
                        .cards_owed = { .deck = SAND_TRENCH_DECK_COMMAND, .count = missing });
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
  if (state->base.outcome != SAND_OUTCOME_PLAYING)
    return sand_next_wait (SAND_OPPONENT_PHASE_OVER, SAND_SIDE_NONE, SAND_HEX_NONE);

  return sand_opponent_mode_of (state)->next (state);
}

gboolean
sand_opponent_asks_player (const SandOpponentSetup *setup, const SandOpponentWait *wait)
{
  switch (wait->phase)
    {
    case SAND_OPPONENT_PHASE_DRAW:
      return wait->pile == SAND_OPPONENT_PILE_COMBAT && setup->real_combat_cards;
    case SAND_OPPONENT_PHASE_ROLL:
      return setup->real_dice;
    case SAND_OPPONENT_PHASE_TURN_UP:
    case SAND_OPPONENT_PHASE_OUTCOME:
      return TRUE;
    default:
      return wait->side == SAND_OPPONENT_PLAYER || wait->proposed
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
