/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-apply.h"

/* Folds the events that come of a real table: proposals, reports and corrections. */

static gboolean
propose (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  SandAction *proposal = &state->proposal;

  state->has_proposal = TRUE;
  state->n_instructions++;
  proposal->kind = args->unit;
  proposal->args.card = args->card;
  proposal->args.from = args->from;
  proposal->args.to = args->to;
  proposal->args.choice = args->choice;
  proposal->args.amount = args->amount;
  proposal->args.list = args->list;

  return sand_opponent_setup_of (state)->confirm;
}

static gboolean
answer (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  if (args->extra)
    state->turn.must_bombard = FALSE;

  return TRUE;
}

static gboolean
report (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->table.reports[args->choice] =
    (SandOpponentReport){ args->amount, args->extra, args->unit, args->reason };

  return TRUE;
}

static gboolean
instruct (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->table.instructed = state->turn.any_ordered = TRUE;

  return side == state->base.active;
}

static gboolean
take_dice (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->table.dice = args->amount;
  state->table.roller = side;

  return !sand_opponent_setup_of (state)->on_board;
}

static gboolean
tell_last_card (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->armies[side].last_orders = sand_opponent_orders_from_args (args);
  state->turn.last_card_told = TRUE;

  return !sand_opponent_setup_of (state)->on_board;
}

static gboolean
aim (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->combat.aimed = TRUE;

  return state->combat.stage == SAND_COMBAT_BOMBARDMENT;
}

/* A unit that stays on its side keeps what it has done under its order. */
static gboolean
set_unit (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  SandTrenchUnit unit = sand_hexes_has (state->board.occupied[side], args->to)
                          ? state->board.units[args->to]
                          : (SandTrenchUnit){ 0 };

  unit.side = side;
  unit.kind = args->unit;
  unit.figures = args->amount;
  sand_trench_board_set_unit (&state->board, args->to, unit);

  return sand_opponent_setup_of (state)->on_board;
}

static gboolean
set_terrain (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  sand_trench_board_set_terrain (&state->board, args->to, args->choice, args->owner);
  sand_hexes_put (&state->board.wire, args->to, args->extra);

  return TRUE;
}

static gboolean
set_hq (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  return sand_opponent_change_hq (state, side, args->amount - state->armies[side].hq);
}

static gboolean
set_medals (SandOpponentState *state, SandSide side, const SandArgs *args)
{
  state->base.score[side] = args->amount;

  return args->amount >= state->armies[side].objective_medals;
}

/* clang-format off */
const SandFold sand_opponent_table_folds[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_PROPOSED]       = { propose },
  [SAND_OPPONENT_ANSWERED]       = { answer },
  [SAND_OPPONENT_REPORTED]       = { report },
  [SAND_OPPONENT_INSTRUCTED]     = { instruct },
  [SAND_OPPONENT_DICE_TAKEN]     = { take_dice },
  [SAND_OPPONENT_LAST_CARD_TOLD] = { tell_last_card },
  [SAND_OPPONENT_AIMED]          = { aim, TRUE },
  [SAND_OPPONENT_UNIT_SET]       = { set_unit },
  [SAND_OPPONENT_TERRAIN_SET]    = { set_terrain },
  [SAND_OPPONENT_HQ_SET]         = { set_hq },
  [SAND_OPPONENT_MEDALS_SET]     = { set_medals },
};
/* clang-format on */
