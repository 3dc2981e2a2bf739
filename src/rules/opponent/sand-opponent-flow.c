/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

/* The course of a turn: for each position, what comes next. */

static void
score_objectives (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      const int change =
        sand_opponent_count_objective_medals (state, side) - state->armies[side].objective_medals;

      if (change != 0)
        sand_opponent_emit (
          journal, SAND_OPPONENT_SCORED, side,
          .scored = { .change = change, .cause = SAND_CAUSE_OBJECTIVE, .hex = SAND_HEX_NONE });
    }
}

static gboolean
objectives_have_changed (const SandOpponentState *state)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (sand_opponent_count_objective_medals (state, side) != state->armies[side].objective_medals)
      return TRUE;

  return FALSE;
}

static SandSide
find_victor (const SandOpponentState *state)
{
  const SandTrenchArmy *armies = sand_opponent_setup_of (state)->scenario.armies;
  const SandSide sides[] = { state->base.active, sand_side_other (state->base.active) };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (state->base.score[sides[i]] >= armies[sides[i]].medals)
      return sides[i];

  return SAND_SIDE_NONE;
}

static void
win_on_medals (SandJournal *journal)
{
  sand_opponent_emit (journal, SAND_OPPONENT_ENDED,
                      find_victor (sand_opponent_journal_state (journal)),
                      .ended = { .cause = SAND_CAUSE_MEDALS });
}

static void
win_by_destruction (SandJournal *journal)
{
  const SandSide loser = sand_opponent_find_wiped_out (sand_opponent_journal_state (journal));

  sand_opponent_emit (journal, SAND_OPPONENT_ENDED, sand_side_other (loser),
                      .ended = { .cause = SAND_CAUSE_DESTROYED });
}

typedef struct
{
  SandSide side;
  SandTrenchDeckKind deck;
  SandOpponentPile pile;
  int count;
} Debt;

static Debt
find_debt (const SandOpponentState *state)
{
  static const SandOpponentPile piles[] = { SAND_OPPONENT_PILE_COMMAND, SAND_OPPONENT_PILE_COMBAT };

  for (SandTrenchDeckKind deck = 0; deck < SAND_TRENCH_N_DECKS; deck++)
    for (SandSide side = 0; side < SAND_N_SIDES; side++)
      if (state->armies[side].owed[deck] > 0)
        return (Debt){ side, deck, piles[deck], state->armies[side].owed[deck] };

  return (Debt){ 0 };
}

/* With no discards either, the cards that are owed are lost. */
static void
refill_pile (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const Debt debt = find_debt (state);

  if (state->discards[debt.pile].size > 0)
    sand_opponent_emit (journal, SAND_OPPONENT_RESHUFFLED, debt.side,
                        .reshuffled = { .pile = debt.pile });
  else
    sand_opponent_emit (journal, SAND_OPPONENT_CARDS_OWED, debt.side,
                        .cards_owed = { .deck = debt.deck });
}

static SandNext
wait_for_draw (const SandOpponentState *state, SandSide side, SandOpponentPile pile, int count)
{
  SandNext next = sand_next_wait (SAND_OPPONENT_PHASE_DRAW, side, SAND_HEX_NONE);

  next.wait.pile = pile;
  next.wait.count = MIN (count, state->piles[pile].size);

  return next;
}

static SandNext
wait_for_real_cards (SandOpponentPhase phase, int count)
{
  SandNext next = sand_next_wait (phase, SAND_OPPONENT_AI, SAND_HEX_NONE);

  next.wait.count = count;

  return next;
}

static SandNext
next_for_debt (const SandOpponentState *state, Debt debt)
{
  if (!sand_opponent_setup_of (state)->on_board)
    return wait_for_real_cards (SAND_OPPONENT_PHASE_COST, debt.count);

  if (state->piles[debt.pile].size == 0)
    return sand_next_chore (refill_pile);

  return wait_for_draw (state, debt.side, debt.pile, debt.count);
}

static SandSide
find_overfull_hand (const SandOpponentState *state)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (sand_opponent_count_cards (state, side, SAND_TRENCH_DECK_COMBAT)
        > sand_opponent_setup_of (state)->rules.combat_hand)
      return side;

  return SAND_SIDE_NONE;
}

