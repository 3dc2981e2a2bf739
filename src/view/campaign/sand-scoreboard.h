/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "store/campaign/sand-campaign-index.h"

/* Each side's running score, who leads, and a chart of how it came about. */
#define SAND_TYPE_SCOREBOARD (sand_scoreboard_get_type ())
G_DECLARE_FINAL_TYPE (SandScoreboard, sand_scoreboard, SAND, SCOREBOARD, GtkBox)

void sand_scoreboard_show (SandScoreboard *self, const SandCampaignIndex *index);
