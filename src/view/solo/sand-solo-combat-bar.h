/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/solo/sand-solo.h"

/* Rolls battle dice, and shows the latest roll for a combat or for a tried card. */
#define SAND_TYPE_SOLO_COMBAT_BAR (sand_solo_combat_bar_get_type ())
G_DECLARE_FINAL_TYPE (SandSoloCombatBar, sand_solo_combat_bar, SAND, SOLO_COMBAT_BAR, GtkBox)

void sand_solo_combat_bar_show (SandSoloCombatBar *self, const SandSoloState *state);
void sand_solo_combat_bar_tumble (SandSoloCombatBar *self);

void sand_solo_combat_bar_roll (SandSoloCombatBar *self, int dice);

/* The dice are the active side's until this gives them to the other, as for a battle back. */
void sand_solo_combat_bar_swap (SandSoloCombatBar *self);
