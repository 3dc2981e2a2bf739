/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/command/automaton/sand-automaton.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "rules/command/automaton/sand-priorities.h"
#include "rules/command/hands/sand-hands.h"
#include "rules/turn/sand-turn-apply.h"

#define HIGHEST_SUCCESS_PIPS 4

gboolean
sand_opponent_is_automaton (const SandOpponentSetup *setup, SandSide side)
{
  return setup->commands[side] == &sand_command_automaton;
}

static gboolean
succeeds (const SandList *die)
{
  return sand_d6_pips (die->items[0]) <= HIGHEST_SUCCESS_PIPS;
}

double
sand_opponent_chance_to_act (void)
{
  return (double) HIGHEST_SUCCESS_PIPS / SAND_DIE_SIDES;
}

int
sand_automaton_break_tie (guint tied, const SandList *die)
{
  const int faces_each = SAND_DIE_SIDES / __builtin_popcount (tied);
  int bit = g_bit_nth_lsf (tied, -1);

  for (int skip = die->items[0] / faces_each; skip > 0 && bit >= 0; skip--)
    bit = g_bit_nth_lsf (tied, bit);

  return bit;
}

/* Command cards */

int
sand_opponent_get_reshuffle_count (const SandOpponentSetup *setup)
{
  return setup->pile_size / 2 + 1;
}

static void
reshuffle (SandJournal *journal)
{
  sand_opponent_emit (journal, SAND_OPPONENT_RESHUFFLED, SAND_OPPONENT_AI,
                      .reshuffled = { .pile = SAND_OPPONENT_PILE_AUTOMATON });
}

/* The automaton turns up all its cards for the turn before it plays the first. */
static SandNext
next_for_card (const SandOpponentState *state)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const int turned = state->armies[SAND_OPPONENT_AI].hand.length;
  const int missing = (setup->second_card ? 2 : 1) - state->turn.n_played - turned;

  if (state->n_discards >= sand_opponent_get_reshuffle_count (setup))
    return sand_next_automatic (reshuffle);
  if (missing > 0 && setup->real_cards)
    return sand_turn_wait_for_real_cards (SAND_OPPONENT_PHASE_TURN_UP, missing);
  if (missing > 0 && state->piles[SAND_OPPONENT_PILE_AUTOMATON].size > 0)
    return sand_turn_wait_for_draw (state, SAND_OPPONENT_AI, SAND_OPPONENT_PILE_AUTOMATON, missing);

  return turned > 0 ? sand_next_wait (SAND_OPPONENT_PHASE_PLAY, SAND_OPPONENT_AI, SAND_HEX_NONE)
                    : sand_turn_next_after_cards (state);
}

static void
settle_section (SandJournal *journal, const SandList *die)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  SandOpponentTieBreak settled_by;
  const guint tied = sand_opponent_rank_sections (state, &state->turn.orders, &settled_by);

  sand_opponent_emit (journal, SAND_OPPONENT_SECTION_CHOSEN, SAND_OPPONENT_AI,
                      .section_chosen = { .section = sand_automaton_break_tie (tied, die),
                                          .settled_by = settled_by,
                                          .die = *die });
}

static void
take_best_section (SandJournal *journal)
{
  settle_section (journal, &(const SandList){ 0 });
}

static void
propose_best_section (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  SandOpponentTieBreak settled_by;
  const guint best = sand_opponent_rank_sections (state, &state->turn.orders, &settled_by);

  sand_opponent_propose (
    journal,
    &(SandOpponentAction){ { SAND_OPPONENT_SECTION, .section = { g_bit_nth_lsf (best, -1) } } });
}

static SandNext
next_for_section (const SandOpponentState *state)
{
  const SandNext choice =
    sand_next_wait (SAND_OPPONENT_PHASE_SECTION, SAND_OPPONENT_AI, SAND_HEX_NONE);
  SandOpponentTieBreak settled_by;

  if (!sand_bits_are_single (sand_opponent_rank_sections (state, &state->turn.orders, &settled_by)))
    return sand_next_roll (SAND_OPPONENT_ROLL_SECTION_TIE, SAND_OPPONENT_AI, 1, SAND_HEX_NONE);
  if (!sand_opponent_setup_of (state)->confirm)
    return sand_next_automatic (take_best_section);

  return sand_opponent_proposal_stands (state, &choice.wait)
           ? choice
           : sand_next_automatic (propose_best_section);
}

static gboolean
find_preliminary (const SandOpponentState *state, SandNext *next)
{
  if (state->turn.orders.chosen > 0)
    {
      *next = next_for_section (state);
      return TRUE;
    }

  if (sand_opponent_find_occasion (state, SAND_OPPONENT_AI, SAND_MOMENT_COMMAND, next)
      || sand_opponent_find_occasion (state, SAND_OPPONENT_PLAYER, SAND_MOMENT_ENEMY_COMMAND, next))
    return TRUE;

  *next = sand_next_roll (SAND_OPPONENT_ROLL_BOMBARDMENT, SAND_OPPONENT_AI, 1, SAND_HEX_NONE);

  return !state->turn.bombard_rolled
         && sand_opponent_find_bombardment (state).target != SAND_TARGET_NONE;
}

