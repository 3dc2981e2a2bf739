/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sand-saver.h"

#define RETRY_SECONDS 2

struct _SandSaver
{
  GObject parent_instance;

  char *path;
  SandEncodeFunc encode;
  GDestroyNotify free_snapshot;
  GError *problem; /* as last notified */
  gboolean retry_planned;

  /* These belong to the writing thread while there is one. */
  SandStamp stamp;
  GBytes *unsaved;

  GMutex mutex; /* for the rest */
  GCond idle;
  gpointer waiting; /* the newest snapshot that is not being written yet */
  gboolean writing;
  GError *error; /* of the last write */
};

enum
{
  PROP_PROBLEM = 1,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

G_DEFINE_FINAL_TYPE (SandSaver, sand_saver, G_TYPE_OBJECT)

/* With no @snapshot it tries the last one again. */
static void
write_snapshot (SandSaver *self, gpointer snapshot, GError **error)
{
  if (snapshot != NULL)
    {
      g_clear_pointer (&self->unsaved, g_bytes_unref);
      self->unsaved = self->encode (snapshot);
      self->free_snapshot (snapshot);
    }

  if (sand_files_make_parent (self->path, error)
      && sand_files_update (self->path, self->unsaved, &self->stamp, error))
    g_clear_pointer (&self->unsaved, g_bytes_unref);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SandSaver *self = source;

  g_mutex_lock (&self->mutex);

  do
    {
      gpointer snapshot = g_steal_pointer (&self->waiting);
      GError *error = NULL;

      g_mutex_unlock (&self->mutex);
      write_snapshot (self, snapshot, &error);
      g_mutex_lock (&self->mutex);

      g_clear_error (&self->error);
      self->error = error;
    }
  while (self->waiting != NULL);

  self->writing = FALSE;
  g_cond_broadcast (&self->idle);
  g_mutex_unlock (&self->mutex);

  g_task_return_boolean (task, TRUE);
}

static void update_problem (SandSaver *self);

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  update_problem (SAND_SAVER (source));
}

static void
start_writing (SandSaver *self)
{
  g_mutex_lock (&self->mutex);

  if (!self->writing && (self->waiting != NULL || self->unsaved != NULL))
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, on_written, NULL);

      self->writing = TRUE;
      g_task_run_in_thread (task, write_in_thread);
    }

  g_mutex_unlock (&self->mutex);
}

static void
wait_for_writing (SandSaver *self)
{
  g_mutex_lock (&self->mutex);
  while (self->writing)
    g_cond_wait (&self->idle, &self->mutex);
  g_mutex_unlock (&self->mutex);
}

static gboolean
on_retry_due (gpointer reference)
{
  g_autoptr (SandSaver) self = g_weak_ref_get (reference);

  if (self != NULL)
    {
      self->retry_planned = FALSE;
      start_writing (self);
    }

  return G_SOURCE_REMOVE;
}

static void
free_reference (gpointer reference)
{
  g_weak_ref_clear (reference);
  g_free (reference);
}

/* The reference is weak because the writing thread may be the one that drops the last. */
static void
plan_retry (SandSaver *self)
{
  GWeakRef *reference = g_new (GWeakRef, 1);

  self->retry_planned = TRUE;
  g_weak_ref_init (reference, self);
  g_timeout_add_seconds_full (G_PRIORITY_DEFAULT, RETRY_SECONDS, on_retry_due, reference,
                              free_reference);
}

static void
update_problem (SandSaver *self)
{
  g_autofree char *previous = g_strdup (sand_saver_get_problem (self));

  g_clear_error (&self->problem);
  g_mutex_lock (&self->mutex);
  self->problem = self->error != NULL ? g_error_copy (self->error) : NULL;
  g_mutex_unlock (&self->mutex);

  if (self->problem != NULL && !self->retry_planned)
    plan_retry (self);

  if (g_strcmp0 (previous, sand_saver_get_problem (self)) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PROBLEM]);
}

static void
sand_saver_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PROBLEM)
    g_value_set_string (value, sand_saver_get_problem (SAND_SAVER (object)));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_saver_finalize (GObject *object)
{
  SandSaver *self = SAND_SAVER (object);

  g_free (self->path);
  g_clear_pointer (&self->unsaved, g_bytes_unref);
  g_clear_error (&self->problem);
  g_clear_error (&self->error);
  g_cond_clear (&self->idle);
  g_mutex_clear (&self->mutex);

  G_OBJECT_CLASS (sand_saver_parent_class)->finalize (object);
}

static void
sand_saver_class_init (SandSaverClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sand_saver_get_property;
  object_class->finalize = sand_saver_finalize;

  props[PROP_PROBLEM] =
    g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
sand_saver_init (SandSaver *self)
{
  g_mutex_init (&self->mutex);
  g_cond_init (&self->idle);
}

SandSaver *
sand_saver_new (const char *path, SandEncodeFunc encode, GDestroyNotify free_snapshot)
{
  SandSaver *self = g_object_new (SAND_TYPE_SAVER, NULL);

  self->path = g_strdup (path);
  self->encode = encode;
  self->free_snapshot = free_snapshot;

  return self;
}

void
sand_saver_set_stamp (SandSaver *self, const SandStamp *stamp)
{
  wait_for_writing (self);

  self->stamp = *stamp;
  g_clear_pointer (&self->unsaved, g_bytes_unref);
  g_clear_error (&self->error);
  update_problem (self);
}

void
sand_saver_save (SandSaver *self, gpointer snapshot)
{
  g_mutex_lock (&self->mutex);
  g_clear_pointer (&self->waiting, self->free_snapshot);
  self->waiting = snapshot;
  g_mutex_unlock (&self->mutex);

  start_writing (self);
}

gboolean
sand_saver_flush (SandSaver *self)
{
  /* A write under way may fail for a cause that has just been mended. */
  wait_for_writing (self);
  start_writing (self);
  wait_for_writing (self);
  update_problem (self);

  return self->problem == NULL;
}

const char *
sand_saver_get_path (SandSaver *self)
{
  return self->path;
}

const char *
sand_saver_get_problem (SandSaver *self)
{
  return self->problem != NULL ? self->problem->message : NULL;
}

const GError *
sand_saver_get_error (SandSaver *self)
{
  return self->problem;
}

gboolean
sand_saver_has_conflict (SandSaver *self)
{
  return g_error_matches (self->problem, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
}
