/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-library.h"

/* The material that ships inside the program, and the player's own in the data directory. A
 * document of kind "deck" with the id "x" is decks/x.xml in either; the player's wins. */
const SandLibrary *sand_collection_get_library (void);

/* The collection as a library that opens no path: settings that come from a file must not name
 * another. */
const SandLibrary *sand_collection_get_closed_library (void);

gboolean sand_collection_is_shipped (const char *kind, const char *id);
gboolean sand_collection_is_own (const char *kind, const char *id);

/* The names of the XML files in the player's folder for @kind, whether usable or not. */
GStrv sand_collection_list_own_files (const char *kind);

/* Reads one of them. It fails too if the name is no id, or the document of another kind. */
SandNode *sand_collection_read_own (const char *kind, const char *file_name, GError **error);

/* An id that recalls @name and that no document of @kind has. */
char *sand_collection_new_id (const char *kind, const char *name);

/* The document's kind is the name of its root. If another program has changed the file since we
 * last read it, this fails and says so, and a second try replaces it. */
gboolean sand_collection_save (const SandNode *document, const char *id, GError **error);

/* Deletes the player's own copy, which uncovers the shipped one if there is one. */
gboolean sand_collection_delete (const char *kind, const char *id, GError **error);
