/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/turn/sand-turn.h"

/* When a table is mirrored, the A.I. proposes each of its choices before it takes effect. */

/* A choice among cards that the player cannot see is none to confirm, for it could not be
 * overruled; and to tell of a reaction that is held back would give the card away. */
gboolean
sand_opponent_needs_confirming (const SandOpponentState *state,
                                const SandOpponentWait *wait,
                                SandOpponentActionKind kind)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);

  if (!setup->confirm || state->seats[wait->side] != SAND_SEAT_COMPUTER
      || kind == SAND_OPPONENT_ACCEPT || kind >= SAND_OPPONENT_CONCEDE)
    return FALSE;

  switch (wait->phase)
    {
    case SAND_OPPONENT_PHASE_PLAY:
      return setup->automaton && wait->side == SAND_OPPONENT_AI
             && state->armies[wait->side].hand.length > 1;
    case SAND_OPPONENT_PHASE_COMBAT_CARD:
      return kind == SAND_OPPONENT_COMBAT;
    case SAND_OPPONENT_PHASE_DEFEND:
      return kind != SAND_OPPONENT_DECLINE;
    case SAND_OPPONENT_PHASE_CHOOSE:
    case SAND_OPPONENT_PHASE_SECTION:
    case SAND_OPPONENT_PHASE_ORDER:
    case SAND_OPPONENT_PHASE_MOVE:
    case SAND_OPPONENT_PHASE_BOMBARD:
    case SAND_OPPONENT_PHASE_FIGHT:
    case SAND_OPPONENT_PHASE_RETREAT:
    case SAND_OPPONENT_PHASE_ADVANCE:
    case SAND_OPPONENT_PHASE_INCOME:
      return TRUE;
    default:
      return FALSE;
    }
}

static void
fill_proposal (SandProposalDetails *proposal, const SandOpponentAction *action)
{
  switch (action->kind)
    {
    case SAND_OPPONENT_PLAY:
      proposal->card = action->play.card;
      break;
    case SAND_OPPONENT_SECTION:
      proposal->choice = action->section.section;
      break;
    case SAND_OPPONENT_ORDER:
      proposal->hexes = action->order.hexes;
      break;
    case SAND_OPPONENT_ORDER_ARTILLERY:
      proposal->choice = action->order_artillery.section;
      break;
    case SAND_OPPONENT_MOVE:
      proposal->from = action->move.from;
      proposal->to = action->move.to;
      proposal->hexes = action->move.via;
      break;
    case SAND_OPPONENT_LEAVE:
      proposal->from = action->leave.hex;
      break;
    case SAND_OPPONENT_BOMBARD:
      proposal->to = action->bombard.aim;
      proposal->hq = action->bombard.hq;
      break;
    case SAND_OPPONENT_ATTACK:
      proposal->from = action->attack.from;
      proposal->to = action->attack.to;
      break;
    case SAND_OPPONENT_CUT:
      proposal->from = action->cut.hex;
      break;
    case SAND_OPPONENT_COMBAT:
      proposal->hexes = action->combat.hexes;
      break;
    case SAND_OPPONENT_RETREAT:
      proposal->to = action->retreat.hex;
      break;
    case SAND_OPPONENT_WORK:
    case SAND_OPPONENT_DETACH:
    case SAND_OPPONENT_EVADE:
    case SAND_OPPONENT_CHOOSE:
      proposal->to = action->choose.hex;
      break;
    case SAND_OPPONENT_REACT:
      proposal->card = action->react.card;
      break;
    case SAND_OPPONENT_TAKE:
      proposal->choice = action->take.income;
      break;
    default:
      break;
    }
}

SandProposalDetails
sand_opponent_action_to_details (const SandOpponentAction *action)
{
  SandProposalDetails proposal = {
    .kind = action->kind,
    .card = sand_opponent_action_get_combat_card (action),
    .from = SAND_HEX_NONE,
    .to = SAND_HEX_NONE,
  };

  fill_proposal (&proposal, action);

  return proposal;
}

static SandSide
find_proposer (SandJournal *journal)
{
  return sand_side_other (sand_opponent_find_lone_person (sand_opponent_journal_state (journal)));
}

void
sand_opponent_propose (SandJournal *journal, const SandOpponentAction *action)
{
  sand_opponent_emit (journal, SAND_OPPONENT_PROPOSED, find_proposer (journal),
                      .proposed = sand_opponent_action_to_details (action));
}

