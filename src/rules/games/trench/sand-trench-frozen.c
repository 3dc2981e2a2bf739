/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-frozen.h"

#include "rules/turn/sand-turn.h"

void
sand_frozen_open_occasions (SandOpponentState *state)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    state->armies[side].moments_passed = 0;
}

/* Ends the work of combat cards whose moment is one of @moments, as bits. */
static void
expire_cards (SandOpponentState *state, guint moments)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      int *card = &state->armies[side].in_force;

      if (*card != SAND_OPPONENT_NO_CARD
          && moments
               & 1U << sand_effect_get_moment (sand_opponent_combat_card (state, *card)->effect))
        *card = SAND_OPPONENT_NO_CARD;
    }
}

void
sand_frozen_end_combat (SandOpponentState *state)
{
  expire_cards (state, ~(1U << SAND_MOMENT_COMMAND | 1U << SAND_MOMENT_ENEMY_COMMAND));
}

void
sand_frozen_dig_in (SandPosition *board, SandHex hex)
{
  sand_position_set_terrain (board, hex, SAND_TERRAIN_CRATER, SAND_SIDE_NONE);
}

void
sand_frozen_shell_ground (SandPosition *board, SandHex hex, SandTerrain terrain)
{
  if (board->terrain[hex] != terrain)
    sand_position_set_terrain (board, hex, terrain, SAND_SIDE_NONE);
  sand_position_remove_overlay (board, hex, SAND_TRENCH_WIRE);
}

void
sand_frozen_end_trench_card (SandOpponentState *state)
{
  state->turn.artillery_ordered = FALSE;
  state->turn.artillery_spent =
    state->turn.artillery_spent && !sand_opponent_setup_of (state)->reorder;
  state->table.instructed = FALSE;
  sand_frozen_open_occasions (state);
  if (!sand_opponent_command_of (state, state->base.active)->without_cards)
    expire_cards (state, 1U << SAND_MOMENT_COMMAND);
}

void
sand_frozen_end_trench_turn (SandOpponentState *state)
{
  sand_frozen_end_trench_card (state);
  expire_cards (state, G_MAXUINT);
  state->armies[0].played_combat = state->armies[1].played_combat = FALSE;
}
