/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-archive.h"

/* Export and import, of a campaign or of one battle, off the main thread. */

/* A name to offer in the file chooser. */
char *sand_transfer_suggest_name (SandSaved *item);

void sand_transfer_export_async (SandSaved *item,
                                 GFile *file,
                                 GAsyncReadyCallback callback,
                                 gpointer data);
gboolean sand_transfer_export_finish (SandSaved *item, GAsyncResult *result, GError **error);

/* Always makes a new campaign or battle, and gives that. */
void sand_transfer_import_async (SandArchive *archive,
                                 GFile *file,
                                 GAsyncReadyCallback callback,
                                 gpointer data);
SandSaved *sand_transfer_import_finish (SandArchive *archive, GAsyncResult *result, GError **error);

/* The battle as it stands in memory, for when it cannot be saved. */
gboolean sand_transfer_export_session (SandSession *session, GFile *file, GError **error);
