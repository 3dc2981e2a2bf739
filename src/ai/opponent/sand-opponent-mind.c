/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-mind.h"
#include "rules/opponent/sand-opponent.h"

static void
tally_battle (const SandBattle *battle, SandTally *tally)
{
  const SandState *state = sand_battle_get_state (battle);

  sand_tally_add_rate (tally, "ai-win-rate", state->outcome == SAND_OUTCOME_SECOND_WON, 1);
}

const SandMind sand_opponent_mind = {
  .system = &sand_opponent_system,
  .choose = sand_choose_at_random,
  .bots = (const SandBot[]){ { "random", sand_choose_at_random }, { NULL } },
  .tally = tally_battle,
};
