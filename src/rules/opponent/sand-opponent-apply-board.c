/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-apply.h"

/* Folds the events about units and the ground: orders, moves and fights. */

static gboolean
holds (const SandOpponentState *state, SandSide side, SandHex hex)
{
  return sand_hexes_has (state->board.occupied[side], hex);
}

static gboolean
order_unit (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  if (!holds (state, side, args->from))
    return FALSE;

  state->board.units[args->from].flags |= SAND_UNIT_ORDERED;
  state->turn.any_ordered = TRUE;

  return TRUE;
}

static gboolean
shift (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  if (!holds (state, side, args->from) || state->board.units[args->to].figures > 0)
    return FALSE;

  sand_trench_board_move_unit (&state->board, args->from, args->to);

  return TRUE;
}

static gboolean
move_unit (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  const SandArgs way = { .from = args->from, .to = args->list.items[args->list.length - 1] };
  SandTrenchUnit *unit = &state->board.units[way.to];

  if (!shift (state, side, &way))
    return FALSE;

  unit->flags |= SAND_UNIT_MOVED;
  unit->moved = MIN (unit->moved + args->list.length, SAND_TRENCH_MAX_MOVE);
  sand_opponent_reach_stage (state, SAND_OPPONENT_STAGE_MOVE);

  return TRUE;
}

static gboolean
begin_march (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  SAND_CLEAR (state->march);
  if (args->amount == 0)
    return TRUE;

  state->march.left = args->amount;
  state->march.moved = 1;
  state->march.at = args->from;
  state->march.path = args->list;

  if (!sand_opponent_setup_of (state)->on_board)
    return args->from == SAND_HEX_NONE && args->list.length == 0;

  return args->from != SAND_HEX_NONE && args->list.length == args->amount;
}

static gboolean
check_march (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  SandOpponentMarch *march = &state->march;

  if (march->left == 0)
    return FALSE;

  march->moved++;
  if (march->path.length > 0)
    {
      march->at = march->path.items[0];
      sand_list_remove (&march->path, march->at);
    }
  if (--march->left == 0 || !args->choice)
    SAND_CLEAR (*march);

  return TRUE;
}

static gboolean
remove_unit (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  if (!holds (state, side, args->from))
    return FALSE;

  sand_trench_board_set_unit (&state->board, args->from, (SandTrenchUnit){ 0 });

  return TRUE;
}

static gboolean
leave (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  sand_opponent_reach_stage (state, SAND_OPPONENT_STAGE_MOVE);

  return remove_unit (state, side, args);
}

static gboolean
fight_with (SandOpponentState *state, SandSide side, SandHex hex)
{
  if (!holds (state, side, hex))
    return FALSE;

  state->board.units[hex].flags |= SAND_UNIT_FOUGHT;
  sand_opponent_reach_stage (state, SAND_OPPONENT_STAGE_FIGHT);

  return TRUE;
}

static gboolean
cut_wire (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  sand_hexes_remove (&state->board.wire, args->from);

  return fight_with (state, side, args->from);
}

static gboolean
declare (SandOpponentState *state, SandCombatStage stage, SandHex from, SandHex to)
{
  if (state->combat.stage != SAND_COMBAT_NONE)
    return FALSE;

  state->combat.stage = stage;
  state->combat.from = from;
  state->combat.to = to;
  sand_opponent_open_occasions (state);

  return TRUE;
}

static gboolean
attack (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  return holds (state, sand_side_other (side), args->to) && fight_with (state, side, args->from)
         && declare (state, SAND_COMBAT_ATTACK, args->from, args->to);
}

static gboolean
bombard (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  const gboolean on_board = sand_opponent_setup_of (state)->on_board;

  sand_opponent_reach_stage (state, SAND_OPPONENT_STAGE_FIGHT);
  state->combat.paid = args->amount;

  return on_board == (args->to != SAND_HEX_NONE) && (on_board || side == SAND_OPPONENT_AI)
         && sand_opponent_change_hq (state, side, -args->amount)
         && declare (state, SAND_COMBAT_BOMBARDMENT, SAND_HEX_NONE, args->to);
}

static gboolean
target (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  return state->combat.stage == SAND_COMBAT_BOMBARDMENT;
}

static gboolean
drop_shells (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  if (state->combat.stage != SAND_COMBAT_BOMBARDMENT || state->combat.to == SAND_HEX_NONE
      || args->list.length > SAND_TRENCH_MAX_DICE)
    return FALSE;

  state->combat.stage = SAND_COMBAT_SHELLS;
  state->combat.shells = args->list;
  state->combat.heavy = args->choice;

  return TRUE;
}

