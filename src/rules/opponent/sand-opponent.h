/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-system.h"
#include "rules/trench/sand-trench-field.h"
#include "rules/trench/sand-trench-orders.h"
#include "rules/trench/sand-trench-scenario.h"

/* The trench battle against the automaton, on the board or beside a real table.
 * docs/opponent.md has the rules, the settings and the action words. What a screen may ask about
 * a position is in sand-opponent-query.h. */

extern const SandSystem sand_opponent_system;

/* Whichever army the player takes, it is the first side; board.top says whose edge is row A. */
#define SAND_OPPONENT_PLAYER SAND_SIDE_FIRST
#define SAND_OPPONENT_AI SAND_SIDE_SECOND

#define SAND_OPPONENT_NO_CARD (-1)
#define SAND_OPPONENT_MAX_TURNED 2 /* command cards that the automaton plays in a turn */
#define SAND_OPPONENT_MAX_HELD 12  /* combat cards, before discarding */
#define SAND_OPPONENT_MAX_REPORT 9
#define SAND_OPPONENT_MAX_SCORE 999

typedef enum
{
  SAND_OPPONENT_RECRUIT,
  SAND_OPPONENT_STANDARD,
  SAND_OPPONENT_VETERAN,
} SandOpponentLevel;

extern const char *const sand_opponent_level_words[];

/* The settings, with the default first. A pair is "player,A.I.", or one number for both.
 *
 *   mode              board, table
 *   scenario          an id or a file; not used at the table
 *   side              bottom, top: the player's army
 *   level             standard, recruit, veteran
 *   edges             on, off: off drops the whole procedure, and the A.I. holds a hand
 *   second-card, movement-checks, double-income     on, off
 *   reorder           off, on: each of the A.I.'s cards may order the same unit
 *   dice              app, table
 *   cards             app, table (the default at the table): command cards
 *   combat-cards      app, table: on the board, where they are then picked from the deck
 *   confirm           off, on: the A.I. proposes each choice, to be accepted or overruled
 *   ruleset, deck, combat-deck                      ids or files
 *   command, combat-hand, hq, artillery, medals     pairs, in place of the scenario's
 *   losses            a pair: figures missing at the start
 *   starts            player, ai: in place of the scenario's
 *   pile              how many real cards the A.I.'s pile has
 *   name              what to call the battle */
typedef struct
{
  SandSetup base;

  gboolean on_board;
  SandOpponentLevel level;
  gboolean automaton; /* the A.I. follows the procedure */
  gboolean second_card;
  gboolean movement_checks;
  gboolean double_income;
  gboolean reorder;
  gboolean real_dice;
  gboolean real_cards;
  gboolean real_combat_cards;
  gboolean confirm;
  int pile_size;

  SandTrenchRules rules;
  SandTrenchDeck decks[SAND_TRENCH_N_DECKS];
  SandTrenchScenario scenario; /* with the settings worked in; at the table its map is empty */
  SandTrenchZones zones;
} SandOpponentSetup;

typedef enum
{
  SAND_OPPONENT_PILE_COMMAND,
  SAND_OPPONENT_PILE_AUTOMATON, /* its own copy of the command deck */
  SAND_OPPONENT_PILE_COMBAT,
  SAND_OPPONENT_N_PILES,
} SandOpponentPile;

/* What a roll is for. The last two are of battle dice, the rest of ordinary ones. */
typedef enum
{
  SAND_OPPONENT_ROLL_MOVEMENT,
  SAND_OPPONENT_ROLL_COMBAT_CARD,
  SAND_OPPONENT_ROLL_BOMBARDMENT,
  SAND_OPPONENT_ROLL_SECTION_TIE,
  SAND_OPPONENT_ROLL_CARD_TIE,
  SAND_OPPONENT_ROLL_INCOME,
  SAND_OPPONENT_ROLL_TARGETING,
  SAND_OPPONENT_ROLL_ATTACK,
  SAND_OPPONENT_ROLL_SHELLS,
} SandOpponentRoll;

