/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/campaign/sand-campaign-index.h"

/* A <campaign> is either the index in a campaign's folder, whose entries name files, or an export,
 * whose entries hold their battles. Reading an export replays every battle. */
SandCampaignIndex *sand_campaign_index_from_node (const SandNode *root, GError **error);

/* Reads one entry's <battle>, for a caller that does not want them all in memory. */
typedef gboolean (*SandEntryReadFunc) (SandCampaignEntry *entry,
                                       const SandNode *battle,
                                       gpointer data,
                                       GError **error);

SandCampaignIndex *sand_campaign_index_from_node_full (const SandNode *root,
                                                       SandEntryReadFunc read,
                                                       gpointer data,
                                                       GError **error);

/* An entry that has its battle is written as in an export. */
SandNode *sand_campaign_index_to_node (const SandCampaignIndex *index);

/* Its two halves: the <campaign> without entries, and one <entry>. */
SandNode *sand_campaign_index_head_to_node (const SandCampaignIndex *index);
SandNode *sand_campaign_entry_to_node (const SandCampaignEntry *entry);
