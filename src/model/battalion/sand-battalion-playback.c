/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/battalion/sand-battalion-playback.h"

#include "model/sand-preferences.h"

struct _SandBattalionPlayback
{
  GObject parent_instance;

  SandSession *session;
  SandBattalionState state;
  guint position; /* events shown */
  guint target;   /* the session's position when last seen */

  SandBattalionSalvo salvo;
  guint acknowledged; /* enemy fire before this event needs no more showing */

  gboolean paced;
  gboolean hurrying;
  gboolean running;
  guint timer;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SandBattalionPlayback, sand_battalion_playback, G_TYPE_OBJECT)

/* How long each event stays in view before the next, in milliseconds. */
static const guint beats[SAND_BATTALION_N_EVENTS] = {
  [SAND_BATTALION_DEALT] = 260,           [SAND_BATTALION_ATTACKED] = 260,
  [SAND_BATTALION_OBJECTIVE_TAKEN] = 450, [SAND_BATTALION_RUN_WASTED] = 300,
  [SAND_BATTALION_HAND_DISCARDED] = 300,  [SAND_BATTALION_ABILITY_USED] = 220,
  [SAND_BATTALION_LOOKED] = 700,          [SAND_BATTALION_BARRAGE_LANDED] = 400,
  [SAND_BATTALION_ATTACHED] = 300,        [SAND_BATTALION_FIRE_DRAWN] = 380,
  [SAND_BATTALION_FIRE_SPENT] = 300,
};

static void run (SandBattalionPlayback *self);

static void
on_beat (gpointer data)
{
  SandBattalionPlayback *self = data;

  self->timer = 0;
  run (self);
}

static gboolean
is_waiting (const SandBattalionPlayback *self)
{
  return self->timer != 0 || self->salvo.damage != NULL;
}

static void
show_next_event (SandBattalionPlayback *self)
{
  const SandBattle *battle = sand_session_get_battle (self->session);
  const SandEvent *event = sand_battle_get_event (battle, self->position);
  const guint beat = sand_preferences_scale_pause (beats[event->kind]);

  if (self->state.phase == SAND_BATTALION_UNDER_FIRE && event->kind != SAND_BATTALION_FIRE_ROLLED
      && self->position >= self->acknowledged
      && sand_battalion_salvo_find (&self->salvo, battle, self->position))
    return;

  sand_journal_add (&(SandJournal){ .state = &self->state.base }, event);
  self->position++;

  if (self->paced && !self->hurrying && beat > 0)
    self->timer = g_timeout_add_once (beat, on_beat, self);
}

/* Resuming the session brings its next step at once, which pauses it again. */
static void
run (SandBattalionPlayback *self)
{
  self->running = TRUE;

  while (!is_waiting (self))
    if (self->position < self->target)
      show_next_event (self);
    else if (sand_session_is_paused (self->session))
      sand_session_resume (self->session);
    else
      break;

  self->running = FALSE;
  self->hurrying = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
jump (SandBattalionPlayback *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  sand_battalion_salvo_clear (&self->salvo);
  self->state = *sand_battalion_state (sand_session_get_state (self->session));
  self->position = self->target = self->acknowledged = sand_session_get_position (self->session);
}

/* A redo brings several steps at once, which the player has seen before. */
static gboolean
is_one_step_on (SandBattalionPlayback *self)
{
  const SandBattle *battle = sand_session_get_battle (self->session);
  const guint n_steps = sand_battle_count_steps (battle);

  return !sand_session_is_review (self->session) && n_steps > 0
         && sand_battle_get_step (battle, n_steps - 1)->first_event == self->target;
}

static void
on_session_changed (SandBattalionPlayback *self)
{
  const guint position = sand_session_get_position (self->session);

  if (position != self->target && is_one_step_on (self))
    {
      self->target = position;
      sand_session_pause (self->session, 0);
    }
  else if (position != self->target)
    {
      jump (self);
    }
  else if (sand_session_is_paused (self->session))
    {
      return;
    }

  if (!self->running)
    run (self);
}

static void
sand_battalion_playback_dispose (GObject *object)
{
  SandBattalionPlayback *self = SAND_BATTALION_PLAYBACK (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  sand_battalion_salvo_clear (&self->salvo);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (sand_battalion_playback_parent_class)->dispose (object);
}

static void
sand_battalion_playback_class_init (SandBattalionPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_battalion_playback_dispose;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sand_battalion_playback_init (SandBattalionPlayback *self)
{
}

SandBattalionPlayback *
sand_battalion_playback_new (SandSession *session)
{
  SandBattalionPlayback *self = g_object_new (SAND_TYPE_BATTALION_PLAYBACK, NULL);

  self->session = g_object_ref (session);
  jump (self);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);

  return self;
}

void
sand_battalion_playback_set_paced (SandBattalionPlayback *self, gboolean paced)
{
  self->paced = paced;
}

const SandBattalionState *
sand_battalion_playback_get_state (SandBattalionPlayback *self)
{
  return &self->state;
}

const SandBattalionSalvo *
sand_battalion_playback_get_salvo (SandBattalionPlayback *self)
{
  return self->salvo.damage != NULL ? &self->salvo : NULL;
}

void
sand_battalion_playback_acknowledge (SandBattalionPlayback *self)
{
  g_return_if_fail (self->salvo.damage != NULL);

  self->acknowledged = self->salvo.end_event;
  sand_battalion_salvo_clear (&self->salvo);
  run (self);
}

gboolean
sand_battalion_playback_is_settled (SandBattalionPlayback *self)
{
  return self->position == self->target && !sand_session_is_busy (self->session);
}

void
sand_battalion_playback_hurry (SandBattalionPlayback *self)
{
  if (self->timer == 0)
    return;

  g_clear_handle_id (&self->timer, g_source_remove);
  self->hurrying = TRUE;
  run (self);
}
