/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/sand-campaign.h"

/* A campaign's battles, or else its archived ones. Only the latest have rows, until the player
 * asks for earlier ones. */
#define SAND_TYPE_CAMPAIGN_LIST (sand_campaign_list_get_type ())
G_DECLARE_FINAL_TYPE (SandCampaignList, sand_campaign_list, SAND, CAMPAIGN_LIST, GtkBox)

void
sand_campaign_list_set_campaign (SandCampaignList *self, SandCampaign *campaign, gboolean archived);

/* Shows it afresh, after a change to the campaign. */
void sand_campaign_list_refresh (SandCampaignList *self);

/* How many battles there are, with or without rows. */
guint sand_campaign_list_count (SandCampaignList *self);

/* Moves @battle to @place among those, from 0, and gives its row the focus. */
void sand_campaign_list_move (SandCampaignList *self, SandSavedBattle *battle, guint place);

guint sand_campaign_list_get_place (SandCampaignList *self, GtkListBoxRow *row);
