/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Nothing that is typed on a campaign's pages may be lost or cut. */

#include <glib/gstdio.h>
#include <signal.h>

#include "campaign/sand-test-campaign.h"
#include "core/sand-text.h"
#include "store/campaign/sand-campaign-folder.h"
#include "support/sand-test-window.h"
#include "view/campaign/sand-campaign-page.h"

typedef struct
{
  SandWindow *window;
  char *folder;
} Fixture;

static void
act (const Fixture *f, const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (sand_window_get_page (f->window)), action, NULL);
  sand_test_settle (f->window);
}

static void
set_up (Fixture *f, gconstpointer unused)
{
  g_autoptr (SandCampaignIndex) index = sand_campaign_index_new ("Autumn");
  SandCampaign *campaign;

  f->window = sand_test_window_open ();
  campaign = sand_archive_add_campaign (sand_window_get_archive (f->window), index, NULL);
  f->folder = g_strdup (sand_saved_get_path (SAND_SAVED (campaign)));
  sand_campaign_page_open (f->window, campaign);
  sand_test_settle (f->window);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  if (f->window != NULL)
    sand_test_window_close (f->window);
  g_free (f->folder);
}

static GtkTextBuffer *
get_buffer (void)
{
  return gtk_text_view_get_buffer (GTK_TEXT_VIEW (sand_test_find (GTK_TYPE_TEXT_VIEW, "Notes")));
}

static GtkEditable *
get_entry (const char *title)
{
  return GTK_EDITABLE (sand_test_find (ADW_TYPE_ENTRY_ROW, title));
}

static gboolean
has_saved (const Fixture *f, const char *notes)
{
  g_autoptr (SandCampaignIndex) index = sand_campaign_load (f->folder, NULL);

  return g_str_equal (index->notes, notes);
}

static void
test_saved_as_typed (Fixture *f, gconstpointer unused)
{
  act (f, "campaign.notes");
  sand_test_type (f->window, "m u d space");
  sand_test_wait_until (has_saved (f, "mud"));

  /* Saving trims the notes, but not under the player's hands. */
  sand_test_type (f->window, "a Escape");
  g_assert_false (GTK_IS_TEXT_VIEW (gtk_window_get_focus (GTK_WINDOW (f->window))));
  sand_test_wait_until (has_saved (f, "mud a"));

  f->window = sand_test_window_reopen (f->window);
  sand_test_click (f->window, "Autumn");
  g_assert_cmpint (gtk_text_buffer_get_char_count (get_buffer ()), ==, 5);
}

static void
test_terminated (Fixture *f, gconstpointer unused)
{
  g_object_add_weak_pointer (G_OBJECT (f->window), (gpointer *) &f->window);
  gtk_text_buffer_insert_at_cursor (get_buffer (), SAND_TEST_AWKWARD, -1);
  g_assert_cmpint (raise (SIGTERM), ==, 0);
  sand_test_wait_until (f->window == NULL);
  g_assert_true (has_saved (f, SAND_TEST_AWKWARD));
}

static void
test_long_notes (Fixture *f, gconstpointer unused)
{
  g_autoptr (GString) notes = g_string_new ("Mud");

  while (notes->len < 50000)
    g_string_append (notes, "\nand rain");
  gtk_text_buffer_insert_at_cursor (get_buffer (), notes->str, -1);
  g_assert_true (sand_window_pop (f->window));
  g_assert_true (has_saved (f, notes->str));
}

static void
test_changed_elsewhere (Fixture *f, gconstpointer unused)
{
  g_autoptr (SandCampaign) theirs = sand_campaign_read (f->folder);

  g_assert_true (sand_campaign_set_notes (theirs, "", "Mud.", NULL));
  gtk_text_buffer_insert_at_cursor (get_buffer (), "Rain.", -1);
  sand_test_wait_until (has_saved (f, "Mud.\n\nRain."));
  gtk_text_buffer_insert_at_cursor (get_buffer (), " Fog.", -1);
  sand_test_wait_until (has_saved (f, "Mud.\n\nRain. Fog."));
}

static void
test_cannot_be_saved (Fixture *f, gconstpointer unused)
{
  /* A folder in the place of the draft stops a write, even root's. */
  g_autofree char *draft = g_build_filename (f->folder, "." SAND_CAMPAIGN_INDEX ".new", NULL);

  g_assert_cmpint (g_mkdir (draft, 0700), ==, 0);
  gtk_text_buffer_insert_at_cursor (get_buffer (), "Mud.", -1);
  g_assert_false (sand_window_pop (f->window));
  sand_test_settle (f->window);
  g_assert_true (sand_test_sees ("The Notes Are Not Saved"));
  sand_test_click (f->window, "Cancel");

  g_assert_cmpint (g_rmdir (draft), ==, 0);
  sand_test_wait_until (has_saved (f, "Mud."));
}

static void
test_long_name (Fixture *f, gconstpointer unused)
{
  g_autofree char *name = g_strnfill (SAND_NAME_MAX + 1, 'x');

  act (f, "campaign.details");
  gtk_editable_set_text (get_entry ("Name"), "Winter");
  gtk_editable_set_text (get_entry ("First Side"), name);
  sand_test_click (f->window, "Save");
  sand_test_wait_until (sand_test_sees ("at most 80 characters"));
  g_assert_cmpstr (gtk_editable_get_text (get_entry ("First Side")), ==, name);

  gtk_editable_set_text (get_entry ("First Side"), "Rome");
  sand_test_click (f->window, "Save");
  g_assert_cmpstr (gtk_window_get_title (GTK_WINDOW (f->window)), ==, "Winter");
}

static void
choose_kind (const char *name)
{
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (sand_test_find (GTK_TYPE_TOGGLE_BUTTON, name)),
                                TRUE);
}

static void
test_another_kind (Fixture *f, gconstpointer unused)
{
  sand_window_pop (f->window);
  sand_test_settle (f->window);
  sand_test_click (f->window, "New Campaign");
  choose_kind ("A Series");
  sand_test_settle (f->window);
  g_assert_cmpstr (gtk_editable_get_text (get_entry ("Name")), ==, "A Series of Your Own");
  gtk_editable_set_text (get_entry ("Name"), "Winter");
  gtk_editable_set_text (get_entry ("First Side"), "Rome");

  choose_kind ("The Aubin Valley");
  choose_kind ("An Open");
  sand_test_settle (f->window);
  g_assert_cmpstr (gtk_editable_get_text (get_entry ("Name")), ==, "Winter");
  g_assert_cmpstr (gtk_editable_get_text (get_entry ("First Side")), ==, "Rome");
  g_assert_cmpstr (gtk_editable_get_text (get_entry ("Second Side")), ==, "Red");
}

int
main (int argc, char **argv)
{
  sand_test_window_init (&argc, &argv);

  g_test_add ("/campaign/notes/as-typed", Fixture, NULL, set_up, test_saved_as_typed, tear_down);
  g_test_add ("/campaign/notes/long", Fixture, NULL, set_up, test_long_notes, tear_down);
  g_test_add ("/campaign/notes/elsewhere", Fixture, NULL, set_up, test_changed_elsewhere,
              tear_down);
  g_test_add ("/campaign/notes/unsaved", Fixture, NULL, set_up, test_cannot_be_saved, tear_down);
  g_test_add ("/campaign/notes/terminated", Fixture, NULL, set_up, test_terminated, tear_down);
  g_test_add ("/campaign/form/long-name", Fixture, NULL, set_up, test_long_name, tear_down);
  g_test_add ("/campaign/form/another-kind", Fixture, NULL, set_up, test_another_kind, tear_down);

  return g_test_run ();
}
