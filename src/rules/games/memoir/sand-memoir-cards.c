/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/memoir/sand-memoir-private.h"

/* What cards do besides ordering units, and the draw at the end of a turn. */

#define MAX_AIR_TARGETS 4

static SandHexSet
find_enemies (const SandOpponentState *state, const SandTask *task)
{
  return state->board.occupied[sand_side_other (task->side)];
}

int
sand_memoir_count_command (const SandOpponentState *state, const SandTask *task)
{
  return state->armies[task->side].command;
}

/* Barrage */

SandChoices
sand_memoir_offer_barrage (const SandOpponentState *state, const SandTask *task)
{
  return (SandChoices){ find_enemies (state, task), .may_decline = TRUE };
}

void
sand_memoir_finish_barrage_aim (SandJournal *journal,
                                const SandTask *task,
                                const SandTaskAnswer *answer)
{
  if (answer->hex != SAND_HEX_NONE)
    sand_task_push (journal, TASK_BARRAGE, task->side, answer->hex);
}

SandBlow
sand_memoir_get_barrage_blow (const SandOpponentState *state, const SandTask *task)
{
  return sand_memoir_get_barrage (state, task->hex);
}

/* Air Power */

static SandHexSet
find_air_targets (const SandOpponentState *state)
{
  SandHexSet targets = { 0 };

  for (int i = 0; i < state->board.n_markers; i++)
    if (state->board.markers[i].kind == MARKER_AIR_TARGET
        && state->board.markers[i].hex != SAND_HEX_NONE)
      sand_hexes_add (&targets, state->board.markers[i].hex);

  return targets;
}

/* Any connected group can be named so that each unit is next to an earlier one. */
SandChoices
sand_memoir_offer_air_aim (const SandOpponentState *state, const SandTask *task)
{
  const SandHexSet named = find_air_targets (state);
  SandChoices choices = { sand_hexes_minus (find_enemies (state, task), named),
                          .may_decline = TRUE };

  if (sand_hexes_count (named) >= MAX_AIR_TARGETS)
    choices.hexes = (SandHexSet){ 0 };
  else if (sand_hexes_any (named))
    choices.hexes = sand_hexes_and (choices.hexes, sand_hexes_grow (state->board.grid, named));

  return choices;
}

void
sand_memoir_finish_air_aim (SandJournal *journal,
                            const SandTask *task,
                            const SandTaskAnswer *answer)
{
  const SandHexSet named = find_air_targets (sand_opponent_journal_state (journal));

  if (answer->hex != SAND_HEX_NONE)
    sand_board_set_marker (journal, MARKER_AIR_TARGET, answer->hex, SAND_HEX_NONE,
                           sand_hexes_count (named) + 1);

  sand_task_push (journal, answer->hex != SAND_HEX_NONE ? TASK_AIR_AIM : TASK_AIR_NEXT, task->side);
}

SandChoices
sand_memoir_offer_air_next (const SandOpponentState *state, const SandTask *task)
{
  return (SandChoices){ find_air_targets (state) };
}

void
sand_memoir_finish_air_next (SandJournal *journal,
                             const SandTask *task,
                             const SandTaskAnswer *answer)
{
  if (answer->hex == SAND_HEX_NONE)
    return;

  sand_board_set_marker (journal, MARKER_AIR_TARGET, answer->hex, SAND_HEX_NONE, 0);
  sand_task_push (journal, TASK_AIR_NEXT, task->side);
  sand_task_push (journal, TASK_AIR_STRIKE, task->side, answer->hex);
}

SandBlow
sand_memoir_get_air_blow (const SandOpponentState *state, const SandTask *task)
{
  return sand_memoir_get_air_strike (state, task->hex);
}

static gboolean
has_air_strikes (const SandOpponentState *state, SandSide side)
{
  const SandSpecialRule *rule = sand_memoir_find_rule (state, SAND_MEMOIR_RULE_AIR_STRIKES, side);

  return rule != NULL && sand_memoir_get_counter (state, MARKER_VISIBILITY) == 0
         && (!sand_hexes_any (rule->hexes)
             || sand_hexes_meet (rule->hexes, state->board.occupied[side]));
}

/* The first target of a Recon that is played as Air Power is in the card's section. */
SandChoices
sand_memoir_offer_air_strike (const SandOpponentState *state, const SandTask *task)
{
  SandHexSet ground = { 0 };

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    if (state->turn.orders.sections[section] > 0)
      ground = sand_hexes_or (ground, sand_position_section (&state->board, task->side, section));

  return (SandChoices){ sand_hexes_and (ground, find_enemies (state, task)), .may_decline = TRUE };
}

