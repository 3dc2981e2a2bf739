/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "model/sand-preferences.h"
#include "view/opponent/sand-board-screen-private.h"

/* Plays each step out on the board, and holds the next back for long enough to take it in. */

#define TIME_PER_HEX 260
#define LEAST_SLIDE 150

static void
slide (SandBoardScreen *self, SandHex from, const SandList *path)
{
  guint time = TIME_PER_HEX * (guint) path->length;

  /* The A.I.'s piece must arrive before its next step. */
  if (self->recap->turn_side != sand_question_find_side (sand_board_screen_get_state (self)))
    time = MIN (time, MAX (self->pause, LEAST_SLIDE));

  if (path->length > 0)
    sand_board_slide (self->board, from, path, sand_preferences_scale_pause (time));
}

static void
slide_back (SandBoardScreen *self, const SandRetreatedDetails *retreat)
{
  SandList path = retreat->via;

  if (path.length < SAND_LIST_MAX)
    sand_list_append (&path, retreat->to);
  slide (self, retreat->from, &path);
}

static void
flash_figures (SandBoardScreen *self, SandHex hex, int change)
{
  g_autofree char *text = g_strdup_printf ("%s%d", change < 0 ? "−" : "+", ABS (change));

  sand_board_flash (self->board, hex, text, change < 0);
}

static void
burst_shells (SandBoardScreen *self, const SandList *faces)
{
  const SandOpponentCombat *combat = &sand_board_screen_get_state (self)->combat;
  const SandEvent *latest = self->recap->latest;
  const SandHex aim = latest != NULL && latest->kind == SAND_OPPONENT_BOMBARDED
                        ? sand_opponent_event (latest)->bombarded.aim
                        : combat->to;
  const SandList shells = sand_trench_scatter (aim, faces);

  for (int i = 0; i < shells.length; i++)
    sand_board_flash (self->board, shells.items[i], NULL, TRUE);
}

void
sand_board_screen_animate (SandBoardScreen *self, const SandEvent *base)
{
  const SandOpponentEvent *event = sand_opponent_event (base);

  switch (event->kind)
    {
    case SAND_OPPONENT_MOVED:
      slide (self, event->moved.from, &event->moved.path);
      break;
    case SAND_OPPONENT_RETREATED:
      slide_back (self, &event->retreated);
      break;
    case SAND_OPPONENT_LEADER_MOVED:
      slide (self, event->leader_moved.from, &event->leader_moved.path);
      break;
    case SAND_OPPONENT_ADVANCED:
      slide (self, event->advanced.from, &(SandList){ 1, { (gint16) event->advanced.to } });
      break;
    case SAND_OPPONENT_TARGETED:
      burst_shells (self, &event->targeted.faces);
      break;
    case SAND_OPPONENT_STRUCK:
      if (event->struck.hits + event->struck.flags == 0)
        sand_board_flash (self->board, event->struck.to, C_ ("no effect, in a few letters", "Miss"),
                          FALSE);
      break;
    case SAND_OPPONENT_LOST:
      flash_figures (self, event->lost.hex, -event->lost.figures);
      break;
    case SAND_OPPONENT_REINFORCED:
      flash_figures (self, event->reinforced.hex, event->reinforced.figures);
      break;
    case SAND_OPPONENT_UNIT_PLACED:
      flash_figures (self, event->unit_placed.hex, event->unit_placed.figures);
      break;
    case SAND_OPPONENT_STOOD:
      sand_board_flash (self->board, event->stood.hex,
                        C_ ("a unit ignores flags, in a few letters", "Holds"), FALSE);
      break;
    case SAND_OPPONENT_LEADER_LOST:
      if (event->leader_lost.cause != SAND_CAUSE_EXIT)
        sand_board_flash (self->board, event->leader_lost.hex,
                          C_ ("a leader, in a few letters", "Fallen"), TRUE);
      break;
    case SAND_OPPONENT_MISSION_ADVANCED:
      if (event->mission_advanced.hindrance != SAND_HINDRANCE_NONE)
        sand_board_flash (self->board, event->mission_advanced.hex,
                          C_ ("an order falls short, in a few letters", "Too late"), FALSE);
      break;
    default:
      break;
    }

  if (event->kind == SAND_OPPONENT_COMMAND_ROLLED)
    sand_draw_tray_tumble (self->draw_tray);
  else if (sand_opponent_system.events[event->kind].topic == SAND_TOPIC_DICE)
    sand_turn_panel_tumble (self->turn_panel);
}

