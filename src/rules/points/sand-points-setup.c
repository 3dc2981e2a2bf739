/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "rules/points/sand-points-private.h"
#include "rules/points/sand-points-roster.h"

const SandSetting sand_points_settings[] = {
  { "name" },
  { "first" },
  { "second" },
  { "first-name" },
  { "second-name" },
  { "first-player", "human" },
  { "second-player", "human" },
  { "first-units" },
  { "second-units" },
  { "first-roster" },
  { "second-roster" },
  { "starts", "first" },
  { "distance-surcharge", "no" },
  { "group-surcharge", "no" },
  { "one-order", "no" },
  { NULL },
};

/* For an automatic side that was given no units: parts that almost any army has. */
static const SandPointsUnit stock_units[] = {
  { N_ ("Left Wing"), .importance = SAND_POINTS_NORMAL, .arm = SAND_POINTS_INFANTRY },
  { N_ ("Centre"), .importance = SAND_POINTS_VITAL, .arm = SAND_POINTS_INFANTRY },
  { N_ ("Right Wing"), .importance = SAND_POINTS_NORMAL, .arm = SAND_POINTS_INFANTRY },
  { N_ ("Vanguard"), .importance = SAND_POINTS_NORMAL, .arm = SAND_POINTS_CAVALRY },
  { N_ ("Support"), .importance = SAND_POINTS_NORMAL, .arm = SAND_POINTS_ARTILLERY },
  { N_ ("Reserve"), .importance = SAND_POINTS_MINOR, .arm = SAND_POINTS_OTHER_ARM },
};

static SandNode *
ensure_roster (SandNode *settings, SandSide side)
{
  SandNode *roster = sand_points_find_roster (settings, side);

  return roster != NULL ? roster : sand_points_add_roster (settings, side);
}

/* A kept roster is a preset that holds a first side and nothing else. */
static gboolean
fetch_roster (SandNode *settings, SandSide side, const SandLibrary *library, GError **error)
{
  const char *name = sand_node_get (settings, sand_points_key (side, SAND_POINTS_KEY_ROSTER));
  g_autoptr (SandNode) preset = library->open (library, "preset", name, error);
  const SandNode *kept = preset != NULL ? sand_node_find (preset, "settings") : NULL;
  const SandNode *roster = kept != NULL ? sand_points_find_roster (kept, SAND_SIDE_FIRST) : NULL;

  if (preset == NULL)
    return FALSE;

  if (roster == NULL)
    return sand_fail (error, SAND_ERROR_INVALID, _ ("“%s” holds no roster"), name);

  sand_node_set (sand_node_append (settings, sand_node_copy (roster)), "side",
                 sand_side_words[side]);

  for (SandPointsKey key = SAND_POINTS_KEY_ALLOTMENT; key <= SAND_POINTS_KEY_NAME; key++)
    if (sand_node_get (settings, sand_points_key (side, key)) == NULL)
      sand_node_set (settings, sand_points_key (side, key),
                     sand_node_get (kept, sand_points_key (SAND_SIDE_FIRST, key)));

  return TRUE;
}

static void
list_units (SandNode *settings, SandSide side)
{
  const char *text = sand_node_get (settings, sand_points_key (side, SAND_POINTS_KEY_UNITS));
  g_auto (GStrv) names = g_strsplit (text != NULL ? text : "", ",", -1);

  for (char **name = names; *name != NULL; name++)
    if (*g_strstrip (*name) != '\0')
      sand_points_write_unit (ensure_roster (settings, side), *name, SAND_POINTS_NORMAL,
                              SAND_POINTS_OTHER_ARM);
}

static gboolean
has_units (const SandNode *roster)
{
  for (guint i = 0; i < roster->n_children; i++)
    if (sand_node_find (roster->children[i], "unit") != NULL)
      return TRUE;

  return sand_node_find (roster, "unit") != NULL;
}

static void
supply_stock_units (SandNode *roster)
{
  if (has_units (roster))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (stock_units); i++)
    sand_points_write_unit (roster, _ (stock_units[i].name), stock_units[i].importance,
                            stock_units[i].arm);
}

/* The shorthands become plain rosters, so that a battle's file stands alone. */
static gboolean
gather_side (SandNode *settings, SandSide side, const SandLibrary *library, GError **error)
{
  const char *allotment = sand_points_key (side, SAND_POINTS_KEY_ALLOTMENT);
  const SandNode *roster;

  if (sand_node_get (settings, sand_points_key (side, SAND_POINTS_KEY_ROSTER)) != NULL
      && !fetch_roster (settings, side, library, error))
    return FALSE;

  list_units (settings, side);
  sand_node_set (settings, sand_points_key (side, SAND_POINTS_KEY_ROSTER), NULL);
  sand_node_set (settings, sand_points_key (side, SAND_POINTS_KEY_UNITS), NULL);

  if (!sand_node_has_word (settings, sand_points_key (side, SAND_POINTS_KEY_PLAYER), "human"))
    supply_stock_units (ensure_roster (settings, side));

  roster = sand_points_find_roster (settings, side);
  if (sand_node_get (settings, allotment) == NULL
      && (roster == NULL || sand_node_find (roster, "commander") == NULL))
    sand_node_set_int (settings, allotment, SAND_POINTS_DEFAULT_ALLOTMENT);

  return TRUE;
}

gboolean
sand_points_gather (SandNode *material,
                    SandNode *settings,
                    const SandLibrary *library,
                    GError **error)
{
  return gather_side (settings, SAND_SIDE_FIRST, library, error)
         && gather_side (settings, SAND_SIDE_SECOND, library, error);
}

static void
read_side (SandPointsSetup *setup, const SandNode *settings, SandSide side, SandReader *reader)
{
  const char *name = sand_reader_line (
    reader, settings, sand_points_key (side, SAND_POINTS_KEY_NAME), SAND_NAME_MAX, "");
  const char *colour = side == SAND_SIDE_FIRST ? _ ("Blue") : _ ("Red");

  setup->base.side_names[side] = *name != '\0' ? name : colour;
  setup->players[side] =
    sand_reader_word_or (reader, settings, sand_points_key (side, SAND_POINTS_KEY_PLAYER),
                         sand_points_player_words, SAND_POINTS_HUMAN);
  sand_points_read_army (reader, settings, side, &setup->armies[side]);
}

/* Tells one battle from another in a list, even if the player gave it no name. */
static const char *
name_opponents (const SandSetup *setup)
{
  /* Translators: the names of the two sides; "v" is for "versus" */
  g_autofree char *both = g_strdup_printf (_ ("%s v %s"), setup->side_names[SAND_SIDE_FIRST],
                                           setup->side_names[SAND_SIDE_SECOND]);

  return g_intern_string (both);
}

void
sand_points_read_setup (SandSetup *base, const SandNode *settings, SandReader *reader)
{
  SandPointsSetup *setup = (SandPointsSetup *) base;
  const char *name = sand_reader_line (reader, settings, "name", SAND_NAME_MAX, "");

  base->name = *name != '\0' ? name : NULL;
  setup->starts =
    sand_reader_word_or (reader, settings, "starts", sand_side_words, SAND_SIDE_FIRST);
  setup->distance_surcharge = sand_reader_flag (reader, settings, "distance-surcharge", FALSE);
  setup->group_surcharge = sand_reader_flag (reader, settings, "group-surcharge", FALSE);
  setup->one_order = sand_reader_flag (reader, settings, "one-order", FALSE);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    read_side (setup, settings, side, reader);

  base->subject = name_opponents (base);
}
