/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-system.h"
#include "rules/material/sand-deck.h"

/* What a side can answer. The words for these in files and on the command line are in
 * sand-opponent-syntax.c. All games share them, and each refuses those that it has no use for. */

#define SAND_OPPONENT_NO_CARD (-1)

typedef enum
{
  SAND_OPPONENT_DONE,
  SAND_OPPONENT_DECLINE,
  SAND_OPPONENT_ACCEPT,
  SAND_OPPONENT_ROLL,
  SAND_OPPONENT_ROLL_BATTLE,
  SAND_OPPONENT_DRAW,
  SAND_OPPONENT_DRAW_COMBAT,
  SAND_OPPONENT_TURN_UP,
  SAND_OPPONENT_DESCRIBE,
  SAND_OPPONENT_PLAY,
  SAND_OPPONENT_SECTION,
  SAND_OPPONENT_ORDER,
  SAND_OPPONENT_ORDER_ARTILLERY,
  SAND_OPPONENT_MOVE,
  SAND_OPPONENT_LEAVE,
  SAND_OPPONENT_BOMBARD,
  SAND_OPPONENT_ATTACK,
  SAND_OPPONENT_CUT,
  SAND_OPPONENT_COMBAT,
  SAND_OPPONENT_RETREAT,
  SAND_OPPONENT_ADVANCE,
  SAND_OPPONENT_TAKE,
  SAND_OPPONENT_TRADE,
  SAND_OPPONENT_DISCARD,
  SAND_OPPONENT_OUTCOME,
  SAND_OPPONENT_WORK,   /* whatever a unit may do in place of fighting, other than cut wire */
  SAND_OPPONENT_DETACH, /* orders a leader apart from his unit */
  SAND_OPPONENT_REACT,
  SAND_OPPONENT_EVADE,
  SAND_OPPONENT_CHOOSE,
  SAND_OPPONENT_KEEP,
  SAND_OPPONENT_LOT,
  SAND_OPPONENT_COMMAND, /* these three are for command points */
  SAND_OPPONENT_COMMAND_ARTILLERY,
  SAND_OPPONENT_PAY,
  SAND_OPPONENT_CONCEDE,

  /* A turn that was taken on a mirrored table; see rules/board/sand-telling.h. */
  SAND_OPPONENT_TELL_MOVE,
  SAND_OPPONENT_TELL_LOSS,
  SAND_OPPONENT_TELL_EXIT,
  SAND_OPPONENT_TELL_DONE,

  /* At the table. */
  SAND_OPPONENT_MARCH,
  SAND_OPPONENT_OCCASION, /* a moment has come at which the A.I. might play a combat card */
  SAND_OPPONENT_FIGHT,
  SAND_OPPONENT_REPORT,
  SAND_OPPONENT_COST,
  SAND_OPPONENT_HQ,
  SAND_OPPONENT_MEDAL,
  SAND_OPPONENT_NO_UNITS,
  SAND_OPPONENT_LAST_CARD,

  /* Corrections, wherever anything is real. */
  SAND_OPPONENT_SET_UNIT,
  SAND_OPPONENT_REMOVE_UNIT,
  SAND_OPPONENT_MOVE_UNIT,
  SAND_OPPONENT_SET_TERRAIN,
  SAND_OPPONENT_SET_OVERLAY,
  SAND_OPPONENT_SET_LEADER,
  SAND_OPPONENT_SET_HQ,
  SAND_OPPONENT_SET_MEDALS,
  SAND_OPPONENT_SET_DISCARDS,
  SAND_OPPONENT_ADD_CARD,
  SAND_OPPONENT_DROP_CARD,
  SAND_OPPONENT_SET_TARGET,
  SAND_OPPONENT_SET_DICE,
  SAND_OPPONENT_SET_ENEMY,
  SAND_OPPONENT_N_ACTIONS,
} SandOpponentActionKind;

typedef enum
{
  SAND_OPPONENT_INCOME_HQ,
  SAND_OPPONENT_INCOME_CARDS,
} SandOpponentIncome;

/* Who decides for a side. */
typedef enum
{
  SAND_SEAT_COMPUTER,
  SAND_SEAT_PERSON,
} SandSeat;

extern const char *const sand_enemy_words[];

