/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whole seeded battles, step by step, so that a change to the code cannot change the rules unseen.
 * A line of a trace is an answer, a digest of the position and the legal answers before it, and the
 * events that followed.
 *
 * The recorded answers are replayed. With "-m thorough" the bots and the computer choose afresh,
 * which holds them to their old play too; that can differ between processors, which round
 * differently. As when they were recorded, nobody looks ahead; and since the lower levels have
 * learnt to err in other ways, their answers are always replayed.
 *
 * SAND_UPDATE_TRACES=1 records anew, after a change that is meant. */

#include "ai/sand-ai.h"
#include "rules/opponent/sand-opponent-query.h"
#include "rules/sand-systems.h"
#include "rules/solo/sand-solo.h"
#include "support/sand-test.h"

#define MAX_STEPS 1500

typedef struct
{
  const char *name;
  const char *system;
  const char *settings;
  const char *bot;
} Trace;

/* Systems have gained keys since the traces were recorded, which stand just before "result". */
static void
show_recorded_keys (const SandState *state, GString *text)
{
  const char *first;

  state->setup->system->show (state, text);
  first = g_str_equal (state->setup->system->id, "opponent") ? strstr (text->str, "\ngame: ")
          : g_str_equal (state->setup->system->id, "solo")   ? strstr (text->str, "\ntarget: ")
                                                             : NULL;
  if (first != NULL)
    g_string_erase (text, first - text->str, strstr (first, "\nresult: ") - first);
}

/* The solo helper has gained actions too, and the automaton may now keep a useless card. */
static gboolean
is_gained (const SandState *state, const SandAction *action)
{
  const SandOpponentState *board = sand_opponent_state (state);

  if (state->setup->system != &sand_opponent_system)
    return state->setup->system == &sand_solo_system && action->kind >= SAND_SOLO_PLAYED;

  return action->kind == SAND_OPPONENT_DECLINE && board->turn.must_play == SAND_MOMENT_COMMAND
         && sand_opponent_setup_of (board)->on_board && !board->has_proposal;
}

static void
append_digest (GString *trace, const SandState *state)
{
  g_autoptr (GArray) legal = sand_state_list_actions (state);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *digest = NULL;

  show_recorded_keys (state, text);
  for (guint i = 0; i < legal->len; i++)
    {
      g_autofree char *line =
        sand_action_format (&g_array_index (legal, SandAction, i), state->setup);

      if (!is_gained (state, &g_array_index (legal, SandAction, i)))
        g_string_append_printf (text, "%s\n", line);
    }

  digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);
  g_string_append_printf (trace, "\t%.6s\t", digest);
}

static void
append_events (GString *trace, const SandBattle *battle, guint first)
{
  const SandSetup *setup = sand_battle_get_setup (battle);

  for (guint i = first; i < sand_battle_count_events (battle); i++)
    {
      const SandEvent *event = sand_battle_get_event (battle, i);
      const SandSyntax *syntax = &setup->system->events[event->kind];

      g_string_append_printf (trace, "%s%s %d", i > first ? "; " : "", syntax->name, event->side);
      for (const SandParameter *parameter = syntax->parameters; parameter->name != NULL;
           parameter++)
        {
          g_autofree char *value = sand_parameter_format (parameter, setup, &event->details);

          if (value != NULL)
            g_string_append_printf (trace, " %s=%s", parameter->name, value);
        }
    }

  g_string_append_c (trace, '\n');
}

static char *
choose (const SandBattle *battle, const char *bot)
{
  const SandAi *ai = sand_ai_for (sand_battle_get_system (battle));
  g_autoptr (SandBattle) trial = NULL;

  if (sand_battle_get_prompt (battle).actor == SAND_ACTOR_COMPUTER)
    {
      const SandAction action = sand_ai_choose (battle, ai->choose, NULL);

      return sand_action_format (&action, sand_battle_get_setup (battle));
    }

  trial = sand_battle_copy (battle);
  sand_bot_act (sand_ai_find_bot (ai, bot, NULL), trial);

  return g_strdup (sand_battle_get_step (trial, sand_battle_count_steps (battle))->action);
}

static void
answer (SandBattle *battle, const char *line)
{
  g_autoptr (GError) error = NULL;
  SandAction action;

  sand_action_parse (&action, sand_battle_get_setup (battle), line, &error);
  g_assert_no_error (error);

  if (sand_battle_get_prompt (battle).actor == SAND_ACTOR_COMPUTER)
    sand_battle_act_for_computer (battle, &action);
  else
    sand_battle_act (battle, &action, &error);
  g_assert_no_error (error);
}

