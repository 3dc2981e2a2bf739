/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/battalion/sand-battalion.h"

#define SAND_BATTALION_N_FEATURES 104

/* How strong a run of @company could become from the cards in hand alone, up to three. */
int sand_battalion_reach (const SandBattalionState *state, SandBattalionCompany company);

/* A position as numbers of about 0 to 1. They speak of abilities and effects, not of the cards
 * that have them, so that they serve for any deck. */
void sand_battalion_measure (const SandBattalionState *state,
                             float features[SAND_BATTALION_N_FEATURES]);
