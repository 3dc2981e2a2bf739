/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/points/sand-points-decliner.h"

#include "rules/points/sand-points-query.h"

struct _SandPointsDecliner
{
  GObject parent_instance;

  SandSession *session;
  guint n_steps;
  gboolean went_back;
  guint source;
};

G_DEFINE_FINAL_TYPE (SandPointsDecliner, sand_points_decliner, G_TYPE_OBJECT)

static gboolean
follows_bid (const SandBattle *battle)
{
  const SandStep *step = sand_battle_get_step (battle, sand_battle_count_steps (battle) - 1);

  for (guint i = 0; i < step->n_events; i++)
    if (sand_points_is_bid (sand_battle_get_event (battle, step->first_event + i)))
      return TRUE;

  return FALSE;
}

static gboolean
must_decline (const SandBattle *battle)
{
  const SandPointsState *state = sand_points_state (sand_battle_get_state (battle));
  const SandPrompt prompt = sand_battle_get_prompt (battle);

  return state->stage == SAND_POINTS_ANSWERING && prompt.actor == SAND_ACTOR_PLAYER
         && sand_points_find_obstacle (state, prompt.side) != SAND_POINTS_NO_REASON
         && follows_bid (battle);
}

static gboolean
move_on (gpointer data)
{
  SandPointsDecliner *self = data;
  const SandBattle *battle = sand_session_get_battle (self->session);

  self->source = 0;
  if (!must_decline (battle))
    return G_SOURCE_REMOVE;

  if (!sand_battle_can_redo (battle))
    sand_session_do (self->session, SAND_POINTS_DECLINE);
  else if (!self->went_back)
    sand_session_redo (self->session);
  else if (sand_battle_can_undo (battle, NULL))
    sand_session_undo (self->session);

  return G_SOURCE_REMOVE;
}

static void
on_changed (SandPointsDecliner *self)
{
  const SandBattle *battle = sand_session_get_battle (self->session);
  const guint n_steps = sand_battle_count_steps (battle);

  if (n_steps == self->n_steps)
    return;

  self->went_back = n_steps < self->n_steps;
  self->n_steps = n_steps;

  /* Once the session has finished this change, but before the next key or frame. */
  if (self->source == 0 && must_decline (battle))
    self->source = g_idle_add_full (G_PRIORITY_HIGH, move_on, self, NULL);
}

static void
sand_points_decliner_dispose (GObject *object)
{
  SandPointsDecliner *self = SAND_POINTS_DECLINER (object);

  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (sand_points_decliner_parent_class)->dispose (object);
}

static void
sand_points_decliner_class_init (SandPointsDeclinerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_points_decliner_dispose;
}

static void
sand_points_decliner_init (SandPointsDecliner *self)
{
}

SandPointsDecliner *
sand_points_decliner_new (SandSession *session)
{
  SandPointsDecliner *self = g_object_new (SAND_TYPE_POINTS_DECLINER, NULL);

  self->session = g_object_ref (session);
  self->n_steps = sand_battle_count_steps (sand_session_get_battle (session));

  if (!sand_session_is_review (session))
    g_signal_connect_object (session, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);

  return self;
}
