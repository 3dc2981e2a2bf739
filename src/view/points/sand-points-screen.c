/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/points/sand-points-screen.h"

#include <glib/gi18n.h>

#include "model/points/sand-points-warning.h"
#include "view/common/sand-common.h"
#include "view/common/sand-menus.h"
#include "view/points/sand-points-army-panel.h"
#include "view/points/sand-points-chain-view.h"
#include "view/points/sand-points-menus.h"
#include "view/points/sand-points-order-pad.h"
#include "view/points/sand-points-roster-row.h"
#include "view/window/sand-window.h"

#define PAUSE_MS 800

struct _SandPointsScreen
{
  SandScreen parent_instance;

  SandPointsArmyPanel *first_army;
  SandPointsArmyPanel *second_army;
  SandPointsChainView *chain;
  SandPointsOrderPad *order_pad;
  GtkWidget *threat_pad;
  GtkWidget *little;
  GtkWidget *some;
  GtkWidget *grave;
  GtkWidget *fate_pad;
  GtkWidget *done;
  GtkWidget *forestalled;
  GtkWidget *halt;
  GtkWidget *finish;
  GMenu *corrections_menu;
  GMenu *results_menu;

  SandPointsDraft draft;
};

G_DEFINE_FINAL_TYPE (SandPointsScreen, sand_points_screen, SAND_TYPE_SCREEN)

static const SandPointsState *
get_state (gpointer screen)
{
  return sand_points_state (sand_session_get_state (sand_screen_get_session (screen)));
}

static void
act (gpointer screen, SandAction action)
{
  sand_screen_act (screen, &action);
}

static void
choose_unit (SandPointsScreen *self, int unit)
{
  const SandPointsState *state = get_state (self);
  g_autoptr (GError) error = NULL;

  if (self->draft.side == SAND_SIDE_NONE || unit < 0
      || unit >= state->armies[self->draft.side].n_units)
    return;

  if (!sand_points_draft_toggle (&self->draft, state, unit, &error))
    sand_window_notify (sand_window_of (self), error->message);

  sand_screen_refresh (SAND_SCREEN (self));
}

static void
on_choose (GSimpleAction *action, GVariant *unit, gpointer self)
{
  choose_unit (self, g_variant_get_int32 (unit));
}

/* A unit is mostly named because it is about to be ordered. */
static void
on_named (SandPointsScreen *self, int side)
{
  if ((int) self->draft.side != side)
    return;

  choose_unit (self, get_state (self)->armies[side].n_units - 1);
  sand_points_order_pad_focus_price (self->order_pad);
}

static void
on_do (GSimpleAction *simple, GVariant *line, gpointer self)
{
  SandAction action;

  if (sand_action_parse (&action, get_state (self)->base.setup, g_variant_get_string (line, NULL),
                         NULL))
    act (self, action);
}

static void
on_allot (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  int side, change;

  g_variant_get (parameter, "(ii)", &side, &change);
  act (self, SAND_POINTS_ACTION (
               SAND_POINTS_SET_ALLOTMENT,
               .set_allotment = { side, get_state (self)->armies[side].fixed_allotment + change }));
}

static void
on_other_side (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  act (self,
       SAND_POINTS_ACTION (SAND_POINTS_SET_ACTIVE,
                           .set_active = { sand_side_other (get_state (self)->base.active) }));
}

static void
on_finish (GSimpleAction *action, GVariant *outcome, gpointer self)
{
  act (self, SAND_POINTS_ACTION (SAND_POINTS_FINISH, .finish = { g_variant_get_int32 (outcome) }));
}

static void
on_forestall (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  act (self, (SandAction){ SAND_POINTS_FORESTALL });
}

static void
on_name_unit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  const SandPointsScreen *self = data;

  sand_points_army_panel_ask_name (self->draft.side == SAND_SIDE_FIRST ? self->first_army
                                                                       : self->second_army);
}

static void
on_type_intent (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sand_points_order_pad_focus_intent (SAND_POINTS_SCREEN (self)->order_pad);
}

static void
on_clear_order (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sand_points_draft_clear (&SAND_POINTS_SCREEN (self)->draft);
  sand_screen_refresh (self);
}

static void
sand_points_screen_prepare (SandScreen *screen)
{
  static const GActionEntry actions[] = {
    { "choose", on_choose, "i" },      { "do", on_do, "s" },
    { "allot", on_allot, "(ii)" },     { "other-side", on_other_side },
    { "finish", on_finish, "i" },      { "forestall", on_forestall },
    { "name-unit", on_name_unit },     { "type-intent", on_type_intent },
    { "clear-order", on_clear_order },
  };
  SandPointsScreen *self = SAND_POINTS_SCREEN (screen);

  g_action_map_add_action_entries (sand_screen_get_actions (screen), actions,
                                   G_N_ELEMENTS (actions), self);
  sand_points_menu_append_corrections (self->corrections_menu, get_state (self)->base.setup);
  sand_menu_append_results (self->results_menu, get_state (self)->base.setup);
}

