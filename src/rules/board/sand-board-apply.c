/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-private.h"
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
add_orders (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->turn.orders.anywhere =
    sand_trench_orders_add (state->turn.orders.anywhere, event->extra_orders.count);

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
  sand_frozen_reach_stage (state, SAND_OPPONENT_STAGE_MOVE);

  return TRUE;
}

static gboolean
begin_march (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandMarchDetails *march = &event->march_begun;

  sand_turn_begin_march (state, march);

  return march->checks == 0
         || (march->from != SAND_HEX_NONE && march->path.length == march->checks);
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

static gboolean
cut_wire (SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_hexes_remove (&state->board.wire, event->wire_cut.hex);

  return fight_with (state, event->side, event->wire_cut.hex);
}

static gboolean
attack (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandAttackedDetails *attacked = &event->attacked;

  return holds (state, sand_side_other (event->side), attacked->to)
         && fight_with (state, event->side, attacked->from)
         && sand_turn_declare_combat (state, SAND_COMBAT_ATTACK, attacked->from, attacked->to);
}

static gboolean
bombard (SandOpponentState *state, const SandOpponentEvent *event)
{
  return event->bombarded.aim != SAND_HEX_NONE && sand_turn_begin_bombardment (state, event);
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
make_crater (SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_frozen_shell_ground (&state->board, event->cratered.hex, event->cratered.terrain);

  return TRUE;
}

/* Combat cards */

static gboolean
draw_combat_cards (SandOpponentState *state, const SandOpponentEvent *event)
{
  SandOpponentArmy *army = &state->armies[event->side];

  army->owed[SAND_TRENCH_DECK_COMBAT] -= event->drawn.cards.length;

  return army->owed[SAND_TRENCH_DECK_COMBAT] >= 0
         && sand_turn_deal (&state->piles[SAND_OPPONENT_PILE_COMBAT], &event->drawn.cards,
                            &army->combat);
}

static gboolean
give_up_card (SandOpponentState *state, SandSide side, int card)
{
  if (!sand_list_remove (&state->armies[side].combat, card))
    return FALSE;

  sand_pile_add (&state->discards[SAND_OPPONENT_PILE_COMBAT], card, 1);

  return TRUE;
}

static gboolean
discard (SandOpponentState *state, const SandOpponentEvent *event)
{
  return give_up_card (state, event->side, event->discarded.card);
}

static gboolean
play_combat_card (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCardPriceDetails *combat_played = &event->combat_played;

  state->armies[event->side].in_force = combat_played->card;

  return give_up_card (state, event->side, combat_played->card)
         && sand_turn_pay_for_card (state, event->side, combat_played->hq);
}

static gboolean
trade (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->turn.traded = TRUE;

  return give_up_card (state, event->side, event->traded.card)
         && sand_opponent_change_hq (state, event->side, event->traded.hq);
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
  sand_frozen_dig_in (&state->board, event->dug_in.hex);

  return TRUE;
}

static gboolean
lay_wire (SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_hexes_add (&state->board.wire, event->wire_laid.hex);

  return TRUE;
}

/* Corrections */

/* A unit that stays on its side keeps what it has done under its order. */
static gboolean
set_unit (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandUnitDetails *unit_set = &event->unit_set;
  SandTrenchUnit unit = sand_hexes_has (state->board.occupied[event->side], unit_set->hex)
                          ? state->board.units[unit_set->hex]
                          : (SandTrenchUnit){ 0 };

  unit.side = event->side;
  unit.kind = unit_set->kind;
  unit.figures = unit_set->figures;
  sand_trench_board_set_unit (&state->board, unit_set->hex, unit);

  return TRUE;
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
set_terrain (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandTerrainDetails *terrain_set = &event->terrain_set;

  sand_trench_board_set_terrain (&state->board, terrain_set->hex, terrain_set->terrain,
                                 terrain_set->owner);
  sand_hexes_put (&state->board.wire, terrain_set->hex, terrain_set->wire);

  return TRUE;
}

/* clang-format off */
const SandFold sand_board_mode_folds[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_ORDERED]       = { order_unit, TRUE },
  [SAND_OPPONENT_EXTRA_ORDERS]  = { add_orders, TRUE },
  [SAND_OPPONENT_MOVED]         = { move_unit, TRUE },
  [SAND_OPPONENT_MARCH_BEGUN]   = { begin_march, TRUE },
  [SAND_OPPONENT_LEFT]          = { leave, TRUE },
  [SAND_OPPONENT_WIRE_CUT]      = { cut_wire, TRUE },
  [SAND_OPPONENT_ATTACKED]      = { attack, TRUE },
  [SAND_OPPONENT_BOMBARDED]     = { bombard, TRUE },
  [SAND_OPPONENT_SHELLS_FELL]   = { drop_shells, TRUE },
  [SAND_OPPONENT_STRUCK]        = { strike },
  [SAND_OPPONENT_LOST]          = { lose_figures },
  [SAND_OPPONENT_FLAGGED]       = { flag },
  [SAND_OPPONENT_RETREATED]     = { retreat },
  [SAND_OPPONENT_ADVANCED]      = { advance, TRUE },
  [SAND_OPPONENT_CRATERED]      = { make_crater, TRUE },
  [SAND_OPPONENT_COMBAT_DRAWN]  = { draw_combat_cards },
  [SAND_OPPONENT_DISCARDED]     = { discard },
  [SAND_OPPONENT_COMBAT_PLAYED] = { play_combat_card },
  [SAND_OPPONENT_TRADED]        = { trade },
  [SAND_OPPONENT_REINFORCED]    = { reinforce },
  [SAND_OPPONENT_DUG_IN]        = { dig_in },
  [SAND_OPPONENT_WIRE_LAID]     = { lay_wire },
  [SAND_OPPONENT_UNIT_SET]      = { set_unit },
  [SAND_OPPONENT_UNIT_REMOVED]  = { correct_absence },
  [SAND_OPPONENT_UNIT_MOVED]    = { correct_place },
  [SAND_OPPONENT_TERRAIN_SET]   = { set_terrain },
};
/* clang-format on */
