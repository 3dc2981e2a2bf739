/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/command/points/sand-bids-private.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

/* What a side keeps of its allotment when all its leaders have fallen. */
#define BASE_ALLOTMENT 2

/* Beyond this many hexes from every leader, an order costs more. */
#define LEADER_REACH 3

static int
count_first_leaders (const SandOpponentState *state, SandSide side)
{
  return sand_hexes_count (sand_opponent_setup_of (state)->scenario.board.leaders[side]);
}

int
sand_bids_get_allotment (const SandOpponentState *state, SandSide side)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const int lost_command = setup->scenario.armies[side].command - state->armies[side].command;
  const int full = CLAMP (setup->allotments[side] - lost_command, 1, SAND_MAX_ALLOTMENT);
  const int leaders = count_first_leaders (state, side);
  const int fallen = MAX (0, leaders - sand_hexes_count (state->board.leaders[side]));

  /* The leaders share all but the base between them, as their ratings. */
  return leaders > 0 ? full - (MAX (0, full - BASE_ALLOTMENT) * fallen + leaders - 1) / leaders
                     : full;
}

SandSide
sand_bids_get_turn_side (const SandOpponentState *state)
{
  return state->chain.carrying ? state->chain.owner : state->base.active;
}

static SandBid
get_newest (const SandOpponentState *state)
{
  return state->chain.n_waiting > 0 ? state->chain.bids[state->chain.n_waiting - 1]
                                    : (SandBid){ 0 };
}

SandSide
sand_bids_find_bidder (const SandOpponentState *state)
{
  return sand_chain_find_bidder (state->chain.stage, state->base.active, get_newest (state).side);
}

gboolean
sand_bids_is_interrupting (const SandOpponentState *state)
{
  return (state->chain.carrying ? state->base.active : sand_bids_find_bidder (state))
         != sand_bids_get_turn_side (state);
}

SandHexSet
sand_bids_find_free (const SandOpponentState *state, SandSide side)
{
  SandHexSet units = state->board.occupied[side];
  SandHexSet found = sand_hexes_minus (sand_hexes_minus (state->board.leaders[side], units),
                                       state->chain.leaders_used[side]);
  SandHex hex;

  while (sand_hexes_pop (&units, &hex))
    sand_hexes_put (&found, hex, state->board.units[hex].serial == 0);

  return found;
}

SandHexSet
sand_bids_find_drafted (const SandOpponentState *state)
{
  const SandOpponentChain *chain = &state->chain;
  SandHexSet drafted = { 0 };

  for (int i = 0; i < chain->n_missions; i++)
    if (chain->missions[i].bid == chain->n_bids && chain->missions[i].hex != SAND_HEX_NONE)
      sand_hexes_add (&drafted, chain->missions[i].hex);

  return drafted;
}

int
sand_bids_get_cost (const SandOpponentState *state, SandHexSet pieces)
{
  const SandSide side = sand_bids_find_bidder (state);
  SandHexSet leaders = state->board.leaders[side];
  SandHexSet far = count_first_leaders (state, side) > 0 ? pieces : (SandHexSet){ 0 };
  SandHex hex;

  while (sand_hexes_pop (&leaders, &hex))
    far = sand_hexes_minus (far, sand_hexes_within (state->board.grid, hex, LEADER_REACH));

  return sand_chain_get_cost (MAX (0, sand_hexes_count (pieces) - 1), sand_hexes_count (far));
}

int
sand_bids_get_least_price (const SandOpponentState *state, SandHexSet pieces)
{
  return sand_chain_get_least_price (sand_bids_get_cost (state, pieces), get_newest (state).price);
}

static gboolean
has_room (const SandOpponentChain *chain)
{
  return (chain->stage == SAND_CHAIN_ORDERING
          || (chain->n_missions < SAND_MAX_MISSIONS && chain->n_bids < SAND_MAX_BIDS))
         && chain->stage != SAND_CHAIN_RESOLVING;
}

