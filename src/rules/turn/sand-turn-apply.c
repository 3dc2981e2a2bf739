/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/turn/sand-turn-apply.h"

/* Turns and counters */

gboolean
sand_opponent_change_hq (SandOpponentState *state, SandSide side, int change)
{
  if (state->armies[side].hq + change < 0 || change > sand_opponent_get_pool (state))
    return FALSE;

  state->armies[side].hq += change;

  return TRUE;
}

static gboolean
begin_turn (SandOpponentState *state, const SandOpponentEvent *event)
{
  if (event->side == state->base.active || event->turn_begun.turn < state->base.turn
      || state->combat.stage != SAND_COMBAT_NONE)
    return FALSE;

  sand_frozen_end_turn (state);
  state->base.active = event->side;
  state->base.turn = event->turn_begun.turn;
  state->turn = (SandOpponentTurn){
    .stage = sand_opponent_mode_of (state)->first_stage,
    .card = SAND_OPPONENT_NO_CARD,
  };
  state->n_instructions = 0;

  return TRUE;
}

static gboolean
set_stage (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandOpponentStage stage = event->stage_reached.stage;

  if (stage == SAND_OPPONENT_STAGE_OPENING || stage == SAND_OPPONENT_STAGE_ORDER)
    return FALSE;

  if (stage == SAND_OPPONENT_STAGE_CARD)
    {
      sand_frozen_end_card (state);
      state->turn.stage = stage;
    }
  sand_frozen_reach_stage (state, stage);

  return TRUE;
}

static gboolean
change_hq (SandOpponentState *state, const SandOpponentEvent *event)
{
  return sand_opponent_change_hq (state, event->side, event->hq_changed.change);
}

static gboolean
score (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandScoredDetails *scored = &event->scored;
  int *held = &state->armies[event->side].objective_medals;

  state->base.score[event->side] += scored->change;
  if (scored->cause == SAND_CAUSE_OBJECTIVE)
    *held += scored->change;
  if (scored->cause == SAND_CAUSE_CLOCK)
    state->turn.clock_struck = TRUE;

  /* The margin leaves room for whatever the rules add before they see that the battle is won. */
  return *held >= 0 && state->base.score[event->side] >= *held
         && state->base.score[event->side] <= SAND_OPPONENT_MAX_SCORE
         && state->base.score[event->side] - *held <= SAND_OPPONENT_MAX_SCORE / 2;
}

static gboolean
end_battle (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->base.outcome = sand_outcome_won_by (event->side);

  return TRUE;
}

static gboolean
set_hq (SandOpponentState *state, const SandOpponentEvent *event)
{
  return sand_opponent_change_hq (state, event->side,
                                  event->hq_set.count - state->armies[event->side].hq);
}

static gboolean
set_medals (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->base.score[event->side] = event->medals_set.count;

  return event->medals_set.count >= state->armies[event->side].objective_medals;
}

static gboolean
propose (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandProposalDetails *proposed = &event->proposed;

  state->has_proposal = TRUE;
  state->n_instructions++;

  /* The event's padding is unspecified, and the state's must stay zero. */
  memcpy (&state->proposal, proposed, G_STRUCT_OFFSET (SandProposalDetails, hexes));
  state->proposal.hexes = proposed->hexes;

  return sand_opponent_setup_of (state)->confirm;
}

static gboolean
answer (SandOpponentState *state, const SandOpponentEvent *event)
{
  if (event->answered.no_bombardment)
    state->turn.must_bombard = FALSE;

  return TRUE;
}

/* Cards */

gboolean
sand_turn_has_room (const SandOpponentState *state,
                    SandSide side,
                    SandTrenchDeckKind deck,
                    int more)
{
  return sand_opponent_count_cards (state, side, deck) + state->armies[side].owed[deck] + more
         <= SAND_OPPONENT_MAX_HELD;
}

static gboolean
owe (SandOpponentState *state, SandSide side, SandTrenchDeckKind deck, int count)
{
  state->armies[side].owed[deck] = count;

  return (count == 0 || sand_opponent_setup_of (state)->draws[side][deck])
         && sand_turn_has_room (state, side, deck, 0);
}

static gboolean
owe_cards (SandOpponentState *state, const SandOpponentEvent *event)
{
  return owe (state, event->side, event->cards_owed.deck, event->cards_owed.count);
}

