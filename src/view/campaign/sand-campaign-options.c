/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/campaign/sand-campaign-options.h"

#include "core/sand-system.h"
#include "view/common/sand-binder.h"
#include "view/common/sand-rows.h"

struct _SandCampaignOptions
{
  AdwPreferencesGroup parent_instance;

  SandChoiceRow *side;
  SandChoiceRow *enemy;
  SandChoiceRow *difficulty;
  SandSwitchRow *edges;
  SandChoiceRow *orders;
  GtkWidget *more;
  SandChoiceRow *dice;
  SandChoiceRow *cards;

  SandBinder *binder;         /* of the rows that only a board has */
  const char *difficulty_key; /* interned */
  gboolean on_board;
  const char *side_names[SAND_N_SIDES]; /* interned */
};

static guint side_changed_signal;

G_DEFINE_FINAL_TYPE (SandCampaignOptions, sand_campaign_options, ADW_TYPE_PREFERENCES_GROUP)

static gboolean
has_computer (const SandCampaignOptions *self)
{
  return !self->on_board || g_str_equal (sand_choice_row_get_id (self->enemy), "computer");
}

static gboolean
allows_edges (const SandCampaignOptions *self)
{
  return self->on_board && has_computer (self)
         && g_str_equal (sand_choice_row_get_id (self->orders), "cards");
}

static void
show_rows (SandCampaignOptions *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self->side), self->on_board);
  gtk_widget_set_visible (GTK_WIDGET (self->enemy), self->on_board);
  gtk_widget_set_visible (GTK_WIDGET (self->difficulty),
                          *self->difficulty_key != '\0' && has_computer (self));
  gtk_widget_set_visible (GTK_WIDGET (self->edges), allows_edges (self));
  gtk_widget_set_visible (GTK_WIDGET (self->cards),
                          !g_str_equal (sand_choice_row_get_id (self->orders), "points"));
  gtk_widget_set_visible (self->more, self->on_board);
}

static void
on_side_selected (SandCampaignOptions *self)
{
  g_signal_emit (self, side_changed_signal, 0);
}

static void
sand_campaign_options_dispose (GObject *object)
{
  g_clear_object (&SAND_CAMPAIGN_OPTIONS (object)->binder);

  G_OBJECT_CLASS (sand_campaign_options_parent_class)->dispose (object);
}

static void
sand_campaign_options_class_init (SandCampaignOptionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_campaign_options_dispose;

  side_changed_signal = g_signal_new ("side-changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST,
                                      0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/campaign/sand-campaign-options.ui");
  gtk_widget_class_bind_template_child (widget_class, SandCampaignOptions, side);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignOptions, enemy);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignOptions, difficulty);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignOptions, edges);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignOptions, orders);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignOptions, more);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignOptions, dice);
  gtk_widget_class_bind_template_child (widget_class, SandCampaignOptions, cards);
  gtk_widget_class_bind_template_callback (widget_class, on_side_selected);
}

static void
sand_campaign_options_init (SandCampaignOptions *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->difficulty_key = "";
  self->binder = sand_binder_new ();
  sand_binder_add (self->binder, "enemy", self->enemy);
  sand_binder_add (self->binder, "edges", self->edges);
  sand_binder_add (self->binder, "orders", self->orders);
  sand_binder_add (self->binder, "dice", self->dice);
  sand_binder_add (self->binder, "cards", self->cards);
  g_signal_connect_object (self->binder, "changed", G_CALLBACK (show_rows), self,
                           G_CONNECT_SWAPPED);
  sand_choice_row_set_id (self->difficulty, "standard");
}

void
sand_campaign_options_offer (SandCampaignOptions *self,
                             const SandSetup *usual,
                             const char *difficulty_key)
{
  self->difficulty_key = g_intern_string (difficulty_key);
  self->on_board = usual != NULL && usual->game_name != NULL;

  if (self->on_board)
    sand_binder_load (self->binder, sand_setup_get_settings (usual));
  show_rows (self);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->on_board || (usual != NULL && *difficulty_key != '\0'));
}

void
sand_campaign_options_name_sides (SandCampaignOptions *self, const char *first, const char *second)
{
  /* Filling the row changes its choice, which may lead straight back here. */
  if (g_strcmp0 (first, self->side_names[SAND_SIDE_FIRST]) == 0
      && g_strcmp0 (second, self->side_names[SAND_SIDE_SECOND]) == 0)
    return;

  self->side_names[SAND_SIDE_FIRST] = g_intern_string (first);
  self->side_names[SAND_SIDE_SECOND] = g_intern_string (second);
  sand_choice_row_offer_sides (self->side, self->side_names[SAND_SIDE_FIRST],
                               self->side_names[SAND_SIDE_SECOND]);
}

gboolean
sand_campaign_options_is_swapped (SandCampaignOptions *self)
{
  return self->on_board && g_str_equal (sand_choice_row_get_id (self->side), "second");
}

SandNode *
sand_campaign_options_read (SandCampaignOptions *self)
{
  SandNode *settings = sand_node_new ("settings");

  if (*self->difficulty_key != '\0')
    sand_node_set (settings, self->difficulty_key, sand_choice_row_get_id (self->difficulty));
  if (self->on_board)
    sand_binder_store (self->binder, settings);
  if (self->on_board && !allows_edges (self))
    sand_node_set_flag (settings, "edges", FALSE);

  return settings;
}
