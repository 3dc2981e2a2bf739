/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/command/automaton/sand-automaton.h"
#include "rules/companion/sand-companion.h"

/* The members of sand_companion_mode */

extern const SandFold sand_companion_folds[SAND_OPPONENT_N_EVENTS];
extern const SandLogWriter sand_companion_writers[SAND_OPPONENT_N_EVENTS];

SandNext sand_companion_next (const SandOpponentState *state);
guint
sand_companion_find_playable (const SandOpponentState *state, SandSide side, SandMoment moment);
void sand_companion_say_prompt (GString *text,
                                const SandOpponentState *state,
                                const SandOpponentWait *wait);

/* Offers the dearest card that the A.I. could play. @die breaks any tie. */
void sand_companion_offer_card (SandJournal *journal, const SandList *die);

void sand_companion_end_bombardment (SandJournal *journal);
