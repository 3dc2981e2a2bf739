/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-apply.h"

/* Folds the events about units and the ground: orders, moves and fights. */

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
  if (!holds (state, side, way.from) || state->board.units[way.to].figures > 0)
    return FALSE;

  sand_trench_board_move_unit (&state->board, way.from, way.to);

  return TRUE;
}

static gboolean
move_unit (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandMovedDetails *moved = &event->moved;
  const SandShiftDetails way = { moved->from, moved->path.items[moved->path.length - 1] };
  SandTrenchUnit *unit = &state->board.units[way.to];

  if (!shift (state, event->side, way))
    return FALSE;

  unit->flags |= SAND_UNIT_MOVED;
  unit->moved = MIN (unit->moved + moved->path.length, SAND_TRENCH_MAX_MOVE);
  sand_opponent_reach_stage (state, SAND_OPPONENT_STAGE_MOVE);

  return TRUE;
}

static gboolean
begin_march (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandMarchDetails *march_begun = &event->march_begun;

  SAND_CLEAR (state->march);
  if (march_begun->checks == 0)
    return TRUE;

  state->march.left = march_begun->checks;
  state->march.moved = 1;
  state->march.at = march_begun->from;
  state->march.path = march_begun->path;

  if (!sand_opponent_setup_of (state)->on_board)
    return march_begun->from == SAND_HEX_NONE && march_begun->path.length == 0;

  return march_begun->from != SAND_HEX_NONE && march_begun->path.length == march_begun->checks;
}

static gboolean
check_march (SandOpponentState *state, const SandOpponentEvent *event)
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
  if (--march->left == 0 || !event->march_checked.passed)
    SAND_CLEAR (*march);

  return TRUE;
}

static gboolean
remove_unit (SandOpponentState *state, SandSide side, SandHex hex)
{
  if (!holds (state, side, hex))
    return FALSE;

  sand_trench_board_set_unit (&state->board, hex, (SandTrenchUnit){ 0 });

  return TRUE;
}

