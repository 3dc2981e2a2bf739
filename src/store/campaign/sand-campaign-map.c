/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/campaign/sand-campaign-map.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"

#define MAX_FEATURES 200
#define MAX_POINTS 400

/* Coasts and rivers may run off the sheet. */
#define BLEED 200

static const char *const kind_words[] = {
  "sea", "land", "wood", "hill", "river", "road", "front", "town", "region", NULL,
};

static gboolean
parse_point (const char *text, int bleed, SandMapPoint *point)
{
  g_auto (GStrv) parts = g_strsplit (text, ",", 3);

  return g_strv_length (parts) == 2
         && sand_text_to_int (g_strstrip (parts[0]), -bleed, SAND_CAMPAIGN_MAP_WIDTH + bleed,
                              &point->x)
         && sand_text_to_int (g_strstrip (parts[1]), -bleed, SAND_CAMPAIGN_MAP_HEIGHT + bleed,
                              &point->y);
}

static SandMapPoint
read_point (SandReader *reader, const SandNode *node, const char *text, int bleed)
{
  SandMapPoint point = { 0 };

  if (!parse_point (text, bleed, &point))
    sand_reader_fail (reader, node,
                      _ ("A point on the map is written X,Y from 0,0 to %d,%d, not “%s”"),
                      SAND_CAMPAIGN_MAP_WIDTH, SAND_CAMPAIGN_MAP_HEIGHT, text);

  return point;
}

SandMapPoint
sand_campaign_map_read_place (SandReader *reader, const SandNode *node)
{
  return read_point (reader, node, sand_reader_string (reader, node, "at", NULL), 0);
}

static void
read_points (SandReader *reader, const SandNode *node, GArray *points)
{
  g_auto (GStrv) words =
    g_strsplit_set (sand_reader_line (reader, node, "points", SAND_PROSE_MAX * 2, NULL), " ", -1);

  for (char **word = words; *word != NULL && !sand_reader_failed (reader); word++)
    if (**word != '\0')
      {
        const SandMapPoint point = read_point (reader, node, *word, BLEED);

        g_array_append_val (points, point);
      }

  if (points->len < 2 || points->len > MAX_POINTS)
    sand_reader_fail (reader, node, _ ("A line or an area needs from 2 to %d points"), MAX_POINTS);
}

static SandMapFeature
read_feature (SandReader *reader, const SandNode *node)
{
  SandMapFeature feature = {
    .kind = sand_reader_word (reader, node, "kind", kind_words),
    .points = g_array_new (FALSE, FALSE, sizeof (SandMapPoint)),
  };

  if (feature.kind >= SAND_MAP_TOWN)
    {
      const SandMapPoint place = sand_campaign_map_read_place (reader, node);

      g_array_append_val (feature.points, place);
      feature.name = sand_reader_line (reader, node, "name", SAND_NAME_MAX, NULL);
    }
  else
    read_points (reader, node, feature.points);

  return feature;
}

static void
clear_feature (gpointer data)
{
  const SandMapFeature *feature = data;

  g_array_unref (feature->points);
}

GArray *
sand_campaign_map_read (SandReader *reader, const SandNode *map)
{
  GArray *features = g_array_new (FALSE, FALSE, sizeof (SandMapFeature));
  const SandNode *node;

  g_array_set_clear_func (features, clear_feature);

  for (guint at = 0;
       map != NULL && (node = sand_reader_next (reader, map, "feature", &at)) != NULL;)
    {
      const SandMapFeature feature = read_feature (reader, node);

      g_array_append_val (features, feature);
      if (features->len > MAX_FEATURES)
        sand_reader_fail (reader, node, _ ("A map can have at most %d features"), MAX_FEATURES);
    }

  return features;
}
