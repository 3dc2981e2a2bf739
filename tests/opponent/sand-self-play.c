/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "opponent/sand-self-play.h"

#include "ai/sand-ai.h"
#include "store/sand-collection.h"
#include "support/sand-test.h"

SandSetup *
sand_self_play_set_up (const char *settings, guint number)
{
  g_autoptr (SandNode) node = sand_test_settings (settings);
  const SandLibrary *library = sand_collection_get_library ();

  sand_ai_for (&sand_opponent_system)->vary (node, number);

  return sand_setup_new (&sand_opponent_system, node, library, NULL);
}

SandState *
sand_self_play (const SandSetup *setup,
                guint64 seed,
                const SandSkill skills[SAND_N_SIDES],
                SandTurnEndedFunc turn_ended,
                gpointer data)
{
  SandState *state = sand_state_new (setup);
  guint64 positions[SAND_N_STREAMS] = { 0 };

  while (state->outcome == SAND_OUTCOME_PLAYING)
    {
      const SandPrompt prompt = sand_state_prompt (state);
      const SandSide active = state->active;
      SandAction action;

      if (prompt.chance.count > 0)
        {
          const SandList result =
            sand_chance_resolve (&prompt.chance, seed, positions[prompt.chance.stream]);

          action = sand_action_for_chance (state->setup, &prompt.chance, &result);
          positions[prompt.chance.stream] += prompt.chance.count;
        }
      else
        {
          g_autoptr (SandState) observed = sand_state_observe (state, prompt.side);

          action = sand_planner_choose (sand_opponent_state (observed), &skills[prompt.side]);
        }

      sand_opponent_system.decide (&(SandJournal){ state }, &action);
      if (turn_ended != NULL && state->active != active)
        turn_ended (sand_opponent_state (state), active, data);
    }

  return state;
}