static void
abandon_march (SandJournal *journal)
{
  sand_opponent_emit (journal, SAND_OPPONENT_MARCH_BEGUN, journal->state->active,
                      .march_begun = { .from = SAND_HEX_NONE });
}

static SandNext
next_in_march (const SandOpponentState *state)
{
  const SandOpponentMarch *march = &state->march;

  /* A correction may have taken the unit away, or put another in its path. */
  if (march->at != SAND_HEX_NONE
      && (!sand_hexes_has (state->board.occupied[state->base.active], march->at)
          || state->board.units[march->path.items[0]].figures > 0))
    return sand_next_chore (abandon_march);

  return sand_next_roll (SAND_OPPONENT_ROLL_MOVEMENT, state->base.active, 1, march->at);
}

static void
end_card (SandJournal *journal)
{
  sand_opponent_emit (journal, SAND_OPPONENT_STAGE_REACHED, journal->state->active,
                      .stage_reached = { .stage = SAND_OPPONENT_STAGE_CARD });
}

static void
reshuffle_automaton (SandJournal *journal)
{
  sand_opponent_emit (journal, SAND_OPPONENT_RESHUFFLED, SAND_OPPONENT_AI,
                      .reshuffled = { .pile = SAND_OPPONENT_PILE_AUTOMATON });
}

static void
end_cards (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandSide side = state->base.active;
  const int missing = setup->scenario.armies[side].command
                      - sand_opponent_count_cards (state, side, SAND_TRENCH_DECK_COMMAND);

  sand_opponent_emit (journal, SAND_OPPONENT_STAGE_REACHED, side,
                      .stage_reached = { .stage = SAND_OPPONENT_STAGE_INCOME });
  if (missing > 0 && !sand_opponent_is_automaton (setup, side)
      && !sand_opponent_has_real_cards (setup, side))
    sand_opponent_emit (journal, SAND_OPPONENT_CARDS_OWED, side,
                        .cards_owed = { .deck = SAND_TRENCH_DECK_COMMAND, .count = missing });
}

/* With no board the player's cards stay off the screen, until the A.I. has to repeat one. */
static gboolean
needs_last_card (const SandOpponentState *state)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandList *hand = &state->armies[SAND_OPPONENT_AI].hand;

  if (setup->on_board || state->turn.last_card_told
      || (state->base.turn == 1 && setup->scenario.starts == SAND_OPPONENT_AI))
    return FALSE;

  for (int place = 0; place < hand->length; place++)
    if (sand_opponent_get_command_card (state, hand->items[place]).echoes)
      return TRUE;

  return FALSE;
}

/* The automaton turns up all its cards for the turn before it plays the first. */
static SandNext
next_for_blind_card (const SandOpponentState *state)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const int turned = state->armies[SAND_OPPONENT_AI].hand.length;
  const int missing = (setup->second_card ? 2 : 1) - state->turn.n_played - turned;

  if (state->n_discards >= sand_opponent_get_reshuffle_count (setup))
    return sand_next_chore (reshuffle_automaton);
  if (missing > 0 && setup->real_cards)
    return wait_for_real_cards (SAND_OPPONENT_PHASE_TURN_UP, missing);
  if (missing > 0 && state->piles[SAND_OPPONENT_PILE_AUTOMATON].size > 0)
    return wait_for_draw (state, SAND_OPPONENT_AI, SAND_OPPONENT_PILE_AUTOMATON, missing);
  if (needs_last_card (state))
    return sand_next_wait (SAND_OPPONENT_PHASE_LAST_CARD, SAND_OPPONENT_PLAYER, SAND_HEX_NONE);

  return turned > 0 ? sand_next_wait (SAND_OPPONENT_PHASE_PLAY, SAND_OPPONENT_AI, SAND_HEX_NONE)
                    : sand_next_chore (end_cards);
}

static SandNext
next_for_card (const SandOpponentState *state)
{
  const SandSide side = state->base.active;

  if (sand_opponent_automaton_is_active (state))
    return next_for_blind_card (state);

  if (state->turn.n_played == 0
      && (sand_opponent_has_real_cards (sand_opponent_setup_of (state), side)
          || sand_opponent_count_cards (state, side, SAND_TRENCH_DECK_COMMAND) > 0))
    return sand_next_wait (SAND_OPPONENT_PHASE_PLAY, side, SAND_HEX_NONE);

  return sand_next_chore (end_cards);
}

