/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-rules.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/board/sand-tasks.h"
#include "rules/turn/sand-turn-words.h"

static void
say_proposal (GString *text, const SandOpponentState *state)
{
  const SandAction proposal = sand_opponent_get_proposal (state);
  g_autofree char *instruction = sand_opponent_describe_action (state, &proposal);

  sand_say (text, _ ("Instruction %d. %s"), state->n_instructions, instruction);
}

static void
say_wiped_out (GString *text, const SandOpponentState *state)
{
  const SandSide loser = sand_side_other (sand_outcome_winner (state->base.outcome));

  if (sand_opponent_find_wiped_out (state) == loser && !sand_opponent_names_sides (state))
    sand_say (text, "%s",
              loser == SAND_OPPONENT_AI ? _ ("The A.I. has no units left.")
                                        : _ ("You have no units left."));
}

static void
say_task (GString *text, const SandOpponentState *state, const SandOpponentWait *wait)
{
  const char *words = _ (sand_tasks_peek_kind (state)->words);
  SandStrike strike;

  if (wait->phase == SAND_OPPONENT_PHASE_ROLL || wait->phase == SAND_OPPONENT_PHASE_LOT)
    {
      sand_say (text, "%s.", words);
      return;
    }

  if (sand_opponent_find_strike (state, &strike) && strike.from != SAND_HEX_NONE)
    sand_say (text, _ ("%s at %s is attacked by %s at %s."),
              sand_opponent_kind_name (state, strike.to), sand_opponent_label (state, strike.to),
              sand_opponent_kind_name (state, strike.from),
              sand_opponent_label (state, strike.from));
  else if (wait->hex != SAND_HEX_NONE)
    /* Translators: a kind of unit and its hex; a question about it follows */
    sand_say (text, _ ("%s at %s."), sand_opponent_kind_name (state, wait->hex),
              sand_opponent_label (state, wait->hex));

  sand_say (text, "%s", words);
}

static void
say_question (GString *text, const SandOpponentState *state, const SandOpponentWait *wait)
{
  static const char *const plain[SAND_OPPONENT_PHASE_RESUME + 1] = {
    [SAND_OPPONENT_PHASE_ORDER] = N_ ("Choose the units to order."),
    [SAND_OPPONENT_PHASE_MOVE] = N_ ("Move the ordered units."),
    [SAND_OPPONENT_PHASE_FIGHT] = N_ ("Attack with the ordered units."),
  };

  if (plain[wait->phase] != NULL)
    sand_say (text, "%s", _ (plain[wait->phase]));
  else if (wait->phase == SAND_OPPONENT_PHASE_ROLL && wait->roll == SAND_OPPONENT_ROLL_ATTACK
           && sand_opponent_is_roll_told (state, wait))
    sand_say (text, _ ("Roll against %s at %s, and give the hits and flags."),
              sand_opponent_kind_name (state, wait->hex), sand_opponent_label (state, wait->hex));
  else if (sand_opponent_rolls_battle_dice (wait) && wait->roll != SAND_OPPONENT_ROLL_EFFECT)
    sand_say (text,
              ngettext ("Roll %d battle die against %s at %s.",
                        "Roll %d battle dice against %s at %s.", wait->count),
              wait->count, sand_opponent_kind_name (state, wait->hex),
              sand_opponent_label (state, wait->hex));
  else if (wait->phase == SAND_OPPONENT_PHASE_RETREAT && state->n_tasks == 0)
    sand_say (text, _ ("Choose where to retreat %s at %s."),
              sand_opponent_kind_name (state, wait->hex), sand_opponent_label (state, wait->hex));
  else if (wait->phase == SAND_OPPONENT_PHASE_ADVANCE)
    sand_say (
      text, _ ("%s is clear. Take the ground?"),
      sand_opponent_label (state, sand_hexes_first (sand_opponent_get_choices (state).hexes)));
  else if (wait->phase == SAND_OPPONENT_PHASE_OVER)
    say_wiped_out (text, state);
  else
    sand_turn_say_prompt (text, state, wait);
}

void
sand_board_say_prompt (GString *text, const SandOpponentState *state, const SandOpponentWait *wait)
{
  const SandTaskKind *task = sand_tasks_peek_kind (state);

  if (wait->proposed)
    {
      say_proposal (text, state);
      return;
    }

  if (task != NULL && task->words != NULL && task->phase == wait->phase)
    say_task (text, state, wait);

  say_question (text, state, wait);
}
