/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Times real programs to their first painted window. It must run under build-aux/headless. */

typedef struct
{
  const char *command; /* a shell-quoted line, which may begin with `env` */

  /* Medians over the rounds. */
  double paint_ms;
  double work_ms; /* processor time until then, which a busy machine disturbs less */
  double resident_mib;

  /* Processor time in two idle seconds, measured once. */
  double idle_ms;
} SandStartup;

/* The programs take turns, so that a busy machine slows them alike; a first round is dropped. */
void sand_startup_measure (SandStartup *programs, int n_programs, int n_rounds);