/* What the battle waits for, with the actions that answer it. */
typedef enum
{
  SAND_OPPONENT_PHASE_OVER,
  SAND_OPPONENT_PHASE_DRAW,    /* DRAW, or DRAW_COMBAT */
  SAND_OPPONENT_PHASE_ROLL,    /* ROLL or ROLL_BATTLE; for an attack or a bombardment, OUTCOME */
  SAND_OPPONENT_PHASE_TURN_UP, /* one of the A.I.'s real cards: TURN_UP, DESCRIBE */
  SAND_OPPONENT_PHASE_PLAY,    /* PLAY; with real cards any card of the deck, or DESCRIBE */
  SAND_OPPONENT_PHASE_SECTION, /* SECTION */
  SAND_OPPONENT_PHASE_ORDER,   /* ORDER, ORDER_ARTILLERY, DONE; before any order, COMBAT */
  SAND_OPPONENT_PHASE_MOVE,    /* MOVE, LEAVE, DONE; or begin to fight, which ends all moves */
  SAND_OPPONENT_PHASE_BOMBARD, /* BOMBARD, DECLINE */
  SAND_OPPONENT_PHASE_FIGHT,   /* ATTACK, CUT, DONE */
  SAND_OPPONENT_PHASE_COMBAT_CARD, /* COMBAT, DECLINE; the player is asked only for reactions */
  SAND_OPPONENT_PHASE_RETREAT,     /* RETREAT */
  SAND_OPPONENT_PHASE_ADVANCE,     /* ADVANCE, DECLINE */
  SAND_OPPONENT_PHASE_OUTCOME,     /* of a bombardment, for further hexes: OUTCOME, DONE */
  SAND_OPPONENT_PHASE_INCOME,      /* TAKE; before that, TRADE */
  SAND_OPPONENT_PHASE_DISCARD,     /* DISCARD */

  /* At the table, where REPORT, HQ, MEDAL and NO_UNITS are good at any time. */
  SAND_OPPONENT_PHASE_OWN_TURN,  /* MARCH, OCCASION, FIGHT, DONE */
  SAND_OPPONENT_PHASE_REPORT,    /* DONE, once the reports are right */
  SAND_OPPONENT_PHASE_COST,      /* of a combat card that the A.I. draws: COST */
  SAND_OPPONENT_PHASE_LAST_CARD, /* the player's, for the A.I. to repeat: LAST_CARD, DESCRIBE */
  SAND_OPPONENT_PHASE_AIM,       /* DONE, once the player has picked the hex for its artillery */
  SAND_OPPONENT_PHASE_OFFER,     /* the A.I. plays table.offered: DONE; DECLINE if it cannot */
  SAND_OPPONENT_PHASE_CARRY_OUT, /* the orders of the A.I.'s card: OCCASION, FIGHT, DONE */

  SAND_OPPONENT_PHASE_RESUME, /* a file stopped between two prompts: DONE */
} SandOpponentPhase;

typedef struct
{
  SandOpponentPhase phase;
  SandSide side;         /* whose choice, roll or card it is, whoever enters it */
  int count;             /* of dice or cards */
  SandOpponentRoll roll; /* in PHASE_ROLL */
  SandOpponentPile pile; /* in PHASE_DRAW */
  SandMoment moment;     /* of a combat card or the roll for one */
  SandHex hex;           /* the unit or aim concerned, or SAND_HEX_NONE */
  gboolean proposed;     /* the A.I. has proposed its answer: ACCEPT, or answer in its place */
} SandOpponentWait;

/* Beside each, the slots that it uses. Those in brackets are optional, and unless they are plain
 * numbers their absence is not zero: begin with sand_opponent_action(). */
