/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/sand-campaign.h"

/* The rows for a campaign's name, its sides and how it is decided. */
#define SAND_TYPE_CAMPAIGN_FORM (sand_campaign_form_get_type ())
G_DECLARE_FINAL_TYPE (SandCampaignForm,
                      sand_campaign_form,
                      SAND,
                      CAMPAIGN_FORM,
                      AdwPreferencesGroup)

/* Shows only the rows that make sense for @index. Names that the player has typed stay. */
void sand_campaign_form_load (SandCampaignForm *self, const SandCampaignIndex *index);

/* Refuses a name that is too long, and then changes nothing. */
gboolean
sand_campaign_form_store (SandCampaignForm *self, SandCampaignIndex *index, GError **error);

/* Edits @campaign in a dialog, which comes back as it was if the change cannot be made. */
void sand_campaign_form_ask (GtkWidget *widget, SandCampaign *campaign);
