/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/sand-luck.h"
#include "sand-review-battles.h"

static const SandDie lopsided = {
  .n_faces = 5,
  .faces = { { "a", "A" }, { "b", "B" }, { "c", "C" }, { "d", "D" }, { "e", "E" } },
  .sides = { 0, 0, 1, 2, 3, 4 },
};

/* Counted at the prompts, which know nothing of the events that the luck is read from. */
static void
test_every_die_counts_once (gconstpointer sample)
{
  g_autoptr (SandBattle) battle = sand_sample_begin (sample, 21);
  g_autoptr (GArray) lucks = NULL;
  int asked = 0;
  int counted = 0;

  while (sand_battle_count_steps (battle) < 400
         && sand_battle_get_state (battle)->outcome == SAND_OUTCOME_PLAYING)
    {
      const SandChance chance = sand_battle_get_prompt (battle).chance;

      asked += chance.die != NULL ? chance.count : 0;
      sand_sample_take_step (battle);
    }

  lucks = sand_luck_count (battle);
  for (guint i = 0; i < lucks->len; i++)
    for (int face = 0; face < SAND_DIE_SIDES; face++)
      counted += g_array_index (lucks, SandLuck, i).rolled[face];

  g_assert_cmpint (counted, ==, asked);
}

static void
test_sides_are_apart (void)
{
  const SandSample sample = { NULL, "solo", "game=memoir-44 dice=table cards=table" };
  g_autoptr (SandBattle) battle = sand_sample_begin (&sample, 1);
  g_autoptr (GArray) lucks = NULL;

  /* A roll that is told only by its symbols has no faces to count. */
  sand_test_play (battle, "draw; symbols 1; battle second 2; end-turn; draw; symbols 0; end-turn; "
                          "draw; roll infantry infantry flag");
  lucks = sand_luck_count (battle);

  g_assert_cmpuint (lucks->len, ==, 2);
  g_assert_cmpint (g_array_index (lucks, SandLuck, 0).side, ==, SAND_SIDE_FIRST);
  g_assert_cmpint (g_array_index (lucks, SandLuck, 0).n_dice, ==, 3);
  g_assert_cmpint (g_array_index (lucks, SandLuck, 0).rolled[0], ==, 2);
  g_assert_cmpfloat (sand_luck_get_expected (&g_array_index (lucks, SandLuck, 0), 0), ==, 1);
  g_assert_cmpint (g_array_index (lucks, SandLuck, 1).n_dice, ==, 2);
}

static void
assert_luck (SandLuck luck, double chance, SandLuckVerdict verdict, const char *words)
{
  g_autofree char *reason = sand_luck_explain (&luck);

  g_assert_cmpfloat_with_epsilon (sand_luck_get_chance (&luck), chance, 0.0001);
  g_assert_cmpint (sand_luck_judge (&luck), ==, verdict);
  sand_test_assert_contains (reason, words);
}

static void
test_verdicts (void)
{
  /* Chi-squared is 0, 5, 12.8 and 30 with five degrees of freedom, then 15 with four. */
  assert_luck ((SandLuck){ 0, &sand_d6, 60, { 10, 10, 10, 10, 10, 10 } }, 1, SAND_LUCK_ORDINARY,
               "seldom come closer");
  assert_luck ((SandLuck){ 0, &sand_d6, 60, { 15, 5, 10, 10, 10, 10 } }, 0.4159, SAND_LUCK_ORDINARY,
               "4 battles out of 10");
  assert_luck ((SandLuck){ 0, &sand_d6, 60, { 18, 2, 10, 10, 10, 10 } }, 0.0253, SAND_LUCK_UNUSUAL,
               "one battle in 39");
  assert_luck ((SandLuck){ 0, &sand_d6, 6, { 6 } }, 0, SAND_LUCK_TOO_FEW, "fewer than a dozen");
  assert_luck ((SandLuck){ 0, &lopsided, 60, { 10, 20, 10, 10, 10 } }, 0.0047,
               SAND_LUCK_VERY_UNUSUAL, "“B” came up 20 times, against 10.0");
}

/* The verdict must cry wolf about as seldom as it says, even with few dice. */
static void
test_fair_dice_are_seldom_unusual (void)
{
  static const int sizes[] = { 12, 18, 40, 150 };
  const int n_battles = 10000;
  SandRandom random = sand_random_at (7, 0, 0);

  for (gsize i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
    {
      int n_unusual = 0;

      for (int battle = 0; battle < n_battles; battle++)
        {
          SandLuck luck = { .die = i % 2 == 0 ? &sand_d6 : &lopsided, .n_dice = sizes[i / 2] };

          for (int die = 0; die < luck.n_dice; die++)
            luck.rolled[luck.die->sides[sand_random_below (&random, SAND_DIE_SIDES)]]++;
          n_unusual += sand_luck_judge (&luck) >= SAND_LUCK_UNUSUAL;
        }

      g_assert_cmpfloat_with_epsilon ((double) n_unusual / n_battles, 0.045, 0.015);
    }
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  sand_sample_add_tests ("/luck/every-die", test_every_die_counts_once);
  g_test_add_func ("/luck/sides", test_sides_are_apart);
  g_test_add_func ("/luck/verdicts", test_verdicts);
  g_test_add_func ("/luck/fair-dice", test_fair_dice_are_seldom_unusual);

  return g_test_run ();
}
