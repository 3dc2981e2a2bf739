/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

#include <math.h>

/* The automaton's rolls and fixed choices. */

#define LOWEST_MOVEMENT_PIPS 5
#define HIGHEST_SUCCESS_PIPS 4

static gboolean
succeeds (const SandList *die)
{
  return sand_d6_pips (die->items[0]) <= HIGHEST_SUCCESS_PIPS;
}

/* The bit of @tied that the die picks; -1 if its face cannot be shared out fairly. */
static int
break_tie (guint tied, const SandList *die)
{
  const int faces_each = SAND_DIE_SIDES / __builtin_popcount (tied);
  int bit = g_bit_nth_lsf (tied, -1);

  for (int skip = die->items[0] / faces_each; skip > 0 && bit >= 0; skip--)
    bit = g_bit_nth_lsf (tied, bit);

  return bit;
}

int
sand_opponent_get_reshuffle_count (const SandOpponentSetup *setup)
{
  return setup->pile_size / 2 + 1;
}

/* Movement checks */

double
sand_opponent_chance_to_act (void)
{
  return (double) HIGHEST_SUCCESS_PIPS / SAND_DIE_SIDES;
}

double
sand_opponent_chance_to_arrive (const SandOpponentSetup *setup, SandSide side, int steps)
{
  const double each = (SAND_DIE_SIDES + 1.0 - LOWEST_MOVEMENT_PIPS) / SAND_DIE_SIDES;

  if (!setup->movement_checks || side != SAND_OPPONENT_PLAYER || steps <= 1)
    return 1;

  return pow (each, steps - 1);
}

static void
roll_movement (SandJournal *journal, const SandList *die)
{
  const SandOpponentMarch march = sand_opponent_journal_state (journal)->march;
  const gboolean passed = sand_d6_pips (die->items[0]) >= LOWEST_MOVEMENT_PIPS;
  const SandSide side = journal->state->active;

  sand_opponent_emit (journal, SAND_OPPONENT_MARCH_CHECKED, side,
                      .march_checked = { .die = *die, .passed = passed });
  if (passed && march.at != SAND_HEX_NONE)
    sand_opponent_emit (journal, SAND_OPPONENT_MOVED, side,
                        .moved = { .from = march.at,
                                   .path = { 1, { march.path.items[0] } },
                                   .why.threat = SAND_HEX_NONE });
}

/* The artillery */

/* Of equal sections, the one where the player reported the most threats. */
static void
bombard_at_table (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandBombardment bombardment = sand_opponent_find_bombardment (state);
  const SandReason reason = sand_opponent_explain_target (bombardment.target);
  const SandOpponentReport *reports = state->table.reports;
  int threats[SAND_N_SECTIONS + 1] = { 0 };

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    threats[section] =
      reports[sand_section_facing (section)].first + reports[sand_section_facing (section)].second;

  sand_opponent_emit (
    journal, SAND_OPPONENT_ARTILLERY_ORDERED, SAND_OPPONENT_AI,
    .artillery_ordered = {
      .section = g_bit_nth_lsf (sand_bits_keep_highest (bombardment.sections, threats), -1),
      .reason = reason });
  sand_opponent_emit (journal, SAND_OPPONENT_BOMBARDED, SAND_OPPONENT_AI,
                      .bombarded = { .aim = SAND_HEX_NONE,
                                     .hq = sand_opponent_get_max_shells (state, SAND_OPPONENT_AI),
                                     .why.reason = reason,
                                     .why.threat = SAND_HEX_NONE });
}

/* The section */

static void
settle_section (SandJournal *journal, const SandList *die)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  SandOpponentTieBreak settled_by;
  const guint tied = sand_opponent_rank_sections (state, &state->turn.orders, &settled_by);

  sand_opponent_emit (
    journal, SAND_OPPONENT_SECTION_CHOSEN, SAND_OPPONENT_AI,
    .section_chosen = { .section = break_tie (tied, die), .settled_by = settled_by, .die = *die });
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

