/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

/* Turns legal actions into events, giving each of the A.I.'s deeds its reason. */

typedef struct
{
  SandJournal *journal;
  const SandOpponentState *state;
  SandOpponentWait wait;
  gboolean overruled;
} Deed;

static SandPriorities
get_priorities (const Deed *deed)
{
  return sand_priorities_new (deed->state, sand_opponent_automaton_is_active (deed->state));
}

/* The gravest of @threats if there are any, else @otherwise. The player gives no reasons. */
static SandWhy
explain (const Deed *deed, SandHexSet threats, SandHex near, SandReason otherwise)
{
  const SandPriorities priorities = get_priorities (deed);
  const SandHex threat = sand_priorities_pick (
    &priorities,
    sand_hexes_and (threats, sand_hexes_or (priorities.threats.first, priorities.threats.second)),
    near);

  if (deed->wait.side == SAND_OPPONENT_PLAYER)
    return SAND_WHY_NONE;
  if (deed->overruled)
    return (SandWhy){ SAND_REASON_OVERRULED, SAND_HEX_NONE };
  if (threat == SAND_HEX_NONE || otherwise == SAND_REASON_VICTORY)
    return (SandWhy){ otherwise, SAND_HEX_NONE };

  return (SandWhy){ sand_opponent_get_threat (deed->state, threat), threat };
}

static void
play_card (const Deed *deed, int card)
{
  const SandTrenchOrders orders = sand_opponent_get_orders (deed->state, deed->wait.side, card);

  sand_opponent_emit (deed->journal, SAND_OPPONENT_PLAYED, deed->wait.side,
                      .played = { .card = card });
  sand_opponent_emit (deed->journal, SAND_OPPONENT_ORDERS_SET, deed->wait.side,
                      .orders_set = sand_opponent_orders_to_details (&orders));
}

static void
tell_last_card (const Deed *deed, SandTrenchOrders orders)
{
  sand_opponent_emit (deed->journal, SAND_OPPONENT_LAST_CARD_TOLD, SAND_OPPONENT_PLAYER,
                      .last_card_told = sand_opponent_orders_to_details (&orders));
}

static void
describe_card (const Deed *deed, const SandOrdersDetails *describe)
{
  if (deed->wait.phase == SAND_OPPONENT_PHASE_LAST_CARD)
    {
      const SandTrenchOrders printed = sand_opponent_orders_from_details (describe);
      const SandTrenchScenario *scenario = &sand_opponent_setup_of (deed->state)->scenario;

      tell_last_card (deed, sand_trench_orders_resolve (
                              &printed, scenario->armies[SAND_OPPONENT_PLAYER].command));
      return;
    }

  sand_opponent_emit (deed->journal, SAND_OPPONENT_DESCRIBED, deed->wait.side,
                      .described = *describe);
  if (deed->wait.phase == SAND_OPPONENT_PHASE_PLAY)
    play_card (deed, deed->state->armies[deed->wait.side].hand.items[0]);
}

static void
choose_section (const Deed *deed, SandSection section)
{
  SandOpponentTieBreak settled_by = SAND_TIE_BREAK_CHOICE;

  if (sand_opponent_automaton_is_active (deed->state) && !deed->overruled)
    sand_opponent_rank_sections (deed->state, &deed->state->turn.orders, &settled_by);

  sand_opponent_emit (deed->journal, SAND_OPPONENT_SECTION_CHOSEN, deed->wait.side,
                      .section_chosen = { .section = section, .settled_by = settled_by });
}

static void
order_unit (const Deed *deed, SandHex hex)
{
  const SandPriorities priorities = get_priorities (deed);
  const SandReason unbound =
    sand_opponent_automaton_is_active (deed->state) ? SAND_REASON_FREE : SAND_REASON_NONE;
  const SandWhy why =
    explain (deed, sand_priorities_best_answer (&priorities, hex).threats, hex,
             sand_priorities_order_wins (&priorities, hex) ? SAND_REASON_VICTORY : unbound);

  sand_opponent_emit (deed->journal, SAND_OPPONENT_ORDERED, deed->wait.side,
                      .ordered = { .hex = hex, .why = why });
}

