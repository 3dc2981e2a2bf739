/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/opponent/sand-opponent-priorities.h"

#define SAND_OPPONENT_MAX_TURN 9999
#define SAND_OPPONENT_MAX_PILE 999

extern const SandSetting sand_opponent_settings[];
extern const SandForm sand_opponent_actions[];
extern const SandForm sand_opponent_events[];
extern const char *const sand_opponent_phase_words[];
extern const char *const sand_opponent_seat_words[];

static inline const SandOpponentState *
sand_opponent_journal_state (const SandJournal *journal)
{
  return sand_opponent_state (journal->state);
}

static inline const SandTrenchCard *
sand_opponent_combat_card (const SandOpponentState *state, int card)
{
  return &sand_opponent_setup_of (state)->decks[SAND_TRENCH_DECK_COMBAT].cards[card];
}

static inline gboolean
sand_opponent_automaton_is_active (const SandOpponentState *state)
{
  return sand_opponent_is_automaton (sand_opponent_setup_of (state), state->base.active);
}

/* The contract */

gboolean sand_opponent_gather (SandNode *material,
                               SandNode *settings,
                               const SandLibrary *library,
                               GError **error);
void sand_opponent_read_setup (SandSetup *base, const SandNode *settings, SandReader *reader);
void sand_opponent_check_document (const SandNode *document, SandReader *reader);
void sand_opponent_list_actions (const SandState *base, GArray *actions);
gboolean sand_opponent_check (const SandState *base, const SandAction *action, GError **error);
void sand_opponent_decide (SandJournal *journal, const SandAction *action);
gboolean sand_opponent_apply (SandState *base, const SandEvent *event);
char *sand_opponent_describe (const SandState *before, const SandEvent *event, gboolean open);
char *sand_opponent_describe_prompt (const SandState *base);

/* Documents, as parts of whatever @reader is reading */

void
sand_opponent_parse_ruleset (SandTrenchRules *rules, const SandNode *document, SandReader *reader);
void sand_opponent_parse_deck (SandTrenchDeck *deck, const SandNode *document, SandReader *reader);
void sand_opponent_parse_scenario (SandTrenchScenario *scenario,
                                   const SandNode *document,
                                   SandReader *reader,
                                   SandHex *faulty);

/* The flow of a turn */

/* Something that the rules do by themselves. */
typedef void (*SandChore) (SandJournal *journal);

/* What comes next is worked out from the position alone: a chore, or else something to wait for.
 * So a battle goes on from any position, after a correction or in a file that was cut short. */
typedef struct
{
  SandChore chore;
  SandOpponentWait wait;
} SandNext;

static inline SandNext
sand_next_chore (SandChore chore)
{
  return (SandNext){ .chore = chore };
}

static inline SandNext
sand_next_wait (SandOpponentPhase phase, SandSide side, SandHex hex)
{
  return (SandNext){ .wait = { .phase = phase, .side = side, .hex = hex } };
}

static inline SandNext
sand_next_roll (SandOpponentRoll roll, SandSide side, int dice, SandHex hex)
{
  SandNext next = sand_next_wait (SAND_OPPONENT_PHASE_ROLL, side, hex);

  next.wait.roll = roll;
  next.wait.count = dice;

  return next;
}

SandNext sand_opponent_next (const SandOpponentState *state);

/* Whether the player enters the answer to @wait, though it may be the A.I.'s. */
gboolean sand_opponent_asks_player (const SandOpponentSetup *setup, const SandOpponentWait *wait);

gboolean sand_opponent_rolls_battle_dice (const SandOpponentWait *wait);
gboolean sand_opponent_has_real_cards (const SandOpponentSetup *setup, SandSide side);
int sand_opponent_count_objective_medals (const SandOpponentState *state, SandSide side);

/* The orders left if the artillery took one for @section; FALSE, saying why, if it cannot. */
gboolean sand_opponent_spare_artillery_order (const SandOpponentState *state,
                                              SandSection section,
                                              SandTrenchOrders *rest,
                                              GError **error);

/* The hexes that a MOVE enters. */
gboolean sand_opponent_find_path (const SandOpponentState *state,
                                  const SandMoveDetails *move,
                                  SandList *path,
                                  GError **error);

