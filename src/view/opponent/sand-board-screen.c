/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/opponent/sand-opponent-warning.h"
#include "view/opponent/sand-board-screen-private.h"
#include "view/opponent/sand-marks.h"
#include "view/window/sand-window.h"

G_DEFINE_FINAL_TYPE (SandBoardScreen, sand_board_screen, SAND_TYPE_SCREEN)

SandSession *
sand_board_screen_get_session (SandBoardScreen *self)
{
  return sand_screen_get_session (SAND_SCREEN (self));
}

const SandOpponentState *
sand_board_screen_get_state (SandBoardScreen *self)
{
  return sand_opponent_state (sand_session_get_state (sand_board_screen_get_session (self)));
}

const SandOpponentState *
sand_board_screen_get_shown_state (SandBoardScreen *self)
{
  return self->scene != NULL ? sand_opponent_state (self->scene)
                             : sand_board_screen_get_state (self);
}

gboolean
sand_board_screen_is_live (SandBoardScreen *self)
{
  return !sand_screen_is_review (SAND_SCREEN (self));
}

/* What follows the pointer */

static int
get_pointed_card (SandBoardScreen *self, const SandOpponentState *state, SandDeckKind deck)
{
  SandIntent pointing = self->intent;

  /* The card may have been turned face down under the pointer. */
  if (self->pointed_cards[deck] >= sand_intent_list_cards (&pointing, state, deck).length)
    return SAND_OPPONENT_NO_CARD;

  pointing.places[deck] = self->pointed_cards[deck];

  return sand_intent_get_card (&pointing, state, deck);
}

/* NULL unless a card is pointed at that has not been chosen. */
static SandForecast *
new_card_forecast (SandBoardScreen *self, const SandOpponentState *state)
{
  for (SandDeckKind deck = 0; deck < SAND_N_DECKS; deck++)
    if (get_pointed_card (self, state, deck) != SAND_OPPONENT_NO_CARD
        && self->pointed_cards[deck] != self->intent.places[deck])
      return sand_forecast_new_for_card (state, deck, get_pointed_card (self, state, deck));

  return NULL;
}

/* A drag can be cancelled without a drop. */
static const SandLift *
get_lift (SandBoardScreen *self)
{
  return sand_board_is_dragging (self->board) ? self->lift : NULL;
}

static SandForecast *
new_map_forecast (SandBoardScreen *self, const SandOpponentState *state)
{
  const SandLift *lift = get_lift (self);

  return lift != NULL ? sand_forecast_new (&lift->intent, &lift->state)
                      : sand_forecast_new (&self->intent, state);
}

/* The command card whose units are lit, while one is to be played. */
static int
find_previewed_card (SandBoardScreen *self, const SandOpponentState *state)
{
  const int pointed = get_pointed_card (self, state, SAND_DECK_COMMAND);

  if (sand_intent_get_phase (&self->intent, state) != SAND_OPPONENT_PHASE_PLAY
      || state->base.active != sand_question_find_side (state))
    return SAND_OPPONENT_NO_CARD;

  return pointed != SAND_OPPONENT_NO_CARD
           ? pointed
           : sand_intent_get_card (&self->intent, state, SAND_DECK_COMMAND);
}

/* A screen reader hears the forecast with the hex. */
static void
describe_cell (SandBoardScreen *self, const SandForecast *forecast)
{
  g_autoptr (GString) text = g_string_new (forecast->text->str);

  for (const SandForecast *part = forecast->next; part != NULL; part = part->next)
    sand_say (text, "%s. %s", part->heading, part->text->str);

  gtk_accessible_update_property (
    GTK_ACCESSIBLE (sand_board_get_cell (self->board, self->intent.pointed)),
    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text->str, -1);
}

static void
show_map (SandBoardScreen *self)
{
  const SandOpponentState *state = sand_board_screen_get_state (self);
  g_autoptr (SandForecast) card = new_card_forecast (self, state);
  g_autoptr (SandForecast) forecast = card == NULL ? new_map_forecast (self, state) : NULL;
  const SandMarks marks = {
    .state = sand_board_screen_get_shown_state (self),
    .intent = &self->intent,
    .recap = self->scene == NULL ? self->recap : NULL,
    .card = find_previewed_card (self, state),
    .playing = sand_board_screen_is_live (self) && self->scene == NULL,
    .threats = sand_board_screen_is_on (self, "threats"),
    .digest = self->digest,
    .drags = &self->drags,
    .lift = get_lift (self),
  };

  sand_marks_show (&marks, self->board);
  sand_forecast_views_show (self->pointed_card, card);
  sand_forecast_views_show (self->forecasts, forecast);
  if (forecast != NULL && self->intent.pointed != SAND_HEX_NONE)
    describe_cell (self, forecast);
}

