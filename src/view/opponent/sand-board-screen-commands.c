/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "view/common/sand-concession.h"
#include "view/opponent/sand-board-screen-private.h"
#include "view/opponent/sand-coach.h"
#include "view/opponent/sand-corrections.h"
#include "view/window/sand-window.h"

/* What the board screen's menu and buttons do. */

#define ZOOM_STEP 1.4

static GAction *
find_action (SandBoardScreen *self, const char *name)
{
  return g_action_map_lookup_action (sand_screen_get_actions (SAND_SCREEN (self)), name);
}

gboolean
sand_board_screen_is_on (SandBoardScreen *self, const char *option)
{
  g_autoptr (GVariant) state = g_action_get_state (find_action (self, option));

  return g_variant_get_boolean (state);
}

static void
on_option (GSimpleAction *action, GVariant *state, gpointer self)
{
  g_simple_action_set_state (action, state);
  sand_screen_refresh (self);
}

static void
on_step_by_step (GSimpleAction *action, GVariant *state, gpointer self)
{
  on_option (action, state, self);

  if (!g_variant_get_boolean (state))
    sand_session_resume (sand_screen_get_session (self));
}

static void
on_delegate (GSimpleAction *action, GVariant *state, gpointer self)
{
  const gboolean on = g_variant_get_boolean (state);

  g_simple_action_set_state (action, state);
  sand_window_notify (sand_window_of (self),
                      on ? _ ("The A.I. now answers attacks for you. The key A switches this off.")
                         : _ ("You answer attacks yourself again."));
  sand_session_delegate (sand_screen_get_session (self), on ? sand_question_is_defence : NULL);
}

static void
on_put_away (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SandBoardScreen *self = data;

  if (self->shown_sheet == SAND_SHEET_NONE)
    return;

  self->shown_sheet = SAND_SHEET_NONE;
  sand_session_resume (sand_board_screen_get_session (self));
  sand_screen_refresh (SAND_SCREEN (self));
}

static void
on_briefing (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SandBoardScreen *self = data;

  if (self->shown_sheet == SAND_SHEET_BRIEFING)
    {
      on_put_away (action, parameter, self);
      return;
    }

  self->shown_sheet = SAND_SHEET_BRIEFING;
  sand_screen_refresh (SAND_SCREEN (self));
}

static void
on_hint_ready (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandBoardScreen) self = data;
  g_autoptr (GArray) hints = sand_session_hint_finish (SAND_SESSION (session), result, NULL);

  if (hints == NULL || sand_window_of (self) == NULL)
    return;

  self->awaits_hint = FALSE;
  if (hints->len == 0)
    {
      sand_screen_refresh (SAND_SCREEN (self));
      sand_window_notify (sand_window_of (self), _ ("There is no hint for this step"));
      return;
    }

  g_free (self->hint);
  self->hint = g_strdup (g_array_index (hints, SandHint, 0).text);
  sand_intent_take_hint (&self->intent, sand_board_screen_get_state (self),
                         &g_array_index (hints, SandHint, 0).action);

  sand_compat_announce (GTK_WIDGET (self), self->hint);
  sand_screen_refresh (SAND_SCREEN (self));
}

static void
on_hint (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SandBoardScreen *self = data;
  SandSession *session = sand_board_screen_get_session (self);

  on_put_away (action, parameter, self);
  if (self->awaits_hint
      || sand_state_prompt (sand_session_get_state (session)).actor != SAND_ACTOR_PLAYER)
    return;

  self->awaits_hint = TRUE;
  sand_session_hint_async (session, on_hint_ready, g_object_ref (self));
  sand_screen_refresh (SAND_SCREEN (self));
}

static void
on_suggestion_ready (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandBoardScreen) self = data;
  g_autofree SandAction *answer = sand_session_suggest_finish (result, NULL);

  if (answer == NULL || sand_window_of (self) == NULL)
    return;

  self->suggestion = *answer;
  self->has_suggestion = TRUE;
  sand_screen_refresh (SAND_SCREEN (self));
}

