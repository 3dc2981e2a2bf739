/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

/* Lists the legal actions by trying likely ones, so that no rule is written twice. */

typedef struct
{
  const SandOpponentState *state;
  SandOpponentWait wait;
  GArray *actions;
} Listing;

static void
try_action (const Listing *listing, const SandAction *action)
{
  if (sand_opponent_check_answer (listing->state, &listing->wait, action, NULL))
    g_array_append_vals (listing->actions, action, 1);
}

#define TRY(listing, ...) try_action (listing, &(const SandAction){ __VA_ARGS__ })

static gboolean
is_repeat (const SandList *list, int place)
{
  return sand_list_find (list, list->items[place]) < place;
}

static void
try_cards (const Listing *listing, SandAction action, const SandList *cards)
{
  for (int place = 0; place < cards->length; place++)
    {
      action.args.card = cards->items[place];
      if (!is_repeat (cards, place))
        try_action (listing, &action);
    }
}

static const SandList *
own_combat_cards (const Listing *listing)
{
  return &listing->state->armies[listing->wait.side].combat;
}

/* The action alone, and with each combat card. */
static void
try_with_cards (const Listing *listing, SandAction action)
{
  action.args.card = SAND_OPPONENT_NO_CARD;
  try_action (listing, &action);
  if (!listing->wait.proposed)
    try_cards (listing, action, own_combat_cards (listing));
}

static void
list_chance (const Listing *listing)
{
  const SandChance chance = sand_state_prompt (&listing->state->base).chance;

  for (guint64 seed = 0; seed < 2; seed++)
    TRY (listing, chance.answer, { .list = sand_chance_resolve (&chance, seed, 0) });
}

static void
list_command_cards (const Listing *listing, SandOpponentActionKind kind)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (listing->state);

  for (int card = 0;
       card < setup->decks[SAND_TRENCH_DECK_COMMAND].n_cards + SAND_OPPONENT_MAX_TURNED; card++)
    if (kind == SAND_OPPONENT_PLAY || card < setup->decks[SAND_TRENCH_DECK_COMMAND].n_cards)
      TRY (listing, (int) kind, { .card = card });

  TRY (listing, SAND_OPPONENT_DESCRIBE, { .unit = 2 });
}

static void
list_combat_cards (const Listing *listing)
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

      TRY (listing, SAND_OPPONENT_COMBAT, { .card = card });
      if (sand_effect_needs_hex (effect))
        hexes = sand_opponent_get_card_hexes (listing->state, listing->wait.side, effect);
      while (sand_hexes_pop (&hexes, &hex))
        TRY (listing, SAND_OPPONENT_COMBAT, { .card = card, .list = { 1, { (gint16) hex } } });
    }
}

static void
list_orders (const Listing *listing)
{
  SandHexSet takers = sand_opponent_get_orderable (listing->state, (SandHexSet){ 0 });
  SandHex hex;

  while (sand_hexes_pop (&takers, &hex))
    TRY (listing, SAND_OPPONENT_ORDER, { .list = { 1, { (gint16) hex } } });
  for (int section = 0; section <= SAND_SECTION_ANY; section++)
    TRY (listing, SAND_OPPONENT_ORDER_ARTILLERY, { .choice = section });

  list_combat_cards (listing);
}

static void
list_moves (const Listing *listing)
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
        TRY (listing, SAND_OPPONENT_MOVE, { .from = from, .to = to });
      TRY (listing, SAND_OPPONENT_LEAVE, { .from = from });
    }
}

/* Aims on or next to an enemy or wire, with all the HQ allowed, stand for the rest. */
static void
list_bombardments (const Listing *listing)
{
  const SandOpponentState *state = listing->state;
  const SandHexSet enemies = state->board.occupied[sand_side_other (state->base.active)];
  const int most = sand_opponent_get_max_shells (state, state->base.active);
  SandHexSet aims = sand_hexes_or (sand_hexes_grow (enemies), state->board.wire);
  SandHex aim;

  while (most > 0 && state->turn.artillery_ordered && sand_hexes_pop (&aims, &aim))
    try_with_cards (listing, (SandAction){ SAND_OPPONENT_BOMBARD, { .to = aim, .amount = most } });
}

