/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/material/sand-ruleset.h"

/* What stands on the map. A unit is known by its hex. Read the members freely, and change them
 * through the functions, which keep the sets in step. */

#define SAND_OPEN_GROUND 0
#define SAND_MAX_MARKERS 96
#define SAND_MAX_MARKER_VALUE 9999

/* What a unit has done under its present order, and what that leaves it free to do. */
typedef enum
{
  SAND_UNIT_ORDERED = 1 << 0, /* by the card in play */
  SAND_UNIT_MOVED = 1 << 1,   /* it has made its move */
  SAND_UNIT_FOUGHT = 1 << 2,
  SAND_UNIT_SPENT = 1 << 3,    /* ordered by an earlier card of this turn */
  SAND_UNIT_HALTED = 1 << 4,   /* the ground has stopped it */
  SAND_UNIT_BARRED = 1 << 5,   /* the way that it came forbids it to fight */
  SAND_UNIT_WINDED = 1 << 6,   /* it has no movement left */
  SAND_UNIT_CHARGED = 1 << 7,  /* it came so far that it may fight only at close quarters */
  SAND_UNIT_AGAIN = 1 << 8,    /* its next or latest attack is its second */
  SAND_UNIT_ADVANCED = 1 << 9, /* it has taken ground */
} SandUnitFlags;

/* In the order of the bits; ends in NULL. */
extern const char *const sand_unit_flag_words[];

typedef struct
{
  guint8 figures; /* 0 in an empty hex */
  guint8 side;    /* SandSide */
  guint8 kind;
  guint8 traits;  /* bits */
  guint8 full;    /* its figures at full strength; 0 until a battle begins */
  guint8 moved;   /* hexes, under its present order */
  guint16 flags;  /* SandUnitFlags */
  guint16 serial; /* under command points, of its order since its side's last refill; else 0 */
} SandUnit;

/* A number that a game keeps: beside the map, on a hex, or on a hex and for another. */
typedef struct
{
  gint16 kind; /* a place among the game's markers */
  gint16 hex;  /* or SAND_HEX_NONE */
  gint16 other;
  gint16 value; /* never 0 */
} SandMarker;

/* The two things in a hex that can belong to a side, or run out through some of its sides. */
typedef enum
{
  SAND_LEVEL_TERRAIN,
  SAND_LEVEL_OVERLAY,
  SAND_N_LEVELS,
} SandLevel;

typedef struct
{
  const SandGrid *grid;
  SandHexSet occupied[SAND_N_SIDES];
  SandHexSet leaders[SAND_N_SIDES];
  SandHexSet ground[SAND_MAX_TERRAINS]; /* the hexes of each terrain but open ground */
  SandHexSet works[SAND_N_SIDES];       /* the terrain that belongs to each side */
  SandHexSet overlays[SAND_MAX_OVERLAYS];
  SandHexSet overlay_owners[SAND_N_SIDES];
  SandUnit units[SAND_MAX_HEXES];
  guint8 terrain[SAND_MAX_HEXES];
  guint16 overlay_bits[SAND_MAX_HEXES];
  guint8 links[SAND_N_LEVELS][SAND_MAX_HEXES]; /* bits by direction; 0 to follow the neighbours */
  SandMarker markers[SAND_MAX_MARKERS];
  int n_markers;
  SandSide top; /* whose own edge is row A */
} SandPosition;

/* The unit on @from as it would be on @at, having moved @moved hexes under its order. */
typedef struct
{
  SandHex from;
  SandHex at;
  int moved;
  SandUnitFlags flags;
} SandStance;

/* The unit as it stands. */
static inline SandStance
sand_stance (const SandPosition *board, SandHex hex)
{
  return (SandStance){ hex, hex, board->units[hex].moved, board->units[hex].flags };
}

static inline SandHexSet
sand_position_occupied (const SandPosition *board)
{
  return sand_hexes_or (board->occupied[0], board->occupied[1]);
}

/* A @unit with no figures empties the hex. */
void sand_position_set_unit (SandPosition *board, SandHex hex, SandUnit unit);

/* @to must hold no other unit. A leader who is with the unit goes along. */
void sand_position_move_unit (SandPosition *board, SandHex from, SandHex to);

/* @owner is the side whose works these are, or SAND_SIDE_NONE. */
void sand_position_set_terrain (SandPosition *board, SandHex hex, int terrain, SandSide owner);
SandSide sand_position_get_owner (const SandPosition *board, SandHex hex);

/* The overlays of a hex share one owner, which an @owner of SAND_SIDE_NONE leaves as it is. */
void sand_position_add_overlay (SandPosition *board, SandHex hex, int overlay, SandSide owner);
void sand_position_remove_overlay (SandPosition *board, SandHex hex, int overlay);
SandSide sand_position_get_overlay_owner (const SandPosition *board, SandHex hex);

/* As bits. */
static inline guint
sand_position_get_overlays (const SandPosition *board, SandHex hex)
{
  return board->overlay_bits[hex];
}

/* The directions, as bits, in which the terrain or the overlay of @hex runs on. */
guint sand_position_get_links (const SandPosition *board,
                               const SandRuleset *ruleset,
                               SandLevel level,
                               SandHex hex);

/* The side whose leader is on @hex, or SAND_SIDE_NONE. */
SandSide sand_position_get_leader (const SandPosition *board, SandHex hex);

/* 0 if there is no such marker. */
int sand_position_get_marker (const SandPosition *board, int kind, SandHex hex, SandHex other);

/* A value of 0 takes it away. FALSE if there is no room for it. */
gboolean sand_position_set_marker (SandPosition *board, SandMarker marker);

/* The units of @side that have all of @with and none of @without. */
SandHexSet sand_position_find (const SandPosition *board,
                               SandSide side,
                               SandUnitFlags with,
                               SandUnitFlags without);

int sand_position_count_figures (const SandPosition *board, SandSide side);

/* How many rows @hex lies from the own edge of @side. */
static inline int
sand_position_depth (const SandPosition *board, SandSide side, SandHex hex)
{
  return board->top == side ? sand_hex_row (board->grid, hex)
                            : board->grid->shape.rows - 1 - sand_hex_row (board->grid, hex);
}

/* The one or two hexes next to @hex that are a row nearer to the own edge of @side. */
SandHexSet sand_position_behind (const SandPosition *board, SandSide side, SandHex hex);

/* A hex on a line is in both sections. */
static inline SandHexSet
sand_position_section (const SandPosition *board, SandSide side, SandSection section)
{
  return board->grid->sections[board->top == side ? sand_section_facing (section) : section];
}

/* The map as lines of text, row A first. */
char *sand_position_print (const SandPosition *board, const SandRuleset *ruleset);
