/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-tally.h"

static void
test_figures (void)
{
  g_autoptr (SandTally) tally = sand_tally_new ();
  g_autofree char *text = NULL;

  for (int i = 1; i <= 100; i++)
    {
      sand_tally_add_total (tally, "games", 1);
      sand_tally_add_rate (tally, "half", i % 2, 1);
      sand_tally_add_rate (tally, "never", 0, 1);
      sand_tally_add_mean (tally, "mean", i);
      sand_tally_add_tail (tally, "tail", 101 - i);
    }

  text = sand_tally_format (tally);
  g_assert_cmpstr (text, ==,
                   "games: 100\n"
                   "half: 0.5000\nhalf-interval: 0.4038 0.5962\n"
                   "never: 0.0000\nnever-interval: 0.0000 0.0370\n"
                   "mean: 50.500\nmean-interval: 44.814 56.186\n"
                   "tail: 95.0\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/tally/figures", test_figures);

  return g_test_run ();
}
