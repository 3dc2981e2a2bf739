/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "store/campaign/sand-campaign-index.h"

/* The map of a campaign's progress. It only illustrates the list of battles, so it takes no input.
 * When it is small it leaves out the names. Its CSS name is "routemap". */
#define SAND_TYPE_ROUTE_MAP (sand_route_map_get_type ())
G_DECLARE_FINAL_TYPE (SandRouteMap, sand_route_map, SAND, ROUTE_MAP, GtkWidget)

/* The storyline of @index, if any, must outlast the picture. */
void sand_route_map_show (SandRouteMap *self, const SandCampaignIndex *index);
