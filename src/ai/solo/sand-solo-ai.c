/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/sand-ai.h"
#include "rules/solo/sand-solo.h"

/* The helper has no opponent: the player is both sides. This bot is only for simulations. */

/* Most moves go on with the turn, or the banners would run out before many cards were drawn. */
static SandAction
choose (const SandState *observed, SandAiContext *context)
{
  const SandAction draw = { SAND_SOLO_DRAW };

  if (sand_random_below (&context->random, 3) > 0 && sand_state_check (observed, &draw, NULL))
    return draw;

  return sand_choose_at_random (observed, context);
}

static void
tally_battle (const SandBattle *battle, SandTally *tally)
{
  int counts[SAND_SOLO_N_EVENTS] = { 0 };
  int extra_cards = 0;

  for (guint i = 0; i < sand_battle_count_events (battle); i++)
    {
      const SandEvent *event = sand_battle_get_event (battle, i);

      counts[event->kind]++;
      extra_cards += event->kind == SAND_SOLO_COMMAND_ROLLED
                     && sand_solo_event (event)->command_rolled.shown.symbols > 0;
    }

  sand_tally_add_total (tally, "turns", counts[SAND_SOLO_COMMAND_ROLLED]);
  sand_tally_add_rate (tally, "extra-card-rate", extra_cards, counts[SAND_SOLO_COMMAND_ROLLED]);
  sand_tally_add_rate (tally, "try-rate", counts[SAND_SOLO_TRY_SUCCEEDED],
                       counts[SAND_SOLO_TRY_BEGUN]);
}

const SandAi sand_solo_ai = {
  .system = &sand_solo_system,
  .bots = (const SandBot[]){ { "random", choose }, { NULL } },
  .tally = tally_battle,
};
