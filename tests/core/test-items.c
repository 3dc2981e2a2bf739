/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-items.h"
#include "support/sand-test.h"

#define USUAL_COUNT 20

static void
assert_items (const char *text, const char *expected)
{
  g_autoptr (GArray) items = sand_items_parse (text, USUAL_COUNT, NULL);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < items->len; i++)
    g_string_append_printf (found, "%s%d=%s", i > 0 ? "|" : "",
                            g_array_index (items, SandItem, i).count,
                            g_array_index (items, SandItem, i).name);

  g_assert_cmpstr (found->str, ==, expected);
}

static void
test_notations (void)
{
  static const char *const lines[] = {
    "3 Pike Forward",
    "3x Pike Forward",
    "3 x Pike Forward",
    "3× Pike Forward",
    "3X Pike Forward",
    "3xPike Forward",
    "x3 Pike Forward",
    "Pike Forward x3",
    "Pike Forward × 3",
    "Pike Forward 3x",
    "Pike Forward (3)",
    "Pike Forward (x3)",
    "Pike Forward [3]",
    "Pike Forward (3 cards)",
    "Pike Forward (3 Karten)",
    "Pike Forward: 3",
    "Pike Forward - 3 copies",
    "Pike Forward,3",
    "3;Pike Forward",
    "3 - Pike Forward",
    "3\tPike Forward",
    "Pike Forward\t3",
    "\tPike Forward\t3\t",
    "3\tPike\tForward",
    "Pike\t3\tForward",
    "- 3 Pike Forward",
    "•\t3 Pike Forward",
    "  * Pike Forward x3  ",
    "\uFEFF3\u00A0Pike  Forward\r\n",
    "Name\tCount\r\nPike Forward\t3",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    assert_items (lines[i], "3=Pike Forward");
}

static void
test_numbers_in_names (void)
{
  static const char *const names[] = {
    "1st Foot",   "88 mm Battery",    "12 pdr Battery", "6-pounder",
    "7.5 cm Gun", "7,5 cm Gun",       "42 Commando",    "4x4 Truck",
    "1. Garde",   "Battery (6 guns)", "Guards (1815)",  "Panzer 4",
    "Legio X",    "Phalanx 2",        "1/95th Rifles",  "7",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *one = g_strconcat ("1=", names[i], NULL);
      g_autofree char *two = g_strconcat ("2=", names[i], NULL);
      g_autofree char *row = g_strconcat ("2\t", names[i], NULL);

      assert_items (names[i], one);
      assert_items (row, two);
    }

  assert_items ("2 88 mm Battery\n2 1st Foot\n2 Para x3\n42x Militia",
                "2=88 mm Battery|2=1st Foot|3=2 Para|42=Militia");
}

static void
test_lists (void)
{
  g_autoptr (GError) error = NULL;

  assert_items ("3 Pike Forward\r\n2x Horse Charge\r\n\r\nCannonade (2 cards)\r1\tRally\n",
                "3=Pike Forward|2=Horse Charge|2=Cannonade|1=Rally");
  assert_items ("1. Rifles\n2. 3 Lancers", "1=Rifles|3=Lancers");
  assert_items ("1. Garde\n2. Garde", "1=1. Garde|1=2. Garde");

  g_assert_null (sand_items_parse (" \r\n\t\n", USUAL_COUNT, &error));
  sand_test_assert_contains (error->message, "First copy a list");
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_func ("/items/notations", test_notations);
  g_test_add_func ("/items/numbers-in-names", test_numbers_in_names);
  g_test_add_func ("/items/lists", test_lists);

  return g_test_run ();
}
