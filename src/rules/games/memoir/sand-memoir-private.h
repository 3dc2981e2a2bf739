/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/board/sand-retreat.h"
#include "rules/board/sand-tasks.h"
#include "rules/games/memoir/sand-memoir.h"

/* A roll against a unit has that unit as its hex, and any attacker as its other hex. */
typedef enum
{
  TASK_AMBUSH,
  TASK_AMBUSH_ROLL,
  TASK_BATTLE,
  TASK_FOLLOW_UP, /* of the attacker, with the hex that it attacked */
  TASK_BATTLE_BACK,
  TASK_CONFIRM, /* counts hits on a tough unit */
  TASK_RETREAT, /* counts flags, and more that may be ignored */
  TASK_ADVANCE,
  TASK_PRESS_ON,
  TASK_MINE_LOT,
  TASK_MINE_ROLL,
  TASK_ICE,
  TASK_LOSE_CARD,
  TASK_BARRAGE_AIM,
  TASK_BARRAGE,
  TASK_AIR_OFFER,
  TASK_AIR_AIM,
  TASK_AIR_NEXT,
  TASK_AIR_STRIKE,
  TASK_MEDICS_AIM, /* counts the units still to pick; with more, the other hex has had its roll */
  TASK_MEDICS,
  TASK_FINEST_HOUR,
  TASK_KEEP,
  TASK_SET_ASIDE,
  TASK_RECOVER, /* counts dice, as the next two do */
  TASK_SEAL_CAVE,
  TASK_NIGHT,
  TASK_PARADROP,
  TASK_SCATTER, /* counts the steps to come; more has those taken, as digits in base 7 */
  N_TASKS,
} MemoirTask;

typedef enum
{
  MARKER_MINES,
  MARKER_MINES_DEALT, /* bits: places in the set of strengths */
  MARKER_RANGED_IN,   /* on a target, for a gun */
  MARKER_CAPTURED,
  MARKER_AIR_TARGET,
  MARKER_INFANTRY_ORDERS, /* these three follow the faces of the die */
  MARKER_ARMOUR_ORDERS,
  MARKER_FREE_ORDERS,
  MARKER_SCOUTED,
  MARKER_VISIBILITY,
  N_MARKERS,
} MemoirMarker;

typedef enum
{
  NOTE_DECOY,
  NOTE_CAPTURED,
  NOTE_RETAKEN,
  NOTE_DISCARD_REAL_CARD,
  NOTE_DAWN,
  NOTE_LOST_IN_DROP,
  N_NOTES,
} MemoirNote;

/* The members of SandTaskKind. The table in sand-memoir-tasks.c puts them together. */
typedef void TaskFinish (SandJournal *journal, const SandTask *task, const SandTaskAnswer *answer);
typedef SandBlow TaskBlow (const SandOpponentState *state, const SandTask *task);
typedef int TaskCount (const SandOpponentState *state, const SandTask *task);
typedef SandChoices TaskChoices (const SandOpponentState *state, const SandTask *task);

extern const SandGamePlay sand_memoir_play;
extern const SandTaskKind sand_memoir_tasks[N_TASKS];
extern const SandTerm sand_memoir_markers[N_MARKERS];
extern const SandTerm sand_memoir_notes[N_NOTES];
extern const char *const sand_memoir_class_names[];

/* The effect of the card in play on a unit with @flags. */
static inline SandMemoirEffect
sand_memoir_effect (const SandOpponentState *state, SandUnitFlags flags)
{
  return flags & SAND_UNIT_ORDERED ? state->turn.orders.effect : SAND_MEMOIR_PLAIN;
}

static inline int
sand_memoir_get_counter (const SandOpponentState *state, MemoirMarker kind)
{
  return sand_position_get_marker (&state->board, kind, SAND_HEX_NONE, SAND_HEX_NONE);
}

static inline void
sand_memoir_set_counter (SandJournal *journal, MemoirMarker kind, int value)
{
  sand_board_set_marker (journal, kind, SAND_HEX_NONE, SAND_HEX_NONE, value);
}

/* sand-memoir-ground.c */

