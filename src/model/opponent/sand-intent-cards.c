/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "model/opponent/sand-intent-private.h"

gboolean
sand_intent_is_covered (const SandIntent *self, const SandOpponentState *state)
{
  return sand_opponent_setup_of (state)->hides_hands && state->base.outcome == SAND_OUTCOME_PLAYING
         && !(self->uncovered & 1U << sand_question_find_side (state));
}

/* The cards among which the person at the screen is asked to choose. */
static SandList
find_choices (const SandOpponentState *state)
{
  const SandOpponentWait wait = sand_opponent_get_wait (state);

  return sand_question_has_choices (wait.phase) && wait.side == sand_question_find_side (state)
           ? sand_opponent_get_choices (state).cards
           : (SandList){ 0 };
}

gboolean
sand_intent_awaits_changeover (const SandIntent *self, const SandOpponentState *state)
{
  if (!sand_intent_is_covered (self, state))
    return FALSE;

  switch (sand_opponent_get_wait (state).phase)
    {
    case SAND_OPPONENT_PHASE_PLAY:
    case SAND_OPPONENT_PHASE_COMBAT_CARD:
    case SAND_OPPONENT_PHASE_DISCARD:
      return TRUE;
    default:
      return find_choices (state).length > 0;
    }
}

SandList
sand_intent_list_cards (const SandIntent *self, const SandOpponentState *state, SandDeckKind deck)
{
  const SandOpponentArmy *army = &state->armies[sand_question_find_side (state)];
  SandList cards = army->hand, choices;

  if (sand_intent_is_covered (self, state))
    return (SandList){ 0 };
  if (deck == SAND_DECK_COMBAT)
    return army->combat;

  choices = find_choices (state);
  for (int i = 0; i < choices.length && cards.length < SAND_LIST_MAX; i++)
    if (sand_list_count (&cards, choices.items[i]) == 0)
      sand_list_append (&cards, choices.items[i]);

  return cards;
}

int
sand_intent_get_card (const SandIntent *self, const SandOpponentState *state, SandDeckKind deck)
{
  return self->places[deck] != SAND_NO_PLACE
           ? sand_intent_list_cards (self, state, deck).items[self->places[deck]]
           : SAND_OPPONENT_NO_CARD;
}

const SandDeckCard *
sand_intent_get_combat_card (const SandIntent *self, const SandOpponentState *state)
{
  const int card = sand_intent_get_card (self, state, SAND_DECK_COMBAT);

  return card != SAND_OPPONENT_NO_CARD
           ? &sand_opponent_setup_of (state)->decks[SAND_DECK_COMBAT].cards[card]
           : NULL;
}

gboolean
sand_intent_needs_try (const SandIntent *self, const SandOpponentState *state)
{
  const SandOpponentPhase phase = sand_intent_get_phase (self, state);

  return self->places[SAND_DECK_COMBAT] != SAND_NO_PLACE && phase != SAND_OPPONENT_PHASE_INCOME
         && phase != SAND_OPPONENT_PHASE_DISCARD && sand_opponent_chance_to_play (state) < 1;
}

SandOpponentState
sand_intent_preview (const SandIntent *self, const SandOpponentState *state)
{
  const int card = sand_intent_get_card (self, state, SAND_DECK_COMBAT);
  SandOpponentState preview = *state;

  if (card != SAND_OPPONENT_NO_CARD)
    preview.armies[sand_question_find_side (state)].in_force = card;
  if (self->leader_only && self->unit != SAND_HEX_NONE)
    sand_hexes_add (&preview.turn.leaders_ordered, self->unit);

  return preview;
}

SandHexSet
sand_intent_get_card_hexes (const SandIntent *self, const SandOpponentState *state)
{
  const SandDeckCard *card = sand_intent_get_combat_card (self, state);
  const SandOpponentPhase phase = sand_intent_get_phase (self, state);

  if (self->overruling && state->proposal.kind == SAND_OPPONENT_COMBAT)
    return sand_opponent_get_card_hexes (
      state, sand_opponent_get_wait (state).side,
      sand_opponent_setup_of (state)->decks[SAND_DECK_COMBAT].cards[state->proposal.card].effect);

  if (card == NULL || !sand_effect_needs_hex (card->effect)
      || (phase != SAND_OPPONENT_PHASE_ORDER && phase != SAND_OPPONENT_PHASE_COMMAND
          && phase != SAND_OPPONENT_PHASE_COMBAT_CARD))
    return (SandHexSet){ 0 };

  return sand_opponent_get_card_hexes (state, state->base.active, card->effect);
}

