/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-log-format.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"

/* A log is most of a file, so it is read straight from the system's syntaxes, without the
 * bookkeeping of a SandReader. */

static const char *const step_words[] = {
  [SAND_STEP_DECISION] = "decision",
  [SAND_STEP_ENTRY] = "entry",
  [SAND_STEP_CHANCE] = "chance",
  [SAND_STEP_COMPUTER] = "computer",
  NULL,
};

static void
write_event (const SandSetup *setup, const SandEvent *event, SandNode *parent)
{
  const SandSyntax *syntax = &setup->system->events[event->kind];
  SandNode *node = sand_node_add (parent, syntax->name);

  sand_node_set (node, "side", sand_side_words[event->side]);

  for (const SandParameter *parameter = syntax->parameters; parameter->name != NULL; parameter++)
    {
      g_autofree char *value = sand_parameter_format (parameter, setup, &event->details);

      sand_node_set (node, parameter->name, value);
    }
}

static void
write_steps (const SandBattle *battle, guint from, guint to, SandNode *parent)
{
  for (guint i = from; i < to; i++)
    {
      const SandStep *step = sand_battle_get_step (battle, i);
      SandNode *node = sand_node_add (parent, step_words[step->kind]);

      sand_node_set (node, "action", step->action);
      if (step->kind == SAND_STEP_CHANCE)
        {
          sand_node_set_int (node, "stream", step->stream);
          sand_node_set_int (node, "position", step->position);
        }

      for (guint j = 0; j < step->n_events; j++)
        write_event (sand_battle_get_setup (battle),
                     sand_battle_get_event (battle, step->first_event + j), node);
    }
}

void
sand_log_format_write (const SandBattle *battle, SandNode *root)
{
  const guint n_done = sand_battle_count_steps (battle);
  const guint n_undone = sand_battle_count_undone_steps (battle);

  write_steps (battle, 0, n_done, sand_node_add (root, "log"));
  if (n_undone > 0)
    write_steps (battle, n_done, n_done + n_undone, sand_node_add (root, "undone"));
}

static gboolean
refuse_attribute (const SandNode *node, const char *name, GError **error)
{
  return sand_refuse (error, _ ("<%s> has no attribute called “%s”"), node->name, name);
}

static gboolean
require_attribute (const SandNode *node, const char *name, GError **error)
{
  return sand_node_get (node, name) != NULL
         || sand_refuse (error, _ ("<%s> needs the attribute “%s”"), node->name, name);
}

static gboolean
refuse_text (const SandNode *node, GError **error)
{
  return node->text == NULL || sand_refuse (error, _ ("<%s> cannot hold text"), node->name);
}

static gboolean
parse_event (const SandSetup *setup, const SandNode *node, SandEvent *event, GError **error)
{
  static const SandParameter side_parameter = { "side", .words = sand_side_words };
  int side = SAND_SIDE_NONE;
  const SandSyntax *syntax;

  event->kind = sand_syntax_find (setup->system->events, node->name);
  if (event->kind < 0)
    return sand_refuse (error, _ ("There is no event called <%s>"), node->name);

  if (node->n_children > 0)
    return sand_refuse (error, _ ("<%s> does not belong in <%s>"), node->children[0]->name,
                        node->name);

  syntax = &setup->system->events[event->kind];
  event->details = sand_syntax_blank (syntax);

  for (guint i = 0; i < node->n_attributes; i++)
    {
      const SandAttribute *attribute = &node->attributes[i];
      const gboolean is_side = g_str_equal (attribute->name, side_parameter.name);
      const SandParameter *parameter =
        is_side ? &side_parameter : sand_syntax_find_parameter (syntax, attribute->name);

      if (parameter == NULL)
        return refuse_attribute (node, attribute->name, error);
      if (is_side
            ? !sand_parameter_parse_value (parameter, setup, attribute->value, &side, error)
            : !sand_parameter_parse (parameter, setup, attribute->value, &event->details, error))
        return FALSE;
    }

  event->side = side;

  for (const SandParameter *parameter = syntax->parameters; parameter->name != NULL; parameter++)
    if (!parameter->optional && !require_attribute (node, parameter->name, error))
      return FALSE;

  return refuse_text (node, error);
}

static gboolean
parse_step (const SandSetup *setup, const SandNode *node, SandStep *step, GError **error)
{
  static const SandSyntax chance_syntax = {
    .parameters = { { "stream", .max = SAND_N_STREAMS - 1 }, { "position", .max = G_MAXINT / 2 } },
  };
  const int kind = sand_text_find_word (step_words, node->name);
  int values[2] = { 0 };

  if (kind < 0)
    return sand_refuse (error, _ ("<%s> does not belong in <%s>"), node->name, "log");

  for (guint i = 0; i < node->n_attributes; i++)
    {
      const SandAttribute *attribute = &node->attributes[i];
      const SandParameter *parameter = sand_syntax_find_parameter (&chance_syntax, attribute->name);

      if (kind != SAND_STEP_CHANCE && g_str_equal (attribute->name, "action"))
        step->action = g_intern_string (attribute->value);
      else if (kind != SAND_STEP_CHANCE || parameter == NULL)
        return refuse_attribute (node, attribute->name, error);
      else if (!sand_parameter_parse_value (parameter, setup, attribute->value,
                                            &values[parameter - chance_syntax.parameters], error))
        return FALSE;
    }

  step->kind = kind;
  step->stream = values[0];
  step->position = values[1];

  return refuse_text (node, error)
         && (kind != SAND_STEP_CHANCE
             || (require_attribute (node, "stream", error)
                 && require_attribute (node, "position", error)));
}

static gboolean
locate (const SandNode *node, GError **error)
{
  if (error != NULL)
    (*error)->code = SAND_ERROR_INVALID;
  sand_node_locate_error (node, error);

  return FALSE;
}

static gboolean
read_event (SandBattle *battle, const SandNode *node, GError **error)
{
  SandEvent event;

  if (!parse_event (sand_battle_get_setup (battle), node, &event, error))
    return FALSE;

  return sand_battle_restore_event (battle, &event)
         || sand_refuse (error, _ ("This <%s> is impossible at this point of the battle"),
                         node->name);
}

static gboolean
read_steps (SandBattle *battle, const SandNode *parent, GError **error)
{
  if (!refuse_text (parent, error)
      || (parent->n_attributes > 0
          && !refuse_attribute (parent, parent->attributes[0].name, error)))
    return locate (parent, error);

  for (guint i = 0; i < parent->n_children; i++)
    {
      const SandNode *node = parent->children[i];
      SandStep step = { 0 };

      if (!parse_step (sand_battle_get_setup (battle), node, &step, error))
        return locate (node, error);

      sand_battle_restore_step (battle, &step);

      for (guint j = 0; j < node->n_children; j++)
        if (!read_event (battle, node->children[j], error))
          {
            sand_battle_rewind (battle, sand_battle_count_steps (battle) - 1);
            sand_battle_forget_undone (battle);
            return locate (node->children[j], error);
          }
    }

  return TRUE;
}

gboolean
sand_log_format_read (SandBattle *battle,
                      const SandNode *log,
                      const SandNode *undone,
                      GError **error)
{
  gboolean sound = read_steps (battle, log, error);

  if (sound && undone != NULL)
    {
      sound = read_steps (battle, undone, error);
      sand_battle_rewind (battle, log->n_children);
    }

  return sound;
}
