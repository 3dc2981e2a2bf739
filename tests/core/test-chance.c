/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-chance.h"

static void
test_known_answers (void)
{
  /* SplitMix64's published outputs for this seed. */
  static const guint64 answers[] = {
    G_GUINT64_CONSTANT (6457827717110365317),
    G_GUINT64_CONSTANT (3203168211198807973),
    G_GUINT64_CONSTANT (9817491932198370423),
  };
  SandRandom random = { 1234567 };

  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++)
    g_assert_cmpuint (sand_random_next (&random), ==, answers[i]);
}

/* If these change, so does every numbered deal and the next roll of every saved battle. */
static void
test_streams_never_change (void)
{
  const SandList rolls =
    sand_chance_resolve (&(SandChance){ .count = 12, .die = &sand_d6, .stream = 2 }, 1916, 5);
  char pips[13] = { 0 };

  for (int i = 0; i < rolls.length; i++)
    pips[i] = (char) ('0' + sand_d6_pips (rolls.items[i]));

  g_assert_cmpstr (pips, ==, "222431453232");
}

/* With this bound, a remainder would give the lowest two thirds 75 % of the time. */
static void
test_no_modulo_bias (void)
{
  const int bound = 3 << 29;
  const int trials = 60000;
  SandRandom random = { 1 };
  int low = 0;
  int every_third = 0;

  for (int i = 0; i < trials; i++)
    {
      const int value = sand_random_below (&random, bound);

      low += value < 1 << 30;
      every_third += value % 3 == 0;
    }

  g_assert_cmpfloat_with_epsilon ((double) low / trials, 2.0 / 3, 0.01);
  g_assert_cmpfloat_with_epsilon ((double) every_third / trials, 1.0 / 3, 0.01);
}

static void
test_streams_are_fair_and_apart (void)
{
  const int trials = 36000;
  int pairs[6][6] = { { 0 } };
  double chi_squared = 0;

  for (int position = 0; position < trials; position++)
    {
      const SandList first =
        sand_chance_resolve (&(SandChance){ 1, &sand_d6, .stream = 0 }, 7, position);
      const SandList second =
        sand_chance_resolve (&(SandChance){ 1, &sand_d6, .stream = 1 }, 7, position);

      pairs[first.items[0]][second.items[0]]++;
    }

  for (int a = 0; a < 6; a++)
    for (int b = 0; b < 6; b++)
      chi_squared += (pairs[a][b] - 1000.0) * (pairs[a][b] - 1000.0) / 1000;

  /* Chance exceeds this once in a thousand, with 35 degrees of freedom. */
  g_assert_cmpfloat (chi_squared, <, 66.6);
}

static void
test_a_deal_does_not_depend_on_its_draws (void)
{
  SandPile pile = { 0 };
  SandList at_once;

  for (int card = 0; card < 8; card++)
    sand_pile_add (&pile, card, 3);
  at_once = sand_chance_resolve (&(SandChance){ .count = 24, .pile = &pile }, 3, 0);

  for (int i = 0; i < 24; i++)
    {
      const SandList one = sand_chance_resolve (&(SandChance){ .count = 1, .pile = &pile }, 3, i);

      g_assert_cmpint (one.items[0], ==, at_once.items[i]);
      g_assert_true (sand_pile_take (&pile, one.items[0]));
    }

  g_assert_cmpint (pile.size, ==, 0);
}

static void
test_real_cards_must_be_in_the_pile (void)
{
  SandPile pile = { 0 };
  const SandChance draw = { .count = 2, .pile = &pile };

  sand_pile_add (&pile, 4, 1);
  sand_pile_add (&pile, 5, 1);

  g_assert_true (sand_chance_check (&draw, &(SandList){ 2, { 5, 4 } }, NULL));
  g_assert_false (sand_chance_check (&draw, &(SandList){ 2, { 4, 4 } }, NULL));
  g_assert_false (sand_chance_check (&draw, &(SandList){ 1, { 4 } }, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/chance/known-answers", test_known_answers);
  g_test_add_func ("/chance/streams-never-change", test_streams_never_change);
  g_test_add_func ("/chance/no-modulo-bias", test_no_modulo_bias);
  g_test_add_func ("/chance/streams-are-fair-and-apart", test_streams_are_fair_and_apart);
  g_test_add_func ("/chance/a-deal-does-not-depend-on-its-draws",
                   test_a_deal_does_not_depend_on_its_draws);
  g_test_add_func ("/chance/real-cards-must-be-in-the-pile", test_real_cards_must_be_in_the_pile);

  return g_test_run ();
}
