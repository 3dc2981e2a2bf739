/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/bidding/sand-bidder.h"

#include <glib/gi18n.h>

#include "ai/bidding/sand-bid-plan.h"
#include "ai/board/sand-hint-words.h"
#include "core/sand-text.h"
#include "rules/command/points/sand-bids.h"
#include "rules/turn/sand-turn.h"

gboolean
sand_bidder_is_asked (const SandOpponentState *observed)
{
  const SandOpponentPhase phase = sand_opponent_get_wait (observed).phase;

  return phase == SAND_OPPONENT_PHASE_COMMAND || phase == SAND_OPPONENT_PHASE_INTERRUPT
         || (phase == SAND_OPPONENT_PHASE_FIGHT && observed->chain.carrying);
}

static gboolean
is_legal (const SandOpponentState *state, SandAction action)
{
  return sand_state_check (&state->base, &action, NULL);
}

static SandAction
choose_attack (const SandGameAi *ai, const SandOpponentState *state, SandStyle style)
{
  const SandOpponentWait wait = sand_opponent_get_wait (state);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (SandCandidate));
  SandAction best = { SAND_OPPONENT_DONE };
  double most = 0;

  ai->planner->list_candidates (ai, state, style, wait.side, sand_hexes_only (wait.hex),
                                candidates);
  for (guint i = 0; i < candidates->len; i++)
    {
      const SandCandidate *each = &g_array_index (candidates, SandCandidate, i);
      const SandAction attack = SAND_OPPONENT_ACTION (
        SAND_OPPONENT_ATTACK, .attack = { each->from, each->target, SAND_OPPONENT_NO_CARD });

      if (each->target != SAND_HEX_NONE && each->at == each->from && each->gain > most
          && is_legal (state, attack))
        {
          most = each->gain;
          best = attack;
        }
    }

  return best;
}

static SandAction
give_part (const SandCandidate *part, int price)
{
  static const SandMissionTask tasks[] = {
    [SAND_UNIT_ACTION_CUT] = SAND_MISSION_CUT,
    [SAND_UNIT_ACTION_LEAVE] = SAND_MISSION_LEAVE,
    [SAND_UNIT_ACTION_WORK] = SAND_MISSION_WORK,
  };

  if (part->from == SAND_HEX_NONE)
    return SAND_OPPONENT_ACTION (SAND_OPPONENT_COMMAND_ARTILLERY,
                                 .command_artillery = { part->target, price });

  return SAND_OPPONENT_ACTION (SAND_OPPONENT_COMMAND,
                               .command = { part->from,
                                            part->at != part->from ? part->at : SAND_HEX_NONE,
                                            .target = part->target, .task = tasks[part->action],
                                            .price = price, .leader = part->leader });
}

/* A group is given piece by piece, and paid for with the last. */
static SandAction
get_next_step (const SandOpponentState *state, const SandBidPlan *plan)
{
  const SandHexSet drafted = sand_bids_find_drafted (state);
  const int given = sand_hexes_count (drafted);

  if (given < plan->n_parts)
    return give_part (&plan->parts[given], given + 1 == plan->n_parts ? plan->price : 0);

  if (given > 0)
    return SAND_OPPONENT_ACTION (
      SAND_OPPONENT_PAY, .pay = { MAX (plan->price, sand_bids_get_least_price (state, drafted)) });

  return (SandAction){ state->chain.stage == SAND_CHAIN_ANSWERING ? SAND_OPPONENT_DECLINE
                                                                  : SAND_OPPONENT_DONE };
}

/* Leaves out the orders that are for doing nothing, for a leader who must stay with his unit, or
 * the same as @refused. */
static void
sift (GArray *candidates, const SandOpponentState *state, const SandCandidate *refused)
{
  const SandHexSet detachable = sand_bids_find_detachable (state);

  for (guint i = candidates->len; i-- > 0;)
    {
      const SandCandidate *each = &g_array_index (candidates, SandCandidate, i);

      if ((each->at == each->from && each->action == SAND_UNIT_ACTION_NONE)
          || (each->leader && !sand_hexes_has (detachable, each->from))
          || (refused != NULL && each->from == refused->from && each->at == refused->at
              && each->action == refused->action && each->target == refused->target))
        g_array_remove_index_fast (candidates, i);
    }
}

static SandBidPlan
make_plan (const SandGameAi *ai, const SandOpponentState *state, SandStyle style)
{
  const SandSide side = sand_bids_find_bidder (state);
  const SandHexSet drafted = sand_bids_find_drafted (state);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (SandCandidate));
  SandBidPlan plan = { 0 };
  SandStakes stakes;

  if (style == SAND_STYLE_GREEDY && sand_hexes_any (drafted))
    return plan;

  sand_stakes_read (&stakes, ai, state, style);
  ai->planner->list_candidates (
    ai, state, style, side, sand_hexes_or (drafted, sand_bids_find_free (state, side)), candidates);
  if (sand_bids_check_artillery (state, NULL))
    ai->planner->list_bombardments (state, style, side, candidates);

  /* A planner may see a use for a piece that no single order can declare. */
  sift (candidates, state, NULL);
  for (;;)
    {
      plan = style == SAND_STYLE_GREEDY ? sand_bid_plan_find_greedily (state, &stakes, candidates)
                                        : sand_bid_plan_find (state, &stakes, candidates);
      if (plan.n_parts <= sand_hexes_count (drafted)
          || is_legal (state, get_next_step (state, &plan)))
        return plan;

      sift (candidates, state, &plan.parts[sand_hexes_count (drafted)]);
    }
}

