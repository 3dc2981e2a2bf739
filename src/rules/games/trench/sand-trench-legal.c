/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-private.h"

static gboolean
is_repeat (const SandList *list, int place)
{
  return sand_list_find (list, list->items[place]) < place;
}

static const SandList *
own_combat_cards (const SandListing *listing)
{
  return &listing->state->armies[listing->wait.side].combat;
}

/* Tries @action with each combat card in its member @card. */
static void
try_cards (const SandListing *listing, const SandOpponentAction *action, int *card)
{
  const SandList *cards = own_combat_cards (listing);

  for (int place = 0; place < cards->length; place++)
    {
      *card = cards->items[place];
      if (!is_repeat (cards, place))
        sand_listing_try (listing, action);
    }
}

static void
try_alone_and_with_cards (const SandListing *listing, const SandOpponentAction *action, int *card)
{
  *card = SAND_OPPONENT_NO_CARD;
  sand_listing_try (listing, action);
  if (!listing->wait.proposed)
    try_cards (listing, action, card);
}

static void
list_combat_cards (const SandListing *listing)
{
  const SandList *cards = own_combat_cards (listing);

  for (int place = 0; place < cards->length && !listing->wait.proposed; place++)
    {
      const int card = cards->items[place];
      const SandEffect effect = sand_opponent_combat_card (listing->state, card)->effect;
      SandHexSet hexes = { 0 };
      SandHex hex;

      if (is_repeat (cards, place))
        continue;

      SAND_LISTING_TRY (listing, SAND_OPPONENT_COMBAT, .combat = { .card = card });
      if (sand_effect_needs_hex (effect))
        hexes = sand_opponent_get_card_hexes (listing->state, listing->wait.side, effect);
      while (sand_hexes_pop (&hexes, &hex))
        SAND_LISTING_TRY (listing, SAND_OPPONENT_COMBAT,
                          .combat = { .card = card, .hexes = { 1, { (gint16) hex } } });
    }
}

/* Aims on or next to an enemy or wire, with all the HQ allowed, stand for the rest. */
static void
list_bombardments (const SandListing *listing)
{
  const SandOpponentState *state = listing->state;
  const SandHexSet enemies = state->board.occupied[sand_side_other (state->base.active)];
  const int most = sand_opponent_get_max_shells (state, state->base.active);
  SandHexSet aims = sand_hexes_or (sand_hexes_grow (listing->state->board.grid, enemies),
                                   state->board.overlays[SAND_TRENCH_WIRE]);
  SandOpponentAction action = { { SAND_OPPONENT_BOMBARD, .bombard = { .hq = most } } };

  while (most > 0 && state->turn.artillery_ordered && sand_hexes_pop (&aims, &action.bombard.aim))
    try_alone_and_with_cards (listing, &action, &action.bombard.card);
}

static void
try_attack (const SandListing *listing, const SandOpponentAction *plain)
{
  SandOpponentAction action = *plain;

  try_alone_and_with_cards (listing, &action, &action.attack.card);
}

void
sand_trench_list_actions (const SandListing *listing)
{
  SandOpponentAction action = { 0 };

  switch (listing->wait.phase)
    {
    case SAND_OPPONENT_PHASE_ORDER:
      sand_board_list_orders (listing);
      for (int section = 0; section <= SAND_SECTION_ANY; section++)
        SAND_LISTING_TRY (listing, SAND_OPPONENT_ORDER_ARTILLERY, .order_artillery = { section });
      list_combat_cards (listing);
      break;
    case SAND_OPPONENT_PHASE_MOVE:
      sand_board_list_moves (listing);
      G_GNUC_FALLTHROUGH;
    case SAND_OPPONENT_PHASE_BOMBARD:
    case SAND_OPPONENT_PHASE_FIGHT:
      list_bombardments (listing);
      sand_board_list_fights (listing, try_attack);
      break;
    case SAND_OPPONENT_PHASE_COMMAND:
    case SAND_OPPONENT_PHASE_COMBAT_CARD:
      list_combat_cards (listing);
      break;
    case SAND_OPPONENT_PHASE_INCOME:
      SAND_LISTING_TRY (listing, SAND_OPPONENT_TAKE, .take = { SAND_OPPONENT_INCOME_HQ });
      SAND_LISTING_TRY (listing, SAND_OPPONENT_TAKE, .take = { SAND_OPPONENT_INCOME_CARDS });
      action.kind = SAND_OPPONENT_TRADE;
      try_cards (listing, &action, &action.trade.card);
      break;
    case SAND_OPPONENT_PHASE_DISCARD:
      action.kind = SAND_OPPONENT_DISCARD;
      try_cards (listing, &action, &action.discard.card);
      break;
    default:
      sand_board_list_actions (listing);
      break;
    }
}
