/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gstdio.h>
#include <unistd.h>

#include "model/sand-preferences.h"
#include "model/transfer/sand-export.h"
#include "report/sand-report.h"
#include "rules/solo/sand-solo.h"
#include "store/sand-battle-file.h"
#include "store/sand-collection.h"
#include "store/sand-presets.h"
#include "store/sand-test-transfer.h"
#include "store/sand-xml.h"
#include "store/transfer/sand-check.h"

#define ROSTER                                                                                     \
  "<preset version='1' system='points' name='Light'><settings><roster side='first'>"               \
  "<unit name='Scouts'/></roster></settings></preset>"
#define PRESET                                                                                     \
  "<preset version='1' system='solo' name='Ford'><settings game='samurai' deck='mine'/></preset>"

/* Outside the data directory. */
static char *
make_path (const char *name)
{
  g_mkdir_with_parents (g_get_user_cache_dir (), 0700);
  g_mkdir_with_parents (g_get_user_data_dir (), 0700);

  return g_build_filename (g_get_user_cache_dir (), name, NULL);
}

static void
put_file (const char *name, const char *text)
{
  g_autofree char *path = make_path (name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

/* Every export and import of these tests goes through a file that has no local path. */
static GFile *
get_file (const char *name)
{
  g_autofree char *path = make_path (name);

  return sand_test_remote_file_new (path);
}

static void
export_to (SandArchive *archive, gpointer item, const char *name)
{
  g_autoptr (GFile) file = get_file (name);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) omissions = sand_test_export (archive, item, file, &error);

  g_assert_no_error (error);
  g_assert_cmpstr (omissions[0], ==, NULL);
}

/* @expected tells of each thing as in "battle added", with commas between. */
static void
assert_import (SandArchive *archive, const char *name, const char *expected)
{
  static const char *const kinds[] = { "campaign", "battle",   "game",       "deck",
                                       "ruleset",  "scenario", "storyline",  "preset",
                                       "roster",   "result",   "preferences" };
  static const char *const statuses[] = { "added", "beside", "updated", "held", "unfinished" };
  g_autoptr (GFile) file = get_file (name);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) report = sand_test_import (archive, file, &error);
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_no_error (error);
  for (guint i = 0; i < report->len; i++)
    {
      const SandImported *imported = report->pdata[i];

      g_string_append_printf (text, "%s%s %s", i > 0 ? ", " : "", kinds[imported->kind],
                              statuses[imported->status]);
    }

  g_assert_cmpstr (text->str, ==, expected);
}

static void
assert_refused (SandArchive *archive, const char *name, const char *words)
{
  g_autoptr (GFile) file = get_file (name);
  g_autoptr (GError) error = NULL;

  g_assert_null (sand_test_import (archive, file, &error));
  sand_test_assert_contains (error->message, words);
}

/* Sets the data directory aside as @from, and puts @to in its place, or else nothing. */
static void
change_machine (SandArchive **archive, const char *from, const char *to)
{
  g_autofree char *data = sand_files_get_data_dir ();
  g_autofree char *from_path = make_path (from);
  g_autofree char *to_path = make_path (to);

  sand_results_flush (sand_archive_get_results (*archive));
  g_clear_object (archive);
  g_rename (data, from_path);
  g_rename (to_path, data);
  *archive = sand_test_load_archive ();
}

static gpointer
get_first (GListModel *list)
{
  g_autoptr (GObject) item = g_list_model_get_item (list, 0);

  return item;
}

static guint
count_results (SandArchive *archive)
{
  g_autoptr (GPtrArray) results =
    sand_results_list (sand_archive_get_results (archive), &sand_solo_system);

  return results->len;
}

static void
play_in (SandSession *session, const char *line)
{
  SandAction action;

  g_assert_true (sand_action_parse (
    &action, sand_battle_get_setup (sand_session_get_battle (session)), line, NULL));
  sand_session_start (session);
  g_assert_true (sand_session_act (session, &action));
  g_assert_true (sand_session_stop (session));
  g_object_unref (session);
}