gboolean
sand_turn_deal (SandPile *pile, const SandList *cards, SandList *hand)
{
  for (int i = 0; i < cards->length; i++)
    {
      if (pile != NULL && !sand_pile_take (pile, cards->items[i]))
        return FALSE;
      sand_list_append (hand, cards->items[i]);
    }

  return TRUE;
}

static gboolean
describe_card (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  SandList *hand = &state->armies[event->side].hand;

  if (!setup->real_command_cards[event->side] || hand->length >= SAND_OPPONENT_MAX_TURNED)
    return FALSE;

  state->described[hand->length] = sand_opponent_orders_from_details (&event->described);
  sand_list_append (hand, setup->decks[SAND_TRENCH_DECK_COMMAND].n_cards + hand->length);

  return TRUE;
}

static gboolean
reshuffle (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandPileDetails *reshuffled = &event->reshuffled;

  sand_pile_merge (&state->piles[reshuffled->pile], &state->discards[reshuffled->pile]);
  if (reshuffled->pile == SAND_OPPONENT_PILE_AUTOMATON)
    state->n_discards = 0;

  return TRUE;
}

static gboolean
play_command_card (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCommandSystem *command = sand_opponent_command_of (state, event->side);
  const gboolean real = sand_opponent_setup_of (state)->real_command_cards[event->side];
  const gboolean held = sand_list_remove (&state->armies[event->side].hand, event->played.card);

  if (state->turn.stage != SAND_OPPONENT_STAGE_CARD || !(held || (real && command->holds_hand)))
    return FALSE;

  if (!real)
    sand_pile_add (&state->discards[command->pile], event->played.card, 1);

  state->n_discards += command->pile == SAND_OPPONENT_PILE_AUTOMATON;
  state->turn.stage = SAND_OPPONENT_STAGE_ORDER;
  state->turn.card = event->played.card;
  state->turn.n_played++;

  return TRUE;
}

static gboolean
set_orders (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->turn.orders = state->armies[event->side].last_orders =
    sand_opponent_orders_from_details (&event->orders_set);

  return event->side == state->base.active && state->turn.stage == SAND_OPPONENT_STAGE_ORDER;
}

static gboolean
choose_section (SandOpponentState *state, const SandOpponentEvent *event)
{
  if (state->turn.orders.chosen == 0)
    return FALSE;

  state->turn.orders =
    sand_trench_orders_choose (&state->turn.orders, event->section_chosen.section);

  return TRUE;
}

void
sand_turn_close_occasion (SandOpponentState *state, SandSide side, SandMoment moment)
{
  state->armies[side].moments_passed |= 1U << moment;
  state->turn.must_play = SAND_MOMENT_NONE;
  state->table.occasion = FALSE;
  state->table.offered = 0;
  state->table.declined = 0;
}

static gboolean
pass_occasion (SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_turn_close_occasion (state, event->side, event->occasion_passed.moment);

  return TRUE;
}

gboolean
sand_turn_pay_for_card (SandOpponentState *state, SandSide side, int cost)
{
  sand_turn_close_occasion (state, side, SAND_MOMENT_NONE);
  state->armies[side].played_combat = TRUE;

  return sand_opponent_change_hq (state, side, -cost);
}

static gboolean
take_income (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandIncomeDetails *income_taken = &event->income_taken;

  if (event->side != state->base.active || state->turn.stage != SAND_OPPONENT_STAGE_INCOME)
    return FALSE;

  state->turn.stage = SAND_OPPONENT_STAGE_CLOSING;

  return income_taken->income == SAND_OPPONENT_INCOME_HQ
           ? sand_opponent_change_hq (state, event->side, income_taken->amount)
           : owe (state, event->side, SAND_TRENCH_DECK_COMBAT, income_taken->amount);
}

/* Movement checks and the artillery */

void
sand_turn_begin_march (SandOpponentState *state, const SandMarchDetails *march)
{
  SAND_CLEAR (state->march);
  if (march->checks == 0)
    return;

  state->march.left = march->checks;
  state->march.moved = 1;
  state->march.at = march->from;
  state->march.path = march->path;
}

static gboolean
check_march (SandOpponentState *state, const SandOpponentEvent *event)
{
  SandOpponentMarch *march = &state->march;

  if (march->left == 0)
    return FALSE;

  march->moved++;
  if (march->path.length > 0)
    {
      march->at = march->path.items[0];
      sand_list_remove (&march->path, march->at);
    }
  if (--march->left == 0 || !event->march_checked.passed)
    SAND_CLEAR (*march);

  return TRUE;
}