/* The enemies next to @hex of a unit of @side. */
SandHexSet sand_memoir_find_contacts (const SandOpponentState *state, SandHex hex, SandSide side);
gboolean
sand_memoir_is_closed (const SandOpponentState *state, SandHex hex, SandMemoirClass unit_class);
gboolean sand_memoir_is_closed_by_scenario (const SandOpponentState *state, SandHex hex);
gboolean sand_memoir_is_fixed (const SandOpponentState *state, SandHex hex);
gboolean sand_memoir_is_in_own_cave (const SandOpponentState *state, SandHex hex);
gboolean sand_memoir_is_mined (const SandOpponentState *state, SandHex hex, SandSide side);

/* sand-memoir-move.c */

gboolean sand_memoir_can_move (const SandOpponentState *state, SandHex hex);
void sand_memoir_reach (const SandOpponentState *state, SandHex from, SandReach *reach);
gboolean sand_memoir_check_path (const SandOpponentState *state,
                                 SandHex from,
                                 const SandList *path,
                                 SandStance *end,
                                 GError **error);
gboolean sand_memoir_check_leave (const SandOpponentState *state, SandHex hex, GError **error);

/* Whether the unit on @from may take ground at @to, or go there after taking ground. */
gboolean sand_memoir_may_advance (const SandOpponentState *state, SandHex from, SandHex to);

/* The flags that it then gains. */
SandUnitFlags
sand_memoir_get_advance_flags (const SandOpponentState *state, SandHex from, SandHex to);

/* sand-memoir-fight.c */

/* How an attack's dice come about. The names are untranslated, and NULL where the number is 0. */
typedef struct
{
  int base;
  int cover;
  const char *cover_name;
  int penalty;
  const char *penalty_name;
  int card_bonus;
  int own_bonus;
  const char *own_bonus_name;
  int total;
} MemoirDice;

MemoirDice
sand_memoir_count_dice (const SandOpponentState *state, SandStance stance, SandHex target);
gboolean sand_memoir_check_attack (const SandOpponentState *state,
                                   SandStance stance,
                                   SandHex target,
                                   GError **error);
SandHexSet sand_memoir_find_targets (const SandOpponentState *state, SandStance stance);
SandHexSet
sand_memoir_find_obstacles (const SandOpponentState *state, SandStance stance, SandHex target);

/* Whether its order and the way that it came leave the unit a battle, or work in place of one. */
gboolean
sand_memoir_check_ready (const SandOpponentState *state, SandStance stance, GError **error);

/* The unit's weapon, which is plain infantry's if it has not had time to set up its own. */
const SandMemoirKind *sand_memoir_get_weapon (const SandOpponentState *state, SandStance stance);

/* sand-memoir-blows.c */

SandBlow sand_memoir_get_attack (const SandOpponentState *state, SandStance stance, SandHex target);

/* @dice against the unit on @target whose flags do nothing. */
SandBlow
sand_memoir_get_hits (const SandOpponentState *state, SandHex target, int dice, gboolean stars);

/* The flags of each roll that the unit on @hex has no choice but to ignore. */
int sand_memoir_count_defied_flags (const SandOpponentState *state, SandHex hex);

/* Looks as far back as the unit on @hex could go for @flags, and says how far it may for each. */
int sand_memoir_survey_retreats (SandRetreats *retreats,
                                 const SandOpponentState *state,
                                 SandHex hex,
                                 int flags);

/* How many of @flags the unit on @hex has room to retreat for. */
int sand_memoir_count_room (const SandOpponentState *state, SandHex hex, int flags);

/* sand-memoir-combat.c */

void sand_memoir_begin_attack (SandJournal *journal, SandHex from, SandHex to);
TaskBlow sand_memoir_get_battle, sand_memoir_get_battle_back;
TaskChoices sand_memoir_offer_ambush, sand_memoir_offer_retreat, sand_memoir_offer_advance,
  sand_memoir_offer_press_on;
TaskFinish sand_memoir_finish_ambush, sand_memoir_finish_fire, sand_memoir_finish_battle,
  sand_memoir_finish_blow, sand_memoir_follow_up, sand_memoir_finish_confirm,
  sand_memoir_finish_retreat, sand_memoir_finish_advance, sand_memoir_finish_press_on;

