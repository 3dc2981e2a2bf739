/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/solo/sand-solo-screen.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "view/common/sand-common.h"
#include "view/common/sand-menus.h"
#include "view/solo/sand-solo-army-panel.h"
#include "view/solo/sand-solo-combat-bar.h"
#include "view/solo/sand-solo-turn-panel.h"

struct _SandSoloScreen
{
  SandScreen parent_instance;

  SandSoloTurnPanel *turn;
  SandSoloCombatBar *combat;
  SandSoloArmyPanel *first_army;
  SandSoloArmyPanel *second_army;
  GMenu *results_menu;
};

G_DEFINE_FINAL_TYPE (SandSoloScreen, sand_solo_screen, SAND_TYPE_SCREEN)

static const SandSoloState *
get_state (gpointer screen)
{
  return sand_solo_state (sand_session_get_state (sand_screen_get_session (screen)));
}

static void
on_end_turn (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sand_session_do (sand_screen_get_session (self), SAND_SOLO_END_TURN);
}

static void
on_other_side (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sand_session_act (sand_screen_get_session (self),
                    &SAND_SOLO_ACTION (SAND_SOLO_SET_ACTIVE, .set_active = { sand_side_other (
                                                               get_state (self)->base.active) }));
}

static void
on_correct_drawn (GSimpleAction *action, GVariant *change, gpointer self)
{
  sand_session_act (
    sand_screen_get_session (self),
    &SAND_SOLO_ACTION (SAND_SOLO_SET_DRAWN,
                       .set_drawn = { get_state (self)->drawn + g_variant_get_int32 (change) }));
}

static void
on_finish (GSimpleAction *action, GVariant *outcome, gpointer self)
{
  sand_session_act (
    sand_screen_get_session (self),
    &SAND_SOLO_ACTION (SAND_SOLO_FINISH, .finish = { g_variant_get_int32 (outcome) }));
}

static void
sand_solo_screen_prepare (SandScreen *screen)
{
  static const GActionEntry actions[] = {
    { "end-turn", on_end_turn },
    { "other-side", on_other_side },
    { "correct-drawn", on_correct_drawn, "i" },
    { "finish", on_finish, "i" },
  };
  SandSoloScreen *self = SAND_SOLO_SCREEN (screen);
  SandSession *session = sand_screen_get_session (screen);
  const SandSetup *setup = sand_session_get_setup (session);
  GActionMap *map = sand_screen_get_actions (screen);

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  if (sand_solo_deals (sand_solo_setup (setup), SAND_SOLO_DECK_COMMAND))
    g_action_map_remove_action (map, "correct-drawn");

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      g_autoptr (SandSoloSide) model = sand_solo_side_new (session, side);

      g_object_set (side == SAND_SIDE_FIRST ? self->first_army : self->second_army, "side", model,
                    NULL);
    }

  sand_menu_append_results (self->results_menu, setup);
}

static void
offer_next (SandScreen *screen, const SandSoloState *state)
{
  const SandAction draw = { SAND_SOLO_DRAW };

  if (sand_state_check (&state->base, &draw, NULL))
    sand_screen_set_next (
      screen, state->stage == SAND_SOLO_STAGE_READY ? _ ("Roll") : _ ("Next Turn"), &draw);
  else if (state->hand.length == 1 && sand_state_prompt (&state->base).chance.count == 0
           && state->base.outcome == SAND_OUTCOME_PLAYING)
    sand_screen_set_next (screen, _ ("Play the Card"),
                          &SAND_SOLO_ACTION (SAND_SOLO_PLAY, .play = { state->hand.items[0] }));
}

static void
sand_solo_screen_refresh (SandScreen *screen, const SandState *base)
{
  SandSoloScreen *self = SAND_SOLO_SCREEN (screen);
  const SandSoloState *state = sand_solo_state (base);

  sand_solo_turn_panel_show (self->turn, state);
  sand_solo_combat_bar_show (self->combat, state);
  sand_solo_army_panel_show (self->first_army, state);
  sand_solo_army_panel_show (self->second_army, state);
  gtk_widget_set_visible (GTK_WIDGET (self->combat), base->outcome == SAND_OUTCOME_PLAYING);
  offer_next (screen, state);
}