/* One banner wins it if it is to be @finished. */
static SandSavedBattle *
add_battle (SandArchive *archive, SandCampaign *campaign, gboolean finished)
{
  static guint64 seed;
  SandSession *session = sand_archive_add_battle (
    archive, sand_test_start (&sand_solo_system, finished ? "banners=1" : "banners=3", ++seed),
    campaign);
  g_autofree char *path = g_strdup (sand_saver_get_path (sand_session_get_saver (session)));

  play_in (session, "banner first");

  return sand_archive_find_battle (archive, path);
}

static void
play (SandArchive *archive, SandSavedBattle *battle, const char *line)
{
  play_in (sand_archive_open (archive, battle, NULL), line);
}

static char *
dup_shipped (const char *kind, const char *id, const char *old, const char *new)
{
  const SandLibrary *library = sand_collection_get_library ();
  g_autoptr (SandNode) root = library->find (library, kind, id, NULL);
  g_autoptr (GBytes) bytes = sand_xml_write_bytes (root);
  GString *text =
    g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));

  g_assert_cmpuint (g_string_replace (text, old, new, 1), ==, 1);

  return g_string_free (text, FALSE);
}

static void
assert_own_has (const char *kind, const char *id, const char *words)
{
  g_autofree char *path =
    g_strdup_printf ("%s/sandtable/%ss/%s.xml", g_get_user_data_dir (), kind, id);
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  sand_test_assert_contains (text, words);
}

static void
assert_valid (const char *name, const char *kind)
{
  g_autofree char *path = make_path (name);

  g_assert_true (sand_check_file (path, NULL));
  sand_test_assert_valid (path, kind);
}

static void
test_unsaved_battle_to_remote_file (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  g_autoptr (SandSession) session =
    sand_archive_open (archive, add_battle (archive, NULL, FALSE), NULL);
  g_autoptr (GFile) file = get_file ("a.xml");
  g_autoptr (GFile) nowhere = g_vfs_get_file_for_uri (g_vfs_get_local (), "nowhere:///a.xml");
  g_autoptr (GError) error = NULL;

  g_assert_true (sand_export_session (session, file, NULL));
  assert_import (archive, "a.xml", "battle held");

  g_assert_false (sand_export_session (session, nowhere, &error));
  sand_test_assert_contains (error->message, "nowhere:///a.xml: This location cannot be used");
  g_assert_true (sand_session_stop (session));
}

static void
test_unfinished_export_keeps_the_old_file (void)
{
  g_autofree char *path = make_path ("a.xml");
  g_autoptr (GFile) file = sand_files_get_local (path);
  g_autoptr (SandNode) root = sand_node_new ("new");
  g_autofree char *text = NULL;
  SandXmlWriter *writer = sand_xml_writer_new (file);

  sand_xml_writer_free (writer);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  put_file ("a.xml", "old");
  writer = sand_xml_writer_new (file);
  sand_xml_writer_open (writer, root);
  sand_xml_writer_free (writer);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, "old");
}

/* Four battles that together pass the limit on the elements in a file. */
static void
test_campaign_beyond_one_file (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandCampaign *campaign = sand_test_add_campaign (archive, NULL);
  g_autoptr (SandBattle) battle = sand_test_start (&sand_solo_system, "banners=1 cards=table", 1);
  g_autofree char *path = make_path ("long.sandtable");
  g_autoptr (SandReport) report = NULL;
  g_autoptr (GError) error = NULL;

  while (sand_battle_count_events (battle) + sand_battle_count_steps (battle)
         <= SAND_XML_MAX_ELEMENTS / 4)
    sand_test_play (battle, "draw");
  sand_test_play (battle, "banner first");

  for (int i = 0; i < 4; i++)
    {
      g_autoptr (SandSession) session =
        sand_archive_add_battle (archive, sand_battle_copy (battle), campaign);

      sand_session_rename (session, "Long");
      g_assert_true (sand_session_stop (session));
    }

  export_to (archive, campaign, "long.sandtable");
  g_assert_null (sand_xml_read_file (path, NULL));
  sand_check_file (path, &error);
  g_assert_no_error (error);
  report = sand_report_load (path, NULL);
  g_assert_cmpstr (sand_report_get_title (report), ==, SAND_TEST_AWKWARD);

  change_machine (&archive, "old", "new");
  assert_import (archive, "long.sandtable", "campaign added");
  campaign = get_first (sand_archive_get_campaigns (archive));
  g_assert_cmpuint (g_list_model_get_n_items (sand_campaign_get_battles (campaign)), ==, 4);
}

