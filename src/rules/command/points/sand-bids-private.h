/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/board/sand-board-rules.h"
#include "rules/command/points/sand-bids.h"

extern const SandFold sand_bids_folds[SAND_OPPONENT_N_EVENTS];
extern const SandLogWriter sand_bids_writers[SAND_OPPONENT_N_EVENTS];

/* sand-bids-query.c: as in SandCommandSystem. */
SandHexSet sand_bids_find_takers_with (const SandOpponentState *state, int extra);
gboolean sand_bids_is_interrupting (const SandOpponentState *state);

/* Whether the bidder has any order that it could pay for. */
gboolean sand_bids_can_bid (const SandOpponentState *state);

/* sand-bids-check.c */
gboolean sand_bids_check (const SandOpponentState *state,
                          const SandOpponentWait *wait,
                          const SandOpponentAction *action,
                          GError **error);
gboolean sand_bids_list_actions (const SandListing *listing);

/* sand-missions.c: carrying out the newest order. */
void sand_missions_begin (SandJournal *journal);
SandNext sand_missions_next (const SandOpponentState *state);

/* The attacks that are left to the side's choice: a second one, or one on an enemy in the way. */
SandHexSet sand_missions_find_free_targets (const SandOpponentState *state, SandHex hex);
void sand_missions_forgo_attacks (SandJournal *journal);

/* sand-bids-words.c */
gboolean
sand_bids_say_prompt (GString *text, const SandOpponentState *state, const SandOpponentWait *wait);
void sand_bids_show (const SandOpponentState *state, GString *lines);
