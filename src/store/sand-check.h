/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-node.h"

/* Whether a document of any of our formats is sound. The error gives file, line and cause. */
gboolean sand_check_document (const SandNode *root, GError **error);
gboolean sand_check_file (const char *path, GError **error);

/* Why each of the player's own games, decks, rulesets, scenarios, storylines and presets that
 * cannot be used is so. */
GStrv sand_check_collection (void);
