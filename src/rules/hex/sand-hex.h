/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

#define SAND_MAX_HEXES 128
#define SAND_HEX_DIRECTIONS 6
#define SAND_HEX_NONE (-1)

/* A place on a SandGrid: from 0 (A1), row by row. */
typedef int SandHex;

typedef struct
{
  guint64 bits[2];
} SandHexSet;

/* No word is picked by an index, which would take the set out of its registers. */
static inline gboolean
sand_hexes_has (SandHexSet set, SandHex hex)
{
  return ((hex < 64 ? set.bits[0] : set.bits[1]) >> (guint) hex % 64 & 1) != 0;
}

/* The set of @hex alone. */
static inline SandHexSet
sand_hexes_only (SandHex hex)
{
  return (SandHexSet){ { (guint64) (hex < 64) << (guint) hex % 64, (guint64) (hex >= 64)
                                                                     << (guint) hex % 64 } };
}

static inline void
sand_hexes_add (SandHexSet *set, SandHex hex)
{
  set->bits[0] |= sand_hexes_only (hex).bits[0];
  set->bits[1] |= sand_hexes_only (hex).bits[1];
}

static inline void
sand_hexes_remove (SandHexSet *set, SandHex hex)
{
  set->bits[0] &= ~sand_hexes_only (hex).bits[0];
  set->bits[1] &= ~sand_hexes_only (hex).bits[1];
}

static inline void
sand_hexes_put (SandHexSet *set, SandHex hex, gboolean member)
{
  if (member)
    sand_hexes_add (set, hex);
  else
    sand_hexes_remove (set, hex);
}

static inline SandHexSet
sand_hexes_or (SandHexSet a, SandHexSet b)
{
  return (SandHexSet){ { a.bits[0] | b.bits[0], a.bits[1] | b.bits[1] } };
}

static inline SandHexSet
sand_hexes_and (SandHexSet a, SandHexSet b)
{
  return (SandHexSet){ { a.bits[0] & b.bits[0], a.bits[1] & b.bits[1] } };
}

static inline SandHexSet
sand_hexes_minus (SandHexSet a, SandHexSet b)
{
  return (SandHexSet){ { a.bits[0] & ~b.bits[0], a.bits[1] & ~b.bits[1] } };
}

static inline gboolean
sand_hexes_any (SandHexSet set)
{
  return (set.bits[0] | set.bits[1]) != 0;
}

static inline gboolean
sand_hexes_meet (SandHexSet a, SandHexSet b)
{
  return sand_hexes_any (sand_hexes_and (a, b));
}

/* For plain x86-64 the builtin is a call, which costs more than adding the bits in place. */
static inline int
sand_hexes_count (SandHexSet set)
{
  const guint64 ones = G_MAXUINT64 / 255;
  guint64 nibbles = 0;

  for (int word = 0; word < 2; word++)
    {
      const guint64 pairs = set.bits[word] - (set.bits[word] >> 1 & 0x55 * ones);

      nibbles += (pairs & 0x33 * ones) + (pairs >> 2 & 0x33 * ones);
    }

  return (int) (((nibbles & 0x0f * ones) + (nibbles >> 4 & 0x0f * ones)) * ones >> 56);
}

/* The lowest hex of @set, or SAND_HEX_NONE. */
static inline SandHex
sand_hexes_first (SandHexSet set)
{
  if (set.bits[0] != 0)
    return __builtin_ctzll (set.bits[0]);

  return set.bits[1] != 0 ? 64 + __builtin_ctzll (set.bits[1]) : SAND_HEX_NONE;
}

/* Moves the lowest hex of @set into @hex: `while (sand_hexes_pop (&left, &hex))` visits all. */
static inline gboolean
sand_hexes_pop (SandHexSet *set, SandHex *hex)
{
  *hex = sand_hexes_first (*set);
  if (set->bits[0] != 0)
    set->bits[0] &= set->bits[0] - 1;
  else
    set->bits[1] &= set->bits[1] - 1;

  return *hex != SAND_HEX_NONE;
}
