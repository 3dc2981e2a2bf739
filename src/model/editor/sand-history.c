/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/editor/sand-history.h"

struct _SandHistory
{
  GObject parent_instance;

  GPtrArray *versions; /* oldest first */
  GEqualFunc equal;
  guint present;
  gconstpointer topic; /* of the newest step, while more may join it */
};

static guint changed_signal;
static guint travelled_signal;

G_DEFINE_FINAL_TYPE (SandHistory, sand_history, G_TYPE_OBJECT)

static void
sand_history_finalize (GObject *object)
{
  g_ptr_array_unref (SAND_HISTORY (object)->versions);

  G_OBJECT_CLASS (sand_history_parent_class)->finalize (object);
}

static void
sand_history_class_init (SandHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sand_history_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  travelled_signal = g_signal_new ("travelled", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sand_history_init (SandHistory *self)
{
}

SandHistory *
sand_history_new (gpointer first, GEqualFunc equal, GDestroyNotify free_version)
{
  SandHistory *self = g_object_new (SAND_TYPE_HISTORY, NULL);

  self->versions = g_ptr_array_new_with_free_func (free_version);
  self->equal = equal;
  g_ptr_array_add (self->versions, first);

  return self;
}

gconstpointer
sand_history_get_present (SandHistory *self)
{
  return self->versions->pdata[self->present];
}

void
sand_history_record (SandHistory *self, gpointer version, gconstpointer topic)
{
  const gboolean joins = topic != NULL && topic == self->topic;

  if (!joins)
    self->present++;
  self->topic = topic;

  g_ptr_array_set_size (self->versions, (int) self->present);
  g_ptr_array_add (self->versions, version);

  if (joins && self->equal (version, self->versions->pdata[self->present - 1]))
    {
      g_ptr_array_remove_index (self->versions, --self->present);
      sand_history_close_step (self);
    }

  g_signal_emit (self, changed_signal, 0);
}

void
sand_history_close_step (SandHistory *self)
{
  self->topic = NULL;
}

gboolean
sand_history_can_undo (SandHistory *self)
{
  return self->present > 0;
}

gboolean
sand_history_can_redo (SandHistory *self)
{
  return self->present + 1 < self->versions->len;
}

static void
travel (SandHistory *self, guint step)
{
  sand_history_close_step (self);
  self->present = step;
  g_signal_emit (self, travelled_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

void
sand_history_undo (SandHistory *self)
{
  if (sand_history_can_undo (self))
    travel (self, self->present - 1);
}

void
sand_history_redo (SandHistory *self)
{
  if (sand_history_can_redo (self))
    travel (self, self->present + 1);
}
