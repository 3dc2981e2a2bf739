/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/opponent/sand-questions.h"

#include <glib/gi18n.h>

#include "rules/board/sand-tasks.h"
#include "rules/turn/sand-turn-words.h"

SandSide
sand_question_find_side (const SandOpponentState *state)
{
  const SandSide person = sand_opponent_find_lone_person (state);
  SandPrompt prompt;

  if (person != SAND_SIDE_NONE)
    return person;

  prompt = sand_state_prompt (&state->base);

  return prompt.actor == SAND_ACTOR_PLAYER ? prompt.side : state->base.active;
}

SandSide
sand_question_find_mover (const SandOpponentState *state)
{
  const SandOpponentWait wait = sand_opponent_get_wait (state);

  return wait.phase == SAND_OPPONENT_PHASE_INTERRUPT ? wait.side : state->base.active;
}

gboolean
sand_question_is_defence (const SandState *base)
{
  const SandOpponentState *state = sand_opponent_state (base);
  const SandOpponentWait wait = sand_opponent_get_wait (state);

  return sand_question_has_choices (wait.phase) && state->seats[wait.side] == SAND_SEAT_PERSON
         && (wait.phase == SAND_OPPONENT_PHASE_RETREAT || wait.side != base->active);
}

/* The trench battle counts the hexes moved, and sets no flag. */
gboolean
sand_question_forfeits_attack (const SandOpponentState *state, SandStance stance)
{
  const SandGamePlay *play = sand_game_play_of (state);
  const SandStance fresh = { stance.from, stance.at, 0, state->board.units[stance.from].flags };

  return stance.flags & SAND_UNIT_BARRED
         || (!sand_hexes_any (play->find_targets (state, stance))
             && sand_hexes_any (play->find_targets (state, fresh)));
}

void
sand_question_answer (SandOpponentState *state, const SandAction *answer)
{
  state->has_wait = FALSE;
  state->base.setup->system->decide (&(SandJournal){ &state->base }, answer);
}

/* Where several targets are named first and struck afterwards, it names no more and strikes @hex.
 */
static void
go_on_to_strike (SandOpponentState *state, SandHex hex)
{
  const SandAction steps[] = { { SAND_OPPONENT_DECLINE },
                               SAND_OPPONENT_ACTION (SAND_OPPONENT_CHOOSE, .choose = { hex }) };

  for (gsize i = 0; i < G_N_ELEMENTS (steps); i++)
    if (sand_opponent_get_wait (state).phase == SAND_OPPONENT_PHASE_CHOOSE
        && sand_state_check (&state->base, &steps[i], NULL))
      sand_question_answer (state, &steps[i]);
}

static void
pass_try (SandOpponentState *state)
{
  SandList faces = { 0 };

  for (int die = sand_opponent_get_wait (state).count; die > 0; die--)
    sand_list_append (&faces, sand_opponent_game_of (state)->draw_symbol);

  sand_question_answer (state,
                        &SAND_OPPONENT_ACTION (SAND_OPPONENT_ROLL_BATTLE, .roll = { faces }));
}

SandConsequence
sand_question_foresee (const SandOpponentState *state, const SandAction *answer)
{
  const SandSide side = sand_opponent_get_wait (state).side;
  SandOpponentState after = *state;
  SandConsequence consequence = { 0 };

  sand_question_answer (&after, answer);
  if (after.has_attempt)
    pass_try (&after);
  if (answer->kind == SAND_OPPONENT_CHOOSE)
    go_on_to_strike (&after, sand_opponent_action (answer)->choose.hex);

  consequence.losses = sand_position_count_figures (&state->board, side)
                       - sand_position_count_figures (&after.board, side);
  consequence.strikes = sand_opponent_get_wait (&after).phase == SAND_OPPONENT_PHASE_ROLL
                        && sand_opponent_find_strike (&after, &consequence.strike);

  return consequence;
}

/* A task may have a sentence of its own for it. */
static char *
label_refusal (const SandOpponentState *state, SandOpponentPhase phase)
{
  const SandTaskKind *task = sand_tasks_peek_kind (state);
  const char *own = task != NULL && task->refusal != NULL ? _ (task->refusal) : NULL;

  if (own != NULL)
    return g_strndup (own, strlen (own) - g_str_has_suffix (own, "."));

  return g_strdup (phase == SAND_OPPONENT_PHASE_DEFEND ? _ ("Stand") : _ ("Choose No Hex"));
}

char *
sand_question_label_answer (const SandOpponentState *state, const SandAction *base)
{
  const SandOpponentAction *answer = sand_opponent_action (base);
  const SandOpponentWait wait = sand_opponent_get_wait (state);

  switch (answer->kind)
    {
    case SAND_OPPONENT_REACT:
      if (sand_opponent_chance_to_play (state) < 1)
        /* Translators: a button, with the name of a card and the chance that it gets played */
        return g_strdup_printf (
          _ ("Try %s (%.0f %%)"),
          sand_opponent_card_name (state, SAND_DECK_COMMAND, answer->react.card),
          100 * sand_opponent_chance_to_play (state));
      /* Translators: a button, with the name of a card */
      return g_strdup_printf (
        _ ("Play %s"), sand_opponent_card_name (state, SAND_DECK_COMMAND, answer->react.card));
    case SAND_OPPONENT_KEEP:
      /* Translators: a button, with the name of a card or a hex */
      return g_strdup_printf (
        _ ("Choose %s"), sand_opponent_card_name (state, SAND_DECK_COMMAND, answer->keep.card));
    case SAND_OPPONENT_CHOOSE:
      return g_strdup_printf (_ ("Choose %s"), sand_opponent_label (state, answer->choose.hex));
    case SAND_OPPONENT_EVADE:
      return g_strdup_printf (_ ("Evade to %s"), sand_opponent_label (state, answer->evade.hex));
    case SAND_OPPONENT_RETREAT:
      return answer->retreat.hex == wait.hex
               ? g_strdup (_ ("Stand"))
               : g_strdup_printf (_ ("Retreat to %s"),
                                  sand_opponent_label (state, answer->retreat.hex));
    default:
      return label_refusal (state, wait.phase);
    }
}
