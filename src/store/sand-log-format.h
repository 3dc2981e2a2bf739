/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-battle.h"

/* Appends the battle's <log>, and its <undone> steps if it has any, to @root. */
void sand_log_format_write (const SandBattle *battle, SandNode *root);

/* Replays those two into a new @battle. After an error, it holds the steps before the fault. */
gboolean sand_log_format_read (SandBattle *battle,
                               const SandNode *log,
                               const SandNode *undone,
                               GError **error);
