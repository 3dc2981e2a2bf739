/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/points/sand-points-labels.h"

#include <glib/gi18n.h>

#include "view/common/sand-widgets.h"

#define LONG_NAME 9
#define VERY_LONG_NAME 18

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

void
sand_points_show_name (GtkLabel *label, const char *name)
{
  const glong length = g_utf8_strlen (name, -1);

  gtk_label_set_text (label, name);
  sand_widget_set_class (GTK_WIDGET (label), "long", length > LONG_NAME);
  sand_widget_set_class (GTK_WIDGET (label), "very-long", length > VERY_LONG_NAME);
}
