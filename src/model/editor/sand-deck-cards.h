/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-system.h"

/* For any system's <deck>, whose children are its cards. */

int sand_deck_count_copies (const SandNode *card);
int sand_deck_count_cards (const SandNode *deck);

/* Puts a card with a name and one copy at @place, and returns it. */
SandNode *sand_deck_insert_card (SandNode *deck, guint place);

/* An editor shows no ids, so they follow the names. Saved battles have their own copies. */
void sand_deck_name_cards (SandNode *deck);

/* A deck like @deck that holds only the card at @place. */
SandNode *sand_deck_single_out (const SandNode *deck, guint place);
