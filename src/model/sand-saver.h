/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/sand-files.h"

/* Writes one file off the main thread, and never over another program's change to it. Saves that
 * come while one is under way share the next write. One that fails is tried again every few
 * seconds, and meanwhile the "problem" property says why. */
#define SAND_TYPE_SAVER (sand_saver_get_type ())
G_DECLARE_FINAL_TYPE (SandSaver, sand_saver, SAND, SAVER, GObject)

/* Makes the file's contents from @snapshot, on the writing thread. */
typedef GBytes *(*SandEncodeFunc) (gconstpointer snapshot);

SandSaver *sand_saver_new (const char *path, SandEncodeFunc encode, GDestroyNotify free_snapshot);

/* Says which contents were read from the file, and so may be replaced. Drops what is unsaved. */
void sand_saver_set_stamp (SandSaver *self, const SandStamp *stamp);

/* Takes @snapshot, which nothing else may change. */
void sand_saver_save (SandSaver *self, gpointer snapshot);

/* Tries a failed save again, and waits until all is written. FALSE if something is unsaved. */
gboolean sand_saver_flush (SandSaver *self);

const char *sand_saver_get_path (SandSaver *self);

/* Why saving has failed; NULL while all is well. */
const char *sand_saver_get_problem (SandSaver *self);
const GError *sand_saver_get_error (SandSaver *self);

/* Whether the problem is that another program has changed the file. */
gboolean sand_saver_has_conflict (SandSaver *self);