/* The prompt bar and the sheets */

/* It stays the same from step to step, so that the bar keeps its height and a screen reader is not
 * told twice what the log says. */
static const char *
describe_delay (const SandOpponentState *state)
{
  const SandOpponentPhase phase = sand_opponent_get_wait (state).phase;

  if (state->seats[sand_bids_get_turn_side (state)] == SAND_SEAT_COMPUTER)
    return _ ("The A.I. is taking its turn.");
  if (phase == SAND_OPPONENT_PHASE_DRAW)
    return _ ("Cards are being drawn.");

  return phase == SAND_OPPONENT_PHASE_ROLL || phase == SAND_OPPONENT_PHASE_LOT
           ? _ ("The dice are rolling.")
           : _ ("The A.I. is thinking.");
}

gboolean
sand_board_screen_leads_on (SandBoardScreen *self)
{
  const SandState *state = &sand_board_screen_get_state (self)->base;

  return sand_outcome_winner (state->outcome) == SAND_OPPONENT_PLAYER
         && sand_battle_sheet_offers_next (self->sheet);
}

static void
show_prompt (SandBoardScreen *self, const SandOpponentState *state)
{
  SandScreen *screen = SAND_SCREEN (self);
  const SandOffer *next = &self->offers->next;

  if (self->shown_sheet == SAND_SHEET_BRIEFING)
    {
      sand_screen_set_prompt (screen, _ ("Read the briefing."));
      sand_screen_set_next (screen, _ ("To the Front"), NULL);
    }
  else if (self->scene != NULL)
    {
      sand_screen_set_prompt (screen, _ ("The orders are carried out, the newest first."));
      sand_screen_set_next (screen, _ ("Skip"), NULL);
    }
  else if (sand_session_is_busy (sand_board_screen_get_session (self)))
    {
      sand_screen_set_prompt (screen, describe_delay (state));
      sand_screen_set_next (
        screen, sand_board_screen_is_on (self, "step-by-step") ? _ ("Next Step") : _ ("Skip"),
        NULL);
    }
  else if (sand_board_screen_leads_on (self))
    sand_screen_set_next (screen, _ ("Next Scenario"), NULL);
  else
    {
      if (self->offers->prompt != NULL)
        sand_screen_set_prompt (screen, self->offers->prompt);
      if (next->label != NULL)
        sand_screen_set_next (screen, next->label,
                              next->kind == SAND_OFFER_ACTION ? &next->action : NULL);
    }
}

static void
show_sheet (SandBoardScreen *self, const SandOpponentState *state)
{
  gtk_widget_set_visible (GTK_WIDGET (self->sheet),
                          self->shown_sheet != SAND_SHEET_NONE && self->scene == NULL);

  if (self->shown_sheet == SAND_SHEET_BRIEFING)
    sand_battle_sheet_show_briefing (self->sheet, state);
  else if (self->shown_sheet == SAND_SHEET_ENDING)
    sand_battle_sheet_show_ending (self->sheet, state, self->recap);
}

static void
enter_position (SandBoardScreen *self, const SandOpponentState *state)
{
  SandSession *session = sand_board_screen_get_session (self);

  if (sand_session_get_position (session) < self->position)
    sand_board_screen_forget_drags (self);

  self->position = sand_session_get_position (session);
  self->pause = 0;
  sand_board_screen_end_scenes (self);
  self->awaits_hint = FALSE;
  self->pointed_cards[0] = self->pointed_cards[1] = SAND_NO_PLACE;
  self->intent.overruling = FALSE;
  sand_intent_reset (&self->intent, state);

  g_clear_pointer (&self->recap, sand_recap_free);
  self->recap = sand_recap_new (session);

  if (state->base.outcome != SAND_OUTCOME_PLAYING && sand_board_screen_is_live (self))
    self->shown_sheet = SAND_SHEET_ENDING;
  else if (self->shown_sheet == SAND_SHEET_ENDING)
    self->shown_sheet = SAND_SHEET_NONE;

  if (!sand_board_screen_is_live (self))
    self->intent.unit = self->intent.target = SAND_HEX_NONE;
  else if (self->intent.unit != SAND_HEX_NONE)
    sand_board_set_cursor (self->board, self->intent.unit);

  sand_board_screen_show_standing (self, state);
  sand_board_screen_ask_planner (self);
}

gboolean
sand_board_screen_is_roomy (SandBoardScreen *self)
{
  SandWindow *window = sand_window_of (self);

  return window != NULL && !sand_window_is_compact (window);
}

