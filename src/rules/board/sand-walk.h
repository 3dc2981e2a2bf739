/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/board/sand-game-play.h"

/* Finds and checks moves from a game's rule for one step. */

/* A move in progress. Two that agree in all but their hazards and length are taken to go on alike.
 */
typedef struct
{
  SandStance stance; /* @moved counts the hexes entered */
  int spent;         /* movement, where a hex can cost more than 1 */
  int hazards;       /* of several ways to a hex, one with the fewest is taken */
  gboolean ended;    /* no further step could be taken; a rule that says so saves trying them */
  guint memory;      /* whatever else the game must remember of the way */
} SandWalk;

typedef struct
{
  /* Whether @walk may go on to the neighbouring hex @next. It updates all but the hex and count. */
  gboolean (*step) (const SandOpponentState *state, SandWalk *walk, SandHex next, GError **error);

  /* Whether the move may end here. It adds the flags that the unit then has. */
  gboolean (*stop) (const SandOpponentState *state, SandWalk *walk, GError **error);
} SandWalkRules;

/* These fit the members of SandGamePlay. Of the ways to a hex they prefer one that lets the unit
 * fight, then one with fewer hazards, then a shorter one. */
gboolean
sand_walk_can_move (const SandWalkRules *rules, const SandOpponentState *state, SandHex from);
void sand_walk_reach (const SandWalkRules *rules,
                      const SandOpponentState *state,
                      SandHex from,
                      SandReach *reach);
gboolean sand_walk_check_path (const SandWalkRules *rules,
                               const SandOpponentState *state,
                               SandHex from,
                               const SandList *path,
                               SandStance *end,
                               GError **error);
