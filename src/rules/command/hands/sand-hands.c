/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/command/hands/sand-hands.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "rules/turn/sand-turn-apply.h"
#include "rules/turn/sand-turn-words.h"

/* A real hand is not in the state: any card of the deck may be in it. */
static gboolean
hand_is_real (const SandOpponentState *state)
{
  return state->real_command_cards[state->base.active];
}

static SandNext
next_for_card (const SandOpponentState *state)
{
  const SandSide side = state->base.active;

  if (state->turn.n_played == 0
      && (hand_is_real (state) || sand_opponent_count_cards (state, side, SAND_DECK_COMMAND) > 0))
    return sand_next_wait (SAND_OPPONENT_PHASE_PLAY, side, SAND_HEX_NONE);

  return sand_turn_next_after_cards (state);
}

static SandNext
find_next (const SandOpponentState *state)
{
  return state->has_attempt ? sand_hands_next_in_checks (state)
                            : sand_opponent_mode_of (state)->next (state);
}

gboolean
sand_hands_find_preliminary (const SandOpponentState *state, SandNext *next)
{
  const SandMode *mode = sand_opponent_mode_of (state);

  *next = sand_next_wait (SAND_OPPONENT_PHASE_SECTION, state->base.active, SAND_HEX_NONE);

  return state->turn.orders.chosen > 0
         || (mode->find_reaction != NULL && mode->find_reaction (state, next));
}

gboolean
sand_hands_has_other_order (const SandOpponentState *state)
{
  const SandMode *mode = sand_opponent_mode_of (state);

  return mode->has_other_order != NULL && mode->has_other_order (state);
}

static void
close_turn (SandJournal *journal)
{
  sand_turn_reach_stage (journal, SAND_OPPONENT_STAGE_CLOSING);
}

SandNext
sand_hands_next_for_income (const SandOpponentState *state)
{
  if (!sand_opponent_setup_of (state)->game->has_headquarters)
    return sand_next_automatic (close_turn);

  return sand_next_wait (SAND_OPPONENT_PHASE_INCOME, state->base.active, SAND_HEX_NONE);
}

gboolean
sand_hands_check (const SandOpponentState *state,
                  const SandOpponentWait *wait,
                  const SandOpponentAction *action,
                  GError **error)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);

  if (action->kind == SAND_OPPONENT_PLAY
      && !(hand_is_real (state) && action->play.card < setup->decks[SAND_DECK_COMMAND].n_cards)
      && !sand_turn_check_card_in_hand (state, action->play.card, error))
    return FALSE;

  if (action->kind == SAND_OPPONENT_DESCRIBE && wait->phase == SAND_OPPONENT_PHASE_PLAY
      && (!hand_is_real (state) || state->armies[wait->side].hand.length > 0))
    return sand_refuse (error, _ ("Only a real card can be described"));

  return setup->mode->check (state, wait, action, error);
}

static void
decide (const SandDecision *decision, const SandOpponentAction *action)
{
  if (action->kind == SAND_OPPONENT_ROLL && decision->state->has_attempt)
    sand_hands_roll_check (decision->journal, &action->roll.faces);
  else if (!sand_hands_begin_checks (decision, action))
    sand_opponent_mode_of (decision->state)->decide (decision, action);
}

static gboolean
draw_cards (SandOpponentState *state, const SandOpponentEvent *event)
{
  SandOpponentArmy *army = &state->armies[event->side];

  army->owed[SAND_DECK_COMMAND] -= event->drawn.cards.length;

  return army->owed[SAND_DECK_COMMAND] >= 0
         && sand_turn_deal (&state->piles[SAND_OPPONENT_PILE_COMMAND], &event->drawn.cards,
                            &army->hand);
}

void
sand_hands_say_income (GString *text,
                       const SandOpponentState *state,
                       const SandOpponentEvent *event)
{
  const int amount = event->income_taken.amount;

  if (event->income_taken.income == SAND_OPPONENT_INCOME_HQ)
    sand_say (text, _ ("%s took %d HQ, making %d."), sand_opponent_side_name (state, event->side),
              amount, state->armies[event->side].hq + amount);
}

static const SandFold folds[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_CARDS_DRAWN] = { draw_cards },
};

static const SandLogWriter writers[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_INCOME_TAKEN] = sand_hands_say_income,
};

const SandCommandSystem sand_command_hands = {
  .pile = SAND_OPPONENT_PILE_COMMAND,
  .holds_hand = TRUE,
  .next = find_next,
  .next_for_card = next_for_card,
  .find_preliminary = sand_hands_find_preliminary,
  .has_other_order = sand_hands_has_other_order,
  .next_for_income = sand_hands_next_for_income,
  .check = sand_hands_check,
  .decide = decide,
  .events = { folds, writers },
};
