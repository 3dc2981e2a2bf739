/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/battalion/sand-battalion-private.h"

#define emit_for(journal, ...)                                                                     \
  sand_journal_add (journal, &(const SandBattalionEvent){ { __VA_ARGS__ } }.base)
#define emit(journal, what, ...) emit_for (journal, what, SAND_SIDE_FIRST, __VA_ARGS__)
#define emit_fire(journal, what, ...) emit_for (journal, what, SAND_SIDE_SECOND, __VA_ARGS__)

static const SandBattalionState *
state_of (const SandJournal *journal)
{
  return sand_battalion_state (journal->state);
}

static void
end_game (SandJournal *journal, gboolean won)
{
  emit (journal, SAND_BATTALION_ENDED, .ended = { won });
}

static void
attack (SandJournal *journal, int card)
{
  const SandBattalionState *state = state_of (journal);
  const SandBattalionCompany company = sand_battalion_company_of (card);

  emit (journal, SAND_BATTALION_ATTACKED,
        .attacked = { card, sand_battalion_find_in_hand (state, card) });

  if (sand_battalion_run (state).strength < SAND_BATTALION_RUN)
    return;

  emit (journal,
        sand_battalion_objectives_left (state, company) > 0 ? SAND_BATTALION_OBJECTIVE_TAKEN
                                                            : SAND_BATTALION_RUN_WASTED,
        .run = { company });
}

static void
use_ability (SandJournal *journal, int card)
{
  const SandBattalionState *state = state_of (journal);

  emit (journal, SAND_BATTALION_ABILITY_USED,
        .used = { .spent = { card, sand_battalion_find_in_hand (state, card) },
                  .ability = sand_battalion_ability_of (state, card) });
}

static void
choose (SandJournal *journal, int card)
{
  const SandBattalionState *state = state_of (journal);

  if (state->ability == SAND_BATTALION_ATTACH)
    emit (journal, SAND_BATTALION_ATTACHED,
          .attached = { .unit = { card, sand_battalion_find_in_hand (state, card) },
                        .company = sand_battalion_run (state).company });
  else if (state->ability == SAND_BATTALION_RECOVER)
    emit (journal, SAND_BATTALION_RECOVERED, .recovered = { card });
  else
    emit (journal, SAND_BATTALION_SCOUTED, .scouted = { card });
}

static void
land_barrage (SandJournal *journal)
{
  const SandList *seen = &state_of (journal)->seen;
  SandList fire = { 0 };

  for (int i = 0; i < seen->length; i++)
    if (sand_battalion_is_fire (seen->items[i]))
      sand_list_append (&fire, seen->items[i]);

  emit (journal, SAND_BATTALION_BARRAGE_LANDED, .barrage = { fire });
}

/* Finishes an ability that leaves nothing to choose. */
static void
finish_ability (SandJournal *journal)
{
  const SandBattalionState *state = state_of (journal);

  if (state->ability == SAND_BATTALION_FALL_BACK && state->n_line > 0)
    emit (journal, SAND_BATTALION_FELL_BACK, .fell_back = { state->line[state->n_line - 1].card });
  else if (state->ability == SAND_BATTALION_SUPPRESS && !state->suppressing)
    emit (journal, SAND_BATTALION_SUPPRESSION_BEGUN);
  else if (state->ability == SAND_BATTALION_BARRAGE)
    land_barrage (journal);
  else
    emit (journal, SAND_BATTALION_NOTHING_DONE);
}

/* Each of these strikes with one effect of enemy fire, and is FALSE if it finds no target. */

static gboolean
hit_hand (SandJournal *journal, int place)
{
  const SandBattalionState *state = state_of (journal);

  if (place >= state->n_hand)
    return FALSE;

  emit_fire (journal, SAND_BATTALION_HAND_HIT, .hand_hit = { state->hand[place].card, place });

  return TRUE;
}

static gboolean
hit_tanks (SandJournal *journal)
{
  const SandBattalionState *state = state_of (journal);
  gboolean hit = FALSE;

  for (int place = state->n_hand - 1; place >= 0; place--)
    if (sand_battalion_type_of (state->hand[place].card) == SAND_BATTALION_TANK)
      hit = hit_hand (journal, place);

  return hit;
}

static gboolean
hit_line (SandJournal *journal, int most)
{
  const int count = MIN (most, state_of (journal)->n_line);

  if (count > 0)
    emit_fire (journal, SAND_BATTALION_LINE_HIT, .line_hit = { count });

  return count > 0;
}

static gboolean
hit_deck (SandJournal *journal, const SandList *turned_up)
{
  const SandList *seen = &state_of (journal)->seen;
  const int count = sand_battalion_count_shelled (state_of (journal));
  SandList lost = { 0 };

  for (int i = 0; i < count; i++)
    sand_list_append (&lost,
                      i < seen->length ? seen->items[i] : turned_up->items[i - seen->length]);

  if (count > 0)
    emit_fire (journal, SAND_BATTALION_DECK_HIT, .deck_hit = { lost });

  return count > 0;
}

