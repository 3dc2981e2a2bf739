/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/turn/sand-turn-frozen.h"
#include "rules/turn/sand-turn.h"

/* What the files that apply events share. A gboolean is FALSE if the event does not fit. */

/* State is compared byte by byte, padding included. */
#define SAND_CLEAR(member) memset (&(member), 0, sizeof (member))

extern const SandFold sand_turn_folds[SAND_OPPONENT_N_EVENTS];

gboolean sand_opponent_change_hq (SandOpponentState *state, SandSide side, int change);

/* Moves @cards from @pile, which is NULL if it is a real one, to @hand. */
gboolean sand_turn_deal (SandPile *pile, const SandList *cards, SandList *hand);

/* Whether @side can hold @more cards of @deck besides those that it has and is owed. */
gboolean sand_turn_has_room (const SandOpponentState *state,
                             SandSide side,
                             SandTrenchDeckKind deck,
                             int more);

void sand_turn_close_occasion (SandOpponentState *state, SandSide side, SandMoment moment);
gboolean sand_turn_pay_for_card (SandOpponentState *state, SandSide side, int cost);
void sand_turn_begin_march (SandOpponentState *state, const SandMarchDetails *march);
gboolean sand_turn_declare_combat (SandOpponentState *state,
                                   SandCombatStage stage,
                                   SandHex from,
                                   SandHex to);
gboolean sand_turn_begin_bombardment (SandOpponentState *state, const SandOpponentEvent *event);
