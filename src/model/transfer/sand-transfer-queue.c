/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/transfer/sand-transfer-queue.h"

#define LAST_KEY "sand-last-transfer"

typedef struct
{
  GTask *task;
  SandTransferFunc start;
} Waiter;

/* @awaited is the archive, or the task before. */
static void
on_ready (GObject *awaited, GParamSpec *pspec, Waiter *waiter)
{
  g_signal_handlers_disconnect_by_data (awaited, waiter);
  waiter->start (waiter->task);
  g_object_unref (waiter->task);
  g_free (waiter);
}

static void
on_completed (GTask *task)
{
  GObject *archive = g_task_get_source_object (task);

  if (g_object_get_data (archive, LAST_KEY) == task)
    g_object_set_data (archive, LAST_KEY, NULL);
}

void
sand_transfer_enqueue (GTask *task, SandTransferFunc start)
{
  SandArchive *archive = g_task_get_source_object (task);
  GTask *before = g_object_get_data (G_OBJECT (archive), LAST_KEY);
  Waiter *waiter;

  g_object_set_data (G_OBJECT (archive), LAST_KEY, task);
  g_signal_connect (task, "notify::completed", G_CALLBACK (on_completed), NULL);

  if (before == NULL && sand_archive_is_loaded (archive))
    {
      start (task);
      return;
    }

  waiter = g_new (Waiter, 1);
  *waiter = (Waiter){ g_object_ref (task), start };

  if (before != NULL)
    g_signal_connect (before, "notify::completed", G_CALLBACK (on_ready), waiter);
  else
    g_signal_connect (archive, "notify::loaded", G_CALLBACK (on_ready), waiter);
}
