/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/material/sand-blow.h"
#include "rules/turn/sand-turn-query.h"

/* The two tables from which a battle is put together: its mode, which on the board is its game's,
 * and a command system for each side. The code of this folder reaches them only through the setup.
 *
 * An action goes to the command system of the side that is asked. That hands what it does not know
 * to the mode, and so on down to sand_turn_check() or sand_turn_decide(). An event is applied and
 * described by the mode, or else by the command system of its side, or else here. */

/* Something that the rules do by themselves. */
typedef void (*SandAutomaticStep) (SandJournal *journal);

/* What comes next is worked out from the position alone: an automatic step, or else something to
 * wait for. So a battle goes on from any position, after a correction or in a file that was cut
 * short. */
typedef struct
{
  SandAutomaticStep automatic;
  SandOpponentWait wait;
} SandNext;

/* An action that is being turned into events. */
typedef struct
{
  SandJournal *journal;
  const SandOpponentState *state;
  SandOpponentWait wait;
  gboolean overruled; /* the player has answered in place of the A.I. */
} SandDecision;

/* The legal actions that are being gathered. */
typedef struct
{
  const SandOpponentState *state;
  SandOpponentWait wait;
  GArray *actions;
} SandListing;

/* How one kind of event is applied. */
typedef struct
{
  gboolean (*apply) (SandOpponentState *state, const SandOpponentEvent *event);
  gboolean own_turn; /* it can happen only to the active side */
} SandFold;

typedef gboolean (*SandCheckFunc) (const SandOpponentState *state,
                                   const SandOpponentWait *wait,
                                   const SandOpponentAction *action,
                                   GError **error);
typedef void (*SandDecideFunc) (const SandDecision *decision, const SandOpponentAction *action);

/* Appends the log's sentences for @event, given the @state before it. */
typedef void (*SandLogWriter) (GString *text,
                               const SandOpponentState *state,
                               const SandOpponentEvent *event);

/* Each table has a place for every kind of event, empty for those that it leaves to others. */
typedef struct
{
  const SandFold *folds;
  const SandLogWriter *writers;
} SandEventRules;

/* The answers that a question about hexes or cards allows. */
typedef struct
{
  SandHexSet hexes;
  SandList cards;
  gboolean may_decline;
} SandChoices;

/* What was rolled, drawn or chosen for a task. */
typedef struct
{
  SandList faces;
  SandBlow blow; /* as it was before the roll, if the task is one */
  SandBlowResult result;
  int lot;
  SandHex hex; /* or SAND_HEX_NONE */
  int card;    /* or SAND_OPPONENT_NO_CARD */
} SandTaskAnswer;

/* A task is dropped if a piece that it needs has gone. */
typedef enum
{
  SAND_TASK_AT_HEX = 1 << 0, /* its hex is shown to the player; any of the next two implies it */
  SAND_TASK_NEEDS_UNIT = 1 << 1,
  SAND_TASK_NEEDS_LEADER = 1 << 2,
  SAND_TASK_NEEDS_OTHER = 1 << 3, /* a unit on its other hex, from which any blow comes */
} SandTaskNeeds;

/* One kind of task; rules/board/sand-tasks.h says how they are run. */
typedef struct
{
  const char *id;
  SandOpponentPhase phase; /* what it asks; SAND_OPPONENT_PHASE_OVER for nothing */
  SandTaskNeeds needs;
  const char *words; /* untranslated: a roll's caption, or a choice's prompt */

  /* Emits what follows from @answer. The task is off the stack by then. */
  void (*finish) (SandJournal *journal, const SandTask *task, const SandTaskAnswer *answer);

  /* A roll has a blow, or else a count of dice; a lot has a count to draw among; a choice has
   * choices, and may have the blow that hangs over it. */
  SandBlow (*get_blow) (const SandOpponentState *state, const SandTask *task);
  int (*count) (const SandOpponentState *state, const SandTask *task);
  SandChoices (*get_choices) (const SandOpponentState *state, const SandTask *task);

  const char *refusal; /* untranslated: what it means to decline; NULL for the phase's own words */
} SandTaskKind;

