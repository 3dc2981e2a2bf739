/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-syntax.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"

/* A message lists a parameter's words only if they are few enough to read. */
#define MAX_LISTED_WORDS 12

/* Members are copied as bytes, since only their system knows their declared types. */
#define READ_MEMBER(parameter, details, to)                                                        \
  memcpy (to, (const char *) (details) + (parameter)->offset, sizeof *(to))
#define WRITE_MEMBER(parameter, details, from)                                                     \
  memcpy ((char *) (details) + (parameter)->offset, from, sizeof *(from))

static int
get_value (const SandParameter *parameter, const SandDetails *details)
{
  int value;

  READ_MEMBER (parameter, details, &value);

  return value;
}

static const char *
get_text (const SandParameter *parameter, const SandDetails *details)
{
  const char *text;

  READ_MEMBER (parameter, details, &text);

  return text;
}

SandList
sand_parameter_get_list (const SandParameter *parameter, const SandDetails *details)
{
  SandList list;

  READ_MEMBER (parameter, details, &list);

  return list;
}

void
sand_parameter_set_list (const SandParameter *parameter, SandDetails *details, const SandList *list)
{
  WRITE_MEMBER (parameter, details, list);
}

static gboolean
has_words (const SandParameter *parameter)
{
  return parameter->words != NULL || parameter->word != NULL || parameter->die != NULL;
}

static gboolean
is_absent (const SandParameter *parameter, const SandDetails *details)
{
  if (parameter->type == SAND_PARAMETER_VALUE)
    return parameter->optional && get_value (parameter, details) == parameter->absent;

  if (parameter->type == SAND_PARAMETER_TEXT)
    return get_text (parameter, details) == NULL;

  return sand_parameter_get_list (parameter, details).length == 0;
}

const SandDie *
sand_syntax_d6 (const SandSetup *setup)
{
  return &sand_d6;
}

int
sand_syntax_find (const SandSyntax *syntaxes, const char *name)
{
  for (int kind = 0; syntaxes[kind].name != NULL; kind++)
    if (g_ascii_strcasecmp (syntaxes[kind].name, name) == 0)
      return kind;

  return -1;
}

const SandParameter *
sand_syntax_find_parameter (const SandSyntax *syntax, const char *name)
{
  for (const SandParameter *parameter = syntax->parameters; parameter->name != NULL; parameter++)
    if (g_ascii_strcasecmp (parameter->name, name) == 0)
      return parameter;

  return NULL;
}

const SandParameter *
sand_syntax_find_list (const SandSyntax *syntax)
{
  for (const SandParameter *parameter = syntax->parameters; parameter->name != NULL; parameter++)
    if (parameter->type == SAND_PARAMETER_LIST)
      return parameter;

  return NULL;
}

SandDetails
sand_syntax_blank (const SandSyntax *syntax)
{
  SandDetails details = { 0 };

  for (const SandParameter *parameter = syntax->parameters; parameter->name != NULL; parameter++)
    if (parameter->optional && parameter->type == SAND_PARAMETER_VALUE)
      WRITE_MEMBER (parameter, &details, &parameter->absent);

  return details;
}

static gboolean
lists_equal (SandList a, SandList b)
{
  return a.length == b.length && memcmp (a.items, b.items, a.length * sizeof *a.items) == 0;
}

gboolean
sand_syntax_values_equal (const SandSyntax *syntax, const SandDetails *a, const SandDetails *b)
{
  for (const SandParameter *parameter = syntax->parameters; parameter->name != NULL; parameter++)
    {
      if (parameter->type == SAND_PARAMETER_VALUE
          && get_value (parameter, a) != get_value (parameter, b))
        return FALSE;

      if (parameter->type == SAND_PARAMETER_LIST
          && !lists_equal (sand_parameter_get_list (parameter, a),
                           sand_parameter_get_list (parameter, b)))
        return FALSE;
    }

  return TRUE;
}

const char *
sand_parameter_word (const SandParameter *parameter, const SandSetup *setup, int value)
{
  if (value < 0)
    return NULL;

  if (parameter->word != NULL)
    return parameter->word (setup, value);

  if (parameter->die != NULL)
    {
      const SandDie *die = parameter->die (setup);

      return value < die->n_faces ? die->faces[value].id : NULL;
    }

  for (int i = 0; parameter->words != NULL && parameter->words[i] != NULL; i++)
    if (i == value)
      return parameter->words[i];

  return NULL;
}

static gboolean
refuse_value (const SandParameter *parameter,
              const SandSetup *setup,
              const char *text,
              GError **error)
{
  const char *words[MAX_LISTED_WORDS + 1] = { NULL };
  g_autofree char *choices = NULL;

  if (!has_words (parameter))
    return sand_refuse (error, _ ("“%s” must be a whole number from %d to %d, not “%s”"),
                        parameter->name, parameter->min, parameter->max, text);

  for (int i = 0; i <= MAX_LISTED_WORDS && (i == 0 || words[i - 1] != NULL); i++)
    words[i] = sand_parameter_word (parameter, setup, i);

  if (words[0] == NULL || words[MAX_LISTED_WORDS] != NULL)
    return sand_refuse (error, _ ("“%s” cannot be “%s” in this battle"), parameter->name, text);

  choices = sand_text_join (words);

  return sand_refuse (error, _ ("“%s” cannot be “%s”; the choices are: %s"), parameter->name, text,
                      choices);
}