static void
put_repeated (const char *name, const char *head, const char *part, int count)
{
  g_autoptr (GString) text = g_string_new (head);

  for (int i = 0; i < count; i++)
    g_string_append (text, part);
  put_file (name, text->str);
}

static void
test_limits_hold_in_an_export (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  g_autofree char *path = make_path ("a");

  put_repeated ("a", "<campaign><entry><battle>", "<b/>", SAND_XML_MAX_ELEMENTS);
  assert_refused (archive, "a", "remote:///a:1: One <battle> may have at most");
  put_repeated ("a", "<backup>", "<battle/>", SAND_XML_MAX_ELEMENTS + 1);
  assert_refused (archive, "a", "more than 400000 elements");

  put_file ("a", "<campaign><entry>");
  g_assert_no_errno (truncate (path, (off_t) 1 << 30));
  assert_refused (archive, "a", "zero bytes");

  put_file ("a", "<backup version='2'/>");
  assert_refused (archive, "a", "newer Sandtable");
  put_file ("a", "<backup version='1'><document id='../a'><deck/></document></backup>");
  assert_refused (archive, "a", "“../a”");
  put_file ("a", "<backup version='1'><document id='a'><html/></document></backup>");
  assert_refused (archive, "a", "exactly one of these");
  put_file ("a", "<campaign version='1' name='A' created='2026-01-01T00:00:00Z'>"
                 "<entry file='b.xml'/></campaign>");
  assert_refused (archive, "a", "names battles that it does not hold");
}

static void
test_unsound_backup_adds_nothing (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  g_autofree char *path = make_path ("all");
  g_autofree char *data = sand_files_get_data_dir ();
  g_autofree char *staging = g_build_filename (data, ".import", NULL);
  g_auto (GStrv) names = NULL;
  GStatBuf status;

  add_battle (archive, NULL, TRUE);
  sand_test_install ("light", ROSTER);
  export_to (archive, NULL, "all");
  g_assert_no_errno (g_stat (path, &status));
  g_assert_no_errno (truncate (path, status.st_size - 5));

  change_machine (&archive, "old", "new");
  assert_refused (archive, "all", "The XML is broken");
  names = sand_files_list (data, "");
  g_assert_cmpstr (names[0], ==, NULL);
  g_assert_false (g_file_test (staging, G_FILE_TEST_EXISTS));
}

static void
test_damaged_battle_is_left_out (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandCampaign *campaign = sand_test_add_campaign (archive, NULL);
  const char *damaged = sand_saved_get_path (SAND_SAVED (add_battle (archive, campaign, FALSE)));
  g_autoptr (GFile) file = get_file ("a");
  g_auto (GStrv) omissions = NULL;

  add_battle (archive, campaign, TRUE);
  g_assert_true (g_file_set_contents (damaged, "<battle", -1, NULL));
  omissions = sand_test_export (archive, SAND_SAVED (campaign), file, NULL);
  g_assert_cmpuint (g_strv_length (omissions), ==, 1);
  sand_test_assert_contains (omissions[0], damaged);

  change_machine (&archive, "old", "new");
  assert_import (archive, "a", "campaign added");
  g_assert_cmpuint (count_results (archive), ==, 1);
}

/* The first release wrote an export as one document, with its battles as they are in their files.
 */
static void
test_export_of_the_first_release (void)
{
  static const char *const names[] = { "solo.xml", "opponent.xml", "battalion.xml", "points.xml" };
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  g_autoptr (SandNode) root =
    sand_test_parse ("<campaign version='1' name='Autumn' created='2026-07-01T07:30:00Z'/>");
  g_autofree char *export = make_path ("a");
  SandCampaign *campaign;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path =
        g_test_build_filename (G_TEST_DIST, "fixtures/format-1", names[i], NULL);

      sand_node_append (sand_node_add (root, "entry"), sand_xml_read_file (path, NULL));
    }

  g_assert_true (sand_xml_write_file (root, export, NULL));
  assert_import (archive, "a", "campaign added");
  assert_import (archive, "a", "campaign held");
  campaign = get_first (sand_archive_get_campaigns (archive));
  g_assert_cmpuint (g_list_model_get_n_items (sand_campaign_get_battles (campaign)), ==, 4);
}

