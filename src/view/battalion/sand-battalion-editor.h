/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/editor/sand-draft-page.h"

/* Changes a deck of the player's own, or a copy of one that ships. */
#define SAND_TYPE_BATTALION_EDITOR (sand_battalion_editor_get_type ())
G_DECLARE_FINAL_TYPE (SandBattalionEditor,
                      sand_battalion_editor,
                      SAND,
                      BATTALION_EDITOR,
                      SandDraftPage)

/* Edits the deck @id itself, or a @copy. NULL if its file cannot be read. */
SandPage *sand_battalion_editor_new (const char *id, gboolean copy, GError **error);

/* For SandSystemView. */
SandPage *sand_battalion_editor_new_for_draft (const SandNode *contents);