typedef enum
{
  SAND_OPPONENT_DONE,
  SAND_OPPONENT_DECLINE,
  SAND_OPPONENT_ACCEPT,
  SAND_OPPONENT_ROLL,            /* list: faces of the ordinary die */
  SAND_OPPONENT_ROLL_BATTLE,     /* list: SandTrenchFace */
  SAND_OPPONENT_DRAW,            /* list: command cards */
  SAND_OPPONENT_DRAW_COMBAT,     /* list: combat cards */
  SAND_OPPONENT_TURN_UP,         /* card */
  SAND_OPPONENT_DESCRIBE,        /* see sand_opponent_orders_to_args() */
  SAND_OPPONENT_PLAY,            /* card */
  SAND_OPPONENT_SECTION,         /* choice: SandSection */
  SAND_OPPONENT_ORDER,           /* list: hexes */
  SAND_OPPONENT_ORDER_ARTILLERY, /* choice: SandSection, or SAND_SECTION_ANY */
  SAND_OPPONENT_MOVE,            /* from, to, [list: the hexes between, to pick the path] */
  SAND_OPPONENT_LEAVE,           /* from */
  SAND_OPPONENT_BOMBARD,         /* to, amount: HQ, [card: a combat card] */
  SAND_OPPONENT_ATTACK,          /* from, to, [card: a combat card] */
  SAND_OPPONENT_CUT,             /* from */
  SAND_OPPONENT_COMBAT,          /* card, [list: the one hex that it is played on] */
  SAND_OPPONENT_RETREAT,         /* to: where the retreat ends */
  SAND_OPPONENT_ADVANCE,
  SAND_OPPONENT_TAKE,    /* choice: SandOpponentIncome */
  SAND_OPPONENT_TRADE,   /* card */
  SAND_OPPONENT_DISCARD, /* card */
  SAND_OPPONENT_OUTCOME, /* amount: losses, [choice: flags], [extra: HQ]; of a bombardment also
                          * [to: the hex, if not the aim], [reason: 1 for a crater] */
  SAND_OPPONENT_CONCEDE,

  /* At the table. */
  SAND_OPPONENT_MARCH,     /* amount: the hexes that a unit of the player's sets out to move */
  SAND_OPPONENT_OCCASION,  /* a moment has come at which the A.I. might play a combat card */
  SAND_OPPONENT_FIGHT,     /* owner, amount: battle dice to roll, whose HQ faces are credited */
  SAND_OPPONENT_REPORT,    /* choice: the player's section; amount, extra, unit, reason: the four
                            * members of SandOpponentReport */
  SAND_OPPONENT_COST,      /* amount, [choice: SandMoment up to SAND_MOMENT_OTHER] */
  SAND_OPPONENT_HQ,        /* owner, amount: gained, or spent if negative */
  SAND_OPPONENT_MEDAL,     /* owner */
  SAND_OPPONENT_NO_UNITS,  /* owner: the side that has lost its last */
  SAND_OPPONENT_LAST_CARD, /* card */

  /* Corrections, wherever anything is real. */
  SAND_OPPONENT_SET_UNIT,     /* to, owner, unit: SandTrenchKind, amount: figures */
  SAND_OPPONENT_REMOVE_UNIT,  /* from */
  SAND_OPPONENT_MOVE_UNIT,    /* from, to */
  SAND_OPPONENT_SET_TERRAIN,  /* to, choice: SandTerrain, [owner], [extra: 1 for wire] */
  SAND_OPPONENT_SET_HQ,       /* owner, amount */
  SAND_OPPONENT_SET_MEDALS,   /* owner, amount */
  SAND_OPPONENT_SET_DISCARDS, /* amount: of the A.I.'s real pile */
  SAND_OPPONENT_ADD_CARD,     /* at the table: as COST */
  SAND_OPPONENT_DROP_CARD,    /* at the table: unit: the card's place, from 1 */
  SAND_OPPONENT_N_ACTIONS,
} SandOpponentActionKind;

typedef enum
{
  SAND_OPPONENT_INCOME_HQ,
  SAND_OPPONENT_INCOME_CARDS,
} SandOpponentIncome;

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

/* Why a count changed. */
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
} SandCause;

