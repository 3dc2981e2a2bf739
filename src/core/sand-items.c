/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-items.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"

#define BULLET "^\\s*(?:[•◦▪▫‣●○■·]|[-*+–—]\\s)\\s*"
#define NUMBERING "^\\s*(?<count>[0-9]+)[.)]\\s+(?<name>.+)"
#define COUNT "(?<count>[0-9]{1,4})"
#define NAME "(?<name>.*\\pL.*?)"
#define CALIBRE "(?i:mm|cm|in|inch|pdrs?|pounders?|lbs?|cwt|tons?|zoll|pfünder)\\b"
#define COUNTED "(?i:x|×|cards?|cop(?:y|ies)|units?|karten?|einheit(?:en)?|stück)"
#define HEADING "(?i:name|cards?|units?|count|copies|number|qty|quantity|karte|einheit|anzahl|#)"

/* The first that fits a line wins, so "2 Para x3" is three of "2 Para". */
static const struct
{
  const char *pattern;
  gboolean bare;
} notations[] = {
  { "^(?:(?<name>.*?)\\t)??\\s*[x×]?" COUNT "\\s*[x×]?\\s*(?:\\t(?<rest>.*))?$" },
  { "^" COUNT "(?: ?× ?| ?x |X |x(?=\\p{Lu}))" NAME "$" },
  { "^[x×]" COUNT " " NAME "$" },
  { "^" NAME "(?: x|×) ?" COUNT "$" },
  { "^" NAME " " COUNT " ?[x×]$" },
  { "^" NAME "[(\\[](?:[x×] ?" COUNT "|" COUNT " ?" COUNTED ")[)\\]]$" },
  { "^" NAME "(?:[:;,]| [-–—]) ?" COUNT " ?" COUNTED "$" },
  { "^" NAME "[(\\[]" COUNT "[)\\]]$", TRUE },
  { "^" NAME "(?:[:;,]| [-–—]) ?" COUNT "$", TRUE },
  { "^" COUNT "(?:[:;,](?![0-9])| [-–—] | (?!" CALIBRE "))" NAME "$", TRUE },
};

static GRegex *
compile (const char *pattern)
{
  return g_regex_new (pattern, G_REGEX_DUPNAMES, 0, NULL);
}

/* Each line keeps its tabs, and loses its bullet. */
static GPtrArray *
split_lines (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autoptr (GRegex) spaces = compile ("[\\p{Zs}\\x{FEFF}\\x{200B}]+");
  g_autoptr (GRegex) bullet = compile (BULLET);
  g_autofree char *plain = g_regex_replace_literal (spaces, valid, -1, 0, " ", 0, NULL);
  g_auto (GStrv) parts = g_regex_split_simple ("\\R", plain, 0, 0);
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  for (char **part = parts; *part != NULL; part++)
    {
      g_autofree char *line = g_regex_replace_literal (bullet, *part, -1, 0, "", 0, NULL);

      if (*g_strstrip (line) != '\0')
        g_ptr_array_add (lines, g_steal_pointer (&line));
    }

  if (lines->len > 0
      && g_regex_match_simple ("^" HEADING "(?: ?[\\t,;] ?" HEADING ")+$", lines->pdata[0], 0, 0))
    g_ptr_array_remove_index (lines, 0);

  return lines;
}

/* "1." is also how German writes "1st", so it is numbering only if it runs through the whole list
 * and is not all that tells two lines apart. */
static void
remove_numbering (GPtrArray **lines)
{
  g_autoptr (GRegex) numbering = compile (NUMBERING);
  g_autoptr (GPtrArray) rests = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < (*lines)->len; i++)
    {
      g_autoptr (GMatchInfo) match = NULL;
      g_autofree char *rest = NULL;

      if (!g_regex_match (numbering, (*lines)->pdata[i], 0, &match)
          || g_ascii_strtoull ((*lines)->pdata[i], NULL, 10) != i + 1)
        return;

      rest = g_match_info_fetch_named (match, "name");
      if (g_ptr_array_find_with_equal_func (rests, rest, g_str_equal, NULL))
        return;
      g_ptr_array_add (rests, g_steal_pointer (&rest));
    }

  if (rests->len < 2)
    return;

  g_ptr_array_unref (*lines);
  *lines = g_steal_pointer (&rests);
}

static gboolean
read_item (const GRegex *notation, const char *line, int max_count, SandItem *item)
{
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *count = NULL;
  g_autofree char *start = NULL;
  g_autofree char *rest = NULL;
  g_autofree char *whole = NULL;

  if (!g_regex_match (notation, line, 0, &match))
    return FALSE;

  /* A spreadsheet's other columns stay in the name. */
  count = g_match_info_fetch_named (match, "count");
  start = g_match_info_fetch_named (match, "name");
  rest = g_match_info_fetch_named (match, "rest");
  whole = g_strjoin (" ", start != NULL ? start : "", rest, NULL);
  if (*g_strstrip (whole) == '\0' || !sand_text_to_int (count, 0, max_count, &item->count))
    return FALSE;

  item->name = sand_text_to_line (whole);

  return TRUE;
}

static SandItem
parse_line (const GPtrArray *regexes, const char *line, int usual_count)
{
  SandItem item;

  for (guint i = 0; i < regexes->len; i++)
    if (read_item (regexes->pdata[i], line, notations[i].bare ? usual_count : G_MAXINT, &item))
      return item;

  return (SandItem){ sand_text_to_line (line), 1 };
}

static void
clear_item (gpointer data)
{
  const SandItem *item = data;

  g_free (item->name);
}

GArray *
sand_items_parse (const char *text, int usual_count, GError **error)
{
  g_autoptr (GPtrArray) lines = split_lines (text);
  g_autoptr (GPtrArray) regexes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_regex_unref);
  GArray *items;

  if (lines->len == 0)
    {
      g_set_error_literal (error, SAND_ERROR, SAND_ERROR_INVALID,
                           _ ("First copy a list, with lines such as “3 Name”"));
      return NULL;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (notations); i++)
    g_ptr_array_add (regexes, compile (notations[i].pattern));

  remove_numbering (&lines);
  items = g_array_new (FALSE, FALSE, sizeof (SandItem));
  g_array_set_clear_func (items, clear_item);
  for (guint i = 0; i < lines->len; i++)
    {
      const SandItem item = parse_line (regexes, lines->pdata[i], usual_count);

      g_array_append_val (items, item);
    }

  return items;
}
