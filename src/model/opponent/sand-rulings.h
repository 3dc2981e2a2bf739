/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-session.h"

/* What a player at a real table is told of the automaton's procedure. It is worked out from the
 * events, so it is the same after an undo, on reopening and in review. */

/* One answer of the procedure. It lasts until the session's next step. */
typedef struct
{
  const SandEvent *event;
  char *verdict;      /* in a few words */
  const char *reason; /* the event's line in the log, or NULL */
} SandRuling;

/* NULL for an event that is no ruling. */
char *sand_ruling_get_verdict (const SandEvent *event);

/* The SandRulings since the player last moved the battle on, oldest first. */
GArray *sand_rulings_list (SandSession *session);

/* The latest roll of battle dice in this turn, and its line in the log; or NULL. */
const SandEvent *sand_rulings_find_battle_roll (SandSession *session, const char **sentence);
