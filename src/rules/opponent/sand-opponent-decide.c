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

typedef struct
{
  SandReason reason;
  SandHex threat;
} Why;

static SandPriorities
get_priorities (const Deed *deed)
{
  return sand_priorities_new (deed->state, sand_opponent_automaton_is_active (deed->state));
}

/* The gravest of @threats if there are any, else @otherwise. The player gives no reasons. */
static Why
explain (const Deed *deed, SandHexSet threats, SandHex near, SandReason otherwise)
{
  const SandPriorities priorities = get_priorities (deed);
  const SandHex threat = sand_priorities_pick (
    &priorities,
    sand_hexes_and (threats, sand_hexes_or (priorities.threats.first, priorities.threats.second)),
    near);

  if (deed->wait.side == SAND_OPPONENT_PLAYER)
    return (Why){ SAND_REASON_NONE, SAND_HEX_NONE };
  if (deed->overruled)
    return (Why){ SAND_REASON_OVERRULED, SAND_HEX_NONE };
  if (threat == SAND_HEX_NONE || otherwise == SAND_REASON_VICTORY)
    return (Why){ otherwise, SAND_HEX_NONE };

  return (Why){ sand_opponent_get_threat (deed->state, threat), threat };
}

static void
play_card (const Deed *deed, int card)
{
  const SandTrenchOrders orders = sand_opponent_get_orders (deed->state, deed->wait.side, card);

  sand_emit (deed->journal, SAND_OPPONENT_PLAYED, deed->wait.side, { .card = card });
  sand_emit (deed->journal, SAND_OPPONENT_ORDERS_SET, deed->wait.side,
             sand_opponent_orders_to_args (&orders));
}

static void
tell_last_card (const Deed *deed, SandTrenchOrders orders)
{
  sand_emit (deed->journal, SAND_OPPONENT_LAST_CARD_TOLD, SAND_OPPONENT_PLAYER,
             sand_opponent_orders_to_args (&orders));
}

static void
describe_card (const Deed *deed, const SandArgs *args)
{
  if (deed->wait.phase == SAND_OPPONENT_PHASE_LAST_CARD)
    {
      const SandTrenchOrders printed = sand_opponent_orders_from_args (args);
      const SandTrenchScenario *scenario = &sand_opponent_setup_of (deed->state)->scenario;

      tell_last_card (deed, sand_trench_orders_resolve (
                              &printed, scenario->armies[SAND_OPPONENT_PLAYER].command));
      return;
    }

  sand_emit (deed->journal, SAND_OPPONENT_DESCRIBED, deed->wait.side, *args);
  if (deed->wait.phase == SAND_OPPONENT_PHASE_PLAY)
    play_card (deed, deed->state->armies[deed->wait.side].hand.items[0]);
}

static void
choose_section (const Deed *deed, SandSection section)
{
  SandOpponentTieBreak settled_by = SAND_TIE_BREAK_CHOICE;

  if (sand_opponent_automaton_is_active (deed->state) && !deed->overruled)
    sand_opponent_rank_sections (deed->state, &deed->state->turn.orders, &settled_by);

  sand_emit (deed->journal, SAND_OPPONENT_SECTION_CHOSEN, deed->wait.side,
             { .choice = section, .reason = settled_by });
}

static void
order_unit (const Deed *deed, SandHex hex)
{
  const SandPriorities priorities = get_priorities (deed);
  const SandReason unbound =
    sand_opponent_automaton_is_active (deed->state) ? SAND_REASON_FREE : SAND_REASON_NONE;
  const Why why =
    explain (deed, sand_priorities_best_answer (&priorities, hex).threats, hex,
             sand_priorities_order_wins (&priorities, hex) ? SAND_REASON_VICTORY : unbound);

  sand_emit (deed->journal, SAND_OPPONENT_ORDERED, deed->wait.side,
             { .from = hex, .reason = why.reason, .extra = why.threat });
}

