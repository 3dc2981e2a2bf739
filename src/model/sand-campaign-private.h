/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-campaign.h"

/* sand-campaign.c reads the folder and lists its battles; -edit.c makes the player's changes. */

struct _SandCampaign
{
  SandSaved parent_instance;

  SandCampaignIndex *index;
  GListStore *battles;
  GHashTable *entries; /* SandSavedBattle → SandCampaignEntry, so that a save need not search */
  char *repair;
  gboolean unsaved;
  GPtrArray *outdated; /* earlier indexes, into which a caller may still be pointing */
};

gboolean sand_campaign_save (SandCampaign *self, GError **error);
