/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/points/sand-points.h"
#include "view/common/sand-emblems.h"

/* The pictures and the translated names of the system's enums. */

const SandEmblem *sand_points_arm_emblem (SandPointsArm arm);
const char *sand_points_arm_label (SandPointsArm arm);

/* Shows a name that is meant to be read from afar, with the class "long" or "very-long" if it needs
 * smaller type. */
void sand_points_show_name (GtkLabel *label, const char *name);

/* NULL for a person. */
const char *sand_points_player_label (SandPointsPlayer player);