static void
order_artillery (const Deed *deed, SandSection section)
{
  const SandReason reason =
    sand_opponent_automaton_is_active (deed->state) && !deed->overruled
      ? sand_opponent_explain_target (sand_opponent_find_bombardment (deed->state).target)
      : SAND_REASON_NONE;

  sand_emit (deed->journal, SAND_OPPONENT_ARTILLERY_ORDERED, deed->wait.side,
             { .choice = section, .reason = reason });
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
  sand_emit (deed->journal, SAND_OPPONENT_MOVED, deed->wait.side,
             { .from = from, .list = { 1, { (gint16) first } }, .extra = SAND_HEX_NONE });
  sand_emit (deed->journal, SAND_OPPONENT_MARCH_BEGUN, deed->wait.side,
             { .from = first, .list = path, .amount = path.length });
}

static void
move_unit (const Deed *deed, const SandArgs *args)
{
  const SandPriorities priorities = get_priorities (deed);
  SandTrenchStance stance = { args->from, args->to };
  SandList path;
  Why why;

  sand_opponent_find_path (deed->state, args, &path, NULL);
  if (sand_opponent_chance_to_arrive (sand_opponent_setup_of (deed->state), deed->wait.side,
                                      path.length)
      < 1)
    {
      march (deed, args->from, path);
      return;
    }

  stance.moved = path.length;
  why = explain (deed, sand_priorities_answer_at (&priorities, stance).threats, args->to,
                 explain_free_move (&priorities, stance));
  sand_emit (deed->journal, SAND_OPPONENT_MOVED, deed->wait.side,
             { .from = args->from, .list = path, .reason = why.reason, .extra = why.threat });
}

static void
leave (const Deed *deed, SandHex hex)
{
  sand_emit (deed->journal, SAND_OPPONENT_LEFT, deed->wait.side, { .from = hex });
  sand_emit (deed->journal, SAND_OPPONENT_SCORED, deed->wait.side,
             { .amount = 1, .reason = SAND_CAUSE_EXIT, .to = hex });
}

static void
add_combat_card (const Deed *deed, const SandArgs *args)
{
  if (args->card != SAND_OPPONENT_NO_CARD)
    sand_opponent_play_combat_card (deed->journal, deed->wait.side, args->card,
                                    args->list.items[0]);
}

static void
bombard (const Deed *deed, const SandArgs *args)
{
  const Why why = explain (deed, sand_hexes_within (args->to, 1), args->to, SAND_REASON_BEST_SHOT);

  sand_emit (deed->journal, SAND_OPPONENT_BOMBARDED, deed->wait.side,
             { .to = args->to, .amount = args->amount, .reason = why.reason, .extra = why.threat });
  add_combat_card (deed, args);
}

static void
attack (const Deed *deed, const SandArgs *args)
{
  const SandPriorities priorities = get_priorities (deed);
  const gboolean wins = sand_priorities_attack_wins (
    &priorities, sand_trench_stance (&deed->state->board, args->from), args->to);
  const Why why = explain (deed, sand_hexes_within (args->to, 0), args->from,
                           wins ? SAND_REASON_VICTORY : SAND_REASON_BEST_SHOT);

  sand_emit (deed->journal, SAND_OPPONENT_ATTACKED, deed->wait.side,
             { .from = args->from, .to = args->to, .reason = why.reason, .extra = why.threat });
  add_combat_card (deed, args);
}

static void
advance (const Deed *deed)
{
  sand_emit (deed->journal, SAND_OPPONENT_ADVANCED, deed->wait.side,
             { .from = deed->state->combat.from, .to = deed->state->combat.to });
  sand_opponent_end_combat (deed->journal);
}

static void
trade (const Deed *deed, int card)
{
  const int hq = MIN (sand_opponent_setup_of (deed->state)->rules.trade_value,
                      sand_opponent_get_pool (deed->state));

  sand_emit (deed->journal, SAND_OPPONENT_TRADED, deed->wait.side, { .card = card, .amount = hq });
}

static void
reach_stage (const Deed *deed, SandOpponentStage stage)
{
  sand_emit (deed->journal, SAND_OPPONENT_STAGE_REACHED, deed->state->base.active,
             { .choice = stage });
}

