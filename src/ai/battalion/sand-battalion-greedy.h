/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/sand-ai.h"
#include "rules/battalion/sand-battalion.h"

/* A yardstick: the move that leaves the best position by a few rules of thumb, with no thought
 * for what is still in the deck. */
SandBattalionMove sand_battalion_choose_greedily (const SandBattalionState *state);