/* Proposals */

gboolean sand_opponent_needs_confirming (const SandOpponentState *state,
                                         const SandOpponentWait *wait,
                                         SandOpponentActionKind kind);
void sand_opponent_propose (SandJournal *journal, const SandOpponentAction *action);
gboolean sand_opponent_proposal_stands (const SandOpponentState *state,
                                        const SandOpponentWait *wait);

/* Whether @answer uses a combat card other than the one that the proposal has shown. */
gboolean sand_opponent_names_secret_card (const SandOpponentState *state,
                                          const SandOpponentAction *answer);

/* Records whether @answer accepts or overrules the proposal; it does not carry it out. */
void sand_opponent_answer_proposal (SandJournal *journal, const SandOpponentAction *answer);

/* Checks */

gboolean sand_opponent_check_answer (const SandOpponentState *state,
                                     const SandOpponentWait *wait,
                                     const SandOpponentAction *action,
                                     GError **error);
gboolean sand_opponent_check_on_board (const SandOpponentState *state,
                                       const SandOpponentWait *wait,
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

/* The places, as bits, of the cards that @side could play at @moment. */
guint
sand_opponent_find_playable (const SandOpponentState *state, SandSide side, SandMoment moment);

/* Whether @side is to be asked, or to roll, about a combat card at @moment. */
gboolean sand_opponent_find_occasion (const SandOpponentState *state,
                                      SandSide side,
                                      SandMoment moment,
                                      SandNext *next);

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

/* The automaton's procedure, which is the same on the board and at the table */

static inline gboolean
sand_bits_are_single (guint bits)
{
  return (bits & (bits - 1)) == 0;
}

/* Those bits of @among whose value is the highest. */
static inline guint
sand_bits_keep_highest (guint among, const int *values)
{
  guint highest = 0;
  int best = G_MININT;

  for (int bit = g_bit_nth_lsf (among, -1); bit >= 0; bit = g_bit_nth_lsf (among, bit))
    if (values[bit] >= best)
      {
        highest = (values[bit] == best ? highest : 0) | 1U << bit;
        best = values[bit];
      }

  return highest;
}

SandNext sand_opponent_next_for_section (const SandOpponentState *state);
SandNext sand_opponent_next_for_combat_card (const SandOpponentState *state);
SandNext sand_opponent_next_for_income (const SandOpponentState *state);
SandNext sand_opponent_next_at_table (const SandOpponentState *state);
void sand_opponent_roll_procedure (SandJournal *journal,
                                   const SandOpponentWait *wait,
                                   const SandList *die);
void
sand_opponent_take_income (SandJournal *journal, SandOpponentIncome income, const SandList *die);
void sand_opponent_discard_cheapest (SandJournal *journal);

/* A class of target as a reason; NEXT_TO_TRENCH stands for any first priority. */
SandReason sand_opponent_explain_target (SandTargetClass target);

/* Words */

const char *sand_opponent_side_name (const SandOpponentState *state, SandSide side);
const char *sand_opponent_kind_name (const SandOpponentState *state, SandHex hex);
const char *sand_opponent_terrain_name (const SandOpponentState *state, SandTerrain terrain);
const char *
sand_opponent_card_name (const SandOpponentState *state, SandTrenchDeckKind deck, int card);
char *sand_opponent_list_cards (const SandOpponentState *state,
                                SandTrenchDeckKind deck,
                                const SandList *cards);
char *sand_opponent_list_hexes (const SandList *hexes);
char *sand_opponent_list_faces (const SandDie *die, const SandList *faces);
void sand_opponent_say_aim (GString *text, SandSide side, SandSection section);
void sand_opponent_say_reason (GString *text,
                               const SandOpponentState *state,
                               SandReason reason,
                               SandHex threat);

/* At the table, what the card in play orders and against what. */
void sand_opponent_say_instructions (GString *text, const SandOpponentState *state);

/* Says nothing unless @event belongs to the procedure or the table. */
void sand_opponent_say_procedure (GString *text,
                                  const SandOpponentState *state,
                                  const SandOpponentEvent *event);
