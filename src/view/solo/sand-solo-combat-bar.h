/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/solo/sand-solo.h"
#include "view/common/sand-dice-bar.h"

/* Shows the latest roll for a combat or for a tried card, and begins a new combat or phase. */
#define SAND_TYPE_SOLO_COMBAT_BAR (sand_solo_combat_bar_get_type ())
G_DECLARE_FINAL_TYPE (SandSoloCombatBar, sand_solo_combat_bar, SAND, SOLO_COMBAT_BAR, SandDiceBar)

void sand_solo_combat_bar_show (SandSoloCombatBar *self, const SandSoloState *state);
