/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/board/sand-board-query.h"

/* What is needed to ask the rules about attacks that have yet to be made. */

typedef struct
{
  float losses[SAND_MAX_FIGURES + 1]; /* the chance of exactly so many */
  float expected;
  float destroyed;
  float retreats;
  float harm;  /* what the losses cost the target's side */
  float reply; /* what the battle back costs the attacker's */
} SandAttackValue;

/* The exact odds, with no harm or reply. They last until the thread's next call. */
const SandAttackValue *sand_recall_odds (const SandBlow *blow, const SandDie *die);

/* Leaves every unit as it would be before a plain order, with no card in play. */
void sand_put_card_away (SandOpponentState *state);

static inline SandHexSet
sand_position_get_pieces (const SandPosition *board, SandSide side)
{
  return sand_hexes_or (board->occupied[side], board->leaders[side]);
}
