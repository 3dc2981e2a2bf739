/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* SplitMix64. GRand will not do: it cannot export its state, and the environment can change its
 * output, while a numbered deal must be the same on every machine for ever. */
typedef struct
{
  guint64 state;
} SandRandom;

/* The generator for one @position of one @stream of @seed. Any position is reached in constant
 * time, so a battle need only count how far each stream has got. */
SandRandom sand_random_at (guint64 seed, guint stream, guint64 position);

guint64 sand_random_next (SandRandom *random);

/* 0 to @bound - 1, each equally likely. */
int sand_random_below (SandRandom *random, int bound);

/* At least 0 and less than 1. */
double sand_random_fraction (SandRandom *random);
