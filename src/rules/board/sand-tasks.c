/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-tasks.h"

/* Only a damaged file could fill the stack. */
void
sand_tasks_push (SandJournal *journal, SandTask task)
{
  if (sand_opponent_journal_state (journal)->n_tasks < SAND_OPPONENT_MAX_TASKS)
    sand_opponent_emit (journal, SAND_OPPONENT_TASK_BEGUN, task.side,
                        .task_begun = { task.kind, task.hex, task.other,
                                        MIN (task.count, SAND_LIST_MAX), task.more });
}

const SandTask *
sand_tasks_peek (const SandOpponentState *state)
{
  return state->n_tasks > 0 ? &state->tasks[state->n_tasks - 1] : NULL;
}

const SandTaskKind *
sand_tasks_peek_kind (const SandOpponentState *state)
{
  return state->n_tasks > 0 ? &sand_opponent_mode_of (state)->tasks[sand_tasks_peek (state)->kind]
                            : NULL;
}

SandList
sand_tasks_find_reactions (const SandOpponentState *state, SandSide side, int effect)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandDeck *deck = &setup->decks[SAND_DECK_COMMAND];
  const gboolean may_hold_any = state->real_command_cards[side] && !state->turn.reacted;
  SandList cards = { 0 };

  for (int card = 0; card < deck->n_cards && side != state->base.active; card++)
    if (deck->cards[card].orders.effect == effect && cards.length < SAND_LIST_MAX
        && !sand_turn_has_failed (state, side, SAND_DECK_COMMAND, card)
        && (may_hold_any || sand_list_count (&state->armies[side].hand, card) > 0))
      sand_list_append (&cards, card);

  return cards;
}

/* A loss or a correction may have taken away what the top task was about. */
static gboolean
has_pieces (const SandOpponentState *state)
{
  const SandTaskNeeds needs = sand_tasks_peek_kind (state)->needs;
  const SandTask *task = sand_tasks_peek (state);
  const SandPosition *board = &state->board;

  return (!(needs & SAND_TASK_NEEDS_UNIT) || board->units[task->hex].figures > 0)
         && (!(needs & SAND_TASK_NEEDS_OTHER) || board->units[task->other].figures > 0)
         && (!(needs & SAND_TASK_NEEDS_LEADER)
             || sand_position_get_leader (board, task->hex) != SAND_SIDE_NONE);
}

SandChoices
sand_tasks_get_choices (const SandOpponentState *state)
{
  const SandTaskKind *kind = sand_tasks_peek_kind (state);

  if (kind == NULL || kind->get_choices == NULL || !has_pieces (state))
    return (SandChoices){ 0 };

  return kind->get_choices (state, sand_tasks_peek (state));
}

gboolean
sand_tasks_find_strike (const SandOpponentState *state, SandStrike *strike)
{
  const SandTaskKind *kind = sand_tasks_peek_kind (state);
  const SandTask *task = sand_tasks_peek (state);

  if (kind == NULL || kind->get_blow == NULL || !has_pieces (state))
    return FALSE;

  *strike = (SandStrike){
    .side = kind->phase == SAND_OPPONENT_PHASE_ROLL ? task->side : sand_side_other (task->side),
    .from = kind->needs & SAND_TASK_NEEDS_OTHER ? task->other : SAND_HEX_NONE,
    .to = task->hex,
    .blow = kind->get_blow (state, task),
  };

  return TRUE;
}

static void
drop (SandJournal *journal)
{
  sand_opponent_emit (journal, SAND_OPPONENT_TASK_DONE,
                      sand_tasks_peek (sand_opponent_journal_state (journal))->side);
}

static void
finish (SandJournal *journal, const SandTaskAnswer *answer)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandTaskKind *kind = sand_tasks_peek_kind (state);
  const SandTask task = *sand_tasks_peek (state);

  drop (journal);
  kind->finish (journal, &task, answer);
}

