/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-system.h"
#include "model/sand-saver.h"

/* Work that is not saved yet, and need not be sound, kept in a file of its own so that it outlasts
 * the program. The file holds a <draft> for one system, with the work itself in <present>. */
#define SAND_TYPE_DRAFT_FILE (sand_draft_file_get_type ())
G_DECLARE_FINAL_TYPE (SandDraftFile, sand_draft_file, SAND, DRAFT_FILE, GObject)

/* Reads the file of @id if there is one. A NULL @id gives a new one. */
SandDraftFile *sand_draft_file_new (const char *id);

/* Each that exists. */
GPtrArray *sand_draft_files_list (void);

/* The <draft> that was read, which has a known system and a document; else NULL. */
const SandNode *sand_draft_file_get_contents (SandDraftFile *self, GError **error);

/* Takes @contents, and writes it off the main thread. */
void sand_draft_file_write (SandDraftFile *self, SandNode *contents);
void sand_draft_file_remove (SandDraftFile *self);

SandSaver *sand_draft_file_get_saver (SandDraftFile *self);

/* A <draft> with a copy of @document. */
SandNode *sand_draft_contents_new (const SandSystem *system, const SandNode *document);

/* The document in the element @part, such as "present"; or NULL. */
const SandNode *sand_draft_contents_find (const SandNode *contents, const char *part);
