/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/battalion/sand-battalion-deck.h"

/* Takes a pasted list into a deck. A card that the deck has keeps what it does and gets the listed
 * count. On failure the deck is unchanged. */

/* Cards that are new to the deck go in at @place. With @replace, the cards that are not listed go.
 * Gives the number of cards in the list, or -1. */
int sand_deck_take_list (SandNode *deck,
                         const char *text,
                         guint place,
                         gboolean replace,
                         GError **error);

/* Battalion's cards are fixed, so this refuses any other name. A unit's count is for each company.
 */
gboolean sand_battalion_deck_take_list (SandBattalionDeck *deck, const char *text, GError **error);