static void
order_artillery (const Deed *deed, SandSection section)
{
  const SandReason reason =
    sand_opponent_automaton_is_active (deed->state) && !deed->overruled
      ? sand_opponent_explain_target (sand_opponent_find_bombardment (deed->state).target)
      : SAND_REASON_NONE;

  sand_opponent_emit (deed->journal, SAND_OPPONENT_ARTILLERY_ORDERED, deed->wait.side,
                      .artillery_ordered = { .section = section, .reason = reason });
}

/* What a move that answers no threat achieves. */
static SandReason
explain_free_move (const SandPriorities *priorities, SandTrenchStance stance)
{
  const SandTrenchField *field = &priorities->field;
  const SandTrenchScenario *scenario = &sand_opponent_setup_of (priorities->state)->scenario;
  const SandSide side = priorities->state->base.active;

  if (sand_priorities_stance_wins (priorities, stance))
    return SAND_REASON_VICTORY;
  if (sand_trench_scenario_medals_at (scenario, SAND_SIDE_FIRST, stance.at) > 0
      || sand_trench_scenario_medals_at (scenario, SAND_SIDE_SECOND, stance.at) > 0)
    return SAND_REASON_OBJECTIVE;
  if (sand_hexes_any (sand_trench_targets (field, stance)))
    return SAND_REASON_FIRING_POSITION;
  if (sand_trench_terrain_cover (field, SAND_HEX_NONE, stance.at).soldiers
      > sand_trench_terrain_cover (field, SAND_HEX_NONE, stance.from).soldiers)
    return SAND_REASON_COVER;

  return sand_trench_board_depth (field->board, side, stance.at)
             > sand_trench_board_depth (field->board, side, stance.from)
           ? SAND_REASON_FORWARD
           : SAND_REASON_REGROUP;
}

/* Under the movement checks only the first hex is free. */
static void
march (const Deed *deed, SandHex from, SandList path)
{
  const SandHex first = path.items[0];

  sand_list_remove (&path, first);
  sand_opponent_emit (
    deed->journal, SAND_OPPONENT_MOVED, deed->wait.side,
    .moved = { .from = from, .path = { 1, { (gint16) first } }, .why.threat = SAND_HEX_NONE });
  sand_opponent_emit (deed->journal, SAND_OPPONENT_MARCH_BEGUN, deed->wait.side,
                      .march_begun = { .from = first, .path = path, .checks = path.length });
}

static void
move_unit (const Deed *deed, const SandMoveDetails *move)
{
  const SandPriorities priorities = get_priorities (deed);
  SandTrenchStance stance = { move->from, move->to };
  SandList path;
  SandWhy why;

  sand_opponent_find_path (deed->state, move, &path, NULL);
  if (sand_opponent_chance_to_arrive (sand_opponent_setup_of (deed->state), deed->wait.side,
                                      path.length)
      < 1)
    {
      march (deed, move->from, path);
      return;
    }

  stance.moved = path.length;
  why = explain (deed, sand_priorities_answer_at (&priorities, stance).threats, move->to,
                 explain_free_move (&priorities, stance));
  sand_opponent_emit (deed->journal, SAND_OPPONENT_MOVED, deed->wait.side,
                      .moved = { .from = move->from, .path = path, .why = why });
}

static void
leave (const Deed *deed, SandHex hex)
{
  sand_opponent_emit (deed->journal, SAND_OPPONENT_LEFT, deed->wait.side, .left = { .hex = hex });
  sand_opponent_emit (deed->journal, SAND_OPPONENT_SCORED, deed->wait.side,
                      .scored = { .change = 1, .cause = SAND_CAUSE_EXIT, .hex = hex });
}

static void
add_combat_card (const Deed *deed, int card)
{
  if (card != SAND_OPPONENT_NO_CARD)
    sand_opponent_play_combat_card (deed->journal, deed->wait.side, card, SAND_HEX_NONE);
}

static void
bombard (const Deed *deed, const SandBombardDetails *bombard)
{
  const SandWhy why =
    explain (deed, sand_hexes_within (bombard->aim, 1), bombard->aim, SAND_REASON_BEST_SHOT);

  sand_opponent_emit (deed->journal, SAND_OPPONENT_BOMBARDED, deed->wait.side,
                      .bombarded = { .aim = bombard->aim, .hq = bombard->hq, .why = why });
  add_combat_card (deed, bombard->card);
}

