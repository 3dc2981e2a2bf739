/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/turn/sand-opponent-actions.h"

/* What can happen. An event's side is the one whose unit, card or count it is. */

typedef enum
{
  SAND_OPPONENT_TURN_BEGUN,
  SAND_OPPONENT_STAGE_REACHED,
  SAND_OPPONENT_CARDS_OWED,
  SAND_OPPONENT_CARDS_DRAWN,
  SAND_OPPONENT_CARDS_TURNED,
  SAND_OPPONENT_COMBAT_DRAWN,
  SAND_OPPONENT_DESCRIBED,
  SAND_OPPONENT_RESHUFFLED,
  SAND_OPPONENT_PLAYED,
  SAND_OPPONENT_ORDERS_SET,
  SAND_OPPONENT_SECTION_CHOSEN,
  SAND_OPPONENT_TIE_STOOD,
  SAND_OPPONENT_ORDERED,
  SAND_OPPONENT_ARTILLERY_ORDERED,
  SAND_OPPONENT_MOVED,
  SAND_OPPONENT_MARCH_BEGUN,
  SAND_OPPONENT_MARCH_CHECKED,
  SAND_OPPONENT_LEFT,
  SAND_OPPONENT_WIRE_CUT,
  SAND_OPPONENT_ATTACKED,
  SAND_OPPONENT_BOMBARDED,
  SAND_OPPONENT_TARGETED,
  SAND_OPPONENT_SHELLS_FELL,
  SAND_OPPONENT_STRUCK,
  SAND_OPPONENT_LOST,
  SAND_OPPONENT_FLAGGED,
  SAND_OPPONENT_RETREATED,
  SAND_OPPONENT_ADVANCED,
  SAND_OPPONENT_CRATERED,
  SAND_OPPONENT_COMBAT_OVER, /* of an attack or a bombardment */
  SAND_OPPONENT_OCCASION_ROLLED,
  SAND_OPPONENT_OCCASION_PASSED,
  SAND_OPPONENT_COMBAT_PLAYED,
  SAND_OPPONENT_EXTRA_ORDERS,
  SAND_OPPONENT_REINFORCED,
  SAND_OPPONENT_DUG_IN,
  SAND_OPPONENT_WIRE_LAID,
  SAND_OPPONENT_BOMBARD_ROLLED,
  SAND_OPPONENT_INCOME_TAKEN,
  SAND_OPPONENT_TRADED,
  SAND_OPPONENT_DISCARDED,
  SAND_OPPONENT_HQ_CHANGED,
  SAND_OPPONENT_SCORED,
  SAND_OPPONENT_ENDED,
  SAND_OPPONENT_PROPOSED,
  SAND_OPPONENT_ANSWERED,

  /* Facts from which a game builds its own rules; see rules/board/sand-tasks.h. */
  SAND_OPPONENT_TASK_BEGUN,
  SAND_OPPONENT_TASK_DONE,
  SAND_OPPONENT_ROLLED, /* battle dice that are no blow */
  SAND_OPPONENT_NOTED,
  SAND_OPPONENT_MARKER_SET,
  SAND_OPPONENT_ORDERS_CHANGED, /* the card in play gives other orders than it says */
  SAND_OPPONENT_UNIT_FLAGS_SET,
  SAND_OPPONENT_MOVES_REOPENED, /* the ordered units may move again, and fight no more */
  SAND_OPPONENT_STOOD,
  SAND_OPPONENT_UNIT_PLACED,
  SAND_OPPONENT_OVERLAY_CHANGED,
  SAND_OPPONENT_OBJECTIVE_HELD,
  SAND_OPPONENT_REACTED,
  SAND_OPPONENT_CARD_DROPPED,
  SAND_OPPONENT_CARD_SET_ASIDE,
  SAND_OPPONENT_COMMAND_SET,
  SAND_OPPONENT_LEADER_ORDERED,
  SAND_OPPONENT_LEADER_MOVED,
  SAND_OPPONENT_LEADER_LOST,

  /* An action that waits for dice, and Malecek's draw. */
  SAND_OPPONENT_ATTEMPT_BEGUN,
  SAND_OPPONENT_ATTEMPT_ENDED,
  SAND_OPPONENT_COMMAND_ROLLED,
  SAND_OPPONENT_TRY_ROLLED,
  SAND_OPPONENT_TRIES_RENEWED, /* cards that have failed may be tried again */

  /* Command points. */
  SAND_OPPONENT_MISSION_GIVEN,
  SAND_OPPONENT_PAID,
  SAND_OPPONENT_CHAIN_CLOSED, /* the side does not interrupt */
  SAND_OPPONENT_ORDER_BEGUN,
  SAND_OPPONENT_MISSION_ADVANCED,
  SAND_OPPONENT_ORDER_ENDED,
  SAND_OPPONENT_REFILLED,

  SAND_OPPONENT_MOVE_TOLD,
  SAND_OPPONENT_LOSS_TOLD, /* the loss itself follows */
  SAND_OPPONENT_EXIT_TOLD,
  SAND_OPPONENT_TURN_TOLD,

  SAND_OPPONENT_REPORTED,
  SAND_OPPONENT_COST_NOTED,
  SAND_OPPONENT_OCCASION_CAME,
  SAND_OPPONENT_OFFERED,
  SAND_OPPONENT_OFFER_DECLINED,
  SAND_OPPONENT_REAL_CARD_GONE,
  SAND_OPPONENT_INSTRUCTED,
  SAND_OPPONENT_DICE_TAKEN,
  SAND_OPPONENT_LAST_CARD_TOLD,
  SAND_OPPONENT_AIMED, /* the player has picked the hex for the A.I.'s artillery */

  SAND_OPPONENT_UNIT_SET,
  SAND_OPPONENT_UNIT_REMOVED,
  SAND_OPPONENT_UNIT_MOVED,
  SAND_OPPONENT_TERRAIN_SET,
  SAND_OPPONENT_OVERLAY_SET,
  SAND_OPPONENT_LEADER_SET,
  SAND_OPPONENT_HQ_SET,
  SAND_OPPONENT_MEDALS_SET,
  SAND_OPPONENT_DISCARDS_SET,
  SAND_OPPONENT_TARGET_SET,
  SAND_OPPONENT_DICE_SET,
  SAND_OPPONENT_ENEMY_SET,
  SAND_OPPONENT_HAND_SET,
  SAND_OPPONENT_N_EVENTS,
} SandOpponentEventKind;