void
sand_memoir_finish_air_offer (SandJournal *journal,
                              const SandTask *task,
                              const SandTaskAnswer *answer)
{
  if (answer->hex == SAND_HEX_NONE)
    return;

  sand_board_change_orders (
    journal, &(const SandOrders){ .kinds = SAND_ORDERS_ANY_UNIT, .effect = SAND_MEMOIR_AIR_POWER });
  sand_memoir_finish_air_aim (journal, task, answer);
}

/* Medics & Mechanics */

SandChoices
sand_memoir_offer_medics (const SandOpponentState *state, const SandTask *task)
{
  SandHexSet left = sand_position_find (&state->board, task->side, 0, SAND_UNIT_SPENT);
  SandChoices choices = { .may_decline = TRUE };
  SandHex hex;

  while (sand_hexes_pop (&left, &hex))
    if (state->board.units[hex].figures < state->board.units[hex].full
        && !(task->more > 0 && hex == task->other))
      sand_hexes_add (&choices.hexes, hex);

  return choices;
}

void
sand_memoir_finish_medics_aim (SandJournal *journal,
                               const SandTask *task,
                               const SandTaskAnswer *answer)
{
  if (answer->hex == SAND_HEX_NONE)
    return;

  if (task->count > 1)
    sand_task_push (journal, TASK_MEDICS_AIM, task->side, .other = answer->hex,
                    .count = task->count - 1, .more = 1);
  sand_task_push (journal, TASK_MEDICS, task->side, answer->hex);
}

gboolean
sand_memoir_restore (SandJournal *journal, SandHex hex, const SandList *faces)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandUnit *unit = &state->board.units[hex];
  const SandMemoirClass unit_class = sand_memoir_class (state, hex);
  int figures = sand_list_count (faces, SAND_MEMOIR_FACE_STAR);

  if (unit_class != SAND_MEMOIR_ARTILLERY)
    figures +=
      sand_list_count (faces, unit_class == SAND_MEMOIR_ARMOUR ? SAND_MEMOIR_FACE_ARMOUR
                                                               : SAND_MEMOIR_FACE_INFANTRY);

  figures = MIN (figures, unit->full - unit->figures);
  if (figures > 0)
    sand_opponent_emit (journal, SAND_OPPONENT_REINFORCED, unit->side,
                        .reinforced = { hex, figures });

  return figures > 0;
}

void
sand_memoir_finish_medics (SandJournal *journal, const SandTask *task, const SandTaskAnswer *answer)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);

  if (sand_memoir_restore (journal, task->hex, &answer->faces)
      && state->board.units[task->hex].side == state->base.active)
    sand_opponent_emit (journal, SAND_OPPONENT_ORDERED, state->base.active,
                        .ordered = { task->hex, SAND_WHY_NONE });
}

/* Their Finest Hour */

static void
set_rolled_orders (SandJournal *journal, const SandList *faces)
{
  for (SandMemoirFace face = 0; face <= SAND_MEMOIR_FACE_STAR; face++)
    sand_memoir_set_counter (journal, MARKER_INFANTRY_ORDERS + face, sand_list_count (faces, face));
}

void
sand_memoir_finish_finest_hour (SandJournal *journal,
                                const SandTask *task,
                                const SandTaskAnswer *answer)
{
  set_rolled_orders (journal, &answer->faces);
}

/* The commissar */

void
sand_memoir_call_commissar (SandJournal *journal, SandSide side)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);

  if (sand_memoir_find_rule (state, SAND_MEMOIR_RULE_COMMISSAR, side) != NULL
      && state->armies[side].aside == SAND_OPPONENT_NO_CARD
      && sand_opponent_draws (state, side, SAND_DECK_COMMAND))
    sand_task_push (journal, TASK_SET_ASIDE, side);
}

static void
offer_card (SandChoices *choices, int card)
{
  if (sand_list_count (&choices->cards, card) == 0)
    sand_list_append (&choices->cards, card);
}

SandChoices
sand_memoir_offer_aside (const SandOpponentState *state, const SandTask *task)
{
  const SandList *hand = &state->armies[task->side].hand;
  SandChoices choices = { 0 };

  for (int i = 0; i < hand->length; i++)
    if (sand_opponent_get_command_card (state, hand->items[i]).orders.effect != SAND_MEMOIR_AMBUSH)
      offer_card (&choices, hand->items[i]);

  return choices;
}

