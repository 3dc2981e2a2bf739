/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/points/sand-points.h"

/* Words that the log and the screen share. All are translated. */

/* Such as "Rifles + Guards". */
char *sand_points_name_group (const SandPointsArmy *army, const SandList *units);
char *sand_points_name_commander (const SandPointsArmy *army, int commander);

/* A sentence; NULL for SAND_POINTS_NO_REASON. */
const char *sand_points_explain (SandPointsReason reason);

/* That @side let an order of @price stand, and why. */
char *sand_points_describe_refusal (const SandPointsState *state,
                                    SandSide side,
                                    int price,
                                    SandPointsReason reason);
