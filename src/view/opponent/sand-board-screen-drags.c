/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-board-screen-private.h"
#include "view/window/sand-window.h"

/* Pieces that are dragged over the board screen's map. */

static void
on_lifted (SandBoardScreen *self, SandHex hex)
{
  g_free (self->lift);
  self->lift =
    sand_drags_lift (&self->drags, &self->intent, sand_board_screen_get_state (self), hex);
  sand_screen_refresh (SAND_SCREEN (self));
}

static void
on_dropped (SandBoardScreen *self, const SandTrail *route)
{
  g_autoptr (GError) error = NULL;
  SandAction action;

  g_clear_pointer (&self->lift, g_free);
  if (route->path.length > 0
      && sand_drags_drop (&self->drags, &self->intent, sand_board_screen_get_state (self), route,
                          &action, &error))
    sand_screen_act (SAND_SCREEN (self), &action);
  else if (error != NULL)
    sand_window_notify (sand_window_of (self), error->message);

  sand_screen_refresh (SAND_SCREEN (self));
}

static void
carry_out_next (gpointer data)
{
  SandBoardScreen *self = data;
  SandAction action;

  self->drag_source = 0;
  if (sand_window_of (self) != NULL && !sand_session_is_busy (sand_board_screen_get_session (self))
      && sand_drags_pop (&self->drags, &self->intent, sand_board_screen_get_state (self), &action)
      && !sand_screen_act (SAND_SCREEN (self), &action))
    sand_screen_refresh (SAND_SCREEN (self));
}

void
sand_board_screen_watch_drags (SandBoardScreen *self)
{
  g_signal_connect_swapped (self->board, "piece-lifted", G_CALLBACK (on_lifted), self);
  g_signal_connect_swapped (self->board, "piece-dropped", G_CALLBACK (on_dropped), self);
}

void
sand_board_screen_forget_drags (SandBoardScreen *self)
{
  self->drags.length = 0;
  g_clear_pointer (&self->lift, g_free);
  g_clear_handle_id (&self->drag_source, g_source_remove);
}

/* The next kept drag waits for idle time, since a refresh must not act. */
void
sand_board_screen_update_drags (SandBoardScreen *self)
{
  const SandOpponentState *state = sand_board_screen_get_state (self);
  const gboolean open = sand_board_screen_is_live (self) && self->shown_sheet == SAND_SHEET_NONE;

  sand_board_set_draggable (self->board, open ? sand_drags_find_pieces (&self->intent, state)
                                              : (SandHexSet){ 0 });
  sand_drags_prune (&self->drags, &self->intent, state);
  if (self->drags.length > 0 && self->drag_source == 0)
    self->drag_source = g_idle_add_once (carry_out_next, self);
}
