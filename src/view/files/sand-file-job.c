/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/files/sand-file-job.h"

#define SLOW_MILLISECONDS 700

static void
on_slow (gpointer data)
{
  SandFileJob *job = data;

  job->slow_source = 0;
  if (gtk_widget_get_visible (GTK_WIDGET (job->window)))
    sand_window_notify (job->window, job->slow_notice);
}

void
sand_file_job_begin (SandFileJob *job, SandWindow *window, const char *slow_notice)
{
  g_application_hold (g_application_get_default ());
  *job = (SandFileJob){ g_object_ref (window), slow_notice,
                        g_timeout_add_once (SLOW_MILLISECONDS, on_slow, job) };
}

SandWindow *
sand_file_job_end (SandFileJob *job)
{
  g_autoptr (SandWindow) window = job->window;

  g_clear_handle_id (&job->slow_source, g_source_remove);
  g_application_release (g_application_get_default ());

  return gtk_widget_get_visible (GTK_WIDGET (window)) ? window : NULL;
}
