/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/turn/sand-turn-apply.h"
#include "rules/turn/sand-turn-seats.h"

/* Turns and counters */

static gboolean
begin_turn (SandOpponentState *state, const SandOpponentEvent *event)
{
  if (event->side == state->base.active || event->turn_begun.turn < state->base.turn
      || state->combat.stage != SAND_COMBAT_NONE || state->n_tasks > 0 || state->has_attempt
      || state->chain.stage != SAND_CHAIN_ORDERING)
    return FALSE;

  sand_frozen_end_turn (state);
  state->base.active = event->side;
  state->base.turn = event->turn_begun.turn;
  SAND_CLEAR (state->turn);
  state->turn.stage = sand_opponent_mode_of (state)->first_stage;
  state->turn.card = SAND_OPPONENT_NO_CARD;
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
  state->base.outcome =
    event->ended.cause == SAND_CAUSE_DRAWN ? SAND_OUTCOME_DRAWN : sand_outcome_won_by (event->side);

  return TRUE;
}

static gboolean
set_medals (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->base.score[event->side] = event->medals_set.count;

  return event->medals_set.count >= state->armies[event->side].objective_medals;
}

static gboolean
set_target (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->armies[event->side].target = event->target_set.count;

  return TRUE;
}

static gboolean
set_dice (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->real_dice = event->dice_set.real;

  return TRUE;
}

/* An event's padding and the tail of its list are unspecified, and the state's must stay zero. */
static void
keep_action (SandProposalDetails *kept, const SandProposalDetails *given)
{
  memcpy (kept, given, G_STRUCT_OFFSET (SandProposalDetails, hexes));
  SAND_CLEAR (kept->hexes);
  for (int i = 0; i < given->hexes.length; i++)
    sand_list_append (&kept->hexes, given->hexes.items[i]);
}

static gboolean
begin_attempt (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->has_attempt = TRUE;
  state->attempt_side = event->side;
  keep_action (&state->attempt, &event->attempt_begun);

  return sand_opponent_command_of (state, state->base.active)->next != NULL;
}

static gboolean
end_attempt (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->has_attempt = FALSE;
  SAND_CLEAR (state->attempt);

  return TRUE;
}

