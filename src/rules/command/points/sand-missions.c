/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/command/points/sand-bids-private.h"

/* An order is carried out as far as it still can be: all its pieces move, and then each does its
 * task. The steps go through the game's own decisions, as if a card had ordered them. */

static gboolean
is_current (const SandOpponentChain *chain, const SandMission *mission)
{
  return chain->carrying && mission->bid == chain->n_waiting - 1;
}

/* The place of the first mission of the newest order that is at @step, or -1. */
static int
find_mission (const SandOpponentChain *chain, SandMissionStep step)
{
  for (int place = 0; place < chain->n_missions; place++)
    if (is_current (chain, &chain->missions[place]) && chain->missions[place].step == step)
      return place;

  return -1;
}

/* A piece that was destroyed or driven back is no longer on its hex. */
static gboolean
is_in_place (const SandOpponentState *state, const SandMission *mission)
{
  const SandSide side = state->base.active;

  if (mission->hex == SAND_HEX_NONE)
    return TRUE;

  if (mission->serial == 0)
    return sand_hexes_has (state->board.leaders[side], mission->hex)
           && sand_opponent_moves_leader (state, mission->hex);

  return sand_hexes_has (state->board.occupied[side], mission->hex)
         && state->board.units[mission->hex].serial == mission->serial;
}

/* A leader bears no mark by which to find him. */
static SandHindrance
explain_absence (const SandOpponentState *state, const SandMission *mission)
{
  SandHexSet units = state->board.occupied[state->base.active];
  SandHex hex;

  if (mission->serial == 0)
    return SAND_HINDRANCE_DISPLACED;

  while (sand_hexes_pop (&units, &hex))
    if (state->board.units[hex].serial == mission->serial)
      return SAND_HINDRANCE_DRIVEN_BACK;

  return SAND_HINDRANCE_DESTROYED;
}

static void
report (SandJournal *journal, int place, SandMissionStep step, SandHindrance hindrance)
{
  const SandMission *mission = &sand_opponent_journal_state (journal)->chain.missions[place];

  sand_opponent_emit (
    journal, SAND_OPPONENT_MISSION_ADVANCED, journal->state->active,
    .mission_advanced = { place + 1, step, mission->hex, mission->blocker, hindrance });
}

static void
carry_out (SandJournal *journal, SandOpponentPhase phase, SandAction action)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandDecision decision = { journal, state,
                                  sand_next_wait (phase, state->base.active, SAND_HEX_NONE).wait };

  sand_opponent_mode_of (state)->decide (&decision, sand_opponent_action (&action));
}

void
sand_missions_begin (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandOpponentChain *chain = &state->chain;

  sand_opponent_emit (journal, SAND_OPPONENT_ORDER_BEGUN, chain->bids[chain->n_waiting - 1].side);

  for (int place = 0; place < chain->n_missions; place++)
    if (is_current (chain, &chain->missions[place]) && chain->missions[place].serial != 0
        && is_in_place (state, &chain->missions[place]))
      sand_board_flag_unit (journal, chain->missions[place].hex, SAND_UNIT_ORDERED, 0);
}

/* A piece whose way is taken stops on the last free hex of its path. */
static void
move (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const int place = find_mission (&state->chain, SAND_MISSION_WAITING);
  const SandMission mission = state->chain.missions[place];
  SandMissionProgress progress = { place + 1, SAND_MISSION_MOVED, mission.hex, SAND_HEX_NONE };
  SandList path = sand_mission_get_path (&mission);
  SandStance end;

  if (!is_in_place (state, &mission))
    {
      report (journal, place, SAND_MISSION_OVER, explain_absence (state, &mission));
      return;
    }

  while (path.length > 0
         && !sand_game_play_of (state)->check_path (state, mission.hex, &path, &end, NULL))
    {
      progress.blocker = path.items[--path.length];
      progress.hindrance = SAND_HINDRANCE_WAY_TAKEN;
    }

  if (path.length > 0)
    progress.hex = path.items[--path.length];

  sand_opponent_emit (journal, SAND_OPPONENT_MISSION_ADVANCED, state->base.active,
                      .mission_advanced = progress);
  if (progress.hex != mission.hex)
    carry_out (
      journal, SAND_OPPONENT_PHASE_MOVE,
      SAND_OPPONENT_ACTION (SAND_OPPONENT_MOVE, .move = { mission.hex, progress.hex, path }));
}

static gboolean
can_attack (const SandOpponentState *state, SandHex hex, SandHex target)
{
  return target != SAND_HEX_NONE && sand_board_check_fighter (state, hex, NULL)
         && sand_game_play_of (state)->check_attack (state, sand_stance (&state->board, hex),
                                                     target, NULL);
}

