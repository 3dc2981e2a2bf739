/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/points/sand-points.h"

/* One side's share of the settings: its name, its allotment and its <roster>. */

typedef enum
{
  SAND_POINTS_KEY_ALLOTMENT,
  SAND_POINTS_KEY_NAME,
  SAND_POINTS_KEY_PLAYER,
  SAND_POINTS_KEY_UNITS,
  SAND_POINTS_KEY_ROSTER,
  SAND_POINTS_N_KEYS,
} SandPointsKey;

/* Such as "second-name". */
const char *sand_points_key (SandSide side, SandPointsKey key);

/* Whether @name is fit for a new unit of @army, which must have room for it. */
gboolean sand_points_check_new_unit (const SandPointsArmy *army, const char *name, GError **error);

/* Fills in a zeroed @army, with a full pool. */
void sand_points_read_army (SandReader *reader,
                            const SandNode *settings,
                            SandSide side,
                            SandPointsArmy *army);

/* The side's <roster>, or NULL. */
SandNode *sand_points_find_roster (const SandNode *settings, SandSide side);

SandNode *sand_points_add_roster (SandNode *settings, SandSide side);

/* @name may be empty. Gives the element to which the commander's units are added. */
SandNode *sand_points_write_commander (SandNode *roster, const char *name, int rating);
void sand_points_write_unit (SandNode *parent,
                             const char *name,
                             SandPointsImportance importance,
                             SandPointsArm arm);
