/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/battalion/sand-battalion-card.h"
#include "view/battalion/sand-battalion-geometry.h"

/* Keeps a card widget on the table for each card in view. Given a new position, it works out which
 * card went where and flies it there, so that undo and review move as smoothly as play. */
typedef struct _SandBattalionDealer SandBattalionDealer;

typedef struct
{
  SandBattalionCard *card;
  SandBattalionZone zone;
  int place;
  SandBattalionUnit unit;
} SandBattalionSpot;

/* @adopt sees each new card widget, which is already a child of @table. */
typedef void (*SandBattalionAdoptFunc) (GtkWidget *table, SandBattalionCard *card);

SandBattalionDealer *sand_battalion_dealer_new (GtkWidget *table, SandBattalionAdoptFunc adopt);
void sand_battalion_dealer_free (SandBattalionDealer *dealer);

void sand_battalion_dealer_show (SandBattalionDealer *dealer, const SandBattalionState *state);
void sand_battalion_dealer_allocate (SandBattalionDealer *dealer,
                                     const SandBattalionGeometry *geometry);

/* Each gives NULL if there is no such card. */
const SandBattalionSpot *
sand_battalion_dealer_get (const SandBattalionDealer *dealer, SandBattalionZone zone, int place);
const SandBattalionSpot *sand_battalion_dealer_find (const SandBattalionDealer *dealer,
                                                     const GtkWidget *card);

/* Holds @card so far from its place, and lets it go again. */
void sand_battalion_dealer_drag (SandBattalionDealer *dealer, GtkWidget *card, double x, double y);
void sand_battalion_dealer_drop (SandBattalionDealer *dealer, GtkWidget *card);
