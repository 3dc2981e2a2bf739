/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-simulation.h"
#include "model/scenarios/sand-difficulty.h"
#include "model/scenarios/sand-lesson.h"
#include "model/scenarios/sand-scenario-item.h"
#include "rules/opponent/sand-games.h"
#include "rules/opponent/sand-opponent.h"
#include "store/sand-collection.h"
#include "support/sand-test.h"

static void
test_lessons_are_won (void)
{
  for (const SandGame *const *game = sand_games_list (); *game != NULL; game++)
    {
      g_autoptr (SandNode) settings = sand_node_new ("settings");
      const SandSimulation simulation = {
        .system = &sand_opponent_system,
        .settings = settings,
        .library = sand_collection_get_library (),
        .bot = sand_ai_find_bot (sand_ai_for (&sand_opponent_system), "greedy", NULL),
        .n_games = 30,
        .seed = 1,
      };
      g_autoptr (SandTally) tally = NULL;

      sand_lesson_choose (*game, settings);
      tally = sand_simulation_run (&simulation, NULL, NULL);
      g_assert_nonnull (tally);
      g_assert_cmpfloat (sand_tally_get (tally, "ai-win-rate").value, <=, 0.3);
    }
}

static void
save_copy (const char *original, const char *id, const char *name)
{
  const SandLibrary *library = sand_collection_get_library ();
  g_autoptr (SandNode) scenario = library->find (library, "scenario", original, NULL);

  sand_node_set (scenario, "name", name);
  g_assert_true (sand_collection_save (scenario, id, NULL));
}

static const char *
find_next (const char *id)
{
  g_autofree char *settings = g_strconcat ("scenario=", id, NULL);
  g_autoptr (SandSetup) setup = sand_test_setup (&sand_opponent_system, settings);
  g_autoptr (SandScenarioItem) next = sand_scenario_item_find_next (setup);

  return next != NULL ? g_intern_string (sand_scenario_item_get_id (next)) : NULL;
}

static void
test_order (void)
{
  save_copy ("first-contact", "a", "Zebra");
  save_copy ("first-contact", "z", "Aardvark");

  g_assert_cmpstr (find_next ("lesson-trench"), ==, "first-light");
  g_assert_cmpstr (find_next ("lesson-memoir-44"), ==, "first-contact");
  g_assert_cmpstr (find_next ("z"), ==, "a");
  g_assert_null (find_next ("a"));
}

static void
test_search (void)
{
  g_autoptr (SandScenarioItem) item = sand_scenario_item_new ("two-lines");

  g_assert_true (sand_scenario_item_matches (item, " SAMNÍTES  lines"));
  g_assert_true (sand_scenario_item_matches (item, "ancients javelins"));
  g_assert_false (sand_scenario_item_matches (item, "lines tanks"));
}

static void
test_material_stays_with_its_game (void)
{
  g_autoptr (SandScenarioItem) item = sand_scenario_item_new ("two-lines");
  g_autoptr (SandNode) chosen =
    sand_test_settings ("game=trench ruleset=trench deck=trench-command side=top level=recruit");
  g_autoptr (SandNode) settings = sand_scenario_item_new_settings (item, chosen);
  g_autoptr (SandNode) expected =
    sand_test_settings ("game=ancients scenario=two-lines side=top level=recruit");

  g_assert_true (sand_node_equal (settings, expected));
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

static gboolean
measure (const SandSetup *setup, GCancellable *cancellable, SandDifficulty *difficulty)
{
  g_autoptr (GAsyncResult) result = NULL;

  sand_difficulty_measure (setup, FALSE, cancellable, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return sand_difficulty_measure_finish (result, difficulty, NULL);
}

static gboolean
is_known (const char *settings)
{
  g_autoptr (SandSetup) setup = sand_test_setup (&sand_opponent_system, settings);
  SandDifficulty difficulty;

  return sand_difficulty_look_up (setup, &difficulty);
}

static void
test_difficulty (void)
{
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_autoptr (SandSetup) strong = NULL;
  g_autoptr (SandSetup) weak = NULL;
  g_autoptr (SandSetup) poor = NULL;
  SandDifficulty difficulty;

  save_copy ("lesson-memoir-44", "mine", "Mine");
  strong = sand_test_setup (&sand_opponent_system, "scenario=mine");
  weak = sand_test_setup (&sand_opponent_system, "scenario=mine side=top");

  g_cancellable_cancel (cancelled);
  g_assert_false (measure (strong, cancelled, &difficulty));
  g_assert_false (is_known ("scenario=mine"));

  g_assert_true (measure (strong, NULL, &difficulty));
  g_assert_cmpint (sand_difficulty_get_grade (&difficulty), ==, SAND_GRADE_EASY);
  g_assert_true (measure (weak, NULL, &difficulty));
  g_assert_cmpint (sand_difficulty_get_grade (&difficulty), >=, SAND_GRADE_HARD);

  g_assert_true (is_known ("scenario=mine edges=no dice=table ruleset=memoir-44"));
  g_assert_false (is_known ("scenario=mine edges=on"));
  g_assert_false (is_known ("scenario=mine level=recruit"));

  poor = sand_test_setup (&sand_opponent_system, "scenario=mine orders=points allotment=1,12");
  g_assert_true (measure (poor, NULL, &difficulty));
  g_assert_cmpint (sand_difficulty_get_grade (&difficulty), >, SAND_GRADE_EASY);
  g_assert_false (is_known ("scenario=mine orders=points"));

  save_copy ("first-contact", "mine", "Mine");
  g_assert_false (is_known ("scenario=mine"));
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/scenarios/lessons-are-won", test_lessons_are_won);
  g_test_add_func ("/scenarios/order", test_order);
  g_test_add_func ("/scenarios/search", test_search);
  g_test_add_func ("/scenarios/material-stays-with-its-game", test_material_stays_with_its_game);
  g_test_add_func ("/scenarios/difficulty", test_difficulty);

  return g_test_run ();
}
