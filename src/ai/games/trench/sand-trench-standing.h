/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/board/sand-game-ai.h"

/* What a position between turns is worth, by the planner's own network: a member of SandPlanner. */

double sand_trench_appraise_change (const SandGameAi *self,
                                    const SandOpponentState *before,
                                    const SandOpponentState *after);
