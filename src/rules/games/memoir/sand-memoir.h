/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/board/sand-game-play.h"

/* Memoir '44: its material, and what its evaluator and the importer need to know of its rules. */

extern const SandGame sand_memoir_game;

/* The standard ruleset begins with one kind of each class, in this order. */
typedef enum
{
  SAND_MEMOIR_INFANTRY,
  SAND_MEMOIR_ARMOUR,
  SAND_MEMOIR_ARTILLERY,
  SAND_MEMOIR_N_CLASSES,
} SandMemoirClass;

typedef enum
{
  SAND_MEMOIR_FACE_INFANTRY,
  SAND_MEMOIR_FACE_ARMOUR,
  SAND_MEMOIR_FACE_STAR,
  SAND_MEMOIR_FACE_FLAG,
  SAND_MEMOIR_FACE_GRENADE,
} SandMemoirFace;

/* The overlays that rules name. */
typedef enum
{
  SAND_MEMOIR_SANDBAGS,
  SAND_MEMOIR_WIRE,
  SAND_MEMOIR_MINEFIELD,
} SandMemoirOverlay;

typedef enum
{
  SAND_MEMOIR_TRAIT_JAPANESE,
  SAND_MEMOIR_TRAIT_BRITISH,
  SAND_MEMOIR_TRAIT_ITALIAN,
  SAND_MEMOIR_TRAIT_SLOW,
  SAND_MEMOIR_TRAIT_STEADY,
  SAND_MEMOIR_TRAIT_PRIZED,
} SandMemoirTrait;

/* The special rules of a scenario. */
typedef enum
{
  SAND_MEMOIR_RULE_AXIS_AT_BOTTOM,
  SAND_MEMOIR_RULE_PARADROP,
  SAND_MEMOIR_RULE_AIR_STRIKES,
  SAND_MEMOIR_RULE_COMMISSAR,
  SAND_MEMOIR_RULE_MARINES,
  SAND_MEMOIR_RULE_JAPANESE,
  SAND_MEMOIR_RULE_BRITISH,
  SAND_MEMOIR_RULE_ITALIAN,
  SAND_MEMOIR_RULE_HIGH_COMMAND,
  SAND_MEMOIR_RULE_SLOW_ARMOUR,
  SAND_MEMOIR_RULE_DESERT,
  SAND_MEMOIR_RULE_NIGHT,
  SAND_MEMOIR_RULE_NO_AIRCRAFT,
  SAND_MEMOIR_RULE_HEALING,
  SAND_MEMOIR_RULE_DOUBLE_EXITS,
  SAND_MEMOIR_RULE_GROWING_HAND,
  SAND_MEMOIR_RULE_LAST_CARD,
  SAND_MEMOIR_RULE_CLOSED,
  SAND_MEMOIR_RULE_CLOSED_BLOCKING,
} SandMemoirRule;

/* What a command card does besides counting orders. */
typedef enum
{
  SAND_MEMOIR_PLAIN,
  SAND_MEMOIR_RECON,
  SAND_MEMOIR_MOVE_OUT,
  SAND_MEMOIR_ARMOUR_ASSAULT,
  SAND_MEMOIR_INFANTRY_ASSAULT,
  SAND_MEMOIR_BOMBARD,
  SAND_MEMOIR_CLOSE_ASSAULT,
  SAND_MEMOIR_FIREFIGHT,
  SAND_MEMOIR_DIG_IN,
  SAND_MEMOIR_BEHIND_LINES,
  SAND_MEMOIR_BARRAGE,
  SAND_MEMOIR_AIR_POWER,
  SAND_MEMOIR_MEDICS,
  SAND_MEMOIR_FINEST_HOUR,
  SAND_MEMOIR_AMBUSH,
  SAND_MEMOIR_COUNTER_ATTACK,
  SAND_MEMOIR_ONE_MORE, /* its order for anywhere is good only in its own sections */
  SAND_MEMOIR_N_EFFECTS,
} SandMemoirEffect;

typedef enum
{
  SAND_MEMOIR_SIGHT_CLEAR,
  SAND_MEMOIR_SIGHT_IN_PAIRS,
  SAND_MEMOIR_SIGHT_FOR_INFANTRY,
  SAND_MEMOIR_SIGHT_BY_HEIGHT, /* blocked, but not within one group of that height */
  SAND_MEMOIR_SIGHT_BLOCKED,
} SandMemoirSight;

typedef enum
{
  SAND_MEMOIR_LEVEL,
  SAND_MEMOIR_HILL,
  SAND_MEMOIR_MOUNTAIN,
} SandMemoirHeight;

