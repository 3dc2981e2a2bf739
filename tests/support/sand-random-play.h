/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-system.h"

/* Asserts what must hold in every position of one system. */
typedef void (*SandInvariantFunc) (const SandState *state);

/* Adds the shared suite for @system, which plays @n_games seeded battles at random and checks:
 * no dead end; an illegal action changes nothing; actions survive being written and read; folding
 * the events gives the same state; save, load and save gives the same bytes; undo then redo gives
 * the same state; and resuming gives the same next roll. @invariant may be NULL. */
void sand_test_add_random_play (const SandSystem *system,
                                const char *settings,
                                int n_games,
                                SandInvariantFunc invariant);
