/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/sand-address.h"
#include "report/sand-markup.h"

/* Besides these, a line must not begin like a list, a rule or an underline. */
#define SPECIAL "\\`*_[]<>&|~#$^"

static gboolean
begins_a_block (const char *line, const char *at)
{
  if (at == line)
    return strchr ("-+=", *at) != NULL;

  return (*at == '.' || *at == ')') && line + strspn (line, "0123456789") == at
         && !g_ascii_isdigit (at[1]);
}

/* Appends the part of @line from @start to @end. */
static void
append_escaped (GString *out, const char *line, const char *start, const char *end)
{
  for (const char *at = start; at < end; at++)
    {
      /* A link may follow, which "!" would turn into a picture. */
      if (strchr (SPECIAL, *at) != NULL || begins_a_block (line, at)
          || (*at == '!' && at + 1 == end && *end != '\0'))
        g_string_append_c (out, '\\');
      g_string_append_c (out, *at);
    }
}

/* Renderers take a backslash in a bare address for a part of it. Between angle brackets nothing
 * needs one, but a bar would still end a table's cell. */
static void
append_link (GString *out, const char *line, const SandAddress *address)
{
  const gboolean is_whole = *address->scheme == '\0';

  if (!is_whole)
    {
      g_string_append_c (out, '[');
      append_escaped (out, line, address->start, address->end);
      g_string_append (out, "](");
    }

  g_string_append_c (out, '<');
  sand_address_append (address, "|\\", out);
  g_string_append (out, is_whole ? ">" : ">)");
}

static void
append_line (GString *out, const char *text)
{
  const char *const line = text + strspn (text, " \t");
  const char *at = line;

  for (SandAddress address; sand_address_find (at, &address); at = address.end)
    {
      append_escaped (out, line, at, address.start);
      append_link (out, line, &address);
    }

  append_escaped (out, line, at, at + strlen (at));
}

static void
append_marked (GString *out, const char *mark, const char *line)
{
  g_string_append (out, mark);
  append_line (out, line);
  g_string_append (out, mark);
}

static void
heading (GString *out, int level, SandSide side, SandSideColour colour, const char *text)
{
  g_string_append_printf (out, "%.*s ", level, "######");
  append_line (out, text);
  g_string_append (out, "\n\n");
}

static void
paragraph (GString *out, SandProse prose, const char *text)
{
  static const char *const marks[] = {
    [SAND_PROSE_PLAIN] = "",
    [SAND_PROSE_ASIDE] = "*",
    [SAND_PROSE_VERDICT] = "**",
    [SAND_PROSE_NOTE] = "",
  };
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      if (prose == SAND_PROSE_NOTE)
        g_string_append (out, "> ");
      if (**line != '\0')
        append_marked (out, marks[prose], *line);

      /* Two spaces keep a line break. */
      g_string_append (out, **line != '\0' && line[1] != NULL && *line[1] != '\0' ? "  \n" : "\n");
    }

  g_string_append_c (out, '\n');
}

static void
list (GString *out, const SandMarkupItem *items, guint n_items)
{
  for (guint i = 0; i < n_items; i++)
    {
      g_string_append (out, "- ");
      append_marked (out, items[i].strong ? "**" : "", items[i].text);
      g_string_append_c (out, '\n');
    }

  g_string_append_c (out, '\n');
}

static void
table (GString *out, const GPtrArray *cells, guint n_columns)
{
  g_return_if_fail (n_columns > 0);

  for (guint i = 0; i < cells->len; i++)
    {
      g_string_append (out, "| ");
      append_line (out, cells->pdata[i]);
      g_string_append (out, (i + 1) % n_columns == 0 ? " |\n" : " ");

      for (guint column = 1; i + 1 == n_columns && column <= n_columns; column++)
        g_string_append (out, column < n_columns ? "|---" : "|---|\n");
    }

  g_string_append_c (out, '\n');
}

static void
diagram (GString *out, const char *lines)
{
  g_string_append_printf (out, "```\n%s\n```\n\n", lines);
}

const SandMarkup sand_markup_markdown = {
  .heading = heading,
  .paragraph = paragraph,
  .list = list,
  .table = table,
  .diagram = diagram,
};