/* A kind of marker or note, with its untranslated words. A marker with none is not shown. */
typedef struct
{
  const char *id;
  const char *words;
} SandTerm;

/* Where the pieces are and how they behave: a game on the board, or a real table that the program
 * cannot see. */
struct _SandMode
{
  SandOpponentStage first_stage; /* of each turn */
  gboolean
    moves_stepwise; /* under the movement checks, a unit enters each hex as it is rolled for */

  /* Sets out its part of the opening position. May be NULL. */
  void (*start) (SandOpponentState *state);

  SandNext (*next) (const SandOpponentState *state);
  void (*list_actions) (const SandListing *listing);
  SandCheckFunc check;
  SandDecideFunc decide;

  const SandEventRules *const *events; /* the first that knows an event has it; ends in NULL */

  void (*say_prompt) (GString *text, const SandOpponentState *state, const SandOpponentWait *wait);
  void (*show) (const SandOpponentState *state, GString *lines);

  /* In place of sand_turn_end_cards(), for a side that holds a hand. May be NULL. */
  SandAutomaticStep end_cards;

  /* These three are NULL where there are no combat cards. The first gives the places, as bits, of
   * those that @side could play at @moment. The others are for a side that holds a hand: whether
   * its enemy may react to the command card, and whether that has a use besides ordering units. */
  guint (*find_playable) (const SandOpponentState *state, SandSide side, SandMoment moment);
  gboolean (*find_reaction) (const SandOpponentState *state, SandNext *next);
  gboolean (*has_other_order) (const SandOpponentState *state);

  /* What its events may name. Files hold the ids, so none may be taken away. */
  const SandTaskKind *tasks;
  int n_tasks;
  const SandTerm *markers;
  int n_markers;
  const SandTerm *notes;
  int n_notes;
};

/* How a side comes by its orders. Its functions are asked about the active side. */
struct _SandCommandSystem
{
  SandOpponentPile pile; /* of its command cards */
  gboolean holds_hand;   /* it keeps command cards from turn to turn, unseen by the enemy */
  gboolean rolls_for_combat_cards; /* at each occasion, instead of choosing */
  gboolean face_up;                /* none of its cards is a secret */
  gboolean
    without_cards; /* it plays no command card, so it is asked for combat cards at their moment */

  /* Each of these five may be NULL. The second stands in for the mode's next(), and the two after
   * it are FALSE where they leave the matter to the mode. */
  void (*start) (SandOpponentState *state, SandSide side);
  SandNext (*next) (const SandOpponentState *state);
  gboolean (*list_actions) (const SandListing *listing);
  gboolean (*say_prompt) (GString *text,
                          const SandOpponentState *state,
                          const SandOpponentWait *wait);
  void (*show) (const SandOpponentState *state, GString *lines);

  /* These two are NULL where there are command cards. The first gives the pieces that could be
   * ordered now, given @extra more orders. The second is whether the side that acts does so in its
   * enemy's turn. */
  SandHexSet (*find_takers) (const SandOpponentState *state, int extra);
  gboolean (*is_interrupting) (const SandOpponentState *state);

  /* Before each command card of the turn, and after the last. */
  SandNext (*next_for_card) (const SandOpponentState *state);

  /* Whether anything is still to be settled between playing a card and giving its first order. */
  gboolean (*find_preliminary) (const SandOpponentState *state, SandNext *next);

  /* Whether it still has a use for the card in play when no more units can be ordered. */
  gboolean (*has_other_order) (const SandOpponentState *state);

  SandNext (*next_for_income) (const SandOpponentState *state);

  SandCheckFunc check;
  SandDecideFunc decide;

  /* Its own reason for an order to one unit, a move, an attack or a bombardment, which on the board
   * alone would be @otherwise. May be NULL. */
  SandWhy (*explain) (const SandOpponentState *state,
                      const SandOpponentAction *action,
                      SandReason otherwise);

  SandEventRules events;
};

static inline const SandMode *
sand_opponent_mode_of (const SandOpponentState *state)
{
  return sand_opponent_setup_of (state)->mode;
}

static inline const SandCommandSystem *
sand_opponent_command_of (const SandOpponentState *state, SandSide side)
{
  return sand_opponent_setup_of (state)->commands[side];
}
