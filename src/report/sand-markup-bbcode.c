/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "report/sand-markup.h"

/* Forums differ, so this keeps to the tags that all of them know. They share no way to escape a
 * bracket either, but none sees a tag where a zero-width space follows it. */
#define ZERO_WIDTH_SPACE "\u200b"

static void
append_text (GString *out, const char *text)
{
  for (const char *at = text; *at != '\0'; at++)
    {
      g_string_append_c (out, *at);
      if (*at == '[')
        g_string_append (out, ZERO_WIDTH_SPACE);
    }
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
heading (GString *out, int level, SandSide side, const char *text)
{
  /* These can be read on a light page and on a dark one. */
  static const char *const colours[] = { "#3f7fbf", "#c8503f" };

  g_string_append (out, level <= 2 ? "[u]" : "");
  if (side != SAND_SIDE_NONE)
    g_string_append_printf (out, "[color=%s]", colours[side]);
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
    [SAND_PROSE_NOTE] = "quote",
  };

  append_tagged (out, tags[prose], text);
  g_string_append (out, "\n\n");
}

static void
list (GString *out, const SandMarkupItem *items, guint n_items)
{
  g_string_append (out, "[list]\n");

  for (guint i = 0; i < n_items; i++)
    {
      g_string_append (out, "[*]");
      append_tagged (out, items[i].strong ? "b" : NULL, items[i].text);
      g_string_append_c (out, '\n');
    }

  g_string_append (out, "[/list]\n\n");
}

/* Few forums have tables, so each row is an item that repeats the headings. */
static void
table (GString *out, const GPtrArray *cells, guint n_columns)
{
  g_string_append (out, "[list]\n");

  for (guint row = n_columns; row < cells->len; row += n_columns)
    {
      g_string_append (out, "[*]");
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

  g_string_append (out, "[/list]\n\n");
}

static void
diagram (GString *out, const char *lines)
{
  g_string_append (out, "[code]\n");
  append_text (out, lines);
  g_string_append (out, "\n[/code]\n\n");
}

const SandMarkup sand_markup_bbcode = {
  .heading = heading,
  .paragraph = paragraph,
  .list = list,
  .table = table,
  .diagram = diagram,
};
