/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/opponent/sand-opponent-ai.h"

#include <math.h>

#include "ai/bidding/sand-bidder.h"
#include "ai/lookahead/sand-lookahead.h"
#include "ai/lookahead/sand-turn-memory.h"
#include "ai/sand-chain-tally.h"
#include "ai/value/sand-value-network.h"
#include "config.h"
#include "rules/opponent/sand-opponent-query.h"

#define DECLARE(id) extern const SandGameAi sand_##id##_ai;
#define ADDRESS(id) &sand_##id##_ai,

SAND_FOR_EACH_GAME (DECLARE)

const SandGameAi *
sand_game_ai_for (const SandGame *game)
{
  static const SandGameAi *const all[] = { SAND_FOR_EACH_GAME (ADDRESS) };

  for (gsize i = 0; i < G_N_ELEMENTS (all); i++)
    if (all[i]->game == game)
      return all[i];

  g_assert_not_reached ();
}

/* The side that was the last to make its moves. */
static SandSide
find_mover (const SandOpponentState *state)
{
  const SandOpponentTurn *turn = &state->turn;
  const gboolean moved = turn->stage > SAND_OPPONENT_STAGE_MOVE
                         || sand_opponent_get_wait (state).phase == SAND_OPPONENT_PHASE_FIGHT
                         || turn->n_played > (turn->stage >= SAND_OPPONENT_STAGE_ORDER ? 1 : 0);

  return moved ? state->base.active : sand_side_other (state->base.active);
}

double
sand_opponent_chance_to_win (const SandOpponentState *observed, SandSide side)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (observed);
  const SandSide winner = sand_outcome_winner (observed->base.outcome);
  const SandSide mover = find_mover (observed);
  g_autoptr (SandSurveyor) surveyor = NULL;
  double odds;

  if (winner != SAND_SIDE_NONE)
    return winner == side;
  if (observed->base.outcome != SAND_OUTCOME_PLAYING || !setup->on_board)
    return 0.5;

  surveyor = sand_surveyor_new (sand_game_ai_for (setup->game)->evaluator);
  odds =
    sand_value_committee_judge (sand_value_committee_for (setup->game), surveyor, observed, mover);

  return 1 / (1 + exp (side == mover ? -odds : odds));
}

/* Where there is nothing to plan, as at the table or for a real card, any answer will do. */
static SandAction
choose_with (const SandState *observed, SandAiContext *context, SandStyle style, int budget)
{
  const SandOpponentState *state = sand_opponent_state (observed);
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandGameAi *ai = sand_game_ai_for (setup->game);
  SandAction action;
  gboolean planned;

  if (sand_opponent_get_wait (state).proposed)
    return (SandAction){ SAND_OPPONENT_ACCEPT };
  if (sand_bidder_is_asked (state))
    return sand_bidder_choose (ai, state, style);
  if (g_cancellable_is_cancelled (context->cancellable))
    return sand_choose_at_random (observed, context);

  if (budget > 0 && setup->on_board && setup->orders != SAND_ORDERS_BY_POINTS)
    planned = sand_turn_memory_choose (ai, state, context, budget, &action);
  else
    planned = ai->planner->choose (ai, state, style, &action);

  return planned ? action : sand_choose_at_random (observed, context);
}

SandAction
sand_opponent_choose_at_once (const SandState *observed, SandAiContext *context)
{
  return choose_with (observed, context, SAND_STYLE_LEVEL, 0);
}

static SandAction
choose_for_ai (const SandState *observed, SandAiContext *context)
{
  const gboolean veteran = sand_opponent_setup (observed->setup)->level == SAND_OPPONENT_VETERAN;

  return choose_with (observed, context, SAND_STYLE_LEVEL,
                      veteran ? sand_lookahead_get_budget () : 0);
}

static SandAction
choose_best (const SandState *observed, SandAiContext *context)
{
  return choose_with (observed, context, SAND_STYLE_BEST, sand_lookahead_get_budget ());
}

static SandAction
choose_quickly (const SandState *observed, SandAiContext *context)
{
  return choose_with (observed, context, SAND_STYLE_QUICK, 0);
}

static SandAction
choose_greedily (const SandState *observed, SandAiContext *context)
{
  return choose_with (observed, context, SAND_STYLE_GREEDY, 0);
}

static void
hint (const SandState *observed, SandAiContext *context, GArray *hints)
{
  const SandGameAi *ai = sand_game_ai_for (sand_opponent_setup (observed->setup)->game);

  if (sand_bidder_is_asked (sand_opponent_state (observed)))
    sand_bidder_hint (ai, sand_opponent_state (observed), hints);
  else
    ai->planner->hint (ai, sand_opponent_state (observed), hints);
}

/* The player's own scenarios would make the figures differ from one machine to the next. */
static void
vary (SandNode *settings, guint game)
{
  const char *const *shipped = sand_games_guess (settings)->scenario_ids;

  if (sand_node_get (settings, "side") == NULL)
    sand_node_set (settings, "side", sand_edge_words[game % SAND_N_SIDES]);

  if (sand_node_get (settings, "scenario") == NULL)
    sand_node_set (settings, "scenario",
                   shipped[game / SAND_N_SIDES % g_strv_length ((char **) shipped)]);
}

static void
tally_chains (const SandBattle *battle, SandTally *tally)
{
  SandChainCounts counts = { 0 };

  for (guint i = 0; i < sand_battle_count_events (battle); i++)
    {
      const SandOpponentEvent *event = sand_opponent_event (sand_battle_get_event (battle, i));

      if (event->kind == SAND_OPPONENT_PAID)
        sand_chain_counts_add_bid (&counts, event->paid.price);
      else if (event->kind == SAND_OPPONENT_CHAIN_CLOSED)
        sand_chain_counts_close (&counts);
    }

  sand_chain_counts_tally (&counts, tally);
}

static void
tally_battle (const SandBattle *battle, SandTally *tally)
{
  const SandState *state = sand_battle_get_state (battle);
  const SandOpponentSetup *setup = sand_opponent_setup (state->setup);
  const SandSide winner = sand_outcome_winner (state->outcome);

  sand_tally_add_rate (tally, "ai-win-rate", winner == SAND_OPPONENT_AI, 1);
  if (setup->on_board)
    {
      if (setup->scenario.attacker != SAND_SIDE_NONE)
        sand_tally_add_rate (tally, "attacker-win-rate", winner == setup->scenario.attacker, 1);
      sand_tally_add_rate (tally, "top-win-rate", winner == setup->scenario.board.top, 1);
    }
  sand_tally_add_mean (tally, "turns", state->turn);
  if (setup->orders == SAND_ORDERS_BY_POINTS)
    tally_chains (battle, tally);
}

const SandAi sand_opponent_ai = {
  .system = &sand_opponent_system,
  .choose = choose_for_ai,
  .hint = hint,
  .bots = (const SandBot[]){ { "best", choose_best },
                             { "quick", choose_quickly },
                             { "greedy", choose_greedily },
                             { "random", sand_choose_at_random },
                             { NULL } },
  .vary = vary,
  .tally = tally_battle,
};
