/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* Faults of the disk, on demand. The linker sends the store's calls through sand-inject.c, so they
 * touch nothing but this process, and work for root, whom no permission stops. */

typedef enum
{
  SAND_CALL_CREATE = 1 << 0,
  SAND_CALL_WRITE = 1 << 1,
  SAND_CALL_SYNC = 1 << 2,
  SAND_CALL_LINK = 1 << 3,
  SAND_CALL_RENAME = 1 << 4,
} SandCall;

/* In place of an errno: the process is killed there and then. */
#define SAND_INJECT_KILL (-1)

/* Lifts all faults, and forgets the calls so far. */
void sand_inject_reset (void);

/* Fails the call with that @number, counted from 1. A write first does half of its work. */
void sand_inject_once (guint number, int code);

/* Fails all @calls until the next reset. */
void sand_inject_always (SandCall calls, int code);

/* The calls so far, a letter each: c, w, s, l or r. */
char *sand_inject_dup_trace (void);
