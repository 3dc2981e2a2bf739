/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/opponent/sand-opponent.h"

/* The middle of the table screen: the one thing that is asked or to be done now. */
#define SAND_TYPE_TABLE_STAGE (sand_table_stage_get_type ())
G_DECLARE_FINAL_TYPE (SandTableStage, sand_table_stage, SAND, TABLE_STAGE, GtkBox)

void sand_table_stage_show (SandTableStage *self, const SandOpponentState *state);

/* What the keys do. Each gives FALSE if the stage is not asking for such a thing. A number is a
 * die, a threat or a cost, or 0 to describe a card. */
gboolean sand_table_stage_enter_number (SandTableStage *self, int number);
gboolean sand_table_stage_take_back_die (SandTableStage *self);
gboolean sand_table_stage_pick_card (SandTableStage *self, int card);

/* For the player's turn. The move is of two hexes, or with @further of three. */
void sand_table_stage_check_move (SandTableStage *self, gboolean further);
void sand_table_stage_take_income (SandTableStage *self);
