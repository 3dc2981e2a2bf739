/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/board/sand-game-ai.h"

/* Answers each question of a turn, and follows one searched manoeuvre through a card. That is a
 * function of what the side saw when it was first asked for orders, which the battle's record can
 * always show again. So the few that are remembered only save time, and a resumed battle goes on as
 * it would have. */

/* FALSE if there is nothing to plan. */
gboolean sand_turn_memory_choose (const SandGameAi *ai,
                                  const SandOpponentState *observed,
                                  const SandAiContext *context,
                                  int budget,
                                  SandAction *action);

/* As if the program had been started again. */
void sand_turn_memory_clear (void);
