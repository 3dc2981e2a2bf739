/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/battalion/sand-battalion-private.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

enum
{
  DECK_STREAM,
  DIE_STREAM,
  IDLE_STREAM,
};

static SandChance
roll_on (int stream)
{
  return (
    SandChance){ .count = 1, .die = &sand_d6, .stream = stream, .answer = SAND_BATTALION_ROLL };
}

static SandChance
turn_up (const SandBattalionState *state, int count)
{
  return (SandChance){
    .count = CLAMP (count, 0, state->unseen.size),
    .pile = &state->unseen,
    .stream = DECK_STREAM,
    .answer = SAND_BATTALION_DRAW,
  };
}

int
sand_battalion_count_shelled (const SandBattalionState *state)
{
  return MIN ((state->roll + 1) / 2, sand_battalion_deck_size (state));
}

static SandChance
await_fire (const SandBattalionState *state)
{
  const SandBattalionEffect effect = sand_battalion_effect_of (state, state->fire);

  if (state->suppressing
      || (effect != SAND_BATTALION_HIT_HAND && effect != SAND_BATTALION_HIT_DECK))
    return (SandChance){ 0 };

  if (state->roll == 0)
    return roll_on (DIE_STREAM);

  return turn_up (state, effect == SAND_BATTALION_HIT_DECK
                           ? sand_battalion_count_shelled (state) - state->seen.length
                           : 0);
}

SandChance
sand_battalion_awaited (const SandBattalionState *state)
{
  /* Cards already seen on top of the deck are drawn first, and need no chance. */
  const int missing = state->seen.length == 0 ? SAND_BATTALION_HAND - state->n_hand : 0;
  const gboolean looks =
    state->ability == SAND_BATTALION_BARRAGE || state->ability == SAND_BATTALION_SCOUT;

  switch (state->phase)
    {
    case SAND_BATTALION_DEALING:
      return turn_up (state, missing);
    case SAND_BATTALION_FILLING:
      return turn_up (state, MIN (missing, 1));
    case SAND_BATTALION_USING:
      return turn_up (state, looks ? SAND_BATTALION_LOOK - state->seen.length : 0);
    case SAND_BATTALION_UNDER_FIRE:
      return await_fire (state);
    case SAND_BATTALION_ORDERING:
    default:
      return (SandChance){ 0 };
    }
}

gboolean
sand_battalion_can_choose (const SandBattalionState *state, SandBattalionAbility ability, int card)
{
  switch (ability)
    {
    case SAND_BATTALION_ATTACH:
      return state->n_line > 0 && sand_battalion_find_in_hand (state, card) >= 0
             && sand_battalion_company_of (card) != sand_battalion_run (state).company;
    case SAND_BATTALION_RECOVER:
      /* Two cards that could recover each other would stop the clock for ever. */
      return state->discards.copies[card] > 0
             && sand_battalion_ability_of (state, card) != SAND_BATTALION_RECOVER;
    case SAND_BATTALION_SCOUT:
      return sand_list_count (&state->seen, card) > 0;
    default:
      return FALSE;
    }
}

gboolean
sand_battalion_is_choosing (const SandBattalionState *state)
{
  const SandBattalionAbility ability = state->ability;

  if (state->phase != SAND_BATTALION_USING
      || (ability != SAND_BATTALION_ATTACH && ability != SAND_BATTALION_RECOVER
          && ability != SAND_BATTALION_SCOUT))
    return FALSE;

  for (int card = 0; card < SAND_BATTALION_N_UNITS; card++)
    if (sand_battalion_can_choose (state, ability, card))
      return TRUE;

  return FALSE;
}

SandPrompt
sand_battalion_prompt (const SandState *base)
{
  const SandBattalionState *state = sand_battalion_state (base);
  const SandChance chance = sand_battalion_awaited (state);

  if (chance.count > 0)
    return (SandPrompt){ SAND_ACTOR_GENERATOR, SAND_SIDE_FIRST, chance };

  if (state->phase == SAND_BATTALION_ORDERING || sand_battalion_is_choosing (state))
    return (SandPrompt){ SAND_ACTOR_PLAYER, SAND_SIDE_FIRST };

  /* Only a file that was cut short in the middle of a step stops here. A roll that nothing reads
   * sets the rules going again. */
  return (SandPrompt){ SAND_ACTOR_GENERATOR, SAND_SIDE_FIRST, roll_on (IDLE_STREAM) };
}

