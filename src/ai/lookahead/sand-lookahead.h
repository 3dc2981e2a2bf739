/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/lookahead/sand-playout.h"

/* The search, for any game. The game's planner proposes manoeuvres, and they are polished and
 * chosen by the game's networks and the planner together. An answer depends on nothing but
 * @observed and @budget, however many cores share the work, unless it is cancelled. */

typedef struct
{
  const SandGameAi *ai;
  int budget;                /* the work for one question, in positions judged */
  GCancellable *cancellable; /* or NULL */
  int spent;                 /* gains the work that is done */
} SandLookahead;

/* SANDTABLE_LOOKAHEAD overrides it, and 0 there leaves the planners to themselves. */
int sand_lookahead_get_budget (void);

/* Which card to play, or which section to name. FALSE for any other question. */
gboolean sand_lookahead_choose_card (SandLookahead *lookahead,
                                     const SandOpponentState *observed,
                                     SandAction *action);

/* @observed must ask for the first order of a card. FALSE where the planner is left to itself. */
gboolean sand_lookahead_find_manoeuvre (SandLookahead *lookahead,
                                        const SandOpponentState *observed,
                                        SandManoeuvre *manoeuvre);
