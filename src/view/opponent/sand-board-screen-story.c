/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/opponent/sand-enemy-plan.h"
#include "view/opponent/sand-board-screen-private.h"
#include "view/window/sand-window.h"

/* Tells the enemy's turn beside the map: its plan, its latest step, and at last what it came to. */

static gboolean
is_computers_turn (SandBoardScreen *self)
{
  return sand_board_screen_get_state (self)->seats[self->recap->turn_side] == SAND_SEAT_COMPUTER;
}

/* At a real table the instructions say what it is about. */
static void
show_plan (SandBoardScreen *self)
{
  const SandBattle *battle = self->foresight != NULL
                               ? self->foresight->battle
                               : sand_session_get_battle (sand_board_screen_get_session (self));
  g_autofree char *plan = NULL;

  if (is_computers_turn (self) && self->recap->turn_side == SAND_OPPONENT_AI
      && !sand_opponent_setup (sand_battle_get_setup (battle))->confirm)
    plan = sand_enemy_plan_describe (battle, self->recap->turn_start);

  sand_label_show (self->plan, plan);
}

static void
on_foreseen (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (SandBoardScreen) self = data;
  g_autoptr (SandOutlook) outlook = sand_outlook_new_finish (result, NULL);

  if (outlook == NULL || sand_window_of (self) == NULL || self->foresight != NULL)
    return;

  self->foresight = g_steal_pointer (&outlook);
  show_plan (self);
}

/* By its first choice the A.I. has done its hard thinking, which is not done twice. */
void
sand_board_screen_foresee (SandBoardScreen *self)
{
  const SandBattle *battle = sand_session_get_battle (sand_board_screen_get_session (self));
  const SandStep *step = sand_battle_get_step (battle, sand_battle_count_steps (battle) - 1);

  if (self->foresight == NULL && is_computers_turn (self) && step->kind == SAND_STEP_COMPUTER
      && !sand_opponent_setup_of (sand_board_screen_get_state (self))->confirm)
    sand_outlook_new_async (sand_board_screen_get_session (self), on_foreseen, g_object_ref (self));
}

void
sand_board_screen_show_plan (SandBoardScreen *self)
{
  const SandBattle *battle = sand_session_get_battle (sand_board_screen_get_session (self));

  if (self->foresight != NULL && !sand_outlook_holds (self->foresight, battle))
    g_clear_pointer (&self->foresight, sand_outlook_free);

  show_plan (self);
}

void
sand_board_screen_show_story (SandBoardScreen *self)
{
  const SandRecap *recap = self->recap;
  const gboolean confirm = sand_opponent_setup_of (sand_board_screen_get_state (self))->confirm;
  const gboolean computer = is_computers_turn (self);
  const char *story = NULL;

  /* The instructions, the roll and in review the playback bar may say it already. */
  if (self->digest == NULL && !(computer && (confirm || !sand_board_screen_is_live (self))))
    {
      if (computer && sand_session_is_busy (sand_board_screen_get_session (self)))
        story = g_strcmp0 (recap->story, recap->rolls[0].result) != 0 ? recap->story : NULL;
      else if (recap->toll != NULL && (!computer || recap->toll->hurt))
        story = recap->toll->summary;
    }

  sand_label_show (self->story, self->scene == NULL ? story : NULL);
}
