/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/memoir/sand-memoir-private.h"

/* The course of a battle: ambush, roll, losses, retreat, battling back and taking ground. */

#define MAX_RANGED_IN 3
#define HIGH_COMMAND_HAND 3

static gboolean
are_adjacent (const SandOpponentState *state, SandHex a, SandHex b)
{
  return sand_hex_distance (state->board.grid, a, b) == 1;
}

void
sand_memoir_begin_attack (SandJournal *journal, SandHex from, SandHex to)
{
  const SandSide side = journal->state->active;

  sand_task_push (journal, TASK_BATTLE, side, to, from);
  if (are_adjacent (sand_opponent_journal_state (journal), from, to))
    sand_task_push (journal, TASK_AMBUSH, sand_side_other (side), to, from);
}

SandBlow
sand_memoir_get_battle (const SandOpponentState *state, const SandTask *task)
{
  return sand_memoir_get_attack (state, sand_stance (&state->board, task->other), task->hex);
}

SandChoices
sand_memoir_offer_ambush (const SandOpponentState *state, const SandTask *task)
{
  SandChoices choices = { .may_decline = TRUE };

  if (sand_memoir_check_attack (state, sand_stance (&state->board, task->hex), task->other, NULL))
    choices.cards = sand_tasks_find_reactions (state, task->side, SAND_MEMOIR_AMBUSH);

  return choices;
}

/* An attacker that the ambush drives back is no longer on its hex, so its own roll is dropped. */
void
sand_memoir_finish_ambush (SandJournal *journal, const SandTask *task, const SandTaskAnswer *answer)
{
  if (answer->card == SAND_OPPONENT_NO_CARD)
    return;

  sand_opponent_emit (journal, SAND_OPPONENT_REACTED, task->side, .reacted = { answer->card });
  sand_task_push (journal, TASK_AMBUSH_ROLL, task->side, task->other, task->hex);
}

/* Losses */

void
sand_memoir_lose_figures (SandJournal *journal, SandHex hex, int figures, SandCause cause)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandUnit unit = state->board.units[hex];

  sand_board_lose_figures (journal, hex, figures, cause, sand_memoir_count_medals (state, hex));
  if (figures < unit.figures)
    return;

  sand_memoir_vacate (journal, hex);
  if (sand_memoir_find_rule (state, SAND_MEMOIR_RULE_HIGH_COMMAND, unit.side) != NULL)
    sand_memoir_shrink_hand (journal, unit.side, HIGH_COMMAND_HAND);
}

static void
take_hits (SandJournal *journal, SandHex hex, int hits, SandCause cause)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);

  if (hits > 0 && sand_memoir_kind (state, hex)->tough)
    sand_task_push (journal, TASK_CONFIRM, sand_side_other (state->board.units[hex].side), hex,
                    .count = hits);
  else if (hits > 0)
    sand_memoir_lose_figures (journal, hex, hits, cause);
}

void
sand_memoir_finish_confirm (SandJournal *journal,
                            const SandTask *task,
                            const SandTaskAnswer *answer)
{
  sand_memoir_lose_figures (journal, task->hex,
                            sand_list_count (&answer->faces, SAND_MEMOIR_FACE_GRENADE),
                            SAND_CAUSE_DICE);
}

void
sand_memoir_finish_blow (SandJournal *journal, const SandTask *task, const SandTaskAnswer *answer)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandUnit *unit = &state->board.units[task->hex];
  const int defied = MIN (answer->blow.ignored, sand_memoir_count_defied_flags (state, task->hex));
  const int flags = MAX (0, answer->result.flags - defied);

  if (answer->result.flags > 0
      && (answer->result.hits < unit->figures || answer->blow.confirm != 0))
    sand_task_push (journal, TASK_RETREAT, unit->side, task->hex, .count = flags,
                    .more = MIN (flags, answer->blow.ignored - defied));

  take_hits (journal, task->hex, answer->result.hits, SAND_CAUSE_DICE);
}

