/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/board/sand-board-rules.h"

/* With the setting "turns=told" a person takes a whole turn on a real table, and in place of
 * playing a card tells what has changed. It is all taken on trust, as long as the map can hold it.
 * Only the score follows by the rules.
 *
 * An attack that the enemy is to answer is declared instead, with no order, and fought out by the
 * game's own rules. The player gives the outcome of his own roll, and the telling then goes on. */

/* Whether the side that is asked may tell its turn now. */
gboolean sand_telling_is_open (const SandOpponentState *state);

/* The units that have been told to stand where no card of the deck could have brought them. */
SandHexSet sand_telling_find_doubts (const SandOpponentState *state);

/* Appends translated sentences on why the unit on @hex is one of those. */
void sand_telling_say_doubt (GString *text, const SandOpponentState *state, SandHex hex);

gboolean sand_telling_check (const SandOpponentState *state,
                             const SandOpponentAction *action,
                             GError **error);
void sand_telling_decide (SandJournal *journal, const SandOpponentAction *action);
