/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-private.h"

/* The course of a turn on the board: for each position, what comes next. */

static void
score_objectives (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      const int change =
        sand_opponent_count_objective_medals (state, side) - state->armies[side].objective_medals;

      if (change != 0)
        sand_opponent_emit (
          journal, SAND_OPPONENT_SCORED, side,
          .scored = { .change = change, .cause = SAND_CAUSE_OBJECTIVE, .hex = SAND_HEX_NONE });
    }
}

static gboolean
objectives_have_changed (const SandOpponentState *state)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (sand_opponent_count_objective_medals (state, side) != state->armies[side].objective_medals)
      return TRUE;

  return FALSE;
}

static void
win_by_destruction (SandJournal *journal)
{
  const SandSide loser = sand_opponent_find_wiped_out (sand_opponent_journal_state (journal));

  sand_opponent_emit (journal, SAND_OPPONENT_ENDED, sand_side_other (loser),
                      .ended = { .cause = SAND_CAUSE_DESTROYED });
}

/* With no discards either, the cards that are owed are lost. */
static void
refill_pile (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandOwedCards owed = sand_turn_find_owed_cards (state);

  if (state->discards[owed.pile].size > 0)
    sand_opponent_emit (journal, SAND_OPPONENT_RESHUFFLED, owed.side,
                        .reshuffled = { .pile = owed.pile });
  else
    sand_opponent_emit (journal, SAND_OPPONENT_CARDS_OWED, owed.side,
                        .cards_owed = { .deck = owed.deck });
}

static SandNext
next_for_owed_cards (const SandOpponentState *state, SandOwedCards owed)
{
  if (state->piles[owed.pile].size == 0)
    return sand_next_automatic (refill_pile);

  return sand_turn_wait_for_draw (state, owed.side, owed.pile, owed.count);
}

/* The automaton has rolled to play a combat card. */
static SandNext
next_for_combat_card (const SandOpponentState *state)
{
  SandNext next = sand_next_wait (SAND_OPPONENT_PHASE_COMBAT_CARD, SAND_OPPONENT_AI, SAND_HEX_NONE);

  if (sand_board_mode_find_playable (state, SAND_OPPONENT_AI, state->turn.must_play) == 0)
    return sand_next_automatic (sand_turn_play_no_card);

  next.wait.moment = state->turn.must_play;

  return next;
}

static void
abandon_march (SandJournal *journal)
{
  sand_opponent_emit (journal, SAND_OPPONENT_MARCH_BEGUN, journal->state->active,
                      .march_begun = { .from = SAND_HEX_NONE });
}

static SandNext
next_in_march (const SandOpponentState *state)
{
  const SandOpponentMarch *march = &state->march;

  /* A correction may have taken the unit away, or put another in its path. */
  if (!sand_hexes_has (state->board.occupied[state->base.active], march->at)
      || state->board.units[march->path.items[0]].figures > 0)
    return sand_next_automatic (abandon_march);

  return sand_next_roll (SAND_OPPONENT_ROLL_MOVEMENT, state->base.active, 1, march->at);
}

static void
end_card (SandJournal *journal)
{
  sand_turn_reach_stage (journal, SAND_OPPONENT_STAGE_CARD);
}

static gboolean
has_order_to_give (const SandOpponentState *state)
{
  return sand_hexes_any (sand_opponent_get_orderable (state, (SandHexSet){ 0 }))
         || sand_opponent_command_of (state, state->base.active)->has_other_order (state);
}

/* A step with nothing to do is passed over. */
static SandNext
next_under_card (const SandOpponentState *state)
{
  const gboolean ordering = state->turn.stage == SAND_OPPONENT_STAGE_ORDER;
  const SandSide side = state->base.active;

  if (ordering && has_order_to_give (state))
    return sand_next_wait (SAND_OPPONENT_PHASE_ORDER, side, SAND_HEX_NONE);
  if (sand_hexes_any (sand_opponent_get_movers (state)))
    return sand_next_wait (SAND_OPPONENT_PHASE_MOVE, side, SAND_HEX_NONE);
  if (state->turn.artillery_ordered)
    return sand_next_wait (SAND_OPPONENT_PHASE_BOMBARD, side, SAND_HEX_NONE);
  if (sand_hexes_any (sand_opponent_get_fighters (state)))
    return sand_next_wait (SAND_OPPONENT_PHASE_FIGHT, side, SAND_HEX_NONE);

  return sand_next_automatic (end_card);
}

/* The clock runs once both sides have had their turn. */
static void
close_turn (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandTrenchScenario *scenario = &sand_opponent_setup_of (state)->scenario;
  const SandSide defender = sand_side_other (scenario->attacker);
  const gboolean last = state->base.active != scenario->starts;
  const int turn = state->base.turn;

  if (last && scenario->clock > 0 && turn % scenario->clock == 0 && !state->turn.clock_struck)
    sand_opponent_emit (journal, SAND_OPPONENT_SCORED, defender,
                        .scored = { 1, SAND_CAUSE_CLOCK, SAND_HEX_NONE });
  else if (last && turn >= scenario->turns)
    sand_opponent_emit (journal, SAND_OPPONENT_ENDED, defender, .ended = { SAND_CAUSE_CLOCK });
  else
    sand_turn_hand_over (journal);
}

SandNext
sand_board_mode_next (const SandOpponentState *state)
{
  const SandOwedCards owed = sand_turn_find_owed_cards (state);
  const SandSide overfull = sand_turn_find_overfull_hand (state);
  SandNext next;

  if (objectives_have_changed (state))
    return sand_next_automatic (score_objectives);
  if (sand_turn_find_victory (state, &next))
    return next;
  if (sand_opponent_find_wiped_out (state) != SAND_SIDE_NONE)
    return sand_next_automatic (win_by_destruction);

  if (owed.count > 0)
    return next_for_owed_cards (state, owed);
  if (overfull != SAND_SIDE_NONE)
    return sand_next_wait (SAND_OPPONENT_PHASE_DISCARD, overfull, SAND_HEX_NONE);
  if (state->turn.must_play != SAND_MOMENT_NONE)
    return next_for_combat_card (state);

  if (state->march.left > 0)
    return next_in_march (state);
  if (state->combat.flags > 0)
    return sand_opponent_next_in_retreat (state);
  if (state->combat.stage != SAND_COMBAT_NONE)
    return sand_opponent_next_in_combat (state);
  if (state->turn.stage == SAND_OPPONENT_STAGE_CLOSING)
    return sand_next_automatic (close_turn);

  return sand_turn_find_next (state, &next) ? next : next_under_card (state);
}
