/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/points/sand-points-roster.h"
#include "store/sand-presets.h"

/* Rosters that are kept for reuse. Each is a named preset whose settings hold a first side only,
 * and it serves for either side. */

/* One side of @settings, which need not be sound in any other part. Free it with g_free(). */
SandPointsArmy *sand_points_rosters_read (const SandNode *settings, SandSide side, GError **error);

/* One side of @settings for a form to show: it takes any names, so that they can be mended there.
 */
SandPointsArmy *
sand_points_rosters_read_unfinished (const SandNode *settings, SandSide side, GError **error);

/* Refuses a roster that a battle would refuse, and replaces any kept one of the same @name. */
gboolean sand_points_rosters_keep (const char *name, const SandNode *settings, GError **error);

/* A name for each unit of a pasted list. It refuses a list that would overfill a roster of
 * @n_units. */
GStrv sand_points_rosters_parse_list (const char *text, int n_units, GError **error);