static void
attack (const Deed *deed, const SandAttackDetails *attack)
{
  const SandPriorities priorities = get_priorities (deed);
  const gboolean wins = sand_priorities_attack_wins (
    &priorities, sand_trench_stance (&deed->state->board, attack->from), attack->to);
  const SandWhy why = explain (deed, sand_hexes_within (attack->to, 0), attack->from,
                               wins ? SAND_REASON_VICTORY : SAND_REASON_BEST_SHOT);

  sand_opponent_emit (deed->journal, SAND_OPPONENT_ATTACKED, deed->wait.side,
                      .attacked = { .from = attack->from, .to = attack->to, .why = why });
  add_combat_card (deed, attack->card);
}

static void
advance (const Deed *deed)
{
  sand_opponent_emit (
    deed->journal, SAND_OPPONENT_ADVANCED, deed->wait.side,
    .advanced = { .from = deed->state->combat.from, .to = deed->state->combat.to });
  sand_opponent_end_combat (deed->journal);
}

static void
trade (const Deed *deed, int card)
{
  const int hq = MIN (sand_opponent_setup_of (deed->state)->rules.trade_value,
                      sand_opponent_get_pool (deed->state));

  sand_opponent_emit (deed->journal, SAND_OPPONENT_TRADED, deed->wait.side,
                      .traded = { .card = card, .hq = hq });
}

static void
reach_stage (const Deed *deed, SandOpponentStage stage)
{
  sand_opponent_emit (deed->journal, SAND_OPPONENT_STAGE_REACHED, deed->state->base.active,
                      .stage_reached = { .stage = stage });
}

static void
answer_offer (const Deed *deed, gboolean played)
{
  const SandOpponentTable *table = &deed->state->table;

  if (played)
    sand_opponent_emit (deed->journal, SAND_OPPONENT_REAL_CARD_GONE, SAND_OPPONENT_AI,
                        .real_card_gone = { .place = table->offered,
                                            .fate = SAND_FATE_PLAYED,
                                            .hq = table->costs.items[table->offered - 1] });
  else
    sand_opponent_emit (deed->journal, SAND_OPPONENT_OFFER_DECLINED, SAND_OPPONENT_AI);
}

/* DONE and DECLINE. */
static void
finish_phase (const Deed *deed, gboolean done)
{
  switch (deed->wait.phase)
    {
    case SAND_OPPONENT_PHASE_ORDER:
      reach_stage (deed, SAND_OPPONENT_STAGE_MOVE);
      break;
    case SAND_OPPONENT_PHASE_MOVE:
      reach_stage (deed, SAND_OPPONENT_STAGE_BOMBARD);
      break;
    case SAND_OPPONENT_PHASE_BOMBARD:
      reach_stage (deed, SAND_OPPONENT_STAGE_FIGHT);
      break;
    case SAND_OPPONENT_PHASE_FIGHT:
    case SAND_OPPONENT_PHASE_REPORT:
    case SAND_OPPONENT_PHASE_CARRY_OUT:
      reach_stage (deed, SAND_OPPONENT_STAGE_CARD);
      break;
    case SAND_OPPONENT_PHASE_OWN_TURN:
      reach_stage (deed, SAND_OPPONENT_STAGE_CLOSING);
      break;
    case SAND_OPPONENT_PHASE_COMBAT_CARD:
      sand_opponent_emit (deed->journal, SAND_OPPONENT_OCCASION_PASSED, deed->wait.side,
                          .occasion_passed = { .moment = deed->wait.moment });
      break;
    case SAND_OPPONENT_PHASE_ADVANCE:
    case SAND_OPPONENT_PHASE_OUTCOME:
      sand_opponent_end_combat (deed->journal);
      break;
    case SAND_OPPONENT_PHASE_AIM:
      sand_opponent_emit (deed->journal, SAND_OPPONENT_AIMED, SAND_OPPONENT_AI);
      break;
    case SAND_OPPONENT_PHASE_OFFER:
      answer_offer (deed, done);
      break;
    default:
      break;
    }
}