static void
test_every_kind_of_material (void)
{
  static const char *const shipped[][2] = {
    { "game", "samurai" },       { "deck", "ancients" },          { "ruleset", "trench" },
    { "scenario", "the-ridge" }, { "storyline", "aubin-valley" },
  };
  g_autoptr (SandArchive) archive = sand_test_load_archive ();

  for (gsize i = 0; i < G_N_ELEMENTS (shipped); i++)
    {
      const char *kind = shipped[i][0], *id = shipped[i][1];
      g_autofree char *text = dup_shipped (kind, id, " name=\"", " name=\"My ");
      g_autofree char *name = g_strconcat (id, ".xml", NULL);
      g_autofree char *new_id = g_strconcat (id, "-2", NULL);
      g_autofree char *added = g_strconcat (kind, " added", NULL);
      g_autofree char *held = g_strconcat (kind, " held", NULL);

      put_file (name, text);
      assert_import (archive, name, added);
      assert_import (archive, name, held);
      assert_own_has (kind, new_id, "name=\"My ");
      g_assert_false (sand_collection_is_own (kind, id));
    }

  put_file ("Light Division.XML", ROSTER);
  assert_import (archive, "Light Division.XML", "roster added");
  assert_own_has ("preset", "light-division", "Scouts");

  put_file ("ford.xml", "<preset version='1' system='solo'><settings game='samurai'/></preset>");
  assert_import (archive, "ford.xml", "preset added");
  assert_own_has ("preset", "ford", "name=\"ford\"");

  put_file ("page.xml", "<html/>");
  assert_refused (archive, "page.xml", "no kind of file that begins <html>");
}

static void
test_different_material_is_kept (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  g_autoptr (GString) other = g_string_new (ROSTER);

  sand_test_install ("light", ROSTER);
  g_string_replace (other, "Scouts", "Rifles", 1);
  put_file ("light.xml", other->str);

  assert_import (archive, "light.xml", "roster beside");
  assert_import (archive, "light.xml", "roster held");
  assert_own_has ("preset", "light", "Scouts");
  assert_own_has ("preset", "light-2", "Rifles");
  assert_own_has ("preset", "light-2", "Light (2)");
}

static void
test_single_battle (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandSavedBattle *battle = add_battle (archive, NULL, FALSE);

  export_to (archive, battle, "a");
  assert_import (archive, "a", "battle held");

  play (archive, battle, "banner second");
  assert_import (archive, "a", "battle beside");
  assert_import (archive, "a", "battle held");

  g_assert_true (sand_archive_delete (archive, SAND_SAVED (battle), NULL));
  assert_import (archive, "a", "battle held");
  g_assert_cmpuint (g_list_model_get_n_items (sand_archive_get_battles (archive)), ==, 1);
}

/* Under its own id, playing on would take the deleted battle's result out of the ledger. */
static void
test_earlier_state_spares_a_result (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandSavedBattle *battle = add_battle (archive, NULL, FALSE);

  export_to (archive, battle, "a");
  play (archive, battle, "banner first");
  play (archive, battle, "banner first");
  g_assert_true (sand_archive_delete (archive, SAND_SAVED (battle), NULL));

  assert_import (archive, "a", "battle added");
  play (archive, get_first (sand_archive_get_battles (archive)), "banner second");
  g_assert_cmpuint (count_results (archive), ==, 1);
}

static void
test_single_campaign (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandCampaign *campaign = sand_test_add_campaign (archive, NULL);
  SandSavedBattle *battle = add_battle (archive, campaign, FALSE);

  export_to (archive, campaign, "a");
  assert_valid ("a", "campaign");
  assert_import (archive, "a", "campaign held");

  play (archive, battle, "banner second");
  assert_import (archive, "a", "campaign beside");
  assert_import (archive, "a", "campaign held");

  change_machine (&archive, "here", "here");
  g_assert_cmpuint (g_list_model_get_n_items (sand_archive_get_campaigns (archive)), ==, 2);
}

