/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The map: rows A to K from the top, of 12 and 11 hexes in turn. Hexes stand on a point. */
#define SAND_HEX_ROWS 11
#define SAND_HEX_COLUMNS 23 /* doubled: neighbours in a row are two columns apart */
#define SAND_N_HEXES 127
#define SAND_HEX_DIRECTIONS 6
#define SAND_HEX_MAX_DISTANCE 16
#define SAND_HEX_NONE (-1)

/* From 0 (A1) to SAND_N_HEXES - 1 (K12), row by row. The board turned round has hex h where
 * SAND_N_HEXES - 1 - h was. */
typedef int SandHex;

static inline int
sand_hex_row (SandHex hex)
{
  return hex / SAND_HEX_COLUMNS * 2 + (hex % SAND_HEX_COLUMNS >= 12);
}

static inline int
sand_hex_column (SandHex hex)
{
  const int place = hex % SAND_HEX_COLUMNS;

  return place < 12 ? 2 * place : 2 * (place - 12) + 1;
}

int sand_hex_distance (SandHex a, SandHex b);

/* SAND_HEX_NONE off the map, or if @row and @column are not both even or both odd. */
SandHex sand_hex_at (int row, int column);

/* Directions go clockwise from 0, up and to the right. A targeting die's face is a direction. */
SandHex sand_hex_neighbour (SandHex hex, int direction);

/* Such as "F7"; NULL off the map. */
const char *sand_hex_label (SandHex hex);

/* Reads a label in either letter case; SAND_HEX_NONE if it names no hex. */
SandHex sand_hex_parse (const char *label);

typedef struct
{
  guint64 bits[2];
} SandHexSet;

static inline gboolean
sand_hexes_has (SandHexSet set, SandHex hex)
{
  return (set.bits[(guint) hex / 64] >> ((guint) hex % 64) & 1) != 0;
}

static inline void
sand_hexes_add (SandHexSet *set, SandHex hex)
{
  set->bits[(guint) hex / 64] |= G_GUINT64_CONSTANT (1) << ((guint) hex % 64);
}

static inline void
sand_hexes_remove (SandHexSet *set, SandHex hex)
{
  set->bits[(guint) hex / 64] &= ~(G_GUINT64_CONSTANT (1) << ((guint) hex % 64));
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

static inline int
sand_hexes_count (SandHexSet set)
{
  return __builtin_popcountll (set.bits[0]) + __builtin_popcountll (set.bits[1]);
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

SandHexSet sand_hexes_all (void);

/* The hexes at most @distance from @hex, itself included. */
SandHexSet sand_hexes_within (SandHex hex, int distance);

/* @set and every hex next to it. */
SandHexSet sand_hexes_grow (SandHexSet set);

/* The labels with @separator between them. */
char *sand_hexes_format (SandHexSet set, const char *separator);

/* Whether the line between the centres gets past @obstacles. The two ends never block it, and
 * where it runs along hex edges it is stopped only by obstacles on both of its sides. */
gboolean sand_hex_line_is_clear (SandHex a, SandHex b, SandHexSet obstacles);

/* The hexes that the line crosses or runs along, without its ends. */
SandHexSet sand_hex_line (SandHex a, SandHex b);
