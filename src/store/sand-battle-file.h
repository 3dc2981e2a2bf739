/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/sand-summary.h"

SandNode *sand_battle_file_to_node (const SandBattle *battle, const SandSummary *summary);
GBytes *sand_battle_file_to_bytes (const SandBattle *battle, const SandSummary *summary);

/* @summary may be NULL. */
SandBattle *
sand_battle_file_from_node (const SandNode *root, SandSummary **summary, GError **error);
SandBattle *sand_battle_file_load (const char *path, SandSummary **summary, GError **error);
SandSummary *sand_battle_file_load_summary (const char *path, GError **error);

/* Stops before the log. */
SandSetup *sand_battle_file_load_setup (const char *path, GError **error);

/* The steps of a damaged file that lie before the damage; NULL if not even the setup is whole. */
SandBattle *sand_battle_file_salvage (GBytes *bytes, SandSummary **summary);

/* Writes back to the file that @summary was loaded from, unless another program has changed it. */
gboolean sand_battle_file_update (const char *path,
                                  const SandBattle *battle,
                                  SandSummary *summary,
                                  GError **error);

/* FALSE for a battle file that a newer version wrote. */
gboolean sand_battle_file_may_replace (const char *path, GError **error);

/* For a new file or an export: replaces whatever is there, unless a newer version wrote it. */
gboolean sand_battle_file_save (const char *path,
                                const SandBattle *battle,
                                const SandSummary *summary,
                                GError **error);
