/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/sand-campaign.h"

/* What comes next in a campaign, or how it ended: a briefing, what carries over, and the button
 * for the action "campaign.next". */
#define SAND_TYPE_DISPATCH (sand_dispatch_get_type ())
G_DECLARE_FINAL_TYPE (SandDispatch, sand_dispatch, SAND, DISPATCH, GtkBox)

void sand_dispatch_show (SandDispatch *self, SandCampaign *campaign);
