/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The child is this program, run again. It uses the window's own models to start a
 * campaign, play battles in and out of it, and move, delete and restore them; and it tells its
 * parent of each decision before it is made and once it is saved. */

typedef struct
{
  guint seed;
  guint n_battles;

  /* A fault for the child to inject into itself; see sand_inject_once(). */
  guint failing_call;
  int code;

  /* Unless 0, the parent sends SIGKILL @delay microseconds after hearing of this decision. */
  guint fatal_decision;
  guint delay;
} SandCrashPlan;

typedef struct
{
  char *trace;       /* of the child's calls, if it lived; see sand_inject_dup_trace() */
  gboolean mid_save; /* it left a draft behind */
  gboolean index_was_behind;
  guint n_battles; /* opened and checked */
  guint n_one_behind;
} SandCrashResult;

/* Call it first in main(): in the child it does not return. */
void sand_crash_init (int argc, char **argv);

/* Runs the child on an empty data directory, then starts afresh on what it left and asserts that
 * every battle opens, at the last decision or the one before, and that every index agrees with its
 * folder. If the child lived, nothing may be behind. */
SandCrashResult sand_crash_run (const SandCrashPlan *plan);

/* Runs plans that kill at random until @n_kills have struck in the middle of a save, and logs the
 * counts. */
void sand_crash_kill_at_random (guint n_kills);