/* With a NULL @recorded line, the answer is chosen afresh. */
static char *
take_step (SandBattle *battle, const char *bot, const char *recorded)
{
  const guint first = sand_battle_count_events (battle);
  const gboolean chance = sand_battle_get_prompt (battle).actor == SAND_ACTOR_GENERATOR;
  g_autofree char *line = NULL;
  GString *trace;

  if (!chance)
    line = recorded != NULL ? g_strndup (recorded, strcspn (recorded, "\t")) : choose (battle, bot);

  trace = g_string_new (line);
  append_digest (trace, sand_battle_get_state (battle));

  if (chance)
    sand_battle_roll (battle);
  else
    answer (battle, line);
  append_events (trace, battle, first);

  return g_string_free (trace, FALSE);
}

static gboolean
chooses_afresh (const SandBattle *battle, const Trace *trace)
{
  return g_test_thorough ()
         && (sand_battle_get_prompt (battle).actor != SAND_ACTOR_COMPUTER
             || !g_str_equal (trace->system, "opponent")
             || strstr (trace->settings, "level=veteran") != NULL);
}

static gboolean
goes_on (const SandBattle *battle)
{
  return sand_battle_get_prompt (battle).actor != SAND_ACTOR_NOBODY
         && sand_battle_count_steps (battle) < MAX_STEPS;
}

static void
record (SandBattle *battle, const char *bot, const char *path)
{
  g_autoptr (GString) text = g_string_new (NULL);

  while (goes_on (battle))
    {
      g_autofree char *line = take_step (battle, bot, NULL);

      g_string_append (text, line);
    }

  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
}

static void
test_trace (gconstpointer data)
{
  const Trace *trace = data;
  g_autofree char *name = g_strconcat (trace->name, ".txt", NULL);
  const char *path = g_test_get_filename (G_TEST_DIST, "fixtures", "traces", name, NULL);
  g_autoptr (SandSetup) setup =
    sand_test_setup (sand_systems_find (trace->system, NULL), trace->settings);
  g_autoptr (SandBattle) battle = sand_battle_new (setup, g_str_hash (trace->name));
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  if (g_getenv ("SAND_UPDATE_TRACES") != NULL)
    {
      record (battle, trace->bot, path);
      sand_battle_rewind (battle, 0);
    }

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; line[1] != NULL; line++)
    {
      g_autofree char *expected = g_strconcat (*line, "\n", NULL);
      g_autofree char *step =
        take_step (battle, trace->bot, chooses_afresh (battle, trace) ? NULL : *line);

      g_assert_cmpstr (step, ==, expected);
    }

  g_assert_false (goes_on (battle));
}

int
main (int argc, char **argv)
{
  static const Trace traces[] = {
    { "solo-dealt", "solo", "game=memoir-44 cards=app combat-deck=sample-combat combat-cards=2" },
    { "solo-real", "solo", "game=great-war dice=table" },
    { "battalion-greedy", "battalion", "", "greedy" },
    { "battalion-random", "battalion", "difficulty=veteran", "random" },
    { "points", "points",
      "first=4+3+3 second=10 second-player=bold first-units=Rifles,Guards second-units=Line,Guns" },
    { "first-light", "opponent", "scenario=first-light level=recruit", "greedy" },
    { "uncut-wire", "opponent", "scenario=uncut-wire level=veteran", "best" },
    { "the-crater", "opponent", "scenario=the-crater side=top reorder=on", "best" },
    { "the-ridge", "opponent", "scenario=the-ridge edges=off", "best" },
    { "night-raid", "opponent", "scenario=night-raid", "random" },
    { "breakthrough", "opponent", "scenario=breakthrough level=veteran", "greedy" },
    { "mirror", "opponent",
      "scenario=counter-attack dice=table cards=table combat-cards=table confirm=on", "random" },
    { "table", "opponent", "mode=table", "random" },
    { "table-dealt", "opponent", "mode=table cards=app dice=table", "random" },
  };

  sand_test_init (&argc, &argv);

  for (gsize i = 0; i < G_N_ELEMENTS (traces); i++)
    {
      g_autofree char *path = g_strconcat ("/traces/", traces[i].name, NULL);

      g_test_add_data_func (path, &traces[i], test_trace);
    }

  return g_test_run ();
}