static void
finish_unasked (SandJournal *journal)
{
  const SandChoices choices = sand_tasks_get_choices (sand_opponent_journal_state (journal));

  finish (journal,
          &(const SandTaskAnswer){
            .hex = sand_hexes_first (choices.hexes),
            .card = choices.cards.length > 0 ? choices.cards.items[0] : SAND_OPPONENT_NO_CARD,
          });
}

static SandNext
next_for_chance (const SandOpponentState *state, SandNext next)
{
  const SandTaskKind *kind = sand_tasks_peek_kind (state);
  const SandTask *task = sand_tasks_peek (state);
  const int count =
    kind->get_blow != NULL ? kind->get_blow (state, task).dice : kind->count (state, task);

  if (count <= 0)
    return sand_next_automatic (drop);

  next.wait.count =
    MIN (count, kind->phase == SAND_OPPONENT_PHASE_LOT ? SAND_OPPONENT_MAX_LOTS : SAND_MAX_DICE);
  next.wait.roll = kind->get_blow != NULL ? SAND_OPPONENT_ROLL_ATTACK : SAND_OPPONENT_ROLL_EFFECT;

  return next;
}

SandNext
sand_tasks_next (const SandOpponentState *state)
{
  const SandTaskKind *kind = sand_tasks_peek_kind (state);
  const SandTask *task = sand_tasks_peek (state);
  const gboolean at_hex = (kind->needs & ~SAND_TASK_NEEDS_OTHER) != 0;
  const SandNext next =
    sand_next_wait (kind->phase, task->side, at_hex ? task->hex : SAND_HEX_NONE);
  SandChoices choices;

  if (!has_pieces (state))
    return sand_next_automatic (drop);

  if (kind->phase == SAND_OPPONENT_PHASE_ROLL || kind->phase == SAND_OPPONENT_PHASE_LOT)
    return next_for_chance (state, next);

  choices = sand_tasks_get_choices (state);

  return sand_hexes_count (choices.hexes) + choices.cards.length + choices.may_decline > 1
           ? next
           : sand_next_automatic (finish_unasked);
}

/* An @outcome stands in for the faces of a blow. */
static void
roll (SandJournal *journal, SandTaskAnswer *answer, const SandOutcomeDetails *outcome)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  SandStrike strike;

  if (!sand_tasks_find_strike (state, &strike))
    {
      sand_opponent_emit (journal, SAND_OPPONENT_ROLLED, sand_tasks_peek (state)->side,
                          .rolled = { answer->faces });
      return;
    }

  answer->blow = strike.blow;
  answer->result = outcome != NULL ? (SandBlowResult){ outcome->losses, outcome->flags }
                                   : sand_blow_resolve (&strike.blow, &answer->faces);
  sand_opponent_emit (
    journal, SAND_OPPONENT_STRUCK, strike.side,
    .struck = { strike.from, strike.to, answer->faces, answer->result.hits, answer->result.flags });
}

void
sand_tasks_answer (SandJournal *journal, const SandOpponentAction *action)
{
  SandTaskAnswer answer = { .hex = SAND_HEX_NONE, .card = SAND_OPPONENT_NO_CARD };

  switch (action->kind)
    {
    case SAND_OPPONENT_ROLL_BATTLE:
      answer.faces = action->roll.faces;
      roll (journal, &answer, NULL);
      break;
    case SAND_OPPONENT_OUTCOME:
      roll (journal, &answer, &action->outcome);
      break;
    case SAND_OPPONENT_LOT:
      answer.lot = action->lot.lots.items[0];
      break;
    case SAND_OPPONENT_ADVANCE:
      answer.hex =
        sand_hexes_first (sand_tasks_get_choices (sand_opponent_journal_state (journal)).hexes);
      break;
    case SAND_OPPONENT_RETREAT:
    case SAND_OPPONENT_EVADE:
    case SAND_OPPONENT_CHOOSE:
      answer.hex = action->choose.hex;
      break;
    case SAND_OPPONENT_REACT:
    case SAND_OPPONENT_KEEP:
      answer.card = action->keep.card;
      break;
    default:
      break;
    }

  finish (journal, &answer);
}
