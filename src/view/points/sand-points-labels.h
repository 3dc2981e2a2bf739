/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/points/sand-points.h"
#include "view/common/sand-emblems.h"

/* The pictures and the translated names of the system's enums. */

const SandEmblem *sand_points_arm_emblem (SandPointsArm arm);
const char *sand_points_arm_label (SandPointsArm arm);

/* NULL for a person. */
const char *sand_points_player_label (SandPointsPlayer player);