static gboolean
is_barred (const SandBattalionState *state, int card)
{
  return sand_battalion_type_of (card) == sand_battalion_barred (state);
}

static void
add_move (SandBattalionMoves *moves, SandBattalionActionKind kind, int card)
{
  moves->items[moves->length++] = (SandBattalionMove){ kind, card };
}

void
sand_battalion_list_moves (const SandBattalionState *state, SandBattalionMoves *moves)
{
  moves->length = 0;

  if (state->phase == SAND_BATTALION_USING)
    {
      for (int card = 0; card < SAND_BATTALION_N_UNITS; card++)
        if (sand_battalion_can_choose (state, state->ability, card))
          add_move (moves, SAND_BATTALION_CHOOSE, card);
      return;
    }

  for (int place = 0; place < state->n_hand; place++)
    {
      const int card = state->hand[place].card;

      if (sand_battalion_find_in_hand (state, card) < place)
        continue;

      if (!is_barred (state, card))
        add_move (moves, SAND_BATTALION_ATTACK, card);
      add_move (moves, SAND_BATTALION_ABILITY, card);
    }

  add_move (moves, SAND_BATTALION_REDRAW, 0);
}

void
sand_battalion_list_actions (const SandState *base, GArray *actions)
{
  SandBattalionMoves moves = { 0 };

  if (sand_battalion_prompt (base).actor == SAND_ACTOR_PLAYER)
    sand_battalion_list_moves (sand_battalion_state (base), &moves);

  for (int i = 0; i < moves.length; i++)
    {
      const SandAction action = sand_battalion_move_to_action (moves.items[i]);

      g_array_append_val (actions, action);
    }
}

static gboolean
check_choice (const SandBattalionState *state, int card, GError **error)
{
  if (state->phase != SAND_BATTALION_USING)
    return sand_refuse (error, _ ("No ability is waiting for a choice"));

  if (sand_battalion_can_choose (state, state->ability, card))
    return TRUE;

  if (state->ability == SAND_BATTALION_ATTACH)
    return sand_refuse (error, _ ("Attach needs a card in hand that is not of the run’s company"));

  if (state->ability == SAND_BATTALION_RECOVER)
    return sand_refuse (error, _ ("Recover needs a discarded card that cannot itself Recover"));

  return sand_refuse (error, _ ("Scout needs one of the cards turned up"));
}

static gboolean
refuse_barred (const SandBattalionState *state, GError **error)
{
  const char *type = sand_battalion_type_name (sand_battalion_barred (state));

  if (state->n_line > 0)
    return sand_refuse (error, _ ("%s is barred: a card cannot follow one of its own type"), type);

  return sand_refuse (error, _ ("%s is barred: that type completed the last run"), type);
}

static gboolean
check_order (const SandBattalionState *state, SandBattalionMove move, GError **error)
{
  if (state->phase != SAND_BATTALION_ORDERING)
    return sand_refuse (error, _ ("First choose a card for %s"),
                        sand_battalion_ability_name (state->ability));

  if (move.kind == SAND_BATTALION_REDRAW)
    return TRUE;

  if (sand_battalion_find_in_hand (state, move.card) < 0)
    return sand_refuse (error, _ ("%s is not in your hand"), sand_battalion_card_name (move.card));

  return move.kind == SAND_BATTALION_ABILITY || !is_barred (state, move.card)
         || refuse_barred (state, error);
}

gboolean
sand_battalion_check (const SandState *base, const SandAction *base_action, GError **error)
{
  const SandBattalionAction *action = sand_battalion_action (base_action);
  const SandPrompt prompt = sand_battalion_prompt (base);

  if (prompt.actor == SAND_ACTOR_GENERATOR && base_action->kind != prompt.chance.answer)
    return sand_refuse (error, _ ("Wait until it is your move"));

  if (action->kind == SAND_BATTALION_DRAW)
    return sand_chance_check (&prompt.chance, &action->draw.cards, error);
  if (action->kind == SAND_BATTALION_ROLL)
    return sand_chance_check (&prompt.chance, &action->roll.face, error);

  if (action->kind == SAND_BATTALION_CONCEDE)
    return TRUE;
  if (action->kind == SAND_BATTALION_CHOOSE)
    return check_choice (sand_battalion_state (base), action->move.card, error);

  return check_order (sand_battalion_state (base), sand_battalion_move_from_action (base_action),
                      error);
}
