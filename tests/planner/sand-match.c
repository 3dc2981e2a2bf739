/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "planner/sand-match.h"

#include <time.h>

#include "rules/opponent/sand-opponent-query.h"
#include "rules/turn/sand-turn.h"

#define MAX_TURNS 100
#define NEAR 3
#define N_OTHER_ROLLS 16

/* One turn of one side. */
typedef struct
{
  SandPosition start;
  SandHexSet origins[SAND_MAX_HEXES]; /* of the move that was to end on each hex */
  gboolean owes_move;
  double ms;
} Turn;

static SandAction
pass (const SandState *observed, SandAiContext *context)
{
  g_autoptr (GArray) actions = sand_state_list_actions (observed);

  for (guint i = 0; i < actions->len; i++)
    if (g_array_index (actions, SandAction, i).kind == SAND_OPPONENT_DONE
        || g_array_index (actions, SandAction, i).kind == SAND_OPPONENT_DECLINE)
      return g_array_index (actions, SandAction, i);

  return g_array_index (actions, SandAction, 0);
}

SandChooseFunc
sand_match_find_chooser (const char *name)
{
  const SandAi *ai = sand_ai_for (&sand_opponent_system);
  const SandBot *bot = sand_ai_find_bot (ai, name, NULL);

  if (bot != NULL)
    return bot->choose;

  return g_str_equal (name, "pass") ? pass : g_str_equal (name, "level") ? ai->choose : NULL;
}

static gboolean
is_reversal (const Turn *last, const SandOpponentState *state, const SandOpponentAction *action)
{
  const SandPosition *now = &state->board;
  const SandSide enemy = sand_side_other (state->base.active);
  SandHexSet near =
    sand_hexes_and (sand_hexes_or (sand_hexes_within (now->grid, action->move.from, NEAR),
                                   sand_hexes_within (now->grid, action->move.to, NEAR)),
                    sand_hexes_or (now->occupied[enemy], last->start.occupied[enemy]));
  SandHex hex;

  if (!sand_hexes_has (last->origins[action->move.from], action->move.to)
      || now->units[action->move.from].figures != last->start.units[action->move.to].figures)
    return FALSE;

  while (sand_hexes_pop (&near, &hex))
    if (now->units[hex].figures != last->start.units[hex].figures)
      return FALSE;

  return TRUE;
}

/* A card for longer moves is not idle once a unit moves, or if the enemy cancels it with mud. */
static void
clear_debt (SandMatch *match, Turn *turn, SandSide side)
{
  match->n_idle_cards[side] -= turn->owes_move;
  turn->owes_move = FALSE;
}

static void
watch (SandMatch *match,
       const Turn *last,
       Turn *turn,
       const SandOpponentState *state,
       const SandOpponentAction *action)
{
  const SandDeck *deck = &sand_opponent_setup_of (state)->decks[SAND_DECK_COMBAT];
  const SandSide side = state->base.active;

  if (action->kind == SAND_OPPONENT_MOVE)
    {
      match->n_moves[side]++;
      match->n_reversals[side] += is_reversal (last, state, action);
      sand_hexes_add (&turn->origins[action->move.to], action->move.from);
      clear_debt (match, turn, side);
    }
  else if (action->kind == SAND_OPPONENT_COMBAT
           && deck->cards[action->combat.card].effect == SAND_EFFECT_EXTRA_MOVE)
    {
      match->n_move_cards[side]++;
      match->n_idle_cards[side]++;
      turn->owes_move = TRUE;
    }
}

/* A roll's luck is the chance of winning after it, less the mean after some other rolls. However
 * poor that chance may be as a guess, the luck is 0 on average. */
static void
roll (SandMatch *match, SandBattle *battle)
{
  const SandState *state = sand_battle_get_state (battle);
  const SandChance chance = sand_battle_get_prompt (battle).chance;
  SandRandom random = sand_battle_get_thinking_random (battle);
  const gboolean counts = match->measures_luck && chance.die != NULL;

  for (int i = 0; counts && i < N_OTHER_ROLLS; i++)
    {
      const SandList faces = sand_chance_resolve (&chance, sand_random_next (&random), 0);
      const SandAction action = sand_action_for_chance (state->setup, &chance, &faces);
      g_autoptr (SandState) other = sand_state_copy (state);

      sand_opponent_decide (&(SandJournal){ other }, &action);
      match->luck -=
        sand_opponent_chance_to_win (sand_opponent_state (other), SAND_SIDE_FIRST) / N_OTHER_ROLLS;
    }

  sand_battle_roll (battle);
  if (counts)
    match->luck += sand_opponent_chance_to_win (sand_opponent_state (state), SAND_SIDE_FIRST);
}

static void
play_turn (SandMatch *match, SandBattle *battle, const Turn *last, Turn *turn)
{
  const SandOpponentState *state = sand_opponent_state (sand_battle_get_state (battle));
  const SandSide side = state->base.active;

  *turn = (Turn){ state->board };
  while (state->base.active == side && state->base.outcome == SAND_OUTCOME_PLAYING)
    {
      const SandPrompt prompt = sand_battle_get_prompt (battle);
      const clock_t start = clock ();
      SandAction action;

      if (prompt.actor == SAND_ACTOR_GENERATOR)
        {
          roll (match, battle);
          continue;
        }

      action = sand_ai_choose (battle, match->choosers[prompt.side], NULL);
      if (prompt.side == side)
        {
          turn->ms += 1e3 * (double) (clock () - start) / CLOCKS_PER_SEC;
          watch (match, last, turn, state, sand_opponent_action (&action));
        }
      else if (action.kind == SAND_OPPONENT_COMBAT
               && sand_opponent_get_wait (state).moment == SAND_MOMENT_ENEMY_COMMAND)
        clear_debt (match, turn, side);

      if (prompt.actor == SAND_ACTOR_COMPUTER)
        sand_battle_act_for_computer (battle, &action);
      else
        g_assert_true (sand_battle_act (battle, &action, NULL));
    }
}

SandBattle *
sand_match_play (SandMatch *match, const SandSetup *setup, guint64 seed)
{
  SandBattle *battle = sand_battle_new (setup, seed);
  const SandState *state = sand_battle_get_state (battle);
  Turn turns[SAND_N_SIDES] = { 0 };

  while (state->outcome == SAND_OUTCOME_PLAYING && state->turn <= MAX_TURNS)
    {
      const SandSide side = state->active;
      const Turn last = turns[side];

      if (match->turn_starts != NULL)
        g_array_append_vals (match->turn_starts, state, 1);
      play_turn (match, battle, &last, &turns[side]);
      if (match->turn_ms[side] != NULL)
        g_array_append_val (match->turn_ms[side], turns[side].ms);
    }

  return battle;
}
