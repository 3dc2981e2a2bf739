/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/board/sand-trail.h"
#include "model/opponent/sand-intent.h"

/* What dragging a piece means. The first move ends all orders, so drags that are made while orders
 * are still being given are kept, and carried out once they have been. */
typedef struct
{
  SandTrail routes[SAND_LIST_MAX];
  int length;
} SandDrags;

/* A piece that is carried before it has its order, as if it had it and were chosen to move. */
typedef struct
{
  SandOpponentState state;
  SandIntent intent;
} SandLift;

SandHexSet sand_drags_find_pieces (const SandIntent *intent, const SandOpponentState *state);

/* Chooses the piece that has been taken up. NULL unless it has yet to be ordered; to be freed with
 * g_free(). */
SandLift *sand_drags_lift (const SandDrags *self,
                           SandIntent *intent,
                           const SandOpponentState *state,
                           SandHex hex);

/* TRUE if @route calls for @action. Otherwise it has been kept, unless @error says why not. */
gboolean sand_drags_drop (SandDrags *self,
                          SandIntent *intent,
                          const SandOpponentState *state,
                          const SandTrail *route,
                          SandAction *action,
                          GError **error);

/* Forgets the drags of units that are neither picked nor still under orders. */
void sand_drags_prune (SandDrags *self, const SandIntent *intent, const SandOpponentState *state);

/* Takes out the next action that is due, if any is. */
gboolean sand_drags_pop (SandDrags *self,
                         const SandIntent *intent,
                         const SandOpponentState *state,
                         SandAction *action);
