/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/campaign/sand-new-campaign-page.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/sand-systems.h"
#include "store/sand-collection.h"
#include "view/campaign/sand-campaign-choice.h"
#include "view/campaign/sand-campaign-form.h"
#include "view/campaign/sand-campaign-page.h"
#include "view/common/sand-common.h"

#define CHOICES_PER_ROW 4
#define SERIES_LENGTH 4

struct _SandNewCampaignPage
{
  SandPage parent_instance;

  GtkGrid *choices;
  SandCampaignForm *form;
  SandChoiceRow *difficulty;
  GtkLabel *fault;
  GtkWidget *start_button;

  int n_choices;
  SandCampaignChoice *chosen;
};

G_DEFINE_FINAL_TYPE (SandNewCampaignPage, sand_new_campaign_page, SAND_TYPE_PAGE)

static void
on_toggled (SandNewCampaignPage *self, SandCampaignChoice *choice)
{
  const SandCampaignIndex *index = sand_campaign_choice_get_index (choice);

  if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (choice)))
    return;

  self->chosen = choice;
  sand_campaign_form_load (self->form, index);
  gtk_widget_set_visible (GTK_WIDGET (self->difficulty),
                          index->storyline != NULL && *index->storyline->difficulty_key != '\0');
}

static void
add_choice (SandNewCampaignPage *self,
            SandCampaignIndex *index,
            const char *kind,
            const char *summary)
{
  GtkWidget *choice = sand_campaign_choice_new (index, kind, summary);
  const int place = self->n_choices++;

  gtk_grid_attach (self->choices, choice, place % CHOICES_PER_ROW, place / CHOICES_PER_ROW, 1, 1);
  g_signal_connect_object (choice, "toggled", G_CALLBACK (on_toggled), self, G_CONNECT_SWAPPED);

  if (self->chosen != NULL)
    gtk_toggle_button_set_group (GTK_TOGGLE_BUTTON (choice), GTK_TOGGLE_BUTTON (self->chosen));
  else
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (choice), TRUE);
}

static void
add_storylines (SandNewCampaignPage *self)
{
  const SandLibrary *library = sand_collection_get_library ();
  g_auto (GStrv) ids = library->list (library, "storyline", NULL);

  for (char **id = ids; *id != NULL; id++)
    {
      g_autoptr (GError) error = NULL;
      SandStoryline *storyline = sand_storyline_load (*id, &error);

      if (storyline != NULL)
        add_choice (self, sand_campaign_index_new_linked (storyline), _ (storyline->system->title),
                    sand_text_translate (storyline->summary));
      else
        gtk_label_set_text (self->fault, error->message);
    }
}

static void
add_own_kinds (SandNewCampaignPage *self)
{
  SandCampaignIndex *series = sand_campaign_index_new (_ ("A Series of Your Own"));

  series->measure = SAND_MEASURE_SCORE;
  series->length = SERIES_LENGTH;

  add_choice (
    self, series, _ (sand_systems_get_default ()->title),
    _ ("A set number of battles at your own table. The side with the most banners in all wins."));
  add_choice (self, sand_campaign_index_new (_ ("An Open Campaign")), _ ("Any system"),
              _ ("Keep any battles together, with a running score, for as long as you like."));
}

static void
on_start (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SandNewCampaignPage *self = SAND_NEW_CAMPAIGN_PAGE (widget);
  SandCampaignIndex *index = sand_campaign_choice_get_index (self->chosen);
  SandWindow *window = sand_window_of (widget);
  g_autoptr (GError) error = NULL;
  SandCampaign *campaign = NULL;

  if (index->storyline != NULL)
    sand_storyline_set_difficulty (index->storyline, sand_choice_row_get_id (self->difficulty));

  if (sand_campaign_form_store (self->form, index, &error))
    campaign = sand_archive_add_campaign (sand_window_get_archive (window), index, &error);
  if (campaign != NULL)
    sand_window_replace (window, sand_campaign_page_new (campaign));
  else
    sand_dialog_show_error (widget, _ ("The Campaign Could Not Be Created"), error);
}

static void
sand_new_campaign_page_shown (SandPage *page)
{
  gtk_widget_grab_focus (SAND_NEW_CAMPAIGN_PAGE (page)->start_button);
}

static void
sand_new_campaign_page_class_init (SandNewCampaignPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SAND_PAGE_CLASS (klass)->shown = sand_new_campaign_page_shown;

  gtk_widget_class_install_action (widget_class, "campaign.start", NULL, on_start);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_CONTROL_MASK,
                                       "campaign.start", NULL);

  g_type_ensure (SAND_TYPE_CAMPAIGN_FORM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/campaign/sand-new-campaign-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SandNewCampaignPage, choices);
  gtk_widget_class_bind_template_child (widget_class, SandNewCampaignPage, form);
  gtk_widget_class_bind_template_child (widget_class, SandNewCampaignPage, difficulty);
  gtk_widget_class_bind_template_child (widget_class, SandNewCampaignPage, fault);
  gtk_widget_class_bind_template_child (widget_class, SandNewCampaignPage, start_button);
}

static void
sand_new_campaign_page_init (SandNewCampaignPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sand_choice_row_set_id (self->difficulty, "standard");
  add_storylines (self);
  add_own_kinds (self);
}

SandPage *
sand_new_campaign_page_new (void)
{
  return g_object_new (SAND_TYPE_NEW_CAMPAIGN_PAGE, NULL);
}
