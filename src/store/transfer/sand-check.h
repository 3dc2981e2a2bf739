/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/transfer/sand-contents.h"

/* Whether a document of any of our formats is sound. The error gives file, line and cause. */
gboolean sand_check_document (const SandNode *root, GError **error);
gboolean sand_check_file (const char *path, GError **error);

/* Checks a document without looking for the material that it names, which may be travelling with
 * it. */
gboolean sand_check_document_alone (const SandNode *root, GError **error);

/* Checks the documents; reading has checked the rest. */
gboolean sand_check_contents (const SandContents *contents, GError **error);

/* Why each of the player's own games, decks, rulesets, scenarios, storylines and presets that
 * cannot be used is so. */
GStrv sand_check_collection (void);
