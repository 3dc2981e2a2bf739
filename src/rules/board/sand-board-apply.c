/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-rules.h"
#include "rules/turn/sand-turn-apply.h"

/* Orders and moves */

static gboolean
holds (const SandOpponentState *state, SandSide side, SandHex hex)
{
  return sand_hexes_has (state->board.occupied[side], hex);
}

static gboolean
order_unit (SandOpponentState *state, const SandOpponentEvent *event)
{
  if (!holds (state, event->side, event->ordered.hex))
    return FALSE;

  state->board.units[event->ordered.hex].flags |= SAND_UNIT_ORDERED;
  state->turn.any_ordered = TRUE;

  return TRUE;
}

static gboolean
shift (SandOpponentState *state, SandSide side, SandShiftDetails way)
{
  if (!holds (state, side, way.from) || state->board.units[way.to].figures > 0
      || sand_hexes_has (state->board.leaders[sand_side_other (side)], way.to)
      || (sand_hexes_has (state->board.leaders[side], way.from)
          && sand_hexes_has (state->board.leaders[side], way.to)))
    return FALSE;

  sand_position_move_unit (&state->board, way.from, way.to);

  /* A leader who was ordered has made his move, or goes without it. */
  sand_hexes_remove (&state->turn.leaders_ordered, way.from);
  sand_hexes_remove (&state->turn.leaders_ordered, way.to);

  return TRUE;
}

static gboolean
move_unit (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandMovedDetails *moved = &event->moved;
  const SandShiftDetails way = { moved->from, moved->path.items[moved->path.length - 1] };
  SandUnit *unit = &state->board.units[way.to];

  if (!shift (state, event->side, way))
    return FALSE;

  unit->flags |= SAND_UNIT_MOVED;
  unit->moved = MIN (unit->moved + moved->path.length, SAND_MAX_MOVE);
  sand_frozen_reach_stage (state, SAND_OPPONENT_STAGE_MOVE);

  return TRUE;
}

static gboolean
begin_march (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandMarchDetails *march = &event->march_begun;

  sand_turn_begin_march (state, march);

  return march->checks == 0 || state->has_attempt
         || (march->from != SAND_HEX_NONE && march->path.length == march->checks);
}

static gboolean
remove_unit (SandOpponentState *state, SandSide side, SandHex hex)
{
  if (!holds (state, side, hex))
    return FALSE;

  sand_position_set_unit (&state->board, hex, (SandUnit){ 0 });

  return TRUE;
}

static gboolean
leave (SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_frozen_reach_stage (state, SAND_OPPONENT_STAGE_MOVE);

  return remove_unit (state, event->side, event->left.hex);
}

/* Combat */

static gboolean
fight_with (SandOpponentState *state, SandSide side, SandHex hex)
{
  if (!holds (state, side, hex))
    return FALSE;

  state->board.units[hex].flags |= SAND_UNIT_FOUGHT;
  sand_frozen_reach_stage (state, SAND_OPPONENT_STAGE_FIGHT);

  return TRUE;
}

/* Not every game has wire. */
static gboolean
put_wire (SandOpponentState *state, SandHex hex, gboolean present)
{
  const int wire =
    sand_ruleset_find (sand_opponent_ruleset_of (state), SAND_PIECES_OVERLAYS, "wire");

  if (wire >= 0 && present)
    sand_position_add_overlay (&state->board, hex, wire, SAND_SIDE_NONE);
  else if (wire >= 0)
    sand_position_remove_overlay (&state->board, hex, wire);

  return wire >= 0 || !present;
}

static gboolean
cut_wire (SandOpponentState *state, const SandOpponentEvent *event)
{
  return put_wire (state, event->wire_cut.hex, FALSE)
         && fight_with (state, event->side, event->wire_cut.hex);
}

static gboolean
attack (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandSide enemy = sand_side_other (event->side);
  const SandHexSet targets =
    sand_hexes_or (state->board.occupied[enemy], state->board.leaders[enemy]);

  if (sand_opponent_is_turn_told (state))
    sand_hexes_add (&state->turn.told.contested, event->attacked.to);

  return sand_hexes_has (targets, event->attacked.to)
         && fight_with (state, event->side, event->attacked.from);
}

static gboolean
strike (SandOpponentState *state, const SandOpponentEvent *event)
{
  return state->n_tasks > 0 && event->struck.to != SAND_HEX_NONE;
}

static gboolean
stand (SandOpponentState *state, const SandOpponentEvent *event)
{
  return holds (state, event->side, event->stood.hex);
}

static gboolean
retreat (SandOpponentState *state, const SandOpponentEvent *event)
{
  return shift (state, event->side,
                (SandShiftDetails){ event->retreated.from, event->retreated.to });
}

static gboolean
lose_figures (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandLostDetails *lost = &event->lost;
  SandUnit unit = state->board.units[lost->hex];

  if (!holds (state, event->side, lost->hex) || lost->figures > unit.figures)
    return FALSE;

  unit.figures -= lost->figures;
  sand_position_set_unit (&state->board, lost->hex, unit);

  return TRUE;
}

