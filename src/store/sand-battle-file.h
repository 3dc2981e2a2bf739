/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/sand-summary.h"

SandNode *sand_battle_file_to_node (const SandBattle *battle, const SandSummary *summary);

/* @summary may be NULL. */
SandBattle *
sand_battle_file_from_node (const SandNode *root, SandSummary **summary, GError **error);
SandBattle *sand_battle_file_load (const char *path, SandSummary **summary, GError **error);
SandSummary *sand_battle_file_load_summary (const char *path, GError **error);

gboolean sand_battle_file_save (const char *path,
                                const SandBattle *battle,
                                const SandSummary *summary,
                                GError **error);
