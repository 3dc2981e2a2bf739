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
try_action (const Listing *listing, const SandOpponentAction *action)
{
  if (sand_opponent_check_answer (listing->state, &listing->wait, action, NULL))
    g_array_append_vals (listing->actions, action, 1);
}

#define TRY(listing, ...) try_action (listing, &(const SandOpponentAction){ { __VA_ARGS__ } })

static gboolean
is_repeat (const SandList *list, int place)
{
  return sand_list_find (list, list->items[place]) < place;
}

static const SandList *
own_combat_cards (const Listing *listing)
{
  return &listing->state->armies[listing->wait.side].combat;
}

/* Tries @action with each combat card in its member @card. */
static void
try_cards (const Listing *listing, const SandOpponentAction *action, int *card)
{
  const SandList *cards = own_combat_cards (listing);

  for (int place = 0; place < cards->length; place++)
    {
      *card = cards->items[place];
      if (!is_repeat (cards, place))
        try_action (listing, action);
    }
}

static void
try_alone_and_with_cards (const Listing *listing, const SandOpponentAction *action, int *card)
{
  *card = SAND_OPPONENT_NO_CARD;
  try_action (listing, action);
  if (!listing->wait.proposed)
    try_cards (listing, action, card);
}

static void
list_chance (const Listing *listing)
{
  const SandChance chance = sand_state_prompt (&listing->state->base).chance;

  for (guint64 seed = 0; seed < 2; seed++)
    {
      const SandList result = sand_chance_resolve (&chance, seed, 0);
      const SandAction answer =
        sand_action_for_chance (listing->state->base.setup, &chance, &result);

      try_action (listing, sand_opponent_action (&answer));
    }
}

/* Tries @action with each command card in its member @card, and then a description of one. */
static void
list_command_cards (const Listing *listing, const SandOpponentAction *action, int *card)
{
  const int n_cards =
    sand_opponent_setup_of (listing->state)->decks[SAND_TRENCH_DECK_COMMAND].n_cards;
  const int n_described = action->kind == SAND_OPPONENT_PLAY ? SAND_OPPONENT_MAX_TURNED : 0;

  for (*card = 0; *card < n_cards + n_described; (*card)++)
    try_action (listing, action);

  TRY (listing, SAND_OPPONENT_DESCRIBE, .describe = { .sections[SAND_SECTION_CENTRE] = 2 });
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

      TRY (listing, SAND_OPPONENT_COMBAT, .combat = { .card = card });
      if (sand_effect_needs_hex (effect))
        hexes = sand_opponent_get_card_hexes (listing->state, listing->wait.side, effect);
      while (sand_hexes_pop (&hexes, &hex))
        TRY (listing, SAND_OPPONENT_COMBAT,
             .combat = { .card = card, .hexes = { 1, { (gint16) hex } } });
    }
}

static void
list_orders (const Listing *listing)
{
  SandHexSet takers = sand_opponent_get_orderable (listing->state, (SandHexSet){ 0 });
  SandHex hex;

  while (sand_hexes_pop (&takers, &hex))
    TRY (listing, SAND_OPPONENT_ORDER, .order = { .hexes = { 1, { (gint16) hex } } });
  for (int section = 0; section <= SAND_SECTION_ANY; section++)
    TRY (listing, SAND_OPPONENT_ORDER_ARTILLERY, .order_artillery = { .section = section });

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
        TRY (listing, SAND_OPPONENT_MOVE, .move = { .from = from, .to = to });
      TRY (listing, SAND_OPPONENT_LEAVE, .leave = { .hex = from });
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
  SandOpponentAction action = { { SAND_OPPONENT_BOMBARD, .bombard = { .hq = most } } };

  while (most > 0 && state->turn.artillery_ordered && sand_hexes_pop (&aims, &action.bombard.aim))
    try_alone_and_with_cards (listing, &action, &action.bombard.card);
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
      SandOpponentAction action = { { SAND_OPPONENT_ATTACK, .attack = { from } } };

      while (sand_hexes_pop (&targets, &action.attack.to))
        try_alone_and_with_cards (listing, &action, &action.attack.card);
      TRY (listing, SAND_OPPONENT_CUT, .cut = { .hex = from });
    }
}

static void
list_retreats (const Listing *listing)
{
  SandHexSet hexes = sand_opponent_get_retreats (listing->state);
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    TRY (listing, SAND_OPPONENT_RETREAT, .retreat = { .hex = hex });
}

static void
list_table_actions (const Listing *listing)
{
  TRY (listing, SAND_OPPONENT_MARCH, .march = { .count = 2 });
  TRY (listing, SAND_OPPONENT_OCCASION);
  TRY (listing, SAND_OPPONENT_FIGHT, .fight = { .side = listing->state->base.active, .count = 3 });
  TRY (listing, SAND_OPPONENT_MEDAL, .medal = { .side = listing->state->base.active });
}

static void
list_reports (const Listing *listing)
{
  for (int section = 0; section < SAND_N_SECTIONS; section++)
    {
      const gboolean quiet = listing->state->table.reports[section].first == 0;

      TRY (listing, SAND_OPPONENT_REPORT, .report = { .section = section, .report.first = quiet });
    }
}

static void
list_for_phase (const Listing *listing)
{
  SandOpponentAction action = { 0 };

  switch (listing->wait.phase)
    {
    case SAND_OPPONENT_PHASE_DRAW:
    case SAND_OPPONENT_PHASE_ROLL:
      list_chance (listing);
      break;
    case SAND_OPPONENT_PHASE_TURN_UP:
      action.kind = SAND_OPPONENT_TURN_UP;
      list_command_cards (listing, &action, &action.turn_up.card);
      break;
    case SAND_OPPONENT_PHASE_LAST_CARD:
      action.kind = SAND_OPPONENT_LAST_CARD;
      list_command_cards (listing, &action, &action.last_card.card);
      break;
    case SAND_OPPONENT_PHASE_PLAY:
      action.kind = SAND_OPPONENT_PLAY;
      list_command_cards (listing, &action, &action.play.card);
      break;
    case SAND_OPPONENT_PHASE_SECTION:
      for (int section = 0; section < SAND_N_SECTIONS; section++)
        TRY (listing, SAND_OPPONENT_SECTION, .section = { .section = section });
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
      TRY (listing, SAND_OPPONENT_TAKE, .take = { .income = SAND_OPPONENT_INCOME_HQ });
      TRY (listing, SAND_OPPONENT_TAKE, .take = { .income = SAND_OPPONENT_INCOME_CARDS });
      action.kind = SAND_OPPONENT_TRADE;
      try_cards (listing, &action, &action.trade.card);
      break;
    case SAND_OPPONENT_PHASE_DISCARD:
      action.kind = SAND_OPPONENT_DISCARD;
      try_cards (listing, &action, &action.discard.card);
      break;
    case SAND_OPPONENT_PHASE_OWN_TURN:
    case SAND_OPPONENT_PHASE_CARRY_OUT:
      list_table_actions (listing);
      break;
    case SAND_OPPONENT_PHASE_REPORT:
      list_reports (listing);
      break;
    case SAND_OPPONENT_PHASE_COST:
      for (int cost = 0; cost <= 4; cost++)
        TRY (listing, SAND_OPPONENT_COST, .cost = { .cost = cost });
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