static gboolean
leave (SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_opponent_reach_stage (state, SAND_OPPONENT_STAGE_MOVE);

  return remove_unit (state, event->side, event->left.hex);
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
cut_wire (SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_hexes_remove (&state->board.wire, event->wire_cut.hex);

  return fight_with (state, event->side, event->wire_cut.hex);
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
attack (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandAttackedDetails *attacked = &event->attacked;

  return holds (state, sand_side_other (event->side), attacked->to)
         && fight_with (state, event->side, attacked->from)
         && declare (state, SAND_COMBAT_ATTACK, attacked->from, attacked->to);
}

static gboolean
bombard (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandBombardedDetails *bombarded = &event->bombarded;
  const gboolean on_board = sand_opponent_setup_of (state)->on_board;

  sand_opponent_reach_stage (state, SAND_OPPONENT_STAGE_FIGHT);
  state->combat.paid = bombarded->hq;

  return on_board == (bombarded->aim != SAND_HEX_NONE)
         && (on_board || event->side == SAND_OPPONENT_AI)
         && sand_opponent_change_hq (state, event->side, -bombarded->hq)
         && declare (state, SAND_COMBAT_BOMBARDMENT, SAND_HEX_NONE, bombarded->aim);
}

static gboolean
target (SandOpponentState *state, const SandOpponentEvent *event)
{
  return state->combat.stage == SAND_COMBAT_BOMBARDMENT;
}

static gboolean
drop_shells (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandShellsDetails *shells_fell = &event->shells_fell;

  if (state->combat.stage != SAND_COMBAT_BOMBARDMENT || state->combat.to == SAND_HEX_NONE
      || shells_fell->hexes.length > SAND_TRENCH_MAX_DICE)
    return FALSE;

  state->combat.stage = SAND_COMBAT_SHELLS;
  state->combat.shells = shells_fell->hexes;
  state->combat.heavy = shells_fell->heavy;

  return TRUE;
}

static gboolean
strike (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandStruckDetails *struck = &event->struck;
  SandOpponentCombat *combat = &state->combat;

  if (!sand_opponent_setup_of (state)->on_board)
    {
      state->table.dice = 0;
      return struck->to == SAND_HEX_NONE && struck->faces.length > 0;
    }

  if (combat->stage == SAND_COMBAT_ATTACK || combat->stage == SAND_COMBAT_FORESTALLED)
    combat->stage =
      struck->from == combat->to ? SAND_COMBAT_FORESTALLED : SAND_COMBAT_ATTACK_ROLLED;
  else if (combat->stage == SAND_COMBAT_BOMBARDMENT)
    combat->stage = SAND_COMBAT_ENTERED;

  while (sand_list_remove (&combat->shells, struck->to))
    continue;

  return combat->stage != SAND_COMBAT_NONE && struck->to != SAND_HEX_NONE;
}

static gboolean
lose_figures (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandLostDetails *lost = &event->lost;
  SandTrenchUnit unit = state->board.units[lost->hex];

  if (!holds (state, event->side, lost->hex) || lost->figures > unit.figures)
    return FALSE;

  unit.figures -= lost->figures;
  sand_trench_board_set_unit (&state->board, lost->hex, unit);

  return TRUE;
}

static gboolean
flag (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandFlaggedDetails *flagged = &event->flagged;

  state->combat.flags = flagged->steps;
  state->combat.flagged = flagged->steps > 0 ? flagged->hex : 0;

  return flagged->steps == 0 || holds (state, event->side, flagged->hex);
}

static gboolean
retreat (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->combat.flags = state->combat.flagged = 0;

  return shift (state, event->side, event->retreated);
}

static gboolean
advance (SandOpponentState *state, const SandOpponentEvent *event)
{
  return shift (state, event->side, event->advanced);
}

static gboolean
correct_place (SandOpponentState *state, const SandOpponentEvent *event)
{
  return shift (state, event->side, event->unit_moved);
}

static gboolean
correct_absence (SandOpponentState *state, const SandOpponentEvent *event)
{
  return remove_unit (state, event->side, event->unit_removed.hex);
}

static gboolean
make_crater (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCraterDetails *cratered = &event->cratered;
  SandTrenchBoard *board = &state->board;

  if (board->terrain[cratered->hex] != cratered->terrain)
    sand_trench_board_set_terrain (board, cratered->hex, cratered->terrain, SAND_SIDE_NONE);
  sand_hexes_remove (&board->wire, cratered->hex);

  return TRUE;
}

static gboolean
end_combat (SandOpponentState *state, const SandOpponentEvent *event)
{
  SAND_CLEAR (state->combat);
  sand_opponent_expire_cards (state,
                              ~(1U << SAND_MOMENT_COMMAND | 1U << SAND_MOMENT_ENEMY_COMMAND));

  return TRUE;
}

static gboolean
reinforce (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandReinforcedDetails *reinforced = &event->reinforced;
  SandTrenchUnit *unit = &state->board.units[reinforced->hex];

  if (!holds (state, event->side, reinforced->hex)
      || unit->figures + reinforced->figures > SAND_TRENCH_MAX_FIGURES)
    return FALSE;

  unit->figures += reinforced->figures;

  return TRUE;
}

static gboolean
dig_in (SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_trench_board_set_terrain (&state->board, event->dug_in.hex, SAND_TERRAIN_CRATER,
                                 SAND_SIDE_NONE);

  return TRUE;
}

static gboolean
lay_wire (SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_hexes_add (&state->board.wire, event->wire_laid.hex);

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
  [SAND_OPPONENT_ADVANCED]          = { advance, TRUE },
  [SAND_OPPONENT_CRATERED]          = { make_crater, TRUE },
  [SAND_OPPONENT_COMBAT_OVER]       = { end_combat, TRUE },
  [SAND_OPPONENT_REINFORCED]        = { reinforce },
  [SAND_OPPONENT_DUG_IN]            = { dig_in },
  [SAND_OPPONENT_WIRE_LAID]         = { lay_wire },
  [SAND_OPPONENT_UNIT_REMOVED]      = { correct_absence },
  [SAND_OPPONENT_UNIT_MOVED]        = { correct_place },
};
/* clang-format on */