typedef enum
{
  SAND_OPPONENT_PILE_COMMAND,
  SAND_OPPONENT_PILE_AUTOMATON, /* its own copy of the command deck */
  SAND_OPPONENT_PILE_COMBAT,
  SAND_OPPONENT_N_PILES,
} SandOpponentPile;

/* Why the A.I. did a thing. The first six are also why a unit is a threat, gravest first. */
typedef enum
{
  SAND_REASON_NONE,
  SAND_REASON_IN_TRENCH,
  SAND_REASON_BEHIND_LINE,
  SAND_REASON_NEXT_TO_TRENCH,
  SAND_REASON_NEXT_TO_UNIT,
  SAND_REASON_ADVANCING,    /* in no man's land, and first priority for want of any other */
  SAND_REASON_NO_MANS_LAND, /* second priority */
  SAND_REASON_VICTORY,
  SAND_REASON_FREE, /* the order can answer no threat */
  SAND_REASON_BEST_SHOT,
  SAND_REASON_OBJECTIVE,
  SAND_REASON_FIRING_POSITION,
  SAND_REASON_COVER,
  SAND_REASON_FORWARD,
  SAND_REASON_REGROUP,
  SAND_REASON_OVERRULED,
} SandReason;

/* Why a count changed, a piece gave way or the battle ended. */
typedef enum
{
  SAND_CAUSE_PLAYER, /* entered at the table */
  SAND_CAUSE_DICE,
  SAND_CAUSE_CARD,
  SAND_CAUSE_BARRED_RETREAT,
  SAND_CAUSE_DESTROYED,
  SAND_CAUSE_OBJECTIVE,
  SAND_CAUSE_EXIT,
  SAND_CAUSE_CLOCK,
  SAND_CAUSE_MEDALS,
  SAND_CAUSE_CONCEDED,
  SAND_CAUSE_EVASION,
  SAND_CAUSE_LAST_CARD,
  SAND_CAUSE_DRAWN, /* both sides reached their medals at once */
} SandCause;

