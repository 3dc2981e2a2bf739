/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/material/sand-game.h"
#include "rules/turn/sand-opponent-chain.h"

/* The setup and the position of a battle. */

/* Whichever army the player takes, it is the first side; board.top says whose edge is row A. The
 * second is the computer's unless the seats say otherwise. */
#define SAND_OPPONENT_PLAYER SAND_SIDE_FIRST
#define SAND_OPPONENT_AI SAND_SIDE_SECOND

#define SAND_OPPONENT_MAX_TURNED 2 /* command cards that the automaton plays in a turn */
#define SAND_OPPONENT_MAX_HELD 12  /* combat cards, before discarding */
#define SAND_OPPONENT_MAX_TASKS 32
#define SAND_OPPONENT_MAX_LOTS 16
#define SAND_OPPONENT_MAX_REPORT 9
#define SAND_OPPONENT_MAX_SCORE 999

typedef enum
{
  SAND_OPPONENT_RECRUIT,
  SAND_OPPONENT_STANDARD,
  SAND_OPPONENT_VETERAN,
} SandOpponentLevel;

extern const char *const sand_opponent_level_words[];

/* The setting "orders". */
typedef enum
{
  SAND_ORDERS_BY_CARDS,
  SAND_ORDERS_BY_DRAW,
  SAND_ORDERS_BY_POINTS,
} SandOrdersBy;

typedef struct _SandMode SandMode;
typedef struct _SandCommandSystem SandCommandSystem;
typedef struct _SandThreatSource SandThreatSource;

typedef struct
{
  SandSetup base;

  /* What the battle is put together from; see sand-turn-parts.h. */
  const SandGame *game;
  const SandMode *mode;
  SandSeat seats[SAND_N_SIDES]; /* as the battle began */
  const SandCommandSystem *commands[SAND_N_SIDES];
  const SandThreatSource *threat_source;

  gboolean real_command_cards[SAND_N_SIDES]; /* as the battle began */

  /* The settings, which sand-opponent.h lists. */
  gboolean on_board;
  SandOpponentLevel level;
  SandOrdersBy orders;
  int allotments[SAND_N_SIDES];
  gboolean automaton; /* the A.I. follows the procedure */
  gboolean second_card;
  gboolean movement_checks;
  gboolean double_income;
  gboolean reorder;
  gboolean real_dice;
  gboolean real_cards;
  gboolean real_combat_cards;
  gboolean confirm;
  gboolean told_turns;  /* a person takes his turn on a real table, and tells what changed */
  gboolean hides_hands; /* of two people, each sees only his own */
  int pile_size;

  SandRuleset *ruleset;
  SandDeck decks[SAND_N_DECKS];
  SandScenario scenario; /* with the settings worked in; at the table its map is empty */
  SandZones zones;
} SandOpponentSetup;

/* What a roll is for. Those before an attack are of ordinary dice, the rest of battle dice. */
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
  SAND_OPPONENT_ROLL_EFFECT,  /* for a task that is no blow */
  SAND_OPPONENT_ROLL_COMMAND, /* these two are for Malecek's draw */
  SAND_OPPONENT_ROLL_TRY,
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
  SAND_OPPONENT_PHASE_DEFEND,      /* before the enemy's roll: EVADE, REACT, DECLINE */
  SAND_OPPONENT_PHASE_CHOOSE,      /* a hex, for a card or a rule: CHOOSE, DECLINE */
  SAND_OPPONENT_PHASE_KEEP,        /* one of some cards: KEEP */
  SAND_OPPONENT_PHASE_LOT,         /* LOT, which is always the generator's */
  SAND_OPPONENT_PHASE_COMMAND,     /* under command points: COMMAND, COMMAND_ARTILLERY, PAY, DONE */
  SAND_OPPONENT_PHASE_INTERRUPT,   /* as that, with DECLINE for DONE */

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

typedef struct
{
  SandList hand;   /* command cards; the automaton's are those turned up and not yet played */
  SandList combat; /* combat cards; none at the table */
  int n_hidden[SAND_N_DECKS]; /* cards wiped from those two in an observed state */
  int owed[SAND_N_DECKS];     /* cards still to be drawn */
  int command;                /* the size of a full hand */
  int target;                 /* the score at which it wins */
  int aside; /* the card of the hand that it must play next, or SAND_OPPONENT_NO_CARD */
  int hq;
  guint objectives_held; /* bits: those that are permanent, or counted as a turn begins */
  int objective_medals;  /* the part of the score that is for ground held */

  SandOrders last_orders; /* of its latest command card */
  gboolean played_combat; /* in this turn */
  int in_force;           /* the combat card at work now, or SAND_OPPONENT_NO_CARD */
  guint moments_passed;   /* bits: 1 << SandMoment */
} SandOpponentArmy;

