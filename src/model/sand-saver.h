/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Writes one file off the main thread. Saves that come while one is under way share the next
 * write. Its "problem" property says why the last one failed. */
#define SAND_TYPE_SAVER (sand_saver_get_type ())
G_DECLARE_FINAL_TYPE (SandSaver, sand_saver, SAND, SAVER, GObject)

/* Makes the file's contents from @snapshot, on the writing thread. */
typedef GBytes *(*SandEncodeFunc) (gconstpointer snapshot);

SandSaver *sand_saver_new (const char *path, SandEncodeFunc encode, GDestroyNotify free_snapshot);

/* Takes @snapshot, which nothing else may change. */
void sand_saver_save (SandSaver *self, gpointer snapshot);

/* Waits until all is written. FALSE if the last write failed. */
gboolean sand_saver_flush (SandSaver *self);

const char *sand_saver_get_path (SandSaver *self);

/* NULL while all is well. */
const char *sand_saver_get_problem (SandSaver *self);