static void
show_answers (SandPointsScreen *self, const SandPointsState *state)
{
  SandScreen *screen = SAND_SCREEN (self);
  GtkWidget *const threats[] = { NULL, self->little, self->some, self->grave };
  const gboolean live = sand_screen_is_in_play (screen);

  gtk_widget_set_visible (self->threat_pad, live && sand_points_awaits_threat (state));
  for (SandPointsThreat threat = SAND_POINTS_THREAT_LITTLE; threat < SAND_POINTS_N_THREATS;
       threat++)
    {
      const SandAction action = sand_points_tell_threat (threat);

      sand_screen_offer (screen, threats[threat], &action);
    }

  gtk_widget_set_visible (self->fate_pad, live && state->stage == SAND_CHAIN_RESOLVING);
  sand_screen_offer (screen, self->done, &(SandAction){ SAND_POINTS_RESOLVE });
  sand_screen_offer (screen, self->forestalled, &(SandAction){ SAND_POINTS_FORESTALL });

  gtk_widget_set_visible (
    self->halt, sand_screen_offer (screen, self->halt, &(SandAction){ SAND_POINTS_HALT }));
  gtk_widget_set_tooltip_text (self->halt,
                               _ ("End the automatic side’s turn once this chain is carried out"));

  /* Only the player can see that the battle is won, and mostly does between chains. */
  gtk_widget_set_visible (self->finish, live && state->stage == SAND_CHAIN_ORDERING
                                          && self->draft.units.length == 0
                                          && !sand_points_is_automatic (state, state->base.active));
}

static void
offer_payment (SandPointsScreen *self, const SandPointsState *state)
{
  const int price = sand_points_draft_least_price (&self->draft, state);
  const SandAction action = sand_points_draft_to_action (&self->draft, state, price);
  g_autoptr (GError) error = NULL;
  g_autofree char *label = g_strdup_printf (
    action.kind == SAND_POINTS_ORDER ? _ ("Order for %d") : _ ("Interrupt for %d"), price);
  g_autofree char *prompt =
    g_strdup_printf (_ ("%s: choose a price, or add units to make a group."),
                     state->base.setup->side_names[self->draft.side]);

  sand_screen_set_next (SAND_SCREEN (self), label, &action);
  sand_screen_set_prompt (
    SAND_SCREEN (self), sand_state_check (&state->base, &action, &error) ? prompt : error->message);
}

static void
offer_next (SandPointsScreen *self, const SandPointsState *state)
{
  SandScreen *screen = SAND_SCREEN (self);

  if (sand_state_prompt (&state->base).actor != SAND_ACTOR_PLAYER
      || sand_points_awaits_threat (state))
    return;

  if (self->draft.units.length > 0)
    offer_payment (self, state);
  else if (state->stage == SAND_CHAIN_ORDERING)
    sand_screen_set_next (screen, _ ("End Turn"), &(SandAction){ SAND_POINTS_END_TURN });
  else if (sand_points_may_go_ahead (state))
    sand_screen_set_next (screen, _ ("Done"), &(SandAction){ SAND_POINTS_GO_AHEAD });
  else if (state->stage == SAND_CHAIN_ANSWERING)
    sand_screen_set_next (screen, _ ("Decline"), &(SandAction){ SAND_POINTS_DECLINE });
  else
    sand_screen_set_next (
      screen, sand_points_is_void (state, sand_points_top (state)) ? _ ("Forestalled") : _ ("Done"),
      &(SandAction){ SAND_POINTS_RESOLVE });
}

/* The focus goes from pad to pad. Left to GTK it could land in an entry, which swallows keys. */
static void
keep_focus (SandPointsScreen *self)
{
  if (!sand_widget_has_lost_focus (GTK_WIDGET (self)))
    return;

  if (gtk_widget_get_visible (self->fate_pad))
    gtk_widget_grab_focus (self->done);
  else if (gtk_widget_get_visible (self->threat_pad))
    gtk_widget_grab_focus (self->little);
  else if (gtk_widget_get_visible (GTK_WIDGET (self->order_pad)))
    sand_points_order_pad_focus_price (self->order_pad);
}

static void
sand_points_screen_refresh (SandScreen *screen, const SandState *base)
{
  SandPointsScreen *self = SAND_POINTS_SCREEN (screen);
  const SandPointsState *state = sand_points_state (base);

  sand_points_draft_follow (&self->draft, state);
  sand_points_army_panel_show (self->first_army, state, SAND_SIDE_FIRST, &self->draft);
  sand_points_army_panel_show (self->second_army, state, SAND_SIDE_SECOND, &self->draft);
  sand_points_chain_view_show (self->chain, state);
  sand_points_order_pad_show (self->order_pad, state, &self->draft);
  show_answers (self, state);
  offer_next (self, state);
  keep_focus (self);

  sand_screen_enable (screen, "forestall", state->stage == SAND_CHAIN_RESOLVING);
  sand_screen_enable (screen, "name-unit", self->draft.side != SAND_SIDE_NONE);
  sand_screen_enable (screen, "clear-order", self->draft.side != SAND_SIDE_NONE);
  sand_screen_enable (screen, "type-intent", self->draft.units.length > 0);
}

