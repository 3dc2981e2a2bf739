/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-archive.h"

/* A name to offer in the file chooser: for @item, or with NULL for everything. */
char *sand_export_suggest_name (SandSaved *item);

/* Writes @item, or with NULL everything, to one file, off the main thread. */
void sand_export_async (SandArchive *archive,
                        SandSaved *item,
                        GFile *file,
                        GAsyncReadyCallback callback,
                        gpointer data);

/* Gives a message for each file that had to be left out; or NULL if nothing was written. */
GStrv sand_export_finish (SandArchive *archive, GAsyncResult *result, GError **error);

/* The battle as it stands in memory, for when it cannot be saved. */
gboolean sand_export_session (SandSession *session, GFile *file, GError **error);
