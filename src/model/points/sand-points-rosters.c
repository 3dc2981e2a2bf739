/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/points/sand-points-rosters.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"

SandPointsArmy *
sand_points_rosters_read (const SandNode *settings, SandSide side, GError **error)
{
  const char *key = sand_points_key (side, SAND_POINTS_KEY_ALLOTMENT);
  const SandNode *roster = sand_points_find_roster (settings, side);
  g_autoptr (SandNode) share = sand_node_new ("settings");
  g_autofree SandPointsArmy *army = g_new0 (SandPointsArmy, 1);
  g_autoptr (SandReader) reader = NULL;

  sand_node_set (share, key, sand_node_get (settings, key));
  if (roster != NULL)
    sand_node_append (share, sand_node_copy (roster));

  reader = sand_reader_new (share);
  sand_points_read_army (reader, share, side, army);

  return sand_reader_finish (reader, error) ? g_steal_pointer (&army) : NULL;
}

gboolean
sand_points_rosters_keep (const char *name, const SandNode *settings, GError **error)
{
  g_autofree SandPointsArmy *army = sand_points_rosters_read (settings, SAND_SIDE_FIRST, error);
  g_autoptr (GPtrArray) presets = sand_presets_list (&sand_points_system);
  const char *id = NULL;

  if (army == NULL)
    return FALSE;

  if (*name == '\0')
    return sand_fail (error, SAND_ERROR_INVALID, _ ("A kept roster needs a name"));

  for (guint i = 0; i < presets->len; i++)
    {
      const SandPreset *preset = presets->pdata[i];

      if (sand_text_same_name (preset->name, name))
        id = preset->id;
    }

  return sand_presets_save (&sand_points_system, id, name, settings, error);
}