static void
test_everything (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  GSettings *settings = sand_preferences_get ();
  SandCampaign *campaign = sand_test_add_campaign (archive, NULL);
  g_autofree char *deck = dup_shipped ("deck", "ancients", " name=\"", " name=\"Old ");
  g_autofree char *other_deck = dup_shipped ("deck", "ancients", " name=\"", " name=\"New ");
  g_autoptr (SandNode) last = sand_test_settings ("game=medieval");
  g_autoptr (GBytes) before = NULL;
  g_autoptr (GBytes) after = NULL;

  add_battle (archive, campaign, TRUE);
  g_assert_true (
    sand_campaign_set_archived (campaign, add_battle (archive, campaign, FALSE), TRUE, NULL));
  add_battle (archive, NULL, FALSE);
  g_assert_true (
    sand_archive_delete (archive, SAND_SAVED (add_battle (archive, NULL, TRUE)), NULL));
  sand_test_install ("mine", deck);
  sand_test_install ("ford", PRESET);
  sand_test_install ("light", ROSTER);
  g_assert_true (sand_presets_save_last (&sand_solo_system, last, NULL));
  g_settings_set_string (settings, "pace", "fast");
  g_settings_set_string (settings, "style", "dark");
  g_settings_set_boolean (settings, "keep-awake", FALSE);
  before = sand_test_campaign_to_bytes (sand_saved_get_path (SAND_SAVED (campaign)));
  export_to (archive, NULL, "all");
  assert_valid ("all", "backup");

  change_machine (&archive, "old", "new");
  g_settings_reset (settings, "pace");
  g_settings_reset (settings, "keep-awake");
  g_settings_set_string (settings, "style", "light");
  sand_test_install ("mine", other_deck);
  add_battle (archive, NULL, TRUE);

  assert_import (archive, "all",
                 "deck added, preset added, roster added, campaign added, battle added, "
                 "result added, preferences added");
  assert_import (archive, "all",
                 "deck held, preset held, roster held, campaign held, battle held, result held");

  change_machine (&archive, "new", "new");
  after = sand_test_campaign_to_bytes (
    sand_saved_get_path (get_first (sand_archive_get_campaigns (archive))));
  g_assert_true (g_bytes_equal (before, after));
  g_assert_cmpuint (g_list_model_get_n_items (sand_archive_get_battles (archive)), ==, 2);
  g_assert_cmpuint (count_results (archive), ==, 3);
  assert_own_has ("deck", "mine", "New ");
  assert_own_has ("deck", "mine-2", "Old ");
  assert_own_has ("preset", "ford", "deck=\"mine-2\"");
  assert_own_has ("preset", "last--solo", "medieval");
  g_assert_cmpuint (sand_preferences_scale_pause (100), ==, 40);
  g_assert_false (g_settings_get_boolean (settings, "keep-awake"));
  g_assert_cmpint (g_settings_get_enum (settings, "style"), ==, 1);
}

static void
test_seen_deal_travels (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();

  g_assert_true (
    sand_archive_delete (archive, SAND_SAVED (add_battle (archive, NULL, FALSE)), NULL));
  export_to (archive, NULL, "all");

  change_machine (&archive, "old", "new");
  assert_import (archive, "all", "");
  assert_import (archive, "all", "");
  g_assert_cmpuint (sand_results_list_all (sand_archive_get_results (archive))->len, ==, 1);
  g_assert_cmpuint (count_results (archive), ==, 0);
}

static void
assert_score (SandSavedBattle *battle, int first, int second)
{
  g_assert_cmpint (sand_saved_battle_get_summary (battle)->score[SAND_SIDE_FIRST], ==, first);
  g_assert_cmpint (sand_saved_battle_get_summary (battle)->score[SAND_SIDE_SECOND], ==, second);
}