static void
roll (const Deed *deed, const SandList *faces)
{
  if (sand_opponent_rolls_battle_dice (&deed->wait))
    sand_opponent_roll_battle (deed->journal, faces);
  else if (deed->wait.roll == SAND_OPPONENT_ROLL_TARGETING)
    sand_opponent_roll_targeting (deed->journal, faces);
  else
    sand_opponent_roll_procedure (deed->journal, &deed->wait, faces);
}

/* An action at the table, or a correction, is a fact already: it needs only its event and side. */
static void
record (const Deed *deed, const SandOpponentAction *action)
{
  const SandTrenchUnit *units = deed->state->board.units;
  SandJournal *journal = deed->journal;

  switch (action->kind)
    {
    case SAND_OPPONENT_MARCH:
      sand_opponent_emit (
        journal, SAND_OPPONENT_MARCH_BEGUN, SAND_OPPONENT_PLAYER,
        .march_begun = { .from = SAND_HEX_NONE, .checks = action->march.count - 1 });
      break;
    case SAND_OPPONENT_OCCASION:
      sand_opponent_emit (journal, SAND_OPPONENT_OCCASION_CAME, SAND_OPPONENT_AI);
      break;
    case SAND_OPPONENT_FIGHT:
      sand_opponent_emit (journal, SAND_OPPONENT_DICE_TAKEN, action->fight.side,
                          .dice_taken = { action->fight.count });
      break;
    case SAND_OPPONENT_REPORT:
      sand_opponent_emit (journal, SAND_OPPONENT_REPORTED, SAND_OPPONENT_PLAYER,
                          .reported = action->report);
      break;
    case SAND_OPPONENT_COST:
      sand_opponent_emit (journal, SAND_OPPONENT_COST_NOTED, SAND_OPPONENT_AI,
                          .cost_noted = { action->cost });
      break;
    case SAND_OPPONENT_HQ:
      sand_opponent_emit (journal, SAND_OPPONENT_HQ_CHANGED, action->hq.side,
                          .hq_changed = { action->hq.count, SAND_CAUSE_PLAYER });
      break;
    case SAND_OPPONENT_MEDAL:
      sand_opponent_emit (journal, SAND_OPPONENT_SCORED, action->medal.side,
                          .scored = { 1, SAND_CAUSE_PLAYER, SAND_HEX_NONE });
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
    case SAND_OPPONENT_SET_HQ:
      sand_opponent_emit (journal, SAND_OPPONENT_HQ_SET, action->set_hq.side,
                          .hq_set = { action->set_hq.count });
      break;
    case SAND_OPPONENT_SET_MEDALS:
      sand_opponent_emit (journal, SAND_OPPONENT_MEDALS_SET, action->set_medals.side,
                          .medals_set = { action->set_medals.count });
      break;
    case SAND_OPPONENT_SET_DISCARDS:
      sand_opponent_emit (journal, SAND_OPPONENT_DISCARDS_SET, SAND_OPPONENT_AI,
                          .discards_set = action->set_discards);
      break;
    case SAND_OPPONENT_ADD_CARD:
      sand_opponent_emit (journal, SAND_OPPONENT_COST_NOTED, SAND_OPPONENT_AI,
                          .cost_noted = { action->add_card, .correction = TRUE });
      break;
    case SAND_OPPONENT_DROP_CARD:
      sand_opponent_emit (journal, SAND_OPPONENT_REAL_CARD_GONE, SAND_OPPONENT_AI,
                          .real_card_gone = { action->drop_card.place, SAND_FATE_CORRECTED });
      break;
    default:
      g_assert_not_reached ();
    }
}

