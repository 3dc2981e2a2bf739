/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-system.h"
#include "view/common/sand-flow.h"

/* Rolls battle dice for either side of a game at the table. It lies in a screen. A subclass shows
 * the latest roll, and its template adds buttons at the end. */
#define SAND_TYPE_DICE_BAR (sand_dice_bar_get_type ())
G_DECLARE_DERIVABLE_TYPE (SandDiceBar, sand_dice_bar, SAND, DICE_BAR, GtkBox)

struct _SandDiceBarClass
{
  GtkBoxClass parent_class;

  SandAction (*make_roll) (SandSide side, int dice);
};

/* The next dice are those of @due. Whenever that changes, a swap is forgotten. */
void sand_dice_bar_set_due (SandDiceBar *self, SandSide due);

/* @result tells of the roll in the tray, in the colour of @side. It may be NULL. */
void
sand_dice_bar_show (SandDiceBar *self, const SandState *state, const char *result, SandSide side);

SandFlow *sand_dice_bar_get_tray (SandDiceBar *self);

void sand_dice_bar_roll (SandDiceBar *self, int dice);

/* Gives the dice to the other side, as for a battle back. */
void sand_dice_bar_swap (SandDiceBar *self);
