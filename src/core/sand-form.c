/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-form.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"

/* A message lists a field's words only if they are few enough to read. */
#define MAX_LISTED_WORDS 12

static const gsize number_offsets[] = {
  [SAND_SLOT_OWNER] = offsetof (SandArgs, owner),
  [SAND_SLOT_CARD] = offsetof (SandArgs, card),
  [SAND_SLOT_UNIT] = offsetof (SandArgs, unit),
  [SAND_SLOT_FROM] = offsetof (SandArgs, from),
  [SAND_SLOT_TO] = offsetof (SandArgs, to),
  [SAND_SLOT_AMOUNT] = offsetof (SandArgs, amount),
  [SAND_SLOT_CHOICE] = offsetof (SandArgs, choice),
  [SAND_SLOT_REASON] = offsetof (SandArgs, reason),
  [SAND_SLOT_EXTRA] = offsetof (SandArgs, extra),
};

#define NUMBER_IN(args, field) G_STRUCT_MEMBER (int, args, number_offsets[(field)->slot])

static gboolean
is_single (const SandField *field)
{
  return field->slot < SAND_SLOT_LIST;
}

static gboolean
has_words (const SandField *field)
{
  return field->words != NULL || field->word != NULL || field->die != NULL;
}

gboolean
sand_field_is_text (const SandField *field)
{
  return field->slot == SAND_SLOT_TEXT || field->slot == SAND_SLOT_NOTE;
}

static const char *
text_in (const SandArgs *args, const SandField *field)
{
  return field->slot == SAND_SLOT_TEXT ? args->text : args->note;
}

static gboolean
is_absent (const SandField *field, const SandArgs *args)
{
  if (is_single (field))
    return field->optional && NUMBER_IN (args, field) == field->absent;

  return sand_field_is_text (field) ? text_in (args, field) == NULL : args->list.length == 0;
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

SandArgs
sand_form_blank (const SandForm *form)
{
  SandArgs args = { 0 };

  for (const SandField *field = form->fields; field->name != NULL; field++)
    if (field->optional && is_single (field))
      NUMBER_IN (&args, field) = field->absent;

  return args;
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

gboolean
sand_form_check (const SandForm *form, const SandSetup *setup, const SandArgs *args, GError **error)
{
  for (const SandField *field = form->fields; field->name != NULL; field++)
    {
      if (is_absent (field, args) && !field->optional)
        return sand_refuse (error, _ ("“%s” cannot be empty"), field->name);

      if (is_single (field) && !is_absent (field, args)
          && !check_value (field, setup, NUMBER_IN (args, field), error))
        return FALSE;

      for (int i = 0; field->slot == SAND_SLOT_LIST && i < args->list.length; i++)
        if (!check_value (field, setup, args->list.items[i], error))
          return FALSE;
    }

  return TRUE;
}

static gboolean
parse_value (const SandField *field,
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
            SandList *list,
            GError **error)
{
  g_auto (GStrv) parts = g_strsplit_set (text, ", ", -1);

  *list = (SandList){ 0 };

  for (char **part = parts; *part != NULL; part++)
    {
      int value = 0;

      if (**part == '\0')
        continue;
      if (list->length == SAND_LIST_MAX)
        return sand_refuse (error, _ ("“%s” has more than %d values"), field->name, SAND_LIST_MAX);
      if (!parse_value (field, setup, *part, &value, error))
        return FALSE;

      sand_list_append (list, value);
    }

  return TRUE;
}

static gboolean
parse_text (const SandField *field, const char *text, SandArgs *args, GError **error)
{
  g_autofree char *clean = sand_text_to_line (text);
  const char **slot = field->slot == SAND_SLOT_TEXT ? &args->text : &args->note;

  if (g_utf8_strlen (clean, -1) > SAND_FIELD_MAX_TEXT)
    return sand_refuse (error, _ ("“%s” is longer than %d characters"), field->name,
                        SAND_FIELD_MAX_TEXT);

  *slot = *clean != '\0' ? g_intern_string (clean) : NULL;

  return TRUE;
}

gboolean
sand_field_parse (const SandField *field,
                  const SandSetup *setup,
                  const char *text,
                  SandArgs *args,
                  GError **error)
{
  if (is_single (field))
    return parse_value (field, setup, text, &NUMBER_IN (args, field), error);

  if (sand_field_is_text (field) ? !parse_text (field, text, args, error)
                                 : !parse_list (field, setup, text, &args->list, error))
    return FALSE;

  if (is_absent (field, args) && !field->optional)
    return sand_refuse (error, _ ("“%s” cannot be empty"), field->name);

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
sand_field_format (const SandField *field, const SandSetup *setup, const SandArgs *args)
{
  GString *text;

  if (is_absent (field, args))
    return NULL;

  if (sand_field_is_text (field))
    return g_strdup (text_in (args, field));

  text = g_string_new (NULL);
  if (is_single (field))
    append_value (text, field, setup, NUMBER_IN (args, field));
  for (int i = 0; field->slot == SAND_SLOT_LIST && i < args->list.length; i++)
    append_value (text, field, setup, args->list.items[i]);

  return g_string_free (text, FALSE);
}