static gboolean
advance (SandOpponentState *state, const SandOpponentEvent *event)
{
  return shift (state, event->side, event->advanced);
}

static gboolean
reinforce (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandReinforcedDetails *reinforced = &event->reinforced;
  SandUnit *unit = &state->board.units[reinforced->hex];

  if (!holds (state, event->side, reinforced->hex)
      || unit->figures + reinforced->figures > SAND_MAX_FIGURES)
    return FALSE;

  unit->figures += reinforced->figures;

  return TRUE;
}

/* What games build their rules from */

static gboolean
begin_task (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandTaskDetails *task = &event->task_begun;

  if (state->n_tasks == SAND_OPPONENT_MAX_TASKS)
    return FALSE;

  state->tasks[state->n_tasks++] =
    (SandTask){ task->kind, event->side, task->hex, task->other, task->count, task->more };

  return TRUE;
}

static gboolean
end_task (SandOpponentState *state, const SandOpponentEvent *event)
{
  if (state->n_tasks == 0)
    return FALSE;

  state->tasks[--state->n_tasks] = (SandTask){ 0 };

  return TRUE;
}

static gboolean
roll (SandOpponentState *state, const SandOpponentEvent *event)
{
  return state->n_tasks > 0;
}

static gboolean
note (SandOpponentState *state, const SandOpponentEvent *event)
{
  return TRUE;
}

static gboolean
set_marker (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandMarkerDetails *set = &event->marker_set;

  return sand_position_set_marker (&state->board,
                                   (SandMarker){ (gint16) set->kind, (gint16) set->hex,
                                                 (gint16) set->other, (gint16) set->value });
}

static gboolean
set_unit_flags (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandUnitFlagsDetails *set = &event->unit_flags_set;
  SandUnit *unit = &state->board.units[set->hex];

  if (!holds (state, event->side, set->hex))
    return FALSE;

  unit->flags = 0;
  for (int i = 0; i < set->flags.length; i++)
    unit->flags |= 1U << set->flags.items[i];

  return TRUE;
}

static gboolean
reopen_moves (SandOpponentState *state, const SandOpponentEvent *event)
{
  SandHexSet ordered = sand_position_find (&state->board, event->side, SAND_UNIT_ORDERED, 0);
  SandHex hex;

  while (sand_hexes_pop (&ordered, &hex))
    {
      SandUnit *unit = &state->board.units[hex];

      unit->flags = (unit->flags & SAND_UNIT_HALTED) | SAND_UNIT_ORDERED | SAND_UNIT_FOUGHT;
      unit->moved = 0;
    }

  state->turn.stage = SAND_OPPONENT_STAGE_MOVE;
  state->turn.second_move = TRUE;

  return TRUE;
}

static gboolean
place_unit (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandUnitDetails *placed = &event->unit_placed;

  if (state->board.units[placed->hex].figures > 0
      || sand_hexes_count (state->board.occupied[event->side]) >= SAND_MAX_UNITS)
    return FALSE;

  sand_position_set_unit (
    &state->board, placed->hex,
    (SandUnit){ placed->figures, event->side, placed->kind, .full = placed->figures });

  return TRUE;
}

static gboolean
set_overlay (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandOverlayDetails *set = &event->overlay_set;

  if (set->present)
    sand_position_add_overlay (&state->board, set->hex, set->overlay, set->owner);
  else
    sand_position_remove_overlay (&state->board, set->hex, set->overlay);

  return TRUE;
}

static gboolean
hold_objective (SandOpponentState *state, const SandOpponentEvent *event)
{
  const guint bit = 1U << (event->objective_held.objective - 1);
  guint *held = &state->armies[event->side].objectives_held;

  *held = event->objective_held.held ? *held | bit : *held & ~bit;

  return event->objective_held.objective <= sand_opponent_setup_of (state)->scenario.n_objectives;
}

/* Leaders */

static gboolean
order_leader (SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_hexes_add (&state->turn.leaders_ordered, event->leader_ordered.hex);
  state->turn.any_ordered = TRUE;

  return sand_hexes_has (state->board.leaders[event->side], event->leader_ordered.hex);
}

static gboolean
remove_leader (SandOpponentState *state, SandSide side, SandHex hex)
{
  if (!sand_hexes_has (state->board.leaders[side], hex))
    return FALSE;

  sand_hexes_remove (&state->board.leaders[side], hex);
  sand_hexes_remove (&state->turn.leaders_ordered, hex);

  return TRUE;
}

static gboolean
move_leader (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandLeaderMovedDetails *moved = &event->leader_moved;
  const SandHex to =
    moved->path.length > 0 ? moved->path.items[moved->path.length - 1] : moved->from;

  if (!remove_leader (state, event->side, moved->from)
      || sand_position_get_leader (&state->board, to) != SAND_SIDE_NONE
      || holds (state, sand_side_other (event->side), to))
    return FALSE;

  sand_hexes_add (&state->board.leaders[event->side], to);
  if (moved->cause != SAND_CAUSE_EVASION)
    sand_frozen_reach_stage (state, SAND_OPPONENT_STAGE_MOVE);

  return TRUE;
}

