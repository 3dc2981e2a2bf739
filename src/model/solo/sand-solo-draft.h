/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "rules/solo/sand-solo.h"

/* A deck that is being edited. It emits "changed" after each change. */
#define SAND_TYPE_SOLO_DRAFT (sand_solo_draft_get_type ())
G_DECLARE_FINAL_TYPE (SandSoloDraft, sand_solo_draft, SAND, SOLO_DRAFT, GObject)

/* The player's own deck is changed in place; a shipped one is the start of a copy. */
SandSoloDraft *sand_solo_draft_open (const char *id, GError **error);

/* The id under which it is saved, or NULL for a copy that is not yet. */
const char *sand_solo_draft_get_id (SandSoloDraft *self);
gboolean sand_solo_draft_is_modified (SandSoloDraft *self);

/* The <deck>, whose children are its cards. After changing a node, call sand_solo_draft_touch(). */
SandNode *sand_solo_draft_get_document (SandSoloDraft *self);
void sand_solo_draft_touch (SandSoloDraft *self);

/* As much as can be made of the card at @place, sound or not. It lasts until the next change. */
SandSoloCard sand_solo_draft_get_card (SandSoloDraft *self, guint place);
int sand_solo_draft_count_cards (SandSoloDraft *self);

/* Puts a new card after the one at @place. */
void sand_solo_draft_add_card (SandSoloDraft *self, guint place);
void sand_solo_draft_remove_card (SandSoloDraft *self, guint place);

/* Refuses a deck that could not be played, with the reason. */
gboolean sand_solo_draft_save (SandSoloDraft *self, GError **error);
gboolean sand_solo_draft_delete (SandSoloDraft *self, GError **error);
