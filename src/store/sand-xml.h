/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/sand-node.h"

/* Reading gives the same tree however the file was saved: names are put in lower case, values
 * and text are trimmed, and comments are dropped. An error begins "file:line: ". */
SandNode *sand_xml_read_file (const char *path, GError **error);
SandNode *sand_xml_read_bytes (GBytes *bytes, const char *name, GError **error);

/* Reads no further than the first element called @stop. */
SandNode *sand_xml_read_file_head (const char *path, const char *stop, GError **error);

GBytes *sand_xml_write_bytes (const SandNode *root);

/* Atomically and durably. */
gboolean sand_xml_write_file (const SandNode *root, const char *path, GError **error);
