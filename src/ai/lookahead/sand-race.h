/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/lookahead/sand-trials.h"

/* Plays each of the rivals out, with the enemy's reply, and adds what comes of that to its value.
 * The worse half is dropped after each round, until only the first is left. */
void sand_race_run (SandTrials *trials, int budget);
