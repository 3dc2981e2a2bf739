/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/solo/sand-solo.h"
#include "view/common/sand-flow.h"

/* The turn in hand, large enough to read from the table: its roll, and its cards. */
#define SAND_TYPE_SOLO_TURN_PANEL (sand_solo_turn_panel_get_type ())
G_DECLARE_FINAL_TYPE (SandSoloTurnPanel, sand_solo_turn_panel, SAND, SOLO_TURN_PANEL, AdwBin)

void sand_solo_turn_panel_show (SandSoloTurnPanel *self, const SandSoloState *state);
void sand_solo_turn_panel_tumble (SandSoloTurnPanel *self);

/* Shows @roll in @tray, with the symbols marked where they count. */
void sand_solo_show_roll (SandFlow *tray, const SandSoloGame *game, const SandSoloRoll *roll);
