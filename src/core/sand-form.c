/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-form.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"

/* A message lists a field's words only if they are few enough to read. */
#define MAX_LISTED_WORDS 12

/* Members are copied as bytes, since only their system knows their declared types. */
#define READ_MEMBER(field, details, to)                                                            \
  memcpy (to, (const char *) (details) + (field)->offset, sizeof *(to))
#define WRITE_MEMBER(field, details, from)                                                         \
  memcpy ((char *) (details) + (field)->offset, from, sizeof *(from))

static int
get_value (const SandField *field, const SandDetails *details)
{
  int value;

  READ_MEMBER (field, details, &value);

  return value;
}

static const char *
get_text (const SandField *field, const SandDetails *details)
{
  const char *text;

  READ_MEMBER (field, details, &text);

  return text;
}

SandList
sand_field_get_list (const SandField *field, const SandDetails *details)
{
  SandList list;

  READ_MEMBER (field, details, &list);

  return list;
}

void
sand_field_set_list (const SandField *field, SandDetails *details, const SandList *list)
{
  WRITE_MEMBER (field, details, list);
}

static gboolean
has_words (const SandField *field)
{
  return field->words != NULL || field->word != NULL || field->die != NULL;
}

static gboolean
is_absent (const SandField *field, const SandDetails *details)
{
  if (field->type == SAND_FIELD_VALUE)
    return field->optional && get_value (field, details) == field->absent;

  if (field->type == SAND_FIELD_TEXT)
    return get_text (field, details) == NULL;

  return sand_field_get_list (field, details).length == 0;
}

const SandDie *
sand_form_d6 (const SandSetup *setup)
{
  return &sand_d6;
}

int
sand_form_find (const SandForm *forms, const char *name)
{
  for (int kind = 0; forms[kind].name != NULL; kind++)
    if (g_ascii_strcasecmp (forms[kind].name, name) == 0)
      return kind;

  return -1;
}

const SandField *
sand_form_find_field (const SandForm *form, const char *name)
{
  for (const SandField *field = form->fields; field->name != NULL; field++)
    if (g_ascii_strcasecmp (field->name, name) == 0)
      return field;

  return NULL;
}

const SandField *
sand_form_find_list (const SandForm *form)
{
  for (const SandField *field = form->fields; field->name != NULL; field++)
    if (field->type == SAND_FIELD_LIST)
      return field;

  return NULL;
}

SandDetails
sand_form_blank (const SandForm *form)
{
  SandDetails details = { 0 };

  for (const SandField *field = form->fields; field->name != NULL; field++)
    if (field->optional && field->type == SAND_FIELD_VALUE)
      WRITE_MEMBER (field, &details, &field->absent);

  return details;
}

static gboolean
lists_equal (SandList a, SandList b)
{
  return a.length == b.length && memcmp (a.items, b.items, a.length * sizeof *a.items) == 0;
}

gboolean
sand_form_values_equal (const SandForm *form, const SandDetails *a, const SandDetails *b)
{
  for (const SandField *field = form->fields; field->name != NULL; field++)
    {
      if (field->type == SAND_FIELD_VALUE && get_value (field, a) != get_value (field, b))
        return FALSE;

      if (field->type == SAND_FIELD_LIST
          && !lists_equal (sand_field_get_list (field, a), sand_field_get_list (field, b)))
        return FALSE;
    }

  return TRUE;
}

const char *
sand_field_word (const SandField *field, const SandSetup *setup, int value)
{
  if (value < 0)
    return NULL;

  if (field->word != NULL)
    return field->word (setup, value);

  if (field->die != NULL)
    {
      const SandDie *die = field->die (setup);

      return value < die->n_faces ? die->faces[value].id : NULL;
    }

  for (int i = 0; field->words != NULL && field->words[i] != NULL; i++)
    if (i == value)
      return field->words[i];

  return NULL;
}

static gboolean
refuse_value (const SandField *field, const SandSetup *setup, const char *text, GError **error)
{
  const char *words[MAX_LISTED_WORDS + 1] = { NULL };
  g_autofree char *choices = NULL;

  if (!has_words (field))
    return sand_refuse (error, _ ("“%s” must be a whole number from %d to %d, not “%s”"),
                        field->name, field->min, field->max, text);

  for (int i = 0; i <= MAX_LISTED_WORDS && (i == 0 || words[i - 1] != NULL); i++)
    words[i] = sand_field_word (field, setup, i);

  if (words[0] == NULL || words[MAX_LISTED_WORDS] != NULL)
    return sand_refuse (error, _ ("“%s” cannot be “%s” in this battle"), field->name, text);

  choices = sand_text_join (words);

  return sand_refuse (error, _ ("“%s” cannot be “%s”; the choices are: %s"), field->name, text,
                      choices);
}

