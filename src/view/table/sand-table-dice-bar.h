/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/opponent/sand-opponent.h"

/* Rolls battle dice for either side, and asks whether the A.I. plays a combat card. */
#define SAND_TYPE_TABLE_DICE_BAR (sand_table_dice_bar_get_type ())
G_DECLARE_FINAL_TYPE (SandTableDiceBar, sand_table_dice_bar, SAND, TABLE_DICE_BAR, GtkBox)

void sand_table_dice_bar_show (SandTableDiceBar *self, const SandOpponentState *state);
void sand_table_dice_bar_roll (SandTableDiceBar *self, int dice);
void sand_table_dice_bar_tumble (SandTableDiceBar *self);

/* Gives the dice to the other side, until the turn ends. */
void sand_table_dice_bar_swap (SandTableDiceBar *self);