SandHexSet
sand_bids_find_takers_with (const SandOpponentState *state, int extra)
{
  const SandSide side = sand_bids_find_bidder (state);
  const SandHexSet drafted = sand_bids_find_drafted (state);
  SandHexSet takers = { 0 };
  SandHexSet left;
  SandHex hex;

  if (!has_room (&state->chain) || sand_hexes_count (drafted) >= SAND_MAX_GROUP)
    return takers;

  left = sand_bids_find_free (state, side);
  if (sand_hexes_any (drafted))
    left = sand_hexes_and (left, sand_hexes_grow (state->board.grid, drafted));

  while (sand_hexes_pop (&left, &hex))
    sand_hexes_put (
      &takers, hex,
      sand_bids_get_least_price (state, sand_hexes_or (drafted, sand_hexes_only (hex)))
        <= state->chain.pools[side] + extra);

  return takers;
}

SandHexSet
sand_bids_find_takers (const SandOpponentState *state)
{
  return sand_bids_find_takers_with (state, 0);
}

/* A leader has shared in any order that his unit has had. */
SandHexSet
sand_bids_find_detachable (const SandOpponentState *state)
{
  const SandSide side = sand_bids_find_bidder (state);
  const SandHexSet attached =
    sand_hexes_and (state->board.leaders[side], state->board.occupied[side]);

  if (sand_hexes_any (sand_bids_find_drafted (state)))
    return (SandHexSet){ 0 };

  return sand_hexes_and (sand_hexes_minus (attached, state->chain.leaders_used[side]),
                         sand_bids_find_takers (state));
}

/* A game moves a leader without his unit once he has an order of his own. */
static const SandOpponentState *
single_out_leader (const SandOpponentState *state, SandHex hex, SandOpponentState *copy)
{
  *copy = *state;
  sand_hexes_add (&copy->turn.leaders_ordered, hex);

  return copy;
}

void
sand_bids_find_reach (const SandOpponentState *state,
                      SandHex hex,
                      gboolean leader,
                      SandReach *reach)
{
  SandOpponentState copy;

  sand_game_play_of (state)->reach (leader ? single_out_leader (state, hex, &copy) : state, hex,
                                    reach);
}

gboolean
sand_bids_plan_mission (const SandOpponentState *state,
                        const SandCommandDetails *command,
                        SandMissionDetails *mission,
                        SandStance *end,
                        GError **error)
{
  const SandMoveDetails move = { command->hex, command->to, command->via };
  SandOpponentState copy;

  *mission = (SandMissionDetails){ command->hex, .target = command->target, .task = command->task,
                                   .leader = command->leader };
  *end = sand_stance (&state->board, command->hex);

  return command->to == SAND_HEX_NONE
         || sand_opponent_find_path (
           command->leader ? single_out_leader (state, command->hex, &copy) : state, &move,
           &mission->path, end, error);
}

gboolean
sand_bids_check_artillery (const SandOpponentState *state, GError **error)
{
  const SandGamePlay *play = sand_game_play_of (state);
  const SandSide side = sand_bids_find_bidder (state);

  if (!has_room (&state->chain) || play->count_shells == NULL
      || play->count_shells (state, side) == 0)
    return sand_refuse (error, _ ("This side has no reserve artillery that could fire"));

  if (state->chain.artillery_used[side])
    return sand_refuse (error, _ ("The reserve artillery has already had its order"));

  return !sand_hexes_any (sand_bids_find_drafted (state))
         || sand_refuse (error, _ ("The reserve artillery cannot be part of a group"));
}

gboolean
sand_bids_can_bid (const SandOpponentState *state)
{
  return sand_hexes_any (sand_bids_find_drafted (state))
         || sand_hexes_any (sand_bids_find_takers (state))
         || (sand_bids_check_artillery (state, NULL)
             && sand_bids_get_least_price (state, (SandHexSet){ 0 })
                  <= state->chain.pools[sand_bids_find_bidder (state)]);
}

SandList
sand_mission_get_path (const SandMission *mission)
{
  SandList path = { 0 };

  for (int step = 0; step < mission->n_steps; step++)
    sand_list_append (&path, mission->path[step]);

  return path;
}

SandMission
sand_mission_from_details (const SandMissionDetails *given)
{
  SandMission mission = { (gint16) given->hex, (gint16) given->hex,     (gint16) given->target,
                          SAND_HEX_NONE,       .leader = given->leader, .task = given->task };

  for (; mission.n_steps < MIN (given->path.length, SAND_MAX_MOVE); mission.n_steps++)
    mission.path[mission.n_steps] = given->path.items[mission.n_steps];

  return mission;
}
