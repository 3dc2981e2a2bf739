/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-hand.h"

#include <glib/gi18n.h>

#include "view/cards/sand-deck-card-face.h"
#include "view/common/sand-common.h"

#define N_KEYS 9

/* More cards than these fit only if they are narrower: under the map, and in both hands together.
 */
#define N_ROOMY_COMMAND_CARDS 6
#define N_ROOMY_CARDS 8

/* Each child of a row is an overlay: a card, with its key in the corner. */
struct _SandHand
{
  GtkBox parent_instance;

  GtkBox *command;
  GtkBox *combat;
  GtkLabel *cover;

  SandDeckKind keyed; /* the hand that the number keys reach, and */
  int n_keyed;        /* how many cards it has */
};

G_DEFINE_FINAL_TYPE (SandHand, sand_hand, GTK_TYPE_BOX)

static void
emit (GtkWidget *card, const char *signal, gboolean leaving)
{
  GtkWidget *slot = gtk_widget_get_parent (card);
  SandHand *self = (SandHand *) gtk_widget_get_ancestor (card, SAND_TYPE_HAND);

  if (self != NULL)
    g_signal_emit_by_name (self, signal,
                           gtk_widget_get_parent (slot) == GTK_WIDGET (self->combat)
                             ? SAND_DECK_COMBAT
                             : SAND_DECK_COMMAND,
                           leaving ? SAND_NO_PLACE : sand_flow_index_of (slot));
}

static void
on_clicked (GtkWidget *card)
{
  emit (card, "touched", FALSE);
}

static void
on_enter (GtkWidget *card)
{
  emit (card, "pointed", FALSE);
}

static void
on_leave (GtkWidget *card)
{
  emit (card, "pointed", TRUE);
}

static void
watch (GtkWidget *card, GtkEventController *controller)
{
  g_signal_connect_swapped (controller, "enter", G_CALLBACK (on_enter), card);
  g_signal_connect_swapped (controller, "leave", G_CALLBACK (on_leave), card);
  gtk_widget_add_controller (card, controller);
}

static GtkWidget *
new_slot (void)
{
  GtkWidget *card = g_object_new (SAND_TYPE_CARD, "focus-on-click", FALSE, NULL);
  GtkOverlay *slot = g_object_new (GTK_TYPE_OVERLAY, "child", card, NULL);
  GtkWidget *key = g_object_new (GTK_TYPE_LABEL, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_END,
                                 "can-target", FALSE, NULL);

  gtk_widget_add_css_class (key, "key");
  gtk_overlay_add_overlay (slot, key);
  g_signal_connect (card, "clicked", G_CALLBACK (on_clicked), NULL);
  watch (card, gtk_event_controller_motion_new ());
  watch (card, gtk_event_controller_focus_new ());

  return GTK_WIDGET (slot);
}

static void
show_row (SandHand *self,
          const SandIntent *intent,
          const SandOpponentState *state,
          SandDeckKind deck,
          gboolean roomy)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const gboolean command = deck == SAND_DECK_COMMAND;
  const SandList cards = sand_intent_list_cards (intent, state, deck);
  GtkBox *row = command ? self->command : self->combat;
  GtkWidget *slot = gtk_widget_get_first_child (GTK_WIDGET (row));

  for (int place = 0; place < cards.length; place++, slot = gtk_widget_get_next_sibling (slot))
    {
      const SandDeckCard card = command ? sand_opponent_get_command_card (state, cards.items[place])
                                        : setup->decks[deck].cards[cards.items[place]];
      const gboolean useful = sand_intent_check_card (intent, state, deck, place, NULL);
      const char key[] = { (char) ('1' + place), '\0' };
      GtkWidget *widget;

      if (slot == NULL)
        gtk_box_append (row, slot = new_slot ());

      widget = gtk_overlay_get_child (GTK_OVERLAY (slot));
      gtk_widget_set_visible (slot, TRUE);
      sand_deck_card_face_show_small (SAND_CARD (widget), setup->ruleset, &card, roomy);
      sand_widget_set_side (widget, command ? sand_question_find_side (state) : SAND_SIDE_NONE);
      sand_widget_set_class (widget, "chosen", intent->places[deck] == place);
      sand_widget_set_class (widget, "inactive", !useful);
      sand_label_show (GTK_LABEL (gtk_widget_get_last_child (slot)),
                       useful && place < N_KEYS ? key : NULL);

      if (useful)
        {
          self->keyed = deck;
          self->n_keyed = MIN (cards.length, N_KEYS);
        }
    }

  for (; slot != NULL; slot = gtk_widget_get_next_sibling (slot))
    gtk_widget_set_visible (slot, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (row), cards.length > 0);
}

/* Of more cards than fit, those that can be played come into view. */
static void
reveal_keyed (SandHand *self)
{
  GtkWidget *scroller = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *range = gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (scroller));

  gtk_adjustment_set_value (
    range, self->keyed == SAND_DECK_COMMAND ? 0 : gtk_adjustment_get_upper (range));
}

void
sand_hand_show (SandHand *self,
                const SandIntent *intent,
                const SandOpponentState *state,
                gboolean roomy)
{
  const SandDeckKind before = self->keyed;
  const gboolean was_idle = self->n_keyed == 0;
  const int n_command = sand_intent_list_cards (intent, state, SAND_DECK_COMMAND).length;
  const int n_combat = sand_intent_list_cards (intent, state, SAND_DECK_COMBAT).length;

  sand_widget_set_class (GTK_WIDGET (self), "crowded",
                         n_command > N_ROOMY_COMMAND_CARDS || n_command + n_combat > N_ROOMY_CARDS);
  gtk_widget_set_visible (GTK_WIDGET (self->cover), sand_intent_is_covered (intent, state));
  sand_widget_set_side (GTK_WIDGET (self->cover), sand_question_find_side (state));
  /* Translators: the name of a side */
  sand_label_printf (self->cover, _ ("%s: the cards are face down"),
                     state->base.setup->side_names[sand_question_find_side (state)]);

  self->n_keyed = 0;
  for (SandDeckKind deck = 0; deck < SAND_N_DECKS; deck++)
    show_row (self, intent, state, deck, roomy);

  if (self->n_keyed > 0 && (was_idle || self->keyed != before))
    reveal_keyed (self);
}

gboolean
sand_hand_touch (SandHand *self, int place)
{
  if (place >= self->n_keyed)
    return FALSE;

  g_signal_emit_by_name (self, "touched", self->keyed, place);

  return TRUE;
}

static void
sand_hand_class_init (SandHandClass *klass)
{
  static const char *const signals[] = { "touched", "pointed" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], SAND_TYPE_HAND, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  2, G_TYPE_INT, G_TYPE_INT);

  gtk_widget_class_set_template_from_resource (widget_class, "/sandtable/ui/opponent/sand-hand.ui");
  gtk_widget_class_bind_template_child (widget_class, SandHand, command);
  gtk_widget_class_bind_template_child (widget_class, SandHand, combat);
  gtk_widget_class_bind_template_child (widget_class, SandHand, cover);
}

static void
sand_hand_init (SandHand *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
