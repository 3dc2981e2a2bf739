/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

/* Folds the events about turns, the board and the counters. State is compared byte by byte, so
 * structures with padding are cleared with memset(). */

#define CLEAR(member) memset (&(member), 0, sizeof (member))

static gboolean
holds (const SandOpponentState *state, SandSide side, SandHex hex)
{
  return sand_hexes_has (state->board.occupied[side], hex);
}

static gboolean
is_empty (const SandOpponentState *state, SandHex hex)
{
  return state->board.units[hex].figures == 0;
}

gboolean
sand_opponent_change_hq (SandOpponentState *state, SandSide side, int change)
{
  if (state->armies[side].hq + change < 0 || change > sand_opponent_get_pool (state))
    return FALSE;

  state->armies[side].hq += change;

  return TRUE;
}

static void
reach_stage (SandOpponentState *state, SandOpponentStage stage)
{
  state->turn.stage = MAX (state->turn.stage, stage);
  if (stage >= SAND_OPPONENT_STAGE_FIGHT)
    state->turn.artillery_ordered = FALSE;
}

static void
open_occasions (SandOpponentState *state)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    state->armies[side].moments_passed = 0;
}

/* Ends the work of combat cards whose moment is one of @moments, as bits. */
static void
expire_cards (SandOpponentState *state, guint moments)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      int *card = &state->armies[side].in_force;

      if (*card != SAND_OPPONENT_NO_CARD
          && moments
               & 1U << sand_effect_get_moment (sand_opponent_combat_card (state, *card)->effect))
        *card = SAND_OPPONENT_NO_CARD;
    }
}

static void
end_orders (SandOpponentState *state, gboolean spend)
{
  for (SandHex hex = 0; hex < SAND_N_HEXES; hex++)
    {
      SandTrenchUnit *unit = &state->board.units[hex];

      unit->flags = spend && unit->flags != 0 ? SAND_UNIT_SPENT : 0;
      unit->moved = 0;
    }

  state->turn.orders = (SandTrenchOrders){ 0 };
  state->turn.any_ordered = FALSE;
  state->turn.artillery_ordered = FALSE;
  state->turn.artillery_spent = state->turn.artillery_spent && spend;
  state->table.instructed = FALSE;
  open_occasions (state);
  expire_cards (state, 1U << SAND_MOMENT_COMMAND);
}

static gboolean
begin_turn (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  const gboolean on_board = sand_opponent_setup_of (state)->on_board;

  if (side == state->base.active || args->amount < state->base.turn
      || state->combat.stage != SAND_COMBAT_NONE)
    return FALSE;

  end_orders (state, FALSE);
  expire_cards (state, G_MAXUINT);
  state->base.active = side;
  state->base.turn = args->amount;
  state->turn = (SandOpponentTurn){
    .stage = on_board ? SAND_OPPONENT_STAGE_CARD : SAND_OPPONENT_STAGE_OPENING,
    .card = SAND_OPPONENT_NO_CARD,
  };
  state->n_instructions = 0;
  state->armies[0].played_combat = state->armies[1].played_combat = FALSE;

  return TRUE;
}

static gboolean
set_stage (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  const SandOpponentStage stage = args->choice;
  const gboolean on_board = sand_opponent_setup_of (state)->on_board;

  if (stage == SAND_OPPONENT_STAGE_OPENING || stage == SAND_OPPONENT_STAGE_ORDER
      || (!on_board && side == SAND_OPPONENT_PLAYER && stage != SAND_OPPONENT_STAGE_CLOSING))
    return FALSE;

  if (stage == SAND_OPPONENT_STAGE_CARD)
    {
      end_orders (state, !sand_opponent_setup_of (state)->reorder);
      state->turn.stage = stage;
    }
  reach_stage (state, stage);

  return TRUE;
}

static gboolean
choose_section (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  if (state->turn.orders.chosen == 0)
    return FALSE;

  state->turn.orders = sand_trench_orders_choose (&state->turn.orders, args->choice);

  return TRUE;
}