/* The game's own planner knows what its combat cards are worth. */
static gboolean
choose_card (const SandGameAi *ai,
             const SandOpponentState *state,
             SandStyle style,
             SandAction *action)
{
  const SandOpponentWait wait = sand_opponent_get_wait (state);

  return wait.moment != SAND_MOMENT_NONE
         && sand_opponent_mode_of (state)->find_playable (state, wait.side, wait.moment) != 0
         && ai->planner->choose (ai, state, style, action) && action->kind == SAND_OPPONENT_COMBAT;
}

/* @plan is filled in only if the answer is a bid, or the refusal of one. */
static SandAction
choose (const SandGameAi *ai, const SandOpponentState *state, SandStyle style, SandBidPlan *plan)
{
  SandAction card;

  if (state->chain.carrying)
    return choose_attack (ai, state, style);
  if (choose_card (ai, state, style, &card))
    return card;

  *plan = make_plan (ai, state, style);

  return get_next_step (state, plan);
}

SandAction
sand_bidder_choose (const SandGameAi *ai, const SandOpponentState *observed, SandStyle style)
{
  SandBidPlan plan;

  return choose (ai, observed, style, &plan);
}

static void
say_odds (GString *text, const SandOpponentState *state, SandHex from, SandHex at, SandHex target)
{
  SandStance stance = sand_stance (&state->board, from);
  SandList path = { 0 };
  SandBlow blow;
  SandOdds odds;

  if (at != from)
    sand_opponent_find_path (state, &(SandMoveDetails){ from, at }, &path, &stance, NULL);

  blow = sand_game_play_of (state)->get_attack (state, stance, target);
  odds = sand_blow_get_odds (&blow, &sand_opponent_ruleset_of (state)->die);
  sand_hint_say_odds (text, &odds);
}

static void
say_part (GString *text, const SandOpponentState *state, const SandCandidate *part)
{
  if (part->from == SAND_HEX_NONE)
    sand_say (text, _ ("On average that gains most."));
  else if (part->target != SAND_HEX_NONE)
    say_odds (text, state, part->from, part->at, part->target);
  else if (part->action == SAND_UNIT_ACTION_NONE)
    sand_hint_say_purpose (text, state, SAND_HEX_NONE);
  else
    sand_hint_say_order (text, state, part->from, part->at, part->action, part->target);
}

static void
say_reason (GString *text, const SandOpponentState *state, const SandBidPlan *plan)
{
  const int given = sand_hexes_count (sand_bids_find_drafted (state));
  SandHexSet pieces = { 0 };

  if (plan->n_parts == 0)
    {
      sand_say (text, "%s",
                state->chain.stage == SAND_CHAIN_ANSWERING
                  ? _ ("Your points will do more in your own turn.")
                  : _ ("Nothing on offer is worth its price or its risk."));
      return;
    }

  for (int i = 0; i < plan->n_parts; i++)
    {
      const SandCandidate *part = &plan->parts[i];

      if (part->from != SAND_HEX_NONE)
        sand_hexes_add (&pieces, part->from);
      if (i == given)
        say_part (text, state, part);
      else if (i > given)
        sand_hint_say_order (text, state, part->from, part->at, part->action, part->target);
    }

  if (plan->forestalled > 0)
    sand_say (text, _ ("Getting in first may forestall the enemy’s order."));
  if (plan->n_parts > 1)
    sand_say (text, _ ("A group shares one price, which the enemy must outbid."));
  if (plan->price > sand_bids_get_least_price (state, pieces))
    sand_say (text, _ ("The higher price guards the order against an interrupt."));
}

void
sand_bidder_hint (const SandGameAi *ai, const SandOpponentState *observed, GArray *hints)
{
  SandBidPlan plan = { 0 };
  SandHint hint = { choose (ai, observed, SAND_STYLE_BEST, &plan) };
  const SandOpponentAction *action = sand_opponent_action (&hint.action);
  g_autofree char *instruction = sand_opponent_describe_action (observed, &hint.action);
  GString *text = g_string_new (instruction);

  if (action->kind == SAND_OPPONENT_ATTACK)
    say_odds (text, observed, action->attack.from, action->attack.from, action->attack.to);
  else if (action->kind == SAND_OPPONENT_COMBAT)
    sand_say (text, _ ("It gains more than it costs, and must come before the first order."));
  else
    say_reason (text, observed, &plan);

  hint.text = g_string_free (text, FALSE);
  g_array_append_val (hints, hint);
}
