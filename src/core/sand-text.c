/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-text.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

/* Enough of a long name to know it by. */
#define QUOTED_LENGTH 24

static char *
clean (const char *text, gboolean keep_lines)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *result = g_string_new (NULL);

  for (const char *p = g_strstrip (valid); *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar character = g_utf8_get_char (p);

      if (character == '\r' && p[1] != '\n')
        character = '\n';
      if (character == '\t' || (character == '\n' && !keep_lines))
        character = ' ';

      /* libxml2 would write these, and then refuse the file. */
      if ((g_unichar_iscntrl (character) && character != '\n') || character == 0xFFFE
          || character == 0xFFFF)
        continue;

      g_string_append_unichar (result, character);
    }

  return g_strstrip (g_string_free (result, FALSE));
}

char *
sand_text_to_line (const char *text)
{
  return clean (text, FALSE);
}

char *
sand_text_to_prose (const char *text)
{
  return clean (text, TRUE);
}

gboolean
sand_text_check_name (const char *name, GError **error)
{
  const int length = (int) g_utf8_strlen (name, -1);
  g_autofree char *start =
    length > SAND_NAME_MAX ? g_utf8_substring (name, 0, QUOTED_LENGTH) : NULL;

  return start == NULL
         || sand_refuse (error, _ ("A name has at most %d characters, and “%s…” has %d"),
                         SAND_NAME_MAX, start, length);
}

gboolean
sand_text_is_id (const char *text)
{
  size_t length = strspn (text, "abcdefghijklmnopqrstuvwxyz0123456789-");

  return length > 0 && length <= SAND_ID_MAX && text[length] == '\0';
}

char *
sand_text_to_id (const char *name, const char *fallback)
{
  /* Leaves room for a number that tells namesakes apart. */
  const gsize max_length = SAND_ID_MAX - 16;
  g_autofree char *ascii = g_str_to_ascii (name, "C");
  GString *id = g_string_new (NULL);
  gboolean word_ended = FALSE;

  for (const char *p = ascii; *p != '\0' && id->len < max_length; p++)
    {
      if (!g_ascii_isalnum (*p))
        {
          word_ended = id->len > 0;
          continue;
        }

      if (word_ended)
        g_string_append_c (id, '-');
      g_string_append_c (id, g_ascii_tolower (*p));
      word_ended = FALSE;
    }

  if (id->len == 0)
    g_string_assign (id, fallback);

  return g_string_free (id, FALSE);
}

gboolean
sand_text_same_name (const char *a, const char *b)
{
  g_autofree char *folded_a = g_utf8_casefold (a, -1);
  g_autofree char *folded_b = g_utf8_casefold (b, -1);

  return g_str_equal (folded_a, folded_b);
}

gboolean
sand_text_to_int (const char *text, int min, int max, int *value)
{
  gint64 number;

  if (!g_ascii_string_to_signed (text, 10, min, max, &number, NULL))
    return FALSE;

  *value = (int) number;

  return TRUE;
}

int
sand_text_find_word (const char *const *words, const char *text)
{
  for (int i = 0; words[i] != NULL; i++)
    if (g_ascii_strcasecmp (words[i], text) == 0)
      return i;

  return -1;
}

char *
sand_text_join (const char *const *words)
{
  return g_strjoinv (", ", (char **) words);
}

void
sand_text_append (GString *list, const char *separator, const char *item)
{
  if (list->len > 0)
    g_string_append (list, separator);
  g_string_append (list, item);
}

void
sand_enumerate (GString *list, const char *item)
{
  sand_text_append (list, ", ", item);
}

void
sand_say (GString *text, const char *format, ...)
{
  va_list arguments;

  if (text->len > 0)
    g_string_append_c (text, ' ');

  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

const char *
sand_text_translate (const char *text)
{
  /* gettext answers the empty string with its catalogue's header. */
  return text == NULL || *text == '\0' ? "" : gettext (text);
}
