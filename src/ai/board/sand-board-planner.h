/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/board/sand-board-plan.h"
#include "ai/board/sand-game-ai.h"

/* The computer player for any game that is played by tasks and has an evaluator. It remembers
 * nothing between prompts, so it goes on from a resumed battle, a correction or an overruled
 * instruction as from any other position. */

/* @search is only memory to work in. FALSE if there is nothing to plan, as for a real hand. */
gboolean sand_board_planner_choose (SandBoardSearch *search,
                                    const SandBoardSkill *skill,
                                    const SandOpponentState *observed,
                                    SandAction *action);

SandBoardSkill sand_board_planner_get_skill (const SandGameAi *ai,
                                             const SandOpponentState *observed,
                                             SandStyle style);

extern const SandPlanner sand_board_planner;

/* Two of its members. */
void
sand_board_planner_hint (const SandGameAi *self, const SandOpponentState *observed, GArray *hints);
void sand_board_planner_list_candidates (const SandGameAi *self,
                                         const SandOpponentState *observed,
                                         SandStyle style,
                                         SandSide side,
                                         SandHexSet pieces,
                                         GArray *candidates);
