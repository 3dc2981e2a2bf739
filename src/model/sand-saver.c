/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/sand-saver.h"

#include "store/sand-files.h"

struct _SandSaver
{
  GObject parent_instance;

  char *path;
  SandEncodeFunc encode;
  GDestroyNotify free_snapshot;
  char *problem;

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

static void
write_snapshot (SandSaver *self, gpointer snapshot, GError **error)
{
  g_autoptr (GBytes) bytes = self->encode (snapshot);

  self->free_snapshot (snapshot);
  if (sand_files_make_parent (self->path, error))
    sand_files_write (self->path, bytes, error);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  SandSaver *self = source;

  g_mutex_lock (&self->mutex);

  while (self->waiting != NULL)
    {
      gpointer snapshot = g_steal_pointer (&self->waiting);
      GError *error = NULL;

      g_mutex_unlock (&self->mutex);
      write_snapshot (self, snapshot, &error);
      g_mutex_lock (&self->mutex);

      g_clear_error (&self->error);
      self->error = error;
    }

  self->writing = FALSE;
  g_cond_broadcast (&self->idle);
  g_mutex_unlock (&self->mutex);

  g_task_return_boolean (task, TRUE);
}

static void
update_problem (SandSaver *self)
{
  g_autofree char *problem = NULL;

  g_mutex_lock (&self->mutex);
  problem = self->error != NULL ? g_strdup (self->error->message) : NULL;
  g_mutex_unlock (&self->mutex);

  if (g_strcmp0 (problem, self->problem) == 0)
    return;

  g_free (self->problem);
  self->problem = g_steal_pointer (&problem);
  g_object_notify_by_pspec (G_OBJECT (self), props[PROP_PROBLEM]);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  update_problem (SAND_SAVER (source));
}

static void
sand_saver_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_PROBLEM)
    g_value_set_string (value, SAND_SAVER (object)->problem);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sand_saver_finalize (GObject *object)
{
  SandSaver *self = SAND_SAVER (object);

  g_free (self->path);
  g_free (self->problem);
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
sand_saver_save (SandSaver *self, gpointer snapshot)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  g_autoptr (GTask) task = NULL;

  g_clear_pointer (&self->waiting, self->free_snapshot);
  self->waiting = snapshot;

  if (self->writing)
    return;

  self->writing = TRUE;
  task = g_task_new (self, NULL, on_written, NULL);
  g_task_run_in_thread (task, write_in_thread);
}

gboolean
sand_saver_flush (SandSaver *self)
{
  g_mutex_lock (&self->mutex);
  while (self->writing)
    g_cond_wait (&self->idle, &self->mutex);
  g_mutex_unlock (&self->mutex);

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
  return self->problem;
}
