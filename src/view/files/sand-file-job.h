/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/window/sand-window.h"

/* An export, or the imports that run together. While it lasts the application stays, even if the
 * window is closed, so that the files are written whole. */
typedef struct
{
  SandWindow *window;
  const char *slow_notice;
  guint slow_source;
} SandFileJob;

/* The window shows @slow_notice unless the job ends quickly. */
void sand_file_job_begin (SandFileJob *job, SandWindow *window, const char *slow_notice);

/* Gives the window to report to; NULL if it has been closed. */
SandWindow *sand_file_job_end (SandFileJob *job);
