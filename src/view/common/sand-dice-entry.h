/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/sand-system.h"

/* Takes a roll of real dice, with one tap or key for each, and answers when it has them all. It
 * lies in a SandScreen. */
#define SAND_TYPE_DICE_ENTRY (sand_dice_entry_get_type ())
G_DECLARE_FINAL_TYPE (SandDiceEntry, sand_dice_entry, SAND, DICE_ENTRY, GtkBox)

/* Hides itself unless @state awaits real dice. */
void sand_dice_entry_show (SandDiceEntry *self, const SandState *state);

/* Enters one die, or takes the last one back. FALSE if no roll is awaited, or the die has no such
 * @face. */
gboolean sand_dice_entry_enter (SandDiceEntry *self, int face);
gboolean sand_dice_entry_take_back (SandDiceEntry *self);
