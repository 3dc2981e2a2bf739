/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/turn/sand-turn-seats.h"

void
sand_turn_play_card (const SandDecision *decision, int card)
{
  const SandOrders orders = sand_opponent_get_orders (decision->state, decision->wait.side, card);

  sand_opponent_emit (decision->journal, SAND_OPPONENT_PLAYED, decision->wait.side,
                      .played = { .card = card });
  sand_opponent_emit (decision->journal, SAND_OPPONENT_ORDERS_SET, decision->wait.side,
                      .orders_set = sand_opponent_orders_to_details (&orders));
}

void
sand_turn_reach_stage (SandJournal *journal, SandOpponentStage stage)
{
  sand_opponent_emit (journal, SAND_OPPONENT_STAGE_REACHED, journal->state->active,
                      .stage_reached = { stage });
}

void
sand_turn_decide (const SandDecision *decision, const SandOpponentAction *action)
{
  static const SandOpponentEventKind draws[SAND_OPPONENT_N_PILES] = {
    SAND_OPPONENT_CARDS_DRAWN,
    SAND_OPPONENT_CARDS_TURNED,
    SAND_OPPONENT_COMBAT_DRAWN,
  };
  SandJournal *journal = decision->journal;
  const SandSide side = decision->wait.side;

  switch (action->kind)
    {
    case SAND_OPPONENT_DRAW:
    case SAND_OPPONENT_DRAW_COMBAT:
      sand_opponent_emit (journal, draws[decision->wait.pile], side, .drawn = action->draw);
      break;
    case SAND_OPPONENT_DESCRIBE:
      sand_opponent_emit (journal, SAND_OPPONENT_DESCRIBED, side, .described = action->describe);
      if (decision->wait.phase == SAND_OPPONENT_PHASE_PLAY)
        sand_turn_play_card (decision, decision->state->armies[side].hand.items[0]);
      break;
    case SAND_OPPONENT_SECTION:
      sand_opponent_emit (journal, SAND_OPPONENT_SECTION_CHOSEN, side,
                          .section_chosen = { action->section.section, SAND_TIE_BREAK_CHOICE });
      break;
    case SAND_OPPONENT_PLAY:
      sand_turn_play_card (decision, action->play.card);
      break;
    case SAND_OPPONENT_CONCEDE:
      sand_opponent_emit (journal, SAND_OPPONENT_ENDED,
                          decision->state->seats[side] == SAND_SEAT_PERSON ? sand_side_other (side)
                                                                           : side,
                          .ended = { .cause = SAND_CAUSE_CONCEDED });
      break;
    case SAND_OPPONENT_SET_MEDALS:
      sand_opponent_emit (journal, SAND_OPPONENT_MEDALS_SET, action->set_medals.side,
                          .medals_set = { action->set_medals.count });
      break;
    case SAND_OPPONENT_SET_TARGET:
      sand_opponent_emit (journal, SAND_OPPONENT_TARGET_SET, action->set_target.side,
                          .target_set = { action->set_target.count });
      break;
    case SAND_OPPONENT_SET_DICE:
      sand_opponent_emit (journal, SAND_OPPONENT_DICE_SET, SAND_OPPONENT_PLAYER,
                          .dice_set = action->set_dice);
      break;
    case SAND_OPPONENT_SET_ENEMY:
      sand_turn_change_seats (journal, &action->set_enemy);
      break;
    case SAND_OPPONENT_SET_DISCARDS:
      sand_opponent_emit (journal, SAND_OPPONENT_DISCARDS_SET, SAND_OPPONENT_AI,
                          .discards_set = action->set_discards);
      break;
    default:
      g_assert_not_reached ();
    }
}

void
sand_turn_run_on (SandJournal *journal)
{
  SandAutomaticStep automatic;

  while ((automatic = sand_opponent_next (sand_opponent_journal_state (journal)).automatic) != NULL)
    automatic (journal);
}

void
sand_opponent_decide (SandJournal *journal, const SandAction *base)
{
  const SandOpponentAction *action = sand_opponent_action (base);
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  SandDecision decision = { journal, state, sand_opponent_get_wait (state) };
  const SandOpponentAction answer = { .base = action->kind == SAND_OPPONENT_ACCEPT
                                                ? sand_opponent_get_proposal (state)
                                                : *base };

  if (!decision.wait.proposed
      && sand_opponent_needs_confirming (state, &decision.wait, action->kind))
    {
      sand_opponent_propose (journal, action);
      return;
    }

  if (decision.wait.proposed && action->kind < SAND_OPPONENT_CONCEDE)
    {
      decision.overruled = action->kind != SAND_OPPONENT_ACCEPT;
      sand_opponent_answer_proposal (journal, action);
    }

  sand_opponent_command_of (state, decision.wait.side)->decide (&decision, &answer);

  sand_turn_run_on (journal);
}
