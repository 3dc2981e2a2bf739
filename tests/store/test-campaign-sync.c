/* SPDX-License-Identifier: GPL-3.0-or-later */

/* A campaign that is open while another program, here a second archive, changes its folder. */

#include "campaign/sand-test-campaign.h"
#include "core/sand-error.h"
#include "store/campaign/sand-campaign-folder.h"
#include "store/sand-samples.h"

typedef struct
{
  SandArchive *our_archive, *their_archive;
  SandCampaign *ours, *theirs;
  SandSavedBattle *first, *second; /* ours */
} Fixture;

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->our_archive = sand_test_load_archive ();
  f->ours = sand_test_add_campaign (f->our_archive, NULL);
  f->first = g_object_ref (sand_test_plan_solo (f->our_archive, f->ours));
  f->second = g_object_ref (sand_test_plan_solo (f->our_archive, f->ours));
  f->their_archive = sand_test_load_archive ();
  f->theirs = g_list_model_get_item (sand_archive_get_campaigns (f->their_archive), 0);
}

/* Whatever happened, the next start must find what is shown now. */
static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_autoptr (SandCampaign) filed = sand_campaign_read (sand_saved_get_path (SAND_SAVED (f->ours)));
  const SandCampaignIndex *shown = sand_campaign_get_index (f->ours);
  const SandCampaignIndex *read = sand_campaign_get_index (filed);

  g_assert_cmpstr (read->name, ==, shown->name);
  g_assert_cmpstr (read->notes, ==, shown->notes);
  g_assert_cmpuint (read->entries->len, ==, shown->entries->len);
  g_assert_cmpuint (g_list_model_get_n_items (sand_campaign_get_battles (f->ours)), ==,
                    shown->entries->len);

  for (guint i = 0; i < shown->entries->len; i++)
    {
      const SandCampaignEntry *a = shown->entries->pdata[i], *b = read->entries->pdata[i];

      g_assert_cmpstr (a->file, ==, b->file);
      g_assert_cmpint (a->archived, ==, b->archived);
    }

  g_object_unref (f->first);
  g_object_unref (f->second);
  g_object_unref (f->theirs);
  g_object_unref (f->their_archive);
  g_object_unref (f->our_archive);
}

static gboolean
write_notes (SandCampaign *campaign, const char *notes)
{
  g_autoptr (SandCampaignIndex) details = sand_campaign_index_new ("");

  sand_campaign_index_copy_details (details, sand_campaign_get_index (campaign));
  sand_campaign_index_set_notes (details, notes);

  return sand_campaign_edit (campaign, details, NULL);
}

static guint
position_of (const Fixture *f, SandSavedBattle *battle)
{
  guint position = 0;

  g_assert_nonnull (sand_campaign_find_entry (f->ours, battle, &position));

  return position;
}

static void
test_different_details (Fixture *f, gconstpointer unused)
{
  g_assert_true (write_notes (f->theirs, "Mud."));
  g_assert_true (sand_saved_rename (SAND_SAVED (f->ours), "Somme", NULL));

  g_assert_cmpstr (sand_campaign_get_index (f->ours)->name, ==, "Somme");
  g_assert_cmpstr (sand_campaign_get_index (f->ours)->notes, ==, "Mud.");
}

static void
test_same_detail (Fixture *f, gconstpointer unused)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (sand_saved_rename (SAND_SAVED (f->theirs), "Ypres", NULL));
  g_assert_false (sand_saved_rename (SAND_SAVED (f->ours), "Somme", &error));
  sand_test_assert_contains (error->message, "Another program");
  g_assert_cmpstr (sand_campaign_get_index (f->ours)->name, ==, "Ypres");

  g_assert_true (sand_saved_rename (SAND_SAVED (f->ours), "Somme", NULL));
}

static void
test_both_notes (Fixture *f, gconstpointer unused)
{
  g_assert_true (write_notes (f->theirs, "Mud."));
  g_assert_true (write_notes (f->ours, "Rain."));
  g_assert_cmpstr (sand_campaign_get_index (f->ours)->notes, ==, "Mud.\n\nRain.");
}

static void
test_battles (Fixture *f, gconstpointer unused)
{
  g_autoptr (SandSaved) their_first =
    g_list_model_get_item (sand_campaign_get_battles (f->theirs), 0);

  sand_test_plan_solo (f->their_archive, f->theirs);
  g_assert_false (sand_campaign_move (f->ours, f->first, 1, NULL));
  g_assert_true (sand_campaign_move (f->ours, f->first, 2, NULL));
  g_assert_cmpuint (position_of (f, f->first), ==, 2);

  g_assert_true (sand_archive_delete (f->their_archive, their_first, NULL));
  g_assert_true (sand_campaign_set_archived (f->ours, f->second, TRUE, NULL));
  g_assert_null (sand_campaign_find_entry (f->ours, f->first, NULL));
  g_assert_true (sand_campaign_find_entry (f->ours, f->second, NULL)->archived);
}

static void
test_moved_in_once (Fixture *f, gconstpointer unused)
{
  g_assert_true (sand_archive_move (f->our_archive, f->first, NULL, NULL));
  g_assert_true (write_notes (f->theirs, "Mud."));
  g_assert_true (sand_archive_move (f->our_archive, f->first, f->ours, NULL));

  g_assert_cmpuint (position_of (f, f->first), ==, 1);
  g_assert_cmpstr (sand_campaign_get_index (f->ours)->notes, ==, "Mud.");
}

/* Opening reads the campaign afresh, which must not pass for a change to the battle's file. */
static void
test_opened_after_change (Fixture *f, gconstpointer unused)
{
  g_autoptr (SandSession) session = NULL;

  g_assert_true (write_notes (f->theirs, "Mud."));
  session = sand_archive_open (f->our_archive, f->first, NULL);
  sand_session_rename (session, "Trebia");

  g_assert_true (sand_session_stop (session));
}

static void
test_newer_version (Fixture *f, gconstpointer unused)
{
  g_autofree char *path =
    g_build_filename (sand_saved_get_path (SAND_SAVED (f->ours)), SAND_CAMPAIGN_INDEX, NULL);
  g_autofree char *newer = sand_samples_edit (path, "version=\"1\"", "version=\"2\"");
  g_autoptr (GError) error = NULL;

  g_assert_false (sand_saved_rename (SAND_SAVED (f->ours), "Somme", &error));
  g_assert_error (error, SAND_ERROR, SAND_ERROR_TOO_NEW);
  sand_samples_assert_holds (path, "", newer);

  g_free (sand_samples_edit (path, "version=\"2\"", "version=\"1\""));
}

int
main (int argc, char **argv)
{
  sand_test_init (&argc, &argv);

  g_test_add ("/sync/different-details", Fixture, NULL, set_up, test_different_details, tear_down);
  g_test_add ("/sync/same-detail", Fixture, NULL, set_up, test_same_detail, tear_down);
  g_test_add ("/sync/both-notes", Fixture, NULL, set_up, test_both_notes, tear_down);
  g_test_add ("/sync/battles", Fixture, NULL, set_up, test_battles, tear_down);
  g_test_add ("/sync/moved-in-once", Fixture, NULL, set_up, test_moved_in_once, tear_down);
  g_test_add ("/sync/opened-after-change", Fixture, NULL, set_up, test_opened_after_change,
              tear_down);
  g_test_add ("/sync/newer-version", Fixture, NULL, set_up, test_newer_version, tear_down);

  return g_test_run ();
}
