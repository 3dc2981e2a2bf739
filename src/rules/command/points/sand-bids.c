/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/command/points/sand-bids-private.h"

#include "rules/command/hands/sand-hands.h"

/* The course of a turn under command points. */

static void
start (SandOpponentState *state, SandSide side)
{
  state->chain.pools[side] = sand_opponent_setup_of (state)->allotments[side];
}

/* A pool is refilled at the end of its own side's turn, and leftover points do not add up. */
static void
end_turn (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandSide side = state->base.active;

  /* The game's end of a turn comes first, since it may change the side's command. */
  sand_turn_next_after_cards (state).automatic (journal);
  sand_opponent_emit (journal, SAND_OPPONENT_REFILLED, side,
                      .refilled = { sand_bids_get_allotment (state, side) });
}

static void
decline (SandJournal *journal)
{
  sand_opponent_emit (journal, SAND_OPPONENT_CHAIN_CLOSED,
                      sand_bids_find_bidder (sand_opponent_journal_state (journal)));
}

static void
end_order (SandJournal *journal)
{
  sand_opponent_emit (journal, SAND_OPPONENT_ORDER_ENDED, journal->state->active);
}

/* The combat cards that go with a command card, or against one, come before the first order. */
static gboolean
find_card_occasion (const SandOpponentState *state, SandNext *next)
{
  const SandMode *mode = sand_opponent_mode_of (state);

  if (mode->find_playable == NULL || state->chain.any_paid
      || sand_hexes_any (sand_bids_find_drafted (state)))
    return FALSE;

  if (mode->find_reaction (state, next))
    return TRUE;

  *next = sand_next_wait (SAND_OPPONENT_PHASE_COMMAND, state->base.active, SAND_HEX_NONE);
  next->wait.moment = SAND_MOMENT_COMMAND;

  return sand_bids_can_bid (state)
         || mode->find_playable (state, state->base.active, SAND_MOMENT_COMMAND) != 0;
}

/* A side that can give no order is not asked. */
static SandNext
next_for_order (const SandOpponentState *state)
{
  const SandSide bidder = sand_bids_find_bidder (state);
  const gboolean answering = state->chain.stage == SAND_CHAIN_ANSWERING;
  SandNext next;

  if (find_card_occasion (state, &next))
    return next;

  if (bidder == SAND_SIDE_NONE)
    return sand_next_automatic (state->chain.carrying ? end_order : sand_missions_begin);

  if (!sand_bids_can_bid (state))
    return sand_next_automatic (answering ? decline : end_turn);

  return sand_next_wait (answering ? SAND_OPPONENT_PHASE_INTERRUPT : SAND_OPPONENT_PHASE_COMMAND,
                         bidder, SAND_HEX_NONE);
}

/* Where the game would ask what the ordered units do, the order has already said. */
static SandNext
find_next (const SandOpponentState *state)
{
  const SandNext next = sand_opponent_mode_of (state)->next (state);
  const gboolean asks_for_orders =
    next.automatic != NULL
      ? next.automatic == sand_board_end_card
      : next.wait.phase == SAND_OPPONENT_PHASE_MOVE || next.wait.phase == SAND_OPPONENT_PHASE_FIGHT;

  return asks_for_orders ? sand_missions_next (state) : next;
}

static void
pay (const SandDecision *decision, int price)
{
  sand_opponent_emit (decision->journal, SAND_OPPONENT_PAID, decision->wait.side,
                      .paid = { price, decision->wait.phase == SAND_OPPONENT_PHASE_INTERRUPT });
}

static void
give_mission (const SandDecision *decision, const SandCommandDetails *command)
{
  SandMissionDetails mission = { SAND_HEX_NONE, .target = command->target };
  SandStance end;

  if (command->hex != SAND_HEX_NONE)
    sand_bids_plan_mission (decision->state, command, &mission, &end, NULL);

  sand_opponent_emit (decision->journal, SAND_OPPONENT_MISSION_GIVEN, decision->wait.side,
                      .mission_given = mission);
  if (command->price > 0)
    pay (decision, command->price);
}

static void
decide (const SandDecision *decision, const SandOpponentAction *action)
{
  const SandOpponentPhase phase = decision->wait.phase;

  if (action->kind == SAND_OPPONENT_COMMAND)
    give_mission (decision, &action->command);
  else if (action->kind == SAND_OPPONENT_COMMAND_ARTILLERY)
    give_mission (decision, &(const SandCommandDetails){
                              SAND_HEX_NONE, SAND_HEX_NONE, .target = action->command_artillery.aim,
                              .price = action->command_artillery.price });
  else if (action->kind == SAND_OPPONENT_PAY)
    pay (decision, action->pay.count);
  else if (action->kind == SAND_OPPONENT_DECLINE && phase == SAND_OPPONENT_PHASE_INTERRUPT)
    decline (decision->journal);
  else if (action->kind == SAND_OPPONENT_DONE && phase == SAND_OPPONENT_PHASE_COMMAND)
    end_turn (decision->journal);
  else if (action->kind == SAND_OPPONENT_DONE && phase == SAND_OPPONENT_PHASE_FIGHT)
    sand_missions_forgo_attacks (decision->journal);
  else
    sand_opponent_mode_of (decision->state)->decide (decision, action);
}

const SandCommandSystem sand_command_points = {
  .pile = SAND_OPPONENT_PILE_COMMAND,
  .without_cards = TRUE,
  .start = start,
  .next = find_next,
  .find_takers = sand_bids_find_takers_with,
  .is_interrupting = sand_bids_is_interrupting,
  .next_for_card = next_for_order,
  .next_for_income = sand_hands_next_for_income,
  .list_actions = sand_bids_list_actions,
  .check = sand_bids_check,
  .decide = decide,
  .say_prompt = sand_bids_say_prompt,
  .show = sand_bids_show,
  .events = { sand_bids_folds, sand_bids_writers },
};
