/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/campaign/sand-campaign-form.h"

#include "core/sand-text.h"
#include "view/common/sand-rows.h"

struct _SandCampaignForm
{
  AdwPreferencesGroup parent_instance;

  GtkEditable *name;
  GtkEditable *first_name;
  GtkEditable *second_name;
  SandChoiceRow *measure;
  SandSpinRow *length;
};

G_DEFINE_FINAL_TYPE (SandCampaignForm, sand_campaign_form, ADW_TYPE_PREFERENCES_GROUP)

static void
sand_campaign_form_class_init (SandCampaignFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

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
}

void
sand_campaign_form_load (SandCampaignForm *self, const SandCampaignIndex *index)
{
  GtkEditable *const sides[] = { self->first_name, self->second_name };
  const gboolean own = index->storyline == NULL;

  gtk_editable_set_text (self->name, index->name);
  sand_choice_row_set_id (self->measure, sand_measure_words[index->measure]);
  g_object_set (self->length, "value", index->length, "visible", own, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->measure), own);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      gtk_editable_set_text (sides[side], own ? sand_campaign_index_get_side_name (index, side)
                                              : index->side_names[side]);
      gtk_widget_set_visible (GTK_WIDGET (sides[side]), own);
    }
}

void
sand_campaign_form_store (SandCampaignForm *self, SandCampaignIndex *index)
{
  sand_campaign_index_set_name (index, gtk_editable_get_text (self->name));
  sand_campaign_index_set_side_name (index, SAND_SIDE_FIRST,
                                     gtk_editable_get_text (self->first_name));
  sand_campaign_index_set_side_name (index, SAND_SIDE_SECOND,
                                     gtk_editable_get_text (self->second_name));
  index->measure = sand_text_find_word (sand_measure_words, sand_choice_row_get_id (self->measure));
  index->length = sand_spin_row_get_value (self->length);
}
