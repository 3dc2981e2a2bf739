/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/opponent/sand-opponent.h"

/* What a screen or a planner may ask about a position, so that neither holds a rule. All of it
 * works on an observed state. Whether one action is legal, and why not, is sand_state_check(). */

SandOpponentWait sand_opponent_get_wait (const SandOpponentState *state);

/* The action that the A.I. has proposed, while the wait says that there is one. */
SandAction sand_opponent_get_proposal (const SandOpponentState *state);

/* Whether @side follows the automaton's procedure, and holds no hand. */
gboolean sand_opponent_is_automaton (const SandOpponentSetup *setup, SandSide side);

/* Whether anything is real, so that corrections are allowed. */
gboolean sand_opponent_is_mirrored (const SandOpponentSetup *setup);

/* The board under the cards now in force, for the functions of sand-trench-field.h. To see what
 * a further combat card would do, pass its bonus to sand_trench_bonus_add(). */
SandTrenchField sand_opponent_get_field (const SandOpponentState *state);

/* A side with no unit left on the board loses. SAND_SIDE_NONE if each has some, or there is no
 * board. */
SandSide sand_opponent_find_wiped_out (const SandOpponentState *state);
gboolean sand_opponent_is_down_to_one_unit (const SandOpponentState *state, SandSide side);

int sand_opponent_get_pool (const SandOpponentState *state);

/* Cards that @side holds, seen or not. */
int
sand_opponent_count_cards (const SandOpponentState *state, SandSide side, SandTrenchDeckKind deck);

/* Command cards */

/* A command card by its number, which may be that of a described one. */
SandTrenchCard sand_opponent_get_command_card (const SandOpponentState *state, int card);

/* What @card would order if @side played it now. */
SandTrenchOrders sand_opponent_get_orders (const SandOpponentState *state, SandSide side, int card);

/* The units that it could order, in any section that it leaves open. */
SandHexSet sand_opponent_preview_card (const SandOpponentState *state, SandSide side, int card);

/* The units that the card in play can still order, if @chosen are ordered too. */
SandHexSet sand_opponent_get_orderable (const SandOpponentState *state, SandHexSet chosen);

/* The ordered units that may still move, and those that have something to attack or cut. */
SandHexSet sand_opponent_get_movers (const SandOpponentState *state);
SandHexSet sand_opponent_get_fighters (const SandOpponentState *state);

/* Moving. sand_trench_reach() gives the hexes and paths. */

/* The chance that a unit of @side gets @steps hexes. */
double sand_opponent_chance_to_arrive (const SandOpponentSetup *setup, SandSide side, int steps);

/* Whether the unit on @hex stands on one of its side's exits. */
gboolean sand_opponent_may_leave (const SandOpponentState *state, SandHex hex);

/* Where the retreat that is awaited may end. */
SandHexSet sand_opponent_get_retreats (const SandOpponentState *state);

/* Fighting. sand_trench_targets(), _attack(), _odds() and _shelling() give the rest. */

/* The blow whose battle dice are awaited on the board. */
SandTrenchBlow sand_opponent_get_blow (const SandOpponentState *state);

/* Where an order for @section, which may be SAND_SECTION_ANY, lets the active side aim. */
SandHexSet sand_opponent_get_aims (const SandOpponentState *state, SandSection section);

/* The most HQ that @side can spend on a bombardment. */
int sand_opponent_get_max_shells (const SandOpponentState *state, SandSide side);

/* Whether @side could play the combat @card at @moment: it fits, can be paid for, and has
 * something to work on. An attack or a bombardment not yet declared is taken to suit it. */
gboolean sand_opponent_check_combat_card (const SandOpponentState *state,
                                          SandSide side,
                                          int card,
                                          SandMoment moment,
                                          GError **error);

/* Where @side may play a card whose effect needs a hex. */
SandHexSet
sand_opponent_get_card_hexes (const SandOpponentState *state, SandSide side, SandEffect effect);

/* The battle dice that the unit on @from would roll against @to by striking first. */
SandTrenchBlow
sand_opponent_get_first_strike (const SandOpponentState *state, SandHex from, SandHex to);

/* The automaton */

typedef struct
{
  SandHexSet first;
  SandHexSet second; /* empty when those in no man's land are the first priority */
} SandThreats;

/* The player's units as the automaton ranks them. */
SandThreats sand_opponent_get_threats (const SandOpponentState *state);

/* Why the unit on @hex is a threat, or SAND_REASON_NONE. A lower reason is a graver one. */
SandReason sand_opponent_get_threat (const SandOpponentState *state, SandHex hex);

/* At the table, the gravest threat reported in one of the A.I.'s own sections: NEXT_TO_TRENCH for
 * any first priority, ADVANCING, NO_MANS_LAND or FREE. */
SandReason sand_opponent_get_reported_threat (const SandOpponentState *state, SandSection section);

/* The chance that it passes a roll to bombard, or to play a combat card. */
double sand_opponent_chance_to_act (void);

/* With less HQ than this it takes HQ without a roll. The costs are secret on the board. */
int sand_opponent_get_hq_threshold (const SandOpponentState *state);

/* Its discards are shuffled back once there are this many. */
int sand_opponent_get_reshuffle_count (const SandOpponentSetup *setup);

/* Words, all translated */

/* The unit, terrain, wire, objective and threat in a hex, for a tooltip or a screen reader. */
char *sand_opponent_describe_hex (const SandOpponentState *state, SandHex hex);

/* An action as an instruction, such as "Move Infantry from F4 to E4.": for a proposal, a hint or
 * a button's description. It must be legal. */
char *sand_opponent_describe_action (const SandOpponentState *state, const SandAction *action);

/* The rule behind what is awaited, or behind an event; NULL if there is little to say. */
const char *sand_opponent_explain_wait (const SandOpponentWait *wait);
const char *sand_opponent_explain_event (const SandEvent *event);
