/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-campaign.h"
#include "view/common/sand-page.h"

#define SAND_TYPE_CAMPAIGN_PAGE (sand_campaign_page_get_type ())
G_DECLARE_FINAL_TYPE (SandCampaignPage, sand_campaign_page, SAND, CAMPAIGN_PAGE, SandPage)

SandPage *sand_campaign_page_new (SandCampaign *campaign);
