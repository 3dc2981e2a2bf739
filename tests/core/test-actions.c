/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-text.h"
#include "rules/solo/sand-solo.h"
#include "support/sand-test.h"

static void
test_lines_as_people_type_them (void)
{
  static const char *const cases[][2] = {
    { "  DRAW  ", "draw" },
    { "roll Flag, star,grenade", "roll flag,star,grenade" },
    { "try\tFirst   The King's  Men", "try first \"The King's Men\"" },
    { "gain second", "gain second" },
    { "gain second Gas", "gain second name=Gas" },
    { "gain name=\"a \\\"b\\\"\" second", "gain second name=\"a \\\"b\\\"\"" },
    { "hold a=b", "hold \"a=b\"" },
    { "hold be\001ll", "hold bell" },
  };
  g_autoptr (SandSetup) setup = sand_test_setup (&sand_solo_system, "");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *line = NULL;
      SandAction action;

      g_assert_true (sand_action_parse (&action, setup, cases[i][0], NULL));
      line = sand_action_format (&action, setup);
      g_assert_cmpstr (line, ==, cases[i][1]);
    }
}

static void
test_faults_are_named (void)
{
  g_autoptr (SandBattle) battle = sand_test_start (&sand_solo_system, "", 1);

  sand_test_assert_refused (battle, "charge", "no action called “charge”");
  sand_test_assert_refused (battle, "draw now", "is written: draw");
  sand_test_assert_refused (battle, "battle first", "is written: battle SIDE DICE");
  sand_test_assert_refused (battle, "battle third 2", "the choices are: first, second");
  sand_test_assert_refused (battle, "battle first 99999999999", "from 1 to 24");
  sand_test_assert_refused (battle, "play joker", "cannot be “joker”");
  sand_test_assert_refused (battle, "hold \"open", "quotation mark");
  sand_test_assert_refused (battle, "hold \"\"", "cannot be empty");
}

static void
test_text_is_cleaned (void)
{
  g_autofree char *line = sand_text_to_line (" Żó\n\xff\x1błć ");
  g_autofree char *id = sand_text_to_id ("../Élan & Co.", "card");
  g_autofree char *fallback = sand_text_to_id ("戦", "card");

  g_assert_cmpstr (line, ==, "Żó \xef\xbf\xbdłć");
  g_assert_cmpstr (id, ==, "elan-co");
  g_assert_cmpstr (fallback, ==, "card");
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/actions/lines-as-people-type-them", test_lines_as_people_type_them);
  g_test_add_func ("/actions/faults-are-named", test_faults_are_named);
  g_test_add_func ("/actions/text-is-cleaned", test_text_is_cleaned);

  return g_test_run ();
}
