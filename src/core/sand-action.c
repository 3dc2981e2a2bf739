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
  const SandSyntax *syntax = &setup->system->actions[chance->answer];
  SandAction action = { chance->answer, sand_syntax_blank (syntax) };

  sand_parameter_set_list (sand_syntax_find_list (syntax), &action.details, result);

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

/* The optional parameter that the word at @cursor sets, if it begins "name=". */
static const SandParameter *
find_named_parameter (const SandSyntax *syntax, const char *cursor)
{
  size_t length = strcspn (cursor, "= \t\"");
  g_autofree char *name = g_strndup (cursor, length);
  const SandParameter *parameter = sand_syntax_find_parameter (syntax, name);

  return cursor[length] == '=' && parameter != NULL && parameter->optional ? parameter : NULL;
}

/* Sets the parameters given as name=value, and collects the other words. */
static gboolean
read_words (const SandSyntax *syntax,
            const SandSetup *setup,
            const char *cursor,
            SandDetails *details,
            GPtrArray *words,
            GError **error)
{
  for (;;)
    {
      g_autoptr (GString) word = g_string_new (NULL);
      const SandParameter *parameter;

      while (g_ascii_isspace (*cursor))
        cursor++;
      if (*cursor == '\0')
        return TRUE;

      parameter = find_named_parameter (syntax, cursor);
      if (!read_word (&cursor, word, error))
        return FALSE;

      if (parameter == NULL)
        g_ptr_array_add (words, g_strdup (word->str));
      else if (!sand_parameter_parse (parameter, setup, word->str + strlen (parameter->name) + 1,
                                      details, error))
        return FALSE;
    }
}

/* The parameter that takes the words beyond one for each required parameter; NULL if none can. */
static const SandParameter *
find_long_parameter (const SandSyntax *syntax)
{
  const SandParameter *found = NULL;

  for (const SandParameter *parameter = syntax->parameters; parameter->name != NULL; parameter++)
    if (parameter->type != SAND_PARAMETER_VALUE
        && (found == NULL || (found->optional && !parameter->optional)))
      found = parameter;

  return found;
}

static gboolean
parse_in_order (const SandSyntax *syntax,
                const SandSetup *setup,
                const GPtrArray *words,
                SandDetails *details,
                GError **error)
{
  const SandParameter *long_parameter = find_long_parameter (syntax);
  int spare = (int) words->len;
  guint next = 0;

  for (const SandParameter *parameter = syntax->parameters; parameter->name != NULL; parameter++)
    spare -= !parameter->optional;

  if (spare < 0 || (spare > 0 && long_parameter == NULL))
    {
      g_autofree char *usage = sand_action_usage (syntax);

      return sand_refuse (error, _ ("This action is written: %s"), usage);
    }

  for (const SandParameter *parameter = syntax->parameters; parameter->name != NULL; parameter++)
    {
      int count = !parameter->optional + (parameter == long_parameter ? spare : 0);
      g_autoptr (GString) text = g_string_new (NULL);

      for (int i = 0; i < count; i++)
        g_string_append_printf (text, "%s%s", i > 0 ? " " : "", (char *) words->pdata[next++]);

      if (count > 0 && !sand_parameter_parse (parameter, setup, text->str, details, error))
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
  const SandSyntax *syntax;

  if (!read_word (&cursor, name, error))
    return FALSE;

  action->kind = sand_syntax_find (setup->system->actions, name->str);
  if (action->kind < 0)
    return sand_refuse (error, _ ("There is no action called “%s”"), name->str);

  syntax = &setup->system->actions[action->kind];
  action->details = sand_syntax_blank (syntax);

  return read_words (syntax, setup, cursor, &action->details, words, error)
         && parse_in_order (syntax, setup, words, &action->details, error);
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
  const SandSyntax *syntax = &setup->system->actions[action->kind];
  GString *line = g_string_new (syntax->name);

  for (const SandParameter *parameter = syntax->parameters; parameter->name != NULL; parameter++)
    {
      g_autofree char *value = sand_parameter_format (parameter, setup, &action->details);

      if (value == NULL)
        continue;

      g_string_append_c (line, ' ');
      if (parameter->optional)
        g_string_append_printf (line, "%s=", parameter->name);

      if (parameter->type == SAND_PARAMETER_LIST)
        g_string_append (line, g_strdelimit (value, " ", ','));
      else if (strpbrk (value, " \"=") != NULL)
        append_quoted (line, value);
      else
        g_string_append (line, value);
    }

  return g_string_free (line, FALSE);
}

char *
sand_action_usage (const SandSyntax *syntax)
{
  GString *usage = g_string_new (syntax->name);

  for (const SandParameter *parameter = syntax->parameters; parameter->name != NULL; parameter++)
    {
      g_autofree char *placeholder = g_ascii_strup (parameter->name, -1);

      if (parameter->optional)
        g_string_append_printf (usage, " [%s=%s]", parameter->name, placeholder);
      else
        g_string_append_printf (usage, " %s", placeholder);
    }

  return g_string_free (usage, FALSE);
}
