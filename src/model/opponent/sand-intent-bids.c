/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/opponent/sand-intent-private.h"

/* The order that the player draws up under command points. */

static SandHexSet
find_pieces (const SandOpponentState *state, SandHex unit)
{
  SandHexSet pieces = sand_bids_find_drafted (state);

  if (unit != SAND_HEX_NONE)
    sand_hexes_add (&pieces, unit);

  return pieces;
}

int
sand_intent_get_least_price (const SandIntent *self, const SandOpponentState *state)
{
  return sand_bids_get_least_price (state, find_pieces (state, self->unit));
}

int
sand_intent_get_price (const SandIntent *self, const SandOpponentState *state)
{
  return MIN (sand_intent_get_least_price (self, state) + self->premium,
              state->chain.pools[sand_bids_find_bidder (state)]);
}

void
sand_intent_set_price (SandIntent *self, const SandOpponentState *state, int price)
{
  self->hinted = FALSE;
  self->premium = MAX (0, MIN (price, state->chain.pools[sand_bids_find_bidder (state)])
                            - sand_intent_get_least_price (self, state));
}

gboolean
sand_intent_get_bid (const SandIntent *self, const SandOpponentState *state, SandAction *action)
{
  const int price = sand_intent_get_price (self, state);

  if (self->shelling)
    {
      *action = SAND_OPPONENT_ACTION (SAND_OPPONENT_COMMAND_ARTILLERY,
                                      .command_artillery = { self->target, price });
      return self->target != SAND_HEX_NONE;
    }

  if (self->unit == SAND_HEX_NONE)
    {
      *action = SAND_OPPONENT_ACTION (SAND_OPPONENT_PAY, .pay = { price });
      return sand_hexes_any (sand_bids_find_drafted (state));
    }

  *action = SAND_OPPONENT_ACTION (SAND_OPPONENT_COMMAND,
                                  .command = { self->unit, self->destination, self->via,
                                               .target = self->target, .task = self->task,
                                               .price = price, .leader = self->leader_only });

  return self->destination != SAND_HEX_NONE || self->target != SAND_HEX_NONE
         || self->task != SAND_MISSION_NONE;
}

void
sand_intent_draft (SandIntent *self, const SandOpponentState *state, const SandAction *order)
{
  const SandOpponentAction *action = sand_opponent_action (order);

  sand_intent_choose_unit (self, state, SAND_HEX_NONE);
  self->places[SAND_DECK_COMBAT] = SAND_NO_PLACE;
  self->hinted = FALSE;
  self->premium = 0;

  if (action->kind == SAND_OPPONENT_COMMAND_ARTILLERY)
    {
      self->shelling = TRUE;
      self->target = action->command_artillery.aim;
      sand_intent_set_price (self, state, action->command_artillery.price);
    }
  else if (action->kind == SAND_OPPONENT_COMMAND)
    {
      self->unit = action->command.hex;
      self->destination = action->command.to;
      self->via = action->command.via;
      self->target = action->command.target;
      self->task = action->command.task;
      self->leader_only = action->command.leader;
      sand_intent_set_price (self, state, action->command.price);
    }
}

static void
weigh_attacks (const SandOpponentState *state,
               SandStance stance,
               SandHexSet targets,
               SandAction *best,
               double *most)
{
  SandHex target;

  targets = sand_hexes_and (targets, sand_game_play_of (state)->find_targets (state, stance));

  while (sand_hexes_pop (&targets, &target))
    {
      /* Of equal shots, the one with the shorter way is less easily forestalled. */
      const double worth = sand_intent_rate_shot (state, stance, target) - 0.001 * stance.moved;
      const SandAction order = SAND_OPPONENT_ACTION (
        SAND_OPPONENT_COMMAND,
        .command = {
          stance.from, stance.at != stance.from ? stance.at : SAND_HEX_NONE, .target = target,
          .price = sand_bids_get_least_price (state, find_pieces (state, stance.from)) });

      if (worth > *most && sand_state_check (&state->base, &order, NULL))
        {
          *most = worth;
          *best = order;
        }
    }
}

gboolean
sand_intent_find_attack (const SandOpponentState *state,
                         SandHexSet units,
                         SandHexSet targets,
                         SandAction *order)
{
  double most = 0;
  SandHex unit, to;
  SandReach reach;

  units = sand_hexes_and (units, state->board.occupied[sand_bids_find_bidder (state)]);

  while (sand_hexes_pop (&units, &unit))
    {
      weigh_attacks (state, sand_stance (&state->board, unit), targets, order, &most);

      sand_game_play_of (state)->reach (state, unit, &reach);
      while (sand_hexes_pop (&reach.hexes, &to))
        weigh_attacks (state, sand_reach_get_stance (&reach, to), targets, order, &most);
    }

  return most > 0;
}

