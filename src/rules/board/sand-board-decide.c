/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-private.h"

/* Turns legal actions into events, giving a reason for what the A.I. does with each unit. */

/* The player gives no reasons, and the A.I.'s command system may have a better one than @plain. */
static SandWhy
explain (const SandDecision *decision, const SandOpponentAction *action, SandReason plain)
{
  const SandCommandSystem *command =
    sand_opponent_command_of (decision->state, decision->wait.side);

  if (decision->wait.side == SAND_OPPONENT_PLAYER)
    return SAND_WHY_NONE;
  if (decision->overruled)
    return (SandWhy){ SAND_REASON_OVERRULED, SAND_HEX_NONE };
  if (plain == SAND_REASON_VICTORY || command->explain == NULL)
    return (SandWhy){ plain, SAND_HEX_NONE };

  return command->explain (decision->state, action, plain);
}

static void
order_unit (const SandDecision *decision, SandHex hex)
{
  const SandTrenchField field = sand_opponent_get_field (decision->state);
  const SandOpponentAction order = { { SAND_OPPONENT_ORDER,
                                       .order = { { 1, { (gint16) hex } } } } };
  const gboolean wins = sand_opponent_order_wins (decision->state, &field, hex);

  sand_opponent_emit (
    decision->journal, SAND_OPPONENT_ORDERED, decision->wait.side,
    .ordered = { hex, explain (decision, &order, wins ? SAND_REASON_VICTORY : SAND_REASON_NONE) });
}

/* What a move achieves, apart from answering any threat. */
static SandReason
explain_move (const SandOpponentState *state, SandTrenchStance stance)
{
  const SandTrenchField field = sand_opponent_get_field (state);
  const SandTrenchScenario *scenario = &sand_opponent_setup_of (state)->scenario;
  const SandSide side = state->base.active;

  if (sand_opponent_stance_wins (state, &field, stance))
    return SAND_REASON_VICTORY;
  if (sand_trench_scenario_medals_at (scenario, SAND_SIDE_FIRST, stance.at) > 0
      || sand_trench_scenario_medals_at (scenario, SAND_SIDE_SECOND, stance.at) > 0)
    return SAND_REASON_OBJECTIVE;
  if (sand_hexes_any (sand_trench_targets (&field, stance)))
    return SAND_REASON_FIRING_POSITION;
  if (sand_trench_terrain_cover (&field, SAND_HEX_NONE, stance.at).soldiers
      > sand_trench_terrain_cover (&field, SAND_HEX_NONE, stance.from).soldiers)
    return SAND_REASON_COVER;

  return sand_trench_board_depth (field.board, side, stance.at)
             > sand_trench_board_depth (field.board, side, stance.from)
           ? SAND_REASON_FORWARD
           : SAND_REASON_REGROUP;
}

/* Under the movement checks only the first hex is free. */
static void
march (const SandDecision *decision, SandHex from, SandList path)
{
  const SandHex first = path.items[0];

  sand_list_remove (&path, first);
  sand_opponent_emit (
    decision->journal, SAND_OPPONENT_MOVED, decision->wait.side,
    .moved = { .from = from, .path = { 1, { (gint16) first } }, .why.threat = SAND_HEX_NONE });
  sand_opponent_emit (decision->journal, SAND_OPPONENT_MARCH_BEGUN, decision->wait.side,
                      .march_begun = { .from = first, .path = path, .checks = path.length });
}

static void
move_unit (const SandDecision *decision, const SandOpponentAction *action)
{
  const SandOpponentState *state = decision->state;
  const SandMoveDetails *move = &action->move;
  SandReason plain;
  SandList path;

  sand_opponent_find_path (state, move, &path, NULL);
  if (sand_opponent_chance_to_arrive (sand_opponent_setup_of (state), decision->wait.side,
                                      path.length)
      < 1)
    {
      march (decision, move->from, path);
      return;
    }

  plain = explain_move (state, (SandTrenchStance){ move->from, move->to, path.length });
  sand_opponent_emit (decision->journal, SAND_OPPONENT_MOVED, decision->wait.side,
                      .moved = { move->from, path, explain (decision, action, plain) });
}

