/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Where the player's battles, campaigns and material are kept. */
char *sand_files_get_data_dir (void);

/* Replaces the file atomically and durably. Its folder must exist. */
gboolean sand_files_write (const char *path, GBytes *bytes, GError **error);

/* Makes the folder that @path lies in, and those above it. */
gboolean sand_files_make_parent (const char *path, GError **error);

gboolean sand_files_move (const char *from, const char *to, GError **error);

/* Removes what it can of a file or a folder, following no link. */
void sand_files_remove_tree (const char *path);

/* The sorted names in @folder that end in @suffix; none if it does not exist. */
GStrv sand_files_list (const char *folder, const char *suffix);
