/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-campaign.h"
#include "model/sand-results.h"
#include "model/sand-session.h"

/* Every battle and campaign in the data directory. It reads them off the main thread, and its
 * "loaded" property then turns true. */
#define SAND_TYPE_ARCHIVE (sand_archive_get_type ())
G_DECLARE_FINAL_TYPE (SandArchive, sand_archive, SAND, ARCHIVE, GObject)

SandArchive *sand_archive_new (void);
void sand_archive_load (SandArchive *self);
gboolean sand_archive_is_loaded (SandArchive *self);

/* The SandSavedBattles outside any campaign, and the SandCampaigns; newest first. */
GListModel *sand_archive_get_battles (SandArchive *self);
GListModel *sand_archive_get_campaigns (SandArchive *self);

SandResults *sand_archive_get_results (SandArchive *self);

/* The unfinished battle that was played last, in a campaign or not; or NULL. */
SandSavedBattle *sand_archive_find_latest (SandArchive *self);

/* The campaign that @battle is in, or NULL. */
SandCampaign *sand_archive_find_campaign (SandArchive *self, SandSavedBattle *battle);

SandCampaign *sand_archive_add_campaign (SandArchive *self, const char *name, GError **error);

/* Takes @battle and files it as a new one, in @campaign unless that is NULL. */
SandSession *
sand_archive_add_battle (SandArchive *self, SandBattle *battle, SandCampaign *campaign);

SandSession *sand_archive_open (SandArchive *self, SandSavedBattle *battle, GError **error);

/* Deleting only puts @item aside, so it can be restored. What has lain aside for 30 days goes. */
gboolean sand_archive_delete (SandArchive *self, SandSaved *item, GError **error);
gboolean sand_archive_restore (SandArchive *self, SandSaved *item, GError **error);