SandNext
sand_opponent_next_for_section (const SandOpponentState *state)
{
  const SandNext choice =
    sand_next_wait (SAND_OPPONENT_PHASE_SECTION, SAND_OPPONENT_AI, SAND_HEX_NONE);
  SandOpponentTieBreak settled_by;

  if (!sand_bits_are_single (sand_opponent_rank_sections (state, &state->turn.orders, &settled_by)))
    return sand_next_roll (SAND_OPPONENT_ROLL_SECTION_TIE, SAND_OPPONENT_AI, 1, SAND_HEX_NONE);
  if (!sand_opponent_setup_of (state)->confirm)
    return sand_next_chore (take_best_section);

  return sand_opponent_proposal_stands (state, &choice.wait)
           ? choice
           : sand_next_chore (propose_best_section);
}

/* Orders at the table */

static void
instruct (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandTrenchOrders *orders = &state->turn.orders;
  SandReason gravest = SAND_REASON_FREE;

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    if (orders->sections[section] > 0 || orders->anywhere > 0)
      gravest = MIN (gravest, sand_opponent_get_reported_threat (state, section));

  sand_opponent_emit (journal, SAND_OPPONENT_INSTRUCTED, SAND_OPPONENT_AI,
                      .instructed = { .reason = gravest });
}

SandNext
sand_opponent_next_at_table (const SandOpponentState *state)
{
  if (state->table.instructed)
    return sand_next_wait (SAND_OPPONENT_PHASE_CARRY_OUT, SAND_OPPONENT_AI, SAND_HEX_NONE);

  return sand_next_chore (sand_opponent_must_order_artillery (state) ? bombard_at_table : instruct);
}

/* Combat cards */

static guint
find_dearest (const SandOpponentState *state)
{
  int costs[SAND_LIST_MAX] = { 0 };

  for (int place = 0; place < state->table.costs.length; place++)
    costs[place] = state->table.costs.items[place];

  return sand_bits_keep_highest (
    sand_opponent_find_playable (state, SAND_OPPONENT_AI, state->turn.must_play), costs);
}

static void
offer_card (SandJournal *journal, const SandList *die)
{
  const int place = break_tie (find_dearest (sand_opponent_journal_state (journal)), die);

  if (place < 0)
    sand_opponent_emit (journal, SAND_OPPONENT_TIE_STOOD, SAND_OPPONENT_AI,
                        .tie_stood = { .faces = *die });
  else
    sand_opponent_emit (journal, SAND_OPPONENT_OFFERED, SAND_OPPONENT_AI,
                        .offered = { .place = place + 1, .die = *die });
}

static void
offer_dearest (SandJournal *journal)
{
  offer_card (journal, &(const SandList){ 0 });
}

static void
play_none (SandJournal *journal)
{
  sand_opponent_emit (
    journal, SAND_OPPONENT_OCCASION_PASSED, SAND_OPPONENT_AI,
    .occasion_passed = { .moment = sand_opponent_journal_state (journal)->turn.must_play });
}

SandNext
sand_opponent_next_for_combat_card (const SandOpponentState *state)
{
  const guint playable =
    sand_opponent_find_playable (state, SAND_OPPONENT_AI, state->turn.must_play);
  const int offered = state->table.offered;
  SandNext next = sand_next_roll (SAND_OPPONENT_ROLL_CARD_TIE, SAND_OPPONENT_AI, 1, SAND_HEX_NONE);

  if (playable == 0)
    return sand_next_chore (play_none);

  if (sand_opponent_setup_of (state)->on_board)
    next = sand_next_wait (SAND_OPPONENT_PHASE_COMBAT_CARD, SAND_OPPONENT_AI, SAND_HEX_NONE);
  else if (offered > 0 && playable & 1U << (offered - 1))
    next = sand_next_wait (SAND_OPPONENT_PHASE_OFFER, SAND_OPPONENT_AI, SAND_HEX_NONE);
  else if (sand_bits_are_single (find_dearest (state)))
    return sand_next_chore (offer_dearest);

  next.wait.moment = state->turn.must_play;

  return next;
}

