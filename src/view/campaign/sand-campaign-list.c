/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/campaign/sand-campaign-list.h"

#include <glib/gi18n.h>

#include "view/campaign/sand-campaign-row.h"
#include "view/common/sand-dialogs.h"

#define ROWS_PER_REQUEST 25

struct _SandCampaignList
{
  GtkBox parent_instance;

  GtkWidget *earlier_button;
  GtkListBox *rows;

  SandCampaign *campaign;
  gboolean archived;
  GtkFilterListModel *battles;
  GtkSliceListModel *latest;
};

G_DEFINE_FINAL_TYPE (SandCampaignList, sand_campaign_list, GTK_TYPE_BOX)

static guint
count_hidden (const SandCampaignList *self)
{
  return gtk_slice_list_model_get_offset (self->latest);
}

/* Where the batch of rows that ends before @end begins. */
static guint
reach_back (guint end)
{
  return end - MIN (end, ROWS_PER_REQUEST);
}

static void
focus_place (const SandCampaignList *self, guint place)
{
  gtk_widget_grab_focus (
    GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, (int) (place - count_hidden (self)))));
}

static void
show_from (SandCampaignList *self, guint place)
{
  GtkListBoxRow *row;

  gtk_slice_list_model_set_offset (self->latest, place);
  gtk_widget_set_visible (self->earlier_button, place > 0);

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->rows, i)) != NULL; i++)
    sand_campaign_row_refresh (SAND_CAMPAIGN_ROW (row));
}

static void
on_earlier (SandCampaignList *self)
{
  const guint first = reach_back (count_hidden (self));

  show_from (self, first);
  if (first == 0)
    focus_place (self, first);
}

static void
sand_campaign_list_finalize (GObject *object)
{
  SandCampaignList *self = SAND_CAMPAIGN_LIST (object);

  g_clear_object (&self->latest);
  g_clear_object (&self->campaign);

  G_OBJECT_CLASS (sand_campaign_list_parent_class)->finalize (object);
}

static void
sand_campaign_list_class_init (SandCampaignListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sand_campaign_list_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/campaign/sand-campaign-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCampaignList, earlier_button);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignList, rows);
  gtk_widget_class_bind_template_callback (widget_class, on_earlier);
}

static void
sand_campaign_list_init (SandCampaignList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
is_listed (gpointer battle, gpointer data)
{
  const SandCampaignList *self = data;
  const SandCampaignEntry *entry = sand_campaign_find_entry (self->campaign, battle, NULL);

  return (entry != NULL && entry->archived) == self->archived;
}

static GtkWidget *
create_row (gpointer battle, gpointer campaign)
{
  return sand_campaign_row_new (campaign, battle);
}

void
sand_campaign_list_set_campaign (SandCampaignList *self, SandCampaign *campaign, gboolean archived)
{
  self->campaign = g_object_ref (campaign);
  self->archived = archived;
  self->battles =
    gtk_filter_list_model_new (g_object_ref (sand_campaign_get_battles (campaign)),
                               GTK_FILTER (gtk_custom_filter_new (is_listed, self, NULL)));
  self->latest = gtk_slice_list_model_new (G_LIST_MODEL (self->battles),
                                           reach_back (sand_campaign_list_count (self)), G_MAXINT);

  gtk_list_box_bind_model (self->rows, G_LIST_MODEL (self->latest), create_row, campaign, NULL);
}

void
sand_campaign_list_refresh (SandCampaignList *self)
{
  guint count;

  gtk_filter_changed (gtk_filter_list_model_get_filter (self->battles),
                      GTK_FILTER_CHANGE_DIFFERENT);
  count = sand_campaign_list_count (self);
  show_from (self, count_hidden (self) < count ? count_hidden (self) : reach_back (count));
}

guint
sand_campaign_list_count (SandCampaignList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->battles));
}

guint
sand_campaign_list_get_place (SandCampaignList *self, GtkListBoxRow *row)
{
  return count_hidden (self) + (guint) gtk_list_box_row_get_index (row);
}

void
sand_campaign_list_move (SandCampaignList *self, SandSavedBattle *battle, guint place)
{
  g_autoptr (SandSavedBattle) displaced =
    g_list_model_get_item (G_LIST_MODEL (self->battles), place);
  g_autoptr (GError) error = NULL;
  guint position = 0;

  if (displaced == NULL || sand_campaign_find_entry (self->campaign, battle, NULL) == NULL
      || !is_listed (battle, self))
    return;

  sand_campaign_find_entry (self->campaign, displaced, &position);
  if (!sand_campaign_move (self->campaign, battle, position, &error))
    {
      sand_dialog_show_error (GTK_WIDGET (self), _ ("Could Not Move the Battle"), error);
      return;
    }

  show_from (self, MIN (place, count_hidden (self)));
  focus_place (self, place);
}
