/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The battles in fixtures/format-1 stand for those that players have saved, so they are never made
 * again. Beside each is the position that it must load to, as lines of "show". */

#include "rules/sand-systems.h"
#include "store/sand-battle-file.h"
#include "store/sand-samples.h"
#include "support/sand-test.h"

static void
assert_position (const SandBattle *battle, const char *path)
{
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;
  g_autoptr (GString) shown = g_string_new ("\n");

  sand_battle_get_system (battle)->show (sand_battle_get_state (battle), shown);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  lines = g_strsplit (text, "\n", -1);
  g_assert_cmpuint (g_strv_length (lines), >, 5);

  for (char **line = lines; line[1] != NULL; line++)
    {
      g_autofree char *whole = g_strdup_printf ("\n%s\n", *line);

      sand_test_assert_contains (shown->str, whole);
    }
}

static void
test_fixture (gconstpointer name)
{
  const char *stem = g_test_get_filename (G_TEST_DIST, "fixtures", "format-1", name, NULL);
  g_autofree char *path = g_strconcat (stem, ".xml", NULL);
  g_autofree char *position = g_strconcat (stem, ".txt", NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (SandSummary) summary = NULL;
  g_autoptr (SandBattle) battle = sand_battle_file_load (path, &summary, &error);
  SandRandom random = { 1 };

  g_assert_no_error (error);
  g_assert_cmpstr (summary->name, ==, "Côte 304 & <Mort-Homme>");
  g_assert_cmpstr (sand_notes_get (summary->notes, 1, SAND_SIDE_FIRST), ==,
                   "A slow start.\nThe left is “soft”.");
  assert_position (battle, position);

  g_assert_true (sand_battle_redo (battle, NULL));
  g_assert_true (sand_samples_take_step (battle, &random));
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add_data_func ("/fixtures/opponent-table", "opponent-table", test_fixture);
  for (const SandSystem *const *system = sand_systems_list (); *system != NULL; system++)
    {
      g_autofree char *path = g_strconcat ("/fixtures/", (*system)->id, NULL);

      g_test_add_data_func (path, (*system)->id, test_fixture);
    }

  return g_test_run ();
}
