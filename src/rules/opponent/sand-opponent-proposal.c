/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

/* When a table is mirrored, the A.I. proposes each of its choices before it takes effect. */

/* A choice among cards that the player cannot see is none to confirm, for it could not be
 * overruled; and to tell of a reaction that is held back would give the card away. */
gboolean
sand_opponent_needs_confirming (const SandOpponentState *state,
                                const SandOpponentWait *wait,
                                SandOpponentActionKind kind)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);

  if (!setup->confirm || wait->side != SAND_OPPONENT_AI || kind == SAND_OPPONENT_ACCEPT
      || kind >= SAND_OPPONENT_CONCEDE)
    return FALSE;

  switch (wait->phase)
    {
    case SAND_OPPONENT_PHASE_PLAY:
      return setup->automaton && state->armies[SAND_OPPONENT_AI].hand.length > 1;
    case SAND_OPPONENT_PHASE_COMBAT_CARD:
      return kind == SAND_OPPONENT_COMBAT;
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

void
sand_opponent_propose (SandJournal *journal, const SandAction *action)
{
  SandArgs args = sand_form_blank (&sand_opponent_events[SAND_OPPONENT_PROPOSED]);

  args.unit = action->kind;
  args.amount = action->args.amount;
  args.list = action->args.list;

  for (const SandField *field = sand_opponent_actions[action->kind].fields; field->name != NULL;
       field++)
    if (field->offset == offsetof (SandArgs, card))
      args.card = action->args.card;
    else if (field->offset == offsetof (SandArgs, from))
      args.from = action->args.from;
    else if (field->offset == offsetof (SandArgs, to))
      args.to = action->args.to;
    else if (field->offset == offsetof (SandArgs, choice))
      args.choice = action->args.choice;

  sand_emit (journal, SAND_OPPONENT_PROPOSED, SAND_OPPONENT_AI, args);
}

/* A proposal that the rules would refuse, as in a damaged file, is as good as none. */
gboolean
sand_opponent_proposal_stands (const SandOpponentState *state, const SandOpponentWait *wait)
{
  const SandAction *proposal = &state->proposal;

  return state->has_proposal && sand_opponent_needs_confirming (state, wait, proposal->kind)
         && sand_form_check (&sand_opponent_actions[proposal->kind], state->base.setup,
                             &proposal->args, NULL)
         && sand_opponent_check_answer (state, wait, proposal, NULL);
}

static int
find_combat_card (const SandAction *action)
{
  switch (action->kind)
    {
    case SAND_OPPONENT_COMBAT:
    case SAND_OPPONENT_ATTACK:
    case SAND_OPPONENT_BOMBARD:
    case SAND_OPPONENT_TRADE:
      return action->args.card;
    default:
      return SAND_OPPONENT_NO_CARD;
    }
}

gboolean
sand_opponent_names_secret_card (const SandOpponentState *state, const SandAction *answer)
{
  const int card = find_combat_card (answer);

  return card != SAND_OPPONENT_NO_CARD && card != find_combat_card (&state->proposal);
}

/* Giving the artillery's order to units calls the bombardment off, or it would be proposed again
 * with the next order. */
void
sand_opponent_answer_proposal (SandJournal *journal, const SandAction *answer)
{
  const SandAction *proposal = &sand_opponent_journal_state (journal)->proposal;
  const gboolean overruled = answer->kind != SAND_OPPONENT_ACCEPT;

  sand_emit (journal, SAND_OPPONENT_ANSWERED, SAND_OPPONENT_AI,
             { .choice = overruled,
               .extra = overruled && proposal->kind == SAND_OPPONENT_ORDER_ARTILLERY
                        && answer->kind != SAND_OPPONENT_ORDER_ARTILLERY });
}
