/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/solo/sand-solo.h"
#include "support/sand-test.h"

static SandBattle *
start (const char *settings)
{
  return sand_test_start (&sand_solo_system, settings, 1);
}

static void
test_plain_decision_is_free (void)
{
  g_autoptr (SandBattle) battle = start ("strict=yes");

  g_assert_false (sand_battle_undo (battle, NULL));
  sand_test_play (battle, "draw; banner first");

  g_assert_true (sand_battle_undo (battle, NULL));
  sand_assert_shown (battle, "banners", "0,0");
  g_assert_false (sand_battle_is_assisted (battle));
}

static void
test_past_a_roll_is_assisted_for_good (void)
{
  g_autoptr (SandBattle) battle = start ("");

  sand_test_play (battle, "draw");
  g_assert_true (sand_battle_undo (battle, NULL));
  sand_assert_shown (battle, "deck", "60");
  g_assert_true (sand_battle_is_assisted (battle));

  g_assert_true (sand_battle_redo (battle, NULL));
  g_assert_true (sand_battle_is_assisted (battle));
  g_assert_false (sand_battle_redo (battle, NULL));
}

static void
test_strict_forbids_it (void)
{
  g_autoptr (SandBattle) battle = start ("strict=yes");
  g_autoptr (GError) error = NULL;

  sand_test_play (battle, "draw");
  g_assert_false (sand_battle_undo (battle, &error));
  sand_test_assert_contains (error->message, "strict");
}

static void
test_mending_a_real_die_is_free (void)
{
  g_autoptr (SandBattle) battle = start ("dice=table strict=yes");
  g_autoptr (SandBattle) lenient = start ("dice=table");

  sand_test_play (battle, "draw; symbols 1");
  g_assert_true (sand_battle_undo (battle, NULL));
  sand_assert_shown (battle, "dice-due", "3");
  g_assert_false (sand_battle_is_assisted (battle));

  /* Going back further would be choosing again with the roll known. */
  g_assert_false (sand_battle_undo (battle, NULL));

  sand_test_play (lenient, "draw; symbols 1");
  g_assert_true (sand_battle_undo (lenient, NULL));
  g_assert_true (sand_battle_undo (lenient, NULL));
  g_assert_true (sand_battle_is_assisted (lenient));
}

static void
test_a_new_decision_ends_redo (void)
{
  g_autoptr (SandBattle) battle = start ("");

  sand_test_play (battle, "banner first");
  g_assert_true (sand_battle_undo (battle, NULL));
  sand_test_assert_refused (battle, "end-turn", "First draw");
  g_assert_true (sand_battle_can_redo (battle));

  sand_test_play (battle, "banner second");
  g_assert_false (sand_battle_can_redo (battle));
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/undo/plain-decision-is-free", test_plain_decision_is_free);
  g_test_add_func ("/undo/past-a-roll-is-assisted-for-good", test_past_a_roll_is_assisted_for_good);
  g_test_add_func ("/undo/strict-forbids-it", test_strict_forbids_it);
  g_test_add_func ("/undo/mending-a-real-die-is-free", test_mending_a_real_die_is_free);
  g_test_add_func ("/undo/a-new-decision-ends-redo", test_a_new_decision_ends_redo);

  return g_test_run ();
}
