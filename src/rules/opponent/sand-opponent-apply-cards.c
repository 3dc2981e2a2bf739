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
owe_cards (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  return owe (state, side, args->choice, args->amount);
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
draw_cards (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  SandOpponentArmy *army = &state->armies[side];

  army->owed[SAND_TRENCH_DECK_COMMAND] -= args->list.length;

  return army->owed[SAND_TRENCH_DECK_COMMAND] >= 0
         && deal (&state->piles[SAND_OPPONENT_PILE_COMMAND], &args->list, &army->hand);
}

static gboolean
draw_combat_cards (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  SandOpponentArmy *army = &state->armies[side];

  army->owed[SAND_TRENCH_DECK_COMBAT] -= args->list.length;

  return army->owed[SAND_TRENCH_DECK_COMBAT] >= 0
         && deal (&state->piles[SAND_OPPONENT_PILE_COMBAT], &args->list, &army->combat);
}

static gboolean
turn_cards (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  const gboolean real = sand_opponent_has_real_cards (sand_opponent_setup_of (state), side);
  SandList *hand = &state->armies[side].hand;

  return is_automaton (state, side) && hand->length + args->list.length <= SAND_OPPONENT_MAX_TURNED
         && deal (real ? NULL : &state->piles[SAND_OPPONENT_PILE_AUTOMATON], &args->list, hand);
}

static gboolean
describe_card (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  SandList *hand = &state->armies[side].hand;

  if (!sand_opponent_has_real_cards (setup, side) || hand->length >= SAND_OPPONENT_MAX_TURNED)
    return FALSE;

  state->described[hand->length] = sand_opponent_orders_from_args (args);
  sand_list_append (hand, setup->decks[SAND_TRENCH_DECK_COMMAND].n_cards + hand->length);

  return TRUE;
}

static gboolean
reshuffle (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  sand_pile_merge (&state->piles[args->choice], &state->discards[args->choice]);
  if (args->choice == SAND_OPPONENT_PILE_AUTOMATON)
    state->n_discards = 0;

  return TRUE;
}

static gboolean
play_card (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  const gboolean real = sand_opponent_has_real_cards (sand_opponent_setup_of (state), side);
  const gboolean automaton = is_automaton (state, side);
  const gboolean held = sand_list_remove (&state->armies[side].hand, args->card);

  if (side != state->base.active || state->turn.stage != SAND_OPPONENT_STAGE_CARD
      || (!held && (automaton || !real)))
    return FALSE;

  if (!real)
    sand_pile_add (
      &state->discards[automaton ? SAND_OPPONENT_PILE_AUTOMATON : SAND_OPPONENT_PILE_COMMAND],
      args->card, 1);

  state->n_discards += automaton;
  state->turn.stage = SAND_OPPONENT_STAGE_ORDER;
  state->turn.card = args->card;
  state->turn.n_played++;

  return TRUE;
}

static gboolean
set_orders (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->turn.orders = state->armies[side].last_orders = sand_opponent_orders_from_args (args);

  return side == state->base.active && state->turn.stage == SAND_OPPONENT_STAGE_ORDER;
}

static gboolean
pass_occasion (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->armies[side].moments_passed |= 1U << args->reason;
  state->turn.must_play = SAND_MOMENT_NONE;
  state->table.occasion = FALSE;
  state->table.offered = 0;
  state->table.declined = 0;

  return TRUE;
}

static gboolean
roll_for_occasion (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  pass_occasion (state, side, args);
  if (args->choice)
    state->turn.must_play = args->reason;

  return is_automaton (state, side);
}

static gboolean
discard (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  if (!sand_list_remove (&state->armies[side].combat, args->card))
    return FALSE;

  sand_pile_add (&state->discards[SAND_OPPONENT_PILE_COMBAT], args->card, 1);

  return TRUE;
}

static gboolean
pay_for_card (SandOpponentState *state, SandSide side, int cost)
{
  pass_occasion (state, side, &(const SandArgs){ .reason = SAND_MOMENT_NONE });
  state->armies[side].played_combat = TRUE;

  return sand_opponent_change_hq (state, side, -cost);
}

static gboolean
play_combat_card (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->armies[side].in_force = args->card;

  return discard (state, side, args) && pay_for_card (state, side, args->amount);
}

static gboolean
trade (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->turn.traded = TRUE;

  return discard (state, side, args) && sand_opponent_change_hq (state, side, args->amount);
}

static gboolean
take_income (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  if (side != state->base.active || state->turn.stage != SAND_OPPONENT_STAGE_INCOME)
    return FALSE;

  state->turn.stage = SAND_OPPONENT_STAGE_CLOSING;

  return args->choice == SAND_OPPONENT_INCOME_HQ
           ? sand_opponent_change_hq (state, side, args->amount)
           : owe (state, side, SAND_TRENCH_DECK_COMBAT, args->amount);
}

static gboolean
note_cost (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  int *owed = &state->armies[side].owed[SAND_TRENCH_DECK_COMBAT];

  *owed -= !args->extra;
  if (sand_opponent_setup_of (state)->on_board || side != SAND_OPPONENT_AI || *owed < 0
      || !has_room (state, side, SAND_TRENCH_DECK_COMBAT, 1))
    return FALSE;

  sand_list_append (&state->table.costs, args->amount);
  sand_list_append (&state->table.moments, args->choice);

  return TRUE;
}

static gboolean
call_occasion (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->table.occasion = TRUE;
  state->armies[SAND_OPPONENT_AI].moments_passed &= ~(1U << SAND_MOMENT_OTHER);

  return !sand_opponent_setup_of (state)->on_board;
}

static gboolean
offer (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->table.offered = args->unit;

  return args->unit <= state->table.costs.length;
}

static gboolean
decline_offer (SandOpponentState *state, SandSide side, const SandArgs *args)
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
lose_real_card (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  SandOpponentTable *table = &state->table;

  if (args->unit > table->costs.length)
    return FALSE;

  remove_place (&table->costs, args->unit - 1);
  remove_place (&table->moments, args->unit - 1);
  table->offered = 0;
  table->declined = 0;

  return args->reason != SAND_FATE_PLAYED || pay_for_card (state, side, args->amount);
}

static gboolean
set_discards (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->n_discards = args->amount;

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
