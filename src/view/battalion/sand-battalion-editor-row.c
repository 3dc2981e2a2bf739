/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-editor-row.h"

#include <glib/gi18n.h>

#include "view/battalion/sand-battalion-card.h"
#include "view/common/sand-widgets.h"

struct _SandBattalionEditorRow
{
  AdwActionRow parent_instance;

  SandBattalionCard *picture;
  GtkDropDown *effect;
  GtkSpinButton *count;
  int card;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SandBattalionEditorRow, sand_battalion_editor_row, ADW_TYPE_ACTION_ROW)

void
sand_battalion_editor_row_store (SandBattalionEditorRow *self, SandBattalionDeck *deck)
{
  const guint selected = gtk_drop_down_get_selected (self->effect);
  const guint effect = selected != GTK_INVALID_LIST_POSITION ? selected : 0;
  int copies;

  gtk_spin_button_update (self->count);
  copies = gtk_spin_button_get_value_as_int (self->count);

  if (sand_battalion_is_fire (self->card))
    {
      deck->effects[sand_battalion_fire_of (self->card)] = effect;
      sand_battalion_deck_set_copies (deck, self->card, copies);
      return;
    }

  deck->abilities[sand_battalion_type_of (self->card)] = effect;
  for (SandBattalionCompany company = 0; company < SAND_BATTALION_N_COMPANIES; company++)
    sand_battalion_deck_set_copies (
      deck, sand_battalion_unit_card (company, sand_battalion_type_of (self->card)), copies);
}

static void
on_changed (SandBattalionEditorRow *self)
{
  SandBattalionDeck deck = { 0 };

  sand_battalion_editor_row_store (self, &deck);
  sand_battalion_card_show_as_picture (self->picture, &deck, self->card);
  adw_action_row_set_subtitle (
    ADW_ACTION_ROW (self),
    sand_battalion_face_of (&deck, (SandBattalionUnit){ self->card, self->card }, TRUE).rule);

  g_signal_emit (self, changed_signal, 0);
}

static void
sand_battalion_editor_row_class_init (SandBattalionEditorRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SAND_TYPE_BATTALION_CARD);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/sandtable/ui/battalion/sand-battalion-editor-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBattalionEditorRow, picture);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionEditorRow, effect);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionEditorRow, count);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
}

static void
sand_battalion_editor_row_init (SandBattalionEditorRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GListModel *
list_effects (gboolean fire)
{
  GtkStringList *names = gtk_string_list_new (NULL);

  for (int i = 0; fire && i < SAND_BATTALION_N_EFFECTS; i++)
    gtk_string_list_append (names, sand_battalion_effect_name (i));
  for (int i = 0; !fire && i < SAND_BATTALION_N_ABILITIES; i++)
    gtk_string_list_append (names, sand_battalion_ability_name (i));

  return G_LIST_MODEL (names);
}

SandBattalionEditorRow *
sand_battalion_editor_row_new (int card)
{
  SandBattalionEditorRow *self = g_object_new (SAND_TYPE_BATTALION_EDITOR_ROW, NULL);
  const gboolean fire = sand_battalion_is_fire (card);
  const char *name = fire ? sand_battalion_card_name (card)
                          : sand_battalion_type_name (sand_battalion_type_of (card));
  g_autoptr (GListModel) effects = list_effects (fire);

  self->card = card;
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), name);
  sand_widget_set_name (GTK_WIDGET (self->effect), _ ("Effect of %s"), name);
  sand_widget_set_name (GTK_WIDGET (self->count), _ ("Number of %s cards"), name);

  gtk_drop_down_set_model (self->effect, effects);
  gtk_spin_button_set_range (self->count, 0, SAND_BATTALION_MAX_COPIES);

  return self;
}

void
sand_battalion_editor_row_load (SandBattalionEditorRow *self, const SandBattalionDeck *deck)
{
  const int card = self->card;

  gtk_drop_down_set_selected (self->effect, sand_battalion_is_fire (card)
                                              ? deck->effects[sand_battalion_fire_of (card)]
                                              : deck->abilities[sand_battalion_type_of (card)]);
  gtk_spin_button_set_value (self->count, deck->cards.copies[card]);
  on_changed (self);
}
