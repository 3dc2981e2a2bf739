/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>

#include "rules/solo/sand-solo.h"
#include "store/sand-collection.h"
#include "store/sand-test-transfer.h"
#include "store/sand-xml.h"
#include "support/sand-test-window.h"
#include "view/editor/sand-draft-page.h"
#include "view/files/sand-export-actions.h"
#include "view/home/sand-import-actions.h"

static GFile *
get_file (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), name, NULL);

  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);

  return sand_test_remote_file_new (path);
}

static SandNode *
copy_shipped (const char *kind, const char *id, const char *name)
{
  const SandLibrary *library = sand_collection_get_library ();
  SandNode *root = library->find (library, kind, id, NULL);

  sand_node_set (root, "name", name);

  return root;
}

static void
import_document (SandWindow *window, const SandNode *root, const char *name)
{
  g_autoptr (GFile) file = get_file (name);

  g_assert_true (sand_xml_write_gfile (root, file, NULL));
  sand_import_actions_run (window, file);
}

static void
test_storyline_before_its_scenario (void)
{
  SandWindow *window = sand_test_window_open ();
  g_autoptr (SandNode) scenario = copy_shipped ("scenario", "the-ridge", SAND_TEST_AWKWARD);
  g_autoptr (SandNode) storyline = copy_shipped ("storyline", "aubin-valley", "My Valley");

  sand_node_set (sand_node_find (sand_node_find (storyline, "stage"), "settings"), "scenario",
                 "my-ridge");
  import_document (window, storyline, "my-valley.xml");
  import_document (window, scenario, "my-ridge.xml");

  sand_test_wait_until (sand_test_sees ("1 scenario: " SAND_TEST_AWKWARD));
  g_assert_true (sand_test_sees ("On the setup page of The A.I. Opponent"));
  g_assert_true (sand_test_sees ("1 storyline: My Valley"));
  g_assert_true (sand_collection_is_own ("storyline", "my-valley"));
  sand_test_inspect (window, "import-material");
  sand_test_click (window, "Close");
  sand_test_window_close (window);
}

static void
test_unfinished_scenario_opens_the_editor (void)
{
  SandWindow *window = sand_test_window_open ();
  g_autoptr (SandNode) scenario = copy_shipped ("scenario", "the-ridge", "Half Done");
  SandNode *army = sand_node_find (scenario, "army");

  while (sand_node_find (army, "units") != NULL)
    sand_node_remove (army, sand_node_find (army, "units"));
  import_document (window, scenario, "half-done.xml");

  sand_test_wait_until (SAND_IS_DRAFT_PAGE (sand_window_get_page (window)));
  g_assert_true (sand_test_sees ("Half Done"));
  g_assert_false (sand_collection_is_own ("scenario", "half-done"));
  g_assert_false (sand_window_pop (window));
  sand_test_click (window, "Discard");
  sand_test_window_close (window);
}

static void
test_everything (void)
{
  SandWindow *window = sand_test_window_open ();
  g_autoptr (GFile) file = get_file ("all.sandtable");

  sand_test_window_start (window, &sand_solo_system, "scenario=Ford", 1);
  g_assert_true (sand_window_pop (window));
  sand_test_add_campaign (sand_window_get_archive (window), "aubin-valley");
  sand_export_actions_run (window, NULL, file);
  sand_test_wait_until (sand_test_sees ("Everything exported"));
  sand_test_window_close (window);

  window = sand_test_window_open ();
  sand_import_actions_run (window, file);
  sand_test_wait_until (sand_test_sees ("1 battle: Ford"));
  g_assert_true (sand_test_sees ("1 campaign: The Aubin Valley"));
  sand_test_click (window, "Close");
  g_assert_nonnull (sand_test_find (GTK_TYPE_BUTTON, "Continue Ford"));

  sand_import_actions_run (window, file);
  sand_test_wait_until (sand_test_sees ("You already have all of this."));
  sand_test_click (window, "Close");
  sand_test_window_close (window);
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  g_test_add_func ("/transfer-window/storyline-before-its-scenario",
                   test_storyline_before_its_scenario);
  g_test_add_func ("/transfer-window/unfinished-scenario-opens-the-editor",
                   test_unfinished_scenario_opens_the_editor);
  g_test_add_func ("/transfer-window/everything", test_everything);

  return g_test_run ();
}
