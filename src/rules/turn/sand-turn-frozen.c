/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/turn/sand-turn-frozen.h"

#include "rules/turn/sand-turn.h"

void
sand_frozen_reach_stage (SandOpponentState *state, SandOpponentStage stage)
{
  state->turn.stage = MAX (state->turn.stage, stage);
  if (stage >= SAND_OPPONENT_STAGE_FIGHT)
    state->turn.artillery_ordered = FALSE;
}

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

static void
end_orders (SandOpponentState *state, gboolean spend)
{
  for (SandHex hex = 0; hex < SAND_N_HEXES; hex++)
    {
      SandTrenchUnit *unit = &state->board.units[hex];

      unit->flags = spend && unit->flags != 0 ? SAND_UNIT_SPENT : 0;
      unit->moved = 0;
    }

  state->turn.orders = (SandTrenchOrders){ 0 };
  state->turn.any_ordered = FALSE;
  state->turn.artillery_ordered = FALSE;
  state->turn.artillery_spent = state->turn.artillery_spent && spend;
  state->table.instructed = FALSE;
  sand_frozen_open_occasions (state);
  expire_cards (state, 1U << SAND_MOMENT_COMMAND);
}

void
sand_frozen_end_card (SandOpponentState *state)
{
  end_orders (state, !sand_opponent_setup_of (state)->reorder);
}

void
sand_frozen_end_turn (SandOpponentState *state)
{
  end_orders (state, FALSE);
  expire_cards (state, G_MAXUINT);
  state->armies[0].played_combat = state->armies[1].played_combat = FALSE;
}

void
sand_frozen_end_combat (SandOpponentState *state)
{
  expire_cards (state, ~(1U << SAND_MOMENT_COMMAND | 1U << SAND_MOMENT_ENEMY_COMMAND));
}

void
sand_frozen_dig_in (SandTrenchBoard *board, SandHex hex)
{
  sand_trench_board_set_terrain (board, hex, SAND_TERRAIN_CRATER, SAND_SIDE_NONE);
}

void
sand_frozen_shell_ground (SandTrenchBoard *board, SandHex hex, SandTerrain terrain)
{
  if (board->terrain[hex] != terrain)
    sand_trench_board_set_terrain (board, hex, terrain, SAND_SIDE_NONE);
  sand_hexes_remove (&board->wire, hex);
}
