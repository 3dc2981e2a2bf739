/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "report/sand-markup.h"
#include "report/sand-svg.h"

#define STYLE_RESOURCE "/sandtable/report/report.css"

static void
append_text (GString *out, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append (out, escaped);
}

/* The page is well-formed XML too, and its policy lets it load nothing and run nothing. */
static void
begin (GString *out, const char *title)
{
  g_autoptr (GBytes) style = g_resources_lookup_data (STYLE_RESOURCE, 0, NULL);

  g_string_append (out, "<!DOCTYPE html>\n<html lang=\"");
  /* Translators: the code of your language, such as "de" */
  append_text (out, C_ ("language code", "en"));
  g_string_append (out,
                   "\">\n<head>\n<meta charset=\"utf-8\"/>\n"
                   "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n"
                   "<meta http-equiv=\"Content-Security-Policy\""
                   " content=\"default-src 'none'; style-src 'unsafe-inline'\"/>\n<title>");
  append_text (out, title);
  g_string_append (out, "</title>\n<style>\n");
  g_string_append (out, g_bytes_get_data (style, NULL));
  g_string_append (out, "</style>\n</head>\n<body>\n<main>\n");
}

static void
end (GString *out)
{
  g_string_append (out, "</main>\n</body>\n</html>\n");
}

static void
heading (GString *out, int level, SandSide side, SandSideColour colour, const char *text)
{
  g_string_append_printf (out, "<h%d class=\"%s\">", level, sand_svg_side_class (side));
  append_text (out, text);
  g_string_append_printf (out, "</h%d>\n", level);
}

static void
paragraph (GString *out, SandProse prose, const char *text)
{
  static const char *const classes[] = {
    [SAND_PROSE_PLAIN] = "plain",
    [SAND_PROSE_ASIDE] = "aside",
    [SAND_PROSE_VERDICT] = "verdict",
    [SAND_PROSE_NOTE] = "note",
  };

  g_string_append_printf (out, "<p class=\"%s\">", classes[prose]);
  append_text (out, text);
  g_string_append (out, "</p>\n");
}

static void
list (GString *out, const SandMarkupItem *items, guint n_items)
{
  g_string_append (out, "<ul>\n");

  for (guint i = 0; i < n_items; i++)
    {
      g_string_append_printf (out, "<li class=\"%s%s\">", sand_svg_side_class (items[i].side),
                              items[i].strong ? " bold" : "");
      append_text (out, items[i].text);
      g_string_append (out, "</li>\n");
    }

  g_string_append (out, "</ul>\n");
}

static void
table (GString *out, const GPtrArray *cells, guint n_columns)
{
  g_return_if_fail (n_columns > 0);

  g_string_append (out, "<table>\n");

  for (guint i = 0; i < cells->len; i++)
    {
      const char *tag = i < n_columns ? "th" : "td";

      g_string_append_printf (out, "%s<%s>", i % n_columns == 0 ? "<tr>" : "", tag);
      append_text (out, cells->pdata[i]);
      g_string_append_printf (out, "</%s>%s", tag, (i + 1) % n_columns == 0 ? "</tr>\n" : "");
    }

  g_string_append (out, "</table>\n");
}

static void
picture (GString *out, const char *svg, int height, const char *caption)
{
  g_string_append_printf (out, "<figure><svg viewBox=\"0 0 %d %d\" role=\"img\" aria-label=\"",
                          SAND_SVG_WIDTH, height);
  append_text (out, caption);
  g_string_append_printf (out, "\">\n%s</svg><figcaption>", svg);
  append_text (out, caption);
  g_string_append (out, "</figcaption></figure>\n");
}

static void
begin_spread (GString *out, const SandSideColour *colours)
{
  if (colours == NULL)
    g_string_append (out, "<section>\n");
  else
    g_string_append_printf (out, "<section style=\"--first: var(--%s); --second: var(--%s)\">\n",
                            sand_side_colour_words[colours[0]], sand_side_colour_words[colours[1]]);
}

static void
end_spread (GString *out)
{
  g_string_append (out, "</section>\n");
}

const SandMarkup sand_markup_html = {
  .heading = heading,
  .paragraph = paragraph,
  .list = list,
  .table = table,
  .picture = picture,
  .begin = begin,
  .end = end,
  .begin_spread = begin_spread,
  .end_spread = end_spread,
};
