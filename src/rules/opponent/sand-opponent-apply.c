/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-apply.h"

/* Folds the events about turns and the counters, and hands the rest on. */

gboolean
sand_opponent_change_hq (SandOpponentState *state, SandSide side, int change)
{
  if (state->armies[side].hq + change < 0 || change > sand_opponent_get_pool (state))
    return FALSE;

  state->armies[side].hq += change;

  return TRUE;
}

void
sand_opponent_reach_stage (SandOpponentState *state, SandOpponentStage stage)
{
  state->turn.stage = MAX (state->turn.stage, stage);
  if (stage >= SAND_OPPONENT_STAGE_FIGHT)
    state->turn.artillery_ordered = FALSE;
}

void
sand_opponent_open_occasions (SandOpponentState *state)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    state->armies[side].moments_passed = 0;
}

void
sand_opponent_expire_cards (SandOpponentState *state, guint moments)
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
  sand_opponent_open_occasions (state);
  sand_opponent_expire_cards (state, 1U << SAND_MOMENT_COMMAND);
}

static gboolean
begin_turn (SandOpponentState *state, const SandOpponentEvent *event)
{
  const gboolean on_board = sand_opponent_setup_of (state)->on_board;

  if (event->side == state->base.active || event->turn_begun.turn < state->base.turn
      || state->combat.stage != SAND_COMBAT_NONE)
    return FALSE;

  end_orders (state, FALSE);
  sand_opponent_expire_cards (state, G_MAXUINT);
  state->base.active = event->side;
  state->base.turn = event->turn_begun.turn;
  state->turn = (SandOpponentTurn){
    .stage = on_board ? SAND_OPPONENT_STAGE_CARD : SAND_OPPONENT_STAGE_OPENING,
    .card = SAND_OPPONENT_NO_CARD,
  };
  state->n_instructions = 0;
  state->armies[0].played_combat = state->armies[1].played_combat = FALSE;

  return TRUE;
}

static gboolean
set_stage (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandOpponentStage stage = event->stage_reached.stage;
  const gboolean on_board = sand_opponent_setup_of (state)->on_board;

  if (stage == SAND_OPPONENT_STAGE_OPENING || stage == SAND_OPPONENT_STAGE_ORDER
      || (!on_board && event->side == SAND_OPPONENT_PLAYER && stage != SAND_OPPONENT_STAGE_CLOSING))
    return FALSE;

  if (stage == SAND_OPPONENT_STAGE_CARD)
    {
      end_orders (state, !sand_opponent_setup_of (state)->reorder);
      state->turn.stage = stage;
    }
  sand_opponent_reach_stage (state, stage);

  return TRUE;
}

static gboolean
choose_section (SandOpponentState *state, const SandOpponentEvent *event)
{
  if (state->turn.orders.chosen == 0)
    return FALSE;

  state->turn.orders =
    sand_trench_orders_choose (&state->turn.orders, event->section_chosen.section);

  return TRUE;
}

static gboolean
change_nothing (SandOpponentState *state, const SandOpponentEvent *event)
{
  return TRUE;
}

static gboolean
order_artillery (SandOpponentState *state, const SandOpponentEvent *event)
{
  SandOpponentTurn *turn = &state->turn;

  turn->any_ordered = turn->artillery_ordered = turn->artillery_spent = TRUE;
  turn->artillery_section = event->artillery_ordered.section;

  return sand_trench_orders_take_artillery (&turn->orders, event->artillery_ordered.section);
}

static gboolean
add_orders (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->turn.orders.anywhere =
    sand_trench_orders_add (state->turn.orders.anywhere, event->extra_orders.count);

  return TRUE;
}

static gboolean
roll_for_bombardment (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->turn.bombard_rolled = TRUE;
  state->turn.must_bombard = event->bombard_rolled.passed;

  return sand_opponent_is_automaton (sand_opponent_setup_of (state), event->side);
}

static gboolean
change_hq (SandOpponentState *state, const SandOpponentEvent *event)
{
  return sand_opponent_change_hq (state, event->side, event->hq_changed.change);
}

static gboolean
score (SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandScoredDetails *scored = &event->scored;
  int *held = &state->armies[event->side].objective_medals;

  state->base.score[event->side] += scored->change;
  if (scored->cause == SAND_CAUSE_OBJECTIVE)
    *held += scored->change;
  if (scored->cause == SAND_CAUSE_CLOCK)
    state->turn.clock_struck = TRUE;

  /* The margin leaves room for whatever the rules add before they see that the battle is won. */
  return *held >= 0 && state->base.score[event->side] >= *held
         && state->base.score[event->side] <= SAND_OPPONENT_MAX_SCORE
         && state->base.score[event->side] - *held <= SAND_OPPONENT_MAX_SCORE / 2;
}

static gboolean
end_battle (SandOpponentState *state, const SandOpponentEvent *event)
{
  state->base.outcome = sand_outcome_won_by (event->side);

  return TRUE;
}

/* clang-format off */
static const SandFold turn_folds[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_TURN_BEGUN]        = { begin_turn },
  [SAND_OPPONENT_STAGE_REACHED]     = { set_stage, TRUE },
  [SAND_OPPONENT_SECTION_CHOSEN]    = { choose_section, TRUE },
  [SAND_OPPONENT_TIE_STOOD]         = { change_nothing },
  [SAND_OPPONENT_ARTILLERY_ORDERED] = { order_artillery, TRUE },
  [SAND_OPPONENT_EXTRA_ORDERS]      = { add_orders, TRUE },
  [SAND_OPPONENT_BOMBARD_ROLLED]    = { roll_for_bombardment, TRUE },
  [SAND_OPPONENT_HQ_CHANGED]        = { change_hq },
  [SAND_OPPONENT_SCORED]            = { score },
  [SAND_OPPONENT_ENDED]             = { end_battle },
};
/* clang-format on */

static const SandFold *
find_fold (SandOpponentEventKind kind)
{
  static const SandFold *const tables[] = { sand_opponent_board_folds, sand_opponent_card_folds,
                                            sand_opponent_table_folds };

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    if (tables[i][kind].apply != NULL)
      return &tables[i][kind];

  return &turn_folds[kind];
}

gboolean
sand_opponent_apply (SandState *base, const SandEvent *event)
{
  SandOpponentState *state = (SandOpponentState *) base;
  const SandFold *fold = find_fold (event->kind);

  if (base->outcome != SAND_OUTCOME_PLAYING || event->side == SAND_SIDE_NONE
      || (fold->own_turn && event->side != base->active))
    return FALSE;

  /* Whatever happens, a proposal or a remembered wait is out of date. */
  state->has_proposal = state->has_wait = FALSE;
  SAND_CLEAR (state->proposal);
  SAND_CLEAR (state->wait);

  return fold->apply (state, sand_opponent_event (event));
}