SandAction
sand_opponent_get_proposal (const SandOpponentState *state)
{
  return sand_opponent_action_from_details (&state->proposal);
}

SandAction
sand_opponent_action_from_details (const SandProposalDetails *details)
{
  switch (details->kind)
    {
    case SAND_OPPONENT_PLAY:
      return SAND_OPPONENT_ACTION (details->kind, .play = { details->card });
    case SAND_OPPONENT_SECTION:
      return SAND_OPPONENT_ACTION (details->kind, .section = { details->choice });
    case SAND_OPPONENT_ORDER:
      return SAND_OPPONENT_ACTION (details->kind, .order = { details->hexes });
    case SAND_OPPONENT_ORDER_ARTILLERY:
      return SAND_OPPONENT_ACTION (details->kind, .order_artillery = { details->choice });
    case SAND_OPPONENT_MOVE:
      return SAND_OPPONENT_ACTION (details->kind,
                                   .move = { details->from, details->to, details->hexes });
    case SAND_OPPONENT_LEAVE:
      return SAND_OPPONENT_ACTION (details->kind, .leave = { details->from });
    case SAND_OPPONENT_BOMBARD:
      return SAND_OPPONENT_ACTION (details->kind,
                                   .bombard = { details->to, details->hq, details->card });
    case SAND_OPPONENT_ATTACK:
      return SAND_OPPONENT_ACTION (details->kind,
                                   .attack = { details->from, details->to, details->card });
    case SAND_OPPONENT_CUT:
      return SAND_OPPONENT_ACTION (details->kind, .cut = { details->from });
    case SAND_OPPONENT_COMBAT:
      return SAND_OPPONENT_ACTION (details->kind, .combat = { details->card, details->hexes });
    case SAND_OPPONENT_RETREAT:
      return SAND_OPPONENT_ACTION (details->kind, .retreat = { details->to });
    case SAND_OPPONENT_WORK:
    case SAND_OPPONENT_DETACH:
    case SAND_OPPONENT_EVADE:
    case SAND_OPPONENT_CHOOSE:
      return SAND_OPPONENT_ACTION (details->kind, .choose = { details->to });
    case SAND_OPPONENT_REACT:
      return SAND_OPPONENT_ACTION (details->kind, .react = { details->card });
    case SAND_OPPONENT_TAKE:
      return SAND_OPPONENT_ACTION (details->kind, .take = { details->choice });
    case SAND_OPPONENT_TRADE:
      return SAND_OPPONENT_ACTION (details->kind, .trade = { details->card });
    default:
      return SAND_OPPONENT_ACTION (details->kind);
    }
}

/* A proposal that the rules would refuse, as in a damaged file, is as good as none. */
gboolean
sand_opponent_proposal_stands (const SandOpponentState *state, const SandOpponentWait *wait)
{
  SandOpponentAction proposal;

  if (!state->has_proposal || !sand_opponent_needs_confirming (state, wait, state->proposal.kind))
    return FALSE;

  proposal.base = sand_opponent_get_proposal (state);

  return sand_syntax_check (&state->base.setup->system->actions[proposal.kind], state->base.setup,
                            &proposal.any, NULL)
         && sand_opponent_check_answer (state, wait, &proposal, NULL);
}

gboolean
sand_opponent_names_secret_card (const SandOpponentState *state, const SandOpponentAction *answer)
{
  const SandOpponentAction proposal = { .base = sand_opponent_get_proposal (state) };
  const int card = sand_opponent_action_get_combat_card (answer);

  if (answer->kind == SAND_OPPONENT_REACT)
    return proposal.kind != SAND_OPPONENT_REACT || proposal.react.card != answer->react.card;

  return card != SAND_OPPONENT_NO_CARD && card != sand_opponent_action_get_combat_card (&proposal);
}

/* Giving the artillery's order to units calls the bombardment off, or it would be proposed again
 * with the next order. */
void
sand_opponent_answer_proposal (SandJournal *journal, const SandOpponentAction *answer)
{
  const SandProposalDetails *proposal = &sand_opponent_journal_state (journal)->proposal;
  const gboolean overruled = answer->kind != SAND_OPPONENT_ACCEPT;

  sand_opponent_emit (
    journal, SAND_OPPONENT_ANSWERED, find_proposer (journal),
    .answered = { .overruled = overruled,
                  .no_bombardment = overruled && proposal->kind == SAND_OPPONENT_ORDER_ARTILLERY
                                    && answer->kind != SAND_OPPONENT_ORDER_ARTILLERY });
}
