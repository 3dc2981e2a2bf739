/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/turn/sand-turn.h"

#include <glib/gi18n.h>

gboolean
sand_opponent_is_mirrored (const SandOpponentSetup *setup)
{
  return setup->real_dice || setup->real_cards || setup->real_combat_cards || setup->confirm
         || setup->told_turns;
}

gboolean
sand_opponent_is_turn_told (const SandOpponentState *state)
{
  const SandSide side = state->base.active;

  return sand_opponent_setup_of (state)->told_turns && state->real_command_cards[side]
         && sand_opponent_command_of (state, side)->pile == SAND_OPPONENT_PILE_COMMAND
         && state->turn.n_played == 0;
}

gboolean
sand_opponent_is_roll_told (const SandOpponentState *state, const SandOpponentWait *wait)
{
  return sand_opponent_is_turn_told (state) && state->turn.stage == SAND_OPPONENT_STAGE_FIGHT
         && wait->side == state->base.active;
}

gboolean
sand_opponent_draws (const SandOpponentState *state, SandSide side, SandDeckKind deck)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);

  if (deck == SAND_DECK_COMMAND)
    return setup->commands[side]->holds_hand && !state->real_command_cards[side];

  return setup->game->has_headquarters && (setup->on_board || side == SAND_OPPONENT_AI);
}

int
sand_opponent_count_cards (const SandOpponentState *state, SandSide side, SandDeckKind deck)
{
  const SandOpponentArmy *army = &state->armies[side];

  if (deck == SAND_DECK_COMMAND)
    return army->hand.length + army->n_hidden[deck];

  return army->combat.length + army->n_hidden[deck]
         + (side == SAND_OPPONENT_AI ? state->table.costs.length : 0);
}

SandDeckCard
sand_opponent_get_command_card (const SandOpponentState *state, int card)
{
  const SandDeck *deck = &sand_opponent_setup_of (state)->decks[SAND_DECK_COMMAND];

  if (card < deck->n_cards)
    return deck->cards[card];

  return (SandDeckCard){
    .id = sand_described_words[card - deck->n_cards],
    .name = card == deck->n_cards ? N_ ("Real Card") : N_ ("Second Real Card"),
    .count = 1,
    .orders = state->described[card - deck->n_cards],
  };
}

SandOrders
sand_opponent_get_orders (const SandOpponentState *state, SandSide side, int card)
{
  const SandDeckCard command = sand_opponent_get_command_card (state, card);
  const SandOrders *last = &state->armies[sand_side_other (side)].last_orders;

  if (command.echoes && sand_orders_any (last))
    return sand_orders_mirror (last);

  return sand_orders_resolve (&command.orders, state->armies[side].command);
}
