/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/command/points/sand-bids-private.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "rules/turn/sand-turn-words.h"

static gboolean
check_price (const SandOpponentState *state, SandHexSet pieces, int price, GError **error)
{
  const SandOpponentChain *chain = &state->chain;
  const SandSide side = sand_bids_find_bidder (state);

  return sand_chain_check_price (price, sand_bids_get_cost (state, pieces),
                                 chain->n_waiting > 0 ? chain->bids[chain->n_waiting - 1].price : 0,
                                 sand_opponent_side_name (state, side), chain->pools[side], error);
}

static gboolean
check_taker (const SandOpponentState *state, SandSide side, SandHex hex, GError **error)
{
  const SandHexSet drafted = sand_bids_find_drafted (state);
  const SandHexSet pieces = sand_hexes_or (drafted, sand_hexes_only (hex));
  const char *label = sand_opponent_label (state, hex);

  if (!sand_hexes_has (sand_hexes_or (state->board.occupied[side], state->board.leaders[side]),
                       hex))
    return sand_refuse (error, _ ("The side to move has no unit at %s"), label);

  if (!sand_hexes_has (sand_bids_find_free (state, side), hex))
    return sand_refuse (
      error, _ ("The unit at %s has had its order, and is free again only after its side’s refill"),
      label);

  if (sand_hexes_any (drafted)
      && !sand_hexes_has (sand_hexes_grow (state->board.grid, drafted), hex))
    return sand_refuse (error, _ ("The units of a group must stand next to each other"));

  return check_price (state, pieces, sand_bids_get_least_price (state, pieces), error)
         && (sand_hexes_has (sand_bids_find_takers (state), hex)
             || sand_refuse (error, _ ("A group has at most %d units"), SAND_MAX_GROUP));
}

static gboolean
check_leader (const SandOpponentState *state, const SandCommandDetails *command, GError **error)
{
  const SandSide side = sand_bids_find_bidder (state);
  const char *label = sand_opponent_label (state, command->hex);

  if (!sand_hexes_has (sand_hexes_and (state->board.leaders[side], state->board.occupied[side]),
                       command->hex))
    return sand_refuse (error, _ ("The side to move has no leader with a unit at %s"), label);

  if (command->price == 0 || sand_hexes_any (sand_bids_find_drafted (state)))
    return sand_refuse (error,
                        _ ("A leader leaves his unit by an order of his own, never in a group"));

  return sand_hexes_has (sand_bids_find_detachable (state), command->hex)
         || sand_refuse (error, _ ("The leader at %s has already had his order"), label);
}

static gboolean
is_drafted_end (const SandOpponentChain *chain, SandHex hex)
{
  for (int i = 0; i < chain->n_missions; i++)
    if (chain->missions[i].bid == chain->n_bids && chain->missions[i].n_steps > 0
        && chain->missions[i].path[chain->missions[i].n_steps - 1] == hex)
      return TRUE;

  return FALSE;
}

static gboolean
can_do (const SandOpponentState *state, SandStance end, SandMissionTask task)
{
  const SandGamePlay *play = sand_game_play_of (state);
  const SandSide side = state->board.units[end.from].side;

  if (task == SAND_MISSION_CUT)
    return play->may_cut_wire != NULL && play->may_cut_wire (state, end);
  if (task == SAND_MISSION_WORK)
    return play->find_work != NULL && play->find_work (state, end) != NULL;

  return sand_hexes_has (sand_opponent_setup_of (state)->scenario.armies[side].exits, end.at)
         && !(end.flags & (play->check_leave != NULL ? SAND_UNIT_WINDED : SAND_UNIT_MOVED));
}

static gboolean
check_mission (const SandOpponentState *state, const SandCommandDetails *command, GError **error)
{
  const int n_tasks = (command->target != SAND_HEX_NONE) + (command->task != SAND_MISSION_NONE);
  SandMissionDetails mission;
  SandStance end;

  if (!sand_bids_plan_mission (state, command, &mission, &end, error))
    return FALSE;

  if (mission.path.length > 0 && is_drafted_end (&state->chain, command->to))
    return sand_refuse (error, _ ("Another unit of the group is going to %s"),
                        sand_opponent_label (state, command->to));

  if (n_tasks == 0)
    return mission.path.length > 0
           || sand_refuse (error, _ ("An order needs a destination, a target, or both"));

  if (n_tasks > 1 || command->leader || state->board.units[command->hex].figures == 0
      || (command->task != SAND_MISSION_NONE && !can_do (state, end, command->task)))
    return sand_refuse (error, _ ("The piece at %s cannot do that"),
                        sand_opponent_label (state, command->hex));

  return command->target == SAND_HEX_NONE
         || sand_game_play_of (state)->check_attack (state, end, command->target, error);
}

static gboolean
check_command (const SandOpponentState *state,
               SandSide side,
               const SandCommandDetails *command,
               GError **error)
{
  const SandHexSet pieces =
    sand_hexes_or (sand_bids_find_drafted (state), sand_hexes_only (command->hex));

  return check_taker (state, side, command->hex, error)
         && (!command->leader || check_leader (state, command, error))
         && check_mission (state, command, error)
         && (command->price == 0 || check_price (state, pieces, command->price, error));
}

