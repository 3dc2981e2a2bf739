/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/campaign/sand-campaign-form.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "view/common/sand-common.h"

#define N_NAMES (1 + SAND_N_SIDES)

struct _SandCampaignForm
{
  AdwPreferencesGroup parent_instance;

  GtkEditable *name;
  GtkEditable *first_name;
  GtkEditable *second_name;
  SandChoiceRow *measure;
  SandSpinRow *length;

  char *offered[N_NAMES]; /* what was last put in each, to tell it from what was typed */
  SandCampaign *campaign; /* in a dialog */
};

G_DEFINE_FINAL_TYPE (SandCampaignForm, sand_campaign_form, ADW_TYPE_PREFERENCES_GROUP)

static gboolean
sand_campaign_form_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SAND_CAMPAIGN_FORM (widget)->name));
}

static void
sand_campaign_form_finalize (GObject *object)
{
  SandCampaignForm *self = SAND_CAMPAIGN_FORM (object);

  for (int i = 0; i < N_NAMES; i++)
    g_free (self->offered[i]);
  g_clear_object (&self->campaign);

  G_OBJECT_CLASS (sand_campaign_form_parent_class)->finalize (object);
}

static void
sand_campaign_form_class_init (SandCampaignFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_campaign_form_finalize;
  widget_class->grab_focus = sand_campaign_form_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/campaign/sand-campaign-form.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCampaignForm, name);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignForm, first_name);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignForm, second_name);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignForm, measure);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignForm, length);
}

static void
sand_campaign_form_init (SandCampaignForm *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_object_set (self->length, "maximum", SAND_CAMPAIGN_MAX_LENGTH, NULL);
  sand_editable_mark_long_name (self->name);
  sand_editable_mark_long_name (self->first_name);
  sand_editable_mark_long_name (self->second_name);
}

static void
offer (GtkEditable *row, char **offered, const char *text)
{
  if (*offered != NULL && !g_str_equal (gtk_editable_get_text (row), *offered))
    return;

  g_free (*offered);
  *offered = g_strdup (text);
  gtk_editable_set_text (row, text);
}

void
sand_campaign_form_load (SandCampaignForm *self, const SandCampaignIndex *index)
{
  GtkEditable *const sides[] = { self->first_name, self->second_name };
  const gboolean own = index->storyline == NULL;

  offer (self->name, &self->offered[0], index->name);
  sand_choice_row_set_id (self->measure, sand_measure_words[index->measure]);
  g_object_set (self->length, "value", index->length, "visible", own, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->measure), own);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      offer (sides[side], &self->offered[1 + side],
             sand_campaign_index_get_side_name (index, side));
      gtk_widget_set_visible (GTK_WIDGET (sides[side]), own);
    }
}

gboolean
sand_campaign_form_store (SandCampaignForm *self, SandCampaignIndex *index, GError **error)
{
  const char *name = gtk_editable_get_text (self->name);
  const char *const sides[] = { gtk_editable_get_text (self->first_name),
                                gtk_editable_get_text (self->second_name) };
  const gboolean has_sides = gtk_widget_get_visible (GTK_WIDGET (self->first_name));

  if (!sand_text_check_name (name, error)
      || (has_sides
          && !(sand_text_check_name (sides[0], error) && sand_text_check_name (sides[1], error))))
    return FALSE;

  sand_campaign_index_set_name (index, name);
  for (SandSide side = 0; has_sides && side < SAND_N_SIDES; side++)
    sand_campaign_index_set_side_name (index, side, sides[side]);
  index->measure = sand_text_find_word (sand_measure_words, sand_choice_row_get_id (self->measure));
  index->length = sand_spin_row_get_value (self->length);

  return TRUE;
}

static void on_answered (GtkWidget *widget, const char *response, GtkWidget *extra);

/* The form is filled from @typed unless that is NULL. */
static void
ask (GtkWidget *widget, SandCampaign *campaign, const SandCampaignForm *typed, const char *fault)
{
  const SandResponse responses[] = { { "cancel", _ ("_Cancel") },
                                     { "save", _ ("_Save"), ADW_RESPONSE_SUGGESTED },
                                     { NULL } };
  SandCampaignForm *self = g_object_new (SAND_TYPE_CAMPAIGN_FORM, "width-request", 420, NULL);

  self->campaign = g_object_ref (campaign);
  sand_campaign_form_load (self, sand_campaign_get_index (campaign));

  if (typed != NULL)
    {
      gtk_editable_set_text (self->name, gtk_editable_get_text (typed->name));
      gtk_editable_set_text (self->first_name, gtk_editable_get_text (typed->first_name));
      gtk_editable_set_text (self->second_name, gtk_editable_get_text (typed->second_name));
      sand_choice_row_set_id (self->measure, sand_choice_row_get_id (typed->measure));
      g_object_set (self->length, "value", sand_spin_row_get_value (typed->length), NULL);
    }

  sand_compat_ask (widget,
                   fault != NULL ? _ ("Could Not Change the Campaign") : _ ("Campaign Details"),
                   fault, GTK_WIDGET (self), responses, on_answered);
}

static void
on_answered (GtkWidget *widget, const char *response, GtkWidget *extra)
{
  SandCampaignForm *self = SAND_CAMPAIGN_FORM (extra);
  g_autoptr (SandCampaignIndex) details = sand_campaign_index_new ("");
  g_autoptr (GError) error = NULL;

  if (!g_str_equal (response, "save"))
    return;

  sand_campaign_index_copy_details (details, sand_campaign_get_index (self->campaign));
  if (!sand_campaign_form_store (self, details, &error)
      || !sand_campaign_edit (self->campaign, details, &error))
    ask (widget, self->campaign, self, error->message);
}

void
sand_campaign_form_ask (GtkWidget *widget, SandCampaign *campaign)
{
  ask (widget, campaign, NULL, NULL);
}