static gboolean
order_artillery (SandOpponentState *state, const SandOpponentEvent *event)
{
  SandOpponentTurn *turn = &state->turn;

  turn->any_ordered = turn->artillery_ordered = turn->artillery_spent = TRUE;
  turn->artillery_section = event->artillery_ordered.section;

  return sand_trench_orders_take_artillery (&turn->orders, event->artillery_ordered.section);
}

gboolean
sand_turn_declare_combat (SandOpponentState *state, SandCombatStage stage, SandHex from, SandHex to)
{
  if (state->combat.stage != SAND_COMBAT_NONE)
    return FALSE;

  state->combat.stage = stage;
  state->combat.from = from;
  state->combat.to = to;
  sand_frozen_open_occasions (state);

  return TRUE;
}

gboolean
sand_turn_begin_bombardment (SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_frozen_reach_stage (state, SAND_OPPONENT_STAGE_FIGHT);
  state->combat.paid = event->bombarded.hq;

  return sand_opponent_change_hq (state, event->side, -event->bombarded.hq)
         && sand_turn_declare_combat (state, SAND_COMBAT_BOMBARDMENT, SAND_HEX_NONE,
                                      event->bombarded.aim);
}

static gboolean
target (SandOpponentState *state, const SandOpponentEvent *event)
{
  return state->combat.stage == SAND_COMBAT_BOMBARDMENT;
}

static gboolean
end_combat (SandOpponentState *state, const SandOpponentEvent *event)
{
  SAND_CLEAR (state->combat);
  sand_frozen_end_combat (state);

  return TRUE;
}

/* clang-format off */
const SandFold sand_turn_folds[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_TURN_BEGUN]        = { begin_turn },
  [SAND_OPPONENT_STAGE_REACHED]     = { set_stage, TRUE },
  [SAND_OPPONENT_HQ_CHANGED]        = { change_hq },
  [SAND_OPPONENT_SCORED]            = { score },
  [SAND_OPPONENT_ENDED]             = { end_battle },
  [SAND_OPPONENT_HQ_SET]            = { set_hq },
  [SAND_OPPONENT_MEDALS_SET]        = { set_medals },
  [SAND_OPPONENT_PROPOSED]          = { propose },
  [SAND_OPPONENT_ANSWERED]          = { answer },
  [SAND_OPPONENT_CARDS_OWED]        = { owe_cards },
  [SAND_OPPONENT_DESCRIBED]         = { describe_card },
  [SAND_OPPONENT_RESHUFFLED]        = { reshuffle },
  [SAND_OPPONENT_PLAYED]            = { play_command_card, TRUE },
  [SAND_OPPONENT_ORDERS_SET]        = { set_orders },
  [SAND_OPPONENT_SECTION_CHOSEN]    = { choose_section, TRUE },
  [SAND_OPPONENT_OCCASION_PASSED]   = { pass_occasion },
  [SAND_OPPONENT_INCOME_TAKEN]      = { take_income },
  [SAND_OPPONENT_MARCH_CHECKED]     = { check_march, TRUE },
  [SAND_OPPONENT_ARTILLERY_ORDERED] = { order_artillery, TRUE },
  [SAND_OPPONENT_TARGETED]          = { target, TRUE },
  [SAND_OPPONENT_COMBAT_OVER]       = { end_combat, TRUE },
};
/* clang-format on */

static const SandFold *
find_fold (const SandOpponentState *state, const SandEvent *event)
{
  const SandFold *fold = &sand_opponent_mode_of (state)->folds[event->kind];

  if (fold->apply == NULL)
    fold = &sand_opponent_command_of (state, event->side)->folds[event->kind];

  return fold->apply != NULL ? fold : &sand_turn_folds[event->kind];
}

gboolean
sand_opponent_apply (SandState *base, const SandEvent *event)
{
  SandOpponentState *state = (SandOpponentState *) base;
  const SandFold *fold;

  if (base->outcome != SAND_OUTCOME_PLAYING || event->side == SAND_SIDE_NONE)
    return FALSE;

  /* An event that belongs to another mode or command system has no fold. */
  fold = find_fold (state, event);
  if (fold->apply == NULL || (fold->own_turn && event->side != base->active))
    return FALSE;

  /* Whatever happens, a proposal or a remembered wait is out of date. */
  state->has_proposal = state->has_wait = FALSE;
  SAND_CLEAR (state->proposal);
  SAND_CLEAR (state->wait);

  return fold->apply (state, sand_opponent_event (event));
}