static void
sand_points_screen_present (SandScreen *screen, const SandEvent *event)
{
  if (event->kind == SAND_POINTS_HALTED)
    sand_window_notify (sand_window_of (screen), _ ("It will give no more orders this turn"));

  if (!sand_points_is_bid (event)
      && sand_state_prompt (&get_state (screen)->base).actor == SAND_ACTOR_COMPUTER)
    sand_screen_pause (screen, PAUSE_MS);
}

/* A number tells the threat, or else is a price. */
static gboolean
on_number_key (GtkWidget *widget, int digit)
{
  SandPointsScreen *self = SAND_POINTS_SCREEN (widget);
  const SandPointsState *state = get_state (self);
  const int number = digit > 0 ? digit : 10;

  if (sand_points_awaits_threat (state) && number < SAND_POINTS_N_THREATS)
    act (self, sand_points_tell_threat (number));
  else if (self->draft.units.length > 0)
    act (self, sand_points_draft_to_action (&self->draft, state, number));
  else if (self->draft.side != SAND_SIDE_NONE)
    sand_window_notify (sand_window_of (self), _ ("Choose a unit first"));

  return TRUE;
}

static gboolean
on_unit_key (GtkWidget *widget, int place)
{
  SandPointsScreen *self = SAND_POINTS_SCREEN (widget);

  choose_unit (self, place);

  return self->draft.side != SAND_SIDE_NONE;
}

static void
sand_points_screen_hurry (SandScreen *screen)
{
  sand_session_resume (sand_screen_get_session (screen));
}

const SandShortcut sand_points_screen_shortcuts[] = {
  { "f", N_ ("Mark the order as forestalled"), "screen.forestall" },
  { "a...z", N_ ("Choose a unit, or several for a group"), .func = on_unit_key },
  { "0...9", N_ ("Pay that price, with 0 for ten; or tell the threat, from 1 to 3"),
    .func = on_number_key },
  { "space", N_ ("Pay the least price, decline, mark an order as done, or end the turn") },
  { "plus", N_ ("Name a new unit"), "screen.name-unit" },
  { "KP_Add Insert", .action = "screen.name-unit" },
  { "period", N_ ("Type what the order is for"), "screen.type-intent" },
  { "BackSpace", N_ ("Start the order afresh"), "screen.clear-order" },
  { NULL },
};

static void
sand_points_screen_class_init (SandPointsScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  SAND_SCREEN_CLASS (klass)->prepare = sand_points_screen_prepare;
  SAND_SCREEN_CLASS (klass)->refresh = sand_points_screen_refresh;
  SAND_SCREEN_CLASS (klass)->present = sand_points_screen_present;
  SAND_SCREEN_CLASS (klass)->find_warning = sand_points_find_warning;
  SAND_SCREEN_CLASS (klass)->hurry = sand_points_screen_hurry;
  SAND_SCREEN_CLASS (klass)->shortcuts = sand_points_screen_shortcuts;

  g_type_ensure (SAND_TYPE_POINTS_ARMY_PANEL);
  g_type_ensure (SAND_TYPE_POINTS_CHAIN_VIEW);
  g_type_ensure (SAND_TYPE_POINTS_ORDER_PAD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/sandtable/ui/points/sand-points-screen.ui");
  gtk_widget_class_bind_template_child (widget_class, SandPointsScreen, first_army);
  gtk_widget_class_bind_template_child (widget_class, SandPointsScreen, second_army);
  gtk_widget_class_bind_template_child (widget_class, SandPointsScreen, chain);
  gtk_widget_class_bind_template_child (widget_class, SandPointsScreen, order_pad);
  gtk_widget_class_bind_template_child (widget_class, SandPointsScreen, threat_pad);
  gtk_widget_class_bind_template_child (widget_class, SandPointsScreen, little);
  gtk_widget_class_bind_template_child (widget_class, SandPointsScreen, some);
  gtk_widget_class_bind_template_child (widget_class, SandPointsScreen, grave);
  gtk_widget_class_bind_template_child (widget_class, SandPointsScreen, fate_pad);
  gtk_widget_class_bind_template_child (widget_class, SandPointsScreen, done);
  gtk_widget_class_bind_template_child (widget_class, SandPointsScreen, forestalled);
  gtk_widget_class_bind_template_child (widget_class, SandPointsScreen, halt);
  gtk_widget_class_bind_template_child (widget_class, SandPointsScreen, finish);
  gtk_widget_class_bind_template_child (widget_class, SandPointsScreen, corrections_menu);
  gtk_widget_class_bind_template_child (widget_class, SandPointsScreen, results_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_named);
}

static void
sand_points_screen_init (SandPointsScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
