/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-ai.h"
#include "model/battalion/sand-battalion-course.h"
#include "model/battalion/sand-battalion-record.h"
#include "model/battalion/sand-battalion-salvo.h"
#include "support/sand-test.h"

static SandBattle *
start_course (void)
{
  return sand_test_start (&sand_battalion_system, "difficulty=recruit lessons=yes",
                          SAND_BATTALION_COURSE_DEAL);
}

static int
follow_course (SandBattle *battle)
{
  SandBattalionLesson lesson;

  while (sand_battalion_course_find (battle, &lesson) && lesson.has_move)
    {
      const SandAction action = sand_battalion_move_to_action (lesson.move);

      g_assert_true (sand_battle_act (battle, &action, NULL));
      sand_advance (battle);
    }

  return lesson.number;
}

/* Fails if the Recruit deck changes, and with it the deal that the lessons describe. */
static void
test_course_fits_its_deal (void)
{
  g_autoptr (SandBattle) battle = start_course ();
  SandBattalionLesson lesson;

  g_assert_cmpint (follow_course (battle), ==, 10);
  sand_assert_shown (battle, "objectives", "1,0,1,0");

  sand_test_play (battle, "redraw");
  g_assert_false (sand_battalion_course_find (battle, &lesson));
  g_assert_true (sand_battle_undo (battle, NULL));
  g_assert_true (sand_battalion_course_find (battle, &lesson));
}

static void
test_salvo (void)
{
  g_autoptr (SandBattle) battle = start_course ();
  g_auto (SandBattalionSalvo) salvo = { 0 };

  g_assert_false (sand_battalion_salvo_find (&salvo, battle, 0));
  follow_course (battle);

  g_assert_true (sand_battalion_salvo_find (&salvo, battle, 0));
  g_assert_cmpint (salvo.card, ==, sand_battalion_fire_card (SAND_BATTALION_SNIPER));
  g_assert_cmpint (salvo.roll, ==, 2);
  g_assert_cmpint (sand_list_count (&salvo.hand_places, 1), ==, 1);
  g_assert_cmpstr (salvo.damage, ==, "The die shows 2. Dog Engineer is lost from your hand.");
  g_assert_false (sand_battalion_salvo_find (&salvo, battle, salvo.end_event));
}

static void
test_record (void)
{
  static char standard[] = "Standard";
  static char veteran[] = "Veteran";
  SandSummary games[] = {
    { .subject = standard, .score = { 12 }, .outcome = SAND_OUTCOME_FIRST_WON },
    { .subject = standard, .score = { 3 }, .outcome = SAND_OUTCOME_SECOND_WON, .assisted = TRUE },
    { .subject = standard, .score = { 12 }, .outcome = SAND_OUTCOME_FIRST_WON },
    { .subject = veteran, .score = { 8 }, .outcome = SAND_OUTCOME_SECOND_WON },
    { .subject = standard, .score = { 12 }, .outcome = SAND_OUTCOME_FIRST_WON },
  };
  g_autoptr (GPtrArray) results = g_ptr_array_new ();
  SandBattalionRecord record;

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    g_ptr_array_add (results, &games[i]);

  record = sand_battalion_record_count (results, NULL, FALSE);
  g_assert_cmpint (record.games, ==, 4);
  g_assert_cmpint (record.wins, ==, 3);
  g_assert_cmpint (record.streak, ==, 1);
  g_assert_cmpint (record.best_streak, ==, 2);
  g_assert_cmpint (record.by_points[8], ==, 1);
  g_assert_cmpfloat_with_epsilon (record.mean_points, 11, 1e-9);

  g_assert_cmpint (sand_battalion_record_count (results, "Standard", FALSE).streak, ==, 3);
  g_assert_cmpint (sand_battalion_record_count (results, NULL, TRUE).by_points[3], ==, 1);
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/battalion/models/course-fits-its-deal", test_course_fits_its_deal);
  g_test_add_func ("/battalion/models/salvo", test_salvo);
  g_test_add_func ("/battalion/models/record", test_record);

  return g_test_run ();
}