/* An enemy who is out of reach of the order as it stands brings the unit up to attack him; with no
 * unit chosen, the one that has the best shot. */
static gboolean
touch_enemy (SandIntent *self, const SandOpponentState *state, SandHex hex, SandAction *action)
{
  const gboolean chosen = self->unit != SAND_HEX_NONE;
  const int premium = self->premium;
  SandIntent aimed = *self;

  aimed.target = hex;
  aimed.task = SAND_MISSION_NONE;
  aimed.aimed = TRUE;
  if (chosen && sand_intent_get_bid (&aimed, state, action)
      && sand_state_check (&state->base, action, NULL))
    {
      const gboolean again = self->aimed && self->target == hex;

      *self = aimed;
      return again;
    }

  if (!sand_intent_find_attack (
        state, chosen ? sand_hexes_only (self->unit) : sand_bids_find_takers (state),
        sand_hexes_only (hex), action))
    return chosen;

  sand_intent_draft (self, state, action);
  self->premium = premium;
  self->aimed = TRUE;

  return FALSE;
}

void
sand_intent_set_way (SandIntent *self, const SandOpponentState *state, const SandList *via)
{
  SandIntent sent = *self;
  SandAction order;

  sent.via = *via;
  if (sand_intent_get_bid (&sent, state, &order) && sand_state_check (&state->base, &order, NULL))
    *self = sent;
}

/* The whole way of the order as it stands. */
static SandList
find_way (const SandIntent *self, const SandOpponentState *state)
{
  SandOpponentAction order;
  SandMissionDetails mission;
  SandStance end;

  sand_intent_get_bid (self, state, &order.base);
  sand_bids_plan_mission (state, &order.command, &mission, &end, NULL);

  return mission.path;
}

/* A second click on the destination gives the order. One on the next hex goes on from there, unless
 * that is a detour. */
static gboolean
touch_ground (SandIntent *self, const SandOpponentState *state, SandHex hex, SandAction *action)
{
  const SandList way = find_way (self, state);
  SandIntent sent = *self;

  if (hex == self->destination)
    return sand_intent_get_bid (self, state, action);

  sent.destination = hex;
  sent.via = (SandList){ 0 };
  sent.aimed = FALSE;
  sent.target = SAND_HEX_NONE;
  sent.task = SAND_MISSION_NONE;
  sand_intent_get_bid (&sent, state, action);
  if (!sand_state_check (&state->base, action, NULL))
    return TRUE;

  *self = sent;
  if (find_way (self, state).length == way.length + 1)
    sand_intent_set_way (self, state, &way);
  if (!self->leader_only)
    self->target = sand_intent_find_best_shot (state, sand_intent_get_stance (self, state));

  return FALSE;
}

/* What cannot be ordered goes to the rules all the same, so that they say why. */
gboolean
sand_intent_touch_to_bid (SandIntent *self,
                          const SandOpponentState *state,
                          SandHex hex,
                          SandAction *action)
{
  const SandSide side = sand_bids_find_bidder (state);
  const SandHex before = self->unit;
  SandReach reach;

  self->places[SAND_DECK_COMBAT] = SAND_NO_PLACE;
  sand_intent_get_reach (self, state, &reach);

  /* A leader who leaves his unit mostly does so to join another. */
  if (self->leader_only && sand_hexes_has (reach.hexes, hex))
    return touch_ground (self, state, hex, action);

  if (hex != self->destination && sand_hexes_has (sand_bids_find_takers (state), hex))
    {
      sand_intent_choose_unit (self, state, hex);
      if (sand_hexes_has (reach.hexes, hex))
        self->joiner = before;
      return FALSE;
    }

  if (self->shelling)
    {
      const gboolean again = self->target == hex;

      self->target = hex;
      return again && sand_intent_get_bid (self, state, action);
    }

  if (sand_intent_holds_enemy (state, hex))
    return touch_enemy (self, state, hex, action);

  if (!sand_hexes_has (reach.hexes, hex)
      && sand_hexes_has (sand_hexes_or (state->board.occupied[side], state->board.leaders[side]),
                         hex))
    {
      *action = SAND_OPPONENT_ACTION (SAND_OPPONENT_COMMAND,
                                      .command = { hex, SAND_HEX_NONE, .target = SAND_HEX_NONE });
      return TRUE;
    }

  return self->unit != SAND_HEX_NONE && touch_ground (self, state, hex, action);
}
