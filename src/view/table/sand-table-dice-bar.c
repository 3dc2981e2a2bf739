/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/table/sand-table-dice-bar.h"

#include <glib/gi18n.h>

#include "view/common/sand-common.h"
#include "view/table/sand-table-rulings.h"

#define N_BUTTONS 6

struct _SandTableDiceBar
{
  GtkBox parent_instance;

  GtkWidget *swap;
  GtkLabel *roller_name;
  GtkBox *counts;
  SandFlow *dice;
  GtkLabel *result;
  GtkWidget *occasion;

  SandSide active;
  SandSide roller;
};

G_DEFINE_FINAL_TYPE (SandTableDiceBar, sand_table_dice_bar, GTK_TYPE_BOX)

void
sand_table_dice_bar_swap (SandTableDiceBar *self)
{
  self->roller = sand_side_other (self->roller);
  sand_screen_refresh (sand_screen_of (self));
}

static void
sand_table_dice_bar_class_init (SandTableDiceBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/table/sand-table-dice-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SandTableDiceBar, swap);
  gtk_widget_class_bind_template_child (widget_class, SandTableDiceBar, roller_name);
  gtk_widget_class_bind_template_child (widget_class, SandTableDiceBar, counts);
  gtk_widget_class_bind_template_child (widget_class, SandTableDiceBar, dice);
  gtk_widget_class_bind_template_child (widget_class, SandTableDiceBar, result);
  gtk_widget_class_bind_template_child (widget_class, SandTableDiceBar, occasion);
  gtk_widget_class_bind_template_callback (widget_class, sand_table_dice_bar_swap);
}

static void
sand_table_dice_bar_init (SandTableDiceBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (int dice = 1; dice <= N_BUTTONS; dice++)
    {
      g_autofree char *number = g_strdup_printf ("%d", dice);
      GtkWidget *button = gtk_button_new_with_label (number);

      sand_widget_set_name (button, ngettext ("Roll %d battle die", "Roll %d battle dice", dice),
                            dice);
      gtk_box_append (self->counts, button);
    }
}

static SandAction
fight (const SandTableDiceBar *self, int dice)
{
  return (SandAction){ SAND_OPPONENT_FIGHT, { .owner = (int) self->roller, .amount = dice } };
}

/* The latest battle dice of this turn. */
static void
show_roll (SandTableDiceBar *self, SandSession *session)
{
  const SandBattle *battle = sand_session_get_battle (session);
  const SandDie *die = &sand_opponent_setup (sand_session_get_setup (session))->rules.die;

  for (guint index = sand_session_get_position (session); index-- > 0;)
    {
      const SandEvent *event = sand_battle_get_event (battle, index);

      if (event->kind == SAND_OPPONENT_TURN_BEGUN)
        break;

      if (event->kind == SAND_OPPONENT_STRUCK)
        {
          sand_dice_show (self->dice, die, &event->args.list, 0);
          sand_label_show (self->result, sand_table_find_sentence (session, index));
          return;
        }
    }

  sand_dice_show_blank (self->dice, 0);
  sand_label_show (self->result, NULL);
}

void
sand_table_dice_bar_show (SandTableDiceBar *self, const SandOpponentState *state)
{
  SandScreen *screen = sand_screen_of (self);
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->counts));
  const char *const *names = state->base.setup->side_names;

  if (self->active != state->base.active)
    self->roller = self->active = state->base.active;

  gtk_label_set_text (self->roller_name, names[self->roller]);
  sand_widget_set_side (GTK_WIDGET (self->roller_name), self->roller);
  sand_widget_set_name (self->swap, _ ("Rolling: %s"), names[self->roller]);

  for (int dice = 1; button != NULL; button = gtk_widget_get_next_sibling (button))
    {
      const SandAction action = fight (self, dice++);

      sand_screen_offer (screen, button, &action);
    }

  sand_screen_offer (screen, self->occasion, &(SandAction){ SAND_OPPONENT_OCCASION });
  show_roll (self, sand_screen_get_session (screen));
}

void
sand_table_dice_bar_roll (SandTableDiceBar *self, int dice)
{
  const SandAction action = fight (self, dice);

  sand_session_act (sand_screen_get_session (sand_screen_of (self)), &action);
}

void
sand_table_dice_bar_tumble (SandTableDiceBar *self)
{
  sand_dice_tumble (self->dice);
}
