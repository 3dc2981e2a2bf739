/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/turn/sand-turn-query.h"

/* What may be asked about a position on the board. */

/* Orders */

/* The units that @card could order for @side, in any section that it leaves open. */
SandHexSet sand_opponent_preview_card (const SandOpponentState *state, SandSide side, int card);

/* The units that the card in play can still order, if @chosen are ordered too. */
SandHexSet sand_opponent_get_orderable (const SandOpponentState *state, SandHexSet chosen);

/* The ordered units that may still move, and those that have something to attack or cut. */
SandHexSet sand_opponent_get_movers (const SandOpponentState *state);
SandHexSet sand_opponent_get_fighters (const SandOpponentState *state);

/* Moving. sand_trench_reach() gives the hexes and paths. */

/* The hexes that a MOVE enters. */
gboolean sand_opponent_find_path (const SandOpponentState *state,
                                  const SandMoveDetails *move,
                                  SandList *path,
                                  GError **error);

/* Whether the unit on @hex stands on one of its side's exits. */
gboolean sand_opponent_may_leave (const SandOpponentState *state, SandHex hex);

/* Where the retreat that is awaited may end. */
SandHexSet sand_opponent_get_retreats (const SandOpponentState *state);

/* Fighting. sand_trench_targets(), _attack(), _odds() and _shelling() give the rest. */

/* The blow whose battle dice are awaited on the board. */
SandTrenchBlow sand_opponent_get_blow (const SandOpponentState *state);

/* Where an order for @section, which may be SAND_SECTION_ANY, lets the active side aim. */
SandHexSet sand_opponent_get_aims (const SandOpponentState *state, SandSection section);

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

/* Winning */

int sand_opponent_count_objective_medals (const SandOpponentState *state, SandSide side);

/* A side with no unit left loses. SAND_SIDE_NONE if each has some. */
SandSide sand_opponent_find_wiped_out (const SandOpponentState *state);
gboolean sand_opponent_is_down_to_one_unit (const SandOpponentState *state, SandSide side);

/* Whether the battle could be won at once: by this attack, by standing there or attacking from
 * there, by leaving the map, or by any order to the unit. */
gboolean sand_opponent_attack_wins (const SandOpponentState *state,
                                    const SandTrenchField *field,
                                    SandTrenchStance stance,
                                    SandHex target);
gboolean sand_opponent_stance_wins (const SandOpponentState *state,
                                    const SandTrenchField *field,
                                    SandTrenchStance stance);
gboolean sand_opponent_exit_wins (const SandOpponentState *state,
                                  const SandTrenchField *field,
                                  SandHex from);
gboolean sand_opponent_order_wins (const SandOpponentState *state,
                                   const SandTrenchField *field,
                                   SandHex from);

/* Those of @targets on which an attack from @stance could win the battle. */
SandHexSet sand_opponent_find_winning_targets (const SandOpponentState *state,
                                               const SandTrenchField *field,
                                               SandTrenchStance stance,
                                               SandHexSet targets);

/* Threats to the A.I.'s line */

typedef struct
{
  SandHexSet first;
  SandHexSet second; /* empty when those in no man's land are the first priority */
} SandThreats;

/* The player's units as the automaton ranks them. */
SandThreats sand_opponent_get_threats (const SandOpponentState *state);

/* Why the unit on @hex is a threat, or SAND_REASON_NONE. A lower reason is a graver one. */
SandReason sand_opponent_get_threat (const SandOpponentState *state, SandHex hex);

/* sand_opponent_get_threat() for @threats that have been worked out already. */
SandReason
sand_opponent_rank_threat (const SandOpponentState *state, const SandThreats *threats, SandHex hex);

/* Words, all translated */

/* The unit, terrain, wire, objective and threat in a hex, for a tooltip or a screen reader. */
char *sand_opponent_describe_hex (const SandOpponentState *state, SandHex hex);

/* An action as an instruction, such as "Move Infantry from F4 to E4.": for a proposal, a hint or
 * a button's description. It must be legal. */
char *sand_opponent_describe_action (const SandOpponentState *state, const SandAction *base);
