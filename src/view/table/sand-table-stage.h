/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/opponent/sand-opponent.h"

/* The middle of the table screen: the one thing that is asked or to be done now. */
#define SAND_TYPE_TABLE_STAGE (sand_table_stage_get_type ())
G_DECLARE_FINAL_TYPE (SandTableStage, sand_table_stage, SAND, TABLE_STAGE, GtkBox)

void sand_table_stage_show (SandTableStage *self, const SandOpponentState *state);

/* FALSE if @key means nothing to the present question. */
gboolean sand_table_stage_press_key (SandTableStage *self, guint key, gboolean shifted);
