/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-fire-panel.h"

#include "view/battalion/sand-battalion-card.h"
#include "view/common/sand-common.h"

struct _SandBattalionFirePanel
{
  GtkBox parent_instance;

  SandBattalionCard *card;
  GtkLabel *title;
  GtkLabel *rule;
  GtkLabel *damage;
  SandDieView *die;
  GtkWidget *losses;
};

G_DEFINE_FINAL_TYPE (SandBattalionFirePanel, sand_battalion_fire_panel, GTK_TYPE_BOX)

static void
sand_battalion_fire_panel_class_init (SandBattalionFirePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SAND_TYPE_BATTALION_CARD);
  gtk_widget_class_set_template_from_resource (
    widget_class, "/sandtable/ui/battalion/sand-battalion-fire-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBattalionFirePanel, card);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionFirePanel, title);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionFirePanel, rule);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionFirePanel, damage);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionFirePanel, die);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionFirePanel, losses);
}

static void
sand_battalion_fire_panel_init (SandBattalionFirePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Cards lost from the hand or the line are crossed out where they lie; these were never in view. */
static void
show_losses (SandBattalionFirePanel *self, const SandBattalionState *state, const SandList *cards)
{
  sand_widget_remove_children (self->losses);
  gtk_widget_set_visible (self->losses, cards->length > 0);

  for (int i = 0; i < MIN (cards->length, SAND_BATTALION_LOOK); i++)
    {
      SandBattalionCard *card = g_object_new (SAND_TYPE_BATTALION_CARD, NULL);

      sand_battalion_card_show_as_picture (card, sand_battalion_deck (state), cards->items[i]);
      gtk_box_append (GTK_BOX (self->losses), GTK_WIDGET (card));
    }
}

void
sand_battalion_fire_panel_show (SandBattalionFirePanel *self,
                                const SandBattalionState *state,
                                const SandBattalionSalvo *salvo)
{
  const gboolean harmless =
    salvo->hand_places.length + salvo->from_line + salvo->from_deck.length == 0;

  sand_battalion_card_show_as_picture (self->card, sand_battalion_deck (state), salvo->card);
  gtk_label_set_text (self->title, sand_battalion_card_name (salvo->card));
  gtk_label_set_text (self->rule,
                      sand_battalion_effect_rule (sand_battalion_effect_of (state, salvo->card)));
  gtk_label_set_text (self->damage, salvo->damage);
  sand_widget_set_class (GTK_WIDGET (self), "harmless", harmless);
  show_losses (self, state, &salvo->from_deck);

  gtk_widget_set_visible (GTK_WIDGET (self->die), salvo->roll > 0);
  if (salvo->roll > 0)
    {
      sand_die_view_show (self->die, &sand_d6, salvo->roll - 1, FALSE);
      sand_die_view_tumble (self->die);
    }
}
