/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-apply.h"

/* Folds the events that come of a real table: proposals, reports and corrections. */

static gboolean
propose (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandProposalDetails *proposed = &event->proposed;

  state->has_proposal = TRUE;
  state->n_instructions++;

  /* The event's padding is unspecified, and the state's must stay zero. */
  memcpy (&state->proposal, proposed, G_STRUCT_OFFSET (SandProposalDetails, hexes));
  state->proposal.hexes = proposed->hexes;

  return sand_opponent_setup_of (state)->confirm;
}

static gboolean
answer (SandOpponentState *state, const SandOpponentEvent *event)
{
  if (event->answered.no_bombardment)
    state->turn.must_bombard = FALSE;

  return TRUE;
}

static gboolean
report (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->table.reports[event->reported.section] = event->reported.report;

  return TRUE;
}

static gboolean
instruct (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->table.instructed = state->turn.any_ordered = TRUE;

  return event->side == state->base.active;
}

static gboolean
take_dice (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->table.dice = event->dice_taken.count;
  state->table.roller = event->side;

  return !sand_opponent_setup_of (state)->on_board;
}

static gboolean
tell_last_card (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->armies[event->side].last_orders =
    sand_opponent_orders_from_details (&event->last_card_told);
  state->turn.last_card_told = TRUE;

  return !sand_opponent_setup_of (state)->on_board;
}

static gboolean
aim (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->combat.aimed = TRUE;

  return state->combat.stage == SAND_COMBAT_BOMBARDMENT;
}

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

  return sand_opponent_setup_of (state)->on_board;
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

static gboolean
set_hq (SandOpponentState *state, const SandOpponentEvent *event)
{
  return sand_opponent_change_hq (state, event->side,
                                  event->hq_set.count - state->armies[event->side].hq);
}

static gboolean
set_medals (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->base.score[event->side] = event->medals_set.count;

  return event->medals_set.count >= state->armies[event->side].objective_medals;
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
