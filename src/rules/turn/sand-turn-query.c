/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/turn/sand-turn.h"

#include <glib/gi18n.h>

gboolean
sand_opponent_is_mirrored (const SandOpponentSetup *setup)
{
  return setup->real_dice || setup->real_cards || setup->real_combat_cards || setup->confirm;
}

SandTrenchField
sand_opponent_get_field (const SandOpponentState *state)
{
  SandTrenchField field = {
    .rules = &sand_opponent_setup_of (state)->rules,
    .board = &state->board,
    .bonus = { .move = state->turn.orders.move, .dice = state->turn.orders.dice },
  };

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (state->armies[side].in_force != SAND_OPPONENT_NO_CARD)
      sand_trench_bonus_add (&field.bonus,
                             sand_opponent_combat_card (state, state->armies[side].in_force));

  return field;
}

int
sand_opponent_get_pool (const SandOpponentState *state)
{
  return sand_opponent_setup_of (state)->rules.hq_pool - state->armies[0].hq - state->armies[1].hq;
}

int
sand_opponent_count_cards (const SandOpponentState *state, SandSide side, SandTrenchDeckKind deck)
{
  const SandOpponentArmy *army = &state->armies[side];

  if (deck == SAND_TRENCH_DECK_COMMAND)
    return army->hand.length + army->n_hidden[deck];

  return army->combat.length + army->n_hidden[deck]
         + (side == SAND_OPPONENT_AI ? state->table.costs.length : 0);
}

SandTrenchCard
sand_opponent_get_command_card (const SandOpponentState *state, int card)
{
  const SandTrenchDeck *deck = &sand_opponent_setup_of (state)->decks[SAND_TRENCH_DECK_COMMAND];

  if (card < deck->n_cards)
    return deck->cards[card];

  return (SandTrenchCard){
    .id = sand_trench_described_words[card - deck->n_cards],
    .name = card == deck->n_cards ? N_ ("Real Card") : N_ ("Second Real Card"),
    .count = 1,
    .orders = state->described[card - deck->n_cards],
  };
}

SandTrenchOrders
sand_opponent_get_orders (const SandOpponentState *state, SandSide side, int card)
{
  const SandTrenchCard command = sand_opponent_get_command_card (state, card);
  const SandTrenchOrders *last = &state->armies[sand_side_other (side)].last_orders;

  if (command.echoes && sand_trench_orders_any (last))
    return sand_trench_orders_mirror (last);

  return sand_trench_orders_resolve (&command.orders,
                                     sand_opponent_setup_of (state)->scenario.armies[side].command);
}

int
sand_opponent_get_max_shells (const SandOpponentState *state, SandSide side)
{
  return MIN (sand_opponent_setup_of (state)->scenario.armies[side].artillery,
              state->armies[side].hq);
}
