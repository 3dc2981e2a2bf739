/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/turn/sand-opponent-state.h"

/* What may be asked about any position, with a board or without. */

SandOpponentWait sand_opponent_get_wait (const SandOpponentState *state);

/* The action that the A.I. has proposed, while the wait says that there is one. */
SandAction sand_opponent_get_proposal (const SandOpponentState *state);

/* Whether anything is real, so that corrections are allowed. */
gboolean sand_opponent_is_mirrored (const SandOpponentSetup *setup);

/* Whether the active side takes this turn on a real table; see rules/board/sand-telling.h. */
gboolean sand_opponent_is_turn_told (const SandOpponentState *state);

/* Whether @wait is for that side's roll in an attack, whose dice depend on a card that only the
 * player knows. */
gboolean sand_opponent_is_roll_told (const SandOpponentState *state, const SandOpponentWait *wait);

/* Whether @side is dealt cards of @deck to keep. */
gboolean sand_opponent_draws (const SandOpponentState *state, SandSide side, SandDeckKind deck);

/* Cards that @side holds, seen or not. */
int sand_opponent_count_cards (const SandOpponentState *state, SandSide side, SandDeckKind deck);

/* A command card by its number, which may be that of a described one. */
SandDeckCard sand_opponent_get_command_card (const SandOpponentState *state, int card);

/* What @card says if @side plays it now; sand_opponent_foresee_orders() has what it would give. */
SandOrders sand_opponent_get_orders (const SandOpponentState *state, SandSide side, int card);

/* The chance that a unit of @side gets @steps hexes. */
double sand_opponent_chance_to_arrive (const SandOpponentSetup *setup, SandSide side, int steps);