/* What is settled between playing a card and giving its first order. */
static gboolean
find_preliminary (const SandOpponentState *state, SandNext *next)
{
  const SandSide side = state->base.active;
  const gboolean automaton = sand_opponent_automaton_is_active (state);

  if (state->turn.orders.chosen > 0)
    {
      *next = automaton ? sand_opponent_next_for_section (state)
                        : sand_next_wait (SAND_OPPONENT_PHASE_SECTION, side, SAND_HEX_NONE);
      return TRUE;
    }

  if ((automaton && sand_opponent_find_occasion (state, side, SAND_MOMENT_COMMAND, next))
      || sand_opponent_find_occasion (state, sand_side_other (side), SAND_MOMENT_ENEMY_COMMAND,
                                      next))
    return TRUE;

  *next = sand_next_roll (SAND_OPPONENT_ROLL_BOMBARDMENT, side, 1, SAND_HEX_NONE);

  return automaton && !state->turn.bombard_rolled
         && sand_opponent_find_bombardment (state).target != SAND_TARGET_NONE;
}

static gboolean
has_order_to_give (const SandOpponentState *state)
{
  SandTrenchOrders rest;

  if (sand_hexes_any (sand_opponent_get_orderable (state, (SandHexSet){ 0 })))
    return TRUE;
  if (sand_opponent_automaton_is_active (state))
    return sand_opponent_must_order_artillery (state);

  for (SandSection section = 0; section <= SAND_SECTION_ANY; section++)
    if (sand_opponent_spare_artillery_order (state, section, &rest, NULL))
      return TRUE;

  return !state->turn.any_ordered
         && sand_opponent_find_playable (state, state->base.active, SAND_MOMENT_COMMAND) != 0;
}

/* A step with nothing to do is passed over. */
static SandNext
next_under_card (const SandOpponentState *state)
{
  const gboolean ordering = state->turn.stage == SAND_OPPONENT_STAGE_ORDER;
  const SandSide side = state->base.active;
  SandNext next;

  if (ordering && !state->turn.any_ordered && find_preliminary (state, &next))
    return next;
  if (!sand_opponent_setup_of (state)->on_board)
    return sand_opponent_next_at_table (state);

  if (ordering && has_order_to_give (state))
    return sand_next_wait (SAND_OPPONENT_PHASE_ORDER, side, SAND_HEX_NONE);
  if (sand_hexes_any (sand_opponent_get_movers (state)))
    return sand_next_wait (SAND_OPPONENT_PHASE_MOVE, side, SAND_HEX_NONE);
  if (state->turn.artillery_ordered)
    return sand_next_wait (SAND_OPPONENT_PHASE_BOMBARD, side, SAND_HEX_NONE);
  if (sand_hexes_any (sand_opponent_get_fighters (state)))
    return sand_next_wait (SAND_OPPONENT_PHASE_FIGHT, side, SAND_HEX_NONE);

  return sand_next_chore (end_card);
}

/* The clock runs once both sides have had their turn. */
static void
close_turn (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandTrenchScenario *scenario = &setup->scenario;
  const SandSide defender = sand_side_other (scenario->attacker);
  const gboolean last = state->base.active != scenario->starts;
  const int turn = state->base.turn;

  if (last && scenario->clock > 0 && turn % scenario->clock == 0 && !state->turn.clock_struck)
    sand_opponent_emit (journal, SAND_OPPONENT_SCORED, defender,
                        .scored = { .change = 1, .cause = SAND_CAUSE_CLOCK, .hex = SAND_HEX_NONE });
  else if (last && setup->on_board && turn >= scenario->turns)
    sand_opponent_emit (journal, SAND_OPPONENT_ENDED, defender,
                        .ended = { .cause = SAND_CAUSE_CLOCK });
  else
    sand_opponent_emit (journal, SAND_OPPONENT_TURN_BEGUN, sand_side_other (state->base.active),
                        .turn_begun = { .turn = MIN (turn + last, SAND_OPPONENT_MAX_TURN) });
}

