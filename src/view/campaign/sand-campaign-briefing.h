/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/sand-campaign.h"

/* What comes next in a campaign, or how it ended: a briefing, what carries over, and the button
 * for the action "campaign.next". */
#define SAND_TYPE_CAMPAIGN_BRIEFING (sand_campaign_briefing_get_type ())
G_DECLARE_FINAL_TYPE (SandCampaignBriefing, sand_campaign_briefing, SAND, CAMPAIGN_BRIEFING, GtkBox)

void sand_campaign_briefing_show (SandCampaignBriefing *self, SandCampaign *campaign);
