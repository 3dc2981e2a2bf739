/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/opponent/sand-instructions.h"

#include "model/opponent/sand-recap.h"

static void
clear_instruction (gpointer data)
{
  const SandInstruction *instruction = data;

  g_free (instruction->text);
}

/* It is worded from the position in which it was given. */
static void
add_instruction (GArray *list, const SandOpponentState *then, SandInstructionStatus status)
{
  const SandAction proposal = sand_opponent_get_proposal (then);
  const SandInstruction instruction = { then->n_instructions,
                                        sand_opponent_describe_action (then, &proposal), status };

  g_array_append_val (list, instruction);
}

/* For a proposal that is event number @at, until an answer to it turns up. */
static SandInstructionStatus
judge_unanswered (guint at, guint position)
{
  if (at >= position)
    return SAND_INSTRUCTION_PLANNED;

  return at + 1 == position ? SAND_INSTRUCTION_CURRENT : SAND_INSTRUCTION_WITHDRAWN;
}

static void
read_turn (GArray *list, const SandBattle *battle, guint position, guint end)
{
  const guint start = sand_recap_find_turn_start (battle, position);
  g_autoptr (SandState) state = sand_battle_replay (battle, start);
  const SandOpponentState *then = sand_opponent_state (state);
  SandJournal journal = { .state = state };

  for (guint at = start; at < end; at++)
    {
      const SandEvent *event = sand_battle_get_event (battle, at);

      if (event->kind == SAND_OPPONENT_TURN_BEGUN)
        return;

      sand_journal_add (&journal, event);

      if (event->kind == SAND_OPPONENT_PROPOSED && sand_opponent_get_wait (then).proposed)
        add_instruction (list, then, judge_unanswered (at, position));
      else if (event->kind == SAND_OPPONENT_ANSWERED && at < position && list->len > 0)
        g_array_index (list, SandInstruction, list->len - 1).status =
          sand_opponent_event (event)->answered.overruled ? SAND_INSTRUCTION_OVERRULED
                                                          : SAND_INSTRUCTION_DONE;
    }
}

GArray *
sand_instructions_list (SandSession *session, const SandOutlook *outlook)
{
  const guint position = sand_session_get_position (session);
  GArray *list = g_array_new (FALSE, FALSE, sizeof (SandInstruction));

  g_array_set_clear_func (list, clear_instruction);

  if (outlook != NULL)
    read_turn (list, outlook->battle, position, sand_battle_count_events (outlook->battle));
  else if (sand_opponent_setup (sand_session_get_setup (session))->confirm)
    read_turn (list, sand_session_get_battle (session), position, position);

  return list;
}
