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

static guint
find_last_turn_start (const SandBattle *battle, guint position)
{
  return sand_recap_find_turn_start (battle,
                                     MAX (sand_recap_find_turn_start (battle, position), 1) - 1);
}

static char *
tell_latest_step (SandSession *session)
{
  const SandBattle *battle = sand_session_get_battle (session);
  const guint position = sand_session_get_position (session);
  const guint limit = find_last_turn_start (battle, position);

  for (guint i = sand_battle_count_steps (battle); i > 0; i--)
    {
      const SandStep *step = sand_battle_get_step (battle, i - 1);
      g_autofree char *story =
        step->first_event < position
          ? tell (session, step->first_event, MIN (position, step->first_event + step->n_events))
          : NULL;

      if (story != NULL && (*story != '\0' || step->first_event <= limit))
        return g_steal_pointer (&story);
    }

  return g_strdup ("");
}

/* Where the step that holds event number @at ends, or before that its order of a chain. */
static guint
find_step_end (const SandBattle *battle, guint at)
{
  guint end = sand_battle_count_events (battle);

  for (guint i = sand_battle_count_steps (battle);
       i > 0 && sand_battle_get_step (battle, i - 1)->first_event > at; i--)
    end = sand_battle_get_step (battle, i - 1)->first_event;

  while (at < end && sand_battle_get_event (battle, at)->kind != SAND_OPPONENT_ORDER_ENDED)
    at++;

  return at;
}

static gboolean
is_battle_roll (const SandEvent *event)
{
  return event->kind == SAND_OPPONENT_TRY_ROLLED || event->kind == SAND_OPPONENT_STRUCK
         || event->kind == SAND_OPPONENT_ROLLED;
}

static gboolean
is_new_deed (const SandEvent *event)
{
  return event->kind == SAND_OPPONENT_PLAYED || event->kind == SAND_OPPONENT_MISSION_GIVEN
         || event->kind == SAND_OPPONENT_ORDERED || event->kind == SAND_OPPONENT_MOVED
         || event->kind == SAND_OPPONENT_ATTACKED || event->kind == SAND_OPPONENT_BOMBARDED;
}

/* Whether play has moved on from the roll that is event number @at. Once the A.I.'s turn is over,
 * what that came to takes the place of its last roll; but a real table has yet to be told. */
static gboolean
is_old_roll (const SandRecap *self, const SandBattle *battle, guint at, guint position)
{
  const SandOpponentSetup *setup = sand_opponent_setup (sand_battle_get_setup (battle));

  if (at < self->turn_start && !setup->confirm && !setup->real_dice
      && !sand_opponent_has_two_people (setup) && self->turn_side == SAND_OPPONENT_PLAYER
      && (find_step_end (battle, at) < position
          || !is_battle_roll (sand_battle_get_event (battle, at))))
    return TRUE;

  for (guint later = find_step_end (battle, at); later < position; later++)
    if (is_new_deed (sand_battle_get_event (battle, later)))
      return TRUE;

  return FALSE;
}

static void
note_rolls (SandRecap *self, SandSession *session)
{
  const SandBattle *battle = sand_session_get_battle (session);
  const SandSetup *setup = sand_battle_get_setup (battle);
  const guint position = sand_session_get_position (session);
  const guint limit = find_last_turn_start (battle, position);

  for (guint at = position; at-- > limit && self->n_rolls < SAND_RECAP_MAX_ROLLS;)
    {
      const SandEvent *event = sand_battle_get_event (battle, at);
      const SandDie *die = sand_luck_find_die (setup, event);

      if (event->kind == SAND_OPPONENT_ANSWERED || (self->n_rolls > 0 && is_new_deed (event)))
        return;

      /* It is shown beside the cards that it brings. */
      if (event->kind == SAND_OPPONENT_COMMAND_ROLLED)
        continue;

      if (self->n_rolls == 0 && (is_battle_roll (event) || die != NULL)
          && is_old_roll (self, battle, at, position))
        return;

      if (is_battle_roll (event) || (die != NULL && self->n_rolls == 0))
        self->rolls[self->n_rolls++] =
          (SandRecapRoll){ die, sand_opponent_event_get_dice (sand_opponent_event (event)),
                           event->side,
                           tell (session, at, MIN (position, find_step_end (battle, at))),
                           sand_roll_marks_find (battle, at, position) };
      if (die != NULL && !is_battle_roll (event))
        return;
    }
}