static gboolean
check_combat_card (const SandIntent *self, const SandOpponentState *state, int card, GError **error)
{
  const SandSide player = sand_question_find_side (state);
  const SandOpponentWait wait = sand_opponent_get_wait (state);
  const SandDeck *deck = &sand_opponent_setup_of (state)->decks[SAND_DECK_COMBAT];
  SandAction action = SAND_OPPONENT_ACTION (SAND_OPPONENT_COMBAT, .combat = { .card = card });

  switch (wait.side == player ? sand_intent_get_phase (self, state) : SAND_OPPONENT_PHASE_OVER)
    {
    case SAND_OPPONENT_PHASE_ORDER:
      return state->turn.any_ordered
               ? sand_state_check (&state->base, &action, error)
               : sand_opponent_check_combat_card (state, player, card, SAND_MOMENT_COMMAND, error);
    case SAND_OPPONENT_PHASE_COMMAND:
      return wait.moment == SAND_MOMENT_NONE
                 && sand_effect_get_moment (deck->cards[card].effect) == SAND_MOMENT_COMMAND
               ? sand_state_check (&state->base, &action, error)
               : sand_opponent_check_combat_card (state, player, card, SAND_MOMENT_COMMAND, error);
    case SAND_OPPONENT_PHASE_BOMBARD:
      return sand_opponent_check_combat_card (state, player, card, SAND_MOMENT_BOMBARDMENT, error);
    case SAND_OPPONENT_PHASE_FIGHT:
      return sand_opponent_check_combat_card (state, player, card, SAND_MOMENT_ATTACK, error);
    case SAND_OPPONENT_PHASE_COMBAT_CARD:
      return sand_opponent_check_combat_card (state, player, card, wait.moment, error);
    case SAND_OPPONENT_PHASE_INCOME:
      action = SAND_OPPONENT_ACTION (SAND_OPPONENT_TRADE, .trade = { card });
      return sand_state_check (&state->base, &action, error);
    case SAND_OPPONENT_PHASE_DISCARD:
      return TRUE;
    default:
      return sand_refuse (error, _ ("That card is for another moment: %s"),
                          sand_moment_describe (sand_effect_get_moment (deck->cards[card].effect)));
    }
}

static gboolean
check_command_card (const SandIntent *self,
                    const SandOpponentState *state,
                    int card,
                    GError **error)
{
  const SandList choices = find_choices (state);

  if (choices.length > 0)
    return sand_list_count (&choices, card) > 0
           || sand_refuse (error, _ ("That card is not one of those to choose from"));

  if (sand_intent_get_phase (self, state) != SAND_OPPONENT_PHASE_PLAY
      || state->base.active != sand_question_find_side (state))
    return sand_refuse (error, _ ("A command card is played at the start of your turn"));

  return sand_state_check (&state->base,
                           &SAND_OPPONENT_ACTION (SAND_OPPONENT_PLAY, .play = { card }), error);
}

gboolean
sand_intent_check_card (const SandIntent *self,
                        const SandOpponentState *state,
                        SandDeckKind deck,
                        int place,
                        GError **error)
{
  const int card = sand_intent_list_cards (self, state, deck).items[place];

  return deck == SAND_DECK_COMBAT ? check_combat_card (self, state, card, error)
                                  : check_command_card (self, state, card, error);
}

/* A second click plays a command card, but puts a combat card back. */
gboolean
sand_intent_touch_card (SandIntent *self,
                        const SandOpponentState *state,
                        SandDeckKind deck,
                        int place,
                        SandAction *action)
{
  const gboolean again = self->places[deck] == place;
  const int hq = state->armies[sand_question_find_side (state)].hq;
  const SandDeckCard *combat;

  self->hinted = FALSE;
  if (again && deck == SAND_DECK_COMMAND)
    return sand_intent_get_action (self, state, action);

  self->places[deck] = again ? SAND_NO_PLACE : place;
  if (sand_question_is_bid (sand_intent_get_phase (self, state)))
    sand_intent_choose_unit (self, state, SAND_HEX_NONE);

  combat = sand_intent_get_combat_card (self, state);
  if (combat != NULL && hq > combat->cost)
    self->shells = MIN (self->shells, hq - combat->cost);

  return FALSE;
}

void
sand_intent_choose_card (SandIntent *self,
                         const SandOpponentState *state,
                         SandDeckKind deck,
                         int card)
{
  const SandList cards = sand_intent_list_cards (self, state, deck);
  const int place = sand_list_find (&cards, card);

  self->places[deck] = place >= 0 ? place : SAND_NO_PLACE;
}
