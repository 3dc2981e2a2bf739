/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-captions.h"
#include "view/battalion/sand-battalion-table-private.h"
#include "view/common/sand-widgets.h"

static guint move_signal;

static void
ask (SandBattalionTable *self, SandBattalionActionKind kind, int card)
{
  g_signal_emit (self, move_signal, 0, kind, card);
}

void
sand_battalion_table_press_card (SandBattalionTable *self, const GtkWidget *card)
{
  const SandBattalionSpot *spot = sand_battalion_dealer_find (self->dealer, card);

  if (sand_battalion_spot_is_choice (&self->state, spot))
    ask (self, SAND_BATTALION_CHOOSE, spot->unit.card);
  else if (spot->zone == SAND_BATTALION_ZONE_HAND)
    ask (self, SAND_BATTALION_ATTACK, spot->unit.card);
}

void
sand_battalion_table_press_ability (SandBattalionTable *self, const SandBattalionSlot *slot)
{
  for (int place = 0; place < self->state.n_hand; place++)
    if (self->slots[place] == slot)
      ask (self, SAND_BATTALION_ABILITY, self->state.hand[place].card);
}

static const SandBattalionSpot *
pick_from_hand (SandBattalionTable *self, double x, double y)
{
  GtkWidget *picked = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);
  const SandBattalionSpot *spot = sand_battalion_dealer_find (
    self->dealer,
    picked != NULL ? gtk_widget_get_ancestor (picked, SAND_TYPE_BATTALION_CARD) : NULL);

  return spot != NULL && spot->zone == SAND_BATTALION_ZONE_HAND ? spot : NULL;
}

static void
on_secondary_click (SandBattalionTable *self, int n_presses, double x, double y)
{
  const SandBattalionSpot *spot = pick_from_hand (self, x, y);

  if (spot != NULL)
    ask (self, SAND_BATTALION_ABILITY, spot->unit.card);
}

/* What letting go of a dragged card would ask for; a choice stands for nothing. */
static SandBattalionActionKind
find_drop (const SandBattalionTable *self, GtkGestureDrag *drag, double dx, double dy)
{
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point (drag, &x, &y);
  if (y + dy > self->geometry.staging.origin.y)
    return SAND_BATTALION_CHOOSE;

  return x + dx > self->geometry.line.origin.x + self->geometry.line.size.width
           ? SAND_BATTALION_ABILITY
           : SAND_BATTALION_ATTACK;
}

static void
show_drop (SandBattalionTable *self, SandBattalionActionKind kind)
{
  sand_widget_set_class (self->status, "drop", kind == SAND_BATTALION_ATTACK);
  sand_widget_set_class (self->discards, "marked", kind == SAND_BATTALION_ABILITY);
}

static void
on_drag_update (SandBattalionTable *self, double dx, double dy, GtkGestureDrag *drag)
{
  double x = 0, y = 0;

  gtk_gesture_drag_get_start_point (drag, &x, &y);

  if (self->dragged == NULL)
    {
      const SandBattalionSpot *spot = pick_from_hand (self, x, y);

      if (spot == NULL || self->state.phase != SAND_BATTALION_ORDERING
          || !gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
        return;

      self->dragged = GTK_WIDGET (spot->card);
      gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
    }

  sand_battalion_dealer_drag (self->dealer, self->dragged, dx, dy);
  show_drop (self, find_drop (self, drag, dx, dy));
}

static void
on_drag_end (SandBattalionTable *self, double dx, double dy, GtkGestureDrag *drag)
{
  GtkWidget *card = g_steal_pointer (&self->dragged);
  const SandBattalionSpot *spot = sand_battalion_dealer_find (self->dealer, card);
  const SandBattalionActionKind kind = find_drop (self, drag, dx, dy);

  show_drop (self, SAND_BATTALION_CHOOSE);
  if (spot == NULL)
    return;

  sand_battalion_dealer_drop (self->dealer, card);
  if (kind != SAND_BATTALION_CHOOSE && spot->zone == SAND_BATTALION_ZONE_HAND)
    ask (self, kind, spot->unit.card);
}

static void
on_drag_cancelled (SandBattalionTable *self)
{
  sand_battalion_dealer_drop (self->dealer, g_steal_pointer (&self->dragged));
}

static void
on_pile_clicked (SandBattalionTable *self, const GtkWidget *pile)
{
  sand_battalion_table_browse (self, pile == self->deck ? SAND_BATTALION_ZONE_DECK
                                                        : SAND_BATTALION_ZONE_DISCARDS);
}

void
sand_battalion_table_class_add_input (GtkWidgetClass *widget_class)
{
  move_signal = g_signal_new ("move", G_TYPE_FROM_CLASS (widget_class), G_SIGNAL_RUN_LAST, 0, NULL,
                              NULL, NULL, G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);

  gtk_widget_class_bind_template_callback (widget_class, on_pile_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_secondary_click);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_cancelled);
}