/* Income */

static SandList
list_costs (const SandOpponentState *state)
{
  const SandList *cards = &state->armies[SAND_OPPONENT_AI].combat;
  SandList costs = state->table.costs;

  for (int i = 0; i < cards->length; i++)
    sand_list_append (&costs, sand_opponent_combat_card (state, cards->items[i])->cost);

  return costs;
}

int
sand_automaton_find_cheapest (const SandList *costs)
{
  int cheapest = 0;

  for (int place = 1; place < costs->length; place++)
    if (costs->items[place] < costs->items[cheapest])
      cheapest = place;

  return cheapest;
}

/* The automaton saves up until it could pay for its dearest card about three times. */
int
sand_opponent_get_hq_threshold (const SandOpponentState *state)
{
  const SandList costs = list_costs (state);
  int dearest = 0;

  for (int place = 0; place < costs.length; place++)
    dearest = MAX (dearest, costs.items[place]);

  return 3 * dearest - costs.items[sand_automaton_find_cheapest (&costs)];
}

static void
save_up (SandJournal *journal)
{
  sand_opponent_take_income (journal, SAND_OPPONENT_INCOME_HQ, &(const SandList){ 0 });
}

static SandNext
next_for_income (const SandOpponentState *state)
{
  if (state->armies[SAND_OPPONENT_AI].hq < sand_opponent_get_hq_threshold (state))
    return sand_next_automatic (save_up);

  return sand_next_roll (SAND_OPPONENT_ROLL_INCOME, SAND_OPPONENT_AI, 1, SAND_HEX_NONE);
}

/* Actions */

/* On the board, only its plan can tell whether a card for the command card would do anything. */
static gboolean
check_combat_card (const SandOpponentState *state,
                   const SandOpponentWait *wait,
                   const SandOpponentAction *action,
                   GError **error)
{
  if (wait->phase == SAND_OPPONENT_PHASE_COMBAT_CARD)
    return action->kind != SAND_OPPONENT_DECLINE || wait->proposed
           || (wait->moment == SAND_MOMENT_COMMAND && sand_opponent_setup_of (state)->on_board)
           || sand_refuse (error,
                           _ ("The A.I. has rolled to play a combat card, and must play one"));

  return action->kind == SAND_OPPONENT_DISCARD
         || sand_opponent_action_get_combat_card (action) == SAND_OPPONENT_NO_CARD
         || sand_refuse (error, _ ("The A.I. plays a combat card only after its roll"));
}

/* A player who overrules a proposal is not held to the priorities. */
static gboolean
check (const SandOpponentState *state,
       const SandOpponentWait *wait,
       const SandOpponentAction *action,
       GError **error)
{
  const gboolean bound = !wait->proposed && wait->phase >= SAND_OPPONENT_PHASE_ORDER
                         && wait->phase <= SAND_OPPONENT_PHASE_FIGHT;

  if (action->kind == SAND_OPPONENT_PLAY)
    return sand_turn_check_card_in_hand (state, action->play.card, error);
  if (action->kind == SAND_OPPONENT_DESCRIBE && wait->phase == SAND_OPPONENT_PHASE_PLAY)
    return sand_refuse (error, _ ("Only a real card can be described"));

  return check_combat_card (state, wait, action, error)
         && sand_opponent_mode_of (state)->check (state, wait, action, error)
         && (!bound || sand_priorities_check (state, wait, action, error));
}

static SandReason
explain_bombardment (const SandOpponentState *state)
{
  return sand_opponent_explain_target (sand_opponent_find_bombardment (state).target);
}

static void
roll (const SandDecision *decision, const SandOpponentAction *action)
{
  SandJournal *journal = decision->journal;
  const SandList *die = &action->roll.faces;

  switch (decision->wait.roll)
    {
    case SAND_OPPONENT_ROLL_COMBAT_CARD:
      sand_opponent_emit (journal, SAND_OPPONENT_OCCASION_ROLLED, SAND_OPPONENT_AI,
                          .occasion_rolled = { decision->wait.moment, *die, succeeds (die) });
      break;
    case SAND_OPPONENT_ROLL_BOMBARDMENT:
      sand_opponent_emit (
        journal, SAND_OPPONENT_BOMBARD_ROLLED, SAND_OPPONENT_AI,
        .bombard_rolled = { *die, succeeds (die), explain_bombardment (decision->state) });
      break;
    case SAND_OPPONENT_ROLL_SECTION_TIE:
      settle_section (journal, die);
      break;
    case SAND_OPPONENT_ROLL_INCOME:
      sand_opponent_take_income (
        journal, succeeds (die) ? SAND_OPPONENT_INCOME_CARDS : SAND_OPPONENT_INCOME_HQ, die);
      break;
    default:
      sand_opponent_mode_of (decision->state)->decide (decision, action);
      break;
    }
}

