/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Changing the bytes of a log rarely gets past the parser, and hardly ever past apply(). These
 * make up events from the syntaxes instead, and so reach the odd positions that a file can
 * describe.
 */

#include "fuzz/sand-fuzz.h"

#include "store/sand-samples.h"

#define ATTEMPTS 200

static int
pick_number (int min, int max, SandRandom *random)
{
  const int span = (int) MIN ((gint64) max - min, 1000);

  switch (sand_random_below (random, 6))
    {
    case 0:
      return max;
    case 1:
      return min + sand_random_below (random, span + 1);
    default:
      return MIN (max, MAX (min, -1) + sand_random_below (random, 5));
    }
}

static void
vary_parameter (const SandParameter *parameter,
                const SandSetup *setup,
                SandDetails *details,
                SandRandom *random)
{
  const int length =
    parameter->type == SAND_PARAMETER_LIST ? pick_number (1, SAND_LIST_MAX, random) : 1;
  g_autoptr (GString) text = g_string_new (NULL);
  int n_words = 0;

  while (sand_parameter_word (parameter, setup, n_words) != NULL)
    n_words++;

  for (int i = 0; i < length; i++)
    {
      g_string_append (text, i > 0 ? " " : "");
      if (n_words > 0)
        g_string_append (
          text, sand_parameter_word (parameter, setup, sand_random_below (random, n_words)));
      else
        g_string_append_printf (
          text, "%d",
          pick_number (parameter->min,
                       MAX (parameter->max, parameter->type == SAND_PARAMETER_TEXT ? 9 : 0),
                       random));
    }

  sand_parameter_parse (parameter, setup, text->str, details, NULL);
}

static int
make_up (const SandSyntax *syntaxes,
         const SandSetup *setup,
         SandDetails *details,
         SandRandom *random)
{
  int n_kinds = 0;
  int kind;

  while (syntaxes[n_kinds].name != NULL)
    n_kinds++;

  kind = sand_random_below (random, n_kinds);
  *details = sand_syntax_blank (&syntaxes[kind]);

  for (const SandParameter *parameter = syntaxes[kind].parameters; parameter->name != NULL;
       parameter++)
    if (!parameter->optional || sand_random_below (random, 2) == 0)
      vary_parameter (parameter, setup, details, random);

  return kind;
}

void
sand_fuzz_act_wildly (SandBattle *battle, SandRandom *random)
{
  const SandSetup *setup = sand_battle_get_setup (battle);

  for (int i = 0; i < ATTEMPTS / 10; i++)
    {
      SandAction action;

      action.kind = make_up (setup->system->actions, setup, &action.details, random);
      if (sand_battle_act (battle, &action, NULL))
        return;
    }
}

/* Either a new event, or @event with its side or one parameter changed. */
static void
falsify (SandEvent *event, const SandSetup *setup, SandRandom *random)
{
  const SandParameter *parameter =
    &setup->system->events[event->kind]
       .parameters[sand_random_below (random, SAND_SYNTAX_MAX_PARAMETERS)];

  if (parameter->name != NULL)
    {
      vary_parameter (parameter, setup, &event->details, random);
      return;
    }

  event->side = sand_random_below (random, SAND_SIDE_NONE + 1);
  if (sand_random_below (random, 2) == 0)
    event->kind = make_up (setup->system->events, setup, &event->details, random);
}

/* Drops, repeats or falsifies one of @events, and perhaps cuts off those that follow. */
static void
tamper (GArray *events, const SandSetup *setup, SandRandom *random)
{
  const guint place = sand_random_below (random, (int) events->len);
  SandEvent event = g_array_index (events, SandEvent, place);
  const int way = sand_random_below (random, 8);

  if (sand_random_below (random, 3) == 0)
    g_array_set_size (events, place + 1);
  if (way > 1)
    falsify (&event, setup, random);
  if (way % 2 == 0)
    g_array_remove_index (events, place);
  if (way > 0)
    g_array_insert_val (events, place, event);
}

static gboolean
would_load (const SandState *before, const GArray *events)
{
  const SandSystem *system = before->setup->system;
  g_autoptr (SandState) state = sand_state_copy (before);

  for (guint i = 0; i < events->len; i++)
    {
      const SandEvent *event = &g_array_index (events, SandEvent, i);

      if (!sand_syntax_check (&system->events[event->kind], state->setup, &event->details, NULL)
          || !system->apply (state, event))
        return FALSE;
    }

  return TRUE;
}

static GArray *
list_true_events (const SandBattle *battle, SandRandom *random)
{
  g_autoptr (SandBattle) ahead = sand_battle_copy (battle);
  GArray *events = g_array_new (FALSE, FALSE, sizeof (SandEvent));

  sand_samples_take_step (ahead, random);
  for (guint i = sand_battle_count_events (battle); i < sand_battle_count_events (ahead); i++)
    g_array_append_vals (events, sand_battle_get_event (ahead, i), 1);

  return events;
}

void
sand_fuzz_forge_step (SandBattle *battle, SandRandom *random)
{
  g_autoptr (GArray) true_events = list_true_events (battle, random);

  for (int i = 0; i < ATTEMPTS && true_events->len > 0; i++)
    {
      g_autoptr (GArray) events = g_array_copy (true_events);

      tamper (events, sand_battle_get_setup (battle), random);
      if (!would_load (sand_battle_get_state (battle), events))
        continue;

      sand_battle_restore_step (battle, &(SandStep){ .kind = SAND_STEP_DECISION });
      for (guint j = 0; j < events->len; j++)
        sand_battle_restore_event (battle, &g_array_index (events, SandEvent, j));

      return;
    }
}