void
sand_board_screen_ask_planner (SandBoardScreen *self)
{
  SandSession *session = sand_board_screen_get_session (self);

  self->has_suggestion = FALSE;
  if (sand_board_screen_is_live (self) && !sand_session_awaits_others (session)
      && sand_question_is_defence (sand_session_get_state (session)))
    sand_session_suggest_async (session, on_suggestion_ready, g_object_ref (self));
}

static void
on_next_unit (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SandBoardScreen *self = data;
  const SandHex hex = sand_intent_cycle (&self->intent, sand_board_screen_get_state (self),
                                         sand_board_get_cursor (self->board));

  if (hex == SAND_HEX_NONE)
    return;

  sand_board_screen_end_scenes (self);
  sand_board_set_cursor (self->board, hex);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  sand_screen_refresh (SAND_SCREEN (self));
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SandBoardScreen *self = data;

  sand_board_cancel_drag (self->board);
  sand_board_screen_forget_drags (self);
  self->intent = (SandIntent){ .uncovered = self->intent.uncovered };
  sand_board_screen_end_scenes (self);
  sand_intent_reset (&self->intent, sand_board_screen_get_state (self));
  on_put_away (action, parameter, self);
  sand_screen_refresh (SAND_SCREEN (self));
}

static void
on_zoom (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *name = g_action_get_name (G_ACTION (action));
  const double factor = g_str_equal (name, "zoom-in") ? ZOOM_STEP : 1 / ZOOM_STEP;

  sand_board_zoom (SAND_BOARD_SCREEN (self)->board, g_str_equal (name, "zoom-fit") ? 0 : factor);
}

static void
on_correct_hex (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sand_corrections_ask_hex (self, sand_board_get_cursor (SAND_BOARD_SCREEN (self)->board));
}

static void
on_correct_counters (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sand_corrections_ask_counters (self);
}

void
sand_board_screen_add_commands (SandBoardScreen *self)
{
  static const GActionEntry entries[] = {
    { "threats", .state = "false", .change_state = on_option },
    { "guidance", .state = "false", .change_state = on_option },
    { "step-by-step", .state = "false", .change_state = on_step_by_step },
    { "delegate", .state = "false", .change_state = on_delegate },
    { "briefing", on_briefing },
    { "put-away", on_put_away },
    { "hint", on_hint },
    { "next-unit", on_next_unit },
    { "cancel", on_cancel },
    { "zoom-in", on_zoom },
    { "zoom-out", on_zoom },
    { "zoom-fit", on_zoom },
    { "correct-hex", on_correct_hex },
    { "correct-counters", on_correct_counters },
  };
  const SandSetup *setup = sand_session_get_setup (sand_board_screen_get_session (self));

  g_action_map_add_action_entries (sand_screen_get_actions (SAND_SCREEN (self)), entries,
                                   G_N_ELEMENTS (entries), self);
  g_simple_action_set_state (G_SIMPLE_ACTION (find_action (self, "guidance")),
                             g_variant_new_boolean (sand_coach_is_wanted (setup)));
  sand_concession_add_action (SAND_SCREEN (self), SAND_OPPONENT_CONCEDE);
}

void
sand_board_screen_update_commands (SandBoardScreen *self)
{
  const SandOpponentState *state = sand_board_screen_get_state (self);
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const gboolean live = sand_board_screen_is_live (self);
  const gboolean playing = sand_screen_is_in_play (SAND_SCREEN (self));
  const gboolean mirrored = playing && sand_opponent_is_mirrored (setup);

  sand_screen_enable (SAND_SCREEN (self), "cancel", live);
  sand_screen_enable (SAND_SCREEN (self), "hint",
                      playing && !sand_intent_is_covered (&self->intent, state));
  sand_screen_enable (SAND_SCREEN (self), "delegate", playing);
  sand_screen_enable (SAND_SCREEN (self), "threats",
                      setup->game->has_headquarters && !sand_opponent_names_sides (state));
  sand_screen_enable (SAND_SCREEN (self), "next-unit", playing);
  sand_screen_enable (SAND_SCREEN (self), "correct-hex", mirrored);
  sand_screen_enable (SAND_SCREEN (self), "correct-counters", mirrored);
}

