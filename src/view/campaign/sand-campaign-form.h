/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "store/campaign/sand-campaign-index.h"

/* The rows for a campaign's name, its sides and how it is decided. */
#define SAND_TYPE_CAMPAIGN_FORM (sand_campaign_form_get_type ())
G_DECLARE_FINAL_TYPE (SandCampaignForm,
                      sand_campaign_form,
                      SAND,
                      CAMPAIGN_FORM,
                      AdwPreferencesGroup)

/* Shows only the rows that make sense for @index. */
void sand_campaign_form_load (SandCampaignForm *self, const SandCampaignIndex *index);
void sand_campaign_form_store (SandCampaignForm *self, SandCampaignIndex *index);
