/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/review/sand-review.h"

/* The player's note on a review's present turn, which is saved as it is typed. It emits "done" on
 * Escape. */
#define SAND_TYPE_NOTE_EDITOR (sand_note_editor_get_type ())
G_DECLARE_FINAL_TYPE (SandNoteEditor, sand_note_editor, SAND, NOTE_EDITOR, AdwBin)

void sand_note_editor_set_review (SandNoteEditor *self, SandReview *review);

/* Takes the focus. */
void sand_note_editor_begin (SandNoteEditor *self);