/* On a zoomed map, the view follows the A.I. */
static void
follow (SandBoardScreen *self, const SandEvent *base)
{
  const SandOpponentEvent *event = sand_opponent_event (base);

  if (event->side == sand_question_find_side (sand_board_screen_get_state (self))
      || sand_board_get_zoom (self->board) == 1)
    return;

  if (event->kind == SAND_OPPONENT_MOVED)
    sand_board_set_cursor (self->board, event->moved.from);
  else if (event->kind == SAND_OPPONENT_ATTACKED)
    sand_board_set_cursor (self->board, event->attacked.to);
  else if (event->kind == SAND_OPPONENT_BOMBARDED)
    sand_board_set_cursor (self->board, event->bombarded.aim);
}

static gboolean
was_players_step (SandSession *session)
{
  const SandBattle *battle = sand_session_get_battle (session);

  return sand_battle_get_step (battle, sand_battle_count_steps (battle) - 1)->kind
         <= SAND_STEP_ENTRY;
}

/* The player has then done the thing with real pieces or dice, and is waiting for the next. */
static gboolean
follows_real_table (SandBoardScreen *self)
{
  SandSession *session = sand_board_screen_get_session (self);
  const SandOpponentState *state = sand_board_screen_get_state (self);

  return (self->digest != NULL && state->seats[state->base.active] == SAND_SEAT_COMPUTER)
         || (sand_opponent_setup (sand_session_get_setup (session))->confirm
             && was_players_step (session));
}

static void
hold (SandBoardScreen *self)
{
  SandSession *session = sand_board_screen_get_session (self);
  const SandActor actor = sand_state_prompt (sand_session_get_state (session)).actor;

  if (!sand_session_awaits_others (session))
    return;

  if ((self->shown_sheet == SAND_SHEET_BRIEFING && actor == SAND_ACTOR_COMPUTER)
      || (self->pause > 0 && !was_players_step (session)
          && sand_board_screen_is_on (self, "step-by-step")))
    sand_session_pause (session, 0);
  else if (!follows_real_table (self))
    sand_screen_pause (SAND_SCREEN (self), self->pause);

  if (sand_session_is_paused (session))
    sand_board_screen_foresee (self);
}

static gboolean
opens_step (const SandBattle *battle, const SandEvent *event)
{
  const SandStep *step = sand_battle_get_step (battle, sand_battle_count_steps (battle) - 1);

  return event == sand_battle_get_event (battle, step->first_event);
}

void
sand_board_screen_present (SandScreen *screen, const SandEvent *event)
{
  SandBoardScreen *self = SAND_BOARD_SCREEN (screen);
  SandSession *session = sand_screen_get_session (screen);

  /* The last few losses would flash up as if they were all. */
  const gboolean skipped = sand_session_is_skipping (session) && self->recap->toll != NULL;

  if (self->shown_sheet == SAND_SHEET_BRIEFING && was_players_step (session))
    {
      self->shown_sheet = SAND_SHEET_NONE;
      sand_screen_refresh (screen);
    }

  if (opens_step (sand_session_get_battle (session), event))
    {
      self->pause =
        sand_pacer_take_pause (&self->pacer, sand_session_get_battle (session),
                               self->foresight != NULL ? self->foresight->battle : NULL);
      self->in_scenes = !skipped && sand_board_screen_play_scenes (self);
      hold (self);
    }

  follow (self, event);
  if (!self->in_scenes && !skipped)
    sand_board_screen_animate (self, event);
}
