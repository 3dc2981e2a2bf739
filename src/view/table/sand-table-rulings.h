/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/sand-session.h"

/* The procedure's answers since the player last moved the battle on, with the rule behind the
 * newest. */
#define SAND_TYPE_TABLE_RULINGS (sand_table_rulings_get_type ())
G_DECLARE_FINAL_TYPE (SandTableRulings, sand_table_rulings, SAND, TABLE_RULINGS, AdwBin)

/* FALSE if there are none. */
gboolean sand_table_rulings_show (SandTableRulings *self, SandSession *session);

/* Rolls the die of the newest. */
void sand_table_rulings_tumble (SandTableRulings *self);