/* When a combat card is played. */
typedef enum
{
  SAND_MOMENT_NONE,
  SAND_MOMENT_COMMAND,       /* with one's own command card */
  SAND_MOMENT_BOMBARDMENT,   /* with one's own bombardment */
  SAND_MOMENT_OTHER,         /* stands for the four below where there is no board */
  SAND_MOMENT_ATTACK,        /* as one's own unit attacks */
  SAND_MOMENT_ENEMY_COMMAND, /* the rest are reactions */
  SAND_MOMENT_SHELLED,
  SAND_MOMENT_DEFENCE,
} SandMoment;

extern const char *const sand_moment_words[];

/* What the player says of one section of a real table. */
typedef struct
{
  int first;          /* first-priority threats that the A.I. can answer there */
  int second;         /* the player's units in no man's land */
  int units;          /* the A.I.'s; only ever a tie-break */
  gboolean no_target; /* its artillery has nothing there that is worth the risk to its own men */
} SandOpponentReport;

typedef struct
{
  SandList faces;
} SandRollDetails;

typedef struct
{
  SandList cards;
} SandDrawDetails;

typedef struct
{
  int card;
} SandCardDetails;

typedef struct
{
  SandSide side;
} SandSideDetails;

typedef struct
{
  int count;
} SandCountDetails;

typedef struct
{
  SandSide side;
  int count;
} SandCounterDetails;

typedef struct
{
  gboolean real;
} SandSourceDetails;

typedef struct
{
  SandSection section; /* for the artillery also SAND_SECTION_ANY */
} SandSectionDetails;

typedef struct
{
  SandHex hex;
} SandHexDetails;

typedef struct
{
  SandList hexes;
} SandHexesDetails;

typedef struct
{
  SandHex from;
  SandHex to;
} SandShiftDetails;

typedef struct
{
  SandSeat enemy;
  SandSeat own; /* of the first side */
} SandSeatDetails;

typedef struct
{
  SandHex from;
  SandHex to;
  gboolean leader; /* only he, and not his unit */
} SandToldMoveDetails;

typedef struct
{
  SandHex hex;
  int figures;
  gboolean leader; /* he is lost, and no figure */
} SandToldLossDetails;

/* A SandOrders as it is written. */
typedef struct
{
  int sections[SAND_N_SECTIONS];
  int anywhere;
  int chosen;
  SandList kinds; /* places among the game's class words; empty for any unit */
  int move;
  int dice;
  int effect;
} SandOrdersDetails;

typedef struct
{
  SandHex from;
  SandHex to;
  SandList via; /* the hexes between, to pick the path; or empty */
} SandMoveDetails;

typedef struct
{
  SandHex aim;
  int hq;
  int card; /* a combat card, or SAND_OPPONENT_NO_CARD */
} SandBombardDetails;

typedef struct
{
  SandHex from;
  SandHex to;
  int card; /* a combat card, or SAND_OPPONENT_NO_CARD */
} SandAttackDetails;

typedef struct
{
  int card;
  SandList hexes; /* the one that it is played on, if it needs one */
} SandCombatDetails;

typedef struct
{
  SandOpponentIncome income;
} SandTakeDetails;

/* What real dice did, entered in place of their faces. */
typedef struct
{
  int losses;
  int flags;
  int hq;
  SandHex hex; /* SAND_HEX_NONE for the target or the aim */
  gboolean crater;
} SandOutcomeDetails;

typedef struct
{
  SandSection section; /* by the player's own left and right */
  SandOpponentReport report;
} SandReportDetails;

typedef struct
{
  int cost;
  SandMoment moment; /* up to SAND_MOMENT_OTHER */
} SandCostDetails;

typedef struct
{
  int place; /* in the row of the A.I.'s real combat cards, from 1 */
} SandPlaceDetails;

typedef struct
{
  SandHex hex;
  int kind;
  int figures;
} SandUnitDetails;

typedef struct
{
  SandSide side;
  SandUnitDetails unit;
} SandSetUnitDetails;

typedef struct
{
  SandHex hex;
  int terrain;
  SandSide owner; /* or SAND_SIDE_NONE */
  gboolean wire;
} SandTerrainDetails;

typedef struct
{
  SandHex hex;
  int overlay;
  gboolean present;
  SandSide owner; /* or SAND_SIDE_NONE */
} SandOverlayDetails;