/* What has been told of a turn that was taken on a real table. */
typedef struct
{
  SandHexSet moved;
  guint8 origins[SAND_MAX_HEXES]; /* of the units on those hexes */
  SandHexSet contested;           /* where the enemy was attacked, or gave way */
} SandTelling;

/* The turn in progress. */
typedef struct
{
  SandOpponentStage stage;
  int n_played;
  int card;          /* the latest played, or SAND_OPPONENT_NO_CARD */
  SandOrders orders; /* what it gives, less the artillery's order */
  gboolean any_ordered;
  SandHexSet leaders_ordered; /* those with an order of their own that have yet to move */
  gboolean second_move;
  gboolean reacted; /* the enemy has played a command card out of turn */

  gboolean bombard_rolled;
  gboolean must_bombard; /* it passed that roll */
  gboolean artillery_spent;
  gboolean artillery_ordered; /* it has its order, and has yet to fire */
  SandSection artillery_section;

  SandMoment must_play; /* the automaton has rolled to play a combat card */
  gboolean traded;
  gboolean clock_struck;
  gboolean last_card_told; /* at the table */
  SandTelling told;

  /* Malecek's draw. */
  int drawn; /* the cards that the command roll earned; 0 before it */
  int cards_due;
  guint64 failed[SAND_N_SIDES]
                [SAND_N_DECKS]; /* bits: cards that were tried in vain on this occasion */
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

typedef struct
{
  SandOpponentReport reports[SAND_N_SECTIONS]; /* by the player's own left and right */
  SandList costs;                              /* of the A.I.'s combat cards, as they lie */
  SandList moments;                            /* of each of those; SAND_MOMENT_NONE if not told */
  gboolean occasion;                           /* the player has called one */
  int offered;                                 /* a place from 1, or 0 */
  guint declined;                              /* bits: places from 0, on this occasion */
  gboolean instructed;                         /* the card's priorities have been told */
  int dice;                                    /* battle dice that @roller is about to roll */
  SandSide roller;
} SandOpponentTable;

typedef struct
{
  int kind; /* a place among the game's tasks */
  SandSide side;
  SandHex hex;
  SandHex other;
  int count;
  int more;
} SandTask;

/* base.turn counts pairs of turns, and base.score is medals. */
typedef struct
{
  SandState base;
  SandPosition board;
  SandOpponentArmy armies[SAND_N_SIDES];
  SandOpponentTurn turn;
  SandOpponentMarch march;
  SandTask tasks[SAND_OPPONENT_MAX_TASKS]; /* the last is done first */
  int n_tasks;
  SandOpponentCombat combat;                 /* of the trench game, which has no tasks */
  gboolean real_dice;                        /* the setup says only how the battle began */
  SandSeat seats[SAND_N_SIDES];              /* likewise */
  gboolean real_command_cards[SAND_N_SIDES]; /* likewise */
  SandOpponentTable table;
  SandOpponentChain chain;

  SandPile piles[SAND_OPPONENT_N_PILES]; /* empty where the cards are real */
  SandPile discards[SAND_OPPONENT_N_PILES];
  int n_discards; /* of the automaton's pile, real or not */

  /* Real cards known only by their orders. They are numbered on from the deck's last card. */
  SandOrders described[SAND_OPPONENT_MAX_TURNED];

  /* An action that waits for dice. */
  gboolean has_attempt;
  SandSide attempt_side;
  SandProposalDetails attempt;

  gboolean has_proposal;
  SandProposalDetails proposal;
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

static inline const SandGame *
sand_opponent_game_of (const SandOpponentState *state)
{
  return sand_opponent_setup_of (state)->game;
}

static inline const SandRuleset *
sand_opponent_ruleset_of (const SandOpponentState *state)
{
  return sand_opponent_setup_of (state)->ruleset;
}

/* Such as "F7"; NULL for SAND_HEX_NONE. */
static inline const char *
sand_opponent_label (const SandOpponentState *state, SandHex hex)
{
  return sand_hex_label (state->board.grid, hex);
}

static inline gboolean
sand_opponent_has_two_people (const SandOpponentSetup *setup)
{
  return setup->seats[SAND_OPPONENT_AI] == SAND_SEAT_PERSON;
}

/* Sides can change hands. While a person has the second, both go by their names and neither is
 * "you". */
static inline gboolean
sand_opponent_names_sides (const SandOpponentState *state)
{
  return state->seats[SAND_OPPONENT_AI] == SAND_SEAT_PERSON;
}

/* The side of the one person who plays now, or SAND_SIDE_NONE if there are two. */
static inline SandSide
sand_opponent_find_lone_person (const SandOpponentState *state)
{
  if (state->seats[SAND_OPPONENT_AI] == SAND_SEAT_COMPUTER)
    return SAND_OPPONENT_PLAYER;

  return state->seats[SAND_OPPONENT_PLAYER] == SAND_SEAT_COMPUTER ? SAND_OPPONENT_AI
                                                                  : SAND_SIDE_NONE;
}
