/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/sand-ai.h"

/* A simulated battle lasts so many turns, half of them each side's. */
#define SAND_POINTS_STUDY_TURNS 20

/* Adds the chain lengths and the spending of those turns. */
void sand_points_study_tally (const SandBattle *battle, SandTally *tally);
