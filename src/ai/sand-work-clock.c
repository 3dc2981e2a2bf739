/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-work-clock.h"

#include <time.h>

static _Thread_local double added_ms;

double
sand_work_clock_read (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return added_ms + (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

void
sand_work_clock_add (double ms)
{
  added_ms += ms;
}