static gboolean
propose (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->has_proposal = TRUE;
  state->n_instructions++;
  keep_action (&state->proposal, &event->proposed);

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
sand_turn_has_room (const SandOpponentState *state, SandSide side, SandDeckKind deck, int more)
{
  return sand_opponent_count_cards (state, side, deck) + state->armies[side].owed[deck] + more
         <= SAND_OPPONENT_MAX_HELD;
}

gboolean
sand_turn_owe (SandOpponentState *state, SandSide side, SandDeckKind deck, int count)
{
  state->armies[side].owed[deck] = count;

  return (count == 0 || sand_opponent_draws (state, side, deck))
         && sand_turn_has_room (state, side, deck, 0);
}

static gboolean
owe_cards (SandOpponentState *state, const SandOpponentEvent *event)
{
  return sand_turn_owe (state, event->side, event->cards_owed.deck, event->cards_owed.count);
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

  if (!state->real_command_cards[event->side] || hand->length >= SAND_OPPONENT_MAX_TURNED)
    return FALSE;

  state->described[hand->length] = sand_opponent_orders_from_details (&event->described);
  sand_list_append (hand, setup->decks[SAND_DECK_COMMAND].n_cards + hand->length);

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
  const gboolean real = state->real_command_cards[event->side];
  const gboolean held = sand_list_remove (&state->armies[event->side].hand, event->played.card);

  if (state->turn.stage != SAND_OPPONENT_STAGE_CARD || command->without_cards
      || !(held || (real && command->pile == SAND_OPPONENT_PILE_COMMAND)))
    return FALSE;

  if (!real)
    sand_pile_add (&state->discards[command->pile], event->played.card, 1);

  state->n_discards += command->pile == SAND_OPPONENT_PILE_AUTOMATON;
  if (state->armies[event->side].aside == event->played.card)
    state->armies[event->side].aside = SAND_OPPONENT_NO_CARD;

  state->turn.stage = SAND_OPPONENT_STAGE_ORDER;
  state->turn.card = event->played.card;
  state->turn.n_played++;

  return TRUE;
}

static gboolean
add_orders (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->turn.orders.anywhere =
    sand_orders_add (state->turn.orders.anywhere, event->extra_orders.count);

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

  state->turn.orders = sand_orders_choose (&state->turn.orders, event->section_chosen.section);

  return TRUE;
}

static gboolean
change_orders (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->turn.orders = sand_opponent_orders_from_details (&event->orders_changed);

  return state->turn.stage == SAND_OPPONENT_STAGE_ORDER;
}

/* A real hand is not in the state. */
static gboolean
drop_from_hand (SandOpponentState *state, SandSide side, int card)
{
  SandOpponentArmy *army = &state->armies[side];

  if (state->real_command_cards[side])
    return TRUE;

  if (!sand_list_remove (&army->hand, card))
    return FALSE;

  sand_pile_add (&state->discards[SAND_OPPONENT_PILE_COMMAND], card, 1);
  if (sand_list_count (&army->hand, army->aside) == 0)
    army->aside = SAND_OPPONENT_NO_CARD;

  return TRUE;
}

static gboolean
drop_card (SandOpponentState *state, const SandOpponentEvent *event)
{
  return drop_from_hand (state, event->side, event->card_dropped.card);
}

static gboolean
react (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->turn.reacted = TRUE;

  return event->side != state->base.active
         && drop_from_hand (state, event->side, event->reacted.card);
}

static gboolean
set_card_aside (SandOpponentState *state, const SandOpponentEvent *event)
{
  SandOpponentArmy *army = &state->armies[event->side];

  army->aside = event->card_set_aside.card;

  return sand_list_count (&army->hand, army->aside) > 0;
}

static gboolean
set_command (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->armies[event->side].command = event->command_set.count;

  return TRUE;
}

/* Movement checks */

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

/* clang-format off */
const SandFold sand_turn_folds[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_TURN_BEGUN]        = { begin_turn },
  [SAND_OPPONENT_STAGE_REACHED]     = { set_stage, TRUE },
  [SAND_OPPONENT_SCORED]            = { score },
  [SAND_OPPONENT_ENDED]             = { end_battle },
  [SAND_OPPONENT_MEDALS_SET]        = { set_medals },
  [SAND_OPPONENT_TARGET_SET]        = { set_target },
  [SAND_OPPONENT_DICE_SET]          = { set_dice },
  [SAND_OPPONENT_HAND_SET]          = { sand_turn_apply_hand },
  [SAND_OPPONENT_ENEMY_SET]         = { sand_turn_apply_seats },
  [SAND_OPPONENT_PROPOSED]          = { propose },
  [SAND_OPPONENT_ATTEMPT_BEGUN]     = { begin_attempt },
  [SAND_OPPONENT_ATTEMPT_ENDED]     = { end_attempt },
  [SAND_OPPONENT_ANSWERED]          = { answer },
  [SAND_OPPONENT_CARDS_OWED]        = { owe_cards },
  [SAND_OPPONENT_DESCRIBED]         = { describe_card },
  [SAND_OPPONENT_RESHUFFLED]        = { reshuffle },
  [SAND_OPPONENT_PLAYED]            = { play_command_card, TRUE },
  [SAND_OPPONENT_ORDERS_SET]        = { set_orders },
  [SAND_OPPONENT_EXTRA_ORDERS]      = { add_orders, TRUE },
  [SAND_OPPONENT_SECTION_CHOSEN]    = { choose_section, TRUE },
  [SAND_OPPONENT_ORDERS_CHANGED]    = { change_orders, TRUE },
  [SAND_OPPONENT_CARD_DROPPED]      = { drop_card },
  [SAND_OPPONENT_REACTED]           = { react },
  [SAND_OPPONENT_CARD_SET_ASIDE]    = { set_card_aside },
  [SAND_OPPONENT_COMMAND_SET]       = { set_command },
  [SAND_OPPONENT_MARCH_CHECKED]     = { check_march, TRUE },
};
/* clang-format on */

static const SandFold *
find_fold (const SandOpponentState *state, const SandEvent *event)
{
  const SandFold *fold = &sand_opponent_command_of (state, event->side)->events.folds[event->kind];

  for (const SandEventRules *const *rules = sand_opponent_mode_of (state)->events; *rules != NULL;
       rules++)
    if ((*rules)->folds[event->kind].apply != NULL)
      return &(*rules)->folds[event->kind];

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
