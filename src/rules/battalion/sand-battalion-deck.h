/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-pile.h"
#include "core/sand-reader.h"
#include "rules/battalion/sand-battalion-cards.h"

#define SAND_BATTALION_MAX_COPIES 20
#define SAND_BATTALION_MAX_UNITS 160

typedef struct
{
  const char *name; /* untranslated; it belongs to the document */
  SandPile cards;
  SandBattalionAbility abilities[SAND_BATTALION_N_TYPES];
  SandBattalionEffect effects[SAND_BATTALION_N_FIRES];
} SandBattalionDeck;

/* Reads a <deck> into a zeroed @deck, and refuses one that could never be won. */
void sand_battalion_deck_read (SandBattalionDeck *deck, const SandNode *node, SandReader *reader);

/* The document for @deck, whose companies must be alike. */
SandNode *sand_battalion_deck_to_node (const SandBattalionDeck *deck);

/* Adds or removes cards as @changes says, such as "tank+1, able-recon+1, sniper-2". A type stands
 * for that card of every company. A count stops at zero. */
gboolean sand_battalion_deck_change (SandBattalionDeck *deck, const char *changes, GError **error);

void sand_battalion_deck_set_copies (SandBattalionDeck *deck, int card, int copies);

int sand_battalion_count_fire (const SandPile *pile);

/* Such as "68 Battalion cards, 20 of enemy fire", translated. */
char *sand_battalion_deck_describe (const SandBattalionDeck *deck);