static void
leave (const SandDecision *decision, SandHex hex)
{
  sand_opponent_emit (decision->journal, SAND_OPPONENT_LEFT, decision->wait.side,
                      .left = { .hex = hex });
  sand_opponent_emit (decision->journal, SAND_OPPONENT_SCORED, decision->wait.side,
                      .scored = { .change = 1, .cause = SAND_CAUSE_EXIT, .hex = hex });
}

static void
add_combat_card (const SandDecision *decision, int card)
{
  if (card != SAND_OPPONENT_NO_CARD)
    sand_opponent_play_combat_card (decision->journal, decision->wait.side, card, SAND_HEX_NONE);
}

static void
bombard (const SandDecision *decision, const SandOpponentAction *action)
{
  const SandWhy why = explain (decision, action, SAND_REASON_BEST_SHOT);

  sand_opponent_emit (decision->journal, SAND_OPPONENT_BOMBARDED, decision->wait.side,
                      .bombarded = { action->bombard.aim, action->bombard.hq, why });
  add_combat_card (decision, action->bombard.card);
}

static void
attack (const SandDecision *decision, const SandOpponentAction *action)
{
  const SandTrenchField field = sand_opponent_get_field (decision->state);
  const SandTrenchStance stance = sand_trench_stance (field.board, action->attack.from);
  const gboolean wins =
    sand_opponent_attack_wins (decision->state, &field, stance, action->attack.to);
  const SandWhy why =
    explain (decision, action, wins ? SAND_REASON_VICTORY : SAND_REASON_BEST_SHOT);

  sand_opponent_emit (decision->journal, SAND_OPPONENT_ATTACKED, decision->wait.side,
                      .attacked = { action->attack.from, action->attack.to, why });
  add_combat_card (decision, action->attack.card);
}

static void
advance (const SandDecision *decision)
{
  sand_opponent_emit (
    decision->journal, SAND_OPPONENT_ADVANCED, decision->wait.side,
    .advanced = { .from = decision->state->combat.from, .to = decision->state->combat.to });
  sand_opponent_end_combat (decision->journal);
}

static void
trade (const SandDecision *decision, int card)
{
  const int hq = MIN (sand_opponent_setup_of (decision->state)->rules.trade_value,
                      sand_opponent_get_pool (decision->state));

  sand_opponent_emit (decision->journal, SAND_OPPONENT_TRADED, decision->wait.side,
                      .traded = { .card = card, .hq = hq });
}

/* DONE and DECLINE. */
static void
finish_phase (const SandDecision *decision)
{
  switch (decision->wait.phase)
    {
    case SAND_OPPONENT_PHASE_ORDER:
      sand_turn_reach_stage (decision->journal, SAND_OPPONENT_STAGE_MOVE);
      break;
    case SAND_OPPONENT_PHASE_MOVE:
      sand_turn_reach_stage (decision->journal, SAND_OPPONENT_STAGE_BOMBARD);
      break;
    case SAND_OPPONENT_PHASE_BOMBARD:
      sand_turn_reach_stage (decision->journal, SAND_OPPONENT_STAGE_FIGHT);
      break;
    case SAND_OPPONENT_PHASE_FIGHT:
      sand_turn_reach_stage (decision->journal, SAND_OPPONENT_STAGE_CARD);
      break;
    case SAND_OPPONENT_PHASE_COMBAT_CARD:
      sand_opponent_emit (decision->journal, SAND_OPPONENT_OCCASION_PASSED, decision->wait.side,
                          .occasion_passed = { .moment = decision->wait.moment });
      break;
    case SAND_OPPONENT_PHASE_ADVANCE:
    case SAND_OPPONENT_PHASE_OUTCOME:
      sand_opponent_end_combat (decision->journal);
      break;
    default:
      break;
    }
}