/* How far the turn has got. */
typedef enum
{
  SAND_OPPONENT_STAGE_OPENING, /* at the table: the player's turn, or the reports */
  SAND_OPPONENT_STAGE_CARD,
  SAND_OPPONENT_STAGE_ORDER,
  SAND_OPPONENT_STAGE_MOVE,
  SAND_OPPONENT_STAGE_BOMBARD,
  SAND_OPPONENT_STAGE_FIGHT,
  SAND_OPPONENT_STAGE_INCOME,
  SAND_OPPONENT_STAGE_CLOSING,
} SandOpponentStage;

/* An event's side is the one whose unit, card or count it is. "why" is two slots: reason, a
 * SandReason, and [extra], the hex of the threat. */
typedef enum
{
  SAND_OPPONENT_TURN_BEGUN,        /* amount: the turn */
  SAND_OPPONENT_STAGE_REACHED,     /* choice: SandOpponentStage */
  SAND_OPPONENT_CARDS_OWED,        /* choice: SandTrenchDeckKind, amount: how many from now on */
  SAND_OPPONENT_CARDS_DRAWN,       /* list; secret */
  SAND_OPPONENT_CARDS_TURNED,      /* list: the automaton's */
  SAND_OPPONENT_COMBAT_DRAWN,      /* list; secret */
  SAND_OPPONENT_DESCRIBED,         /* orders: a real card joins the hand */
  SAND_OPPONENT_RESHUFFLED,        /* choice: SandOpponentPile */
  SAND_OPPONENT_PLAYED,            /* card */
  SAND_OPPONENT_ORDERS_SET,        /* orders: what that card gives */
  SAND_OPPONENT_SECTION_CHOSEN,    /* choice, reason: SandOpponentTieBreak, [list: the die] */
  SAND_OPPONENT_TIE_STOOD,         /* list: the die, which must be rolled again */
  SAND_OPPONENT_ORDERED,           /* from, why */
  SAND_OPPONENT_ARTILLERY_ORDERED, /* choice: the section, reason */
  SAND_OPPONENT_MOVED,             /* from, list: the hexes entered, why */
  SAND_OPPONENT_MARCH_BEGUN,       /* [from], [list: hexes still to enter], amount: how many */
  SAND_OPPONENT_MARCH_CHECKED,     /* list: the die, choice: 1 if passed */
  SAND_OPPONENT_LEFT,              /* from */
  SAND_OPPONENT_WIRE_CUT,          /* from */
  SAND_OPPONENT_ATTACKED,          /* from, to, why */
  SAND_OPPONENT_BOMBARDED,         /* [to], amount: HQ paid, why */
  SAND_OPPONENT_TARGETED,          /* list: the targeting dice */
  SAND_OPPONENT_SHELLS_FELL,       /* [list: a hex for each shell on a unit], choice: 1 if heavy */
  SAND_OPPONENT_STRUCK,      /* [from], [to], [list: battle dice], amount: hits, choice: flags; with
                              * no dice the outcome was entered; with no from, shells or the table */
  SAND_OPPONENT_LOST,        /* from, amount: figures, reason: SandCause */
  SAND_OPPONENT_FLAGGED,     /* from, amount: hexes that it must retreat */
  SAND_OPPONENT_RETREATED,   /* from, to */
  SAND_OPPONENT_ADVANCED,    /* from, to */
  SAND_OPPONENT_CRATERED,    /* to, choice: the new SandTerrain */
  SAND_OPPONENT_COMBAT_OVER, /* of an attack or a bombardment */
  SAND_OPPONENT_OCCASION_ROLLED, /* reason: SandMoment, list: the die, choice: 1 if it plays */
  SAND_OPPONENT_OCCASION_PASSED, /* reason: SandMoment */
  SAND_OPPONENT_COMBAT_PLAYED,   /* card, amount: HQ paid */
  SAND_OPPONENT_EXTRA_ORDERS,    /* amount */
  SAND_OPPONENT_REINFORCED,      /* to, amount: figures */
  SAND_OPPONENT_DUG_IN,          /* to */
  SAND_OPPONENT_WIRE_LAID,       /* to */
  SAND_OPPONENT_BOMBARD_ROLLED,  /* list: the die, choice: 1 if it fires, reason: the target's */
  SAND_OPPONENT_INCOME_TAKEN, /* choice: SandOpponentIncome, amount, [list: the automaton's die] */
  SAND_OPPONENT_TRADED,       /* card, amount: HQ */
  SAND_OPPONENT_DISCARDED,    /* card */
  SAND_OPPONENT_HQ_CHANGED,   /* amount: the change, reason: SandCause */
  SAND_OPPONENT_SCORED,       /* amount: the change, reason: SandCause, [to] */
  SAND_OPPONENT_ENDED,        /* the side has won; reason: SandCause */
  SAND_OPPONENT_PROPOSED,     /* unit: the kind of action, and that action's slots */
  SAND_OPPONENT_ANSWERED,     /* choice: 1 if overruled, extra: 1 if that calls off a bombardment */

  SAND_OPPONENT_REPORTED,   /* as the action */
  SAND_OPPONENT_COST_NOTED, /* as the action; extra: 1 for a correction */
  SAND_OPPONENT_OCCASION_CAME,
  SAND_OPPONENT_OFFERED, /* unit: the card's place from 1, [list: the die] */
  SAND_OPPONENT_OFFER_DECLINED,
  SAND_OPPONENT_REAL_CARD_GONE, /* unit: its place, reason: SandOpponentFate, amount: HQ paid */
  SAND_OPPONENT_INSTRUCTED,     /* reason: the gravest threat that the card can answer */
  SAND_OPPONENT_DICE_TAKEN,     /* amount */
  SAND_OPPONENT_LAST_CARD_TOLD, /* orders: what the player's last card gave */
  SAND_OPPONENT_AIMED,          /* the player has picked the hex for the A.I.'s artillery */

  SAND_OPPONENT_UNIT_SET, /* these as their actions, with the owner as the event's side */
  SAND_OPPONENT_UNIT_REMOVED,
  SAND_OPPONENT_UNIT_MOVED,
  SAND_OPPONENT_TERRAIN_SET,
  SAND_OPPONENT_HQ_SET,
  SAND_OPPONENT_MEDALS_SET,
  SAND_OPPONENT_DISCARDS_SET,
  SAND_OPPONENT_N_EVENTS,
} SandOpponentEventKind;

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
  SandList hand;   /* command cards; the automaton's are those turned up and not yet played */
  SandList combat; /* combat cards; none at the table */
  int n_hidden[SAND_TRENCH_N_DECKS]; /* cards wiped from those two in an observed state */
  int owed[SAND_TRENCH_N_DECKS];     /* cards still to be drawn */
  int hq;
  int objective_medals; /* the part of the score that is for ground held */

  SandTrenchOrders last_orders; /* of its latest command card */
  gboolean played_combat;       /* in this turn */
  int in_force;                 /* the combat card at work now, or SAND_OPPONENT_NO_CARD */
  guint moments_passed;         /* bits: 1 << SandMoment */
} SandOpponentArmy;

