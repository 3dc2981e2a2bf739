/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/common/sand-dice-bar.h"

#include <glib/gi18n.h>

#include "view/common/sand-screen.h"
#include "view/common/sand-widgets.h"

#define N_QUICK_BUTTONS 6

typedef struct
{
  GtkWidget *controls;
  GtkWidget *roller_button;
  GtkLabel *roller_label;
  GtkBox *counts;
  GtkPopover *popover;
  GtkSpinButton *many;
  SandFlow *tray;
  GtkLabel *result;

  SandSide roller;
  SandSide due;
} SandDiceBarPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (SandDiceBar, sand_dice_bar, GTK_TYPE_BOX)

static void
on_count_clicked (SandDiceBar *self, GtkWidget *button)
{
  sand_dice_bar_roll (self, sand_flow_index_of (button) + 1);
}

static void
on_roll_many (SandDiceBar *self)
{
  const SandDiceBarPrivate *priv = sand_dice_bar_get_instance_private (self);

  gtk_spin_button_update (priv->many);
  gtk_popover_popdown (priv->popover);
  sand_dice_bar_roll (self, gtk_spin_button_get_value_as_int (priv->many));
}

static void
sand_dice_bar_class_init (SandDiceBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/common/sand-dice-bar.ui");
  gtk_widget_class_bind_template_child_private (widget_class, SandDiceBar, controls);
  gtk_widget_class_bind_template_child_private (widget_class, SandDiceBar, roller_button);
  gtk_widget_class_bind_template_child_private (widget_class, SandDiceBar, roller_label);
  gtk_widget_class_bind_template_child_private (widget_class, SandDiceBar, counts);
  gtk_widget_class_bind_template_child_private (widget_class, SandDiceBar, popover);
  gtk_widget_class_bind_template_child_private (widget_class, SandDiceBar, many);
  gtk_widget_class_bind_template_child_private (widget_class, SandDiceBar, tray);
  gtk_widget_class_bind_template_child_private (widget_class, SandDiceBar, result);
  gtk_widget_class_bind_template_callback (widget_class, on_roll_many);
  gtk_widget_class_bind_template_callback (widget_class, sand_dice_bar_swap);
}

static void
sand_dice_bar_init (SandDiceBar *self)
{
  SandDiceBarPrivate *priv = sand_dice_bar_get_instance_private (self);

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (priv->many, 1, SAND_LIST_MAX);
  gtk_spin_button_set_value (priv->many, N_QUICK_BUTTONS + 1);
  priv->due = SAND_SIDE_NONE;

  for (int dice = N_QUICK_BUTTONS; dice > 0; dice--)
    {
      g_autofree char *number = g_strdup_printf ("%d", dice);
      GtkWidget *button = gtk_button_new_with_label (number);

      sand_widget_set_name (button, ngettext ("Roll %d battle die", "Roll %d battle dice", dice),
                            dice);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_count_clicked), self);
      gtk_box_prepend (priv->counts, button);
    }
}

void
sand_dice_bar_set_due (SandDiceBar *self, SandSide due)
{
  SandDiceBarPrivate *priv = sand_dice_bar_get_instance_private (self);

  if (priv->due != due)
    priv->roller = priv->due = due;
}

void
sand_dice_bar_show (SandDiceBar *self, const SandState *state, const char *result, SandSide side)
{
  const SandDiceBarPrivate *priv = sand_dice_bar_get_instance_private (self);
  const char *const *names = state->setup->side_names;

  gtk_label_set_text (priv->roller_label, names[priv->roller]);
  sand_widget_set_side (GTK_WIDGET (priv->roller_label), priv->roller);
  sand_widget_set_name (priv->roller_button, _ ("Battle dice for %s: change side"),
                        names[priv->roller]);
  gtk_widget_set_sensitive (priv->controls, sand_screen_is_in_play (sand_screen_of (self)));

  gtk_label_set_text (priv->result, result != NULL ? result : "");
  sand_widget_set_side (GTK_WIDGET (priv->result), side);
}

SandFlow *
sand_dice_bar_get_tray (SandDiceBar *self)
{
  const SandDiceBarPrivate *priv = sand_dice_bar_get_instance_private (self);

  return priv->tray;
}

void
sand_dice_bar_roll (SandDiceBar *self, int dice)
{
  const SandDiceBarPrivate *priv = sand_dice_bar_get_instance_private (self);
  const SandAction roll = SAND_DICE_BAR_GET_CLASS (self)->make_roll (priv->roller, dice);

  sand_session_act (sand_screen_get_session (sand_screen_of (self)), &roll);
}

void
sand_dice_bar_swap (SandDiceBar *self)
{
  SandDiceBarPrivate *priv = sand_dice_bar_get_instance_private (self);

  priv->roller = sand_side_other (priv->roller);
  sand_screen_refresh (sand_screen_of (self));
}
