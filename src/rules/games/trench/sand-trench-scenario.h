/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/games/trench/sand-trench-board.h"

#define SAND_TRENCH_MAX_OBJECTIVES 12
#define SAND_TRENCH_MAX_OBJECTIVE_MEDALS 5
#define SAND_TRENCH_MAX_UNITS 30 /* a side */
#define SAND_TRENCH_MAX_COMMAND 8
#define SAND_TRENCH_MAX_ARTILLERY 6
#define SAND_TRENCH_MAX_MEDALS 30
#define SAND_TRENCH_MAX_TURNS 99

/* "bottom" and "top", ending in NULL: the sides as a file gives them. */
extern const char *const sand_trench_edge_words[];

/* The unit that stands on it earns its side the medals, for as long as it stays. */
typedef struct
{
  SandHex hex;
  SandSide side; /* for whom it counts; SAND_SIDE_NONE for either */
  int medals;
} SandTrenchObjective;

typedef struct
{
  const char *name;
  int command;      /* cards in hand, from 1 */
  int combat_cards; /* at the start, up to SAND_TRENCH_MAX_COMBAT_HAND */
  int hq;
  int artillery;    /* its strength; 0 for none */
  int medals;       /* needed to win, from 1 */
  SandHexSet exits; /* on the enemy's edge: a unit that leaves from one earns a medal */
} SandTrenchArmy;

/* As read from a file, the first side is at the bottom. The structure copies with memcpy(); its
 * strings are untranslated, never NULL, and borrowed. */
typedef struct
{
  const char *name;
  const char *summary; /* one line, or "" */
  const char *briefing;

  /* A unit with SAND_TRENCH_MAX_FIGURES is at full strength, whatever the ruleset makes that. */
  SandTrenchBoard board;
  SandHexSet no_mans_land; /* as marked by hand; empty to take the ground between the fronts */

  SandTrenchArmy armies[SAND_N_SIDES];
  SandTrenchObjective objectives[SAND_TRENCH_MAX_OBJECTIVES];
  int n_objectives;

  SandSide attacker;
  SandSide starts;
  int turns; /* when both sides have had this many, the defender wins */
  int clock; /* the defender gains a medal each time that this many turns have passed; or 0 */
} SandTrenchScenario;

/* Whose ground each hex is. The three sets share out the map. */
typedef struct
{
  SandHexSet ground[SAND_N_SIDES]; /* a side's front line and all behind it */
  SandHexSet no_mans_land;
} SandTrenchZones;

typedef struct
{
  SandHex hex; /* or SAND_HEX_NONE */
  char *text;  /* translated */
} SandTrenchFault;

/* An empty map with sound numbers, for an editor to begin from. */
void sand_trench_scenario_init (SandTrenchScenario *scenario);

/* Reads all but the header that every document has. The first fault goes to @reader, and its hex,
 * if it has one, to @faulty, which may be NULL. */
void sand_trench_scenario_read (SandTrenchScenario *scenario,
                                const SandNode *node,
                                SandReader *reader,
                                SandHex *faulty);

/* Adds the scenario to @node, a <scenario> that has only its header. */
void sand_trench_scenario_write (const SandTrenchScenario *scenario, SandNode *node);

/* All that would keep it from being played: a GArray of SandTrenchFault, which frees the texts. */
GArray *sand_trench_scenario_find_faults (const SandTrenchScenario *scenario);

SandTrenchZones sand_trench_scenario_get_zones (const SandTrenchScenario *scenario);

/* Makes the first side the second. Nothing moves on the map. */
void sand_trench_scenario_swap_sides (SandTrenchScenario *scenario);

/* The medals that @side has for standing on @hex. */
int sand_trench_scenario_medals_at (const SandTrenchScenario *scenario, SandSide side, SandHex hex);

/* How @side wins, as translated sentences. */
char *sand_trench_scenario_describe_victory (const SandTrenchScenario *scenario, SandSide side);
