/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/turn/sand-opponent-state.h"

/* What may be asked about any position, with a board or without. */

SandOpponentWait sand_opponent_get_wait (const SandOpponentState *state);

/* The action that the A.I. has proposed, while the wait says that there is one. */
SandAction sand_opponent_get_proposal (const SandOpponentState *state);

/* Whether anything is real, so that corrections are allowed. */
gboolean sand_opponent_is_mirrored (const SandOpponentSetup *setup);

/* The board under the cards now in force, for the functions of sand-trench-field.h. To see what
 * a further combat card would do, pass its bonus to sand_trench_bonus_add(). */
SandTrenchField sand_opponent_get_field (const SandOpponentState *state);

int sand_opponent_get_pool (const SandOpponentState *state);

/* Cards that @side holds, seen or not. */
int
sand_opponent_count_cards (const SandOpponentState *state, SandSide side, SandTrenchDeckKind deck);

/* A command card by its number, which may be that of a described one. */
SandTrenchCard sand_opponent_get_command_card (const SandOpponentState *state, int card);

/* What @card would order if @side played it now. */
SandTrenchOrders sand_opponent_get_orders (const SandOpponentState *state, SandSide side, int card);

/* The most HQ that @side can spend on a bombardment. */
int sand_opponent_get_max_shells (const SandOpponentState *state, SandSide side);

/* The chance that a unit of @side gets @steps hexes. */
double sand_opponent_chance_to_arrive (const SandOpponentSetup *setup, SandSide side, int steps);

/* The rule behind what is awaited, or behind an event; NULL if there is little to say. */
const char *sand_opponent_explain_wait (const SandOpponentWait *wait);
const char *sand_opponent_explain_event (const SandEvent *event);
