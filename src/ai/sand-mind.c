/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-mind.h"

#include <glib/gi18n.h>

#include "config.h"
#include "core/sand-error.h"
#include "core/sand-text.h"

#define DECLARE(id) extern const SandMind sand_##id##_mind;
#define ADDRESS(id) &sand_##id##_mind,

SAND_FOR_EACH_SYSTEM (DECLARE)

const SandMind *
sand_mind_for (const SandSystem *system)
{
  static const SandMind *const minds[] = { SAND_FOR_EACH_SYSTEM (ADDRESS) };

  for (gsize i = 0; i < G_N_ELEMENTS (minds); i++)
    if (minds[i]->system == system)
      return minds[i];

  g_assert_not_reached ();
}

const SandBot *
sand_mind_find_bot (const SandMind *mind, const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (const SandBot *bot = mind->bots; bot->id != NULL; bot++)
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
sand_choose_at_random (const SandState *observed, SandThought *thought)
{
  g_autoptr (GArray) actions = sand_state_list_actions (observed);

  return g_array_index (actions, SandAction,
                        sand_random_below (&thought->random, (int) actions->len));
}

static SandState *
observe_for_actor (const SandBattle *battle)
{
  return sand_state_observe (sand_battle_get_state (battle), sand_battle_get_prompt (battle).side);
}

SandAction
sand_think (const SandBattle *battle, SandChooseFunc choose, GCancellable *cancellable)
{
  g_autoptr (SandState) observed = observe_for_actor (battle);
  SandThought thought = { sand_battle_get_thinking_random (battle), cancellable };

  return choose (observed, &thought);
}

static void
clear_hint (gpointer data)
{
  SandHint *hint = data;

  g_free (hint->text);
}

GArray *
sand_think_of_hints (const SandBattle *battle, GCancellable *cancellable)
{
  const SandMind *mind = sand_mind_for (sand_battle_get_system (battle));
  const SandPrompt prompt = sand_battle_get_prompt (battle);
  GArray *hints = g_array_new (FALSE, FALSE, sizeof (SandHint));

  g_array_set_clear_func (hints, clear_hint);

  if (mind->hint != NULL && prompt.actor == SAND_ACTOR_PLAYER && prompt.chance.count == 0)
    {
      g_autoptr (SandState) observed = observe_for_actor (battle);
      SandThought thought = { sand_battle_get_thinking_random (battle), cancellable };

      mind->hint (observed, &thought, hints);
    }

  return hints;
}

void
sand_advance (SandBattle *battle)
{
  const SandMind *mind = sand_mind_for (sand_battle_get_system (battle));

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

      action = sand_think (battle, mind->choose, NULL);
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
      action = sand_think (battle, bot->choose, NULL);
    }

  if (!sand_battle_act (battle, &action, &error))
    g_error ("The bot “%s” chose an illegal action: %s", bot->id, error->message);
}
