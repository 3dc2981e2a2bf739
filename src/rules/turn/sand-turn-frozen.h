/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/turn/sand-opponent-state.h"

/* The rules that are frozen into saved battles.
 *
 * Events do not record these consequences, so they are worked out again whenever a battle is
 * replayed. To change one would change, or refuse, every battle that was saved before. A new rule
 * needs a new event or optional field, whose absence means what is written here.
 *
 * These functions of the trench game are frozen too, because applying an event calls them:
 * sand_effect_get_moment(), and sand_trench_orders_add(), _choose(), _kinds() and
 * _take_artillery(). */

/* A turn's stages never go back, and the artillery's order lapses once the fighting begins. */
void sand_frozen_reach_stage (SandOpponentState *state, SandOpponentStage stage);

/* Each side may again be asked about a combat card: after each command card, and in each combat. */
void sand_frozen_open_occasions (SandOpponentState *state);

/* The units and artillery that the card ordered are spent for the turn, unless the battle allows
 * reordering, and the combat card that went with it expires. */
void sand_frozen_end_card (SandOpponentState *state);

/* Nothing is spent any longer, every combat card expires, and each side may play another. */
void sand_frozen_end_turn (SandOpponentState *state);

/* Combat cards expire, but for those that were played on a command card. */
void sand_frozen_end_combat (SandOpponentState *state);

/* Digging in makes a crater that belongs to neither side. */
void sand_frozen_dig_in (SandTrenchBoard *board, SandHex hex);

/* Heavy shelling clears the wire, and ground that it changes belongs to neither side. */
void sand_frozen_shell_ground (SandTrenchBoard *board, SandHex hex, SandTerrain terrain);
