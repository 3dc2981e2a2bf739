/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-battle.h"
#include "store/sand-summary.h"

/* How one version of a battle stands to another, the closest first. */
typedef enum
{
  SAND_RELATION_SAME,
  SAND_RELATION_EARLIER, /* the other has all its steps and notes, and went on from there */
  SAND_RELATION_LATER,
  SAND_RELATION_DIFFERENT,
} SandRelation;

/* How the battle in the file at @path stands to that at @other_path. One that cannot be read is
 * different. @other_stamp is set to that of the contents that were compared. */
SandRelation sand_battle_compare (const char *path, const char *other_path, SandStamp *other_stamp);