static void
sand_solo_screen_present (SandScreen *screen, const SandEvent *event)
{
  SandSoloScreen *self = SAND_SOLO_SCREEN (screen);

  if (event->kind == SAND_SOLO_COMMAND_ROLLED)
    sand_solo_turn_panel_tumble (self->turn);
  else if (event->kind == SAND_SOLO_BATTLE_DICE_ROLLED || event->kind == SAND_SOLO_TRY_SUCCEEDED
           || event->kind == SAND_SOLO_TRY_FAILED)
    sand_dice_tumble (sand_dice_bar_get_tray (SAND_DICE_BAR (self->combat)));
}

/* A number answers a roll, or else plays a drawn card, or else rolls so many battle dice. */
static void
press_number (SandSoloScreen *self, int number)
{
  SandSession *session = sand_screen_get_session (SAND_SCREEN (self));
  const SandSoloState *state = get_state (self);

  if (state->dice_due > 0)
    sand_session_act (session, &SAND_SOLO_ACTION (SAND_SOLO_SYMBOLS, .symbols = { number }));
  else if (state->hand.length == 0)
    sand_dice_bar_roll (SAND_DICE_BAR (self->combat), number > 0 ? number : 10);
  else if (number >= 1 && number <= state->hand.length)
    sand_session_act (
      session, &SAND_SOLO_ACTION (SAND_SOLO_PLAY, .play = { state->hand.items[number - 1] }));
}

static gboolean
sand_solo_screen_press_key (SandScreen *screen, guint key, GdkModifierType modifiers)
{
  SandSoloScreen *self = SAND_SOLO_SCREEN (screen);
  SandSession *session = sand_screen_get_session (screen);
  const SandSoloGame *game = &sand_solo_setup (sand_session_get_setup (session))->game;
  const SandSide active = get_state (self)->base.active;

  if ((modifiers & ~GDK_SHIFT_MASK) != 0)
    return FALSE;

  if (key >= GDK_KEY_0 && key <= GDK_KEY_9)
    press_number (self, (int) key - GDK_KEY_0);
  else if (key == GDK_KEY_b)
    sand_session_act (
      session,
      &SAND_SOLO_ACTION (SAND_SOLO_BANNER,
                         .banner = { (modifiers != 0 ? sand_side_other (active) : active) }));
  else if (key == GDK_KEY_c)
    sand_session_do (session, SAND_SOLO_NEXT_COMBAT);
  else if (key == GDK_KEY_p)
    sand_session_do (session, SAND_SOLO_NEXT_PHASE);
  else if (key == GDK_KEY_e)
    sand_session_do (session, SAND_SOLO_END_TURN);
  else if (key == GDK_KEY_s)
    sand_dice_bar_swap (SAND_DICE_BAR (self->combat));
  else if (key == GDK_KEY_h && game->n_reactions > 0)
    sand_session_act (
      session,
      &SAND_SOLO_ACTION (SAND_SOLO_HOLD,
                         .hold = { g_intern_string (sand_text_translate (game->reactions[0])) }));
  else
    return FALSE;

  return TRUE;
}

/* The turn log, and the rest of a review, lie beside the screen and share its colours. */
static void
sand_solo_screen_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sand_solo_screen_parent_class)->root (widget);

  sand_page_use_side_colours (SAND_PAGE (gtk_widget_get_ancestor (widget, SAND_TYPE_PAGE)),
                              get_state (widget)->base.setup);
}

static void
sand_solo_screen_class_init (SandSoloScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  SandScreenClass *screen_class = SAND_SCREEN_CLASS (klass);

  widget_class->root = sand_solo_screen_root;
  screen_class->prepare = sand_solo_screen_prepare;
  screen_class->refresh = sand_solo_screen_refresh;
  screen_class->present = sand_solo_screen_present;
  screen_class->press_key = sand_solo_screen_press_key;

  g_type_ensure (SAND_TYPE_SOLO_ARMY_PANEL);
  g_type_ensure (SAND_TYPE_SOLO_COMBAT_BAR);
  g_type_ensure (SAND_TYPE_SOLO_TURN_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/solo/sand-solo-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSoloScreen, turn);
  gtk_widget_class_bind_template_child (widget_class, SandSoloScreen, combat);
  gtk_widget_class_bind_template_child (widget_class, SandSoloScreen, first_army);
  gtk_widget_class_bind_template_child (widget_class, SandSoloScreen, second_army);
  gtk_widget_class_bind_template_child (widget_class, SandSoloScreen, results_menu);
}

static void
sand_solo_screen_init (SandSoloScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