static void
range_in (SandJournal *journal, SandHex gun, SandHex target)
{
  const SandPosition *board = &sand_opponent_journal_state (journal)->board;
  int marked = 0;

  for (int i = 0; i < board->n_markers; i++)
    marked += board->markers[i].kind == MARKER_RANGED_IN && board->markers[i].other == gun;

  if (marked < MAX_RANGED_IN && board->units[target].figures > 0)
    sand_board_set_marker (journal, MARKER_RANGED_IN, target, gun, 1);
}

/* The roll of one unit against another. */
void
sand_memoir_finish_fire (SandJournal *journal, const SandTask *task, const SandTaskAnswer *answer)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandMemoirKind *kind = sand_memoir_kind (state, task->other);

  if (kind->clears || sand_memoir_class (state, task->other) == SAND_MEMOIR_ARMOUR)
    sand_board_set_overlay (journal, task->other, SAND_MEMOIR_WIRE, FALSE);

  sand_memoir_finish_blow (journal, task, answer);

  if (kind->ranges_in && answer->result.hits > 0 && answer->blow.confirm == 0)
    range_in (journal, task->other, task->hex);
}

void
sand_memoir_finish_battle (SandJournal *journal, const SandTask *task, const SandTaskAnswer *answer)
{
  sand_task_push (journal, TASK_FOLLOW_UP, task->side, task->other, task->hex);
  sand_memoir_finish_fire (journal, task, answer);
}

/* Retreats */

static void
find_retreats (SandRetreats *retreats, const SandOpponentState *state, const SandTask *task)
{
  const int stride = sand_memoir_survey_retreats (retreats, state, task->hex, task->count);

  for (int flags = MAX (0, task->count - task->more); flags <= task->count; flags++)
    sand_retreats_allow (retreats, flags, flags * stride);
}

SandChoices
sand_memoir_offer_retreat (const SandOpponentState *state, const SandTask *task)
{
  SandRetreats retreats;

  find_retreats (&retreats, state, task);

  return (SandChoices){ sand_retreats_get_choices (&retreats,
                                                   sand_memoir_kind (state, task->hex)->tough
                                                     ? G_MAXINT
                                                     : state->board.units[task->hex].figures) };
}

void
sand_memoir_finish_retreat (SandJournal *journal,
                            const SandTask *task,
                            const SandTaskAnswer *answer)
{
  SandRetreats retreats;
  SandList path;

  find_retreats (&retreats, sand_opponent_journal_state (journal), task);
  path = sand_retreats_get_path (&retreats, answer->hex);

  if (path.length > 0 || retreats.shortfalls[answer->hex] == 0)
    sand_retreat_along (journal, task->hex, &path, 0);
  if (path.length > 0)
    sand_memoir_arrive (journal, task->hex, &path, TRUE);

  take_hits (journal, answer->hex, retreats.shortfalls[answer->hex], SAND_CAUSE_BARRED_RETREAT);
}

/* What follows a battle */

static gboolean
battles_back (const SandOpponentState *state, SandHex hex)
{
  return state->board.units[hex].figures == 1
         && sand_memoir_has_trait (state, hex, SAND_MEMOIR_TRAIT_BRITISH)
         && !(sand_memoir_get_ground (state, hex, state->board.units[hex].side).features
              & SAND_MEMOIR_NO_RETREAT);
}

SandBlow
sand_memoir_get_battle_back (const SandOpponentState *state, const SandTask *task)
{
  SandBlow blow = sand_memoir_get_battle (state, task);

  blow.dice = 1;
  blow.room = sand_memoir_count_room (state, task->hex, 1);

  return blow;
}

static void
grant_second_attack (SandJournal *journal, SandHex hex)
{
  sand_board_flag_unit (journal, hex, SAND_UNIT_AGAIN, SAND_UNIT_FOUGHT);
}

