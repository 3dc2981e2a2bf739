/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/bidding/sand-stakes.h"

#include "rules/command/points/sand-bids.h"

SandCandidate
sand_candidate_for_mission (const GArray *candidates, const SandMission *mission)
{
  const SandHex at = mission->n_steps > 0 ? mission->path[mission->n_steps - 1] : mission->origin;
  SandCandidate found = { .from = mission->origin, .leader = mission->leader };
  int likeness = 0;

  for (guint i = 0; i < candidates->len; i++)
    {
      const SandCandidate *each = &g_array_index (candidates, SandCandidate, i);
      const int like =
        4 * (each->target == mission->target) + 2 * (each->at == at)
        + ((each->action == SAND_UNIT_ACTION_LEAVE) == (mission->task == SAND_MISSION_LEAVE));

      if (each->from == mission->origin && each->leader == mission->leader
          && like > MAX (likeness, 1))
        {
          found = *each;
          likeness = like;
        }
    }

  found.at = at;
  found.target = mission->target;

  return found;
}

/* An order is lost with its unit's hex. Its attack is lost with its target's, and the rest with its
 * way. */
static double
get_loss (const SandStake *stake, SandSide side, const SandCandidate *first)
{
  const SandCandidate *order = &stake->order;
  const double worth = MAX (0, stake->worth);
  const double march = CLAMP (order->gain - order->blow, 0, worth);
  const gboolean attacks = first->target != SAND_HEX_NONE;
  double loss = 0;

  if (first->at != first->from && sand_hexes_has (stake->path, first->at))
    loss = side == stake->side ? worth : march;
  else if (order->target != SAND_HEX_NONE && order->target == first->from
           && sand_candidate_moves (first))
    loss = worth - march;
  else if (attacks && order->target == first->target)
    loss = first->stops * order->blow;

  return attacks && first->target == order->from ? loss + first->stops * (worth - loss) : loss;
}

double
sand_stakes_get_forestalled (const SandStakes *stakes, SandSide side, const SandCandidate *order)
{
  double sum = 0;

  for (const SandStake *stake = stakes->stakes; stake < stakes->stakes + stakes->n_stakes; stake++)
    sum += (stake->side == side ? -1 : 1) * get_loss (stake, side, order);

  return sum;
}

static GArray *
list_for_chain (const SandGameAi *ai,
                const SandOpponentState *state,
                SandStyle style,
                SandSide side)
{
  const SandOpponentChain *chain = &state->chain;
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (SandCandidate));
  SandHexSet pieces = { 0 };
  gboolean shells = FALSE;

  for (const SandMission *mission = chain->missions; mission < chain->missions + chain->n_missions;
       mission++)
    if (mission->bid >= chain->n_waiting || chain->bids[mission->bid].side != side)
      continue;
    else if (mission->origin == SAND_HEX_NONE)
      shells = TRUE;
    else
      sand_hexes_add (&pieces, mission->origin);

  if (sand_hexes_any (pieces))
    ai->planner->list_candidates (ai, state, style, side, pieces, candidates);
  if (shells)
    ai->planner->list_bombardments (state, style, side, candidates);

  return candidates;
}

void
sand_stakes_read (SandStakes *stakes,
                  const SandGameAi *ai,
                  const SandOpponentState *state,
                  SandStyle style)
{
  const SandOpponentChain *chain = &state->chain;
  g_autoptr (GArray) first = list_for_chain (ai, state, style, SAND_SIDE_FIRST);
  g_autoptr (GArray) second = list_for_chain (ai, state, style, SAND_SIDE_SECOND);

  stakes->n_stakes = 0;
  for (int i = 0; i < chain->n_missions && chain->missions[i].bid < chain->n_waiting; i++)
    {
      const SandMission *mission = &chain->missions[i];
      SandStake stake = { .side = chain->bids[mission->bid].side, .bid = mission->bid };

      stake.order =
        sand_candidate_for_mission (stake.side == SAND_SIDE_FIRST ? first : second, mission);
      stake.worth =
        stake.order.gain + sand_stakes_get_forestalled (stakes, stake.side, &stake.order);
      for (int step = 0; step < mission->n_steps; step++)
        sand_hexes_add (&stake.path, mission->path[step]);

      stakes->stakes[stakes->n_stakes++] = stake;
    }
}
