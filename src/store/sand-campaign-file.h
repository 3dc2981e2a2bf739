/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-node.h"

/* A campaign is a folder with this index and a file for each battle. The folder says which
 * battles there are, so saving one never touches the index. */
#define SAND_CAMPAIGN_INDEX "campaign.xml"

typedef struct
{
  char *name;
  gint64 created; /* Unix time */
} SandCampaignIndex;

SandCampaignIndex *sand_campaign_index_new (const char *name);
void sand_campaign_index_free (SandCampaignIndex *index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandCampaignIndex, sand_campaign_index_free)

SandCampaignIndex *sand_campaign_index_from_node (const SandNode *root, GError **error);
SandCampaignIndex *sand_campaign_index_load (const char *folder, GError **error);
gboolean
sand_campaign_index_save (const SandCampaignIndex *index, const char *folder, GError **error);
