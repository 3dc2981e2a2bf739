/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-session.h"
#include "rules/opponent/sand-opponent-query.h"

/* What has just happened in a trench battle, which the state no longer says. It is worked out from
 * the events, so it is the same after an undo, on reopening and in review. */
typedef struct
{
  char *story;      /* the sentences of the latest step that had any; or "" */
  char *last_words; /* those of the latest event alone, such as why the battle ended */

  /* The latest roll of this turn or the one before, or the outcome entered in its place, unless an
   * instruction has been answered since, or the player has played a card. */
  const SandDie *die; /* NULL if none was rolled */
  SandList faces;
  SandSide roller;
  char *result; /* what came of it; NULL if there was none */

  /* The latest card, order, move, attack or bombardment, if it was in the present turn; and the
   * A.I.'s moves and attacks since the player last played a card. Of SandEvent. */
  const SandEvent *latest;
  GArray *enemy_actions;
  int losses; /* the figures that the player has lost in that time */
} SandRecap;

/* It lasts until the session's position changes. */
SandRecap *sand_recap_new (SandSession *session);
void sand_recap_free (SandRecap *self);

/* How many events lie before the turn that is under way at @position. */
guint sand_recap_find_turn_start (const SandBattle *battle, guint position);
