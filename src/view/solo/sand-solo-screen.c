/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/solo/sand-solo-screen.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "view/common/sand-common.h"
#include "view/common/sand-menus.h"
#include "view/common/sand-target-dialog.h"
#include "view/solo/sand-solo-army-panel.h"
#include "view/solo/sand-solo-combat-bar.h"
#include "view/solo/sand-solo-income-bar.h"
#include "view/solo/sand-solo-reference.h"
#include "view/solo/sand-solo-turn-panel.h"

struct _SandSoloScreen
{
  SandScreen parent_instance;

  SandSoloTurnPanel *turn;
  SandSoloCombatBar *combat;
  SandSoloArmyPanel *first_army;
  SandSoloArmyPanel *second_army;
  GtkWidget *armies;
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
add_banner (SandScreen *screen, SandSide side)
{
  sand_session_act (sand_screen_get_session (screen),
                    &SAND_SOLO_ACTION (SAND_SOLO_BANNER, .banner = { side }));
}

static void
on_banner (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  add_banner (self, get_state (self)->base.active);
}

static void
on_other_banner (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  add_banner (self, sand_side_other (get_state (self)->base.active));
}

static void
on_next_combat (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sand_session_do (sand_screen_get_session (self), SAND_SOLO_NEXT_COMBAT);
}

static void
on_next_phase (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sand_session_do (sand_screen_get_session (self), SAND_SOLO_NEXT_PHASE);
}

static void
on_swap_dice (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sand_dice_bar_swap (SAND_DICE_BAR (SAND_SOLO_SCREEN (self)->combat));
}

static void
on_hold (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const SandSoloGame *game = &sand_solo_setup (get_state (self)->base.setup)->game;
  const char *name = g_intern_string (sand_text_translate (game->reactions[0]));

  sand_session_act (sand_screen_get_session (self),
                    &SAND_SOLO_ACTION (SAND_SOLO_HOLD, .hold = { name }));
}

static void
on_gain (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sand_session_act (sand_screen_get_session (self),
                    &SAND_SOLO_ACTION (SAND_SOLO_GAIN, .gain = { get_state (self)->base.active }));
}

/* Of the waiting side's reaction cards, the first that has not failed on this occasion. */
static void
on_react (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const SandSoloState *state = get_state (self);
  const SandSoloSetup *setup = sand_solo_setup (state->base.setup);
  const SandSide side = sand_side_other (state->base.active);
  const SandSoloArmy *army = &state->armies[side];
  const SandSoloKept *found = NULL;

  for (int place = 0; place < army->n_kept && (found == NULL || found->failed); place++)
    if (sand_solo_kept_is_reaction (setup, &army->kept[place]))
      found = &army->kept[place];

  if (found != NULL)
    sand_session_act (
      sand_screen_get_session (self),
      &SAND_SOLO_ACTION (SAND_SOLO_TRY,
                         .try = { side, g_intern_string (sand_solo_kept_word (setup, found)) }));
}

static void
on_real_dice (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sand_session_act (
    sand_screen_get_session (self),
    &SAND_SOLO_ACTION (SAND_SOLO_SET_DICE, .set_dice = { !get_state (self)->real_dice }));
}

static SandAction
set_target (SandSide side, int target)
{
  return SAND_SOLO_ACTION (SAND_SOLO_SET_TARGET, .set_target = { side, target });
}

static void
on_target (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const SandSoloState *state = get_state (self);

  sand_target_dialog_show (
    self, sand_text_translate (sand_solo_setup (state->base.setup)->game.score_name),
    (const int[]){ state->armies[0].target, state->armies[1].target }, SAND_SOLO_MAX_BANNERS,
    set_target);
}

static void
on_reference (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sand_help_window_show_reference (GTK_WINDOW (gtk_widget_get_root (self)),
                                   get_state (self)->base.setup);
}

static void
sand_solo_screen_prepare (SandScreen *screen)
{
  static const GActionEntry actions[] = {
    { "end-turn", on_end_turn },
    { "other-side", on_other_side },
    { "correct-drawn", on_correct_drawn, "i" },
    { "finish", on_finish, "i" },
    { "banner", on_banner },
    { "other-banner", on_other_banner },
    { "next-combat", on_next_combat },
    { "next-phase", on_next_phase },
    { "swap-dice", on_swap_dice },
    { "hold", on_hold },
    { "gain", on_gain },
    { "react", on_react },
    { "real-dice", on_real_dice, .state = "false" },
    { "target", on_target },
    { "reference", on_reference },
  };
  SandSoloScreen *self = SAND_SOLO_SCREEN (screen);
  SandSession *session = sand_screen_get_session (screen);
  const SandSetup *setup = sand_session_get_setup (session);
  GActionMap *map = sand_screen_get_actions (screen);

  g_action_map_add_action_entries (map, actions, G_N_ELEMENTS (actions), self);
  if (sand_solo_deals (sand_solo_setup (setup), SAND_SOLO_DECK_COMMAND))
    g_action_map_remove_action (map, "correct-drawn");
  if (sand_solo_setup (setup)->game.n_reactions == 0)
    g_action_map_remove_action (map, "hold");
  sand_screen_enable (screen, "reference", sand_solo_reference_exists (setup));

  /* The armies' room is fixed for the battle, so that nothing moves as cards come and go. */
  gtk_widget_set_vexpand (
    self->armies,
    sand_solo_setup (setup)->combat_cards[0] + sand_solo_setup (setup)->combat_cards[1] > 0
      || sand_solo_setup (setup)->game.n_incomes > 0);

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

  /* A hasty Space would skip both the cost and the income. */
  if (sand_solo_awaits_cost (state))
    return;

  if (sand_state_check (&state->base, &SAND_SOLO_ACTION (SAND_SOLO_INCOME, .income = { 1 }), NULL))
    sand_screen_set_next (screen, _ ("Take Nothing"), &draw);
  else if (sand_state_check (&state->base, &draw, NULL))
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
  sand_screen_enable (screen, "target", sand_screen_is_in_play (screen));
  sand_screen_check (screen, "real-dice", state->real_dice);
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

/* A number answers the question on screen, or else rolls so many battle dice. */
static gboolean
on_number_key (GtkWidget *widget, int number)
{
  SandSoloScreen *self = SAND_SOLO_SCREEN (widget);
  SandSession *session = sand_screen_get_session (SAND_SCREEN (self));
  const SandSoloState *state = get_state (self);

  if (state->dice_due > 0)
    sand_session_act (session, &SAND_SOLO_ACTION (SAND_SOLO_SYMBOLS, .symbols = { number }));
  else if (sand_solo_awaits_cost (state))
    sand_session_act (session, &SAND_SOLO_ACTION (SAND_SOLO_PAY, .pay = { number }));
  else if (state->hand.length == 0)
    sand_dice_bar_roll (SAND_DICE_BAR (self->combat), number > 0 ? number : 10);
  else if (number >= 1 && number <= state->hand.length)
    sand_session_act (
      session, &SAND_SOLO_ACTION (SAND_SOLO_PLAY, .play = { state->hand.items[number - 1] }));

  return TRUE;
}

static gboolean
take_income (GtkWidget *screen, SandSoloIncomeKey key, gboolean rolls)
{
  const int choice =
    sand_solo_income_for_key (&sand_solo_setup (get_state (screen)->base.setup)->game, key);

  if (choice > 0)
    sand_session_act (sand_screen_get_session (SAND_SCREEN (screen)),
                      &SAND_SOLO_ACTION (SAND_SOLO_INCOME, .income = { choice, rolls }));

  return choice > 0;
}

static gboolean
on_income_key (GtkWidget *screen, int key)
{
  return take_income (screen, key, TRUE);
}

static gboolean
on_income_and_wait_key (GtkWidget *screen, int key)
{
  return take_income (screen, key, FALSE);
}

const SandShortcut sand_solo_screen_shortcuts[] = {
  { "space", N_ ("Roll for the next turn") },
  { "0...9",
    N_ ("Say how many symbols or what a card cost, play a drawn card, or roll battle dice"),
    .func = on_number_key },
  { "d t a", N_ ("End the turn by taking a card, tokens, or both"), .func = on_income_key },
  { "<Shift>d <Shift>t <Shift>a", N_ ("Take them without ending the turn"),
    .func = on_income_and_wait_key },
  { "g", N_ ("Gain a combat card at any other time"), "screen.gain" },
  { "f", N_ ("Try the waiting side’s reaction card"), "screen.react" },
  { "r", N_ ("Look up units, terrain and cards"), "screen.reference" },
  { "s", N_ ("Give the battle dice to the other side"), "screen.swap-dice" },
  { "b", N_ ("Score for the side whose turn it is"), "screen.banner" },
  { "<Shift>b", N_ ("Score for the other side"), "screen.other-banner" },
  { "h", N_ ("Hold a reaction card of your own"), "screen.hold" },
  { "c", N_ ("New Combat"), "screen.next-combat" },
  { "p", N_ ("New Phase"), "screen.next-phase" },
  { "e", N_ ("End the turn without rolling"), "screen.end-turn" },
  { NULL },
};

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
  screen_class->shortcuts = sand_solo_screen_shortcuts;

  g_type_ensure (SAND_TYPE_SOLO_ARMY_PANEL);
  g_type_ensure (SAND_TYPE_SOLO_COMBAT_BAR);
  g_type_ensure (SAND_TYPE_SOLO_TURN_PANEL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/solo/sand-solo-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, SandSoloScreen, turn);
  gtk_widget_class_bind_template_child (widget_class, SandSoloScreen, combat);
  gtk_widget_class_bind_template_child (widget_class, SandSoloScreen, first_army);
  gtk_widget_class_bind_template_child (widget_class, SandSoloScreen, second_army);
  gtk_widget_class_bind_template_child (widget_class, SandSoloScreen, armies);
  gtk_widget_class_bind_template_child (widget_class, SandSoloScreen, results_menu);
}

static void
sand_solo_screen_init (SandSoloScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