/* sand-memoir-hazards.c */

/* What follows when the unit on @hex has gone from it, or is about to. */
void sand_memoir_lose_figures (SandJournal *journal, SandHex hex, int figures, SandCause cause);
void sand_memoir_vacate (SandJournal *journal, SandHex hex);

/* What follows when a unit has come from @from along @path, by retreat if @driven. */
void sand_memoir_arrive (SandJournal *journal, SandHex from, const SandList *path, gboolean driven);

void sand_memoir_clear_mines (SandJournal *journal, SandHex hex);

/* Takes a card at random from the hand of @side for good, unless that would leave under @least. */
void sand_memoir_shrink_hand (SandJournal *journal, SandSide side, int least);

TaskBlow sand_memoir_get_mines, sand_memoir_get_ice;
TaskCount sand_memoir_count_mine_lots, sand_memoir_count_hand;
TaskFinish sand_memoir_finish_mine_lot, sand_memoir_finish_lose_card;

/* sand-memoir-orders.c */

void sand_memoir_read_card (SandDeckCard *card,
                            SandDeckKind kind,
                            const SandNode *node,
                            SandReader *reader);
void sand_memoir_adapt_orders (const SandOpponentState *state, SandSide side, SandOrders *orders);
SandHexSet sand_memoir_find_takers (const SandOpponentState *state,
                                    SandSide side,
                                    const SandOrders *orders,
                                    SandHexSet chosen);
gboolean sand_memoir_check_card (const SandOpponentState *state, int card, GError **error);
gboolean
sand_memoir_check_section (const SandOpponentState *state, SandSection section, GError **error);

/* sand-memoir-cards.c */

void sand_memoir_begin_card (SandJournal *journal);
void sand_memoir_end_card (SandJournal *journal);
void sand_memoir_end_cards (SandJournal *journal);

/* Has @side set a card aside, if a commissar demands it and none is waiting. */
void sand_memoir_call_commissar (SandJournal *journal, SandSide side);

/* Gives the unit on @hex a figure for each star and own symbol; FALSE if none came back. */
gboolean sand_memoir_restore (SandJournal *journal, SandHex hex, const SandList *faces);

TaskBlow sand_memoir_get_barrage_blow, sand_memoir_get_air_blow;
TaskCount sand_memoir_count_command;
TaskChoices sand_memoir_offer_barrage, sand_memoir_offer_air_strike, sand_memoir_offer_air_aim,
  sand_memoir_offer_air_next, sand_memoir_offer_medics, sand_memoir_offer_keep,
  sand_memoir_offer_aside;
TaskFinish sand_memoir_finish_barrage_aim, sand_memoir_finish_air_offer, sand_memoir_finish_air_aim,
  sand_memoir_finish_air_next, sand_memoir_finish_medics_aim, sand_memoir_finish_medics,
  sand_memoir_finish_finest_hour, sand_memoir_finish_keep, sand_memoir_finish_aside;

/* sand-memoir-work.c */

gboolean sand_memoir_may_cut_wire (const SandOpponentState *state, SandStance stance);
const char *sand_memoir_find_work (const SandOpponentState *state, SandStance stance);
void sand_memoir_work (SandJournal *journal, SandHex hex);
TaskFinish sand_memoir_finish_recover, sand_memoir_finish_seal_cave;

/* sand-memoir-opening.c */

void sand_memoir_start (SandOpponentState *state);
void sand_memoir_open_turn (SandJournal *journal);
TaskCount sand_memoir_count_scatter_lots;
TaskChoices sand_memoir_offer_paradrop;
TaskFinish sand_memoir_finish_night, sand_memoir_finish_paradrop, sand_memoir_finish_scatter;

/* sand-memoir-text.c */

void
sand_memoir_say_piece (GString *text, const SandRuleset *ruleset, SandPieceList list, int piece);
void sand_memoir_say_card (GString *text, const SandRuleset *ruleset, const SandDeckCard *card);
void sand_memoir_say_orders (GString *text, const SandRuleset *ruleset, const SandOrders *orders);
void sand_memoir_say_attack (GString *text,
                             const SandOpponentState *state,
                             SandStance stance,
                             SandHex target);
