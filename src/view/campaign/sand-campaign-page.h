/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/window/sand-window.h"

/* A campaign's map, what comes next, the score, the notes and the list of its battles. */
#define SAND_TYPE_CAMPAIGN_PAGE (sand_campaign_page_get_type ())
G_DECLARE_FINAL_TYPE (SandCampaignPage, sand_campaign_page, SAND, CAMPAIGN_PAGE, SandPage)

/* @campaign must have no problem. */
SandPage *sand_campaign_page_new (SandCampaign *campaign);

/* Pushes the page of @campaign, or says why it cannot be read. */
void sand_campaign_page_open (SandWindow *window, SandCampaign *campaign);

/* Leaves the top page for that of @campaign, whether or not it lies beneath. */
void sand_campaign_page_return (SandWindow *window, SandCampaign *campaign);

extern const SandShortcut sand_campaign_page_shortcuts[];
