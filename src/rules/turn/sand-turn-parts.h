/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/turn/sand-turn-query.h"

/* The two tables from which a battle is put together: its mode, and a command system for each side.
 * The code of this folder reaches them only through the setup.
 *
 * An action goes to the command system of the side that is asked. That hands what it does not know
 * to the mode, and the mode to sand_turn_check() or sand_turn_decide(). An event is applied and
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

/* Where the pieces are: on a board on screen, or on a real table that the program cannot see. */
struct _SandMode
{
  SandOpponentStage first_stage; /* of each turn */

  /* Sets out its part of the opening position. May be NULL. */
  void (*start) (SandOpponentState *state);

  SandNext (*next) (const SandOpponentState *state);

  /* The places, as bits, of the combat cards that @side could play at @moment. */
  guint (*find_playable) (const SandOpponentState *state, SandSide side, SandMoment moment);

  void (*list_actions) (const SandListing *listing);
  SandCheckFunc check;
  SandDecideFunc decide;

  /* Each has a place for every kind of event, empty for those that it leaves to others. */
  const SandFold *folds;
  const SandLogWriter *writers;

  void (*say_prompt) (GString *text, const SandOpponentState *state, const SandOpponentWait *wait);
  void (*show) (const SandOpponentState *state, GString *lines);
};

/* How a side comes by its orders. Its functions are asked about the active side. */
struct _SandCommandSystem
{
  SandOpponentPile pile; /* of its command cards */
  gboolean holds_hand;   /* it keeps command cards from turn to turn, unseen by the enemy */
  gboolean rolls_for_combat_cards; /* at each occasion, instead of choosing */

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

  /* Each has a place for every kind of event, empty for those that it leaves to others. */
  const SandFold *folds;
  const SandLogWriter *writers;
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