static gboolean
lose_leader (SandOpponentState *state, const SandOpponentEvent *event)
{
  return remove_leader (state, event->side, event->leader_lost.hex);
}

/* Corrections */

/* A unit that stays on its side keeps what it has done under its order. */
static gboolean
set_unit (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandUnitDetails *unit_set = &event->unit_set;
  SandUnit unit = sand_hexes_has (state->board.occupied[event->side], unit_set->hex)
                    ? state->board.units[unit_set->hex]
                    : (SandUnit){ 0 };

  unit.side = event->side;
  if (unit.figures == 0 || unit.kind != unit_set->kind)
    unit.full = sand_ruleset_kind (sand_opponent_ruleset_of (state), unit_set->kind)->figures;
  unit.full = MAX (unit.full, unit_set->figures);
  unit.kind = unit_set->kind;
  unit.figures = unit_set->figures;
  sand_position_set_unit (&state->board, unit_set->hex, unit);

  return !sand_hexes_has (state->board.leaders[sand_side_other (event->side)], unit_set->hex);
}

static gboolean
correct_absence (SandOpponentState *state, const SandOpponentEvent *event)
{
  return remove_unit (state, event->side, event->unit_removed.hex);
}

static gboolean
correct_place (SandOpponentState *state, const SandOpponentEvent *event)
{
  return shift (state, event->side, event->unit_moved);
}

static gboolean
set_leader (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandLeaderDetails *set = &event->leader_set;

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (side != set->owner)
      remove_leader (state, side, set->hex);

  if (set->owner == SAND_SIDE_NONE)
    return TRUE;

  sand_hexes_add (&state->board.leaders[set->owner], set->hex);

  return sand_opponent_setup_of (state)->game->has_leaders
         && !holds (state, sand_side_other (set->owner), set->hex);
}

static gboolean
set_terrain (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandTerrainDetails *set = &event->terrain_set;

  sand_position_set_terrain (&state->board, set->hex, set->terrain, set->owner);

  return put_wire (state, set->hex, set->wire);
}

/* clang-format off */
static const SandFold folds[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_ORDERED]         = { order_unit, TRUE },
  [SAND_OPPONENT_MOVED]           = { move_unit, TRUE },
  [SAND_OPPONENT_MARCH_BEGUN]     = { begin_march, TRUE },
  [SAND_OPPONENT_LEFT]            = { leave, TRUE },
  [SAND_OPPONENT_WIRE_CUT]        = { cut_wire, TRUE },
  [SAND_OPPONENT_ATTACKED]        = { attack, TRUE },
  [SAND_OPPONENT_STRUCK]          = { strike },
  [SAND_OPPONENT_LOST]            = { lose_figures },
  [SAND_OPPONENT_RETREATED]       = { retreat },
  [SAND_OPPONENT_ADVANCED]        = { advance, TRUE },
  [SAND_OPPONENT_REINFORCED]      = { reinforce },
  [SAND_OPPONENT_STOOD]           = { stand },
  [SAND_OPPONENT_TASK_BEGUN]      = { begin_task },
  [SAND_OPPONENT_TASK_DONE]       = { end_task },
  [SAND_OPPONENT_ROLLED]          = { roll },
  [SAND_OPPONENT_NOTED]           = { note },
  [SAND_OPPONENT_MARKER_SET]      = { set_marker },
  [SAND_OPPONENT_UNIT_FLAGS_SET]  = { set_unit_flags, TRUE },
  [SAND_OPPONENT_MOVES_REOPENED]  = { reopen_moves, TRUE },
  [SAND_OPPONENT_UNIT_PLACED]     = { place_unit },
  [SAND_OPPONENT_OVERLAY_CHANGED] = { set_overlay },
  [SAND_OPPONENT_OBJECTIVE_HELD]  = { hold_objective },
  [SAND_OPPONENT_LEADER_ORDERED]  = { order_leader, TRUE },
  [SAND_OPPONENT_LEADER_MOVED]    = { move_leader },
  [SAND_OPPONENT_LEADER_LOST]     = { lose_leader },
  [SAND_OPPONENT_OVERLAY_SET]     = { set_overlay },
  [SAND_OPPONENT_LEADER_SET]      = { set_leader },
  [SAND_OPPONENT_UNIT_SET]        = { set_unit },
  [SAND_OPPONENT_UNIT_REMOVED]    = { correct_absence },
  [SAND_OPPONENT_UNIT_MOVED]      = { correct_place },
  [SAND_OPPONENT_TERRAIN_SET]     = { set_terrain },
};
/* clang-format on */

const SandEventRules sand_board_events = { folds, sand_board_writers };
