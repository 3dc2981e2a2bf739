/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/opponent/sand-instructions.h"
#include "model/sand-preferences.h"
#include "view/common/sand-compat.h"
#include "view/common/sand-target-dialog.h"
#include "view/opponent/sand-board-screen-private.h"
#include "view/opponent/sand-digest-list.h"
#include "view/opponent/sand-outcome-grid.h"
#include "view/opponent/sand-setup-sheet.h"
#include "view/window/sand-window.h"

/* What the board screen adds for a mirrored table: the A.I.'s turn, whole or as instructions one by
 * one, and the commands that go with real pieces. */

#define ROOM_IN_SMALL_WINDOW 1
#define ROOM 4

static void
show_list (SandBoardScreen *self)
{
  g_autoptr (GArray) instructions =
    sand_instructions_list (sand_board_screen_get_session (self), self->outlook);
  SandWindow *window = sand_window_of (self);
  GtkWidget *panel = GTK_WIDGET (self->turn_panel);
  GtkBox *notes = GTK_BOX (gtk_widget_get_parent (panel));
  const SandOpponentState *state = sand_board_screen_get_state (self);
  const gboolean instructing =
    sand_opponent_get_wait (state).proposed
    || (instructions->len > 0 && state->seats[state->base.active] == SAND_SEAT_COMPUTER);

  sand_turn_panel_show_instructions (
    self->turn_panel, instructions,
    window != NULL && sand_window_is_compact (window) ? ROOM_IN_SMALL_WINDOW : ROOM);

  /* What the pointer brings up must not push the current instruction about. */
  gtk_box_reorder_child_after (notes, panel,
                               GTK_WIDGET (instructing ? self->hint_label : self->advice));
}

static void
on_outlook_ready (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandBoardScreen) self = data;
  g_autoptr (SandOutlook) outlook = sand_outlook_new_finish (result, NULL);

  if (outlook == NULL || sand_window_of (self) == NULL)
    return;

  self->outlook = g_steal_pointer (&outlook);
  show_list (self);
}

static void
show_digest (SandBoardScreen *self)
{
  SandSession *session = sand_board_screen_get_session (self);
  const SandOpponentState *state = sand_board_screen_get_state (self);

  g_clear_pointer (&self->digest, sand_digest_free);
  if (sand_opponent_setup_of (state)->told_turns && !sand_session_is_reopened (session)
      && (state->seats[state->base.active] == SAND_SEAT_COMPUTER || state->turn.n_played == 0))
    self->digest = sand_digest_new (session);

  sand_digest_list_show (self->digest_list, self->digest);
  sand_board_set_labelled (self->board, self->digest != NULL && !self->digest->is_past
                                          ? sand_digest_get_hexes (self->digest)
                                          : (SandHexSet){ 0 });
  gtk_widget_set_visible (GTK_WIDGET (self->turn_panel), self->digest == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->laid_cards), self->digest == NULL);
  if (self->digest != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->enemy_card), FALSE);
}

void
sand_board_screen_show_instructions (SandBoardScreen *self)
{
  SandSession *session = sand_board_screen_get_session (self);

  sand_outcome_grid_show (self->outcomes, sand_board_screen_get_state (self));
  show_digest (self);
  if (self->digest != NULL)
    return;

  if (self->outlook != NULL
      && !sand_outlook_holds (self->outlook, sand_session_get_battle (session)))
    g_clear_pointer (&self->outlook, sand_outlook_free);

  if (self->outlook == NULL && !sand_session_is_review (session)
      && sand_opponent_get_wait (sand_board_screen_get_state (self)).proposed)
    sand_outlook_new_async (session, on_outlook_ready, g_object_ref (self));

  show_list (self);
}

/* Commands */

static void
on_overrule (GSimpleAction *action, GVariant *position, gpointer data)
{
  SandBoardScreen *self = data;

  /* The position may stay the same, and yet be shown differently. */
  self->position = G_MAXUINT;
  sand_session_reopen (sand_board_screen_get_session (self), position != NULL
                                                               ? g_variant_get_uint32 (position)
                                                               : self->digest->first_proposal);
}

static void
on_real_dice (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  sand_session_act (
    sand_board_screen_get_session (self),
    &SAND_OPPONENT_ACTION (SAND_OPPONENT_SET_DICE,
                           .set_dice = { !sand_board_screen_get_state (self)->real_dice }));
}

/* The @computer may be SAND_SIDE_NONE. */
static SandAction
seat_computer (SandSide computer)
{
  return SAND_OPPONENT_ACTION (
    SAND_OPPONENT_SET_ENEMY,
    .set_enemy = { computer == SAND_OPPONENT_AI ? SAND_SEAT_COMPUTER : SAND_SEAT_PERSON,
                   computer == SAND_OPPONENT_PLAYER ? SAND_SEAT_COMPUTER : SAND_SEAT_PERSON });
}

/* The dialog's answers, by the side that they give to the computer. */
static const char *const seatings[] = { "first", "second", "neither", NULL };