static void
sand_board_screen_refresh (SandScreen *screen, const SandState *base)
{
  SandBoardScreen *self = SAND_BOARD_SCREEN (screen);
  const SandOpponentState *state = sand_opponent_state (base);
  const gboolean roomy = sand_board_screen_is_roomy (self);

  if (self->position != sand_session_get_position (sand_screen_get_session (screen)))
    enter_position (self, state);

  if (self->has_suggestion && !sand_intent_awaits_changeover (&self->intent, state))
    sand_intent_suggest (&self->intent, state, &self->suggestion);

  g_clear_pointer (&self->offers, sand_offers_free);
  self->offers = sand_offers_new (&self->intent, state);

  sand_board_screen_update_commands (self);
  sand_board_screen_update_table_commands (self);
  sand_board_screen_update_drags (self);
  sand_widget_set_class (gtk_widget_get_parent (GTK_WIDGET (self->hand)), "roomy", roomy);
  sand_hand_show (self->hand, &self->intent, state, roomy);
  sand_draw_tray_show (self->draw_tray, state, self->recap, roomy);
  sand_board_screen_show_controls (self, state);
  show_sheet (self, state);
  show_map (self);
  if (sand_board_screen_is_live (self))
    show_prompt (self, state);
}

/* The command and combat cards together are wider than the map, so they also run on under the side
 * panel. */
static void
widen_hand (SandBoardScreen *self)
{
  g_autoptr (GtkWidget) sheet = g_object_ref (self->hand_sheet);

  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (sheet)), sheet);
  gtk_box_append (GTK_BOX (gtk_widget_get_parent (self->picker_sheet)), sheet);
}

static void
sand_board_screen_prepare (SandScreen *screen)
{
  SandBoardScreen *self = SAND_BOARD_SCREEN (screen);
  const SandBattle *battle = sand_session_get_battle (sand_screen_get_session (screen));
  const SandOpponentSetup *setup = sand_opponent_setup (sand_battle_get_setup (battle));

  if (sand_board_screen_is_live (self) && sand_battle_count_steps (battle) == 0)
    self->shown_sheet = SAND_SHEET_BRIEFING;

  if (!setup->real_command_cards[SAND_OPPONENT_PLAYER] && setup->game->has_headquarters)
    widen_hand (self);

  sand_widget_set_class (GTK_WIDGET (self), "mirroring", setup->confirm || setup->told_turns);
  g_object_set (self, "mirrors", setup->told_turns, NULL);
  sand_board_screen_add_commands (self);
  sand_board_screen_add_table_commands (self);
  sand_board_screen_watch_drags (self);
}

/* The board and the hand */

static void
act_or_refresh (SandBoardScreen *self, gboolean act, const SandAction *action)
{
  if (!act || !sand_screen_act (SAND_SCREEN (self), action))
    sand_screen_refresh (SAND_SCREEN (self));
}

static void
on_hex_activated (SandBoardScreen *self, SandHex hex)
{
  SandAction action;

  sand_board_screen_end_scenes (self);

  if (self->shown_sheet != SAND_SHEET_NONE)
    gtk_widget_activate_action (GTK_WIDGET (self), "screen.put-away", NULL);
  else if (sand_board_screen_is_live (self))
    act_or_refresh (
      self, sand_intent_touch_hex (&self->intent, sand_board_screen_get_state (self), hex, &action),
      &action);
}

static void
on_hex_pointed (SandBoardScreen *self, SandHex hex)
{
  self->intent.pointed = hex;
  if (self->lift != NULL)
    self->lift->intent.pointed = hex;
  show_map (self);
}

static void
on_hex_menu (SandBoardScreen *self, SandHex hex)
{
  sand_board_set_cursor (self->board, hex);
  gtk_widget_activate_action (GTK_WIDGET (self), "screen.correct-hex", NULL);
}

static void
on_card_touched (SandBoardScreen *self, SandDeckKind deck, int place)
{
  const SandOpponentState *state;
  g_autoptr (GError) error = NULL;
  SandAction action;

  if (!sand_board_screen_is_live (self))
    return;

  gtk_widget_activate_action (GTK_WIDGET (self), "screen.put-away", NULL);
  state = sand_board_screen_get_state (self);
  self->intent.pointed = SAND_HEX_NONE;

  if (sand_intent_check_card (&self->intent, state, deck, place, &error))
    act_or_refresh (self, sand_intent_touch_card (&self->intent, state, deck, place, &action),
                    &action);
  else
    sand_window_notify (sand_window_of (self), error->message);
}

