/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/battalion/sand-battalion-private.h"

typedef gboolean (*ApplyFunc) (SandBattalionState *state, const SandArgs *args);

static gboolean
add_to_hand (SandBattalionState *state, SandBattalionUnit unit)
{
  if (state->n_hand == SAND_BATTALION_HAND)
    return FALSE;

  state->hand[state->n_hand++] = unit;

  return TRUE;
}

static gboolean
add_card_to_hand (SandBattalionState *state, int card)
{
  return add_to_hand (state, (SandBattalionUnit){ card, card });
}

static gboolean
holds (const SandBattalionState *state, const SandArgs *args)
{
  return args->from < state->n_hand && state->hand[args->from].card == args->card;
}

static SandBattalionUnit
take_from_hand (SandBattalionState *state, int place)
{
  const SandBattalionUnit unit = state->hand[place];

  for (state->n_hand--; place < state->n_hand; place++)
    state->hand[place] = state->hand[place + 1];
  state->hand[place] = (SandBattalionUnit){ 0 };

  return unit;
}

static SandBattalionUnit
take_from_line (SandBattalionState *state)
{
  const SandBattalionUnit unit = state->line[--state->n_line];

  state->line[state->n_line] = (SandBattalionUnit){ 0 };

  return unit;
}

static gboolean
take_from_deck (SandBattalionState *state, int card)
{
  if (state->seen.length == 0)
    return sand_pile_take (&state->unseen, card);

  return state->seen.items[0] == card && sand_list_remove (&state->seen, card);
}

static void
discard (SandBattalionState *state, int card)
{
  sand_pile_add (&state->discards, card, 1);
}

/* Leaves an ability or enemy fire behind. */
static gboolean
resume_filling (SandBattalionState *state)
{
  state->phase = SAND_BATTALION_FILLING;
  state->ability = 0;
  state->fire = 0;
  state->roll = 0;

  return TRUE;
}

static gboolean
dealt (SandBattalionState *state, const SandArgs *args)
{
  for (int i = 0; i < args->list.length; i++)
    {
      const int card = args->list.items[i];

      if (!take_from_deck (state, card))
        return FALSE;

      if (sand_battalion_is_fire (card))
        state->aside[sand_battalion_fire_of (card)]++;
      else if (!add_card_to_hand (state, card))
        return FALSE;
    }

  return TRUE;
}

static gboolean
shuffled_back (SandBattalionState *state, const SandArgs *args)
{
  for (SandBattalionFire fire = 0; fire < SAND_BATTALION_N_FIRES; fire++)
    sand_pile_add (&state->unseen, sand_battalion_fire_card (fire), state->aside[fire]);
  memset (state->aside, 0, sizeof state->aside);

  state->unseen = sand_battalion_deck_left (state);
  state->seen = (SandList){ 0 };

  return TRUE;
}

static gboolean
turn_begun (SandBattalionState *state, const SandArgs *args)
{
  const int step = args->amount - state->base.turn;

  state->base.turn = args->amount;
  state->phase = SAND_BATTALION_ORDERING;

  return state->n_hand == SAND_BATTALION_HAND && !sand_battalion_has_fire_aside (state)
         && (step == 1 || args->amount == 1) && step >= 0;
}

static gboolean
attacked (SandBattalionState *state, const SandArgs *args)
{
  if (!holds (state, args))
    return FALSE;

  state->line[state->n_line++] = take_from_hand (state, args->from);

  return resume_filling (state);
}

static gboolean
line_hit (SandBattalionState *state, const SandArgs *args)
{
  if (args->amount > state->n_line)
    return FALSE;

  for (int i = 0; i < args->amount; i++)
    discard (state, take_from_line (state).printed);

  return TRUE;
}

static gboolean
run_closed (SandBattalionState *state, const SandArgs *args)
{
  if ((int) sand_battalion_run (state).company != args->to)
    return FALSE;

  state->closer = sand_battalion_barred (state);

  return line_hit (state, &(SandArgs){ .amount = state->n_line });
}

