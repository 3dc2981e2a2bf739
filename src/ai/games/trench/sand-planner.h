/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/games/trench/sand-skill.h"

/* The planner's answer to the prompt. It remembers nothing between prompts, so it goes on from a
 * resumed battle, a correction or an overruled instruction as from any other position. */
SandAction sand_planner_choose (const SandOpponentState *observed, const SandSkill *skill);

/* Whether the prompt is one that it can answer: a decision on the board, among known cards. */
gboolean sand_planner_can_choose (const SandOpponentState *observed);

/* What the position is worth to @side once it has moved, with its hand and the fights to come. */
double
sand_planner_appraise (const SandOpponentState *state, SandSide side, const SandSkill *skill);