/* How far the turn has got. */
typedef enum
{
  SAND_OPPONENT_STAGE_OPENING, /* before any card; at the table, the player's turn or the reports */
  SAND_OPPONENT_STAGE_CARD,
  SAND_OPPONENT_STAGE_ORDER,
  SAND_OPPONENT_STAGE_MOVE,
  SAND_OPPONENT_STAGE_BOMBARD,
  SAND_OPPONENT_STAGE_FIGHT,
  SAND_OPPONENT_STAGE_INCOME,
  SAND_OPPONENT_STAGE_CLOSING,
} SandOpponentStage;

/* What settled the section. */
typedef enum
{
  SAND_TIE_BREAK_CHOICE,
  SAND_TIE_BREAK_FIRST_PRIORITY,
  SAND_TIE_BREAK_SECOND_PRIORITY,
  SAND_TIE_BREAK_UNITS,
  SAND_TIE_BREAK_DIE,
} SandOpponentTieBreak;

typedef enum
{
  SAND_FATE_PLAYED,
  SAND_FATE_DISCARDED,
  SAND_FATE_CORRECTED,
} SandOpponentFate;

typedef struct
{
  SandReason reason;
  SandHex threat; /* the unit that it answers, or SAND_HEX_NONE */
} SandWhy;

#define SAND_WHY_NONE ((SandWhy){ SAND_REASON_NONE, SAND_HEX_NONE })

typedef struct
{
  int turn;
} SandTurnDetails;

typedef struct
{
  SandOpponentStage stage;
} SandStageDetails;

typedef struct
{
  SandDeckKind deck;
  int count; /* from now on */
} SandOwedDetails;

typedef struct
{
  SandOpponentPile pile;
} SandPileDetails;

typedef struct
{
  SandSection section;
  SandOpponentTieBreak settled_by;
  SandList die; /* if one was rolled */
} SandSectionChosenDetails;

typedef struct
{
  SandHex hex;
  SandWhy why;
} SandOrderedDetails;

typedef struct
{
  SandSection section; /* or SAND_SECTION_ANY */
  SandReason reason;
} SandArtilleryDetails;

typedef struct
{
  SandHex from;
  SandList path; /* the hexes entered */
  SandWhy why;
} SandMovedDetails;

typedef struct
{
  SandHex from;  /* SAND_HEX_NONE at the table */
  SandList path; /* the hexes still to enter, on the board */
  int checks;    /* 0 abandons the move */
} SandMarchDetails;

typedef struct
{
  SandList die;
  gboolean passed;
} SandMarchCheckDetails;

typedef struct
{
  SandHex from;
  SandHex to;
  SandWhy why;
} SandAttackedDetails;

typedef struct
{
  SandHex aim; /* SAND_HEX_NONE at the table */
  int hq;
  SandWhy why;
} SandBombardedDetails;

typedef struct
{
  SandList hexes; /* one for each shell that fell on a unit */
  gboolean heavy;
} SandShellsDetails;

typedef struct
{
  SandHex from;   /* SAND_HEX_NONE for shells, and at the table */
  SandHex to;     /* SAND_HEX_NONE at the table */
  SandList faces; /* empty if the outcome was entered */
  int hits;
  int flags;
} SandStruckDetails;

typedef struct
{
  SandHex hex;
  int figures;
  SandCause cause;
} SandLostDetails;

typedef struct
{
  SandHex hex;
  int steps; /* that the unit must retreat */
} SandFlaggedDetails;

typedef struct
{
  SandHex hex;
  int terrain; /* what it becomes */
} SandCraterDetails;

typedef struct
{
  SandMoment moment;
  SandList die;
  gboolean passed; /* so that it plays a card */
} SandOccasionRollDetails;

typedef struct
{
  SandMoment moment;
} SandMomentDetails;

typedef struct
{
  int card;
  int hq;
} SandCardPriceDetails;

typedef struct
{
  SandHex hex;
  int figures;
} SandReinforcedDetails;

typedef struct
{
  SandList die;
  gboolean passed;   /* so that it fires */
  SandReason reason; /* for the target */
} SandBombardRollDetails;

typedef struct
{
  SandOpponentIncome income;
  int amount;
  SandList die; /* if the automaton rolled one */
} SandIncomeDetails;

typedef struct
{
  int change;
  SandCause cause;
} SandHqChangeDetails;

typedef struct
{
  int change;
  SandCause cause;
  SandHex hex; /* or SAND_HEX_NONE */
} SandScoredDetails;

typedef struct
{
  SandCause cause;
} SandCauseDetails;

/* Any action that the A.I. can propose or that can wait for dice, in the one shape that files have
 * for them all. */
