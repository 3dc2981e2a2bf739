/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-query.h"

#include "rules/turn/sand-turn.h"

/* A card that was played on a turn's orders does not touch the enemy's interrupts. */
static gboolean
tells_now (const SandOpponentState *state, const SandDeckCard *card)
{
  const SandCommandSystem *command = sand_opponent_command_of (state, state->base.active);
  const SandMoment moment = sand_effect_get_moment (card->effect);

  return (moment != SAND_MOMENT_COMMAND && moment != SAND_MOMENT_ENEMY_COMMAND)
         || command->is_interrupting == NULL || !command->is_interrupting (state);
}

SandTrenchField
sand_opponent_get_field (const SandOpponentState *state)
{
  SandTrenchField field = {
    .rules = sand_trench_rules_of (state),
    .board = &state->board,
    .bonus = { .move = state->turn.orders.move, .dice = state->turn.orders.dice },
  };

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (state->armies[side].in_force != SAND_OPPONENT_NO_CARD
        && tells_now (state, sand_opponent_combat_card (state, state->armies[side].in_force)))
      sand_trench_bonus_add (&field.bonus,
                             sand_opponent_combat_card (state, state->armies[side].in_force));

  return field;
}

int
sand_opponent_get_pool (const SandOpponentState *state)
{
  return sand_trench_rules_of (state)->hq_pool - state->armies[0].hq - state->armies[1].hq;
}

int
sand_opponent_get_max_shells (const SandOpponentState *state, SandSide side)
{
  return MIN (sand_opponent_setup_of (state)->scenario.armies[side].artillery,
              state->armies[side].hq);
}

SandHexSet
sand_opponent_get_aims (const SandOpponentState *state, SandSection section)
{
  if (section == SAND_SECTION_ANY)
    return sand_hexes_all (state->board.grid);

  return sand_position_section (&state->board, state->base.active, section);
}