static void
perform (const Deed *deed, const SandOpponentAction *action)
{
  static const SandOpponentEventKind draws[SAND_OPPONENT_N_PILES] = {
    SAND_OPPONENT_CARDS_DRAWN,
    SAND_OPPONENT_CARDS_TURNED,
    SAND_OPPONENT_COMBAT_DRAWN,
  };
  SandJournal *journal = deed->journal;
  const SandSide side = deed->wait.side;

  switch (action->kind)
    {
    case SAND_OPPONENT_DONE:
    case SAND_OPPONENT_DECLINE:
      finish_phase (deed, action->kind == SAND_OPPONENT_DONE);
      break;
    case SAND_OPPONENT_ROLL:
    case SAND_OPPONENT_ROLL_BATTLE:
      roll (deed, &action->roll.faces);
      break;
    case SAND_OPPONENT_DRAW:
    case SAND_OPPONENT_DRAW_COMBAT:
      sand_opponent_emit (journal, draws[deed->wait.pile], side, .drawn = action->draw);
      break;
    case SAND_OPPONENT_TURN_UP:
      sand_opponent_emit (journal, SAND_OPPONENT_CARDS_TURNED, side,
                          .drawn = { .cards = { 1, { (gint16) action->turn_up.card } } });
      break;
    case SAND_OPPONENT_DESCRIBE:
      describe_card (deed, &action->describe);
      break;
    case SAND_OPPONENT_PLAY:
      play_card (deed, action->play.card);
      break;
    case SAND_OPPONENT_LAST_CARD:
      tell_last_card (deed, sand_opponent_get_orders (deed->state, side, action->last_card.card));
      break;
    case SAND_OPPONENT_SECTION:
      choose_section (deed, action->section.section);
      break;
    case SAND_OPPONENT_ORDER:
      for (int i = 0; i < action->order.hexes.length; i++)
        order_unit (deed, action->order.hexes.items[i]);
      break;
    case SAND_OPPONENT_ORDER_ARTILLERY:
      order_artillery (deed, action->order_artillery.section);
      break;
    case SAND_OPPONENT_MOVE:
      move_unit (deed, &action->move);
      break;
    case SAND_OPPONENT_LEAVE:
      leave (deed, action->leave.hex);
      break;
    case SAND_OPPONENT_BOMBARD:
      bombard (deed, &action->bombard);
      break;
    case SAND_OPPONENT_ATTACK:
      attack (deed, &action->attack);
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
                          .retreated = { .from = deed->wait.hex, .to = action->retreat.hex });
      break;
    case SAND_OPPONENT_ADVANCE:
      advance (deed);
      break;
    case SAND_OPPONENT_TAKE:
      sand_opponent_take_income (journal, action->take.income, &(const SandList){ 0 });
      break;
    case SAND_OPPONENT_TRADE:
      trade (deed, action->trade.card);
      break;
    case SAND_OPPONENT_DISCARD:
      sand_opponent_emit (journal, SAND_OPPONENT_DISCARDED, side,
                          .discarded = { .card = action->discard.card });
      break;
    case SAND_OPPONENT_OUTCOME:
      sand_opponent_enter_outcome (journal, &action->outcome);
      break;
    case SAND_OPPONENT_CONCEDE:
      sand_opponent_emit (journal, SAND_OPPONENT_ENDED, SAND_OPPONENT_AI,
                          .ended = { .cause = SAND_CAUSE_CONCEDED });
      break;
    case SAND_OPPONENT_NO_UNITS:
      sand_opponent_emit (journal, SAND_OPPONENT_ENDED, sand_side_other (action->no_units.side),
                          .ended = { .cause = SAND_CAUSE_DESTROYED });
      break;
    default:
      record (deed, action);
      break;
    }
}

void
sand_opponent_decide (SandJournal *journal, const SandAction *base)
{
  const SandOpponentAction *action = sand_opponent_action (base);
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  Deed deed = { journal, state, sand_opponent_get_wait (state) };
  const SandOpponentAction answer = { .base = action->kind == SAND_OPPONENT_ACCEPT
                                                ? sand_opponent_get_proposal (state)
                                                : *base };
  SandChore chore;

  if (!deed.wait.proposed && sand_opponent_needs_confirming (state, &deed.wait, action->kind))
    {
      sand_opponent_propose (journal, action);
      return;
    }

  if (deed.wait.proposed && action->kind < SAND_OPPONENT_CONCEDE)
    {
      deed.overruled = action->kind != SAND_OPPONENT_ACCEPT;
      sand_opponent_answer_proposal (journal, action);
    }

  perform (&deed, &answer);

  while ((chore = sand_opponent_next (state).chore) != NULL)
    chore (journal);
}
