/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-apply.h"

/* Folds the events about cards. */

static gboolean
is_automaton (const SandOpponentState *state, SandSide side)
{
  return sand_opponent_is_automaton (sand_opponent_setup_of (state), side);
}

static gboolean
has_room (const SandOpponentState *state, SandSide side, SandTrenchDeckKind deck, int more)
{
  return sand_opponent_count_cards (state, side, deck) + state->armies[side].owed[deck] + more
         <= SAND_OPPONENT_MAX_HELD;
}

static gboolean
owe (SandOpponentState *state, SandSide side, SandTrenchDeckKind deck, int count)
{
  state->armies[side].owed[deck] = count;

  if (count > 0 && !sand_opponent_setup_of (state)->on_board && side == SAND_OPPONENT_PLAYER)
    return FALSE;
  if (count > 0 && deck == SAND_TRENCH_DECK_COMMAND && is_automaton (state, side))
    return FALSE;

  return has_room (state, side, deck, 0);
}

static gboolean
owe_cards (SandOpponentState *state, const SandOpponentEvent *event)
{
  return owe (state, event->side, event->cards_owed.deck, event->cards_owed.count);
}

/* A NULL @pile is a real one. */
static gboolean
deal (SandPile *pile, const SandList *cards, SandList *hand)
{
  for (int i = 0; i < cards->length; i++)
    {
      if (pile != NULL && !sand_pile_take (pile, cards->items[i]))
        return FALSE;
      sand_list_append (hand, cards->items[i]);
    }

  return TRUE;
}

static gboolean
draw_cards (SandOpponentState *state, const SandOpponentEvent *event)
{
  SandOpponentArmy *army = &state->armies[event->side];

  army->owed[SAND_TRENCH_DECK_COMMAND] -= event->drawn.cards.length;

  return army->owed[SAND_TRENCH_DECK_COMMAND] >= 0
         && deal (&state->piles[SAND_OPPONENT_PILE_COMMAND], &event->drawn.cards, &army->hand);
}

static gboolean
draw_combat_cards (SandOpponentState *state, const SandOpponentEvent *event)
{
  SandOpponentArmy *army = &state->armies[event->side];

  army->owed[SAND_TRENCH_DECK_COMBAT] -= event->drawn.cards.length;

  return army->owed[SAND_TRENCH_DECK_COMBAT] >= 0
         && deal (&state->piles[SAND_OPPONENT_PILE_COMBAT], &event->drawn.cards, &army->combat);
}

static gboolean
turn_cards (SandOpponentState *state, const SandOpponentEvent *event)
{
  const gboolean real = sand_opponent_has_real_cards (sand_opponent_setup_of (state), event->side);
  SandList *hand = &state->armies[event->side].hand;

  return is_automaton (state, event->side)
         && hand->length + event->drawn.cards.length <= SAND_OPPONENT_MAX_TURNED
         && deal (real ? NULL : &state->piles[SAND_OPPONENT_PILE_AUTOMATON], &event->drawn.cards,
                  hand);
}

static gboolean
describe_card (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  SandList *hand = &state->armies[event->side].hand;

  if (!sand_opponent_has_real_cards (setup, event->side)
      || hand->length >= SAND_OPPONENT_MAX_TURNED)
    return FALSE;

  state->described[hand->length] = sand_opponent_orders_from_details (&event->described);
  sand_list_append (hand, setup->decks[SAND_TRENCH_DECK_COMMAND].n_cards + hand->length);

  return TRUE;
}

static gboolean
reshuffle (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandPileDetails *reshuffled = &event->reshuffled;

  sand_pile_merge (&state->piles[reshuffled->pile], &state->discards[reshuffled->pile]);
  if (reshuffled->pile == SAND_OPPONENT_PILE_AUTOMATON)
    state->n_discards = 0;

  return TRUE;
}

static gboolean
play_card (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCardDetails *played = &event->played;
  const gboolean real = sand_opponent_has_real_cards (sand_opponent_setup_of (state), event->side);
  const gboolean automaton = is_automaton (state, event->side);
  const gboolean held = sand_list_remove (&state->armies[event->side].hand, played->card);

  if (event->side != state->base.active || state->turn.stage != SAND_OPPONENT_STAGE_CARD
      || (!held && (automaton || !real)))
    return FALSE;

  if (!real)
    sand_pile_add (
      &state->discards[automaton ? SAND_OPPONENT_PILE_AUTOMATON : SAND_OPPONENT_PILE_COMMAND],
      played->card, 1);

  state->n_discards += automaton;
  state->turn.stage = SAND_OPPONENT_STAGE_ORDER;
  state->turn.card = played->card;
  state->turn.n_played++;

  return TRUE;
}

static gboolean
set_orders (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->turn.orders = state->armies[event->side].last_orders =
    sand_opponent_orders_from_details (&event->orders_set);

  return event->side == state->base.active && state->turn.stage == SAND_OPPONENT_STAGE_ORDER;
}

static void
close_occasion (SandOpponentState *state, SandSide side, SandMoment moment)
{
  state->armies[side].moments_passed |= 1U << moment;
  state->turn.must_play = SAND_MOMENT_NONE;
  state->table.occasion = FALSE;
  state->table.offered = 0;
  state->table.declined = 0;
}

static gboolean
pass_occasion (SandOpponentState *state, const SandOpponentEvent *event)
{
  close_occasion (state, event->side, event->occasion_passed.moment);

  return TRUE;
}

static gboolean
roll_for_occasion (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandOccasionRollDetails *occasion_rolled = &event->occasion_rolled;

  close_occasion (state, event->side, occasion_rolled->moment);
  if (occasion_rolled->passed)
    state->turn.must_play = occasion_rolled->moment;

  return is_automaton (state, event->side);
}