typedef struct
{
  SandOpponentActionKind kind;
  int card;     /* or SAND_OPPONENT_NO_CARD */
  SandHex from; /* or SAND_HEX_NONE */
  SandHex to;   /* or SAND_HEX_NONE */
  int hq;
  int choice; /* a SandSection or a SandOpponentIncome */
  SandList hexes;
} SandProposalDetails;

typedef struct
{
  gboolean overruled;
  gboolean no_bombardment; /* overruling called it off */
} SandAnswerDetails;

typedef struct
{
  SandCostDetails card;
  gboolean correction;
} SandCostNotedDetails;

typedef struct
{
  int place;    /* from 1 */
  SandList die; /* if one broke a tie */
} SandOfferDetails;

typedef struct
{
  int place; /* from 1 */
  SandOpponentFate fate;
  int hq; /* paid */
} SandCardGoneDetails;

typedef struct
{
  SandReason reason;
} SandReasonDetails;

typedef struct
{
  SandHex from;
  SandHex to;
  SandList via;    /* the hexes between, where the game minds them */
  SandCause cause; /* SAND_CAUSE_EVASION, or else it was driven back */
} SandRetreatedDetails;

/* Something that has to be done before the turn can go on. What its members mean is up to its
 * kind, and those that it does not use are 0. */
typedef struct
{
  int kind; /* a place among the game's tasks */
  SandHex hex;
  SandHex other;
  int count;
  int more;
} SandTaskDetails;

typedef struct
{
  int note;    /* a place among the game's notes */
  SandHex hex; /* or SAND_HEX_NONE */
} SandNoteDetails;

typedef struct
{
  int kind;
  SandHex hex; /* these two may be SAND_HEX_NONE */
  SandHex other;
  int value;
} SandMarkerDetails;

typedef struct
{
  SandHex hex;
  SandList flags; /* all that it now has, as the numbers of the bits */
} SandUnitFlagsDetails;

typedef struct
{
  int objective; /* from 1 */
  gboolean held;
} SandObjectiveDetails;

typedef struct
{
  SandHex from;
  SandList path;   /* the hexes entered; none if he stays */
  SandCause cause; /* SAND_CAUSE_EVASION, or else it is his move */
} SandLeaderMovedDetails;

typedef struct
{
  SandHex hex;
  SandCause cause; /* SAND_CAUSE_EXIT if he got away */
} SandLeaderLostDetails;

typedef struct
{
  SandList faces;
  int n_cards;
} SandCommandRollDetails;

typedef struct
{
  SandList faces;
  gboolean passed;
  SandDeckKind deck;
  int card;
} SandTryDetails;

typedef enum
{
  SAND_MISSION_WAITING,
  SAND_MISSION_MOVED,
  SAND_MISSION_DIVERTED, /* it may attack the enemy in its way instead */
  SAND_MISSION_OVER,
} SandMissionStep;

/* Why a mission fell short. */
typedef enum
{
  SAND_HINDRANCE_NONE,
  SAND_HINDRANCE_DISPLACED, /* one of the last two, where it is not known which */
  SAND_HINDRANCE_WAY_TAKEN,
  SAND_HINDRANCE_TARGET_GONE,
  SAND_HINDRANCE_OUT_OF_REACH,
  SAND_HINDRANCE_UNABLE,
  SAND_HINDRANCE_DRIVEN_BACK,
  SAND_HINDRANCE_DESTROYED,
} SandHindrance;

typedef struct
{
  SandHex hex; /* SAND_HEX_NONE for the reserve artillery */
  SandList path;
  SandHex target; /* or SAND_HEX_NONE */
  SandMissionTask task;
  gboolean leader; /* he goes without his unit */
} SandMissionDetails;

typedef struct
{
  int price;
  gboolean interrupts;
} SandPaidDetails;

typedef struct
{
  int mission; /* its place in the chain, from 1 */
  SandMissionStep step;
  SandHex hex; /* where that leaves the piece */
  SandHex blocker;
  SandHindrance hindrance;
} SandMissionProgress;