static gboolean
check_value (const SandParameter *parameter, const SandSetup *setup, int value, GError **error)
{
  char digits[16];

  if (has_words (parameter) ? sand_parameter_word (parameter, setup, value) != NULL
                            : value >= parameter->min && value <= parameter->max)
    return TRUE;

  g_snprintf (digits, sizeof digits, "%d", value);

  return refuse_value (parameter, setup, digits, error);
}

static gboolean
check_list (const SandParameter *parameter, const SandSetup *setup, SandList list, GError **error)
{
  for (int i = 0; i < list.length; i++)
    if (!check_value (parameter, setup, list.items[i], error))
      return FALSE;

  return TRUE;
}

static gboolean
check_parameter (const SandParameter *parameter,
                 const SandSetup *setup,
                 const SandDetails *details,
                 GError **error)
{
  if (is_absent (parameter, details))
    return parameter->optional || sand_refuse (error, _ ("“%s” cannot be empty"), parameter->name);

  if (parameter->type == SAND_PARAMETER_VALUE)
    return check_value (parameter, setup, get_value (parameter, details), error);

  return parameter->type == SAND_PARAMETER_TEXT
         || check_list (parameter, setup, sand_parameter_get_list (parameter, details), error);
}

gboolean
sand_syntax_check (const SandSyntax *syntax,
                   const SandSetup *setup,
                   const SandDetails *details,
                   GError **error)
{
  for (const SandParameter *parameter = syntax->parameters; parameter->name != NULL; parameter++)
    if (!check_parameter (parameter, setup, details, error))
      return FALSE;

  return TRUE;
}

gboolean
sand_parameter_parse_value (const SandParameter *parameter,
                            const SandSetup *setup,
                            const char *text,
                            int *value,
                            GError **error)
{
  const char *word;

  if (!has_words (parameter) && sand_text_to_int (text, parameter->min, parameter->max, value))
    return TRUE;

  for (int i = 0; (word = sand_parameter_word (parameter, setup, i)) != NULL; i++)
    if (g_ascii_strcasecmp (word, text) == 0)
      {
        *value = i;
        return TRUE;
      }

  return refuse_value (parameter, setup, text, error);
}

static gboolean
parse_list (const SandParameter *parameter,
            const SandSetup *setup,
            const char *text,
            SandDetails *details,
            GError **error)
{
  g_auto (GStrv) parts = g_strsplit_set (text, ", ", -1);
  SandList list = { 0 };

  for (char **part = parts; *part != NULL; part++)
    {
      int value = 0;

      if (**part == '\0')
        continue;
      if (list.length == SAND_LIST_MAX)
        return sand_refuse (error, _ ("“%s” has more than %d values"), parameter->name,
                            SAND_LIST_MAX);
      if (!sand_parameter_parse_value (parameter, setup, *part, &value, error))
        return FALSE;

      sand_list_append (&list, value);
    }

  sand_parameter_set_list (parameter, details, &list);

  return TRUE;
}

static gboolean
parse_text (const SandParameter *parameter,
            const SandSetup *setup,
            const char *text,
            SandDetails *details,
            GError **error)
{
  g_autofree char *clean = sand_text_to_line (text);
  const char *interned;

  if (g_utf8_strlen (clean, -1) > SAND_PARAMETER_MAX_TEXT)
    return sand_refuse (error, _ ("“%s” is longer than %d characters"), parameter->name,
                        SAND_PARAMETER_MAX_TEXT);

  interned = *clean != '\0' ? g_intern_string (clean) : NULL;
  WRITE_MEMBER (parameter, details, &interned);

  return TRUE;
}

gboolean
sand_parameter_parse (const SandParameter *parameter,
                      const SandSetup *setup,
                      const char *text,
                      SandDetails *details,
                      GError **error)
{
  int value = 0;

  if (parameter->type != SAND_PARAMETER_VALUE)
    return (parameter->type == SAND_PARAMETER_TEXT ? parse_text : parse_list) (parameter, setup,
                                                                               text, details, error)
           && check_parameter (parameter, setup, details, error);

  if (!sand_parameter_parse_value (parameter, setup, text, &value, error))
    return FALSE;

  WRITE_MEMBER (parameter, details, &value);

  return TRUE;
}

static void
append_value (GString *text, const SandParameter *parameter, const SandSetup *setup, int value)
{
  const char *word = sand_parameter_word (parameter, setup, value);

  if (text->len > 0)
    g_string_append_c (text, ' ');

  if (word != NULL)
    g_string_append (text, word);
  else
    g_string_append_printf (text, "%d", value);
}

char *
sand_parameter_format (const SandParameter *parameter,
                       const SandSetup *setup,
                       const SandDetails *details)
{
  GString *text;

  if (is_absent (parameter, details))
    return NULL;

  if (parameter->type == SAND_PARAMETER_TEXT)
    return g_strdup (get_text (parameter, details));

  text = g_string_new (NULL);
  if (parameter->type == SAND_PARAMETER_VALUE)
    {
      append_value (text, parameter, setup, get_value (parameter, details));
    }
  else
    {
      const SandList list = sand_parameter_get_list (parameter, details);

      for (int i = 0; i < list.length; i++)
        append_value (text, parameter, setup, list.items[i]);
    }

  return g_string_free (text, FALSE);
}
