/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "fuzz/sand-fuzz.h"

#include "ai/sand-ai.h"
#include "store/sand-battle-file.h"
#include "store/sand-samples.h"
#include "support/sand-test.h"

#define STEPS_PLAYED 12
#define ACTIONS_TRIED 24
#define EVENTS_REVIEWED 4

/* Thinking takes far longer than all the rest. */
#define BATTLES_PER_AI_CHOICE 8

static void
look_at (const SandState *state, SandSide viewer)
{
  const SandSystem *system = state->setup->system;
  g_autoptr (SandState) seen = sand_state_observe (state, viewer);
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autofree char *prompt = system->describe_prompt (seen);

  system->show (seen, lines);
  g_assert_true (g_utf8_validate (prompt, -1, NULL));
  g_assert_true (g_utf8_validate (lines->str, -1, NULL));
}

static void
review (const SandBattle *battle, SandRandom *random)
{
  const int n_events = (int) sand_battle_count_events (battle);
  g_autofree char *log = sand_test_log (battle);
  g_autoptr (SandState) earlier = sand_battle_replay (
    battle, n_events - sand_random_below (random, MIN (n_events, EVENTS_REVIEWED) + 1));

  g_assert_true (g_utf8_validate (log, -1, NULL));
  look_at (earlier, sand_battle_get_viewer (battle));
}

static void
try_actions (const SandState *state)
{
  g_autoptr (GArray) actions = sand_state_list_actions (state);

  for (guint i = 0; i < MIN (actions->len, ACTIONS_TRIED); i++)
    {
      g_autoptr (SandState) copy = sand_state_copy (state);

      state->setup->system->decide (&(SandJournal){ copy },
                                    &g_array_index (actions, SandAction, i));
    }
}

/* Cancelled thinking goes through all the same code, but soon stops. */
static void
think (SandBattle *battle)
{
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  SandAction action;

  g_cancellable_cancel (cancelled);
  g_array_unref (sand_ai_list_hints (battle, cancelled));

  if (sand_battle_get_prompt (battle).actor != SAND_ACTOR_COMPUTER)
    return;

  action =
    sand_ai_choose (battle, sand_ai_for (sand_battle_get_system (battle))->choose, cancelled);
  sand_battle_act_for_computer (battle, &action);
}

static void
play_on (SandBattle *battle, SandRandom *random)
{
  const gboolean thinking = sand_random_below (random, BATTLES_PER_AI_CHOICE) == 0;

  for (int i = 0; i < STEPS_PLAYED; i++)
    {
      look_at (sand_battle_get_state (battle), sand_battle_get_viewer (battle));
      if (thinking && i % 4 == 0)
        think (battle);
      if (!sand_samples_take_step (battle, random))
        return;
    }
}

/* Whatever was let in must come back from its own save. */
static void
reopen (const SandBattle *battle)
{
  g_autoptr (SandSummary) summary = sand_summary_new (battle);
  g_autoptr (SandNode) root = sand_battle_file_to_node (battle, summary);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandBattle) loaded = sand_battle_file_from_node (root, NULL, &error);

  g_assert_no_error (error);
  g_assert_true (sand_state_equal (sand_battle_get_state (battle), sand_battle_get_state (loaded)));
}

void
sand_fuzz_exercise (SandBattle *battle, SandRandom *random)
{
  review (battle, random);
  try_actions (sand_battle_get_state (battle));

  if (sand_random_below (random, 4) == 0 && !sand_battle_redo (battle, NULL))
    sand_battle_undo (battle, NULL);
  if (sand_random_below (random, 4) == 0)
    sand_fuzz_act_wildly (battle, random);

  play_on (battle, random);
  review (battle, random);

  if (sand_random_below (random, 4) == 0)
    reopen (battle);
}
