/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/board/sand-board-skill.h"
#include "ai/board/sand-distance.h"
#include "ai/board/sand-forecast.h"

/* Puts a value, in medals, on the parts of a position: pieces, attacks, places and objectives. A
 * piece is a unit with any leader who is with it, or a lone leader. */

#define SAND_VICTORY_VALUE 20 /* more than anything else on the board */
#define SAND_PLACE_MAX_THREATS 8
#define SAND_APPRAISER_MAX_FIELDS 6

typedef struct
{
  SandUnitProfile profile;
  int figures;
  float worth[SAND_MAX_FIGURES + 1]; /* to its side, with so many figures left */
  float strength;                    /* its power, less for its losses */
} SandPieceValue;

/* A hex for one piece. */
typedef struct
{
  SandHex hex;
  float value; /* all that does not hang on the other orders */
  int n_threats;
  guint8 enemies[SAND_PLACE_MAX_THREATS]; /* the hexes of those that could attack it there */
  float harms[SAND_PLACE_MAX_THREATS];
} SandPlaceValue;

/* How many steps each hex is from the enemy and from a goal, for units that cannot enter @closed.
 */
typedef struct
{
  SandHexSet closed;
  guint8 to_enemy[SAND_MAX_HEXES];
  guint8 to_goal[SAND_MAX_HEXES];
  guint8 to_prize[SAND_MAX_HEXES];
} SandDistanceField;

typedef struct
{
  /* These hold for one decision. */
  const SandBoardSkill *skill;
  SandSide side;
  double medals[SAND_N_SIDES]; /* what one more is worth to each side */
  double caution;              /* from 1 down, as the battle drags on */
  double urge;                 /* from 1 up */
  SandHexSet objective_hexes;
  SandHexSet goals;                 /* objectives to take, which can be lost again */
  SandHexSet prizes;                /* exits, and objectives that are won for good */
  double holdings[SAND_N_SIDES];    /* the share of a medal for one that can be lost again */
  double futures[SAND_N_SIDES];     /* from 1 down, as each side nears its last medal */
  SandHexSet surveyed;              /* the enemy units whose moves have been worked out */
  SandHexSet posts[SAND_MAX_HEXES]; /* the hexes from which each of those could attack */
  SandReach reaches[SAND_MAX_HEXES];

  /* These hold for one position. */
  SandOpponentState calm; /* the position with no card in play, in which pieces are tried out */
  SandPieceValue pieces[SAND_MAX_HEXES];
  float readiness[SAND_N_SECTIONS];
  SandDistanceField fields[SAND_APPRAISER_MAX_FIELDS];
  int n_fields;
  SandHex field_unit; /* the unit for which a field was last asked, and that field */
  const SandDistanceField *field;
} SandAppraiser;

/* Begins a decision of @side in @state. It looks at that position too. */
void sand_appraiser_begin (SandAppraiser *appraiser,
                           const SandBoardSkill *skill,
                           const SandOpponentState *state,
                           SandSide side);

/* Turns to a position that could follow from the one in which the decision began. */
void sand_appraiser_look (SandAppraiser *appraiser, const SandOpponentState *state);

/* The medals that are safely won and the pieces that are left, less the enemy's. */
double sand_appraise_armies (const SandAppraiser *appraiser);

/* The objectives, if the side's units stood on @units. */
double sand_appraise_objectives (const SandAppraiser *appraiser, SandHexSet units);

/* What the piece on @hex is worth. It need not be the position that was looked at. */
SandPieceValue
sand_appraise_piece (const SandAppraiser *appraiser, const SandOpponentState *state, SandHex hex);

SandAttackValue sand_appraise_blow (const SandAppraiser *appraiser,
                                    const SandBlow *blow,
                                    const SandPieceValue *target);

/* @shots attacks in a row on @victim, which is on @target in @state. It evades if that is better
 * for it. */
SandAttackValue sand_appraise_attack (const SandAppraiser *appraiser,
                                      const SandOpponentState *state,
                                      SandStance stance,
                                      const SandPieceValue *attacker,
                                      SandHex target,
                                      const SandPieceValue *victim,
                                      int shots);

/* What the enemy loses if his piece on @hex is driven from it. */
double sand_appraise_dislodging (const SandAppraiser *appraiser, SandHex hex);

/* The unit on @from, or the leader there if @leader, as it would be placed on @at. */
void sand_appraise_place (SandAppraiser *appraiser,
                          SandHex from,
                          gboolean leader,
                          SandHex at,
                          SandPlaceValue *place);

/* What it is worth to keep @card for a later turn. */
double
sand_appraise_card (const SandAppraiser *appraiser, const SandOpponentState *state, int card);

/* The skill's error in judging @subject, which holds for SAND_NOISE_TURNS. */
double sand_appraiser_get_error (const SandAppraiser *appraiser, int subject);

/* The medals of @side that are not for ground. */
static inline int
sand_count_safe_medals (const SandOpponentState *state, SandSide side)
{
  return state->base.score[side] - state->armies[side].objective_medals;
}