/* Rules of the ground that no number can give. sand-memoir-text.c has a sentence for each. */
typedef enum
{
  SAND_MEMOIR_FIRST_STEP = 1 << 0,
  SAND_MEMOIR_HIGH_COVER = 1 << 1,
  SAND_MEMOIR_WATER = 1 << 2,
  SAND_MEMOIR_BRIDGE = 1 << 3,
  SAND_MEMOIR_BEACH = 1 << 4,
  SAND_MEMOIR_NO_RETREAT = 1 << 5,
  SAND_MEMOIR_NO_DIGGING = 1 << 6,
  SAND_MEMOIR_FIXES_GUNS = 1 << 7,
  SAND_MEMOIR_OWNER_ONLY = 1 << 8,
  SAND_MEMOIR_STEEP = 1 << 9,
  SAND_MEMOIR_BLUFF = 1 << 10,
  SAND_MEMOIR_CLIFF = 1 << 11,
  SAND_MEMOIR_ROAD = 1 << 12,
  SAND_MEMOIR_CHANNEL = 1 << 13,
  SAND_MEMOIR_WADI = 1 << 14,
  SAND_MEMOIR_ICE = 1 << 15,
  SAND_MEMOIR_JUNGLE = 1 << 16,
  SAND_MEMOIR_MIRE = 1 << 17,
  SAND_MEMOIR_ALL_FLAGS = 1 << 18,
  SAND_MEMOIR_HEADQUARTERS = 1 << 19,
  SAND_MEMOIR_HOSPITAL = 1 << 20,
  SAND_MEMOIR_OASIS = 1 << 21,
  SAND_MEMOIR_CAVE = 1 << 22,
} SandMemoirFeatures;

/* A kind of unit. Sets of classes are bits. */
typedef struct
{
  int move;
  int fighting_move;
  int retreat; /* the most hexes for each flag */
  int medals;
  gboolean takes_ground;
  gboolean overruns;
  gboolean fights_on_entry;
  gboolean clears; /* wire and mines */
  gboolean elusive;
  gboolean tough;

  SandList dice; /* at each range */
  gboolean needs_sight;
  guint stars;     /* the classes that its stars hit */
  guint spares;    /* those that it cannot attack */
  int close_cover; /* the most dice that it loses to cover */
  int ranged_cover;
  gboolean sets_up; /* having moved, it fires as plain infantry */
  gboolean ranges_in;
} SandMemoirKind;

/* A terrain or an overlay. Sets of classes are bits, and arrays go by the attacker's class. */
typedef struct
{
  guint closed;
  guint stops;
  guint pauses;    /* the move ends, but the unit may still take ground */
  guint no_battle; /* on the turn of entering */
  guint no_fire;
  guint steady;
  int cover[SAND_MEMOIR_N_CLASSES];
  int penalty[SAND_MEMOIR_N_CLASSES];
  SandMemoirSight sight;
  SandMemoirHeight height;
  int entry_move; /* the length of a move that enters it, or leaves it; 0 for any */
  int exit_move;
  SandMemoirFeatures features;
} SandMemoirGround;

typedef struct
{
  SandRuleset base;
  SandMemoirKind kinds[SAND_MAX_KINDS];
  SandMemoirGround terrains[SAND_MAX_TERRAINS];
  SandMemoirGround overlays[SAND_MAX_OVERLAYS];
} SandMemoirRules;

static inline const SandMemoirRules *
sand_memoir_rules_of (const SandOpponentState *state)
{
  return (const SandMemoirRules *) sand_opponent_ruleset_of (state);
}

/* These two are of the unit on @hex. */
static inline const SandMemoirKind *
sand_memoir_kind (const SandOpponentState *state, SandHex hex)
{
  return &sand_memoir_rules_of (state)->kinds[state->board.units[hex].kind];
}

static inline SandMemoirClass
sand_memoir_class (const SandOpponentState *state, SandHex hex)
{
  return __builtin_ctz (
    sand_ruleset_kind (sand_opponent_ruleset_of (state), state->board.units[hex].kind)->classes);
}

/* The terrain of @hex and its overlays taken together, as they are for a unit of @side. The planner
 * asks this very often, and mostly of a bare hex. */
SandMemoirGround
sand_memoir_get_covered_ground (const SandOpponentState *state, SandHex hex, SandSide side);

static inline SandMemoirGround
sand_memoir_get_ground (const SandOpponentState *state, SandHex hex, SandSide side)
{
  return sand_position_get_overlays (&state->board, hex) == 0
           ? sand_memoir_rules_of (state)->terrains[state->board.terrain[hex]]
           : sand_memoir_get_covered_ground (state, hex, side);
}

/* Whether the ground lets the unit on @unit step from @here to @next, whoever stands there. */
gboolean sand_memoir_check_passage (const SandOpponentState *state,
                                    SandHex unit,
                                    SandHex here,
                                    SandHex next,
                                    GError **error);

/* NULL if the rule is off, or is the other side's. */
const SandSpecialRule *
sand_memoir_find_rule (const SandOpponentState *state, SandMemoirRule rule, SandSide side);

/* Whether the unit on @hex has @trait, of its own or by a rule for its side. */
gboolean sand_memoir_has_trait (const SandOpponentState *state, SandHex hex, SandMemoirTrait trait);

/* What the enemy wins by destroying the unit on @hex. */
int sand_memoir_count_medals (const SandOpponentState *state, SandHex hex);

SandSide sand_memoir_find_allies (const SandOpponentState *state);

/* The side that wins when the deck runs out, or SAND_SIDE_NONE if it is reshuffled. */
SandSide sand_memoir_find_patient_side (const SandOpponentState *state);

/* What Barrage or Air Power would do to the unit on @target. */
SandBlow sand_memoir_get_barrage (const SandOpponentState *state, SandHex target);
SandBlow sand_memoir_get_air_strike (const SandOpponentState *state, SandHex target);