static gboolean
objective_taken (SandBattalionState *state, const SandArgs *args)
{
  if (sand_battalion_objectives_left (state, args->to) == 0)
    return FALSE;

  state->taken[args->to]++;
  state->base.score[SAND_SIDE_FIRST]++;

  return run_closed (state, args);
}

static gboolean
hand_discarded (SandBattalionState *state, const SandArgs *args)
{
  while (state->n_hand > 0)
    discard (state, take_from_hand (state, state->n_hand - 1).printed);
  state->phase = SAND_BATTALION_DEALING;

  return TRUE;
}

static gboolean
hand_hit (SandBattalionState *state, const SandArgs *args)
{
  if (!holds (state, args))
    return FALSE;

  discard (state, take_from_hand (state, args->from).printed);

  return TRUE;
}

static gboolean
ability_used (SandBattalionState *state, const SandArgs *args)
{
  state->phase = SAND_BATTALION_USING;
  state->ability = args->choice;

  return hand_hit (state, args);
}

static gboolean
looked (SandBattalionState *state, const SandArgs *args)
{
  for (int i = 0; i < args->list.length; i++)
    {
      if (state->seen.length == SAND_BATTALION_LOOK
          || !sand_pile_take (&state->unseen, args->list.items[i]))
        return FALSE;

      sand_list_append (&state->seen, args->list.items[i]);
    }

  return TRUE;
}

static gboolean
fell_back (SandBattalionState *state, const SandArgs *args)
{
  return state->n_line > 0 && state->line[state->n_line - 1].card == args->card
         && add_to_hand (state, take_from_line (state)) && resume_filling (state);
}

static gboolean
suppression_begun (SandBattalionState *state, const SandArgs *args)
{
  state->suppressing = TRUE;

  return resume_filling (state);
}

static gboolean
barrage_landed (SandBattalionState *state, const SandArgs *args)
{
  for (int i = 0; i < args->list.length; i++)
    {
      if (!sand_list_remove (&state->seen, args->list.items[i]))
        return FALSE;

      discard (state, args->list.items[i]);
    }

  return resume_filling (state);
}

static gboolean
attached (SandBattalionState *state, const SandArgs *args)
{
  if (!holds (state, args))
    return FALSE;

  state->hand[args->from].card =
    sand_battalion_unit_card (args->to, sand_battalion_type_of (args->card));

  return resume_filling (state);
}

static gboolean
recovered (SandBattalionState *state, const SandArgs *args)
{
  return sand_pile_take (&state->discards, args->card) && add_card_to_hand (state, args->card)
         && resume_filling (state);
}

static gboolean
scouted (SandBattalionState *state, const SandArgs *args)
{
  return sand_list_remove (&state->seen, args->card) && add_card_to_hand (state, args->card)
         && resume_filling (state);
}

static gboolean
nothing_done (SandBattalionState *state, const SandArgs *args)
{
  return resume_filling (state);
}

static gboolean
drawn (SandBattalionState *state, const SandArgs *args)
{
  return take_from_deck (state, args->card) && add_card_to_hand (state, args->card);
}

static gboolean
fire_drawn (SandBattalionState *state, const SandArgs *args)
{
  if (!sand_battalion_is_fire (args->card))
    return FALSE;

  state->phase = SAND_BATTALION_UNDER_FIRE;
  state->fire = args->card;

  return take_from_deck (state, args->card);
}

static gboolean
fire_suppressed (SandBattalionState *state, const SandArgs *args)
{
  const gboolean was_suppressing = state->suppressing;

  state->suppressing = FALSE;

  return was_suppressing;
}

static gboolean
fire_rolled (SandBattalionState *state, const SandArgs *args)
{
  if (state->roll != 0 || args->list.length != 1)
    return FALSE;

  state->roll = sand_d6_pips (args->list.items[0]);

  return TRUE;
}

static gboolean
fire_missed (SandBattalionState *state, const SandArgs *args)
{
  return TRUE;
}

static gboolean
deck_hit (SandBattalionState *state, const SandArgs *args)
{
  for (int i = 0; i < args->list.length; i++)
    {
      if (!take_from_deck (state, args->list.items[i]))
        return FALSE;

      discard (state, args->list.items[i]);
    }

  return TRUE;
}

