/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/opponent/sand-digest.h"
#include "model/opponent/sand-drags.h"
#include "model/opponent/sand-recap.h"
#include "view/board/sand-board.h"

/* All that decides what is marked on the board of a battle. */
typedef struct
{
  const SandOpponentState *state;
  const SandIntent *intent;
  const SandRecap *recap; /* NULL while a chain is shown order by order */
  int card;               /* a command card whose units are to be lit, or SAND_OPPONENT_NO_CARD */
  gboolean playing;       /* the player's picks count: not in review */
  gboolean threats;
  const SandDigest *digest; /* NULL unless turns are told */
  const SandDrags *drags;
  const SandLift *lift; /* may be NULL */
} SandMarks;

void sand_marks_show (const SandMarks *marks, SandBoard *board);

/* @state with the orders, moves and shots of @side among @events, of SandEvent, which may be NULL.
 */
void sand_marks_show_plan (const SandOpponentState *state,
                           SandSide side,
                           const GArray *events,
                           SandBoard *board);
