/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-saved.h"
#include "store/sand-summary.h"

#define SAND_TYPE_SAVED_BATTLE (sand_saved_battle_get_type ())
G_DECLARE_FINAL_TYPE (SandSavedBattle, sand_saved_battle, SAND, SAVED_BATTLE, SandSaved)

/* For a file that may not be written yet. */
SandSavedBattle *sand_saved_battle_new (const char *path, const SandSummary *summary);

/* Reads the head of the file. If it cannot, the result has a problem. */
SandSavedBattle *sand_saved_battle_read (const char *path);

/* NULL while it has a problem. */
const SandSummary *sand_saved_battle_get_summary (SandSavedBattle *self);
void sand_saved_battle_set_summary (SandSavedBattle *self, const SandSummary *summary);

/* Reads the whole file, and brings the summary or the problem up to date. */
SandBattle *sand_saved_battle_load (SandSavedBattle *self, GError **error);

/* The one of @battles whose file is @path, or NULL. */
SandSavedBattle *sand_saved_battle_find (GListModel *battles, const char *path);
