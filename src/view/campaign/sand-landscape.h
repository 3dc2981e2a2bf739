/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/campaign/sand-campaign-map.h"
#include "view/common/sand-palette.h"

/* Draws the areas and lines among @features, which are SandFeatures, in the units of the sheet. */
void sand_landscape_draw (cairo_t *cr, const GArray *features);