/* A SandEvent of this system. Only the member that is named after its kind has a value. */
typedef union
{
  struct
  {
    SandOpponentEventKind kind;
    SandSide side;
    union
    {
      SandDetails any;

      SandTurnDetails turn_begun;
      SandStageDetails stage_reached;
      SandOwedDetails cards_owed;
      SandDrawDetails drawn;       /* of CARDS_DRAWN, CARDS_TURNED and COMBAT_DRAWN */
      SandOrdersDetails described; /* a real card joins the hand */
      SandPileDetails reshuffled;
      SandCardDetails played;
      SandOrdersDetails orders_set; /* what the card just played gives */
      SandSectionChosenDetails section_chosen;
      SandRollDetails tie_stood; /* the die must be rolled again */
      SandOrderedDetails ordered;
      SandArtilleryDetails artillery_ordered;
      SandMovedDetails moved;
      SandMarchDetails march_begun;
      SandMarchCheckDetails march_checked;
      SandHexDetails left;
      SandHexDetails wire_cut;
      SandAttackedDetails attacked;
      SandBombardedDetails bombarded;
      SandRollDetails targeted;
      SandShellsDetails shells_fell;
      SandStruckDetails struck;
      SandLostDetails lost;
      SandFlaggedDetails flagged;
      SandRetreatedDetails retreated;
      SandShiftDetails advanced;
      SandCraterDetails cratered;
      SandOccasionRollDetails occasion_rolled;
      SandMomentDetails occasion_passed;
      SandCardPriceDetails combat_played;
      SandCountDetails extra_orders;
      SandReinforcedDetails reinforced;
      SandHexDetails dug_in;
      SandHexDetails wire_laid;
      SandBombardRollDetails bombard_rolled;
      SandIncomeDetails income_taken;
      SandCardPriceDetails traded;
      SandCardDetails discarded;
      SandHqChangeDetails hq_changed;
      SandScoredDetails scored;
      SandCauseDetails ended; /* the side has won */
      SandProposalDetails proposed;
      SandAnswerDetails answered;

      SandTaskDetails task_begun;
      SandRollDetails rolled;
      SandNoteDetails noted;
      SandMarkerDetails marker_set;
      SandOrdersDetails orders_changed;
      SandUnitFlagsDetails unit_flags_set;
      SandHexDetails stood;
      SandUnitDetails unit_placed;
      SandOverlayDetails overlay_changed;
      SandObjectiveDetails objective_held;
      SandCardDetails reacted;
      SandCardDetails card_dropped;
      SandCardDetails card_set_aside;
      SandCountDetails command_set;
      SandHexDetails leader_ordered;
      SandLeaderMovedDetails leader_moved;
      SandLeaderLostDetails leader_lost;

      SandProposalDetails attempt_begun;
      SandCommandRollDetails command_rolled;
      SandTryDetails try_rolled;
      SandMissionDetails mission_given;
      SandPaidDetails paid;
      SandMissionProgress mission_advanced;
      SandCountDetails refilled;

      SandToldMoveDetails move_told;
      SandHexDetails loss_told;
      SandHexDetails exit_told;

      SandReportDetails reported;
      SandCostNotedDetails cost_noted;
      SandOfferDetails offered;
      SandCardGoneDetails real_card_gone;
      SandReasonDetails instructed; /* the gravest threat that the card can answer */
      SandCountDetails dice_taken;
      SandOrdersDetails last_card_told; /* what the player's last card gave */

      SandUnitDetails unit_set;
      SandHexDetails unit_removed;
      SandShiftDetails unit_moved;
      SandTerrainDetails terrain_set;
      SandOverlayDetails overlay_set;
      SandLeaderDetails leader_set;
      SandCountDetails hq_set;
      SandCountDetails medals_set;
      SandCountDetails target_set;
      SandSourceDetails dice_set;
      SandSeatDetails enemy_set;
      SandSourceDetails hand_set;
      SandCountDetails discards_set;
    };
  };
  SandEvent base;
} SandOpponentEvent;

G_STATIC_ASSERT (sizeof (SandOpponentEvent) == sizeof (SandEvent));

static inline const SandOpponentEvent *
sand_opponent_event (const SandEvent *event)
{
  return (const SandOpponentEvent *) event;
}

/* A SandEvent, from its kind, its side and the member for that kind. */
#define SAND_OPPONENT_EVENT(...) ((SandOpponentEvent){ { __VA_ARGS__ } }.base)

#define sand_opponent_emit(journal, ...)                                                           \
  sand_journal_add (journal, &SAND_OPPONENT_EVENT (__VA_ARGS__))

/* The dice that were rolled for @event; empty if it has none. */
SandList sand_opponent_event_get_dice (const SandOpponentEvent *event);
