/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/campaign/sand-campaign-index.h"

/* The root of a file that holds everything. */
#define SAND_BACKUP_ROOT "backup"
#define SAND_BACKUP_VERSION 1

/* The kinds of document in the player's collection, each after those that it can name. */
extern const char *const sand_document_kinds[];

/* A game, deck, ruleset, scenario, preset or storyline. */
typedef struct
{
  char *id; /* NULL if it is a file of its own */
  SandNode *root;
} SandDocument;

/* What a file of any of our kinds holds, or what is to be written to one. There may be more battles
 * than fit in memory, so an entry may have only a summary and a path. */
typedef struct
{
  gboolean is_backup;
  GPtrArray *battles;    /* of SandCampaignEntry: those outside any campaign */
  GPtrArray *campaigns;  /* of SandCampaignIndex */
  GPtrArray *documents;  /* of SandDocument, not yet checked */
  GPtrArray *results;    /* of SandSummary */
  SandNode *preferences; /* an attribute for each; or NULL */

  GHashTable *paths;    /* from an entry to its file, and from an index to its folder */
  GPtrArray *omissions; /* for each thing that had to be left out, a message that says why */
} SandContents;

SandContents *sand_contents_new (void);
void sand_contents_free (SandContents *contents);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandContents, sand_contents_free)

/* Takes @root. */
void sand_contents_add_document (SandContents *contents, const char *id, SandNode *root);

/* @item is a SandCampaignEntry or a SandCampaignIndex. */
const char *sand_contents_get_path (const SandContents *contents, gconstpointer item);
void sand_contents_set_path (SandContents *contents, gconstpointer item, const char *path);

/* Reading replays every battle, one at a time. A survey keeps only its summary, loading keeps it in
 * its entry, and unpacking writes it to a file in @folder. For loading and unpacking, a campaign's
 * folder or the index in it stands for the whole campaign. */
SandContents *sand_contents_survey (const char *path, GError **error);
SandContents *sand_contents_load (const char *path, GError **error);
SandContents *sand_contents_unpack (GFile *file, const char *folder, GError **error);

/* Writes a backup, or else the one campaign or battle of @contents. Battles are read from their
 * paths one at a time, and those of a campaign or a backup that cannot be become omissions. */
gboolean sand_contents_write (SandContents *contents, GFile *file, GError **error);
