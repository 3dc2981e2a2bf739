/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-page.h"

/* Begins a linked campaign, a series for the solo helper, or a campaign of any battles. */
#define SAND_TYPE_NEW_CAMPAIGN_PAGE (sand_new_campaign_page_get_type ())
G_DECLARE_FINAL_TYPE (SandNewCampaignPage,
                      sand_new_campaign_page,
                      SAND,
                      NEW_CAMPAIGN_PAGE,
                      SandPage)

SandPage *sand_new_campaign_page_new (void);