void
sand_board_mode_decide (const SandDecision *decision, const SandOpponentAction *action)
{
  const SandTrenchUnit *units = decision->state->board.units;
  SandJournal *journal = decision->journal;
  const SandSide side = decision->wait.side;

  switch (action->kind)
    {
    case SAND_OPPONENT_DONE:
    case SAND_OPPONENT_DECLINE:
      finish_phase (decision);
      break;
    case SAND_OPPONENT_ROLL:
      if (decision->wait.roll == SAND_OPPONENT_ROLL_TARGETING)
        sand_opponent_roll_targeting (journal, &action->roll.faces);
      else
        sand_turn_roll_movement (journal, &action->roll.faces);
      break;
    case SAND_OPPONENT_ROLL_BATTLE:
      sand_opponent_roll_battle (journal, &action->roll.faces);
      break;
    case SAND_OPPONENT_ORDER:
      for (int i = 0; i < action->order.hexes.length; i++)
        order_unit (decision, action->order.hexes.items[i]);
      break;
    case SAND_OPPONENT_ORDER_ARTILLERY:
      sand_opponent_emit (
        journal, SAND_OPPONENT_ARTILLERY_ORDERED, side,
        .artillery_ordered = { action->order_artillery.section, SAND_REASON_NONE });
      break;
    case SAND_OPPONENT_MOVE:
      move_unit (decision, action);
      break;
    case SAND_OPPONENT_BOMBARD:
      bombard (decision, action);
      break;
    case SAND_OPPONENT_ATTACK:
      attack (decision, action);
      break;
    case SAND_OPPONENT_LEAVE:
      leave (decision, action->leave.hex);
      break;
    case SAND_OPPONENT_CUT:
      sand_opponent_emit (journal, SAND_OPPONENT_WIRE_CUT, side,
                          .wire_cut = { .hex = action->cut.hex });
      break;
    case SAND_OPPONENT_COMBAT:
      sand_opponent_play_combat_card (journal, side, action->combat.card,
                                      action->combat.hexes.items[0]);
      break;
    case SAND_OPPONENT_RETREAT:
      sand_opponent_emit (journal, SAND_OPPONENT_RETREATED, side,
                          .retreated = { .from = decision->wait.hex, .to = action->retreat.hex });
      break;
    case SAND_OPPONENT_ADVANCE:
      advance (decision);
      break;
    case SAND_OPPONENT_TRADE:
      trade (decision, action->trade.card);
      break;
    case SAND_OPPONENT_DISCARD:
      sand_opponent_emit (journal, SAND_OPPONENT_DISCARDED, side,
                          .discarded = { .card = action->discard.card });
      break;
    case SAND_OPPONENT_OUTCOME:
      sand_opponent_enter_outcome (journal, &action->outcome);
      break;
    case SAND_OPPONENT_SET_UNIT:
      sand_opponent_emit (journal, SAND_OPPONENT_UNIT_SET, action->set_unit.side,
                          .unit_set = action->set_unit.unit);
      break;
    case SAND_OPPONENT_REMOVE_UNIT:
      sand_opponent_emit (journal, SAND_OPPONENT_UNIT_REMOVED, units[action->remove_unit.hex].side,
                          .unit_removed = action->remove_unit);
      break;
    case SAND_OPPONENT_MOVE_UNIT:
      sand_opponent_emit (journal, SAND_OPPONENT_UNIT_MOVED, units[action->move_unit.from].side,
                          .unit_moved = action->move_unit);
      break;
    case SAND_OPPONENT_SET_TERRAIN:
      sand_opponent_emit (journal, SAND_OPPONENT_TERRAIN_SET, SAND_OPPONENT_PLAYER,
                          .terrain_set = action->set_terrain);
      break;
    default:
      sand_turn_decide (decision, action);
      break;
    }
}