static gboolean
change_nothing (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  return TRUE;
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
order_artillery (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  SandOpponentTurn *turn = &state->turn;

  turn->any_ordered = turn->artillery_ordered = turn->artillery_spent = TRUE;
  turn->artillery_section = args->choice;

  return sand_trench_orders_take_artillery (&turn->orders, args->choice);
}

static gboolean
shift (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  if (!holds (state, side, args->from) || !is_empty (state, args->to))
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
  reach_stage (state, SAND_OPPONENT_STAGE_MOVE);

  return TRUE;
}

static gboolean
begin_march (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  CLEAR (state->march);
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
    CLEAR (*march);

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
  reach_stage (state, SAND_OPPONENT_STAGE_MOVE);

  return remove_unit (state, side, args);
}

static gboolean
fight_with (SandOpponentState *state, SandSide side, SandHex hex)
{
  if (!holds (state, side, hex))
    return FALSE;

  state->board.units[hex].flags |= SAND_UNIT_FOUGHT;
  reach_stage (state, SAND_OPPONENT_STAGE_FIGHT);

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
  open_occasions (state);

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

  reach_stage (state, SAND_OPPONENT_STAGE_FIGHT);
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
  CLEAR (state->combat);
  expire_cards (state, ~(1U << SAND_MOMENT_COMMAND | 1U << SAND_MOMENT_ENEMY_COMMAND));

  return TRUE;
}

static gboolean
add_orders (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->turn.orders.anywhere = sand_trench_orders_add (state->turn.orders.anywhere, args->amount);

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

static gboolean
roll_for_bombardment (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->turn.bombard_rolled = TRUE;
  state->turn.must_bombard = args->choice;

  return sand_opponent_is_automaton (sand_opponent_setup_of (state), side);
}

static gboolean
change_hq (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  return sand_opponent_change_hq (state, side, args->amount);
}

static gboolean
score (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  int *held = &state->armies[side].objective_medals;

  state->base.score[side] += args->amount;
  if (args->reason == SAND_CAUSE_OBJECTIVE)
    *held += args->amount;
  if (args->reason == SAND_CAUSE_CLOCK)
    state->turn.clock_struck = TRUE;

  /* The margin leaves room for whatever the rules add before they see that the battle is won. */
  return *held >= 0 && state->base.score[side] >= *held
         && state->base.score[side] <= SAND_OPPONENT_MAX_SCORE
         && state->base.score[side] - *held <= SAND_OPPONENT_MAX_SCORE / 2;
}

static gboolean
end_battle (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->base.outcome = sand_outcome_won_by (side);

  return TRUE;
}

/* clang-format off */
static const struct
{
  SandApplyFunc apply;
  gboolean own_turn; /* it can befall only the active side */
} events[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_TURN_BEGUN]        = { begin_turn },
  [SAND_OPPONENT_STAGE_REACHED]     = { set_stage, TRUE },
  [SAND_OPPONENT_SECTION_CHOSEN]    = { choose_section, TRUE },
  [SAND_OPPONENT_TIE_STOOD]         = { change_nothing },
  [SAND_OPPONENT_ORDERED]           = { order_unit, TRUE },
  [SAND_OPPONENT_ARTILLERY_ORDERED] = { order_artillery, TRUE },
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
  [SAND_OPPONENT_EXTRA_ORDERS]      = { add_orders, TRUE },
  [SAND_OPPONENT_REINFORCED]        = { reinforce },
  [SAND_OPPONENT_DUG_IN]            = { dig_in },
  [SAND_OPPONENT_WIRE_LAID]         = { lay_wire },
  [SAND_OPPONENT_BOMBARD_ROLLED]    = { roll_for_bombardment, TRUE },
  [SAND_OPPONENT_HQ_CHANGED]        = { change_hq },
  [SAND_OPPONENT_SCORED]            = { score },
  [SAND_OPPONENT_ENDED]             = { end_battle },
  [SAND_OPPONENT_ANSWERED]          = { change_nothing },
  [SAND_OPPONENT_UNIT_REMOVED]      = { remove_unit },
  [SAND_OPPONENT_UNIT_MOVED]        = { shift },
};
/* clang-format on */

gboolean
sand_opponent_apply (SandState *base, const SandEvent *event)
{
  SandOpponentState *state = (SandOpponentState *) base;
  SandApplyFunc apply = events[event->kind].apply;

  if (apply == NULL)
    apply = sand_opponent_find_card_apply (event->kind);
  if (apply == NULL)
    apply = sand_opponent_find_table_apply (event->kind);

  if (base->outcome != SAND_OUTCOME_PLAYING || event->side == SAND_SIDE_NONE
      || (events[event->kind].own_turn && event->side != base->active))
    return FALSE;

  /* Whatever happens, a proposal or a remembered wait is out of date. */
  state->has_proposal = state->has_wait = FALSE;
  CLEAR (state->proposal);
  CLEAR (state->wait);

  return apply (state, event->side, &event->args);
}
