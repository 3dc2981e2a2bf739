/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/board/sand-board-query.h"

/* What is done with one command card before any fighting: who is ordered, and where each goes. */

#define SAND_MANOEUVRE_MAX_ORDERS 16
#define SAND_MANOEUVRE_MAX_EXTRAS 3

typedef struct
{
  SandHex from;
  SandHex to;      /* the same for a piece that stays */
  gboolean leader; /* apart from the unit that he is with */
  gboolean leaves; /* the map, from there */
} SandPieceOrder;

typedef struct
{
  SandAction extras[SAND_MANOEUVRE_MAX_EXTRAS]; /* such as a combat card, given before the orders */
  int n_extras;
  SandPieceOrder orders[SAND_MANOEUVRE_MAX_ORDERS]; /* as they move */
  int n_orders;
} SandManoeuvre;

/* Whether the active side is asked for the orders of a card, or for the moves that follow them. */
gboolean sand_manoeuvre_is_asked (const SandOpponentState *state);

/* Adds an answer to such a question. FALSE if it is no part of a manoeuvre, as an attack is not. */
gboolean sand_manoeuvre_record (SandManoeuvre *manoeuvre,
                                const SandOpponentState *state,
                                const SandAction *answer);

/* The answer that goes on with it from any point. It may be illegal, if the battle has strayed. */
SandAction sand_manoeuvre_get_answer (const SandManoeuvre *manoeuvre,
                                      const SandOpponentState *state);

int sand_manoeuvre_count_moves (const SandManoeuvre *manoeuvre);

/* Takes out one order, and keeps the rest in their sequence. */
void sand_manoeuvre_remove (SandManoeuvre *manoeuvre, int place);
