/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/turn/sand-turn-seats.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

static SandSeat
get_seat (const SandSeatDetails *seats, SandSide side)
{
  return side == SAND_OPPONENT_PLAYER ? seats->own : seats->enemy;
}

/* The automaton turns its cards up from a pile, whoever plays them. */
static gboolean
has_own_hand (const SandOpponentState *state, SandSide side)
{
  const SandCommandSystem *command = sand_opponent_command_of (state, side);

  return sand_opponent_setup_of (state)->on_board && !command->without_cards
         && command->pile == SAND_OPPONENT_PILE_COMMAND;
}

static gboolean
changes_hand (const SandOpponentState *state, const SandSeatDetails *seats, SandSide side)
{
  const gboolean real = get_seat (seats, side) == SAND_SEAT_PERSON
                        && sand_opponent_setup_of (state)->real_command_cards[SAND_OPPONENT_PLAYER];

  return has_own_hand (state, side) && real != state->real_command_cards[side];
}

gboolean
sand_turn_check_seats (const SandOpponentState *state, const SandSeatDetails *seats, GError **error)
{
  if (!sand_opponent_setup_of (state)->on_board)
    return sand_refuse (error, _ ("At the table the enemy is always the A.I."));
  if (seats->enemy == SAND_SEAT_COMPUTER && seats->own == SAND_SEAT_COMPUTER)
    return sand_refuse (error, _ ("The A.I. plays one side at most"));
  if (seats->enemy == state->seats[SAND_OPPONENT_AI]
      && seats->own == state->seats[SAND_OPPONENT_PLAYER])
    return sand_refuse (error, _ ("That changes nothing"));

  /* A choice among cards would be left with none. */
  return sand_opponent_get_wait (state).phase != SAND_OPPONENT_PHASE_KEEP
         || !sand_opponent_setup_of (state)->real_command_cards[SAND_OPPONENT_PLAYER]
         || sand_turn_refuse_now (state, error);
}

static void
change_hand (SandJournal *journal, SandSide side)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandList *hand = &state->armies[side].hand;

  while (hand->length > 0 && !state->real_command_cards[side])
    sand_opponent_emit (journal, SAND_OPPONENT_CARD_DROPPED, side,
                        .card_dropped = { hand->items[0] });

  sand_opponent_emit (journal, SAND_OPPONENT_HAND_SET, side,
                      .hand_set = { !state->real_command_cards[side] });
  sand_turn_fill_hand (journal, side, 0);
}

void
sand_turn_change_seats (SandJournal *journal, const SandSeatDetails *seats)
{
  sand_opponent_emit (journal, SAND_OPPONENT_ENEMY_SET, SAND_OPPONENT_AI, .enemy_set = *seats);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (changes_hand (sand_opponent_journal_state (journal), seats, side))
      change_hand (journal, side);
}

gboolean
sand_turn_apply_seats (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandSeatDetails *seats = &event->enemy_set;

  state->seats[SAND_OPPONENT_AI] = seats->enemy;
  state->seats[SAND_OPPONENT_PLAYER] = seats->own;

  return sand_opponent_setup_of (state)->on_board
         && (seats->enemy == SAND_SEAT_PERSON || seats->own == SAND_SEAT_PERSON);
}

/* A battle that began with real cards alone has no pile yet. Under the draw, the cards that this
 * turn's roll has earned are still due. */
gboolean
sand_turn_apply_hand (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandOpponentArmy *army = &state->armies[event->side];
  SandPile *pile = &state->piles[SAND_OPPONENT_PILE_COMMAND];

  state->real_command_cards[event->side] = event->hand_set.real;
  if (event->side == state->base.active)
    state->turn.cards_due = event->hand_set.real ? 0 : state->turn.drawn;
  if (pile->size + state->discards[SAND_OPPONENT_PILE_COMMAND].size == 0)
    sand_deck_fill_pile (&sand_opponent_setup_of (state)->decks[SAND_DECK_COMMAND], pile);

  return has_own_hand (state, event->side)
         && army->hand.length + army->owed[SAND_DECK_COMMAND] == 0;
}