static SandList
list_costs (const SandOpponentState *state)
{
  const SandList *cards = &state->armies[SAND_OPPONENT_AI].combat;
  SandList costs = state->table.costs;

  for (int i = 0; i < cards->length; i++)
    sand_list_append (&costs, sand_opponent_combat_card (state, cards->items[i])->cost);

  return costs;
}

static int
find_cheapest (const SandList *costs)
{
  int cheapest = 0;

  for (int place = 1; place < costs->length; place++)
    if (costs->items[place] < costs->items[cheapest])
      cheapest = place;

  return cheapest;
}

/* With no board to judge by, a dearer card is a better one. */
void
sand_opponent_discard_cheapest (SandJournal *journal)
{
  sand_opponent_emit (
    journal, SAND_OPPONENT_REAL_CARD_GONE, SAND_OPPONENT_AI,
    .real_card_gone = { .place =
                          find_cheapest (&sand_opponent_journal_state (journal)->table.costs) + 1,
                        .fate = SAND_FATE_DISCARDED });
}

/* The end of the turn */

/* The automaton saves up until it could pay for its dearest card about three times. */
int
sand_opponent_get_hq_threshold (const SandOpponentState *state)
{
  const SandList costs = list_costs (state);
  int dearest = 0;

  for (int place = 0; place < costs.length; place++)
    dearest = MAX (dearest, costs.items[place]);

  return 3 * dearest - costs.items[find_cheapest (&costs)];
}

void
sand_opponent_take_income (SandJournal *journal, SandOpponentIncome income, const SandList *die)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandSide side = state->base.active;
  const int factor = side == SAND_OPPONENT_AI && setup->double_income ? 2 : 1;
  const int amount = income == SAND_OPPONENT_INCOME_HQ
                       ? MIN (factor * setup->rules.hq_income, sand_opponent_get_pool (state))
                       : factor * setup->rules.card_income;

  sand_opponent_emit (journal, SAND_OPPONENT_INCOME_TAKEN, side,
                      .income_taken = { .income = income, .amount = amount, .die = *die });
}

static void
save_up (SandJournal *journal)
{
  sand_opponent_take_income (journal, SAND_OPPONENT_INCOME_HQ, &(const SandList){ 0 });
}

SandNext
sand_opponent_next_for_income (const SandOpponentState *state)
{
  if (state->armies[SAND_OPPONENT_AI].hq < sand_opponent_get_hq_threshold (state))
    return sand_next_chore (save_up);

  return sand_next_roll (SAND_OPPONENT_ROLL_INCOME, SAND_OPPONENT_AI, 1, SAND_HEX_NONE);
}

void
sand_opponent_roll_procedure (SandJournal *journal,
                              const SandOpponentWait *wait,
                              const SandList *die)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);

  switch (wait->roll)
    {
    case SAND_OPPONENT_ROLL_MOVEMENT:
      roll_movement (journal, die);
      break;
    case SAND_OPPONENT_ROLL_COMBAT_CARD:
      sand_opponent_emit (
        journal, SAND_OPPONENT_OCCASION_ROLLED, SAND_OPPONENT_AI,
        .occasion_rolled = { .moment = wait->moment, .die = *die, .passed = succeeds (die) });
      break;
    case SAND_OPPONENT_ROLL_BOMBARDMENT:
      sand_opponent_emit (journal, SAND_OPPONENT_BOMBARD_ROLLED, SAND_OPPONENT_AI,
                          .bombard_rolled = { .die = *die,
                                              .passed = succeeds (die),
                                              .reason = sand_opponent_explain_target (
                                                sand_opponent_find_bombardment (state).target) });
      break;
    case SAND_OPPONENT_ROLL_SECTION_TIE:
      settle_section (journal, die);
      break;
    case SAND_OPPONENT_ROLL_CARD_TIE:
      offer_card (journal, die);
      break;
    case SAND_OPPONENT_ROLL_INCOME:
      sand_opponent_take_income (
        journal, succeeds (die) ? SAND_OPPONENT_INCOME_CARDS : SAND_OPPONENT_INCOME_HQ, die);
      break;
    default:
      g_assert_not_reached ();
    }
}