static void
name_drawn_card (SandBoardScreen *self, int card)
{
  SandList cards = self->intent.drawn;
  const int missing =
    sand_opponent_get_wait (sand_board_screen_get_state (self)).count - cards.length - 1;
  g_autofree char *notice =
    g_strdup_printf (ngettext ("Name %d more card", "Name %d more cards", missing), missing);

  sand_list_append (&cards, card);
  self->intent.drawn = missing > 0 ? cards : (SandList){ 0 };

  if (missing > 0)
    sand_window_notify (sand_window_of (self), notice);
  else
    sand_session_act (sand_board_screen_get_session (self),
                      &SAND_OPPONENT_ACTION (SAND_OPPONENT_DRAW_COMBAT, .draw = { cards }));
}

static void
uncover (SandBoardScreen *self)
{
  const SandOpponentState *state = sand_board_screen_get_state (self);

  self->intent.uncovered = 1U << sand_question_find_side (state);
  sand_screen_refresh (SAND_SCREEN (self));
}

void
sand_board_screen_take_offer (SandBoardScreen *self, int place)
{
  /* Acting refreshes the screen, which replaces the offers. */
  const SandOffer offer = g_array_index (self->offers->others, SandOffer, place);

  switch (offer.kind)
    {
    case SAND_OFFER_OVERRULE:
      self->intent.overruling = !self->intent.overruling;
      sand_intent_reset (&self->intent, sand_board_screen_get_state (self));
      sand_screen_refresh (SAND_SCREEN (self));
      break;
    case SAND_OFFER_PLAY_CARD:
      self->intent.plays_card = !self->intent.plays_card;
      sand_screen_refresh (SAND_SCREEN (self));
      break;
    case SAND_OFFER_LEADER_ONLY:
      self->intent.leader_only = !self->intent.leader_only;
      sand_screen_refresh (SAND_SCREEN (self));
      break;
    case SAND_OFFER_OUTCOME:
      sand_corrections_ask_outcome (SAND_SCREEN (self));
      break;
    case SAND_OFFER_DRAFT:
      sand_intent_draft (&self->intent, sand_board_screen_get_state (self), &offer.action);
      sand_screen_refresh (SAND_SCREEN (self));
      break;
    case SAND_OFFER_UNCOVER:
      uncover (self);
      break;
    case SAND_OFFER_DELEGATE:
      g_action_activate (find_action (self, "delegate"), NULL);
      break;
    case SAND_OFFER_NAME:
      name_drawn_card (self, sand_opponent_action (&offer.action)->draw.cards.items[0]);
      break;
    default:
      sand_screen_act (SAND_SCREEN (self), &offer.action);
      break;
    }
}

void
sand_board_screen_set_shells (SandBoardScreen *self, int shells)
{
  const SandOpponentState *state = sand_board_screen_get_state (self);

  if (shells >= 1 && shells <= sand_opponent_get_max_shells (state, state->base.active))
    self->intent.shells = shells;

  sand_screen_refresh (SAND_SCREEN (self));
}

void
sand_board_screen_set_price (SandBoardScreen *self, int price)
{
  sand_intent_set_price (&self->intent, sand_board_screen_get_state (self), price);
  sand_screen_refresh (SAND_SCREEN (self));
}

void
sand_board_screen_next (SandScreen *screen)
{
  SandBoardScreen *self = SAND_BOARD_SCREEN (screen);

  if (self->shown_sheet == SAND_SHEET_BRIEFING)
    on_put_away (NULL, NULL, self);
  else if (self->scene != NULL)
    {
      sand_board_screen_end_scenes (self);
      sand_screen_refresh (screen);
      sand_session_skip (sand_screen_get_session (screen));
    }
  else if (sand_board_screen_leads_on (self))
    sand_battle_sheet_open_next (self->sheet);
  else if (self->offers->next.kind == SAND_OFFER_UNCOVER)
    uncover (self);
  else if (sand_board_screen_is_on (self, "step-by-step"))
    sand_session_resume (sand_screen_get_session (screen));
  else
    sand_session_skip (sand_screen_get_session (screen));
}
