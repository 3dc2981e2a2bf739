/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-draw-tray.h"

#include <glib/gi18n.h>

#include "model/opponent/sand-questions.h"
#include "rules/methods/sand-draw.h"
#include "view/cards/sand-deck-card-face.h"
#include "view/common/sand-common.h"

struct _SandDrawTray
{
  GtkBox parent_instance;

  GtkLabel *command;
  SandFlow *dice;
  GtkLabel *earned;
  GtkBox *cards;
};

G_DEFINE_FINAL_TYPE (SandDrawTray, sand_draw_tray, GTK_TYPE_BOX)

static void
show_roll (SandDrawTray *self, const SandOpponentState *state, const SandList *faces)
{
  const SandSide side = state->base.active;

  /* Translators: a side, and its command value */
  sand_label_printf (self->command, _ ("%s\ncommand %d"), state->base.setup->side_names[side],
                     state->armies[side].command);

  if (faces->length == 0)
    {
      sand_dice_show_blank (self->dice, sand_draw_count_dice (state->armies[side].command));
      gtk_label_set_text (self->earned, "");
      return;
    }

  sand_dice_show (self->dice, &sand_opponent_ruleset_of (state)->die, faces,
                  SAND_FACE_BIT (sand_opponent_game_of (state)->draw_symbol));
  sand_label_printf (self->earned, ngettext ("%d card", "%d cards", state->turn.drawn),
                     state->turn.drawn);
}

/* The card that was played stands out from those that were not. */
static void
show_cards (SandDrawTray *self,
            const SandOpponentState *state,
            const SandList *drawn,
            gboolean roomy)
{
  const SandSide side = state->base.active;
  const gboolean on_screen = sand_question_find_side (state) == side;
  const gboolean played = state->turn.n_played > 0;
  GtkWidget *widget = gtk_widget_get_first_child (GTK_WIDGET (self->cards));
  gboolean any = FALSE;

  for (int place = 0; place < drawn->length; place++)
    {
      const int number = drawn->items[place];
      const SandDeckCard card = sand_opponent_get_command_card (state, number);
      const gboolean chosen = played && place == sand_list_find (drawn, state->turn.card);
      g_autofree char *words = NULL;

      if (on_screen && sand_list_count (&state->armies[side].hand, number) > 0)
        continue;

      if (widget == NULL)
        gtk_box_append (self->cards,
                        widget = g_object_new (SAND_TYPE_CARD, "focusable", FALSE, NULL));

      sand_deck_card_face_show_small (SAND_CARD (widget), sand_opponent_ruleset_of (state), &card,
                                      roomy);
      words = sand_ruleset_describe_card (sand_opponent_ruleset_of (state), &card);
      gtk_widget_set_tooltip_text (widget, words);
      sand_widget_set_side (widget, side);
      sand_widget_set_class (widget, "chosen", chosen);
      sand_widget_set_class (widget, "dropped", played && !chosen);
      gtk_widget_set_visible (widget, TRUE);
      widget = gtk_widget_get_next_sibling (widget);
      any = TRUE;
    }

  for (; widget != NULL; widget = gtk_widget_get_next_sibling (widget))
    gtk_widget_set_visible (widget, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->cards), any);
}

void
sand_draw_tray_show (SandDrawTray *self,
                     const SandOpponentState *state,
                     const SandRecap *recap,
                     gboolean roomy)
{
  gtk_widget_set_visible (GTK_WIDGET (self),
                          sand_opponent_setup_of (state)->orders == SAND_ORDERS_BY_DRAW);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  sand_widget_set_side (gtk_widget_get_parent (GTK_WIDGET (self->dice)), state->base.active);
  show_roll (self, state, &recap->command_roll);
  show_cards (self, state, &recap->drawn, roomy);
}

void
sand_draw_tray_tumble (SandDrawTray *self)
{
  sand_dice_tumble (self->dice);
}

static void
sand_draw_tray_class_init (SandDrawTrayClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/opponent/sand-draw-tray.ui");
  gtk_widget_class_bind_template_child (widget_class, SandDrawTray, command);
  gtk_widget_class_bind_template_child (widget_class, SandDrawTray, dice);
  gtk_widget_class_bind_template_child (widget_class, SandDrawTray, earned);
  gtk_widget_class_bind_template_child (widget_class, SandDrawTray, cards);
}

static void
sand_draw_tray_init (SandDrawTray *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
