/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/sand-address.h"

#define WEB_TAIL "[\\p{L}\\p{N}][^\\s\\p{C}<>\"“”„«»]*"
#define MAIL "[a-z0-9][a-z0-9._+-]*@[a-z0-9-]+(?:\\.[a-z0-9-]+)+"

static const GRegex *
get_pattern (void)
{
  static GRegex *pattern;

  if (g_once_init_enter (&pattern))
    g_once_init_leave (&pattern, g_regex_new ("(?<![a-z0-9.])(?:(https?|ftp)://" WEB_TAIL
                                              "|(www)\\." WEB_TAIL "|" MAIL ")",
                                              G_REGEX_CASELESS, 0, NULL));

  return pattern;
}

/* A bracket that the address did not open, as in "(see example.org/a_(b))", ends it. */
static const char *
find_end (const char *start, const char *end)
{
  int depth = 0;

  for (const char *at = start; at < end; at++)
    {
      depth += (*at == '(' || *at == '[') - (*at == ')' || *at == ']');
      if (depth < 0)
        end = at;
    }

  while (g_utf8_strchr (".,;:!?*'`’‘…。", -1, g_utf8_get_char (g_utf8_prev_char (end))) != NULL)
    end = g_utf8_prev_char (end);

  return end;
}

gboolean
sand_address_find (const char *text, SandAddress *address)
{
  /* By the number of the last group that matched. */
  static const char *const schemes[] = { "mailto:", "", "http://" };
  g_autoptr (GMatchInfo) match = NULL;
  int start, end;

  if (!g_regex_match (get_pattern (), text, 0, &match))
    return FALSE;

  g_match_info_fetch_pos (match, 0, &start, &end);
  *address = (SandAddress){ text + start, find_end (text + start, text + end),
                            schemes[g_match_info_get_match_count (match) - 1] };

  return TRUE;
}

void
sand_address_append (const SandAddress *address, const char *reserved, GString *out)
{
  g_string_append (out, address->scheme);

  for (const char *at = address->start; at < address->end; at++)
    if (strchr (reserved, *at) != NULL)
      g_string_append_printf (out, "%%%02X", (guint) *at);
    else
      g_string_append_c (out, *at);
}