/* The turn in progress. */
typedef struct
{
  SandOpponentStage stage;
  int n_played;
  int card;                /* the latest played, or SAND_OPPONENT_NO_CARD */
  SandTrenchOrders orders; /* what it gives, less the artillery's order */
  gboolean any_ordered;

  gboolean bombard_rolled;
  gboolean must_bombard; /* it passed that roll */
  gboolean artillery_spent;
  gboolean artillery_ordered; /* and still to fire */
  SandSection artillery_section;

  SandMoment must_play; /* the automaton has rolled to play a combat card */
  gboolean traded;
  gboolean clock_struck;
  gboolean last_card_told; /* at the table */
} SandOpponentTurn;

/* A move under the movement checks. */
typedef struct
{
  int left; /* hexes still to roll for; 0 if no unit is on its way */
  int moved;
  SandHex at;
  SandList path;
} SandOpponentMarch;

typedef enum
{
  SAND_COMBAT_NONE,
  SAND_COMBAT_ATTACK,      /* declared */
  SAND_COMBAT_FORESTALLED, /* the defender has struck first */
  SAND_COMBAT_ATTACK_ROLLED,
  SAND_COMBAT_BOMBARDMENT, /* declared */
  SAND_COMBAT_SHELLS,      /* they have fallen, and are rolled for hex by hex */
  SAND_COMBAT_ENTERED,     /* the player is entering what the bombardment did */
} SandCombatStage;

