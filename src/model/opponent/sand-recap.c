/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/opponent/sand-recap.h"

#include "model/sand-log-list.h"
#include "report/sand-luck.h"

/* The log's sentences for the events from @first up to @end. */
static char *
tell (SandSession *session, guint first, guint end)
{
  GListModel *log = sand_session_get_log (session);
  GString *text = g_string_new (NULL);

  for (guint i = g_list_model_get_n_items (log); i > 0; i--)
    {
      g_autoptr (SandLogEntry) entry = g_list_model_get_item (log, i - 1);
      const SandLogLine *line = sand_log_entry_get_line (entry);

      if (line->event < first)
        break;

      if (line->event < end && line->topic != SAND_TOPIC_TURN)
        {
          if (text->len > 0)
            g_string_prepend_c (text, ' ');
          g_string_prepend (text, line->text);
        }
    }

  return g_string_free (text, FALSE);
}

/* Goes back a step at a time, as far as the start of the turn before. */
static void
look_back (SandRecap *self, SandSession *session)
{
  const SandBattle *battle = sand_session_get_battle (session);
  const guint position = sand_session_get_position (session);
  gboolean stale = FALSE;
  int turns = 0;

  for (guint i = sand_battle_count_steps (battle); i > 0 && turns < 2; i--)
    {
      const SandStep *step = sand_battle_get_step (battle, i - 1);
      const guint end = MIN (position, step->first_event + step->n_events);

      if (*self->story == '\0' && end > step->first_event)
        {
          g_free (self->story);
          self->story = tell (session, step->first_event, end);
        }

      for (guint at = end; at > step->first_event; at--)
        {
          const SandEvent *event = sand_battle_get_event (battle, at - 1);
          const SandDie *die = sand_luck_find_die (sand_battle_get_setup (battle), event);

          turns += event->kind == SAND_OPPONENT_TURN_BEGUN;
          stale = stale || event->kind == SAND_OPPONENT_ANSWERED
                  || (event->kind == SAND_OPPONENT_PLAYED && event->side == SAND_OPPONENT_PLAYER);
          if ((die != NULL || event->kind == SAND_OPPONENT_STRUCK) && self->result == NULL
              && turns < 2 && !stale)
            {
              self->die = die;
              self->faces = sand_opponent_event_get_dice (sand_opponent_event (event));
              self->roller = event->side;
              self->result = tell (session, at - 1, end);
            }
        }
    }
}

guint
sand_recap_find_turn_start (const SandBattle *battle, guint position)
{
  while (position > 0
         && sand_battle_get_event (battle, position - 1)->kind != SAND_OPPONENT_TURN_BEGUN)
    position--;

  return position;
}

static void
note_actions (SandRecap *self, const SandBattle *battle, guint position)
{
  const guint start = sand_recap_find_turn_start (battle, position);

  for (guint at = sand_recap_find_turn_start (battle, MAX (start, 1) - 1); at < position; at++)
    {
      const SandEvent *event = sand_battle_get_event (battle, at);
      const gboolean on_map = event->kind == SAND_OPPONENT_MOVED
                              || event->kind == SAND_OPPONENT_ATTACKED
                              || event->kind == SAND_OPPONENT_BOMBARDED;

      if (at >= start
          && (on_map || event->kind == SAND_OPPONENT_PLAYED
              || event->kind == SAND_OPPONENT_ORDERED))
        self->latest = event;

      if (event->side == SAND_OPPONENT_AI && on_map)
        g_array_append_vals (self->enemy_actions, event, 1);
      else if (event->side == SAND_OPPONENT_PLAYER && event->kind == SAND_OPPONENT_LOST)
        self->losses += sand_opponent_event (event)->lost.figures;
      else if (event->side == SAND_OPPONENT_PLAYER && event->kind == SAND_OPPONENT_PLAYED)
        {
          g_array_set_size (self->enemy_actions, 0);
          self->losses = 0;
        }
    }
}

SandRecap *
sand_recap_new (SandSession *session)
{
  const SandBattle *battle = sand_session_get_battle (session);
  const guint position = sand_session_get_position (session);
  SandRecap *self = g_new0 (SandRecap, 1);

  self->story = g_strdup ("");
  self->last_words = tell (session, MAX (position, 1) - 1, position);
  self->enemy_actions = g_array_new (FALSE, FALSE, sizeof (SandEvent));

  look_back (self, session);
  note_actions (self, battle, position);

  return self;
}

void
sand_recap_free (SandRecap *self)
{
  g_free (self->story);
  g_free (self->last_words);
  g_free (self->result);
  g_array_unref (self->enemy_actions);
  g_free (self);
}
