/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-slot.h"

#include <glib/gi18n.h>

#include "rules/battalion/sand-battalion-preview.h"
#include "view/common/sand-widgets.h"

#define GAP 5

struct _SandBattalionSlot
{
  GtkBox parent_instance;

  GtkLabel *tag;
  GtkWidget *button;
  GtkLabel *ability;
};

static guint ability_signal;

G_DEFINE_FINAL_TYPE (SandBattalionSlot, sand_battalion_slot, GTK_TYPE_BOX)

static void
on_clicked (SandBattalionSlot *self)
{
  g_signal_emit (self, ability_signal, 0);
}

static void
sand_battalion_slot_class_init (SandBattalionSlotClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ability_signal = g_signal_new ("ability", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/battalion/sand-battalion-slot.ui");
  gtk_widget_class_bind_template_child (widget_class, SandBattalionSlot, tag);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionSlot, button);
  gtk_widget_class_bind_template_child (widget_class, SandBattalionSlot, ability);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
sand_battalion_slot_init (SandBattalionSlot *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_prospect (SandBattalionSlot *self, const SandBattalionState *state, int card)
{
  const SandBattalionProspect prospect = sand_battalion_foresee_attack (state, card);
  GtkWidget *tag = GTK_WIDGET (self->tag);

  if (prospect == SAND_BATTALION_BRIDGES && sand_battalion_barred (state) == SAND_BATTALION_NO_TYPE)
    /* Translators: on a narrow tag; recon is not one of a run's three cards */
    gtk_label_set_text (self->tag, _ ("Not counted"));
  else
    gtk_label_set_text (self->tag, sand_battalion_prospect_label (prospect));

  sand_widget_set_class (tag, "prize",
                         prospect == SAND_BATTALION_TAKES || prospect == SAND_BATTALION_WINS);
  sand_widget_set_class (tag, "good", prospect == SAND_BATTALION_EXTENDS);
  sand_widget_set_class (tag, "bad", prospect == SAND_BATTALION_BREAKS);
  sand_widget_set_class (tag, "barred", prospect == SAND_BATTALION_IS_BARRED);
}

static void
show_ability (SandBattalionSlot *self, const SandBattalionState *state, int card)
{
  const SandBattalionAbility ability = sand_battalion_ability_of (state, card);
  const gboolean idle = sand_battalion_is_ability_idle (state, card);
  g_autofree char *name =
    sand_battalion_name_move (state, (SandBattalionMove){ SAND_BATTALION_ABILITY, card });
  g_autofree char *explanation = sand_battalion_explain_ability (state, card);

  gtk_label_set_text (self->ability, idle ? _ ("Discard") : sand_battalion_ability_name (ability));
  sand_widget_set_name (self->button, "%s", name);
  gtk_widget_set_tooltip_text (self->button, explanation);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, explanation, -1);
  sand_widget_set_class (self->button, "idle", idle);
}

void
sand_battalion_slot_show (SandBattalionSlot *self,
                          const SandBattalionState *state,
                          int place,
                          gboolean marked)
{
  const gboolean ordering =
    state->phase == SAND_BATTALION_ORDERING && state->base.outcome == SAND_OUTCOME_PLAYING;

  /* Between turns it fades with its old words, which is calmer than changing them. */
  sand_widget_set_class (GTK_WIDGET (self), "inactive", !ordering);
  gtk_widget_set_can_target (self->button, ordering);
  gtk_widget_set_focusable (self->button, ordering);
  sand_widget_set_class (self->button, "marked", marked);

  if (ordering)
    {
      show_prospect (self, state, state->hand[place].card);
      show_ability (self, state, state->hand[place].card);
    }
}

static float
measure_height (GtkWidget *widget)
{
  int height = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);

  return (float) (height + GAP);
}

graphene_rect_t
sand_battalion_slot_get_bounds_for (SandBattalionSlot *self, const graphene_rect_t *card)
{
  const float above = measure_height (GTK_WIDGET (self->tag));

  return GRAPHENE_RECT_INIT (card->origin.x, card->origin.y - above, card->size.width,
                             above + card->size.height + measure_height (self->button));
}
