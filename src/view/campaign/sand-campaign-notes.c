/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/campaign/sand-campaign-notes.h"

#include "core/sand-text.h"
#include "view/common/sand-widgets.h"

/* A burst of keys shares one write. */
#define SAVE_MILLISECONDS 300
#define RETRY_MILLISECONDS 2000

struct _SandCampaignNotes
{
  GtkBox parent_instance;

  GtkWidget *view;
  GtkTextBuffer *buffer;
  GtkWidget *placeholder;
  GtkLabel *fault;

  SandCampaign *campaign;
  char *saved; /* the notes that the text was edited from */
  guint save_source;
};

G_DEFINE_FINAL_TYPE (SandCampaignNotes, sand_campaign_notes, GTK_TYPE_BOX)

static const char *
get_notes (const SandCampaignNotes *self)
{
  return sand_campaign_get_index (self->campaign)->notes;
}

static void
mark_saved (SandCampaignNotes *self)
{
  g_free (self->saved);
  self->saved = g_strdup (get_notes (self));
  g_clear_handle_id (&self->save_source, g_source_remove);
  gtk_text_buffer_set_modified (self->buffer, FALSE);
  sand_label_show (self->fault, NULL);
}

void
sand_campaign_notes_revert (SandCampaignNotes *self)
{
  gtk_text_buffer_set_text (self->buffer, get_notes (self), -1);
  mark_saved (self);
}

static void
on_save_due (gpointer data)
{
  SandCampaignNotes *self = data;

  self->save_source = 0;
  sand_campaign_notes_flush (self);
}

const char *
sand_campaign_notes_flush (SandCampaignNotes *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  g_autofree char *clean = NULL;

  if (!gtk_text_buffer_get_modified (self->buffer))
    return NULL;

  g_object_get (self->buffer, "text", &text, NULL);
  if (!sand_campaign_set_notes (self->campaign, self->saved, text, &error))
    {
      sand_label_show (self->fault, error->message);
      if (self->save_source == 0)
        self->save_source = g_timeout_add_once (RETRY_MILLISECONDS, on_save_due, self);
      return gtk_label_get_text (self->fault);
    }

  /* They differ if another program's notes have been put before ours. */
  clean = sand_text_to_prose (text);
  if (g_str_equal (clean, get_notes (self)))
    mark_saved (self);
  else
    sand_campaign_notes_revert (self);

  return NULL;
}

static void
on_changed (SandCampaignNotes *self)
{
  gtk_widget_set_visible (self->placeholder, gtk_text_buffer_get_char_count (self->buffer) == 0);

  if (self->save_source == 0)
    self->save_source = g_timeout_add_once (SAVE_MILLISECONDS, on_save_due, self);
}

static void
on_campaign_changed (SandCampaignNotes *self)
{
  if (!gtk_text_buffer_get_modified (self->buffer) && !g_str_equal (self->saved, get_notes (self)))
    sand_campaign_notes_revert (self);
}

static void
sand_campaign_notes_dispose (GObject *object)
{
  SandCampaignNotes *self = SAND_CAMPAIGN_NOTES (object);

  g_clear_handle_id (&self->save_source, g_source_remove);
  g_clear_object (&self->campaign);
  g_clear_pointer (&self->saved, g_free);

  G_OBJECT_CLASS (sand_campaign_notes_parent_class)->dispose (object);
}

static void
sand_campaign_notes_class_init (SandCampaignNotesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_campaign_notes_dispose;

  g_signal_new ("done", SAND_TYPE_CAMPAIGN_NOTES, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL,
                NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Escape, 0, "done", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/campaign/sand-campaign-notes.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCampaignNotes, view);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignNotes, buffer);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignNotes, placeholder);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignNotes, fault);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
sand_campaign_notes_init (SandCampaignNotes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sand_campaign_notes_set_campaign (SandCampaignNotes *self, SandCampaign *campaign)
{
  self->campaign = g_object_ref (campaign);
  g_signal_connect_object (campaign, "notify::detail", G_CALLBACK (on_campaign_changed), self,
                           G_CONNECT_SWAPPED);
  sand_campaign_notes_revert (self);
}

void
sand_campaign_notes_begin (SandCampaignNotes *self)
{
  GtkTextIter end;

  gtk_text_buffer_get_end_iter (self->buffer, &end);
  gtk_text_buffer_place_cursor (self->buffer, &end);
  gtk_widget_grab_focus (self->view);
}
