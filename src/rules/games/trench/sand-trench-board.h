/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/games/trench/sand-trench-rules.h"

/* What stands on the map. A unit is known by its hex. Read the members freely, and change them
 * through the functions, which keep the sets in step. */

/* As one side sees them: a side's left faces the enemy's right. */
typedef enum
{
  SAND_SECTION_LEFT,
  SAND_SECTION_CENTRE,
  SAND_SECTION_RIGHT,
  SAND_N_SECTIONS,
} SandSection;

extern const char *const sand_section_words[];

/* The doubled columns down which the two section lines run. */
#define SAND_SECTION_FIRST_LINE 7
#define SAND_SECTION_SECOND_LINE 15

/* What the enemy calls the ground of @section. */
static inline SandSection
sand_section_facing (SandSection section)
{
  return SAND_SECTION_RIGHT - section;
}

typedef enum
{
  SAND_UNIT_ORDERED = 1 << 0, /* by the card in play */
  SAND_UNIT_MOVED = 1 << 1,   /* it has made its move */
  SAND_UNIT_FOUGHT = 1 << 2,
  SAND_UNIT_SPENT = 1 << 3, /* ordered by an earlier card of this turn */
} SandUnitFlags;

typedef struct
{
  guint8 figures; /* 0 in an empty hex */
  guint8 side;    /* SandSide */
  guint8 kind;    /* SandTrenchKind */
  guint8 flags;   /* SandUnitFlags */
  guint8 moved;   /* hexes, under its present order */
} SandTrenchUnit;

typedef struct
{
  SandHexSet occupied[SAND_N_SIDES];
  SandHexSet ground[SAND_N_TERRAINS]; /* the hexes of each terrain but open ground */
  SandHexSet works[SAND_N_SIDES];     /* each side's trenches, and the strongpoints in its line */
  SandHexSet wire;
  SandTrenchUnit units[SAND_N_HEXES];
  guint8 terrain[SAND_N_HEXES]; /* SandTerrain */
  guint8 top;                   /* the side whose own edge is row A */
} SandTrenchBoard;

static inline SandHexSet
sand_trench_board_occupied (const SandTrenchBoard *board)
{
  return sand_hexes_or (board->occupied[0], board->occupied[1]);
}

/* A @unit with no figures empties the hex. */
void sand_trench_board_set_unit (SandTrenchBoard *board, SandHex hex, SandTrenchUnit unit);

/* @to must be empty, or the same as @from. */
void sand_trench_board_move_unit (SandTrenchBoard *board, SandHex from, SandHex to);

/* @owner is the side whose works these are, or SAND_SIDE_NONE. */
void sand_trench_board_set_terrain (SandTrenchBoard *board,
                                    SandHex hex,
                                    SandTerrain terrain,
                                    SandSide owner);
SandSide sand_trench_board_get_owner (const SandTrenchBoard *board, SandHex hex);

/* The units of @side that have all of @with and none of @without. */
SandHexSet sand_trench_board_find (const SandTrenchBoard *board,
                                   SandSide side,
                                   SandUnitFlags with,
                                   SandUnitFlags without);

int sand_trench_board_count_figures (const SandTrenchBoard *board, SandSide side);

/* How many rows @hex lies from the own edge of @side. */
static inline int
sand_trench_board_depth (const SandTrenchBoard *board, SandSide side, SandHex hex)
{
  return board->top == side ? sand_hex_row (hex) : SAND_HEX_ROWS - 1 - sand_hex_row (hex);
}

/* A hex on a line is in both sections. */
SandHexSet sand_trench_section (const SandTrenchBoard *board, SandSide side, SandSection section);

/* The map as lines of text, row A first. */
char *sand_trench_board_print (const SandTrenchBoard *board);
