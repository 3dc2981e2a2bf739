/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/solo/sand-solo-combat-bar.h"

#include <glib/gi18n.h>

#include "view/common/sand-common.h"
#include "view/solo/sand-solo-turn-panel.h"

struct _SandSoloCombatBar
{
  SandDiceBar parent_instance;

  GtkWidget *occasions;
  GtkWidget *combat_button;
  GtkWidget *phase_button;
};

G_DEFINE_FINAL_TYPE (SandSoloCombatBar, sand_solo_combat_bar, SAND_TYPE_DICE_BAR)

static SandAction
make_roll (SandSide side, int dice)
{
  return SAND_SOLO_ACTION (SAND_SOLO_BATTLE, .battle = { side, dice });
}

static void
sand_solo_combat_bar_class_init (SandSoloCombatBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SAND_DICE_BAR_CLASS (klass)->make_roll = make_roll;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/solo/sand-solo-combat-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSoloCombatBar, occasions);
  gtk_widget_class_bind_template_child (widget_class, SandSoloCombatBar, combat_button);
  gtk_widget_class_bind_template_child (widget_class, SandSoloCombatBar, phase_button);
}

static void
sand_solo_combat_bar_init (SandSoloCombatBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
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

  sand_solo_show_roll (sand_dice_bar_get_tray (SAND_DICE_BAR (self)), &setup->game,
                       &state->latest_roll);
  sand_dice_bar_set_due (SAND_DICE_BAR (self), sand_solo_next_roller (state));
  sand_dice_bar_show (SAND_DICE_BAR (self), &state->base, result, state->latest_roll.side);

  gtk_widget_set_visible (self->occasions, live && awaits_occasion (state));
  sand_screen_offer (sand_screen_of (self), self->combat_button,
                     &(SandAction){ SAND_SOLO_NEXT_COMBAT });
  sand_screen_offer (sand_screen_of (self), self->phase_button,
                     &(SandAction){ SAND_SOLO_NEXT_PHASE });
}
