/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/battalion/sand-battalion.h"

/* Positions set up by hand, in which the test answers for chance too. A card is written short:
 * its company's letter and i, g, m, t, e or r for its type, as in "Ai"; enemy fire has its word. */

/* The standard deck at the player's move. @hand has five cards; @line may be empty. */
SandBattalionState sand_table_new (const char *hand, const char *line);

/* Moves @cards from the deck to the discards. */
void sand_table_discard (SandBattalionState *state, const char *cards);

/* Discards the whole deck but @cards. */
void sand_table_keep_only (SandBattalionState *state, const char *cards);

void sand_table_set_taken (SandBattalionState *state, int able, int baker, int charlie, int dog);

/* Plays legal actions such as "attack Ai; draw sniper; roll 2". */
void sand_table_play (SandBattalionState *state, const char *script);

void
sand_table_assert_refused (const SandBattalionState *state, const char *line, const char *words);

/* Asserts lines of "show", such as "line: Ai,At; vp: 0". */
void sand_table_assert (const SandBattalionState *state, const char *expected);

int sand_table_card (const char *word);

void sand_table_assert_every_card_is_somewhere (const SandState *base);
