/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-random.h"

#define SAND_PILE_MAX_KINDS 96
#define SAND_PILE_MAX_COPIES 99

/* A heap of cards, as a count of each kind. It has no order, so there is nothing to peek at and
 * shuffling is no work: chance picks a card at the moment that it is drawn. */
typedef struct
{
  int size;
  guint8 copies[SAND_PILE_MAX_KINDS];
} SandPile;

void sand_pile_add (SandPile *pile, int card, int copies);

/* Takes out one @card; FALSE if there is none. */
gboolean sand_pile_take (SandPile *pile, int card);

/* Moves every card of @source into @pile. */
void sand_pile_merge (SandPile *pile, SandPile *source);

/* One of the cards, each equally likely. It stays in @pile, which must not be empty. */
int sand_pile_pick (const SandPile *pile, SandRandom *random);
