/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What sync tools leave in the data directory. */

#include <unistd.h>

#include "campaign/sand-test-campaign.h"
#include "model/campaign/sand-copies.h"
#include "rules/solo/sand-solo.h"
#include "store/campaign/sand-campaign-folder.h"

#define CONFLICT "ridge.sync-conflict-20261230-101500.xml"
#define LOOSE "../../battles/"

typedef struct
{
  char *folder;
  SandArchive *archive;
  SandCampaign *campaign;
} Fixture;

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->folder = sand_test_install_series ("series");
}

static void
quit (Fixture *f)
{
  if (f->archive != NULL)
    sand_results_flush (sand_archive_get_results (f->archive));
  g_clear_object (&f->campaign);
  g_clear_object (&f->archive);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  quit (f);
  g_free (f->folder);
}

static void
restart (Fixture *f)
{
  quit (f);
  f->archive = sand_test_load_archive ();
  f->campaign = g_list_model_get_item (sand_archive_get_campaigns (f->archive), 0);
}

static char *
path_of (const Fixture *f, const char *name)
{
  return g_canonicalize_filename (name, f->folder);
}

static void
replace_in (const Fixture *f, const char *name, const char *words, const char *with)
{
  g_autofree char *path = path_of (f, name);
  g_autofree char *contents = NULL;
  g_autoptr (GString) text = NULL;

  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  text = g_string_new (contents);
  g_assert_cmpuint (g_string_replace (text, words, with, 1), ==, 1);
  g_assert_true (g_file_set_contents (path, text->str, -1, NULL));
}

static void
remove_file (const Fixture *f, const char *name)
{
  g_autofree char *path = path_of (f, name);

  sand_files_remove_tree (path);
}

static void
assert_victories (const Fixture *f, int first, int second)
{
  const SandStanding standing = sand_standing_get (sand_campaign_get_index (f->campaign));

  g_assert_cmpint (standing.victories[SAND_SIDE_FIRST], ==, first);
  g_assert_cmpint (standing.victories[SAND_SIDE_SECOND], ==, second);
}

static void
assert_counts (const Fixture *f, guint n_campaigns, guint n_loose, guint n_copies)
{
  g_autoptr (GPtrArray) copies = sand_archive_list_copies (f->archive, NULL);

  g_assert_cmpuint (g_list_model_get_n_items (sand_archive_get_campaigns (f->archive)), ==,
                    n_campaigns);
  g_assert_cmpuint (g_list_model_get_n_items (sand_archive_get_battles (f->archive)), ==, n_loose);
  g_assert_cmpuint (copies->len, ==, n_copies);
}

/* There must be just one, at @name. */
static SandCopy *
get_copy (const Fixture *f, const char *name)
{
  g_autoptr (GPtrArray) copies = sand_archive_list_copies (f->archive, NULL);
  g_autofree char *path = path_of (f, name);

  g_assert_cmpuint (copies->len, ==, 1);
  g_assert_cmpstr (((SandCopy *) copies->pdata[0])->path, ==, path);

  return copies->pdata[0];
}

static SandSavedBattle *
get_ridge (const Fixture *f)
{
  g_autofree char *path = path_of (f, "ridge.xml");

  return sand_archive_find_battle (f->archive, path);
}

