/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/points/sand-points-roster.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "rules/points/sand-points-private.h"

const char *
sand_points_key (SandSide side, SandPointsKey key)
{
  static const char *const keys[SAND_N_SIDES][SAND_POINTS_N_KEYS] = {
    { "first", "first-name", "first-player", "first-units", "first-roster" },
    { "second", "second-name", "second-player", "second-units", "second-roster" },
  };

  return keys[side][key];
}

GStrv
sand_points_split (const char *names)
{
  GStrv parts = g_strsplit (names, SAND_POINTS_GROUP_SIGN, -1);

  for (char **part = parts; *part != NULL; part++)
    {
      g_autofree char *raw = *part;

      *part = sand_text_to_line (raw);
    }

  return parts;
}

gboolean
sand_points_check_new_unit (const SandPointsArmy *army, const char *name, GError **error)
{
  if (*name == '\0')
    return sand_refuse (error, _ ("A unit needs a name"));

  if (!sand_text_check_name (name, error))
    return FALSE;

  if (strstr (name, SAND_POINTS_GROUP_SIGN) != NULL)
    return sand_refuse (error, _ ("A plus sign joins a group, so no unit can be called “%s”"),
                        name);

  if (army->n_units == SAND_POINTS_MAX_UNITS)
    return sand_refuse (error, _ ("A roster holds at most %d units"), SAND_POINTS_MAX_UNITS);

  return TRUE;
}

static const char *
read_name (SandReader *reader, const SandNode *node, const char *fallback)
{
  g_autofree char *name = sand_text_to_line (sand_reader_string (reader, node, "name", fallback));
  g_autoptr (GError) error = NULL;

  if (!sand_text_check_name (name, &error))
    sand_reader_fail (reader, node, "%s", error->message);

  return g_intern_string (name);
}

static void
read_units (SandReader *reader, const SandNode *parent, SandPointsArmy *army, int commander)
{
  const SandNode *node;

  for (guint at = 0; (node = sand_reader_next (reader, parent, "unit", &at)) != NULL;)
    {
      const char *name = read_name (reader, node, NULL);
      g_autoptr (GError) error = NULL;
      SandPointsUnit *unit;

      if (!sand_points_check_new_unit (army, name, &error))
        {
          sand_reader_fail (reader, node, "%s", error->message);
          return;
        }

      unit = &army->units[army->n_units++];
      unit->name = name;
      unit->commander = commander;
      unit->importance = sand_reader_word_or (reader, node, "importance",
                                              sand_points_importance_words, SAND_POINTS_NORMAL);
      unit->arm =
        sand_reader_word_or (reader, node, "arm", sand_points_arm_words, SAND_POINTS_OTHER_ARM);
    }
}

static gboolean
add_commander (SandReader *reader,
               const SandNode *node,
               SandPointsArmy *army,
               const char *name,
               int rating)
{
  if (army->n_commanders == SAND_POINTS_MAX_COMMANDERS)
    {
      sand_reader_fail (reader, node, _ ("A side has at most %d commanders"),
                        SAND_POINTS_MAX_COMMANDERS);
      return FALSE;
    }

  army->commanders[army->n_commanders++] =
    (SandPointsCommander){ .name = *name != '\0' ? name : NULL, .rating = rating };

  return TRUE;
}

static void
read_roster (SandReader *reader, const SandNode *roster, SandPointsArmy *army)
{
  const SandNode *node;

  read_units (reader, roster, army, SAND_POINTS_NO_COMMANDER);

  for (guint at = 0; (node = sand_reader_next (reader, roster, "commander", &at)) != NULL;)
    {
      const char *name = read_name (reader, node, "");
      const int rating = sand_reader_int (reader, node, "rating", 1, SAND_POINTS_MAX_RATING);

      if (add_commander (reader, node, army, name, rating))
        read_units (reader, node, army, army->n_commanders - 1);
    }
}

static gboolean
read_ratings (SandReader *reader, const SandNode *settings, const char *text, SandPointsArmy *army)
{
  g_auto (GStrv) parts = sand_points_split (text);
  int rating;

  if (g_strv_length (parts) < 2)
    return sand_text_to_int (text, 1, SAND_POINTS_MAX_POOL, &army->fixed_allotment);

  for (char **part = parts; *part != NULL; part++)
    if (!sand_text_to_int (*part, 1, SAND_POINTS_MAX_RATING, &rating)
        || !add_commander (reader, settings, army, "", rating))
      return FALSE;

  return TRUE;
}

static void
read_allotment (SandReader *reader, const SandNode *settings, const char *key, SandPointsArmy *army)
{
  const char *text = sand_reader_string (reader, settings, key, "");

  if (sand_node_get (settings, key) == NULL)
    army->fixed_allotment = army->n_commanders == 0 ? SAND_POINTS_DEFAULT_ALLOTMENT : 0;
  else if (army->n_commanders > 0)
    sand_reader_fail (reader, settings,
                      _ ("“%s” cannot be set, because the roster’s commanders give the allotment"),
                      key);
  else if (!read_ratings (reader, settings, text, army))
    sand_reader_fail (reader, settings,
                      _ ("“%s” must be a number from 1 to %d, or ratings from 1 to %d such as "
                         "4+3+3, not “%s”"),
                      key, SAND_POINTS_MAX_POOL, SAND_POINTS_MAX_RATING, text);
}

void
sand_points_read_army (SandReader *reader,
                       const SandNode *settings,
                       SandSide side,
                       SandPointsArmy *army)
{
  const SandNode *roster;
  int n_rosters = 0;

  for (guint at = 0; (roster = sand_reader_next (reader, settings, "roster", &at)) != NULL;)
    {
      if (sand_reader_word (reader, roster, "side", sand_side_words) != (int) side)
        continue;

      if (++n_rosters > 1)
        sand_reader_fail (reader, roster, _ ("A side has only one roster"));
      else
        read_roster (reader, roster, army);
    }

  read_allotment (reader, settings, sand_points_key (side, SAND_POINTS_KEY_ALLOTMENT), army);
  sand_points_label_units (army);
  army->pool = sand_points_allotment (army);
}

SandNode *
sand_points_find_roster (const SandNode *settings, SandSide side)
{
  for (guint i = 0; i < settings->n_children; i++)
    if (g_str_equal (settings->children[i]->name, "roster")
        && sand_node_has_word (settings->children[i], "side", sand_side_words[side]))
      return settings->children[i];

  return NULL;
}

SandNode *
sand_points_add_roster (SandNode *settings, SandSide side)
{
  SandNode *roster = sand_node_add (settings, "roster");

  sand_node_set (roster, "side", sand_side_words[side]);

  return roster;
}

SandNode *
sand_points_write_commander (SandNode *roster, const char *name, int rating)
{
  SandNode *node = sand_node_add (roster, "commander");

  sand_node_set (node, "name", *name != '\0' ? name : NULL);
  sand_node_set_int (node, "rating", rating);

  return node;
}

void
sand_points_write_unit (SandNode *parent,
                        const char *name,
                        SandPointsImportance importance,
                        SandPointsArm arm)
{
  SandNode *node = sand_node_add (parent, "unit");

  sand_node_set (node, "name", name);
  sand_node_set (node, "importance", sand_points_importance_words[importance]);
  sand_node_set (node, "arm", sand_points_arm_words[arm]);
}
