/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/board/sand-board-query.h"
#include "rules/turn/sand-turn.h"

/* The members of sand_board_mode */

extern const SandFold sand_board_mode_folds[SAND_OPPONENT_N_EVENTS];
extern const SandLogWriter sand_board_mode_writers[SAND_OPPONENT_N_EVENTS];

SandNext sand_board_mode_next (const SandOpponentState *state);
guint
sand_board_mode_find_playable (const SandOpponentState *state, SandSide side, SandMoment moment);
void sand_board_mode_list_actions (const SandListing *listing);
gboolean sand_board_mode_check (const SandOpponentState *state,
                                const SandOpponentWait *wait,
                                const SandOpponentAction *action,
                                GError **error);
void sand_board_mode_decide (const SandDecision *decision, const SandOpponentAction *action);
void sand_board_mode_say_prompt (GString *text,
                                 const SandOpponentState *state,
                                 const SandOpponentWait *wait);

/* The check of an order, a move, an attack or a bombardment. */
gboolean sand_opponent_check_unit_action (const SandOpponentState *state,
                                          const SandOpponentAction *action,
                                          GError **error);

/* Combat cards */

/* As sand_opponent_check_combat_card(), for a @combat that need not have been declared. */
gboolean sand_opponent_check_card_in (const SandOpponentState *state,
                                      SandSide side,
                                      int card,
                                      SandMoment moment,
                                      const SandOpponentCombat *combat,
                                      GError **error);

void sand_opponent_play_combat_card (SandJournal *journal, SandSide side, int card, SandHex hex);

/* Combat */

SandNext sand_opponent_next_in_combat (const SandOpponentState *state);
SandNext sand_opponent_next_in_retreat (const SandOpponentState *state);
void sand_opponent_roll_targeting (SandJournal *journal, const SandList *faces);
void sand_opponent_roll_battle (SandJournal *journal, const SandList *faces);
void sand_opponent_enter_outcome (SandJournal *journal, const SandOutcomeDetails *outcome);
void sand_opponent_end_combat (SandJournal *journal);

/* The hex that an OUTCOME is about. */
SandHex sand_opponent_find_outcome_hex (const SandOpponentState *state,
                                        const SandOutcomeDetails *outcome);

/* Words */

const char *sand_opponent_kind_name (const SandOpponentState *state, SandHex hex);
const char *sand_opponent_terrain_name (const SandOpponentState *state, SandTerrain terrain);
char *sand_opponent_list_hexes (const SandList *hexes);
void sand_opponent_say_reason (GString *text,
                               const SandOpponentState *state,
                               SandReason reason,
                               SandHex threat);