static gboolean
fire_spent (SandBattalionState *state, const SandArgs *args)
{
  discard (state, state->fire);

  return resume_filling (state);
}

static gboolean
ended (SandBattalionState *state, const SandArgs *args)
{
  state->base.outcome = sand_outcome_won_by (args->choice ? SAND_SIDE_FIRST : SAND_SIDE_SECOND);

  return args->choice == (sand_battalion_points (state) == SAND_BATTALION_VICTORY);
}

enum
{
  DEALING = 1 << SAND_BATTALION_DEALING,
  ORDERING = 1 << SAND_BATTALION_ORDERING,
  USING = 1 << SAND_BATTALION_USING,
  FILLING = 1 << SAND_BATTALION_FILLING,
  UNDER_FIRE = 1 << SAND_BATTALION_UNDER_FIRE,
  ANY_PHASE = DEALING | ORDERING | USING | FILLING | UNDER_FIRE,
};

/* clang-format off */
static const struct
{
  ApplyFunc apply;
  int phases; /* in which the event can happen */
} handlers[SAND_BATTALION_N_EVENTS] = {
  [SAND_BATTALION_DEALT]             = { dealt,             DEALING },
  [SAND_BATTALION_SHUFFLED_BACK]     = { shuffled_back,     DEALING },
  [SAND_BATTALION_TURN_BEGUN]        = { turn_begun,        DEALING | FILLING },
  [SAND_BATTALION_ATTACKED]          = { attacked,          ORDERING },
  [SAND_BATTALION_OBJECTIVE_TAKEN]   = { objective_taken,   FILLING },
  [SAND_BATTALION_RUN_WASTED]        = { run_closed,        FILLING },
  [SAND_BATTALION_HAND_DISCARDED]    = { hand_discarded,    ORDERING },
  [SAND_BATTALION_ABILITY_USED]      = { ability_used,      ORDERING },
  [SAND_BATTALION_LOOKED]            = { looked,            USING },
  [SAND_BATTALION_FELL_BACK]         = { fell_back,         USING },
  [SAND_BATTALION_SUPPRESSION_BEGUN] = { suppression_begun, USING },
  [SAND_BATTALION_BARRAGE_LANDED]    = { barrage_landed,    USING },
  [SAND_BATTALION_ATTACHED]          = { attached,          USING },
  [SAND_BATTALION_RECOVERED]         = { recovered,         USING },
  [SAND_BATTALION_SCOUTED]           = { scouted,           USING },
  [SAND_BATTALION_NOTHING_DONE]      = { nothing_done,      USING },
  [SAND_BATTALION_DRAWN]             = { drawn,             FILLING },
  [SAND_BATTALION_FIRE_DRAWN]        = { fire_drawn,        FILLING },
  [SAND_BATTALION_FIRE_SUPPRESSED]   = { fire_suppressed,   UNDER_FIRE },
  [SAND_BATTALION_FIRE_ROLLED]       = { fire_rolled,       UNDER_FIRE },
  [SAND_BATTALION_FIRE_MISSED]       = { fire_missed,       UNDER_FIRE },
  [SAND_BATTALION_HAND_HIT]          = { hand_hit,          UNDER_FIRE },
  [SAND_BATTALION_LINE_HIT]          = { line_hit,          UNDER_FIRE },
  [SAND_BATTALION_DECK_HIT]          = { deck_hit,          UNDER_FIRE },
  [SAND_BATTALION_FIRE_SPENT]        = { fire_spent,        UNDER_FIRE },
  [SAND_BATTALION_ENDED]             = { ended,             ANY_PHASE },
};
/* clang-format on */

gboolean
sand_battalion_apply (SandState *base, const SandEvent *event)
{
  SandBattalionState *state = (SandBattalionState *) base;

  return base->outcome == SAND_OUTCOME_PLAYING
         && (handlers[event->kind].phases & (1 << state->phase)) != 0
         && handlers[event->kind].apply (state, &event->args);
}
