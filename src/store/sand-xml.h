/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-node.h"
#include "store/sand-files.h"

#define SAND_XML_MAX_ELEMENTS 400000

/* Reading gives the same tree however the file was saved: names are put in lower case, values
 * and text are trimmed, and comments are dropped. An error begins "file:line: ". */
SandNode *sand_xml_read_file (const char *path, GError **error);
SandNode *sand_xml_read_bytes (GBytes *bytes, const char *name, GError **error);

/* Also gives the @stamp of the very bytes that were read, if they are XML. */
SandNode *sand_xml_read_stamped (const char *path, SandStamp *stamp, GError **error);

/* As much as lies before the first fault; NULL if that is nothing. An element @depth levels below
 * the root is either whole or left out. */
SandNode *sand_xml_salvage (GBytes *bytes, int depth);

/* Reads no further than the first element called @stop, or with "*" than the root's own tag. */
SandNode *sand_xml_read_file_head (const char *path, const char *stop, GError **error);

GBytes *sand_xml_write_bytes (const SandNode *root);

/* Refuses a file that a newer version wrote: one like @root, but with a higher "version". */
gboolean sand_xml_may_replace (const SandNode *root, const char *path, GError **error);

/* Atomically and durably; but not over a newer version's file, nor more than can be read back. */
gboolean sand_xml_write_file (const SandNode *root, const char *path, GError **error);
