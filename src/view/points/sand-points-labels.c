/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/points/sand-points-labels.h"

#include <glib/gi18n.h>

static const struct
{
  const char *emblem;
  const char *label;
} arms[SAND_POINTS_N_ARMS] = {
  [SAND_POINTS_INFANTRY] = { "infantry", N_ ("Infantry") },
  [SAND_POINTS_CAVALRY] = { "cavalry", N_ ("Cavalry") },
  [SAND_POINTS_ARTILLERY] = { "artillery", N_ ("Artillery") },
  [SAND_POINTS_ARMOUR] = { "armour", N_ ("Armour") },
  [SAND_POINTS_OTHER_ARM] = { "flag", N_ ("Other") },
};

const SandEmblem *
sand_points_arm_emblem (SandPointsArm arm)
{
  return sand_emblem_find (arms[arm].emblem);
}

const char *
sand_points_arm_label (SandPointsArm arm)
{
  return _ (arms[arm].label);
}

const char *
sand_points_player_label (SandPointsPlayer player)
{
  static const char *const labels[SAND_POINTS_N_PLAYERS] = {
    [SAND_POINTS_CAUTIOUS] = N_ ("Automatic, Cautious"),
    [SAND_POINTS_STEADY] = N_ ("Automatic, Steady"),
    [SAND_POINTS_BOLD] = N_ ("Automatic, Bold"),
  };

  return labels[player] != NULL ? _ (labels[player]) : NULL;
}