static gboolean
give_up_card (SandOpponentState *state, SandSide side, int card)
{
  if (!sand_list_remove (&state->armies[side].combat, card))
    return FALSE;

  sand_pile_add (&state->discards[SAND_OPPONENT_PILE_COMBAT], card, 1);

  return TRUE;
}

static gboolean
discard (SandOpponentState *state, const SandOpponentEvent *event)
{
  return give_up_card (state, event->side, event->discarded.card);
}

static gboolean
pay_for_card (SandOpponentState *state, SandSide side, int cost)
{
  close_occasion (state, side, SAND_MOMENT_NONE);
  state->armies[side].played_combat = TRUE;

  return sand_opponent_change_hq (state, side, -cost);
}

static gboolean
play_combat_card (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCardPriceDetails *combat_played = &event->combat_played;

  state->armies[event->side].in_force = combat_played->card;

  return give_up_card (state, event->side, combat_played->card)
         && pay_for_card (state, event->side, combat_played->hq);
}

static gboolean
trade (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->turn.traded = TRUE;

  return give_up_card (state, event->side, event->traded.card)
         && sand_opponent_change_hq (state, event->side, event->traded.hq);
}

static gboolean
take_income (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandIncomeDetails *income_taken = &event->income_taken;

  if (event->side != state->base.active || state->turn.stage != SAND_OPPONENT_STAGE_INCOME)
    return FALSE;

  state->turn.stage = SAND_OPPONENT_STAGE_CLOSING;

  return income_taken->income == SAND_OPPONENT_INCOME_HQ
           ? sand_opponent_change_hq (state, event->side, income_taken->amount)
           : owe (state, event->side, SAND_TRENCH_DECK_COMBAT, income_taken->amount);
}

static gboolean
note_cost (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCostNotedDetails *cost_noted = &event->cost_noted;
  int *owed = &state->armies[event->side].owed[SAND_TRENCH_DECK_COMBAT];

  *owed -= !cost_noted->correction;
  if (sand_opponent_setup_of (state)->on_board || event->side != SAND_OPPONENT_AI || *owed < 0
      || !has_room (state, event->side, SAND_TRENCH_DECK_COMBAT, 1))
    return FALSE;

  sand_list_append (&state->table.costs, cost_noted->card.cost);
  sand_list_append (&state->table.moments, cost_noted->card.moment);

  return TRUE;
}

static gboolean
call_occasion (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->table.occasion = TRUE;
  state->armies[SAND_OPPONENT_AI].moments_passed &= ~(1U << SAND_MOMENT_OTHER);

  return !sand_opponent_setup_of (state)->on_board;
}

static gboolean
offer (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->table.offered = event->offered.place;

  return event->offered.place <= state->table.costs.length;
}

static gboolean
decline_offer (SandOpponentState *state, const SandOpponentEvent *event)
{
  if (state->table.offered == 0)
    return FALSE;

  state->table.declined |= 1U << (state->table.offered - 1);
  state->table.offered = 0;

  return TRUE;
}

static void
remove_place (SandList *list, int place)
{
  list->items[place] = -1;
  sand_list_remove (list, -1);
}

static gboolean
lose_real_card (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCardGoneDetails *real_card_gone = &event->real_card_gone;
  SandOpponentTable *table = &state->table;

  if (real_card_gone->place > table->costs.length)
    return FALSE;

  remove_place (&table->costs, real_card_gone->place - 1);
  remove_place (&table->moments, real_card_gone->place - 1);
  table->offered = 0;
  table->declined = 0;

  return real_card_gone->fate != SAND_FATE_PLAYED
         || pay_for_card (state, event->side, real_card_gone->hq);
}

static gboolean
set_discards (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->n_discards = event->discards_set.count;

  return sand_opponent_setup_of (state)->real_cards;
}

/* clang-format off */
const SandFold sand_opponent_card_folds[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_CARDS_OWED]      = { owe_cards },
  [SAND_OPPONENT_CARDS_DRAWN]     = { draw_cards },
  [SAND_OPPONENT_CARDS_TURNED]    = { turn_cards },
  [SAND_OPPONENT_COMBAT_DRAWN]    = { draw_combat_cards },
  [SAND_OPPONENT_DESCRIBED]       = { describe_card },
  [SAND_OPPONENT_RESHUFFLED]      = { reshuffle },
  [SAND_OPPONENT_PLAYED]          = { play_card },
  [SAND_OPPONENT_ORDERS_SET]      = { set_orders },
  [SAND_OPPONENT_OCCASION_ROLLED] = { roll_for_occasion },
  [SAND_OPPONENT_OCCASION_PASSED] = { pass_occasion },
  [SAND_OPPONENT_COMBAT_PLAYED]   = { play_combat_card },
  [SAND_OPPONENT_INCOME_TAKEN]    = { take_income },
  [SAND_OPPONENT_TRADED]          = { trade },
  [SAND_OPPONENT_DISCARDED]       = { discard },
  [SAND_OPPONENT_COST_NOTED]      = { note_cost },
  [SAND_OPPONENT_OCCASION_CAME]   = { call_occasion },
  [SAND_OPPONENT_OFFERED]         = { offer },
  [SAND_OPPONENT_OFFER_DECLINED]  = { decline_offer },
  [SAND_OPPONENT_REAL_CARD_GONE]  = { lose_real_card },
  [SAND_OPPONENT_DISCARDS_SET]    = { set_discards },
};
/* clang-format on */
