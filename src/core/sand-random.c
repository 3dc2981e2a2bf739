/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-random.h"

#define GOLDEN_GAMMA G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)

static guint64
mix (guint64 bits)
{
  bits = (bits ^ (bits >> 30)) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * G_GUINT64_CONSTANT (0x94d049bb133111eb);

  return bits ^ (bits >> 31);
}

SandRandom
sand_random_at (guint64 seed, guint stream, guint64 position)
{
  guint64 key = mix (mix (seed + GOLDEN_GAMMA) + GOLDEN_GAMMA * ((guint64) stream + 1));

  return (SandRandom){ mix (key + GOLDEN_GAMMA * (position + 1)) };
}

guint64
sand_random_next (SandRandom *random)
{
  random->state += GOLDEN_GAMMA;

  return mix (random->state);
}

int
sand_random_below (SandRandom *random, int bound)
{
  guint32 range = (guint32) bound;
  guint64 product;

  g_assert (bound > 0);

  /* Multiply and shift, throwing away the few values that would favour some results. */
  do
    product = (sand_random_next (random) >> 32) * range;
  while ((guint32) product < range && (guint32) product < -range % range);

  return (int) (product >> 32);
}

double
sand_random_fraction (SandRandom *random)
{
  return (double) (sand_random_next (random) >> 11) * 0x1p-53;
}
