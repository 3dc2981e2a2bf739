/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/board/sand-board-query.h"

/* What is needed to ask the rules about attacks that have yet to be made. */

#define SAND_SHAKEN_THREAT                                                                         \
  0.6F /* the share of its threat that a unit keeps when it is driven back */
#define SAND_SHAKEN_TARGET 0.5F /* the chance that a later attack can still reach such a unit */

typedef struct
{
  float losses[SAND_MAX_FIGURES + 1]; /* the chance of exactly so many */
  float expected;
  float destroyed;
  float retreats;
  float harm;  /* what the losses cost the target's side */
  float reply; /* what the battle back costs the attacker's */
} SandAttackValue;

/* What some blows leave of a piece. */
typedef struct
{
  float left[SAND_MAX_FIGURES + 1]; /* the chance that it has so many figures */
  float unshaken;                   /* the chance that none drives it back */
} SandFate;

/* The exact odds, with no harm or reply. They last until the thread's next call. */
const SandAttackValue *sand_recall_odds (const SandBlow *blow, const SandDie *die);

/* A face that does nothing, if the die has one. */
int sand_blow_find_miss (const SandBlow *blow, const SandDie *die);

/* Leaves every unit as it would be before a plain order, with no card in play. */
void sand_put_card_away (SandOpponentState *state);

static inline SandFate
sand_fate_untouched (int figures)
{
  SandFate fate = { .unshaken = 1 };

  fate.left[figures] = 1;

  return fate;
}

/* A blow with these odds of @losses falls with @chance on a piece of at most @figures. */
static inline void
sand_fate_lose_figures (SandFate *fate, int figures, const float *losses, float chance)
{
  for (int before = 1; before <= figures; before++)
    {
      const float struck = chance * fate->left[before];

      for (int lost = 1; lost <= figures; lost++)
        {
          fate->left[before] -= struck * losses[lost];
          fate->left[MAX (0, before - lost)] += struck * losses[lost];
        }
    }
}

/* The chance that a further attack can reach it, if it is still alive. */
static inline float
sand_fate_get_within_reach (const SandFate *fate)
{
  return fate->unshaken + SAND_SHAKEN_TARGET * (1 - fate->unshaken);
}

/* How much of its threat remains. */
static inline float
sand_fate_get_presence (const SandFate *fate)
{
  return (1 - fate->left[0]) * (fate->unshaken + SAND_SHAKEN_THREAT * (1 - fate->unshaken));
}

/* The chance that @attack drives back a piece that it does not destroy. */
static inline float
sand_attack_get_shaking (const SandAttackValue *attack)
{
  return attack->retreats / MAX (1 - attack->destroyed, 0.01F);
}

static inline SandHexSet
sand_position_get_pieces (const SandPosition *board, SandSide side)
{
  return sand_hexes_or (board->occupied[side], board->leaders[side]);
}
