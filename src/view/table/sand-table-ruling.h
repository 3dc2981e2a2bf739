/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/opponent/sand-rulings.h"

/* One answer of the automaton's procedure: the roll, the verdict in a few large words, and the
 * reason. */
#define SAND_TYPE_TABLE_RULING (sand_table_ruling_get_type ())
G_DECLARE_FINAL_TYPE (SandTableRuling, sand_table_ruling, SAND, TABLE_RULING, GtkBox)

void sand_table_ruling_show (SandTableRuling *self, const SandRuling *ruling);

/* Leaves the reason to the tooltip, unless it says what to do on the table. */
void sand_table_ruling_set_brief (SandTableRuling *self, gboolean brief);

void sand_table_ruling_tumble (SandTableRuling *self);
