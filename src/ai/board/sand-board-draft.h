/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/board/sand-board-options.h"

/* A plan in the making. Orders are added one at a time, each valued by what it adds to the rest. */

/* What the planned attacks leave of one enemy piece. */
typedef struct
{
  SandFate fate;
  float present;    /* how much of its threat remains */
  float orders;     /* how likely it is to get an order, beside one that has no rival */
  float dislodging; /* what it is worth to drive it from its hex */
  float menace;     /* the sum of the squares of what it threatens */
} SandDraftEnemy;

typedef struct
{
  const SandBoardOptions *options;
  double wariness; /* 1; or 0 to overlook the enemy's turn and the line */
  double value;

  int n_orders;
  guint8 sequence[SAND_BOARD_MAX_ACTORS];               /* the actors, as they were added */
  const SandBoardOption *chosen[SAND_BOARD_MAX_ACTORS]; /* by actor; NULL for one left out */

  SandHexSet units;
  SandHexSet leaders;
  SandHexSet arrivals[2]; /* the hexes to which units move, and leaders */
  SandHexSet lanes;
  float strengths[SAND_MAX_HEXES];
  guint8 slots[SAND_MAX_HEXES]; /* of the enemy's pieces */
  SandDraftEnemy enemies[SAND_BOARD_MAX_ACTORS];
} SandBoardDraft;

/* A draft with no orders, whose value is that of the position as it stands. */
void sand_board_draft_begin (SandBoardDraft *draft, const SandBoardOptions *options);

/* The option that would add most for @actor, whose options must be known; NULL if it has none. An
 * attack on @focus counts double. */
const SandBoardOption *
sand_board_draft_find_best (SandBoardDraft *draft, int actor, SandHex focus, double *gain);

void sand_board_draft_add (SandBoardDraft *draft, int actor, const SandBoardOption *option);
