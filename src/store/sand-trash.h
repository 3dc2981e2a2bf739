/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Deleted battles and campaigns lie in the data directory for 30 days. The desktop's own trash
 * would not do: nothing can be taken back out of it from inside a sandbox. */

/* Moves a file or folder there, and gives its new path. */
char *sand_trash_put (const char *path, GError **error);

void sand_trash_empty_old (void);
