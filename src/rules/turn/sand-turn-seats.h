/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/turn/sand-turn.h"

/* A side that changes hands in mid-battle. Where people hold real cards, its hand changes too,
 * since the computer's is secret and so on screen. */

gboolean sand_turn_check_seats (const SandOpponentState *state,
                                const SandSeatDetails *seats,
                                GError **error);
void sand_turn_change_seats (SandJournal *journal, const SandSeatDetails *seats);

gboolean sand_turn_apply_seats (SandOpponentState *state, const SandOpponentEvent *event);
gboolean sand_turn_apply_hand (SandOpponentState *state, const SandOpponentEvent *event);
