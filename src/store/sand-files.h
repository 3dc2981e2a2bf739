/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* Errors of the file system are in G_IO_ERROR, and begin with the file's name. */

#define SAND_FILES_MAX_MEBIBYTES 32
#define SAND_FILES_MAX_BYTES ((gsize) SAND_FILES_MAX_MEBIBYTES << 20)

/* Tells one contents of a file from another. All zero for a file that was never read. Times and
 * inode numbers would not do: sync tools change them for nothing, or keep them over a change. */
typedef struct
{
  guint8 digest[32];
} SandStamp;

SandStamp sand_stamp_of (GBytes *contents);
gboolean sand_stamp_matches (const SandStamp *stamp, GBytes *contents);

/* For contents that come in pieces, which the caller adds to the checksum. */
GChecksum *sand_stamp_begin (void);
SandStamp sand_stamp_finish (GChecksum *checksum);

/* Where the player's battles, campaigns and material are kept. */
char *sand_files_get_data_dir (void);

/* Like g_file_new_for_path(), but it loads no module for remote locations. */
GFile *sand_files_get_local (const char *path);

GBytes *sand_files_read (const char *path, GError **error);

/* Replaces the file atomically and durably. Its folder must exist. */
gboolean sand_files_write (const char *path, GBytes *bytes, GError **error);

/* Replaces it only if the file is missing or still has @stamp, which then follows it; otherwise
 * G_IO_ERROR_WRONG_ETAG. What it replaces becomes the earlier copy. */
gboolean sand_files_update (const char *path, GBytes *bytes, SandStamp *stamp, GError **error);

/* Updates a damaged file, which is kept under the name that this gives, or NULL on failure.
 * The earlier copy is left alone. */
char *sand_files_mend (const char *path, GBytes *bytes, SandStamp *stamp, GError **error);

char *sand_files_get_earlier_path (const char *path);

/* Makes the folder that @path lies in, and those above it. */
gboolean sand_files_make_parent (const char *path, GError **error);

/* Moves a folder, or a file with its earlier copy. */
gboolean sand_files_move (const char *from, const char *to, GError **error);

/* Removes what it can of a folder, or of a file and its earlier copy, following no link. */
void sand_files_remove_tree (const char *path);

/* The sorted names in @folder that end in @suffix; none if it does not exist. */
GStrv sand_files_list (const char *folder, const char *suffix);

/* Sets @error from errno, and is FALSE. */
gboolean sand_files_fail (const char *path, GError **error);

/* Puts an error of GIO's about the file called @name in the form of ours. */
void sand_files_reword (const char *name, GError **error);
