/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/opponent/sand-intent.h"

/* sand-intent.c holds what is picked, -hexes.c the clicks on the map, -cards.c the hand and -bids.c
 * an order under command points. */

/* With its best shot as the target, if units are fighting or being given orders. */
void sand_intent_choose_unit (SandIntent *self, const SandOpponentState *state, SandHex unit);

/* More is better. */
double sand_intent_rate_shot (const SandOpponentState *state, SandStance stance, SandHex target);

/* SAND_HEX_NONE if there is no target. */
SandHex sand_intent_find_best_shot (const SandOpponentState *state, SandStance stance);

/* As sand_intent_get_action() and sand_intent_touch_hex(). */
gboolean
sand_intent_get_bid (const SandIntent *self, const SandOpponentState *state, SandAction *action);
gboolean sand_intent_touch_to_bid (SandIntent *self,
                                   const SandOpponentState *state,
                                   SandHex hex,
                                   SandAction *action);

/* Sends the chosen piece to its destination through @via, if the rules allow that way. */
void sand_intent_set_way (SandIntent *self, const SandOpponentState *state, const SandList *via);

/* Chooses none if the hand has no such card. */
void sand_intent_choose_card (SandIntent *self,
                              const SandOpponentState *state,
                              SandDeckKind deck,
                              int card);

/* Whether a unit or a leader of the side that is not to move is on @hex, which may be
 * SAND_HEX_NONE. */
gboolean sand_intent_holds_enemy (const SandOpponentState *state, SandHex hex);

/* The chosen one, or NULL. */
const SandDeckCard *sand_intent_get_combat_card (const SandIntent *self,
                                                 const SandOpponentState *state);
