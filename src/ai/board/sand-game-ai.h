/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/board/sand-candidate.h"
#include "ai/board/sand-evaluator.h"
#include "ai/board/sand-manner.h"
#include "ai/sand-ai.h"

/* Who is being planned for. */
typedef enum
{
  SAND_STYLE_LEVEL, /* the computer's side, at the battle's level */
  SAND_STYLE_BEST,
  SAND_STYLE_QUICK,
  SAND_STYLE_GREEDY,
} SandStyle;

typedef struct _SandGameAi SandGameAi;

/* A way of planning, which may serve several games. */
typedef struct
{
  /* A legal answer; FALSE if there is nothing to plan, as at the table or for a real hand. */
  gboolean (*choose) (const SandGameAi *ai,
                      const SandOpponentState *observed,
                      SandStyle style,
                      SandAction *action);

  /* Appends a SandHint: what the strongest planner would do, and why. */
  void (*hint) (const SandGameAi *ai, const SandOpponentState *observed, GArray *hints);

  /* Under command points. Each appends a SandCandidate for every order worth weighing: to one of
   * @pieces, or to the reserve artillery. The second is NULL for a game that has none. */
  void (*list_candidates) (const SandGameAi *ai,
                           const SandOpponentState *observed,
                           SandStyle style,
                           SandSide side,
                           SandHexSet pieces,
                           GArray *candidates);
  void (*list_bombardments) (const SandOpponentState *observed,
                             SandStyle style,
                             SandSide side,
                             GArray *candidates);

  /* For looking ahead. The first is choose() for the strongest planner, with a leaning. The second
   * is its value, in medals, of a position @after the moves of the side that is active @before,
   * with the fights that are left. It may be out by an amount that depends on @before alone. */
  gboolean (*choose_in_manner) (const SandGameAi *ai,
                                const SandOpponentState *state,
                                const SandManner *manner,
                                SandAction *action);
  double (*appraise) (const SandGameAi *ai,
                      const SandOpponentState *before,
                      const SandOpponentState *after);

  /* The same at the end of that turn, or of the next. */
  double (*appraise_change) (const SandGameAi *ai,
                             const SandOpponentState *before,
                             const SandOpponentState *after);
} SandPlanner;

/* The thinking that goes with one game on the board. Each folder of ai/games defines one. */
struct _SandGameAi
{
  const SandGame *game;
  const SandEvaluator *evaluator;
  const SandPlanner *planner;
};
