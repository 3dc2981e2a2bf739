/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "support/sand-random-play.h"

#include "ai/sand-ai.h"
#include "store/sand-battle-file.h"
#include "store/sand-xml.h"
#include "support/sand-test.h"

#define MAX_MOVES 400
#define WILD_ACTIONS_PER_MOVE 4
#define MOVES_PER_DEEP_CHECK 30

typedef struct
{
  const SandSystem *system;
  const char *settings;
  int n_games;
  SandInvariantFunc invariant;
} Suite;

static void
assert_same_state (const SandState *state, const SandBattle *battle)
{
  g_assert_true (sand_state_equal (state, sand_battle_get_state (battle)));
}

static SandAction
pick_legal_action (const SandState *state, SandRandom *random)
{
  g_autoptr (GArray) actions = sand_state_list_actions (state);
  g_autoptr (GError) error = NULL;
  g_autofree char *line = NULL;
  g_autofree char *line_again = NULL;
  SandAction action;

  g_assert_cmpuint (actions->len, >, 0);

  for (guint i = 0; i < actions->len; i++)
    {
      sand_state_check (state, &g_array_index (actions, SandAction, i), &error);
      g_assert_no_error (error);
    }

  line = sand_action_format (
    &g_array_index (actions, SandAction, sand_random_below (random, (int) actions->len)),
    state->setup);
  sand_action_parse (&action, state->setup, line, &error);
  g_assert_no_error (error);
  line_again = sand_action_format (&action, state->setup);
  g_assert_cmpstr (line, ==, line_again);

  return action;
}

static void
append_wild_value (GString *text,
                   const SandParameter *parameter,
                   const SandSetup *setup,
                   SandRandom *random)
{
  static const char *const names[] = { "Rifles", "<b>R&D</b> \"Żółć\" 戦", "a=b, c\\" };
  int n_words = 0;

  while (sand_parameter_word (parameter, setup, n_words) != NULL)
    n_words++;

  if (parameter->type == SAND_PARAMETER_TEXT)
    g_string_append (text, names[sand_random_below (random, G_N_ELEMENTS (names))]);
  else if (n_words > 0)
    g_string_append (text,
                     sand_parameter_word (parameter, setup, sand_random_below (random, n_words)));
  else
    g_string_append_printf (
      text, "%d",
      parameter->min + sand_random_below (random, MIN (parameter->max - parameter->min, 12) + 1));
}

/* Any action that the syntaxes can express, sensible or not. This is how corrections get played. */
static SandAction
make_wild_action (const SandSetup *setup, SandRandom *random)
{
  const SandSyntax *syntaxes = setup->system->actions;
  SandAction action;
  int n_kinds = 0;

  while (syntaxes[n_kinds].name != NULL)
    n_kinds++;

  action.kind = sand_random_below (random, n_kinds);
  action.details = sand_syntax_blank (&syntaxes[action.kind]);

  for (const SandParameter *parameter = syntaxes[action.kind].parameters; parameter->name != NULL;
       parameter++)
    {
      const int count =
        parameter->type == SAND_PARAMETER_LIST ? 1 + sand_random_below (random, 4) : 1;
      g_autoptr (GString) text = g_string_new (NULL);

      if (parameter->optional && sand_random_below (random, 2) == 0)
        continue;

      for (int i = 0; i < count; i++)
        append_wild_value (g_string_append (text, i > 0 ? " " : ""), parameter, setup, random);

      /* A parameter with no possible value stays blank, and is refused later. */
      sand_parameter_parse (parameter, setup, text->str, &action.details, NULL);
    }

  return action;
}

static gboolean
try_wild_action (SandBattle *battle, SandRandom *random)
{
  const SandAction action = make_wild_action (sand_battle_get_setup (battle), random);
  const guint n_steps = sand_battle_count_steps (battle);
  g_autoptr (SandState) before = sand_state_copy (sand_battle_get_state (battle));
  g_autoptr (GError) error = NULL;

  /* Taking every legal one would end most battles at once. */
  if (sand_state_check (before, &action, NULL) && sand_random_below (random, 12) > 0)
    return FALSE;

  if (sand_battle_act (battle, &action, &error))
    return TRUE;

  g_assert_cmpstr (error->message, !=, "");
  g_assert_cmpuint (sand_battle_count_steps (battle), ==, n_steps);
  assert_same_state (before, battle);

  return FALSE;
}

static void
make_move (SandBattle *battle, SandRandom *random)
{
  SandAction action;

  for (int i = 0; i < WILD_ACTIONS_PER_MOVE; i++)
    if (try_wild_action (battle, random))
      return;

  if (sand_battle_get_prompt (battle).chance.count > 0 && sand_random_below (random, 2) == 0)
    {
      sand_bot_act (sand_ai_for (sand_battle_get_system (battle))->bots, battle);
      return;
    }

  action = pick_legal_action (sand_battle_get_state (battle), random);
  g_assert_true (sand_battle_act (battle, &action, NULL));
}

