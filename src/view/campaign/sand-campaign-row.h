/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-shortcuts.h"
#include "view/saved/sand-saved-row.h"

/* A battle in a campaign's list: its number, its result, and what came of it. It can be moved
 * with the keyboard, from its menu, or by dragging it onto another. */
#define SAND_TYPE_CAMPAIGN_ROW (sand_campaign_row_get_type ())
G_DECLARE_FINAL_TYPE (SandCampaignRow, sand_campaign_row, SAND, CAMPAIGN_ROW, SandSavedRow)

GtkWidget *sand_campaign_row_new (SandCampaign *campaign, SandSavedBattle *battle);

/* Shows it afresh, after a change to the campaign. */
void sand_campaign_row_refresh (SandCampaignRow *self);

extern const SandShortcut sand_campaign_row_shortcuts[];
