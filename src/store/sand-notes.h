/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-reader.h"

/* What the player has written about the turns of a battle. A note outlasts the undoing of its
 * turn, and is there again when play reaches that turn. */
typedef struct _SandNotes SandNotes;

SandNotes *sand_notes_new (void);
SandNotes *sand_notes_copy (const SandNotes *notes);
void sand_notes_free (SandNotes *notes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandNotes, sand_notes_free)

/* The note on a turn of the side @active, which may be SAND_SIDE_NONE; or NULL. */
const char *sand_notes_get (const SandNotes *notes, int turn, SandSide active);

/* Cleans @text; an empty one removes the note. FALSE if that changes nothing. */
gboolean sand_notes_set (SandNotes *notes, int turn, SandSide active, const char *text);

/* The <notes> child of @parent, which is left out when there are none. */
void sand_notes_write (const SandNotes *notes, SandNode *parent);
void sand_notes_read (SandNotes *notes, SandReader *reader, const SandNode *parent);
