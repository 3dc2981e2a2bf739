/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-private.h"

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

static void
list_orders (const SandListing *listing)
{
  SandHexSet takers = sand_opponent_get_orderable (listing->state, (SandHexSet){ 0 });
  SandHex hex;

  while (sand_hexes_pop (&takers, &hex))
    SAND_LISTING_TRY (listing, SAND_OPPONENT_ORDER, .order = { .hexes = { 1, { (gint16) hex } } });
  for (int section = 0; section <= SAND_SECTION_ANY; section++)
    SAND_LISTING_TRY (listing, SAND_OPPONENT_ORDER_ARTILLERY,
                      .order_artillery = { .section = section });

  list_combat_cards (listing);
}

static void
list_moves (const SandListing *listing)
{
  const SandTrenchField field = sand_opponent_get_field (listing->state);
  SandHexSet movers = sand_opponent_get_movers (listing->state);
  SandHex from;

  while (sand_hexes_pop (&movers, &from))
    {
      SandTrenchReach reach;
      SandHex to;

      sand_trench_reach (&field, from, &reach);
      while (sand_hexes_pop (&reach.hexes, &to))
        SAND_LISTING_TRY (listing, SAND_OPPONENT_MOVE, .move = { .from = from, .to = to });
      SAND_LISTING_TRY (listing, SAND_OPPONENT_LEAVE, .leave = { .hex = from });
    }
}

/* Aims on or next to an enemy or wire, with all the HQ allowed, stand for the rest. */
static void
list_bombardments (const SandListing *listing)
{
  const SandOpponentState *state = listing->state;
  const SandHexSet enemies = state->board.occupied[sand_side_other (state->base.active)];
  const int most = sand_opponent_get_max_shells (state, state->base.active);
  SandHexSet aims = sand_hexes_or (sand_hexes_grow (enemies), state->board.wire);
  SandOpponentAction action = { { SAND_OPPONENT_BOMBARD, .bombard = { .hq = most } } };

  while (most > 0 && state->turn.artillery_ordered && sand_hexes_pop (&aims, &action.bombard.aim))
    try_alone_and_with_cards (listing, &action, &action.bombard.card);
}

static void
list_fights (const SandListing *listing)
{
  const SandTrenchField field = sand_opponent_get_field (listing->state);
  SandHexSet fighters = sand_opponent_get_fighters (listing->state);
  SandHex from;

  while (sand_hexes_pop (&fighters, &from))
    {
      SandHexSet targets = sand_trench_targets (&field, sand_trench_stance (field.board, from));
      SandOpponentAction action = { { SAND_OPPONENT_ATTACK, .attack = { from } } };

      while (sand_hexes_pop (&targets, &action.attack.to))
        try_alone_and_with_cards (listing, &action, &action.attack.card);
      SAND_LISTING_TRY (listing, SAND_OPPONENT_CUT, .cut = { .hex = from });
    }
}

static void
list_retreats (const SandListing *listing)
{
  SandHexSet hexes = sand_opponent_get_retreats (listing->state);
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    SAND_LISTING_TRY (listing, SAND_OPPONENT_RETREAT, .retreat = { .hex = hex });
}

void
sand_board_mode_list_actions (const SandListing *listing)
{
  SandOpponentAction action = { 0 };

  switch (listing->wait.phase)
    {
    case SAND_OPPONENT_PHASE_ORDER:
      list_orders (listing);
      break;
    case SAND_OPPONENT_PHASE_MOVE:
      list_moves (listing);
      G_GNUC_FALLTHROUGH;
    case SAND_OPPONENT_PHASE_BOMBARD:
    case SAND_OPPONENT_PHASE_FIGHT:
      list_bombardments (listing);
      list_fights (listing);
      break;
    case SAND_OPPONENT_PHASE_COMBAT_CARD:
      list_combat_cards (listing);
      break;
    case SAND_OPPONENT_PHASE_RETREAT:
      list_retreats (listing);
      break;
    case SAND_OPPONENT_PHASE_INCOME:
      SAND_LISTING_TRY (listing, SAND_OPPONENT_TAKE, .take = { .income = SAND_OPPONENT_INCOME_HQ });
      SAND_LISTING_TRY (listing, SAND_OPPONENT_TAKE,
                        .take = { .income = SAND_OPPONENT_INCOME_CARDS });
      action.kind = SAND_OPPONENT_TRADE;
      try_cards (listing, &action, &action.trade.card);
      break;
    case SAND_OPPONENT_PHASE_DISCARD:
      action.kind = SAND_OPPONENT_DISCARD;
      try_cards (listing, &action, &action.discard.card);
      break;
    default:
      break;
    }
}
