/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/sand-campaign.h"

/* A campaign's notes, which are saved as they are typed. Escape emits "done". */
#define SAND_TYPE_CAMPAIGN_NOTES (sand_campaign_notes_get_type ())
G_DECLARE_FINAL_TYPE (SandCampaignNotes, sand_campaign_notes, SAND, CAMPAIGN_NOTES, GtkBox)

void sand_campaign_notes_set_campaign (SandCampaignNotes *self, SandCampaign *campaign);

/* Takes the focus, with the cursor at the end. */
void sand_campaign_notes_begin (SandCampaignNotes *self);

/* Saves what is still waiting. If that fails it gives the reason, which it also shows; or NULL. */
const char *sand_campaign_notes_flush (SandCampaignNotes *self);

/* Goes back to the notes as they were last saved. */
void sand_campaign_notes_revert (SandCampaignNotes *self);
