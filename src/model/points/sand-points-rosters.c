/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/points/sand-points-rosters.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-items.h"
#include "core/sand-text.h"

/* A greater number before a name is more likely a part of it, as in "42 Commando". */
#define USUAL_COUNT 20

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

/* Puts each name below @node in @names, and its place there in its stead. */
static void
hide_names (SandNode *node, GPtrArray *names)
{
  for (guint i = 0; i < node->n_children; i++)
    {
      const char *name = sand_node_get (node->children[i], "name");

      if (name != NULL && *name != '\0')
        {
          g_autofree char *line = sand_text_to_line (name);

          sand_node_set_int (node->children[i], "name", names->len);
          g_ptr_array_add (names, (gpointer) g_intern_string (line));
        }

      hide_names (node->children[i], names);
    }
}

static const char *
reveal_name (const GPtrArray *names, const char *place)
{
  return place != NULL ? names->pdata[g_ascii_strtoull (place, NULL, 10)] : NULL;
}

SandPointsArmy *
sand_points_rosters_read_unfinished (const SandNode *settings, SandSide side, GError **error)
{
  g_autoptr (SandNode) nameless = sand_node_copy (settings);
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  SandPointsArmy *army;

  hide_names (nameless, names);
  army = sand_points_rosters_read (nameless, side, error);
  if (army == NULL)
    return NULL;

  for (int i = 0; i < army->n_commanders; i++)
    army->commanders[i].name = reveal_name (names, army->commanders[i].name);
  for (int i = 0; i < army->n_units; i++)
    army->units[i].name = army->units[i].label = reveal_name (names, army->units[i].name);

  return army;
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

GStrv
sand_points_rosters_parse_list (const char *text, int n_units, GError **error)
{
  g_autoptr (GArray) items = sand_items_parse (text, USUAL_COUNT, error);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  if (items == NULL)
    return NULL;

  for (guint i = 0; i < items->len; i++)
    {
      const SandItem *item = &g_array_index (items, SandItem, i);

      n_units += item->count;
      if (n_units > SAND_POINTS_MAX_UNITS)
        {
          g_set_error (error, SAND_ERROR, SAND_ERROR_INVALID, _ ("A roster holds at most %d units"),
                       SAND_POINTS_MAX_UNITS);
          return NULL;
        }

      for (int copy = 0; copy < item->count; copy++)
        g_strv_builder_add (names, item->name);
    }

  return g_strv_builder_end (names);
}