static gboolean
check_value (const SandField *field, const SandSetup *setup, int value, GError **error)
{
  char digits[16];

  if (has_words (field) ? sand_field_word (field, setup, value) != NULL
                        : value >= field->min && value <= field->max)
    return TRUE;

  g_snprintf (digits, sizeof digits, "%d", value);

  return refuse_value (field, setup, digits, error);
}

static gboolean
check_list (const SandField *field, const SandSetup *setup, SandList list, GError **error)
{
  for (int i = 0; i < list.length; i++)
    if (!check_value (field, setup, list.items[i], error))
      return FALSE;

  return TRUE;
}

static gboolean
check_field (const SandField *field,
             const SandSetup *setup,
             const SandDetails *details,
             GError **error)
{
  if (is_absent (field, details))
    return field->optional || sand_refuse (error, _ ("“%s” cannot be empty"), field->name);

  if (field->type == SAND_FIELD_VALUE)
    return check_value (field, setup, get_value (field, details), error);

  return field->type == SAND_FIELD_TEXT
         || check_list (field, setup, sand_field_get_list (field, details), error);
}

gboolean
sand_form_check (const SandForm *form,
                 const SandSetup *setup,
                 const SandDetails *details,
                 GError **error)
{
  for (const SandField *field = form->fields; field->name != NULL; field++)
    if (!check_field (field, setup, details, error))
      return FALSE;

  return TRUE;
}

gboolean
sand_field_parse_value (const SandField *field,
                        const SandSetup *setup,
                        const char *text,
                        int *value,
                        GError **error)
{
  const char *word;

  if (!has_words (field) && sand_text_to_int (text, field->min, field->max, value))
    return TRUE;

  for (int i = 0; (word = sand_field_word (field, setup, i)) != NULL; i++)
    if (g_ascii_strcasecmp (word, text) == 0)
      {
        *value = i;
        return TRUE;
      }

  return refuse_value (field, setup, text, error);
}

static gboolean
parse_list (const SandField *field,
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
        return sand_refuse (error, _ ("“%s” has more than %d values"), field->name, SAND_LIST_MAX);
      if (!sand_field_parse_value (field, setup, *part, &value, error))
        return FALSE;

      sand_list_append (&list, value);
    }

  sand_field_set_list (field, details, &list);

  return TRUE;
}

static gboolean
parse_text (const SandField *field,
            const SandSetup *setup,
            const char *text,
            SandDetails *details,
            GError **error)
{
  g_autofree char *clean = sand_text_to_line (text);
  const char *interned;

  if (g_utf8_strlen (clean, -1) > SAND_FIELD_MAX_TEXT)
    return sand_refuse (error, _ ("“%s” is longer than %d characters"), field->name,
                        SAND_FIELD_MAX_TEXT);

  interned = *clean != '\0' ? g_intern_string (clean) : NULL;
  WRITE_MEMBER (field, details, &interned);

  return TRUE;
}

gboolean
sand_field_parse (const SandField *field,
                  const SandSetup *setup,
                  const char *text,
                  SandDetails *details,
                  GError **error)
{
  int value = 0;

  if (field->type != SAND_FIELD_VALUE)
    return (field->type == SAND_FIELD_TEXT ? parse_text : parse_list) (field, setup, text, details,
                                                                       error)
           && check_field (field, setup, details, error);

  if (!sand_field_parse_value (field, setup, text, &value, error))
    return FALSE;

  WRITE_MEMBER (field, details, &value);

  return TRUE;
}

static void
append_value (GString *text, const SandField *field, const SandSetup *setup, int value)
{
  const char *word = sand_field_word (field, setup, value);

  if (text->len > 0)
    g_string_append_c (text, ' ');

  if (word != NULL)
    g_string_append (text, word);
  else
    g_string_append_printf (text, "%d", value);
}

char *
sand_field_format (const SandField *field, const SandSetup *setup, const SandDetails *details)
{
  GString *text;

  if (is_absent (field, details))
    return NULL;

  if (field->type == SAND_FIELD_TEXT)
    return g_strdup (get_text (field, details));

  text = g_string_new (NULL);
  if (field->type == SAND_FIELD_VALUE)
    {
      append_value (text, field, setup, get_value (field, details));
    }
  else
    {
      const SandList list = sand_field_get_list (field, details);

      for (int i = 0; i < list.length; i++)
        append_value (text, field, setup, list.items[i]);
    }

  return g_string_free (text, FALSE);
}