typedef struct
{
  SandCombatStage stage;
  SandHex from; /* the attacker; SAND_HEX_NONE for artillery */
  SandHex to;   /* the target or the aim; SAND_HEX_NONE at the table */
  int paid;
  gboolean aimed; /* at the table */
  gboolean heavy;
  SandList shells; /* the hex of each that is still to be rolled for */

  int flags; /* hexes that the unit on @flagged must still retreat */
  SandHex flagged;
} SandOpponentCombat;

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
  SandOpponentReport reports[SAND_N_SECTIONS]; /* by the player's own left and right */
  SandList costs;                              /* of the A.I.'s combat cards, as they lie */
  SandList moments;                            /* of the same; SAND_MOMENT_NONE if not told */
  gboolean occasion;                           /* the player has called one */
  int offered;                                 /* a place from 1, or 0 */
  guint declined;                              /* bits: places from 0, on this occasion */
  gboolean instructed;                         /* the card's priorities have been told */
  int dice;                                    /* battle dice about to be rolled, by */
  SandSide roller;
} SandOpponentTable;

/* base.turn counts pairs of turns, and base.score is medals. */
typedef struct
{
  SandState base;
  SandTrenchBoard board;
  SandOpponentArmy armies[SAND_N_SIDES];
  SandOpponentTurn turn;
  SandOpponentMarch march;
  SandOpponentCombat combat;
  SandOpponentTable table;

  SandPile piles[SAND_OPPONENT_N_PILES]; /* empty where the cards are real */
  SandPile discards[SAND_OPPONENT_N_PILES];
  int n_discards; /* of the automaton's pile, real or not */

  /* Real cards known only by their orders. They are numbered on from the deck's last card. */
  SandTrenchOrders described[SAND_OPPONENT_MAX_TURNED];

  gboolean has_proposal;
  SandAction proposal;
  int n_instructions; /* proposals in this turn, for numbering them */

  /* An observed state remembers what is awaited, which may hang on cards that it has lost. */
  gboolean has_wait;
  SandOpponentWait wait;
} SandOpponentState;

static inline const SandOpponentSetup *
sand_opponent_setup (const SandSetup *setup)
{
  return (const SandOpponentSetup *) setup;
}

static inline const SandOpponentState *
sand_opponent_state (const SandState *state)
{
  return (const SandOpponentState *) state;
}

static inline const SandOpponentSetup *
sand_opponent_setup_of (const SandOpponentState *state)
{
  return sand_opponent_setup (state->base.setup);
}

/* An action of @kind with every optional slot absent. */
SandAction sand_opponent_action (SandOpponentActionKind kind);

/* The slots of DESCRIBE, DESCRIBED and ORDERS_SET. */
SandArgs sand_opponent_orders_to_args (const SandTrenchOrders *orders);
SandTrenchOrders sand_opponent_orders_from_args (const SandArgs *args);

/* A whole <scenario>, for an editor. On failure @faulty is the hex at fault or SAND_HEX_NONE, and
 * @scenario holds what could be read. It borrows its strings from @document. */
gboolean sand_opponent_read_scenario (SandTrenchScenario *scenario,
                                      const SandNode *document,
                                      SandHex *faulty,
                                      GError **error);
SandNode *sand_opponent_write_scenario (const SandTrenchScenario *scenario);

/* The same for a <ruleset> and a <deck>, which editors change as documents. */
gboolean
sand_opponent_read_ruleset (SandTrenchRules *rules, const SandNode *document, GError **error);
gboolean sand_opponent_read_deck (SandTrenchDeck *deck, const SandNode *document, GError **error);

#define SAND_OPPONENT_DEFAULT_RULESET "trench"
#define SAND_OPPONENT_DEFAULT_SCENARIO "first-light"
