/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/solo/sand-solo-combat-bar.h"

#include <glib/gi18n.h>

#include "view/common/sand-common.h"
#include "view/solo/sand-solo-turn-panel.h"

#define N_QUICK_BUTTONS 6

struct _SandSoloCombatBar
{
  GtkBox parent_instance;

  GtkWidget *controls;
  GtkWidget *roller_button;
  GtkLabel *roller_label;
  GtkBox *counts;
  GtkPopover *popover;
  GtkSpinButton *many;
  SandFlow *dice;
  GtkLabel *result;
  GtkWidget *occasions;
  GtkWidget *combat_button;
  GtkWidget *phase_button;

  SandSide roller;
  SandSide active;
};

G_DEFINE_FINAL_TYPE (SandSoloCombatBar, sand_solo_combat_bar, GTK_TYPE_BOX)

static void
on_count_clicked (SandSoloCombatBar *self, GtkWidget *button)
{
  sand_solo_combat_bar_roll (self, sand_flow_index_of (button) + 1);
}

static void
on_roll_many (SandSoloCombatBar *self)
{
  gtk_spin_button_update (self->many);
  gtk_popover_popdown (self->popover);
  sand_solo_combat_bar_roll (self, gtk_spin_button_get_value_as_int (self->many));
}

static void
sand_solo_combat_bar_class_init (SandSoloCombatBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/solo/sand-solo-combat-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSoloCombatBar, controls);
  gtk_widget_class_bind_template_child (widget_class, SandSoloCombatBar, roller_button);
  gtk_widget_class_bind_template_child (widget_class, SandSoloCombatBar, roller_label);
  gtk_widget_class_bind_template_child (widget_class, SandSoloCombatBar, counts);
  gtk_widget_class_bind_template_child (widget_class, SandSoloCombatBar, popover);
  gtk_widget_class_bind_template_child (widget_class, SandSoloCombatBar, many);
  gtk_widget_class_bind_template_child (widget_class, SandSoloCombatBar, dice);
  gtk_widget_class_bind_template_child (widget_class, SandSoloCombatBar, result);
  gtk_widget_class_bind_template_child (widget_class, SandSoloCombatBar, occasions);
  gtk_widget_class_bind_template_child (widget_class, SandSoloCombatBar, combat_button);
  gtk_widget_class_bind_template_child (widget_class, SandSoloCombatBar, phase_button);
  gtk_widget_class_bind_template_callback (widget_class, on_roll_many);
  gtk_widget_class_bind_template_callback (widget_class, sand_solo_combat_bar_swap);
}

static void
sand_solo_combat_bar_init (SandSoloCombatBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->many, 1, SAND_LIST_MAX);
  gtk_spin_button_set_value (self->many, N_QUICK_BUTTONS + 1);
  self->active = SAND_SIDE_NONE;

  for (int dice = N_QUICK_BUTTONS; dice > 0; dice--)
    {
      g_autofree char *number = g_strdup_printf ("%d", dice);
      GtkWidget *button = gtk_button_new_with_label (number);

      sand_widget_set_name (button, ngettext ("Roll %d battle die", "Roll %d battle dice", dice),
                            dice);
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_count_clicked), self);
      gtk_box_prepend (self->counts, button);
    }
}

static char *
describe_roll (const SandSoloSetup *setup, const SandSoloRoll *roll)
{
  g_autofree char *title = NULL;

  if (roll->kind == SAND_SOLO_ROLL_NONE)
    return NULL;

  if (roll->kind == SAND_SOLO_ROLL_BATTLE)
    return sand_solo_describe_faces (&setup->game.die, &roll->faces);

  title = sand_solo_kept_title (setup, &roll->tried);

  return roll->symbols > 0 ? g_strdup_printf (_ ("%s is played!"), title)
                           : g_strdup_printf (_ ("%s fails"), title);
}

/* Whether a card is waiting for a new phase or combat, which only the player can see coming. */
static gboolean
awaits_occasion (const SandSoloState *state)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      const SandSoloArmy *army = &state->armies[side];

      if (army->played_in_phase > 0
          && sand_solo_setup (state->base.setup)->limit[side] == SAND_SOLO_LIMIT_PHASE)
        return TRUE;

      for (int place = 0; place < army->n_kept; place++)
        if (army->kept[place].failed)
          return TRUE;
    }

  return FALSE;
}

void
sand_solo_combat_bar_show (SandSoloCombatBar *self, const SandSoloState *state)
{
  const SandSoloSetup *setup = sand_solo_setup (state->base.setup);
  const gboolean live = sand_screen_is_in_play (sand_screen_of (self));
  g_autofree char *result = describe_roll (setup, &state->latest_roll);

  if (self->active != state->base.active)
    self->roller = self->active = state->base.active;

  gtk_label_set_text (self->roller_label, setup->base.side_names[self->roller]);
  sand_widget_set_side (GTK_WIDGET (self->roller_label), self->roller);
  sand_widget_set_name (self->roller_button, _ ("Battle dice for %s: change side"),
                        setup->base.side_names[self->roller]);

  sand_solo_show_roll (self->dice, &setup->game, &state->latest_roll);
  gtk_label_set_text (self->result, result != NULL ? result : "");
  sand_widget_set_side (GTK_WIDGET (self->result), state->latest_roll.side);

  gtk_widget_set_sensitive (self->controls, live);
  gtk_widget_set_visible (self->occasions, live && awaits_occasion (state));
  sand_screen_offer (sand_screen_of (self), self->combat_button,
                     &(SandAction){ SAND_SOLO_NEXT_COMBAT });
  sand_screen_offer (sand_screen_of (self), self->phase_button,
                     &(SandAction){ SAND_SOLO_NEXT_PHASE });
}

void
sand_solo_combat_bar_tumble (SandSoloCombatBar *self)
{
  sand_dice_tumble (self->dice);
}

void
sand_solo_combat_bar_roll (SandSoloCombatBar *self, int dice)
{
  sand_session_do (sand_screen_get_session (sand_screen_of (self)), SAND_SOLO_BATTLE,
                   { .owner = (int) self->roller, .amount = dice });
}

void
sand_solo_combat_bar_swap (SandSoloCombatBar *self)
{
  self->roller = sand_side_other (self->roller);
  sand_screen_refresh (sand_screen_of (self));
}
