/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib-object.h>

/* The versions that something has gone through in an editor, for undo and redo. It emits "changed"
 * whenever another is the present one; and before that, after an undo or a redo, "travelled". */
#define SAND_TYPE_HISTORY (sand_history_get_type ())
G_DECLARE_FINAL_TYPE (SandHistory, sand_history, SAND, HISTORY, GObject)

/* Takes @first, and every later version. */
SandHistory *sand_history_new (gpointer first, GEqualFunc equal, GDestroyNotify free_version);

gconstpointer sand_history_get_present (SandHistory *self);

/* Forgets what was undone. A run of versions with the same @topic is one step, unless that is NULL
 * or the step has been closed. A run that comes back to where it began is no step. */
void sand_history_record (SandHistory *self, gpointer version, gconstpointer topic);
void sand_history_close_step (SandHistory *self);

gboolean sand_history_can_undo (SandHistory *self);
gboolean sand_history_can_redo (SandHistory *self);
void sand_history_undo (SandHistory *self);
void sand_history_redo (SandHistory *self);
