/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/home/sand-campaign-page.h"

#include "view/home/sand-saved-list.h"
#include "view/home/sand-system-tile.h"

struct _SandCampaignPage
{
  SandPage parent_instance;

  AdwWindowTitle *title;
  SandSavedList *battles;
  GtkGrid *systems;
};

G_DEFINE_FINAL_TYPE (SandCampaignPage, sand_campaign_page, SAND_TYPE_PAGE)

static void
sand_campaign_page_class_init (SandCampaignPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/home/sand-campaign-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCampaignPage, title);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignPage, battles);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignPage, systems);
}

static void
sand_campaign_page_init (SandCampaignPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

SandPage *
sand_campaign_page_new (SandCampaign *campaign)
{
  SandCampaignPage *self = g_object_new (SAND_TYPE_CAMPAIGN_PAGE, NULL);

  g_object_bind_property (campaign, "title", self->title, "title", G_BINDING_SYNC_CREATE);
  g_object_bind_property (campaign, "detail", self->title, "subtitle", G_BINDING_SYNC_CREATE);
  sand_saved_list_set_items (self->battles, G_LIST_MODEL (sand_campaign_get_battles (campaign)));
  sand_system_tiles_fill (self->systems, campaign);

  return SAND_PAGE (self);
}
