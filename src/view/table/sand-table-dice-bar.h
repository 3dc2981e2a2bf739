/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/opponent/sand-opponent.h"
#include "view/common/sand-dice-bar.h"

/* Shows the turn's latest battle dice, and asks whether the A.I. plays a combat card. */
#define SAND_TYPE_TABLE_DICE_BAR (sand_table_dice_bar_get_type ())
G_DECLARE_FINAL_TYPE (SandTableDiceBar, sand_table_dice_bar, SAND, TABLE_DICE_BAR, SandDiceBar)

void sand_table_dice_bar_show (SandTableDiceBar *self, const SandOpponentState *state);