static void
choose_section (const SandDecision *decision, SandSection section)
{
  SandOpponentTieBreak settled_by;

  sand_opponent_rank_sections (decision->state, &decision->state->turn.orders, &settled_by);
  sand_opponent_emit (decision->journal, SAND_OPPONENT_SECTION_CHOSEN, SAND_OPPONENT_AI,
                      .section_chosen = { section, settled_by });
}

static void
decide (const SandDecision *decision, const SandOpponentAction *action)
{
  if (action->kind == SAND_OPPONENT_ROLL)
    roll (decision, action);
  else if (action->kind == SAND_OPPONENT_TURN_UP)
    sand_opponent_emit (decision->journal, SAND_OPPONENT_CARDS_TURNED, SAND_OPPONENT_AI,
                        .drawn = { { 1, { (gint16) action->turn_up.card } } });
  else if (action->kind == SAND_OPPONENT_SECTION && !decision->overruled)
    choose_section (decision, action->section.section);
  else if (action->kind == SAND_OPPONENT_ORDER_ARTILLERY && !decision->overruled)
    sand_opponent_emit (decision->journal, SAND_OPPONENT_ARTILLERY_ORDERED, SAND_OPPONENT_AI,
                        .artillery_ordered = { action->order_artillery.section,
                                               explain_bombardment (decision->state) });
  else
    sand_opponent_mode_of (decision->state)->decide (decision, action);
}

/* Events */

static gboolean
turn_cards (SandOpponentState *state, const SandOpponentEvent *event)
{
  const gboolean real = state->real_command_cards[event->side];
  SandList *hand = &state->armies[event->side].hand;

  return hand->length + event->drawn.cards.length <= SAND_OPPONENT_MAX_TURNED
         && sand_turn_deal (real ? NULL : &state->piles[SAND_OPPONENT_PILE_AUTOMATON],
                            &event->drawn.cards, hand);
}

static gboolean
roll_for_occasion (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandOccasionRollDetails *occasion_rolled = &event->occasion_rolled;

  sand_turn_close_occasion (state, event->side, occasion_rolled->moment);
  if (occasion_rolled->passed)
    state->turn.must_play = occasion_rolled->moment;

  return TRUE;
}

static gboolean
roll_for_bombardment (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->turn.bombard_rolled = TRUE;
  state->turn.must_bombard = event->bombard_rolled.passed;

  return TRUE;
}

static gboolean
set_discards (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->n_discards = event->discards_set.count;

  return sand_opponent_setup_of (state)->real_cards;
}

/* clang-format off */
static const SandFold folds[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_CARDS_TURNED]    = { turn_cards },
  [SAND_OPPONENT_OCCASION_ROLLED] = { roll_for_occasion },
  [SAND_OPPONENT_BOMBARD_ROLLED]  = { roll_for_bombardment, TRUE },
  [SAND_OPPONENT_DISCARDS_SET]    = { set_discards },
};
/* clang-format on */

const SandCommandSystem sand_command_automaton = {
  .pile = SAND_OPPONENT_PILE_AUTOMATON,
  .rolls_for_combat_cards = TRUE,
  .next_for_card = next_for_card,
  .find_preliminary = find_preliminary,
  .has_other_order = sand_opponent_must_order_artillery,
  .next_for_income = next_for_income,
  .check = check,
  .decide = decide,
  .explain = sand_priorities_explain,
  .events = { folds, sand_automaton_writers },
};

/* The handicap */

static gboolean
check_handicap (const SandOpponentState *state,
                const SandOpponentWait *wait,
                const SandOpponentAction *action,
                GError **error)
{
  if (action->kind == SAND_OPPONENT_DESCRIBE && wait->phase == SAND_OPPONENT_PHASE_PLAY)
    return sand_refuse (error, _ ("Only a real card can be described"));

  return (action->kind != SAND_OPPONENT_PLAY
          || sand_turn_check_card_in_hand (state, action->play.card, error))
         && sand_opponent_mode_of (state)->check (state, wait, action, error);
}

static void
decide_handicap (const SandDecision *decision, const SandOpponentAction *action)
{
  if (action->kind == SAND_OPPONENT_TURN_UP)
    decide (decision, action);
  else
    sand_opponent_mode_of (decision->state)->decide (decision, action);
}

const SandCommandSystem sand_command_handicap = {
  .pile = SAND_OPPONENT_PILE_AUTOMATON,
  .next_for_card = next_for_card,
  .find_preliminary = sand_hands_find_preliminary,
  .has_other_order = sand_hands_has_other_order,
  .next_for_income = sand_hands_next_for_income,
  .check = check_handicap,
  .decide = decide_handicap,
  .events = { folds, sand_automaton_writers },
};
