/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/board/sand-forecast.h"

#include <string.h>

#define ODDS_CACHE_SIZE 1024

typedef struct
{
  SandBlow blow;
  int sides[SAND_DIE_SIDES];
  SandAttackValue odds;
} KnownOdds;

/* A battle has only a few hundred different blows, and the planner asks for each many times. */
const SandAttackValue *
sand_recall_odds (const SandBlow *blow, const SandDie *die)
{
  static _Thread_local KnownOdds cache[ODDS_CACHE_SIZE];
  const guint shape = (guint) (blow->dice + 13 * blow->figures + 117 * blow->ignored
                               + 467 * blow->room + 5003 * blow->stride);
  const guint hash = (shape + 40503 * (blow->hits + 64 * blow->shields[0].faces)) * 2654435761U;
  KnownOdds *known = &cache[(hash >> 16) % ODDS_CACHE_SIZE];
  SandOdds odds;

  if (memcmp (&known->blow, blow, sizeof *blow) == 0
      && memcmp (known->sides, die->sides, sizeof die->sides) == 0)
    return &known->odds;

  odds = sand_blow_get_odds (blow, die);
  known->blow = *blow;
  memcpy (known->sides, die->sides, sizeof die->sides);
  for (int losses = 0; losses <= SAND_MAX_FIGURES; losses++)
    known->odds.losses[losses] = (float) odds.losses[losses];
  known->odds.expected = (float) odds.expected;
  known->odds.destroyed = (float) odds.destroyed;
  known->odds.retreats = (float) odds.retreats;

  return &known->odds;
}

int
sand_blow_find_miss (const SandBlow *blow, const SandDie *die)
{
  guint telling = blow->hits | blow->flags;
  int face = 0;

  for (int i = 0; i < SAND_BLOW_MAX_SHIELDS; i++)
    telling |= blow->shields[i].faces;

  while (face < die->n_faces - 1 && telling & 1U << face)
    face++;

  return face;
}

void
sand_put_card_away (SandOpponentState *state)
{
  SandHexSet units = sand_position_occupied (&state->board);
  SandHex hex;

  while (sand_hexes_pop (&units, &hex))
    state->board.units[hex].flags = state->board.units[hex].moved = 0;

  state->turn = (SandOpponentTurn){ SAND_OPPONENT_STAGE_CARD, .card = SAND_OPPONENT_NO_CARD };
  state->n_tasks = 0;
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    state->armies[side].in_force = SAND_OPPONENT_NO_CARD;
}
