/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-chance.h"
#include "core/sand-reader.h"
#include "rules/hex/sand-hex.h"

/* The numbers of the trench battle, as a <ruleset> gives them. Names are untranslated, and
 * borrowed from the document. Each table of words ends in NULL. */

#define SAND_TRENCH_MAX_FIGURES 8
#define SAND_TRENCH_MAX_MOVE 6 /* with every bonus */
#define SAND_TRENCH_MAX_RANGE 12
#define SAND_TRENCH_MAX_DICE 12 /* with every bonus */
#define SAND_TRENCH_MAX_HQ 99
#define SAND_TRENCH_MAX_COMBAT_HAND 6
#define SAND_TRENCH_CANCELS_ALL SAND_TRENCH_MAX_DICE

typedef enum
{
  SAND_TRENCH_INFANTRY,
  SAND_TRENCH_BOMBERS,
  SAND_TRENCH_MACHINE_GUN,
  SAND_TRENCH_MORTAR,
  SAND_TRENCH_N_KINDS,
} SandTrenchKind;

/* Wire is not among these: it lies on top of any of them. */
typedef enum
{
  SAND_TERRAIN_OPEN,
  SAND_TERRAIN_TRENCH,
  SAND_TERRAIN_CRATER,
  SAND_TERRAIN_FOREST,
  SAND_TERRAIN_BUNKER,
  SAND_TERRAIN_BUILDING,
  SAND_TERRAIN_RUBBLE,
  SAND_TERRAIN_HILL,
  SAND_N_TERRAINS,
} SandTerrain;

/* The faces of the battle die, in the order of SandTrenchRules.die. */
typedef enum
{
  SAND_TRENCH_FACE_SOLDIER,
  SAND_TRENCH_FACE_BURST,
  SAND_TRENCH_FACE_DEADLY,
  SAND_TRENCH_FACE_FLAG,
  SAND_TRENCH_FACE_HQ,
  SAND_TRENCH_N_FACES,
} SandTrenchFace;

extern const char *const sand_trench_kind_words[];
extern const char *const sand_terrain_words[];

typedef struct
{
  const char *name;
  int figures;
  int move;
  int fighting_move; /* how far it may go and still fight */
  int range;
  int dice[SAND_TRENCH_MAX_RANGE + 1]; /* by distance */
  gboolean needs_sight;
  gboolean takes_ground;
  gboolean cuts_wire;
} SandTrenchKindRules;

/* How many soldiers and flags are cancelled. */
typedef struct
{
  int soldiers;
  int flags;
} SandTrenchCover;

typedef struct
{
  const char *name;
  gboolean stops;
  int penalty; /* dice lost on the turn of entering; in wire, on any turn */
  SandTrenchCover at_range;
  SandTrenchCover close;
  gboolean blocks_sight;
  gboolean high;       /* gives no cover against, and hides nothing along, ground as high */
  SandTerrain shelled; /* what a heavy bombardment leaves of it */
} SandTerrainRules;

typedef struct
{
  const char *name;
  const char *command_deck_id;
  const char *combat_deck_id;

  SandDie die;
  SandTrenchKindRules kinds[SAND_TRENCH_N_KINDS];
  SandTerrainRules terrain[SAND_N_TERRAINS];
  SandTerrainRules wire;

  int hq_pool;
  int hq_income;
  int card_income;
  int trade_value;  /* HQ for a combat card */
  int combat_hand;  /* the limit */
  int support;      /* adjacent friends that cancel one flag */
  int heavy_shells; /* on the aim, to ignore cover and leave a crater */
} SandTrenchRules;

/* Reads all but the header that every document has. */
void sand_trench_rules_read (SandTrenchRules *rules, const SandNode *node, SandReader *reader);

/* What the kind, the terrain or wire does, as translated sentences. */
char *sand_trench_describe_kind (const SandTrenchRules *rules, SandTrenchKind kind);
char *sand_trench_describe_terrain (const SandTrenchRules *rules, SandTerrain terrain);
char *sand_trench_describe_wire (const SandTrenchRules *rules);
