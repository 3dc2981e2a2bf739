/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "report/sand-address.h"
#include "report/sand-markup.h"

/* This keeps to the tags that both BoardGameGeek and phpBB know: b, i, u, color and url. The first
 * has no lists, and writes q and c where the second writes quote and code. */

#define BULLET "• "
#define ZERO_WIDTH_SPACE "\u200b"

/* Forums share no way to escape a bracket, but none sees a tag where a zero-width space follows it.
 * BoardGameGeek drops the rest of a post at a "<" that has no ordinary space after it. */
static void
append_escaped (GString *out, const char *start, const char *end)
{
  for (const char *at = start; at < end; at++)
    {
      g_string_append_c (out, *at);
      if (*at == '[')
        g_string_append (out, ZERO_WIDTH_SPACE);
      else if (*at == '<' && at[1] != ' ')
        g_string_append_c (out, ' ');
    }
}

static void
append_address (GString *out, const SandAddress *address)
{
  /* BoardGameGeek has no tag for e-mail. */
  if (g_str_equal (address->scheme, "mailto:"))
    {
      append_escaped (out, address->start, address->end);
      return;
    }

  g_string_append (out, "[url]");
  sand_address_append (address, "[]", out);
  g_string_append (out, "[/url]");
}

static void
append_text (GString *out, const char *text)
{
  for (SandAddress address; sand_address_find (text, &address); text = address.end)
    {
      append_escaped (out, text, address.start);
      append_address (out, &address);
    }

  append_escaped (out, text, text + strlen (text));
}

/* @tag may be NULL. */
static void
append_tagged (GString *out, const char *tag, const char *text)
{
  if (tag != NULL)
    g_string_append_printf (out, "[%s]", tag);
  append_text (out, text);
  if (tag != NULL)
    g_string_append_printf (out, "[/%s]", tag);
}

static void
heading (GString *out, int level, SandSide side, SandSideColour colour, const char *text)
{
  /* These can be read on a light page and on a dark one. */
  static const char *const colours[SAND_N_SIDE_COLOURS] = { "#3f7fbf", "#c8503f", "#3f9a5a",
                                                            "#b8860b", "#9166c4", "#a5713f",
                                                            "#85816c" };

  g_string_append (out, level <= 2 ? "[u]" : "");
  if (side != SAND_SIDE_NONE)
    g_string_append_printf (out, "[color=%s]", colours[colour]);
  append_tagged (out, "b", text);
  g_string_append (out, side != SAND_SIDE_NONE ? "[/color]" : "");
  g_string_append (out, level <= 2 ? "[/u]\n\n" : "\n");
}

static void
paragraph (GString *out, SandProse prose, const char *text)
{
  static const char *const tags[] = {
    [SAND_PROSE_PLAIN] = NULL,
    [SAND_PROSE_ASIDE] = "i",
    [SAND_PROSE_VERDICT] = "b",
    [SAND_PROSE_NOTE] = "i",
  };
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  /* A line at a time, since a forum may close such tags at the end of a paragraph. */
  for (char **line = lines; *line != NULL; line++)
    {
      if (**line != '\0')
        append_tagged (out, tags[prose], *line);
      g_string_append_c (out, '\n');
    }

  g_string_append_c (out, '\n');
}

static void
list (GString *out, const SandMarkupItem *items, guint n_items)
{
  for (guint i = 0; i < n_items; i++)
    {
      g_string_append (out, BULLET);
      append_tagged (out, items[i].strong ? "b" : NULL, items[i].text);
      g_string_append_c (out, '\n');
    }

  g_string_append_c (out, '\n');
}

/* Few forums have tables, so each row is an item that repeats the headings. */
static void
table (GString *out, const GPtrArray *cells, guint n_columns)
{
  for (guint row = n_columns; row < cells->len; row += n_columns)
    {
      g_string_append (out, BULLET);
      append_tagged (out, "b", cells->pdata[row]);

      for (guint column = 1; column < n_columns; column++)
        {
          const char *value = cells->pdata[row + column];
          /* Translators: the heading of a table's column, then a value in it */
          g_autofree char *pair =
            g_strdup_printf (C_ ("table", "%s: %s"), (const char *) cells->pdata[column], value);

          if (*value == '\0')
            continue;

          g_string_append (out, " · ");
          append_text (out, pair);
        }

      g_string_append_c (out, '\n');
    }

  g_string_append_c (out, '\n');
}

const SandMarkup sand_markup_bbcode = {
  .heading = heading,
  .paragraph = paragraph,
  .list = list,
  .table = table,
};
