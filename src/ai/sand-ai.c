/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-ai.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/sand-error.h"
#include "core/sand-text.h"

#define DECLARE(id) extern const SandAi sand_##id##_ai;
#define ADDRESS(id) &sand_##id##_ai,

SAND_FOR_EACH_SYSTEM (DECLARE)

const SandAi *
sand_ai_for (const SandSystem *system)
{
  static const SandAi *const all[] = { SAND_FOR_EACH_SYSTEM (ADDRESS) };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i]->system == system)
      return all[i];

  g_assert_not_reached ();
}

const SandBot *
sand_ai_find_bot (const SandAi *ai, const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const SandBot *bot = ai->bots; bot->id != NULL; bot++)
    {
      if (id == NULL || g_ascii_strcasecmp (bot->id, id) == 0)
        return bot;
      sand_enumerate (ids, bot->id);
    }

  g_set_error (error, SAND_ERROR, SAND_ERROR_NOT_FOUND,
               _ ("There is no player called “%s”; the players are: %s"), id, ids->str);

  return NULL;
}

SandAction
sand_choose_at_random (const SandState *observed, SandAiContext *context)
{
  g_autoptr (GArray) actions = sand_state_list_actions (observed);

  return g_array_index (actions, SandAction,
                        sand_random_below (&context->random, (int) actions->len));
}

static SandState *
observe_for_actor (const SandBattle *battle)
{
  return sand_state_observe (sand_battle_get_state (battle), sand_battle_get_prompt (battle).side);
}

SandAction
sand_ai_choose (const SandBattle *battle, SandChooseFunc choose, GCancellable *cancellable)
{
  g_autoptr (SandState) observed = observe_for_actor (battle);
  SandAiContext context = { sand_battle_get_thinking_random (battle), cancellable, battle };

  return choose (observed, &context);
}

/* The number of the first event after the latest of @kind. */
static guint
find_sequel (const SandBattle *battle, int kind)
{
  guint event = sand_battle_count_events (battle);

  while (event > 0 && sand_battle_get_event (battle, event - 1)->kind != kind)
    event--;

  return event;
}

SandState *
sand_ai_recall (const SandAiContext *context, int kind, SandStateTest wanted)
{
  const SandBattle *battle = context->battle;
  SandPrompt prompt;
  guint sequel;

  if (battle == NULL)
    return NULL;

  prompt = sand_battle_get_prompt (battle);
  sequel = find_sequel (battle, kind);
  for (guint i = 0; i < sand_battle_count_steps (battle); i++)
    {
      const SandStep *step = sand_battle_get_step (battle, i);
      g_autoptr (SandState) state = NULL;

      if (step->first_event < sequel
          || step->kind
               != (prompt.actor == SAND_ACTOR_COMPUTER ? SAND_STEP_COMPUTER : SAND_STEP_DECISION))
        continue;

      state = sand_battle_replay (battle, step->first_event);
      if (wanted (state))
        return sand_state_observe (state, prompt.side);
    }

  return NULL;
}

static void
clear_hint (gpointer data)
{
  SandHint *hint = data;

  g_free (hint->text);
}

GArray *
sand_ai_list_hints (const SandBattle *battle, GCancellable *cancellable)
{
  const SandAi *ai = sand_ai_for (sand_battle_get_system (battle));
  const SandPrompt prompt = sand_battle_get_prompt (battle);
  GArray *hints = g_array_new (FALSE, FALSE, sizeof (SandHint));

  g_array_set_clear_func (hints, clear_hint);

  if (ai->hint != NULL && prompt.actor == SAND_ACTOR_PLAYER && prompt.chance.count == 0)
    {
      g_autoptr (SandState) observed = observe_for_actor (battle);
      SandAiContext context = { sand_battle_get_thinking_random (battle), cancellable };

      ai->hint (observed, &context, hints);
    }

  return hints;
}

void
sand_advance (SandBattle *battle)
{
  const SandAi *ai = sand_ai_for (sand_battle_get_system (battle));

  for (;;)
    {
      const SandActor actor = sand_battle_get_prompt (battle).actor;
      SandAction action;

      if (actor == SAND_ACTOR_GENERATOR)
        {
          sand_battle_roll (battle);
          continue;
        }

      if (actor != SAND_ACTOR_COMPUTER)
        return;

      action = sand_ai_choose (battle, ai->choose, NULL);
      sand_battle_act_for_computer (battle, &action);
    }
}

void
sand_bot_act (const SandBot *bot, SandBattle *battle)
{
  const SandPrompt prompt = sand_battle_get_prompt (battle);
  g_autoptr (GError) error = NULL;
  SandAction action;

  if (prompt.chance.count > 0)
    {
      SandRandom random = sand_battle_get_thinking_random (battle);
      const SandList result = sand_chance_resolve (&prompt.chance, sand_random_next (&random), 0);

      action = sand_action_for_chance (sand_battle_get_setup (battle), &prompt.chance, &result);
    }
  else
    {
      action = sand_ai_choose (battle, bot->choose, NULL);
    }

  if (!sand_battle_act (battle, &action, &error))
    g_error ("The bot “%s” chose an illegal action: %s", bot->id, error->message);
}
