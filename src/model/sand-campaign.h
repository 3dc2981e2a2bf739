/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-saved-battle.h"

#define SAND_TYPE_CAMPAIGN (sand_campaign_get_type ())
G_DECLARE_FINAL_TYPE (SandCampaign, sand_campaign, SAND, CAMPAIGN, SandSaved)

/* Writes the index of a new campaign in @folder. */
SandCampaign *sand_campaign_create (const char *folder, const char *name, GError **error);

/* Reads the index. If it cannot, the result has a problem. It starts with no battles. */
SandCampaign *sand_campaign_read (const char *folder);

/* Of SandSavedBattle. */
GListStore *sand_campaign_get_battles (SandCampaign *self);
