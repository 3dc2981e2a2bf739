/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-action.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-system.h"

GArray *
sand_actions_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (SandAction));
}

SandAction
sand_action_for_chance (const SandSetup *setup, const SandChance *chance, const SandList *result)
{
  const SandForm *form = &setup->system->actions[chance->answer];
  SandAction action = { chance->answer, sand_form_blank (form) };

  sand_field_set_list (sand_form_find_list (form), &action.details, result);

  return action;
}

/* Reads up to the next space outside double quotes, within which a backslash escapes. */
static gboolean
read_word (const char **cursor, GString *word, GError **error)
{
  gboolean quoted = FALSE;
  const char *p;

  for (p = *cursor; *p != '\0' && (quoted || !g_ascii_isspace (*p)); p++)
    {
      if (*p == '"')
        quoted = !quoted;
      else if (quoted && *p == '\\' && p[1] != '\0')
        g_string_append_c (word, *++p);
      else
        g_string_append_c (word, *p);
    }

  *cursor = p;

  return !quoted || sand_refuse (error, _ ("A quotation mark is not closed"));
}

/* The optional field that the word at @cursor sets, if it begins "name=". */
static const SandField *
find_named_field (const SandForm *form, const char *cursor)
{
  size_t length = strcspn (cursor, "= \t\"");
  g_autofree char *name = g_strndup (cursor, length);
  const SandField *field = sand_form_find_field (form, name);

  return cursor[length] == '=' && field != NULL && field->optional ? field : NULL;
}

/* Sets the fields given as name=value, and collects the other words. */
static gboolean
read_words (const SandForm *form,
            const SandSetup *setup,
            const char *cursor,
            SandDetails *details,
            GPtrArray *words,
            GError **error)
{
  for (;;)
    {
      g_autoptr (GString) word = g_string_new (NULL);
      const SandField *field;

      while (g_ascii_isspace (*cursor))
        cursor++;
      if (*cursor == '\0')
        return TRUE;

      field = find_named_field (form, cursor);
      if (!read_word (&cursor, word, error))
        return FALSE;

      if (field == NULL)
        g_ptr_array_add (words, g_strdup (word->str));
      else if (!sand_field_parse (field, setup, word->str + strlen (field->name) + 1, details,
                                  error))
        return FALSE;
    }
}

/* The field that takes the words beyond one for each required field; NULL if none can. */
static const SandField *
find_long_field (const SandForm *form)
{
  const SandField *found = NULL;

  for (const SandField *field = form->fields; field->name != NULL; field++)
    if (field->type != SAND_FIELD_VALUE && (found == NULL || (found->optional && !field->optional)))
      found = field;

  return found;
}

static gboolean
parse_in_order (const SandForm *form,
                const SandSetup *setup,
                const GPtrArray *words,
                SandDetails *details,
                GError **error)
{
  const SandField *long_field = find_long_field (form);
  int spare = (int) words->len;
  guint next = 0;

  for (const SandField *field = form->fields; field->name != NULL; field++)
    spare -= !field->optional;

  if (spare < 0 || (spare > 0 && long_field == NULL))
    {
      g_autofree char *usage = sand_action_usage (form);

      return sand_refuse (error, _ ("This action is written: %s"), usage);
    }

  for (const SandField *field = form->fields; field->name != NULL; field++)
    {
      int count = !field->optional + (field == long_field ? spare : 0);
      g_autoptr (GString) text = g_string_new (NULL);

      for (int i = 0; i < count; i++)
        g_string_append_printf (text, "%s%s", i > 0 ? " " : "", (char *) words->pdata[next++]);

      if (count > 0 && !sand_field_parse (field, setup, text->str, details, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
sand_action_parse (SandAction *action, const SandSetup *setup, const char *line, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (line, -1);
  g_autoptr (GPtrArray) words = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) name = g_string_new (NULL);
  const char *cursor = g_strstrip (valid);
  const SandForm *form;

  if (!read_word (&cursor, name, error))
    return FALSE;

  action->kind = sand_form_find (setup->system->actions, name->str);
  if (action->kind < 0)
    return sand_refuse (error, _ ("There is no action called “%s”"), name->str);

  form = &setup->system->actions[action->kind];
  action->details = sand_form_blank (form);

  return read_words (form, setup, cursor, &action->details, words, error)
         && parse_in_order (form, setup, words, &action->details, error);
}

static void
append_quoted (GString *line, const char *value)
{
  g_string_append_c (line, '"');
  for (const char *p = value; *p != '\0'; p++)
    {
      if (*p == '"' || *p == '\\')
        g_string_append_c (line, '\\');
      g_string_append_c (line, *p);
    }
  g_string_append_c (line, '"');
}

char *
sand_action_format (const SandAction *action, const SandSetup *setup)
{
  const SandForm *form = &setup->system->actions[action->kind];
  GString *line = g_string_new (form->name);

  for (const SandField *field = form->fields; field->name != NULL; field++)
    {
      g_autofree char *value = sand_field_format (field, setup, &action->details);

      if (value == NULL)
        continue;

      g_string_append_c (line, ' ');
      if (field->optional)
        g_string_append_printf (line, "%s=", field->name);

      if (field->type == SAND_FIELD_LIST)
        g_string_append (line, g_strdelimit (value, " ", ','));
      else if (strpbrk (value, " \"=") != NULL)
        append_quoted (line, value);
      else
        g_string_append (line, value);
    }

  return g_string_free (line, FALSE);
}

char *
sand_action_usage (const SandForm *form)
{
  GString *usage = g_string_new (form->name);

  for (const SandField *field = form->fields; field->name != NULL; field++)
    {
      g_autofree char *placeholder = g_ascii_strup (field->name, -1);

      if (field->optional)
        g_string_append_printf (usage, " [%s=%s]", field->name, placeholder);
      else
        g_string_append_printf (usage, " %s", placeholder);
    }

  return g_string_free (usage, FALSE);
}