void
sand_memoir_follow_up (SandJournal *journal, const SandTask *task, const SandTaskAnswer *answer)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandUnitFlags flags = state->board.units[task->hex].flags;
  const gboolean close = are_adjacent (state, task->hex, task->other);

  if (sand_memoir_effect (state, flags) == SAND_MEMOIR_BOMBARD && !(flags & SAND_UNIT_AGAIN))
    grant_second_attack (journal, task->hex);

  if (close && battles_back (state, task->other))
    sand_task_push (journal, TASK_BATTLE_BACK, sand_side_other (task->side), task->hex,
                    task->other);
  else if (sand_memoir_kind (state, task->hex)->takes_ground
           && sand_memoir_may_advance (state, task->hex, task->other))
    sand_task_push (journal, TASK_ADVANCE, task->side, task->hex, task->other);
}

SandChoices
sand_memoir_offer_advance (const SandOpponentState *state, const SandTask *task)
{
  SandChoices choices = { .may_decline = TRUE };

  sand_hexes_put (&choices.hexes, task->other,
                  task->side == state->base.active
                    && sand_hexes_has (state->board.occupied[task->side], task->hex)
                    && sand_memoir_may_advance (state, task->hex, task->other));

  return choices;
}

static gboolean
may_press_on (const SandOpponentState *state, SandHex hex)
{
  const SandUnit *unit = &state->board.units[hex];

  return sand_memoir_find_rule (state, SAND_MEMOIR_RULE_DESERT, unit->side) != NULL
         && sand_memoir_class (state, hex) == SAND_MEMOIR_ARMOUR
         && !(sand_memoir_get_ground (state, hex, unit->side).pauses & 1U << SAND_MEMOIR_ARMOUR);
}

void
sand_memoir_finish_advance (SandJournal *journal,
                            const SandTask *task,
                            const SandTaskAnswer *answer)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandList path = { 1, { (gint16) answer->hex } };
  SandUnitFlags flags;

  if (answer->hex == SAND_HEX_NONE)
    return;

  flags = sand_memoir_get_advance_flags (state, task->hex, answer->hex);
  sand_opponent_emit (journal, SAND_OPPONENT_ADVANCED, task->side,
                      .advanced = { task->hex, answer->hex });
  sand_board_flag_unit (journal, answer->hex, flags, 0);

  if (sand_memoir_kind (state, answer->hex)->overruns
      && !(state->board.units[answer->hex].flags & SAND_UNIT_AGAIN))
    {
      grant_second_attack (journal, answer->hex);
      if (may_press_on (state, answer->hex))
        sand_task_push (journal, TASK_PRESS_ON, task->side, answer->hex);
    }

  sand_memoir_arrive (journal, task->hex, &path, FALSE);
}

SandChoices
sand_memoir_offer_press_on (const SandOpponentState *state, const SandTask *task)
{
  SandHexSet around = sand_hexes_around (state->board.grid, task->hex);
  SandChoices choices = { .may_decline = TRUE };
  SandTask step = *task;

  while (sand_hexes_pop (&around, &step.other))
    choices.hexes = sand_hexes_or (choices.hexes, sand_memoir_offer_advance (state, &step).hexes);

  return choices;
}

void
sand_memoir_finish_press_on (SandJournal *journal,
                             const SandTask *task,
                             const SandTaskAnswer *answer)
{
  const SandList path = { 1, { (gint16) answer->hex } };
  SandUnitFlags flags;

  if (answer->hex == SAND_HEX_NONE)
    return;

  flags =
    sand_memoir_get_advance_flags (sand_opponent_journal_state (journal), task->hex, answer->hex);
  sand_opponent_emit (journal, SAND_OPPONENT_MOVED, task->side,
                      .moved = { task->hex, path, SAND_WHY_NONE });
  sand_board_flag_unit (journal, answer->hex, flags, 0);
  sand_memoir_arrive (journal, task->hex, &path, FALSE);
}