static void
list_fights (const Listing *listing)
{
  const SandTrenchField field = sand_opponent_get_field (listing->state);
  SandHexSet fighters = sand_opponent_get_fighters (listing->state);
  SandHex from;

  while (sand_hexes_pop (&fighters, &from))
    {
      SandHexSet targets = sand_trench_targets (&field, sand_trench_stance (field.board, from));
      SandHex to;

      while (sand_hexes_pop (&targets, &to))
        try_with_cards (listing, (SandAction){ SAND_OPPONENT_ATTACK, { .from = from, .to = to } });
      TRY (listing, SAND_OPPONENT_CUT, { .from = from });
    }
}

static void
list_retreats (const Listing *listing)
{
  SandHexSet hexes = sand_opponent_get_retreats (listing->state);
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    TRY (listing, SAND_OPPONENT_RETREAT, { .to = hex });
}

static void
list_table_deeds (const Listing *listing)
{
  TRY (listing, SAND_OPPONENT_MARCH, { .amount = 2 });
  TRY (listing, SAND_OPPONENT_OCCASION);
  TRY (listing, SAND_OPPONENT_FIGHT, { .owner = listing->state->base.active, .amount = 3 });
  TRY (listing, SAND_OPPONENT_MEDAL, { .owner = listing->state->base.active });
}

static void
list_reports (const Listing *listing)
{
  for (int section = 0; section < SAND_N_SECTIONS; section++)
    {
      const gboolean quiet = listing->state->table.reports[section].first == 0;

      TRY (listing, SAND_OPPONENT_REPORT, { .choice = section, .amount = quiet });
    }
}

static void
list_for_phase (const Listing *listing)
{
  switch (listing->wait.phase)
    {
    case SAND_OPPONENT_PHASE_DRAW:
    case SAND_OPPONENT_PHASE_ROLL:
      list_chance (listing);
      break;
    case SAND_OPPONENT_PHASE_TURN_UP:
      list_command_cards (listing, SAND_OPPONENT_TURN_UP);
      break;
    case SAND_OPPONENT_PHASE_LAST_CARD:
      list_command_cards (listing, SAND_OPPONENT_LAST_CARD);
      break;
    case SAND_OPPONENT_PHASE_PLAY:
      list_command_cards (listing, SAND_OPPONENT_PLAY);
      break;
    case SAND_OPPONENT_PHASE_SECTION:
      for (int section = 0; section < SAND_N_SECTIONS; section++)
        TRY (listing, SAND_OPPONENT_SECTION, { .choice = section });
      break;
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
      TRY (listing, SAND_OPPONENT_TAKE, { .choice = SAND_OPPONENT_INCOME_HQ });
      TRY (listing, SAND_OPPONENT_TAKE, { .choice = SAND_OPPONENT_INCOME_CARDS });
      try_cards (listing, (SandAction){ SAND_OPPONENT_TRADE }, own_combat_cards (listing));
      break;
    case SAND_OPPONENT_PHASE_DISCARD:
      try_cards (listing, (SandAction){ SAND_OPPONENT_DISCARD }, own_combat_cards (listing));
      break;
    case SAND_OPPONENT_PHASE_OWN_TURN:
    case SAND_OPPONENT_PHASE_CARRY_OUT:
      list_table_deeds (listing);
      break;
    case SAND_OPPONENT_PHASE_REPORT:
      list_reports (listing);
      break;
    case SAND_OPPONENT_PHASE_COST:
      for (int cost = 0; cost <= 4; cost++)
        TRY (listing, SAND_OPPONENT_COST, { .amount = cost });
      break;
    default:
      break;
    }
}

void
sand_opponent_list_actions (const SandState *base, GArray *actions)
{
  const SandOpponentState *state = sand_opponent_state (base);
  const Listing listing = { state, sand_opponent_get_wait (state), actions };

  TRY (&listing, SAND_OPPONENT_ACCEPT);
  list_for_phase (&listing);
  TRY (&listing, SAND_OPPONENT_ADVANCE);
  TRY (&listing, SAND_OPPONENT_DECLINE);
  TRY (&listing, SAND_OPPONENT_DONE);
}
