/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-session.h"
#include "rules/opponent/sand-opponent-query.h"

/* What has just happened in a trench battle, which the state no longer says. It is worked out from
 * the events, so it is the same after an undo, on reopening and in review. */
typedef struct
{
  char *story; /* the sentences of the latest step that had any; or "" */

  /* The latest roll of this turn or the one before, and what came of it. */
  const SandDie *die; /* NULL if there was none */
  SandList faces;
  SandSide roller;
  char *result;

  /* The latest card, order, move, attack or bombardment, if it was in the present turn; and the
   * A.I.'s moves and attacks since the player last played a card. Of SandEvent. */
  const SandEvent *deed;
  GArray *enemy_deeds;

  /* What the A.I. has told the player to do in the present turn; of SandInstruction. */
  GArray *instructions;
} SandRecap;

typedef struct
{
  char *text;
  gboolean overruled;
} SandInstruction;

/* It lasts until the session's position changes. */
SandRecap *sand_recap_new (SandSession *session);
void sand_recap_free (SandRecap *self);