void
sand_memoir_finish_aside (SandJournal *journal, const SandTask *task, const SandTaskAnswer *answer)
{
  if (answer->card != SAND_OPPONENT_NO_CARD)
    sand_opponent_emit (journal, SAND_OPPONENT_CARD_SET_ASIDE, task->side,
                        .card_set_aside = { answer->card });
}

/* Recon's draw. The two new cards are the last of the hand. */

SandChoices
sand_memoir_offer_keep (const SandOpponentState *state, const SandTask *task)
{
  const SandOpponentArmy *army = &state->armies[task->side];
  SandChoices choices = { 0 };

  for (int i = army->hand.length - 2; army->hand.length > army->command && i < army->hand.length;
       i++)
    offer_card (&choices, army->hand.items[i]);

  return choices;
}

void
sand_memoir_finish_keep (SandJournal *journal, const SandTask *task, const SandTaskAnswer *answer)
{
  const SandList drawn = sand_memoir_offer_keep (sand_opponent_journal_state (journal), task).cards;

  if (drawn.length > 0)
    sand_opponent_emit (
      journal, SAND_OPPONENT_CARD_DROPPED, task->side,
      .card_dropped = { drawn.items[drawn.items[0] == answer->card ? drawn.length - 1 : 0] });
}

/* The course of a card */

void
sand_memoir_begin_card (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandSide side = state->base.active;
  const SandMemoirEffect effect = state->turn.orders.effect;
  const gboolean marines = sand_memoir_find_rule (state, SAND_MEMOIR_RULE_MARINES, side) != NULL;

  if (effect == SAND_MEMOIR_BARRAGE)
    sand_task_push (journal, TASK_BARRAGE_AIM, side);
  else if (effect == SAND_MEMOIR_AIR_POWER)
    sand_task_push (journal, TASK_AIR_AIM, side);
  else if (effect == SAND_MEMOIR_RECON && has_air_strikes (state, side))
    sand_task_push (journal, TASK_AIR_OFFER, side);
  else if (effect == SAND_MEMOIR_MEDICS)
    sand_task_push (journal, TASK_MEDICS_AIM, side, .count = 1 + marines);
  else if (effect == SAND_MEMOIR_FINEST_HOUR)
    sand_task_push (journal, TASK_FINEST_HOUR, side);

  sand_memoir_call_commissar (journal, side);
}

void
sand_memoir_end_card (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandSide side = state->base.active;
  const SandMemoirEffect effect = state->turn.orders.effect;

  if (effect == SAND_MEMOIR_BEHIND_LINES && !state->turn.second_move
      && sand_hexes_any (sand_position_find (&state->board, side, SAND_UNIT_ORDERED, 0)))
    {
      sand_opponent_emit (journal, SAND_OPPONENT_MOVES_REOPENED, side);
      return;
    }

  if (effect == SAND_MEMOIR_FINEST_HOUR && sand_memoir_find_patient_side (state) == SAND_SIDE_NONE)
    sand_opponent_emit (journal, SAND_OPPONENT_RESHUFFLED, side,
                        .reshuffled = { sand_opponent_command_of (state, side)->pile });

  set_rolled_orders (journal, &(const SandList){ 0 });
  sand_memoir_set_counter (journal, MARKER_SCOUTED, effect == SAND_MEMOIR_RECON);
  sand_turn_reach_stage (journal, SAND_OPPONENT_STAGE_CARD);
}

void
sand_memoir_end_cards (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandSide side = state->base.active;
  const SandSpecialRule *growth =
    sand_memoir_find_rule (state, SAND_MEMOIR_RULE_GROWING_HAND, side);
  const gboolean scouted = sand_memoir_get_counter (state, MARKER_SCOUTED) > 0;

  if (growth != NULL && state->base.turn <= growth->count
      && state->armies[side].command < SAND_MAX_COMMAND)
    sand_opponent_emit (journal, SAND_OPPONENT_COMMAND_SET, side,
                        .command_set = { state->armies[side].command + 1 });

  sand_memoir_set_counter (journal, MARKER_SCOUTED, 0);
  sand_turn_end_cards (journal);

  if (scouted && sand_opponent_draws (state, side, SAND_DECK_COMMAND))
    {
      sand_turn_fill_hand (journal, side, 1);
      sand_task_push (journal, TASK_KEEP, side);
    }
}