static gboolean
check_free_attack (const SandOpponentState *state, const SandAttackDetails *attack, GError **error)
{
  return sand_hexes_has (sand_missions_find_free_targets (state, attack->from), attack->to)
         || sand_refuse (error, _ ("That attack was not part of the order"));
}

gboolean
sand_bids_check (const SandOpponentState *state,
                 const SandOpponentWait *wait,
                 const SandOpponentAction *action,
                 GError **error)
{
  const SandHexSet drafted = sand_bids_find_drafted (state);
  const gboolean bidding =
    wait->phase == SAND_OPPONENT_PHASE_COMMAND || wait->phase == SAND_OPPONENT_PHASE_INTERRUPT;

  switch (action->kind)
    {
    case SAND_OPPONENT_COMMAND:
      return check_command (state, wait->side, &action->command, error);
    case SAND_OPPONENT_COMMAND_ARTILLERY:
      return sand_bids_check_artillery (state, error)
             && check_price (state, drafted, action->command_artillery.price, error);
    case SAND_OPPONENT_PAY:
      return (sand_hexes_any (drafted) || sand_refuse (error, _ ("No order is being drawn up")))
             && check_price (state, drafted, action->pay.count, error);
    case SAND_OPPONENT_DONE:
    case SAND_OPPONENT_DECLINE:
      if (bidding || wait->phase == SAND_OPPONENT_PHASE_FIGHT)
        return !sand_hexes_any (drafted)
               || sand_refuse (error, _ ("The order that is being drawn up must be paid for"));
      break;
    case SAND_OPPONENT_COMBAT:
      if (bidding && wait->moment == SAND_MOMENT_NONE)
        return sand_refuse (error, _ ("That card is played before the turn’s first order"));
      break;
    case SAND_OPPONENT_ATTACK:
      return sand_opponent_mode_of (state)->check (state, wait, action, error)
             && check_free_attack (state, &action->attack, error);
    case SAND_OPPONENT_CUT:
    case SAND_OPPONENT_WORK:
    case SAND_OPPONENT_BOMBARD:
      return sand_refuse (error, _ ("That was not part of the order"));
    default:
      break;
    }

  return sand_opponent_mode_of (state)->check (state, wait, action, error);
}

/* Listing. Each mission is legal as it is made, and checking it would find its path again. */

static void
list_tasks (const SandListing *listing, SandOpponentAction action, SandStance end)
{
  const SandOpponentState *state = listing->state;
  SandHexSet targets;

  if (end.at != end.from)
    g_array_append_val (listing->actions, action);
  if (action.command.leader || state->board.units[end.from].figures == 0)
    return;

  targets = sand_game_play_of (state)->find_targets (state, end);
  while (sand_hexes_pop (&targets, &action.command.target))
    g_array_append_val (listing->actions, action);

  for (action.command.task = SAND_MISSION_CUT; action.command.task <= SAND_MISSION_LEAVE;
       action.command.task++)
    if (can_do (state, end, action.command.task))
      g_array_append_val (listing->actions, action);
}

static void
list_missions (const SandListing *listing, SandHex hex, gboolean leader)
{
  const SandOpponentState *state = listing->state;
  const SandHexSet pieces = sand_hexes_or (sand_bids_find_drafted (state), sand_hexes_only (hex));
  SandOpponentAction action = { { SAND_OPPONENT_COMMAND,
                                  .command = { hex, SAND_HEX_NONE, .target = SAND_HEX_NONE,
                                               .price = sand_bids_get_least_price (state, pieces),
                                               .leader = leader } } };
  SandReach reach;

  list_tasks (listing, action, sand_stance (&state->board, hex));

  sand_bids_find_reach (state, hex, leader, &reach);
  while (sand_hexes_pop (&reach.hexes, &action.command.to))
    if (!is_drafted_end (&state->chain, action.command.to))
      list_tasks (listing, action, sand_reach_get_stance (&reach, action.command.to));
}

/* Orders at the least price, and shells aimed at a unit, stand for the rest. */
gboolean
sand_bids_list_actions (const SandListing *listing)
{
  const SandOpponentState *state = listing->state;
  SandHexSet takers;
  SandHexSet aims;
  SandHex hex;
  int least;

  if (listing->wait.phase != SAND_OPPONENT_PHASE_COMMAND
      && listing->wait.phase != SAND_OPPONENT_PHASE_INTERRUPT)
    return FALSE;

  takers = sand_bids_find_takers (state);
  while (sand_hexes_pop (&takers, &hex))
    list_missions (listing, hex, FALSE);

  takers = sand_bids_find_detachable (state);
  while (sand_hexes_pop (&takers, &hex))
    list_missions (listing, hex, TRUE);

  least = sand_bids_get_least_price (state, sand_bids_find_drafted (state));
  aims = state->board.occupied[sand_side_other (listing->wait.side)];
  while (sand_hexes_pop (&aims, &hex))
    SAND_LISTING_TRY (listing, SAND_OPPONENT_COMMAND_ARTILLERY,
                      .command_artillery = { hex, least });

  SAND_LISTING_TRY (listing, SAND_OPPONENT_PAY, .pay = { least });

  /* Combat cards are the game's to list. */
  return listing->wait.moment == SAND_MOMENT_NONE;
}
