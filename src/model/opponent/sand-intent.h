/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/opponent/sand-questions.h"
#include "rules/opponent/sand-opponent-query.h"

#define SAND_NO_PLACE (-1)

/* What the player has picked on the board and in the hand, but not yet done. It turns clicks into
 * actions, and leaves it to the rules to refuse them. */
typedef struct
{
  int places[SAND_N_DECKS]; /* the chosen card of each hand, or SAND_NO_PLACE */
  SandHexSet picked;        /* units that are to be ordered */
  SandHex anchor;           /* the one whose click picked them all, or SAND_HEX_NONE */
  SandHex unit;             /* that is to move or fight */
  SandHex target;           /* its enemy, the artillery's aim, or the answer to a question */
  SandHex joiner;      /* the piece chosen before @unit, if it could move into that one's hex */
  SandHex pointed;     /* under the pointer or the cursor */
  int shells;          /* HQ for a bombardment */
  SandList drawn;      /* real combat cards named so far */
  gboolean overruling; /* the player answers in the A.I.'s place */
  guint uncovered;     /* bits: the side that has asked to see its hidden hand */

  /* Where turns are told. */
  gboolean plays_card;  /* this one is played on screen after all */
  gboolean leader_only; /* the next click, drag or order means a leader, and not his unit */

  /* The rest of an order under command points. */
  SandHex destination;
  SandList via;   /* the way there, or empty for the rules' own */
  gboolean aimed; /* @target is the player's choice, so that another click on it gives the order */
  SandMissionTask task;
  gboolean shelling; /* it is for the reserve artillery */
  int premium;       /* the points that it pays beyond the least price */

  gboolean hinted;    /* the player has asked for @hint, */
  gboolean suggested; /* or it is the planner's answer to a defender's question */
  SandAction hint;
} SandIntent;

/* Starts afresh in a new position, with the obvious unit and target chosen. */
void sand_intent_reset (SandIntent *self, const SandOpponentState *state);

/* Starts afresh with the unit, target and card of @hint, so that the odds on show are its own. */
void
sand_intent_take_hint (SandIntent *self, const SandOpponentState *state, const SandAction *hint);

/* Makes @answer the obvious action, unless the player has chosen already. */
void
sand_intent_suggest (SandIntent *self, const SandOpponentState *state, const SandAction *answer);

/* Whether the hand is face down, because two people hide theirs and the screen has changed hands.
 */
gboolean sand_intent_is_covered (const SandIntent *self, const SandOpponentState *state);

/* Whether play cannot go on until the hand is uncovered. */
gboolean sand_intent_awaits_changeover (const SandIntent *self, const SandOpponentState *state);

/* The phase in which the player now picks, or SAND_OPPONENT_PHASE_OVER if there is none. */
SandOpponentPhase sand_intent_get_phase (const SandIntent *self, const SandOpponentState *state);

/* Whether clicks and drags now tell what happened on the real table. */
gboolean sand_intent_is_telling (const SandIntent *self, const SandOpponentState *state);

/* The units among which the player chooses one to move or to fight. */
SandHexSet sand_intent_get_units (const SandIntent *self, const SandOpponentState *state);

/* The player's hand, and after it any other cards among which the rules ask for a choice. */
SandList
sand_intent_list_cards (const SandIntent *self, const SandOpponentState *state, SandDeckKind deck);

/* The chosen card of the player's hand, or SAND_OPPONENT_NO_CARD. */
int
sand_intent_get_card (const SandIntent *self, const SandOpponentState *state, SandDeckKind deck);

/* Whether a combat card is chosen to be played, and would have to be rolled for. */
gboolean sand_intent_needs_try (const SandIntent *self, const SandOpponentState *state);

/* @state as it would be with the chosen combat card in force, or the chosen leader detached. */
SandOpponentState sand_intent_preview (const SandIntent *self, const SandOpponentState *state);

/* The enemy, aim or answer under the pointer, or else the chosen one. */
SandHex sand_intent_get_focus (const SandIntent *self, const SandOpponentState *state);

/* Where the chosen unit may go; nowhere unless units are moving. */
void
sand_intent_get_reach (const SandIntent *self, const SandOpponentState *state, SandReach *reach);

/* Whether a unit or the reserve artillery is chosen. */
static inline gboolean
sand_intent_has_piece (const SandIntent *self)
{
  return self->unit != SAND_HEX_NONE || self->shelling;
}

/* The chosen unit as it would stand at its order's destination, or else where it is. */
SandStance sand_intent_get_stance (const SandIntent *self, const SandOpponentState *state);

/* Where the chosen combat card, or the A.I.'s that is being overruled, may be played; empty unless
 * it is played on a hex. */
SandHexSet sand_intent_get_card_hexes (const SandIntent *self, const SandOpponentState *state);

/* Whether the card at @place in the player's hand is of use now, and if not, why. */
gboolean sand_intent_check_card (const SandIntent *self,
                                 const SandOpponentState *state,
                                 SandDeckKind deck,
                                 int place,
                                 GError **error);

/* The action that the picks add up to; FALSE if they are not yet one. */
gboolean
sand_intent_get_action (const SandIntent *self, const SandOpponentState *state, SandAction *action);

/* A click on a hex or on a card that is of use. TRUE if it calls for @action. */
gboolean sand_intent_touch_hex (SandIntent *self,
                                const SandOpponentState *state,
                                SandHex hex,
                                SandAction *action);
gboolean sand_intent_touch_card (SandIntent *self,
                                 const SandOpponentState *state,
                                 SandDeckKind deck,
                                 int place,
                                 SandAction *action);

/* Goes on to the next unit or answer that could be picked, and returns it; or SAND_HEX_NONE. */
SandHex sand_intent_cycle (SandIntent *self, const SandOpponentState *state, SandHex cursor);

/* Command points. These are for the phases that ask for an order. */

/* The price stays between the least and the bidder's pool. */
int sand_intent_get_least_price (const SandIntent *self, const SandOpponentState *state);
int sand_intent_get_price (const SandIntent *self, const SandOpponentState *state);
void sand_intent_set_price (SandIntent *self, const SandOpponentState *state, int price);

/* Picks what @order says, without giving it. Any other action puts all back. */
void sand_intent_draft (SandIntent *self, const SandOpponentState *state, const SandAction *order);

/* The @order, at the least price, that gives one of @units its best shot at one of @targets. */
gboolean sand_intent_find_attack (const SandOpponentState *state,
                                  SandHexSet units,
                                  SandHexSet targets,
                                  SandAction *order);
