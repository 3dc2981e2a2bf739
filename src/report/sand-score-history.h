/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-battle.h"

/* How the battle stood after so many events. */
typedef struct
{
  guint position;
  int turn;
  SandSide active;
  int values[SAND_N_SIDES];
} SandScoreHistoryPoint;

/* The course of a battle, for a chart. */
typedef struct
{
  const char *title;               /* what is counted, translated */
  const char *names[SAND_N_SIDES]; /* the second is NULL in a solitaire game */
  GArray *points; /* of SandScoreHistoryPoint: the start, each new turn, each change, and the end */
} SandScoreHistory;

SandScoreHistory *sand_score_history_new (const SandBattle *battle);
void sand_score_history_free (SandScoreHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandScoreHistory, sand_score_history_free)

/* The least of 1, 2, 5, 10, 20… that crosses @range in at most @n_steps: the pitch of a grid. */
int sand_score_history_choose_step (int range, int n_steps);
