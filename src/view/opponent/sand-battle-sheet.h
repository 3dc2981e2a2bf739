/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/opponent/sand-recap.h"

/* A sheet of paper laid over the map: the briefing, or how the battle ended. Its buttons activate
 * "screen.put-away" and "battle.again". */
#define SAND_TYPE_BATTLE_SHEET (sand_battle_sheet_get_type ())
G_DECLARE_FINAL_TYPE (SandBattleSheet, sand_battle_sheet, SAND, BATTLE_SHEET, AdwBin)

void sand_battle_sheet_show_briefing (SandBattleSheet *self, const SandOpponentState *state);

void sand_battle_sheet_show_ending (SandBattleSheet *self,
                                    const SandOpponentState *state,
                                    const SandRecap *recap);

/* The scenario that follows the battle whose ending was last shown. */
gboolean sand_battle_sheet_offers_next (SandBattleSheet *self);
void sand_battle_sheet_open_next (SandBattleSheet *self);
