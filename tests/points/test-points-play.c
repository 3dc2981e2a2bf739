/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-ai.h"
#include "rules/points/sand-points-query.h"
#include "support/sand-random-play.h"
#include "support/sand-test.h"

static void
check_position (const SandState *base)
{
  const SandPointsState *state = sand_points_state (base);

  g_assert_cmpint (state->armies[SAND_SIDE_FIRST].pool, >=, 0);
  g_assert_cmpint (state->armies[SAND_SIDE_SECOND].pool, >=, 0);

  for (int i = 0; i < state->n_orders; i++)
    {
      const SandPointsOrder *order = &state->chain[i];

      g_assert_cmpint (order->price, >, i > 0 ? order[-1].price : 0);
      g_assert_cmpint (order->side, ==, i > 0 ? sand_side_other (order[-1].side) : base->active);

      /* No order meets its fate while a newer one waits. */
      g_assert_cmpint (order->fate == SAND_POINTS_WAITING, ==, i < state->n_waiting);

      for (int later = i + 2; later < state->n_waiting; later += 2)
        for (int unit = 0; unit < order->units.length; unit++)
          g_assert_cmpint (sand_list_count (&state->chain[later].units, order->units.items[unit]),
                           ==, 0);
    }
}

/* Keeps a stack of its own, from the actions, and holds the log against it. */
static void
test_exact_reverse (void)
{
  g_autoptr (SandBattle) battle = sand_test_start (&sand_points_system, "first=60 second=60", 7);
  g_autoptr (GPtrArray) stack = g_ptr_array_new ();
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autoptr (GString) found = g_string_new (NULL);
  g_autofree char *log = NULL;
  g_auto (GStrv) lines = NULL;
  guint longest = 0;

  while (sand_battle_get_state (battle)->turn < 40)
    {
      const SandAction action = sand_ai_choose (battle, sand_choose_at_random, NULL);

      g_assert_true (sand_battle_act (battle, &action, NULL));
      if (action.kind == SAND_POINTS_ORDER || action.kind == SAND_POINTS_INTERRUPT)
        g_ptr_array_add (stack, (gpointer) sand_points_action (&action)->bid.units);
      else if (action.kind == SAND_POINTS_RESOLVE)
        g_string_append_printf (expected, "Done: %s.",
                                (char *) g_ptr_array_remove_index (stack, stack->len - 1));
      else if (action.kind == SAND_POINTS_FORESTALL)
        g_ptr_array_remove_index (stack, stack->len - 1);

      longest = MAX (longest, stack->len);
    }

  log = sand_test_log (battle);
  lines = g_strsplit (log, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (g_str_has_prefix (*line, "Done: "))
      g_string_append (found, *line);

  g_assert_cmpuint (longest, >=, 4);
  g_assert_cmpstr (found->str, ==, expected->str);
}

int
main (int argc, char **argv)
{
  static const char *const settings[] = {
    "",
    "first=4+3+3 second=30 group-surcharge=yes distance-surcharge=yes first-units=Rifles",
    "first=2+1 second-player=bold second-units=Rifles,Guns distance-surcharge=yes one-order=yes",
    "first=3+3 first-player=cautious second=14 second-player=steady",
  };

  sand_test_init (&argc, &argv);

  g_test_add_func ("/points/play/exact-reverse", test_exact_reverse);
  for (gsize i = 0; i < G_N_ELEMENTS (settings); i++)
    sand_test_add_random_play (&sand_points_system, settings[i], 25, check_position);

  return g_test_run ();
}