static SandOpponentAction
get_task (const SandOpponentState *state, const SandMission *mission)
{
  static const SandOpponentActionKind kinds[] = {
    [SAND_MISSION_CUT] = SAND_OPPONENT_CUT,
    [SAND_MISSION_WORK] = SAND_OPPONENT_WORK,
    [SAND_MISSION_LEAVE] = SAND_OPPONENT_LEAVE,
  };

  if (mission->task != SAND_MISSION_NONE)
    return (SandOpponentAction){ { kinds[mission->task], .work = { mission->hex } } };

  return (SandOpponentAction){ { SAND_OPPONENT_ATTACK, .attack = { mission->hex, mission->target,
                                                                   SAND_OPPONENT_NO_CARD } } };
}

static void
bombard (SandJournal *journal, int place)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const SandHex aim = state->chain.missions[place].target;
  const int shells = sand_game_play_of (state)->count_shells (state, state->base.active);

  report (journal, place, SAND_MISSION_OVER,
          shells > 0 ? SAND_HINDRANCE_NONE : SAND_HINDRANCE_UNABLE);
  if (shells > 0)
    carry_out (journal, SAND_OPPONENT_PHASE_BOMBARD,
               SAND_OPPONENT_ACTION (SAND_OPPONENT_BOMBARD,
                                     .bombard = { aim, shells, SAND_OPPONENT_NO_CARD }));
}

static void
do_task (SandJournal *journal)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  const int place = find_mission (&state->chain, SAND_MISSION_MOVED);
  const SandMission mission = state->chain.missions[place];
  const SandOpponentAction task = get_task (state, &mission);
  const SandSide enemy = sand_side_other (state->base.active);

  if (mission.hex == SAND_HEX_NONE)
    bombard (journal, place);
  else if (mission.target == SAND_HEX_NONE && mission.task == SAND_MISSION_NONE)
    report (journal, place, SAND_MISSION_OVER, SAND_HINDRANCE_NONE);
  else if (!is_in_place (state, &mission))
    report (journal, place, SAND_MISSION_OVER, explain_absence (state, &mission));
  else if (sand_board_check_unit_action (state, &task, NULL))
    {
      report (journal, place, SAND_MISSION_OVER, SAND_HINDRANCE_NONE);
      carry_out (journal, SAND_OPPONENT_PHASE_FIGHT, task.base);
    }
  else if (mission.target == SAND_HEX_NONE)
    report (journal, place, SAND_MISSION_OVER, SAND_HINDRANCE_UNABLE);
  else
    report (
      journal, place,
      can_attack (state, mission.hex, mission.blocker) ? SAND_MISSION_DIVERTED : SAND_MISSION_OVER,
      sand_hexes_has (state->board.occupied[enemy], mission.target) ? SAND_HINDRANCE_OUT_OF_REACH
                                                                    : SAND_HINDRANCE_TARGET_GONE);
}

SandHexSet
sand_missions_find_free_targets (const SandOpponentState *state, SandHex hex)
{
  const SandOpponentChain *chain = &state->chain;

  if (!sand_board_check_fighter (state, hex, NULL))
    return (SandHexSet){ 0 };

  if (state->board.units[hex].flags & SAND_UNIT_AGAIN)
    return sand_game_play_of (state)->find_targets (state, sand_stance (&state->board, hex));

  for (const SandMission *mission = chain->missions; mission < chain->missions + chain->n_missions;
       mission++)
    if (is_current (chain, mission) && mission->step == SAND_MISSION_DIVERTED && mission->hex == hex
        && can_attack (state, hex, mission->blocker))
      return sand_hexes_only (mission->blocker);

  return (SandHexSet){ 0 };
}

static SandHexSet
find_free_fighters (const SandOpponentState *state)
{
  SandHexSet left =
    sand_position_find (&state->board, state->base.active, SAND_UNIT_ORDERED, SAND_UNIT_FOUGHT);
  SandHexSet found = { 0 };
  SandHex hex;

  while (sand_hexes_pop (&left, &hex))
    sand_hexes_put (&found, hex, sand_hexes_any (sand_missions_find_free_targets (state, hex)));

  return found;
}

void
sand_missions_forgo_attacks (SandJournal *journal)
{
  SandHexSet fighters = find_free_fighters (sand_opponent_journal_state (journal));
  SandHex hex;

  while (sand_hexes_pop (&fighters, &hex))
    sand_board_flag_unit (journal, hex, SAND_UNIT_FOUGHT, 0);
}

SandNext
sand_missions_next (const SandOpponentState *state)
{
  const SandHex fighter = sand_hexes_first (find_free_fighters (state));

  if (fighter != SAND_HEX_NONE)
    return sand_next_wait (SAND_OPPONENT_PHASE_FIGHT, state->base.active, fighter);
  if (find_mission (&state->chain, SAND_MISSION_WAITING) >= 0)
    return sand_next_automatic (move);

  return sand_next_automatic (
    find_mission (&state->chain, SAND_MISSION_MOVED) >= 0 ? do_task : sand_board_end_card);
}