static gboolean
strike (SandJournal *journal, const SandList *turned_up)
{
  const SandBattalionState *state = state_of (journal);

  switch (sand_battalion_effect_of (state, state->fire))
    {
    case SAND_BATTALION_HIT_HAND:
      return hit_hand (journal, state->roll - 1);
    case SAND_BATTALION_HIT_LAST:
      return hit_line (journal, 1);
    case SAND_BATTALION_HIT_DECK:
      return hit_deck (journal, turned_up);
    case SAND_BATTALION_HIT_LINE:
      return hit_line (journal, state->n_line);
    case SAND_BATTALION_HIT_TANKS:
    default:
      return hit_tanks (journal);
    }
}

static void
take_fire (SandJournal *journal, const SandList *turned_up)
{
  if (state_of (journal)->suppressing)
    emit_fire (journal, SAND_BATTALION_FIRE_SUPPRESSED);
  else if (!strike (journal, turned_up))
    emit_fire (journal, SAND_BATTALION_FIRE_MISSED);

  emit_fire (journal, SAND_BATTALION_FIRE_SPENT);
}

static void
draw (SandJournal *journal, int card)
{
  if (sand_battalion_is_fire (card))
    emit_fire (journal, SAND_BATTALION_FIRE_DRAWN, .fire_drawn = { card });
  else
    emit (journal, SAND_BATTALION_DRAWN, .drawn = { card });
}

static void
receive_cards (SandJournal *journal, const SandList *cards)
{
  const SandBattalionPhase phase = state_of (journal)->phase;

  if (phase == SAND_BATTALION_DEALING)
    emit (journal, SAND_BATTALION_DEALT, .dealt = { *cards });
  else if (phase == SAND_BATTALION_USING)
    emit (journal, SAND_BATTALION_LOOKED, .looked = { *cards });
  else if (phase == SAND_BATTALION_UNDER_FIRE)
    take_fire (journal, cards);
  else
    draw (journal, cards->items[0]);
}

static void
begin_turn (SandJournal *journal)
{
  const SandBattalionState *state = state_of (journal);
  const gboolean opening = state->base.turn == 1 && state->discards.size == 0 && state->n_line == 0;

  if (sand_battalion_has_fire_aside (state))
    emit (journal, SAND_BATTALION_SHUFFLED_BACK);

  emit (journal, SAND_BATTALION_TURN_BEGUN, .turn = { state->base.turn + !opening });
}

/* One step towards a full hand, where chance has no say. */
static void
fill_hand (SandJournal *journal)
{
  const SandBattalionState *state = state_of (journal);
  SandList top = state->seen;

  top.length = MIN (top.length, SAND_BATTALION_HAND - state->n_hand);

  if (state->n_hand == SAND_BATTALION_HAND)
    begin_turn (journal);
  else if (top.length > 0)
    receive_cards (journal, &top);
  else
    end_game (journal, FALSE);
}

/* Carries on until the game ends or someone must answer. */
static void
settle (SandJournal *journal)
{
  static const SandList no_cards;
  const SandBattalionState *state = state_of (journal);

  if (sand_battalion_points (state) == SAND_BATTALION_VICTORY)
    end_game (journal, TRUE);

  while (state->base.outcome == SAND_OUTCOME_PLAYING && state->phase != SAND_BATTALION_ORDERING
         && sand_battalion_awaited (state).count == 0 && !sand_battalion_is_choosing (state))
    {
      if (state->phase == SAND_BATTALION_USING)
        finish_ability (journal);
      else if (state->phase == SAND_BATTALION_UNDER_FIRE)
        take_fire (journal, &no_cards);
      else
        fill_hand (journal);
    }
}

void
sand_battalion_decide (SandJournal *journal, const SandAction *base_action)
{
  const SandBattalionAction *action = sand_battalion_action (base_action);

  switch (action->kind)
    {
    case SAND_BATTALION_ATTACK:
      attack (journal, action->move.card);
      break;
    case SAND_BATTALION_ABILITY:
      use_ability (journal, action->move.card);
      break;
    case SAND_BATTALION_REDRAW:
      emit (journal, SAND_BATTALION_HAND_DISCARDED);
      break;
    case SAND_BATTALION_CHOOSE:
      choose (journal, action->move.card);
      break;
    case SAND_BATTALION_CONCEDE:
      end_game (journal, FALSE);
      break;

    case SAND_BATTALION_DRAW:
      receive_cards (journal, &action->draw.cards);
      break;
    case SAND_BATTALION_ROLL:
    default:
      if (sand_battalion_awaited (state_of (journal)).count > 0)
        emit_fire (journal, SAND_BATTALION_FIRE_ROLLED, .rolled = action->roll);
      break;
    }

  settle (journal);
}

void
sand_battalion_make_move (SandBattalionState *state, SandBattalionMove move)
{
  const SandAction action = sand_battalion_move_to_action (move);

  sand_battalion_decide (&(SandJournal){ .state = &state->base }, &action);
}
