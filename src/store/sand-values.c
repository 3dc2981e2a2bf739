/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-values.h"

#include <glib/gi18n.h>

SandReader *
sand_values_open (const SandNode *root, const char *kind, int newest)
{
  SandReader *reader = sand_reader_new (root);

  if (!g_str_equal (root->name, kind))
    sand_reader_fail (reader, root, _ ("This file holds a <%s>, not a <%s>"), root->name, kind);

  sand_reader_version (reader, root, newest);

  return reader;
}

void
sand_values_set_time (SandNode *node, const char *name, gint64 time)
{
  g_autoptr (GDateTime) moment = g_date_time_new_from_unix_utc (time);
  g_autofree char *text = g_date_time_format (moment, "%C%y-%m-%dT%H:%M:%SZ");

  sand_node_set (node, name, text);
}

gint64
sand_values_read_time (SandReader *reader, const SandNode *node, const char *name)
{
  const char *text = sand_reader_string (reader, node, name, NULL);
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  g_autoptr (GDateTime) moment = g_date_time_new_from_iso8601 (text, utc);

  /* The last year that GDateTime knows may be out of its range in another time zone. */
  if (moment != NULL && g_date_time_to_unix (moment) >= 0 && g_date_time_get_year (moment) < 9999)
    return g_date_time_to_unix (moment);

  sand_reader_fail (reader, node, _ ("“%s” must be a time such as 2026-07-01T07:30:00Z, not “%s”"),
                    name, text);

  return 0;
}

void
sand_values_set_score (SandNode *node, const int score[SAND_N_SIDES])
{
  g_autofree char *text =
    g_strdup_printf ("%d %d", score[SAND_SIDE_FIRST], score[SAND_SIDE_SECOND]);

  sand_node_set (node, "score", text);
}

void
sand_values_read_score (SandReader *reader, const SandNode *node, int score[SAND_N_SIDES])
{
  sand_reader_int_pair (reader, node, "score", 0, G_MAXINT16, score);
}
