/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/battalion/sand-battalion-advisor.h"

struct _SandBattalionAdvisor
{
  GObject parent_instance;

  SandSession *session;
  guint position;
  GCancellable *cancellable;
  SandBattalionOptions *options;
  SandBattalionReview *review;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SandBattalionAdvisor, sand_battalion_advisor, G_TYPE_OBJECT)

static void
advise_in_thread (GTask *task, gpointer source, gpointer battle, GCancellable *cancellable)
{
  SandBattalionOptions *options = g_new0 (SandBattalionOptions, 1);
  SandAiContext context = { sand_battle_get_thinking_random (battle), cancellable };

  sand_battalion_advise (sand_battalion_state (sand_battle_get_state (battle)), &context, options);
  g_task_return_pointer (task, options, g_free);
}

static void
review_in_thread (GTask *task, gpointer source, gpointer battle, GCancellable *cancellable)
{
  SandBattalionReview *review = g_new0 (SandBattalionReview, 1);

  sand_battalion_review (battle, cancellable, review);
  g_task_return_pointer (task, review, g_free);
}

/* The tasks do not keep the advisor alive: once it is gone they are cancelled, and give NULL. */

static void
on_advised (GObject *source, GAsyncResult *result, gpointer data)
{
  SandBattalionOptions *options = g_task_propagate_pointer (G_TASK (result), NULL);
  SandBattalionAdvisor *self = data;

  if (options == NULL)
    return;

  self->options = options;
  sand_session_mark_assisted (self->session);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  SandBattalionReview *review = g_task_propagate_pointer (G_TASK (result), NULL);
  SandBattalionAdvisor *self = data;

  if (review == NULL)
    return;

  self->review = review;
  g_signal_emit (self, changed_signal, 0);
}

static void
think (SandBattalionAdvisor *self, GTaskThreadFunc work, GAsyncReadyCallback done)
{
  g_autoptr (GTask) task = NULL;

  self->cancellable = g_cancellable_new ();
  task = g_task_new (NULL, self->cancellable, done, self);
  g_task_set_task_data (task, sand_battle_copy (sand_session_get_battle (self->session)),
                        (GDestroyNotify) sand_battle_free);
  g_task_run_in_thread (task, work);
}

static void
forget (SandBattalionAdvisor *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->options, g_free);
  g_clear_pointer (&self->review, g_free);
}

static void
on_session_changed (SandBattalionAdvisor *self)
{
  const gboolean had_spoken = self->options != NULL || self->review != NULL;

  if (sand_session_get_position (self->session) == self->position)
    return;

  self->position = sand_session_get_position (self->session);
  forget (self);

  if (sand_session_get_state (self->session)->outcome != SAND_OUTCOME_PLAYING
      && !sand_session_is_review (self->session))
    think (self, review_in_thread, on_reviewed);

  if (had_spoken)
    g_signal_emit (self, changed_signal, 0);
}

static void
sand_battalion_advisor_dispose (GObject *object)
{
  SandBattalionAdvisor *self = SAND_BATTALION_ADVISOR (object);

  forget (self);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (sand_battalion_advisor_parent_class)->dispose (object);
}

static void
sand_battalion_advisor_class_init (SandBattalionAdvisorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sand_battalion_advisor_dispose;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
sand_battalion_advisor_init (SandBattalionAdvisor *self)
{
}

SandBattalionAdvisor *
sand_battalion_advisor_new (SandSession *session)
{
  SandBattalionAdvisor *self = g_object_new (SAND_TYPE_BATTALION_ADVISOR, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  on_session_changed (self);

  return self;
}

void
sand_battalion_advisor_ask (SandBattalionAdvisor *self)
{
  g_return_if_fail (sand_battle_get_prompt (sand_session_get_battle (self->session)).actor
                    == SAND_ACTOR_PLAYER);

  if (self->options != NULL)
    g_signal_emit (self, changed_signal, 0);
  else if (self->cancellable == NULL)
    think (self, advise_in_thread, on_advised);
}

const SandBattalionOptions *
sand_battalion_advisor_get_options (SandBattalionAdvisor *self)
{
  return self->options;
}

const SandBattalionReview *
sand_battalion_advisor_get_review (SandBattalionAdvisor *self)
{
  return self->review;
}