static void
answer_offer (const Deed *deed, gboolean played)
{
  const SandOpponentTable *table = &deed->state->table;

  if (played)
    sand_emit (deed->journal, SAND_OPPONENT_REAL_CARD_GONE, SAND_OPPONENT_AI,
               { .unit = table->offered,
                 .reason = SAND_FATE_PLAYED,
                 .amount = table->costs.items[table->offered - 1] });
  else
    sand_emit (deed->journal, SAND_OPPONENT_OFFER_DECLINED, SAND_OPPONENT_AI);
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
      sand_emit (deed->journal, SAND_OPPONENT_OCCASION_PASSED, deed->wait.side,
                 { .reason = deed->wait.moment });
      break;
    case SAND_OPPONENT_PHASE_ADVANCE:
    case SAND_OPPONENT_PHASE_OUTCOME:
      sand_opponent_end_combat (deed->journal);
      break;
    case SAND_OPPONENT_PHASE_AIM:
      sand_emit (deed->journal, SAND_OPPONENT_AIMED, SAND_OPPONENT_AI);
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
record (const Deed *deed, const SandAction *action)
{
  static const SandOpponentEventKind events[SAND_OPPONENT_N_ACTIONS] = {
    [SAND_OPPONENT_MARCH] = SAND_OPPONENT_MARCH_BEGUN,
    [SAND_OPPONENT_OCCASION] = SAND_OPPONENT_OCCASION_CAME,
    [SAND_OPPONENT_FIGHT] = SAND_OPPONENT_DICE_TAKEN,
    [SAND_OPPONENT_REPORT] = SAND_OPPONENT_REPORTED,
    [SAND_OPPONENT_COST] = SAND_OPPONENT_COST_NOTED,
    [SAND_OPPONENT_HQ] = SAND_OPPONENT_HQ_CHANGED,
    [SAND_OPPONENT_MEDAL] = SAND_OPPONENT_SCORED,
    [SAND_OPPONENT_SET_UNIT] = SAND_OPPONENT_UNIT_SET,
    [SAND_OPPONENT_REMOVE_UNIT] = SAND_OPPONENT_UNIT_REMOVED,
    [SAND_OPPONENT_MOVE_UNIT] = SAND_OPPONENT_UNIT_MOVED,
    [SAND_OPPONENT_SET_TERRAIN] = SAND_OPPONENT_TERRAIN_SET,
    [SAND_OPPONENT_SET_HQ] = SAND_OPPONENT_HQ_SET,
    [SAND_OPPONENT_SET_MEDALS] = SAND_OPPONENT_MEDALS_SET,
    [SAND_OPPONENT_SET_DISCARDS] = SAND_OPPONENT_DISCARDS_SET,
    [SAND_OPPONENT_ADD_CARD] = SAND_OPPONENT_COST_NOTED,
    [SAND_OPPONENT_DROP_CARD] = SAND_OPPONENT_REAL_CARD_GONE,
  };
  SandEvent event = { events[action->kind], SAND_OPPONENT_AI, action->args };

  if (sand_form_find_field (&sand_opponent_actions[action->kind], "side") != NULL)
    event.side = action->args.owner;

  switch (action->kind)
    {
    case SAND_OPPONENT_MARCH:
      event.side = SAND_OPPONENT_PLAYER;
      event.args = (SandArgs){ .from = SAND_HEX_NONE, .amount = action->args.amount - 1 };
      break;
    case SAND_OPPONENT_REPORT:
    case SAND_OPPONENT_SET_TERRAIN:
      event.side = SAND_OPPONENT_PLAYER;
      break;
    case SAND_OPPONENT_MEDAL:
      event.args = (SandArgs){ .amount = 1, .to = SAND_HEX_NONE };
      break;
    case SAND_OPPONENT_REMOVE_UNIT:
    case SAND_OPPONENT_MOVE_UNIT:
      event.side = deed->state->board.units[action->args.from].side;
      break;
    case SAND_OPPONENT_ADD_CARD:
      event.args.extra = TRUE;
      break;
    case SAND_OPPONENT_DROP_CARD:
      event.args.reason = SAND_FATE_CORRECTED;
      break;
    default:
      break;
    }

  sand_journal_add (deed->journal, &event);
}

static void
perform (const Deed *deed, const SandAction *action)
{
  static const SandOpponentEventKind draws[SAND_OPPONENT_N_PILES] = {
    SAND_OPPONENT_CARDS_DRAWN,
    SAND_OPPONENT_CARDS_TURNED,
    SAND_OPPONENT_COMBAT_DRAWN,
  };
  SandJournal *journal = deed->journal;
  const SandArgs *args = &action->args;
  const SandSide side = deed->wait.side;

  switch (action->kind)
    {
    case SAND_OPPONENT_DONE:
    case SAND_OPPONENT_DECLINE:
      finish_phase (deed, action->kind == SAND_OPPONENT_DONE);
      break;
    case SAND_OPPONENT_ROLL:
    case SAND_OPPONENT_ROLL_BATTLE:
      roll (deed, &args->list);
      break;
    case SAND_OPPONENT_DRAW:
    case SAND_OPPONENT_DRAW_COMBAT:
      sand_emit (journal, draws[deed->wait.pile], side, { .list = args->list });
      break;
    case SAND_OPPONENT_TURN_UP:
      sand_emit (journal, SAND_OPPONENT_CARDS_TURNED, side,
                 { .list = { 1, { (gint16) args->card } } });
      break;
    case SAND_OPPONENT_DESCRIBE:
      describe_card (deed, args);
      break;
    case SAND_OPPONENT_PLAY:
      play_card (deed, args->card);
      break;
    case SAND_OPPONENT_LAST_CARD:
      tell_last_card (deed, sand_opponent_get_orders (deed->state, side, args->card));
      break;
    case SAND_OPPONENT_SECTION:
      choose_section (deed, args->choice);
      break;
    case SAND_OPPONENT_ORDER:
      for (int i = 0; i < args->list.length; i++)
        order_unit (deed, args->list.items[i]);
      break;
    case SAND_OPPONENT_ORDER_ARTILLERY:
      order_artillery (deed, args->choice);
      break;
    case SAND_OPPONENT_MOVE:
      move_unit (deed, args);
      break;
    case SAND_OPPONENT_LEAVE:
      leave (deed, args->from);
      break;
    case SAND_OPPONENT_BOMBARD:
      bombard (deed, args);
      break;
    case SAND_OPPONENT_ATTACK:
      attack (deed, args);
      break;
    case SAND_OPPONENT_CUT:
      sand_emit (journal, SAND_OPPONENT_WIRE_CUT, side, { .from = args->from });
      break;
    case SAND_OPPONENT_COMBAT:
      add_combat_card (deed, args);
      break;
    case SAND_OPPONENT_RETREAT:
      sand_emit (journal, SAND_OPPONENT_RETREATED, side,
                 { .from = deed->wait.hex, .to = args->to });
      break;
    case SAND_OPPONENT_ADVANCE:
      advance (deed);
      break;
    case SAND_OPPONENT_TAKE:
      sand_opponent_take_income (journal, args->choice, &(const SandList){ 0 });
      break;
    case SAND_OPPONENT_TRADE:
      trade (deed, args->card);
      break;
    case SAND_OPPONENT_DISCARD:
      sand_emit (journal, SAND_OPPONENT_DISCARDED, side, { .card = args->card });
      break;
    case SAND_OPPONENT_OUTCOME:
      sand_opponent_enter_outcome (journal, args);
      break;
    case SAND_OPPONENT_CONCEDE:
      sand_emit (journal, SAND_OPPONENT_ENDED, SAND_OPPONENT_AI, { .reason = SAND_CAUSE_CONCEDED });
      break;
    case SAND_OPPONENT_NO_UNITS:
      sand_emit (journal, SAND_OPPONENT_ENDED, sand_side_other (args->owner),
                 { .reason = SAND_CAUSE_DESTROYED });
      break;
    default:
      record (deed, action);
      break;
    }
}

void
sand_opponent_decide (SandJournal *journal, const SandAction *action)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  Deed deed = { journal, state, sand_opponent_get_wait (state) };
  const SandAction answer = action->kind == SAND_OPPONENT_ACCEPT ? state->proposal : *action;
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