static void
on_card_pointed (SandBoardScreen *self, SandDeckKind deck, int place)
{
  if (self->pointed_cards[deck] == place)
    return;

  self->pointed_cards[deck] = place;
  show_map (self);
}

/* The style sheet lifts toasts clear of the cards. */
static void
on_hand_mapped_or_unmapped (GtkWidget *hand)
{
  sand_widget_set_class (GTK_WIDGET (gtk_widget_get_root (hand)), "with-hand",
                         gtk_widget_get_mapped (hand));
}

static void
sand_board_screen_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sand_board_screen_parent_class)->map (widget);

  g_signal_connect_object (gtk_widget_get_root (widget), "notify::compact",
                           G_CALLBACK (sand_screen_refresh), widget, G_CONNECT_SWAPPED);
  sand_screen_refresh (SAND_SCREEN (widget));
}

static void
sand_board_screen_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_root (widget), sand_screen_refresh, widget);

  GTK_WIDGET_CLASS (sand_board_screen_parent_class)->unmap (widget);
}

/* The children still report the pointer and the focus leaving them as they go. */
static void
sand_board_screen_dispose (GObject *object)
{
  SandBoardScreen *self = SAND_BOARD_SCREEN (object);

  if (self->recap != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->board, self);
      g_signal_handlers_disconnect_by_data (self->hand, self);
    }

  g_clear_pointer (&self->recap, sand_recap_free);
  sand_board_screen_end_scenes (self);
  g_clear_pointer (&self->offers, sand_offers_free);
  sand_board_screen_forget_drags (self);
  g_clear_pointer (&self->digest, sand_digest_free);
  g_clear_pointer (&self->outlook, sand_outlook_free);
  g_clear_pointer (&self->foresight, sand_outlook_free);
  g_clear_pointer (&self->hint, g_free);

  G_OBJECT_CLASS (sand_board_screen_parent_class)->dispose (object);
}

static void
bind_template (GtkWidgetClass *klass)
{
  const GType types[] = {
    SAND_TYPE_ARMY_BAR,   SAND_TYPE_BATTLE_SHEET, SAND_TYPE_BOARD, SAND_TYPE_CARD_PICKER,
    SAND_TYPE_DICE_ENTRY, SAND_TYPE_DRAW_TRAY,    SAND_TYPE_HAND,  SAND_TYPE_TURN_PANEL,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (types); i++)
    g_type_ensure (types[i]);

  gtk_widget_class_set_template_from_resource (klass,
                                               "/sandtable/ui/opponent/sand-board-screen.ui");
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, board);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, hand_sheet);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, hand);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, enemy);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, own);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, turn);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, clock);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, time);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, steps);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, dice_entry);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, shells);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, price);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, chain);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, draw_tray);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, choices);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, hint_label);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, advice);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, plan);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, story);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, forecasts);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, turn_panel);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, digest_list);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, outcomes);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, laid_cards);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, enemy_card);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, pointed_card);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, picker_sheet);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, picker);
  gtk_widget_class_bind_template_child (klass, SandBoardScreen, sheet);
  gtk_widget_class_bind_template_callback (klass, on_hex_activated);
  gtk_widget_class_bind_template_callback (klass, on_hex_pointed);
  gtk_widget_class_bind_template_callback (klass, on_hex_menu);
  gtk_widget_class_bind_template_callback (klass, on_card_touched);
  gtk_widget_class_bind_template_callback (klass, on_card_pointed);
  gtk_widget_class_bind_template_callback (klass, on_hand_mapped_or_unmapped);
  gtk_widget_class_bind_template_callback (klass, sand_board_screen_set_shells);
  gtk_widget_class_bind_template_callback (klass, sand_board_screen_set_price);
}

static void
sand_board_screen_class_init (SandBoardScreenClass *klass)
{
  SandScreenClass *screen_class = SAND_SCREEN_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sand_board_screen_dispose;
  GTK_WIDGET_CLASS (klass)->map = sand_board_screen_map;
  GTK_WIDGET_CLASS (klass)->unmap = sand_board_screen_unmap;
  screen_class->prepare = sand_board_screen_prepare;
  screen_class->refresh = sand_board_screen_refresh;
  screen_class->present = sand_board_screen_present;
  screen_class->next = sand_board_screen_next;
  screen_class->find_warning = sand_opponent_find_warning;
  screen_class->shortcuts = sand_board_screen_shortcuts;

  bind_template (GTK_WIDGET_CLASS (klass));
}

static void
sand_board_screen_init (SandBoardScreen *self)
{
  self->position = G_MAXUINT;
  gtk_widget_init_template (GTK_WIDGET (self));
}
