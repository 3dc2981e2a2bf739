/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/campaign/sand-campaign-map.h"
#include "view/common/sand-palette.h"

/* Draws the areas and lines among @features, each a SandMapFeature, in the sheet's units. */
void sand_landscape_draw (cairo_t *cr, const GArray *features);

/* Draws plain country, for a campaign that has no map of its own. */
void sand_landscape_draw_countryside (cairo_t *cr);