static gboolean
strike (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  SandOpponentCombat *combat = &state->combat;

  if (!sand_opponent_setup_of (state)->on_board)
    {
      state->table.dice = 0;
      return args->to == SAND_HEX_NONE && args->list.length > 0;
    }

  if (combat->stage == SAND_COMBAT_ATTACK || combat->stage == SAND_COMBAT_FORESTALLED)
    combat->stage = args->from == combat->to ? SAND_COMBAT_FORESTALLED : SAND_COMBAT_ATTACK_ROLLED;
  else if (combat->stage == SAND_COMBAT_BOMBARDMENT)
    combat->stage = SAND_COMBAT_ENTERED;

  while (sand_list_remove (&combat->shells, args->to))
    continue;

  return combat->stage != SAND_COMBAT_NONE && args->to != SAND_HEX_NONE;
}

static gboolean
lose_figures (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  SandTrenchUnit unit = state->board.units[args->from];

  if (!holds (state, side, args->from) || args->amount > unit.figures)
    return FALSE;

  unit.figures -= args->amount;
  sand_trench_board_set_unit (&state->board, args->from, unit);

  return TRUE;
}

static gboolean
flag (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->combat.flags = args->amount;
  state->combat.flagged = args->amount > 0 ? args->from : 0;

  return args->amount == 0 || holds (state, side, args->from);
}

static gboolean
retreat (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->combat.flags = state->combat.flagged = 0;

  return shift (state, side, args);
}

static gboolean
make_crater (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  SandTrenchBoard *board = &state->board;

  if (board->terrain[args->to] != args->choice)
    sand_trench_board_set_terrain (board, args->to, args->choice, SAND_SIDE_NONE);
  sand_hexes_remove (&board->wire, args->to);

  return TRUE;
}

static gboolean
end_combat (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  SAND_CLEAR (state->combat);
  sand_opponent_expire_cards (state,
                              ~(1U << SAND_MOMENT_COMMAND | 1U << SAND_MOMENT_ENEMY_COMMAND));

  return TRUE;
}

static gboolean
reinforce (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  SandTrenchUnit *unit = &state->board.units[args->to];

  if (!holds (state, side, args->to) || unit->figures + args->amount > SAND_TRENCH_MAX_FIGURES)
    return FALSE;

  unit->figures += args->amount;

  return TRUE;
}

static gboolean
dig_in (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  sand_trench_board_set_terrain (&state->board, args->to, SAND_TERRAIN_CRATER, SAND_SIDE_NONE);

  return TRUE;
}

static gboolean
lay_wire (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  sand_hexes_add (&state->board.wire, args->to);

  return TRUE;
}

/* clang-format off */
const SandFold sand_opponent_board_folds[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_ORDERED]           = { order_unit, TRUE },
  [SAND_OPPONENT_MOVED]             = { move_unit, TRUE },
  [SAND_OPPONENT_MARCH_BEGUN]       = { begin_march, TRUE },
  [SAND_OPPONENT_MARCH_CHECKED]     = { check_march, TRUE },
  [SAND_OPPONENT_LEFT]              = { leave, TRUE },
  [SAND_OPPONENT_WIRE_CUT]          = { cut_wire, TRUE },
  [SAND_OPPONENT_ATTACKED]          = { attack, TRUE },
  [SAND_OPPONENT_BOMBARDED]         = { bombard, TRUE },
  [SAND_OPPONENT_TARGETED]          = { target, TRUE },
  [SAND_OPPONENT_SHELLS_FELL]       = { drop_shells, TRUE },
  [SAND_OPPONENT_STRUCK]            = { strike },
  [SAND_OPPONENT_LOST]              = { lose_figures },
  [SAND_OPPONENT_FLAGGED]           = { flag },
  [SAND_OPPONENT_RETREATED]         = { retreat },
  [SAND_OPPONENT_ADVANCED]          = { shift, TRUE },
  [SAND_OPPONENT_CRATERED]          = { make_crater, TRUE },
  [SAND_OPPONENT_COMBAT_OVER]       = { end_combat, TRUE },
  [SAND_OPPONENT_REINFORCED]        = { reinforce },
  [SAND_OPPONENT_DUG_IN]            = { dig_in },
  [SAND_OPPONENT_WIRE_LAID]         = { lay_wire },
  [SAND_OPPONENT_UNIT_REMOVED]      = { remove_unit },
  [SAND_OPPONENT_UNIT_MOVED]        = { shift },
};
/* clang-format on */
