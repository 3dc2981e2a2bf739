/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/campaign/sand-campaign-index.h"

/* A campaign is a folder with this index and a file for each battle. The folder says which
 * battles there are and how they stand, so saving one never touches the index. */
#define SAND_CAMPAIGN_INDEX "campaign.xml"

/* What an exported campaign's name ends in. */
#define SAND_CAMPAIGN_SUFFIX ".sandtable"

/* The whole campaign, with every entry's summary and battle. @path is its folder, the index in
 * that, or an export. Nothing is written. */
SandCampaignIndex *sand_campaign_load (const char *path, GError **error);

/* As sand_campaign_load(), for a file at @path that has been read into @root. */
SandCampaignIndex *
sand_campaign_load_from_node (const SandNode *root, const char *path, GError **error);

/* Only the index in the file at @path, whatever its name. */
SandCampaignIndex *sand_campaign_folder_read_index (const char *path, GError **error);

/* The SandCopies in @folder; none if it has no sound index. Nothing is written. */
GPtrArray *sand_campaign_folder_list_copies (const char *folder);

/* Whether @folder holds an index or a battle. */
gboolean sand_campaign_folder_exists (const char *folder);

/* Reads the index and the heads of the battles, and makes the index agree with the folder. The
 * battles' paths are added to @paths, in the order of the entries.
 *
 * A lost or damaged index is rebuilt and *@repair says so, for the player. One that is too new, or
 * that may not be read, gives an error and is left alone. */
SandCampaignIndex *
sand_campaign_folder_open (const char *folder, GPtrArray *paths, char **repair, GError **error);

/* Whether another program has changed the index since @index was read. Saving refuses to replace
 * such a one. */
gboolean sand_campaign_folder_has_changed (const char *folder, const SandCampaignIndex *index);
gboolean sand_campaign_folder_save (const char *folder, SandCampaignIndex *index, GError **error);

SandBattle *sand_campaign_folder_load_battle (const char *folder,
                                              const SandCampaignEntry *entry,
                                              GError **error);

/* A path in @folder that no battle has. */
char *sand_campaign_folder_new_path (const char *folder);

/* Makes @folder, which must not exist, from a @whole campaign: all of it, or nothing. The entries
 * give up their battles. */
gboolean sand_campaign_folder_create (const char *folder, SandCampaignIndex *whole, GError **error);
