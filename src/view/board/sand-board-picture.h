/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/material/sand-game.h"

#define SAND_BOARD_MAX_LINES 24
#define SAND_BOARD_NOTE_SIZE 24
#define SAND_BOARD_PLACE_SIZE 64

/* Ways of marking a hex. Each has a shape of its own, so that none leans on colour. */
typedef enum
{
  SAND_LIGHT_AREA,      /* a wash: part of some region */
  SAND_LIGHT_REACH,     /* a place to go to */
  SAND_LIGHT_FAR_REACH, /* with REACH, a broken outline: no fighting after going there */
  SAND_LIGHT_BLAST,     /* hatching: in danger, or in the way */
  SAND_LIGHT_CHOICE,    /* a broken ring: may be chosen */
  SAND_LIGHT_CHOSEN,    /* a heavy ring */
  SAND_LIGHT_TARGET,    /* cross-hairs */
  SAND_LIGHT_TICKED,    /* the unit has its order */
  SAND_LIGHT_SPENT,     /* the unit is faded */
  SAND_LIGHT_FIRST_THREAT,
  SAND_LIGHT_SECOND_THREAT,
  SAND_LIGHT_FAULT,
  SAND_LIGHT_SUPPORTED, /* a shield on the counter */
  SAND_N_LIGHTS,
} SandLight;

typedef enum
{
  SAND_LINE_MOVE,
  SAND_LINE_FIRE,
  SAND_LINE_BLOCKED,
} SandLineKind;

typedef struct
{
  SandLineKind kind;
  SandSide side;
  SandList hexes;  /* two or more */
  gboolean raised; /* over the pieces and their tags, as an order that is still to come */
  gboolean ends_on_empty_hex;
} SandBoardLine;

/* A number at the corner of a hex, such as an order's place in a chain. */
typedef struct
{
  int value; /* 0 for none */
  SandSide side;
} SandHexNumber;

/* What lies still in one hex. It has no padding, so memcmp() compares it. */
typedef struct
{
  guint16 overlays; /* bits */
  guint8 terrain;
  guint8 exits;                 /* bits, by side */
  guint8 owners[SAND_N_LEVELS]; /* SandSide */
  guint8 links[SAND_N_LEVELS];  /* bits, by direction on the grid */
  guint8 no_mans_land;
  guint8 objective;
  char place[SAND_BOARD_PLACE_SIZE]; /* its translated name, or "" */
} SandHexGround;

/* All that lies still: a board draws it once and keeps it. */
typedef struct
{
  const SandRuleset *ruleset;
  const SandGrid *grid;
  int scenery;
  SandSide top;    /* whose edge is row A */
  gboolean turned; /* row A is at the bottom */
  SandHexGround hexes[SAND_MAX_HEXES];
} SandBoardGround;

/* A hex's part in an objective. */
typedef struct
{
  int hexes; /* how many the objective has; 0 where there is none */
  int needed;
  int medals;
  SandSide side; /* SAND_SIDE_NONE for either */
  SandObjectiveFlags flags;
  int letter;     /* tells its group from others; 0 if there is no need */
  gboolean aside; /* in the middle of the hex it would hide a bridge or the like */
} SandObjectiveMark;

/* What stands in one hex. */
typedef struct
{
  SandUnit unit;
  SandSide leader; /* or SAND_SIDE_NONE */
  SandObjectiveMark objective;
  int marker; /* a place among the game's markers, which counts if it has a value */
  int marker_value;
  SandHexNumber number;
} SandHexPieces;

/* All that a board shows. It is flat, but borrows its ruleset. */
typedef struct
{
  SandBoardGround ground;
  SandHexPieces pieces[SAND_MAX_HEXES];

  SandHexSet lights[SAND_N_LIGHTS];
  char notes[SAND_MAX_HEXES][SAND_BOARD_NOTE_SIZE];
  SandBoardLine lines[SAND_BOARD_MAX_LINES];
  int n_lines;
} SandBoardPicture;

/* @board, with the scenery, objectives, exits, places and no man's land of @scenario, and no marks.
 * It is turned so that the first side is at the bottom. */
void sand_board_picture_init (SandBoardPicture *picture,
                              const SandScenario *scenario,
                              const SandPosition *board);

/* The translated label of @hex and what is in it, as sentences. */
char *sand_board_picture_describe (const SandBoardPicture *picture, SandHex hex);

/* These four ignore SAND_HEX_NONE. A note is a few characters on a tag, such as "33%". */
void sand_board_picture_light (SandBoardPicture *picture, SandLight light, SandHex hex);
void sand_board_picture_number (SandBoardPicture *picture, SandHex hex, SandSide side, int number);
void sand_board_picture_note (SandBoardPicture *picture, SandHex hex, const char *format, ...)
  G_GNUC_PRINTF (3, 4);
void sand_board_picture_join (SandBoardPicture *picture,
                              SandLineKind kind,
                              SandSide side,
                              SandHex from,
                              SandHex to);

/* An arrow from @from through the hexes of @path. */
void sand_board_picture_trace (SandBoardPicture *picture,
                               SandSide side,
                               SandHex from,
                               const SandList *path);