static GBytes *
save (const SandBattle *battle, const SandSummary *summary)
{
  g_autoptr (SandNode) root = sand_battle_file_to_node (battle, summary);

  return sand_xml_write_bytes (root);
}

static SandBattle *
save_and_load (const SandBattle *battle)
{
  g_autoptr (SandSummary) summary = sand_summary_new (battle);
  g_autoptr (SandSummary) loaded_summary = NULL;
  g_autoptr (GBytes) bytes = save (battle, summary);
  g_autoptr (GBytes) bytes_again = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (SandNode) root = sand_xml_read_bytes (bytes, "saved.xml", &error);
  SandBattle *loaded;

  g_assert_no_error (error);
  loaded = sand_battle_file_from_node (root, &loaded_summary, &error);
  g_assert_no_error (error);
  assert_same_state (sand_battle_get_state (battle), loaded);

  bytes_again = save (loaded, loaded_summary);
  g_assert_true (g_bytes_equal (bytes, bytes_again));

  return loaded;
}

/* Saves straight after a move, when chance or the computer is often still to answer. */
static void
advance_and_check (SandBattle *battle, const SandState *before_move)
{
  g_autoptr (SandBattle) resumed = save_and_load (battle);
  g_autoptr (SandBattle) reopened = NULL;
  g_autoptr (SandState) folded = NULL;

  sand_advance (battle);
  sand_advance (resumed);
  assert_same_state (sand_battle_get_state (battle), resumed);

  folded = sand_battle_replay (battle, sand_battle_count_events (battle));
  assert_same_state (folded, battle);

  g_assert_true (sand_battle_undo (resumed, NULL));
  assert_same_state (before_move, resumed);

  reopened = save_and_load (resumed);
  g_assert_true (sand_battle_redo (reopened, NULL));
  assert_same_state (folded, reopened);

  /* Making the same move again, instead of redoing it, must bring the same luck. */
  g_assert_true (sand_battle_act_line (
    resumed, sand_battle_get_step (resumed, sand_battle_count_steps (resumed))->action, NULL));
  sand_advance (resumed);
  assert_same_state (folded, resumed);
}

static void
check_words (const SandBattle *battle)
{
  const SandSystem *system = sand_battle_get_system (battle);
  g_autoptr (SandState) seen =
    sand_state_observe (sand_battle_get_state (battle), sand_battle_get_viewer (battle));
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autofree char *prompt = system->describe_prompt (seen);

  system->show (seen, lines);
  g_assert_cmpuint (lines->len, >, 0);
  g_assert_nonnull (prompt);
  g_assert_true (g_utf8_validate (prompt, -1, NULL));
}

static void
play_game (const Suite *suite, const SandSetup *setup, guint64 seed)
{
  g_autoptr (SandBattle) battle = sand_battle_new (setup, seed);
  const SandState *state = sand_battle_get_state (battle);
  SandRandom random = { seed };
  g_autoptr (SandBattle) loaded = NULL;
  g_autofree char *log = NULL;
  g_autofree char *loaded_log = NULL;

  sand_advance (battle);

  for (int move = 0; move < MAX_MOVES && state->outcome == SAND_OUTCOME_PLAYING; move++)
    {
      g_autoptr (SandState) before = sand_state_copy (state);

      make_move (battle, &random);
      check_words (battle);

      if (sand_random_below (&random, MOVES_PER_DEEP_CHECK) == 0)
        advance_and_check (battle, before);
      else
        sand_advance (battle);

      check_words (battle);
      if (suite->invariant != NULL)
        suite->invariant (state);
    }

  loaded = save_and_load (battle);
  log = sand_test_log (battle);
  loaded_log = sand_test_log (loaded);
  g_assert_cmpstr (log, ==, loaded_log);
}

static void
run_suite (gconstpointer data)
{
  const Suite *suite = data;
  g_autoptr (SandSetup) setup = sand_test_setup (suite->system, suite->settings);

  for (int seed = 1; seed <= suite->n_games; seed++)
    play_game (suite, setup, seed);
}

void
sand_test_add_random_play (const SandSystem *system,
                           const char *settings,
                           int n_games,
                           SandInvariantFunc invariant)
{
  const Suite suite = { system, g_intern_string (settings), n_games, invariant };
  g_autofree char *label =
    g_strdelimit (g_strdup (*settings != '\0' ? settings : "defaults"), " /", '+');
  g_autofree char *path = g_strdup_printf ("/%s/random-play/%s", system->id, label);

  g_test_add_data_func_full (path, g_memdup2 (&suite, sizeof suite), run_suite, g_free);
}