static void
on_seats_chosen (GtkWidget *self, const char *response, GtkWidget *extra)
{
  const int computer = sand_text_find_word (seatings, response);
  const SandAction change = seat_computer (computer);

  if (computer >= 0)
    sand_session_act (sand_board_screen_get_session (SAND_BOARD_SCREEN (self)), &change);
}

static char *
label_seating (const SandOpponentState *state, SandSide computer)
{
  g_autoptr (GString) name = NULL;

  if (computer == SAND_SIDE_NONE)
    return g_strdup (_ ("Two People Play"));

  name = g_string_new (state->base.setup->side_names[computer]);
  g_string_replace (name, "_", "__", 0);

  /* Translators: a button, with the name of a side */
  return g_strdup_printf (_ ("The A.I. Plays %s"), name->str);
}

static void
on_seats (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const SandOpponentState *state = sand_board_screen_get_state (self);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_with_free_func (g_free);
  SandResponse responses[G_N_ELEMENTS (seatings) + 1] = { { "cancel", _ ("_Cancel") } };

  for (SandSide computer = 0; computer <= SAND_SIDE_NONE; computer++)
    {
      const SandAction change = seat_computer (computer);

      if (!sand_state_check (&state->base, &change, NULL))
        continue;

      g_ptr_array_add (labels, label_seating (state, computer));
      responses[labels->len] = (SandResponse){ seatings[computer], labels->pdata[labels->len - 1] };
    }

  sand_compat_ask (
    self, _ ("Who Plays from Now On?"),
    sand_opponent_setup_of (state)->real_command_cards[SAND_OPPONENT_PLAYER] ? _ (
      "A side that changes hands gets new cards: the A.I.’s on screen, and a person’s from the real deck.")
                                                                             : NULL,
    NULL, responses, on_seats_chosen);
}

static SandAction
set_target (SandSide side, int target)
{
  return SAND_OPPONENT_ACTION (SAND_OPPONENT_SET_TARGET, .set_target = { side, target });
}

static void
on_target (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const SandOpponentState *state = sand_board_screen_get_state (self);

  sand_target_dialog_show (self, sand_game_gettext (sand_opponent_game_of (state), "Medals"),
                           (const int[]){ state->armies[0].target, state->armies[1].target },
                           SAND_MAX_MEDALS, set_target);
}

static void
on_print (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  g_autoptr (SandBoardScreen) self = g_object_ref (data);

  sand_setup_sheet_print (GTK_WIDGET (self),
                          sand_opponent_setup_of (sand_board_screen_get_state (self)));
}

static void
apply_text_size (SandBoardScreen *self)
{
  static const char *const sizes[] = { "large", "larger", "largest" };
  g_autofree char *chosen = g_settings_get_string (sand_preferences_get (), "table-text");

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    sand_widget_set_class (GTK_WIDGET (self), sizes[i], g_str_equal (chosen, sizes[i]));
}

void
sand_board_screen_add_table_commands (SandBoardScreen *self)
{
  static const GActionEntry entries[] = {
    { "overrule", on_overrule, "u" },
    { "overrule-turn", on_overrule },
    { "real-dice", on_real_dice, .state = "false" },
    { "seats", on_seats },
    { "target", on_target },
    { "print", on_print },
  };
  GActionMap *actions = sand_screen_get_actions (SAND_SCREEN (self));
  g_autoptr (GAction) text_size = NULL;

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  if (!gtk_widget_has_css_class (GTK_WIDGET (self), "mirroring"))
    return;

  text_size = g_settings_create_action (sand_preferences_get (), "table-text");
  g_action_map_add_action (actions, text_size);
  g_signal_connect_object (sand_preferences_get (), "changed::table-text",
                           G_CALLBACK (apply_text_size), self, G_CONNECT_SWAPPED);
  apply_text_size (self);
}

void
sand_board_screen_update_table_commands (SandBoardScreen *self)
{
  SandScreen *screen = SAND_SCREEN (self);
  const SandOpponentState *state = sand_board_screen_get_state (self);
  const gboolean playing = sand_screen_is_in_play (screen);
  const gboolean mirrored = playing && sand_opponent_is_mirrored (sand_opponent_setup_of (state));
  const SandAction change =
    seat_computer (sand_opponent_names_sides (state) ? SAND_OPPONENT_AI : SAND_SIDE_NONE);

  sand_screen_enable (screen, "overrule", sand_board_screen_is_live (self));
  sand_screen_enable (screen, "overrule-turn",
                      sand_board_screen_is_live (self) && self->digest != NULL
                        && !self->digest->is_past
                        && self->digest->first_proposal != SAND_DIGEST_NO_PROPOSAL);
  sand_screen_enable (screen, "real-dice", mirrored);
  sand_screen_enable (screen, "target", mirrored);
  sand_screen_enable (screen, "seats", playing && sand_state_check (&state->base, &change, NULL));
  sand_screen_check (screen, "real-dice", state->real_dice);
}
