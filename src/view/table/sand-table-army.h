/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/opponent/sand-opponent.h"

/* One side's medals and HQ and, for the A.I., its discards and the costs of its combat cards. */
#define SAND_TYPE_TABLE_ARMY (sand_table_army_get_type ())
G_DECLARE_FINAL_TYPE (SandTableArmy, sand_table_army, SAND, TABLE_ARMY, GtkBox)

void sand_table_army_show (SandTableArmy *self, const SandOpponentState *state, SandSide side);
