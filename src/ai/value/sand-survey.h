/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/value/sand-exchanges.h"

/* A position of any game as numbers for a network, seen by the side that has just made its moves.
 * No number names a kind of unit or of terrain, so a ruleset's own are judged like the rest. All
 * are of the order of 1.
 *
 * The search finds any jump in them. So no input of a piece hangs on who holds an objective, or a
 * unit would step off one to bring the whole army near a goal again. */

#define SAND_SURVEY_EFFECTS 18 /* of command cards; later ones count as plain */
#define SAND_SURVEY_BEST 4     /* attacks of each army that are given singly */

typedef enum
{
  SAND_INPUT_PIECE, /* always 1 */
  SAND_INPUT_FIGURES,
  SAND_INPUT_FEW_FIGURES, /* one, two, three */
  SAND_INPUT_LOST = SAND_INPUT_FEW_FIGURES + 3,
  SAND_INPUT_CLASS,
  SAND_INPUT_POWER = SAND_INPUT_CLASS + SAND_MAX_CLASSES,
  SAND_INPUT_MEDALS,
  SAND_INPUT_STRIDE,
  SAND_INPUT_RANGE,
  SAND_INPUT_FOLLOWS_UP,
  SAND_INPUT_LONE_LEADER,
  SAND_INPUT_LED,
  SAND_INPUT_BY_LEADER,

  SAND_INPUT_COVER,
  SAND_INPUT_HINDRANCE,
  SAND_INPUT_BACK_TO_EDGE,
  SAND_INPUT_DEPTH,
  SAND_INPUT_CENTRE,
  SAND_INPUT_SECTION_LINE,
  SAND_INPUT_HOLDS,
  SAND_INPUT_DENIES,
  SAND_INPUT_NEAR_GOAL,
  SAND_INPUT_TO_GOAL,
  SAND_INPUT_NEAR_ENEMY_GOAL,
  SAND_INPUT_NEAR_EXIT,
  SAND_INPUT_TO_EXIT,
  SAND_INPUT_NEAR_ENEMY_EXIT,
  SAND_INPUT_HURRY, /* its side must beat the clock, or -1 times that */

  SAND_INPUT_FRIEND,
  SAND_INPUT_TWO_FRIENDS,
  SAND_INPUT_FRIENDS,
  SAND_INPUT_FRIENDS_NEARBY,
  SAND_INPUT_ENEMIES,
  SAND_INPUT_ENEMIES_NEARBY,
  SAND_INPUT_NEAR_ENEMY,
  SAND_INPUT_TO_ENEMY,

  SAND_INPUT_DESTROYED, /* in this turn, as are the next three */
  SAND_INPUT_LOSSES,
  SAND_INPUT_SHAKEN,
  SAND_INPUT_DEALT,

  SAND_INPUT_THREAT, /* in the enemy's next turn, the gravest first */
  SAND_INPUT_ALL_THREATS = SAND_INPUT_THREAT + SAND_N_THREATS,
  SAND_INPUT_N_THREATS,
  SAND_INPUT_DOOM,
  SAND_INPUT_DRIVEN_OFF,

  SAND_INPUT_TARGETS, /* in its own next turn */
  SAND_INPUT_SHOT,
  SAND_INPUT_STANDING_SHOT,
  SAND_INPUT_KILL,
  SAND_INPUT_REPLY,
  SAND_INPUT_READY, /* cards in hand could order it */
  SAND_INPUT_READY_IN_FORCE,
  SAND_INPUT_READY_SHOT,

  SAND_INPUT_URGENCY, /* how near its side is to victory, and then its enemy */
  SAND_INPUT_ENEMY_URGENCY,
  SAND_N_INPUTS,
} SandPieceInput;

/* These are given for the side, and then again for its enemy. */
typedef enum
{
  SAND_ARMY_FACT_LACKING,
  SAND_ARMY_FACT_URGENCY,     /* by its safe medals alone */
  SAND_ARMY_FACT_FEW_LACKING, /* one, two, three, once this turn's blows are struck; then none */
  SAND_ARMY_FACT_WINS_NOW = SAND_ARMY_FACT_FEW_LACKING + 3,
  SAND_ARMY_FACT_WINS_NEXT,
  SAND_ARMY_FACT_HOLDINGS, /* medals that can be lost again */
  SAND_ARMY_FACT_HOLDINGS_AT_RISK,
  SAND_ARMY_FACT_CLAIMS, /* objectives that it lacks, by how near it is */
  SAND_ARMY_FACT_NEAR_CLAIMS,
  SAND_ARMY_FACT_NEAR_GUARDED_CLAIMS,
  SAND_ARMY_FACT_NEAR_LASTING_CLAIMS,
  SAND_ARMY_FACT_HURRY,
  SAND_ARMY_FACT_TIME_SHORT,
  SAND_ARMY_FACT_COMMAND,
  SAND_ARMY_FACT_HOLDS_HAND,
  SAND_ARMY_FACT_BOUND, /* by the automaton's priorities */
  SAND_ARMY_FACT_SECOND_CARD,
  SAND_ARMY_FACT_MOVEMENT_CHECKS,
  SAND_ARMY_FACT_DOUBLE_INCOME,
  SAND_ARMY_FACT_HQ,
  SAND_ARMY_FACT_SHELLS,
  SAND_ARMY_FACT_ARTILLERY,
  SAND_ARMY_FACT_COMBAT_CARDS,
  SAND_ARMY_FACT_BEST_SHOT,
  SAND_ARMY_FACT_SECTION_SHOTS = SAND_ARMY_FACT_BEST_SHOT + SAND_SURVEY_BEST, /* greatest first */
  SAND_N_ARMY_FACTS = SAND_ARMY_FACT_SECTION_SHOTS + SAND_N_SECTIONS,
} SandArmyFact;

typedef enum
{
  SAND_FACT_ANY = SAND_N_SIDES * SAND_N_ARMY_FACTS, /* always 1 */
  SAND_FACT_TURN_OVER,
  SAND_FACT_CARD_TO_COME, /* in this turn */
  SAND_FACT_SHELLS_TO_COME,
  SAND_FACT_HAND_SEEN,
  SAND_FACT_HAND_ORDERS,
  SAND_FACT_HAND_SHOTS, /* what the best card in hand could strike, and the next best */
  SAND_FACT_IN_HAND = SAND_FACT_HAND_SHOTS + SAND_SURVEY_BEST,
  SAND_FACT_IN_PLAY = SAND_FACT_IN_HAND + SAND_SURVEY_EFFECTS,
  SAND_N_FACTS = SAND_FACT_IN_PLAY + SAND_SURVEY_EFFECTS,
} SandFact;

/* The side's own army is the first. */
typedef struct
{
  float facts[SAND_N_FACTS];
  int n_pieces[SAND_N_SIDES];
  float inputs[SAND_N_SIDES][SAND_MAX_PIECES][SAND_N_INPUTS];
} SandSurvey;

/* It remembers ways and moves, so it serves one thread for positions within a turn or so. */
typedef struct _SandSurveyor SandSurveyor;

SandSurveyor *sand_surveyor_new (const SandEvaluator *evaluator);
void sand_surveyor_free (SandSurveyor *surveyor);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandSurveyor, sand_surveyor_free)

/* It lasts until the next call. The hand of @side counts only during its turn, and the enemy's
 * never. */
const SandSurvey *
sand_surveyor_survey (SandSurveyor *surveyor, const SandOpponentState *state, SandSide side);