static void
note_draw (SandRecap *self, const SandBattle *battle, guint position)
{
  for (guint at = sand_recap_find_turn_start (battle, position); at < position; at++)
    {
      const SandOpponentEvent *event = sand_opponent_event (sand_battle_get_event (battle, at));

      if (event->kind == SAND_OPPONENT_COMMAND_ROLLED)
        self->command_roll = event->command_rolled.faces;
      else if (event->kind == SAND_OPPONENT_CARDS_DRAWN && self->command_roll.length > 0)
        for (int i = 0; i < event->drawn.cards.length && self->drawn.length < SAND_LIST_MAX; i++)
          sand_list_append (&self->drawn, event->drawn.cards.items[i]);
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

/* FALSE if the player has since played a card or given an order. */
static gboolean
note_actions (SandRecap *self, const SandBattle *battle, guint position, SandSide player)
{
  const guint start = sand_recap_find_turn_start (battle, position);
  gboolean fresh = TRUE;
  gboolean bidding =
    FALSE; /* in the player's own turn, so that what the enemy does is an interrupt */

  for (guint at = find_last_turn_start (battle, position); at < position; at++)
    {
      const SandEvent *event = sand_battle_get_event (battle, at);
      const gboolean on_map =
        event->kind == SAND_OPPONENT_MOVED || event->kind == SAND_OPPONENT_LEADER_MOVED
        || (event->kind == SAND_OPPONENT_STRUCK
            && sand_opponent_event (event)->struck.from == SAND_HEX_NONE)
        || event->kind == SAND_OPPONENT_ATTACKED || event->kind == SAND_OPPONENT_BOMBARDED;

      if (at >= start
          && (on_map || event->kind == SAND_OPPONENT_PLAYED
              || event->kind == SAND_OPPONENT_ORDERED))
        self->latest = event;

      if (event->kind == SAND_OPPONENT_MISSION_GIVEN)
        self->latest = NULL;

      if (event->kind == SAND_OPPONENT_TURN_BEGUN)
        bidding = FALSE;
      else if (bidding)
        continue;
      else if (event->side != player && on_map)
        g_array_append_vals (self->enemy_actions, event, 1);
      else if (event->side == player
               && (event->kind == SAND_OPPONENT_PLAYED
                   || (event->kind == SAND_OPPONENT_PAID
                       && !sand_opponent_event (event)->paid.interrupts)))
        {
          bidding = event->kind == SAND_OPPONENT_PAID;
          g_array_set_size (self->enemy_actions, 0);
          fresh = at < start;
        }
    }

  return fresh;
}

static void
note_toll (SandRecap *self, const SandBattle *battle, guint position, SandSide player)
{
  self->toll = sand_turn_toll_new (
    battle, self->turn_side != player ? self->turn_start : find_last_turn_start (battle, position),
    position);

  if (self->toll->side == player
      || !(self->toll->played || self->toll->hurt || self->enemy_actions->len > 0))
    g_clear_pointer (&self->toll, sand_turn_toll_free);
}

static void
count_forces (SandRecap *self, const SandBattle *battle, guint position)
{
  const SandPosition *start = &sand_opponent_setup (sand_battle_get_setup (battle))->scenario.board;

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      self->units[side] = sand_hexes_count (start->occupied[side]);
      self->figures[side] = sand_position_count_figures (start, side);
    }

  for (guint at = 0; at < position; at++)
    {
      const SandOpponentEvent *event = sand_opponent_event (sand_battle_get_event (battle, at));

      if (event->kind == SAND_OPPONENT_UNIT_PLACED)
        {
          self->units[event->side]++;
          self->figures[event->side] += event->unit_placed.figures;
        }
    }
}

SandRecap *
sand_recap_new (SandSession *session)
{
  const SandBattle *battle = sand_session_get_battle (session);
  const guint position = sand_session_get_position (session);
  const SandState *state = sand_session_get_state (session);
  const SandSide person = sand_opponent_find_lone_person (sand_opponent_state (state));
  const SandSide player = person != SAND_SIDE_NONE ? person : sand_state_get_turn_side (state);
  SandRecap *self = g_new0 (SandRecap, 1);

  self->turn_side = sand_state_get_turn_side (state);
  self->turn_start = sand_recap_find_turn_start (battle, position);
  self->story = tell_latest_step (session);
  self->last_words = tell (session, MAX (position, 1) - 1, position);
  self->enemy_actions = g_array_new (FALSE, FALSE, sizeof (SandEvent));

  note_rolls (self, session);
  if (note_actions (self, battle, position, player) || self->turn_side != player)
    note_toll (self, battle, position, player);
  note_draw (self, battle, position);
  if (state->outcome != SAND_OUTCOME_PLAYING)
    count_forces (self, battle, position);

  return self;
}

void
sand_recap_free (SandRecap *self)
{
  g_free (self->story);
  g_free (self->last_words);
  for (int i = 0; i < self->n_rolls; i++)
    g_free (self->rolls[i].result);
  g_array_unref (self->enemy_actions);
  g_clear_pointer (&self->toll, sand_turn_toll_free);
  g_free (self);
}
