/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/battalion/sand-battalion-private.h"

typedef gboolean (*ApplyFunc) (SandBattalionState *state, const SandBattalionEvent *event);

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
holds (const SandBattalionState *state, SandBattalionHandCard held)
{
  return held.place < state->n_hand && state->hand[held.place].card == held.card;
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
dealt (SandBattalionState *state, const SandBattalionEvent *event)
{
  for (int i = 0; i < event->dealt.cards.length; i++)
    {
      const int card = event->dealt.cards.items[i];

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
shuffled_back (SandBattalionState *state, const SandBattalionEvent *event)
{
  for (SandBattalionFire fire = 0; fire < SAND_BATTALION_N_FIRES; fire++)
    sand_pile_add (&state->unseen, sand_battalion_fire_card (fire), state->aside[fire]);
  memset (state->aside, 0, sizeof state->aside);

  state->unseen = sand_battalion_deck_left (state);
  state->seen = (SandList){ 0 };

  return TRUE;
}

static gboolean
turn_begun (SandBattalionState *state, const SandBattalionEvent *event)
{
  const int step = event->turn.number - state->base.turn;

  state->base.turn = event->turn.number;
  state->phase = SAND_BATTALION_ORDERING;

  return state->n_hand == SAND_BATTALION_HAND && !sand_battalion_has_fire_aside (state)
         && (step == 1 || event->turn.number == 1) && step >= 0;
}

static gboolean
attacked (SandBattalionState *state, const SandBattalionEvent *event)
{
  if (!holds (state, event->attacked))
    return FALSE;

  state->line[state->n_line++] = take_from_hand (state, event->attacked.place);

  return resume_filling (state);
}

static gboolean
discard_from_line (SandBattalionState *state, int n_cards)
{
  if (n_cards > state->n_line)
    return FALSE;

  for (int i = 0; i < n_cards; i++)
    discard (state, take_from_line (state).printed);

  return TRUE;
}

static gboolean
line_hit (SandBattalionState *state, const SandBattalionEvent *event)
{
  return discard_from_line (state, event->line_hit.n_cards);
}

static gboolean
run_closed (SandBattalionState *state, const SandBattalionEvent *event)
{
  if (sand_battalion_run (state).company != event->run.company)
    return FALSE;

  state->closer = sand_battalion_barred (state);

  return discard_from_line (state, state->n_line);
}

static gboolean
objective_taken (SandBattalionState *state, const SandBattalionEvent *event)
{
  if (sand_battalion_objectives_left (state, event->run.company) == 0)
    return FALSE;

  state->taken[event->run.company]++;
  state->base.score[SAND_SIDE_FIRST]++;

  return run_closed (state, event);
}

static gboolean
hand_discarded (SandBattalionState *state, const SandBattalionEvent *event)
{
  while (state->n_hand > 0)
    discard (state, take_from_hand (state, state->n_hand - 1).printed);
  state->phase = SAND_BATTALION_DEALING;

  return TRUE;
}

static gboolean
discard_from_hand (SandBattalionState *state, SandBattalionHandCard held)
{
  if (!holds (state, held))
    return FALSE;

  discard (state, take_from_hand (state, held.place).printed);

  return TRUE;
}

static gboolean
hand_hit (SandBattalionState *state, const SandBattalionEvent *event)
{
  return discard_from_hand (state, event->hand_hit);
}

static gboolean
ability_used (SandBattalionState *state, const SandBattalionEvent *event)
{
  state->phase = SAND_BATTALION_USING;
  state->ability = event->used.ability;

  return discard_from_hand (state, event->used.spent);
}

static gboolean
looked (SandBattalionState *state, const SandBattalionEvent *event)
{
  for (int i = 0; i < event->looked.cards.length; i++)
    {
      if (state->seen.length == SAND_BATTALION_LOOK
          || !sand_pile_take (&state->unseen, event->looked.cards.items[i]))
        return FALSE;

      sand_list_append (&state->seen, event->looked.cards.items[i]);
    }

  return TRUE;
}

static gboolean
fell_back (SandBattalionState *state, const SandBattalionEvent *event)
{
  return state->n_line > 0 && state->line[state->n_line - 1].card == event->fell_back.card
         && add_to_hand (state, take_from_line (state)) && resume_filling (state);
}

static gboolean
suppression_begun (SandBattalionState *state, const SandBattalionEvent *event)
{
  state->suppressing = TRUE;

  return resume_filling (state);
}

static gboolean
barrage_landed (SandBattalionState *state, const SandBattalionEvent *event)
{
  for (int i = 0; i < event->barrage.cards.length; i++)
    {
      if (!sand_list_remove (&state->seen, event->barrage.cards.items[i]))
        return FALSE;

      discard (state, event->barrage.cards.items[i]);
    }

  return resume_filling (state);
}

static gboolean
attached (SandBattalionState *state, const SandBattalionEvent *event)
{
  const SandBattalionHandCard unit = event->attached.unit;

  if (!holds (state, unit))
    return FALSE;

  state->hand[unit.place].card =
    sand_battalion_unit_card (event->attached.company, sand_battalion_type_of (unit.card));

  return resume_filling (state);
}

static gboolean
recovered (SandBattalionState *state, const SandBattalionEvent *event)
{
  return sand_pile_take (&state->discards, event->recovered.card)
         && add_card_to_hand (state, event->recovered.card) && resume_filling (state);
}

static gboolean
scouted (SandBattalionState *state, const SandBattalionEvent *event)
{
  return sand_list_remove (&state->seen, event->scouted.card)
         && add_card_to_hand (state, event->scouted.card) && resume_filling (state);
}

static gboolean
nothing_done (SandBattalionState *state, const SandBattalionEvent *event)
{
  return resume_filling (state);
}

static gboolean
drawn (SandBattalionState *state, const SandBattalionEvent *event)
{
  return take_from_deck (state, event->drawn.card) && add_card_to_hand (state, event->drawn.card);
}

static gboolean
fire_drawn (SandBattalionState *state, const SandBattalionEvent *event)
{
  if (!sand_battalion_is_fire (event->fire_drawn.card))
    return FALSE;

  state->phase = SAND_BATTALION_UNDER_FIRE;
  state->fire = event->fire_drawn.card;

  return take_from_deck (state, event->fire_drawn.card);
}

static gboolean
fire_suppressed (SandBattalionState *state, const SandBattalionEvent *event)
{
  const gboolean was_suppressing = state->suppressing;

  state->suppressing = FALSE;

  return was_suppressing;
}

static gboolean
fire_rolled (SandBattalionState *state, const SandBattalionEvent *event)
{
  if (state->roll != 0 || event->rolled.face.length != 1)
    return FALSE;

  state->roll = sand_d6_pips (event->rolled.face.items[0]);

  return TRUE;
}

static gboolean
fire_missed (SandBattalionState *state, const SandBattalionEvent *event)
{
  return TRUE;
}

static gboolean
deck_hit (SandBattalionState *state, const SandBattalionEvent *event)
{
  for (int i = 0; i < event->deck_hit.cards.length; i++)
    {
      if (!take_from_deck (state, event->deck_hit.cards.items[i]))
        return FALSE;

      discard (state, event->deck_hit.cards.items[i]);
    }

  return TRUE;
}

static gboolean
fire_spent (SandBattalionState *state, const SandBattalionEvent *event)
{
  discard (state, state->fire);

  return resume_filling (state);
}

static gboolean
ended (SandBattalionState *state, const SandBattalionEvent *event)
{
  state->base.outcome = sand_outcome_won_by (event->ended.won ? SAND_SIDE_FIRST : SAND_SIDE_SECOND);

  return event->ended.won == (sand_battalion_points (state) == SAND_BATTALION_VICTORY);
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
         && handlers[event->kind].apply (state, sand_battalion_event (event));
}