static void
assert_command (const Fixture *f, const char *command, const char *words, const char *copy)
{
  g_autofree char *index = path_of (f, SAND_CAMPAIGN_INDEX);
  const char *argv[] = { g_getenv ("SAND_TEST_CLI"), command, index, NULL };
  g_autofree char *notice = g_strdup_printf ("“%s” is a copy of", copy);
  g_autofree char *out = NULL;
  g_autofree char *err = NULL;
  int status;

  g_assert_true (
    g_spawn_sync (NULL, (char **) argv, NULL, 0, NULL, NULL, &out, &err, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  sand_test_assert_contains (out, words);
  sand_test_assert_contains (err, notice);
}

/* The command line comes first, as it must not depend on the window having tidied the index. */
static void
assert_left_out (Fixture *f, const char *copy)
{
  assert_command (f, "report", "**The sides are level.**\n\n1 battle to go.", copy);
  assert_command (f, "check", "sound", copy);

  for (int start = 0; start < 2; start++)
    {
      restart (f);
      assert_victories (f, 1, 1);
      g_assert_cmpuint (sand_campaign_get_index (f->campaign)->entries->len, ==, 2);
      get_copy (f, copy);
    }
}

static void
test_any_name (Fixture *f, gconstpointer original)
{
  static const char *const names[] = { CONFLICT, "a.xml", "ridge (Anna’s conflicted copy).xml",
                                       "ridge.xml.conflict1",
                                       "0b1e5c0a-6f1f-4c57-9d0c-3f6d5b6f8a11.xml" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      sand_test_copy_file (f->folder, original, names[i]);
      assert_left_out (f, names[i]);
      remove_file (f, names[i]);
    }
}

static void
test_cut_short (Fixture *f, gconstpointer original)
{
  g_autofree char *path = path_of (f, CONFLICT);

  sand_test_copy_file (f->folder, original, CONFLICT);
  g_assert_cmpint (truncate (path, 200), ==, 0);
  assert_left_out (f, CONFLICT);
  g_assert_false (sand_copies_offers_choice (get_copy (f, CONFLICT)));
}

static void
test_listed_in_the_index (Fixture *f, gconstpointer unused)
{
  sand_test_write_other_ridge (f->folder, CONFLICT);
  replace_in (f, SAND_CAMPAIGN_INDEX, "</campaign>", "<entry file='" CONFLICT "'/></campaign>");
  assert_left_out (f, CONFLICT);
}

static void
test_appears_while_running (Fixture *f, gconstpointer unused)
{
  restart (f);
  sand_test_copy_file (f->folder, "ridge.xml", CONFLICT);
  sand_campaign_look_for_files (f->campaign);
  assert_counts (f, 1, 0, 1);
  assert_victories (f, 1, 1);
}

static void
test_renamed_keeps_its_marks (Fixture *f, gconstpointer unused)
{
  restart (f);
  g_assert_true (sand_campaign_set_swapped (f->campaign, get_ridge (f), TRUE, NULL));
  sand_test_copy_file (f->folder, "ridge.xml", "ridge.xml.conflict1");
  sand_test_copy_file (f->folder, "ridge.xml", "ridge.xml.conflict2");
  remove_file (f, "ridge.xml");

  restart (f);
  assert_victories (f, 2, 0);
  get_copy (f, "ridge.xml.conflict2");
}

static void
test_marks_from_the_other_index (Fixture *f, gconstpointer unused)
{
  sand_test_copy_file (f->folder, SAND_CAMPAIGN_INDEX, "theirs.xml");
  replace_in (f, "theirs.xml", "\"ridge.xml\"", "'ridge.xml' swapped='yes' assigned='yes'");
  replace_in (f, SAND_CAMPAIGN_INDEX, "<entry file=\"ridge.xml\"/>", "");
  restart (f);
  assert_victories (f, 2, 0);
}

static void
test_only_a_copy_of_the_index (Fixture *f, gconstpointer unused)
{
  sand_test_copy_file (f->folder, SAND_CAMPAIGN_INDEX, "theirs.xml");
  remove_file (f, SAND_CAMPAIGN_INDEX);
  restart (f);
  g_assert_cmpstr (sand_campaign_get_index (f->campaign)->name, ==, "Best of Three");
}

static void
test_use_battle (Fixture *f, gconstpointer unused)
{
  g_autofree char *comparison = NULL;

  sand_test_write_other_ridge (f->folder, CONFLICT);
  restart (f);
  comparison = sand_copies_compare (get_copy (f, CONFLICT));
  g_assert_true (g_regex_match_simple ("^Counted: .* 0 : 2.*\nCopy: .* 2 : 0", comparison, 0, 0));

  g_assert_true (sand_copies_use (f->archive, get_copy (f, CONFLICT), NULL));
  assert_victories (f, 2, 0);
  restart (f);
  assert_victories (f, 2, 0);

  g_assert_true (sand_copies_use (f->archive, get_copy (f, CONFLICT), NULL));
  assert_victories (f, 1, 1);
}

static void
test_damaged_original (Fixture *f, gconstpointer unused)
{
  g_autofree char *path = path_of (f, "ridge.xml");

  restart (f);
  sand_test_copy_file (f->folder, "ridge.xml", CONFLICT);
  g_assert_cmpint (truncate (path, 0), ==, 0);
  restart (f);
  g_assert_true (sand_copies_use (f->archive, get_copy (f, CONFLICT), NULL));
  assert_victories (f, 1, 1);
}

static void
test_keep_both_battles (Fixture *f, gconstpointer unused)
{
  sand_test_write_other_ridge (f->folder, CONFLICT);
  restart (f);
  g_assert_true (sand_copies_keep_both (f->archive, get_copy (f, CONFLICT), NULL));
  assert_counts (f, 1, 1, 0);
  restart (f);
  assert_counts (f, 1, 1, 0);
  assert_victories (f, 1, 1);
}

static void
test_index (Fixture *f, gconstpointer unused)
{
  sand_test_copy_file (f->folder, SAND_CAMPAIGN_INDEX, "theirs.xml");
  replace_in (f, SAND_CAMPAIGN_INDEX, "</campaign>", "<notes>Mud.</notes></campaign>");
  replace_in (f, "theirs.xml", "</campaign>", "<notes>Rain.</notes></campaign>");
  restart (f);

  g_assert_true (sand_copies_use (f->archive, get_copy (f, "theirs.xml"), NULL));
  g_assert_cmpstr (sand_campaign_get_index (f->campaign)->notes, ==, "Rain.");
  g_assert_true (sand_copies_keep_both (f->archive, get_copy (f, "theirs.xml"), NULL));
  g_assert_cmpstr (sand_campaign_get_index (f->campaign)->notes, ==, "Rain.\n\nMud.");
  assert_counts (f, 1, 0, 0);
}

static void
test_folder (Fixture *f, gconstpointer unused)
{
  g_autofree char *other = sand_test_install_series ("series (1)");

  restart (f);
  assert_counts (f, 1, 0, 1);
  g_assert_true (sand_copy_is_identical (get_copy (f, "../series (1)")));

  sand_test_write_other_ridge (other, "ridge.xml");
  g_assert_true (sand_copies_use (f->archive, get_copy (f, "../series (1)"), NULL));
  assert_victories (f, 2, 0);

  g_assert_true (sand_copies_keep_both (f->archive, get_copy (f, "../series (1)"), NULL));
  restart (f);
  assert_counts (f, 2, 0, 0);
}

static void
test_twins_are_no_copies (Fixture *f, gconstpointer unused)
{
  restart (f);
  sand_test_add_campaign (f->archive, NULL);
  sand_test_add_campaign (f->archive, NULL);
  restart (f);
  assert_counts (f, 3, 0, 0);
}

static void
test_loose (Fixture *f, gconstpointer unused)
{
  g_autoptr (SandSavedBattle) ridge = NULL;
  g_autofree char *path = NULL;

  /* Of a battle in a campaign. */
  sand_test_copy_file (f->folder, "ridge.xml", LOOSE "a.xml");
  restart (f);
  assert_counts (f, 1, 0, 1);

  /* Of one outside. */
  ridge = g_object_ref (get_ridge (f));
  g_assert_true (sand_archive_move (f->archive, ridge, NULL, NULL));
  path = g_strdup (sand_saved_get_path (SAND_SAVED (ridge)));
  restart (f);
  assert_counts (f, 1, 1, 1);
  g_assert_nonnull (sand_archive_find_battle (f->archive, path));
}

static void
test_follows_a_move (Fixture *f, gconstpointer unused)
{
  sand_test_copy_file (f->folder, "ridge.xml", CONFLICT);
  restart (f);
  g_assert_true (sand_archive_move (f->archive, get_ridge (f), NULL, NULL));
  assert_counts (f, 1, 1, 1);
  restart (f);
  assert_counts (f, 1, 1, 1);
  assert_victories (f, 1, 0);
}

static void
test_follows_a_deletion (Fixture *f, gconstpointer unused)
{
  SandSaved *ridge;

  sand_test_copy_file (f->folder, "ridge.xml", CONFLICT);
  restart (f);
  ridge = SAND_SAVED (get_ridge (f));
  g_assert_true (sand_archive_delete (f->archive, ridge, NULL));
  g_assert_true (sand_archive_restore (f->archive, ridge, NULL));
  get_copy (f, CONFLICT);

  g_assert_true (sand_archive_delete (f->archive, ridge, NULL));
  restart (f);
  assert_counts (f, 1, 0, 0);
  assert_victories (f, 1, 0);
}

/* Ridge is known only to the copy, and Ford to both. */
static void
test_results (Fixture *f, gconstpointer unused)
{
  g_autoptr (GPtrArray) results = NULL;

  restart (f);
  quit (f);
  sand_test_copy_file (f->folder, "../../results.xml", "../../results (1).xml");
  remove_file (f, "../../results.xml");
  remove_file (f, "ridge.xml");

  restart (f);
  restart (f);
  results = sand_results_list (sand_archive_get_results (f->archive), &sand_solo_system);
  g_assert_cmpuint (results->len, ==, 2);
  g_assert_cmpint (get_copy (f, "../../results (1).xml")->kind, ==, SAND_COPY_RESULTS);
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer), const char *data)
{
  g_autofree char *path = g_strconcat ("/campaign/copies/", name, NULL);

  g_test_add (path, Fixture, data, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  add ("battle/any-name", test_any_name, "ridge.xml");
  add ("battle/cut-short", test_cut_short, "ridge.xml");
  add ("battle/listed", test_listed_in_the_index, NULL);
  add ("battle/appears-while-running", test_appears_while_running, NULL);
  add ("battle/renamed", test_renamed_keeps_its_marks, NULL);
  add ("battle/use", test_use_battle, NULL);
  add ("battle/damaged-original", test_damaged_original, NULL);
  add ("battle/keep-both", test_keep_both_battles, NULL);
  add ("battle/loose", test_loose, NULL);
  add ("battle/follows-a-move", test_follows_a_move, NULL);
  add ("battle/follows-a-deletion", test_follows_a_deletion, NULL);
  add ("index/any-name", test_any_name, SAND_CAMPAIGN_INDEX);
  add ("index/cut-short", test_cut_short, SAND_CAMPAIGN_INDEX);
  add ("index/marks", test_marks_from_the_other_index, NULL);
  add ("index/only-a-copy", test_only_a_copy_of_the_index, NULL);
  add ("index/use-and-keep", test_index, NULL);
  add ("folder/use-and-keep", test_folder, NULL);
  add ("folder/twins", test_twins_are_no_copies, NULL);
  add ("results", test_results, NULL);

  return g_test_run ();
}