static SandNext
next_in_turn (const SandOpponentState *state)
{
  const SandSide side = state->base.active;

  switch (state->turn.stage)
    {
    case SAND_OPPONENT_STAGE_OPENING:
      return sand_next_wait (side == SAND_OPPONENT_PLAYER ? SAND_OPPONENT_PHASE_OWN_TURN
                                                          : SAND_OPPONENT_PHASE_REPORT,
                             side, SAND_HEX_NONE);
    case SAND_OPPONENT_STAGE_CARD:
      return next_for_card (state);
    case SAND_OPPONENT_STAGE_INCOME:
      return sand_opponent_automaton_is_active (state)
               ? sand_opponent_next_for_income (state)
               : sand_next_wait (SAND_OPPONENT_PHASE_INCOME, side, SAND_HEX_NONE);
    case SAND_OPPONENT_STAGE_CLOSING:
      return sand_next_chore (close_turn);
    default:
      return next_under_card (state);
    }
}

SandNext
sand_opponent_next (const SandOpponentState *state)
{
  const Debt debt = find_debt (state);
  const SandSide overfull = find_overfull_hand (state);
  SandNext next;

  if (state->base.outcome != SAND_OUTCOME_PLAYING)
    return sand_next_wait (SAND_OPPONENT_PHASE_OVER, SAND_SIDE_NONE, SAND_HEX_NONE);
  if (objectives_have_changed (state))
    return sand_next_chore (score_objectives);
  if (find_victor (state) != SAND_SIDE_NONE)
    return sand_next_chore (win_on_medals);
  if (sand_opponent_find_wiped_out (state) != SAND_SIDE_NONE)
    return sand_next_chore (win_by_destruction);

  if (debt.count > 0)
    return next_for_debt (state, debt);
  if (overfull != SAND_SIDE_NONE)
    return sand_opponent_setup_of (state)->on_board
             ? sand_next_wait (SAND_OPPONENT_PHASE_DISCARD, overfull, SAND_HEX_NONE)
             : sand_next_chore (sand_opponent_discard_cheapest);

  if (state->turn.must_play != SAND_MOMENT_NONE)
    return sand_opponent_next_for_combat_card (state);
  if (state->table.occasion
      && sand_opponent_find_occasion (state, SAND_OPPONENT_AI, SAND_MOMENT_OTHER, &next))
    return next;
  if (state->table.dice > 0)
    return sand_next_roll (SAND_OPPONENT_ROLL_ATTACK, state->table.roller, state->table.dice,
                           SAND_HEX_NONE);

  if (state->march.left > 0)
    return next_in_march (state);
  if (state->combat.flags > 0)
    return sand_opponent_next_in_retreat (state);
  if (state->combat.stage != SAND_COMBAT_NONE)
    return sand_opponent_next_in_combat (state);

  return next_in_turn (state);
}

gboolean
sand_opponent_asks_player (const SandOpponentSetup *setup, const SandOpponentWait *wait)
{
  switch (wait->phase)
    {
    case SAND_OPPONENT_PHASE_DRAW:
      return wait->pile == SAND_OPPONENT_PILE_COMBAT && setup->real_combat_cards;
    case SAND_OPPONENT_PHASE_ROLL:
      return setup->real_dice;
    case SAND_OPPONENT_PHASE_TURN_UP:
    case SAND_OPPONENT_PHASE_OUTCOME:
      return TRUE;
    default:
      return wait->side == SAND_OPPONENT_PLAYER || wait->proposed
             || wait->phase >= SAND_OPPONENT_PHASE_OWN_TURN;
    }
}

gboolean
sand_opponent_rolls_battle_dice (const SandOpponentWait *wait)
{
  return wait->phase == SAND_OPPONENT_PHASE_ROLL && wait->roll >= SAND_OPPONENT_ROLL_ATTACK;
}

SandOpponentWait
sand_opponent_get_wait (const SandOpponentState *state)
{
  SandNext next;

  if (state->has_wait)
    return state->wait;

  next = sand_opponent_next (state);
  if (next.chore != NULL)
    return sand_next_wait (SAND_OPPONENT_PHASE_RESUME, SAND_OPPONENT_PLAYER, SAND_HEX_NONE).wait;

  next.wait.proposed = sand_opponent_proposal_stands (state, &next.wait);

  return next.wait;
}