typedef struct
{
  SandHex hex;
  SandSide owner; /* SAND_SIDE_NONE for no leader */
} SandLeaderDetails;

typedef struct
{
  SandList lots; /* one */
} SandLotDetails;

/* What a piece is to do after any move, in place of an attack. */
typedef enum
{
  SAND_MISSION_NONE,
  SAND_MISSION_CUT,
  SAND_MISSION_WORK,
  SAND_MISSION_LEAVE,
} SandMissionTask;

/* One piece's part in an order. */
typedef struct
{
  SandHex hex;
  SandHex to; /* or SAND_HEX_NONE */
  SandList via;
  SandHex target; /* or SAND_HEX_NONE */
  SandMissionTask task;
  int price;       /* of the whole order; 0 leaves it open for further pieces */
  gboolean leader; /* the leader on @hex is meant, and not his unit */
} SandCommandDetails;

typedef struct
{
  SandHex aim;
  int price;
} SandCommandArtilleryDetails;

/* A SandAction of this system. Only the member that is named after its kind has a value. */
typedef union
{
  struct
  {
    SandOpponentActionKind kind;
    union
    {
      SandDetails any;

      SandRollDetails roll; /* also of ROLL_BATTLE */
      SandDrawDetails draw; /* also of DRAW_COMBAT */
      SandCardDetails turn_up;
      SandOrdersDetails describe;
      SandCardDetails play;
      SandSectionDetails section;
      SandHexesDetails order;
      SandSectionDetails order_artillery;
      SandMoveDetails move;
      SandHexDetails leave;
      SandBombardDetails bombard;
      SandAttackDetails attack;
      SandHexDetails cut;
      SandCombatDetails combat;
      SandHexDetails retreat; /* where it ends */
      SandTakeDetails take;
      SandCardDetails trade;
      SandCardDetails discard;
      SandOutcomeDetails outcome;
      SandHexDetails work;
      SandHexDetails detach;
      SandCardDetails react;
      SandHexDetails evade; /* where it ends */
      SandHexDetails choose;
      SandCardDetails keep;
      SandLotDetails lot;
      SandCommandDetails command;
      SandCommandArtilleryDetails command_artillery;
      SandCountDetails pay;

      SandToldMoveDetails tell_move;
      SandToldLossDetails tell_loss;
      SandHexDetails tell_exit;

      SandCountDetails march;   /* the hexes that a unit of the player's sets out to move */
      SandCounterDetails fight; /* battle dice to roll, whose HQ faces are credited */
      SandReportDetails report;
      SandCostDetails cost;
      SandCounterDetails hq; /* gained, or spent if negative */
      SandSideDetails medal;
      SandSideDetails no_units; /* the side that has lost its last */
      SandCardDetails last_card;

      SandSetUnitDetails set_unit;
      SandHexDetails remove_unit;
      SandShiftDetails move_unit;
      SandTerrainDetails set_terrain;
      SandOverlayDetails set_overlay;
      SandLeaderDetails set_leader;
      SandCounterDetails set_hq;
      SandCounterDetails set_medals;
      SandCounterDetails set_target;
      SandSourceDetails set_dice;
      SandSeatDetails set_enemy;
      SandCountDetails set_discards; /* of the A.I.'s real pile */
      SandCostDetails add_card;
      SandPlaceDetails drop_card;
    };
  };
  SandAction base;
} SandOpponentAction;

G_STATIC_ASSERT (sizeof (SandOpponentAction) == sizeof (SandAction));

static inline const SandOpponentAction *
sand_opponent_action (const SandAction *action)
{
  return (const SandOpponentAction *) action;
}

/* A SandAction, such as SAND_OPPONENT_ACTION (SAND_OPPONENT_CUT, .cut = { hex }). */
#define SAND_OPPONENT_ACTION(...) ((SandOpponentAction){ { __VA_ARGS__ } }.base)

SandOrdersDetails sand_opponent_orders_to_details (const SandOrders *orders);
SandOrders sand_opponent_orders_from_details (const SandOrdersDetails *details);

/* The combat card that @action plays, trades or discards, or SAND_OPPONENT_NO_CARD. */
int sand_opponent_action_get_combat_card (const SandOpponentAction *action);