/* Two machines with the same battle and the same series. @archive is left on the old one. */
static void
share_a_backup (SandArchive **archive)
{
  add_battle (*archive, sand_test_add_campaign (*archive, NULL), FALSE);
  add_battle (*archive, NULL, FALSE);
  export_to (*archive, NULL, "first");

  change_machine (archive, "old", "new");
  assert_import (*archive, "first", "campaign added, battle added");
  change_machine (archive, "new", "old");
}

static void
test_later_backup_updates (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandCampaign *campaign;

  share_a_backup (&archive);
  campaign = get_first (sand_archive_get_campaigns (archive));
  play (archive, get_first (sand_archive_get_battles (archive)), "banner second");
  play (archive, get_first (sand_campaign_get_battles (campaign)), "banner first");
  add_battle (archive, campaign, TRUE);
  export_to (archive, NULL, "second");

  change_machine (&archive, "old", "new");
  assert_import (archive, "second", "campaign updated, battle updated");
  assert_import (archive, "second", "campaign held, battle held");
  assert_import (archive, "first", "campaign held, battle held");

  campaign = get_first (sand_archive_get_campaigns (archive));
  g_assert_cmpuint (g_list_model_get_n_items (sand_campaign_get_battles (campaign)), ==, 2);
  assert_score (get_first (sand_campaign_get_battles (campaign)), 2, 0);
  assert_score (get_first (sand_archive_get_battles (archive)), 1, 1);
  g_assert_cmpuint (count_results (archive), ==, 1);
}

static void
test_both_versions_are_kept (void)
{
  g_autoptr (SandArchive) archive = sand_test_load_archive ();
  SandSavedBattle *battle;

  share_a_backup (&archive);
  play (archive, get_first (sand_archive_get_battles (archive)), "banner second");
  add_battle (archive, get_first (sand_archive_get_campaigns (archive)), FALSE);
  export_to (archive, NULL, "second");

  change_machine (&archive, "old", "new");
  battle = get_first (sand_archive_get_battles (archive));
  play (archive, battle, "banner first");
  add_battle (archive, get_first (sand_archive_get_campaigns (archive)), FALSE);

  assert_import (archive, "second", "campaign beside, battle beside");
  assert_import (archive, "second", "campaign held, battle held");
  assert_score (battle, 2, 0);

  change_machine (&archive, "new", "new");
  g_assert_cmpuint (g_list_model_get_n_items (sand_archive_get_battles (archive)), ==, 2);
  g_assert_cmpuint (g_list_model_get_n_items (sand_archive_get_campaigns (archive)), ==, 2);
}

int
main (int argc, char **argv)
{
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  sand_test_init (&argc, &argv);

  g_test_add_func ("/transfer/unsaved-battle-to-remote-file", test_unsaved_battle_to_remote_file);
  g_test_add_func ("/transfer/unfinished-export-keeps-the-old-file",
                   test_unfinished_export_keeps_the_old_file);
  g_test_add_func ("/transfer/campaign-beyond-one-file", test_campaign_beyond_one_file);
  g_test_add_func ("/transfer/limits-hold-in-an-export", test_limits_hold_in_an_export);
  g_test_add_func ("/transfer/unsound-backup-adds-nothing", test_unsound_backup_adds_nothing);
  g_test_add_func ("/transfer/damaged-battle-is-left-out", test_damaged_battle_is_left_out);
  g_test_add_func ("/transfer/export-of-the-first-release", test_export_of_the_first_release);
  g_test_add_func ("/transfer/every-kind-of-material", test_every_kind_of_material);
  g_test_add_func ("/transfer/different-material-is-kept", test_different_material_is_kept);
  g_test_add_func ("/transfer/single-battle", test_single_battle);
  g_test_add_func ("/transfer/earlier-state-spares-a-result", test_earlier_state_spares_a_result);
  g_test_add_func ("/transfer/single-campaign", test_single_campaign);
  g_test_add_func ("/transfer/everything", test_everything);
  g_test_add_func ("/transfer/seen-deal-travels", test_seen_deal_travels);
  g_test_add_func ("/transfer/later-backup-updates", test_later_backup_updates);
  g_test_add_func ("/transfer/both-versions-are-kept", test_both_versions_are_kept);

  return g_test_run ();
}
