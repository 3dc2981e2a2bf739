/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/opponent/sand-drags.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "model/opponent/sand-groups.h"
#include "model/opponent/sand-intent-private.h"

/* The side's own piece that a question is about, if there is one and a hex would answer. */
static SandHexSet
find_asked_piece (const SandOpponentState *state)
{
  const SandOpponentWait wait = sand_opponent_get_wait (state);

  if (wait.hex == SAND_HEX_NONE || !sand_hexes_any (sand_opponent_get_choices (state).hexes))
    return (SandHexSet){ 0 };

  return sand_hexes_and (
    sand_hexes_only (wait.hex),
    sand_hexes_or (state->board.occupied[wait.side], state->board.leaders[wait.side]));
}

static SandHexSet
find_able (const SandIntent *intent, const SandOpponentState *state)
{
  const SandPosition *board = &state->board;

  if (sand_intent_is_telling (intent, state))
    return sand_hexes_or (sand_position_occupied (board),
                          sand_hexes_or (board->leaders[0], board->leaders[1]));

  switch (sand_intent_get_phase (intent, state))
    {
    case SAND_OPPONENT_PHASE_ORDER:
      return intent->overruling
               ? (SandHexSet){ 0 }
               : sand_hexes_or (intent->picked,
                                sand_opponent_get_orderable (state, intent->picked));
    case SAND_OPPONENT_PHASE_MOVE:
      return sand_hexes_or (sand_opponent_get_movers (state), sand_opponent_get_fighters (state));
    case SAND_OPPONENT_PHASE_FIGHT:
      return sand_opponent_get_fighters (state);
    case SAND_OPPONENT_PHASE_COMMAND:
    case SAND_OPPONENT_PHASE_INTERRUPT:
      return sand_bids_find_takers (state);
    case SAND_OPPONENT_PHASE_RETREAT:
    case SAND_OPPONENT_PHASE_ADVANCE:
      return sand_hexes_only (sand_opponent_get_wait (state).hex);
    case SAND_OPPONENT_PHASE_DEFEND:
    case SAND_OPPONENT_PHASE_CHOOSE:
      return find_asked_piece (state);
    default:
      return (SandHexSet){ 0 };
    }
}

/* The player's other pieces can be taken up too, so that he is told why they cannot act. */
SandHexSet
sand_drags_find_pieces (const SandIntent *intent, const SandOpponentState *state)
{
  const SandOpponentPhase phase = sand_intent_get_phase (intent, state);
  const SandSide side = sand_question_find_side (state);
  const SandHexSet able = find_able (intent, state);

  if (intent->overruling
      || (phase != SAND_OPPONENT_PHASE_PLAY && phase != SAND_OPPONENT_PHASE_ORDER
          && phase != SAND_OPPONENT_PHASE_MOVE && phase != SAND_OPPONENT_PHASE_FIGHT
          && !sand_question_is_bid (phase)))
    return able;

  return sand_hexes_or (able,
                        sand_hexes_or (state->board.occupied[side], state->board.leaders[side]));
}

static gboolean
is_attack (const SandOpponentState *state, const SandTrail *route)
{
  return sand_intent_holds_enemy (state, sand_trail_get_end (route));
}

/* Where the route itself is not allowed, the rules find the best one to its end. */
static SandAction
read_route (const SandOpponentState *state, const SandTrail *route, int card)
{
  const SandHex to = sand_trail_get_end (route);
  SandOpponentAction move = { { SAND_OPPONENT_MOVE, .move = { route->from, to, route->path } } };

  if (is_attack (state, route))
    return SAND_OPPONENT_ACTION (SAND_OPPONENT_ATTACK, .attack = { route->from, to, card });

  move.move.via.length--;
  if (!sand_state_check (&state->base, &move.base, NULL))
    move.move.via.length = 0;

  return move.base;
}

static void
decide (SandOpponentState *state, const SandAction *action)
{
  state->has_wait = FALSE;
  if (sand_state_check (&state->base, action, NULL))
    state->base.setup->system->decide (&(SandJournal){ &state->base }, action);
}

/* @state with the picked units and the one on @hex ordered, and the others' kept moves made. */
static SandOpponentState
foresee (const SandDrags *self,
         const SandIntent *intent,
         const SandOpponentState *state,
         SandHex hex)
{
  const SandAction order =
    sand_group_order (intent->picked, sand_hexes_has (intent->picked, hex) ? SAND_HEX_NONE : hex);
  SandOpponentState after = *state;

  decide (&after, &order);
  if (sand_opponent_get_wait (&after).phase == SAND_OPPONENT_PHASE_ORDER)
    decide (&after, &SAND_OPPONENT_ACTION (SAND_OPPONENT_DONE));

  /* The question stays open, though a kept move may bring a medal that the rules would see to
   * first. */
  after.wait = sand_opponent_get_wait (&after);
  after.has_wait = TRUE;

  for (const SandTrail *route = self->routes; route < self->routes + self->length; route++)
    if (route->from != hex && after.board.units[route->from].figures > 0
        && after.board.units[sand_trail_get_end (route)].figures == 0 && !is_attack (state, route))
      sand_position_move_unit (&after.board, route->from, sand_trail_get_end (route));

  return after;
}

SandLift *
sand_drags_lift (const SandDrags *self,
                 SandIntent *intent,
                 const SandOpponentState *state,
                 SandHex hex)
{
  const SandOpponentPhase phase = sand_intent_get_phase (intent, state);
  SandLift *lift;

  if (!sand_hexes_has (find_able (intent, state), hex))
    return NULL;

  intent->hinted = FALSE;
  if (phase == SAND_OPPONENT_PHASE_MOVE || phase == SAND_OPPONENT_PHASE_FIGHT)
    sand_intent_choose_unit (intent, state, hex);
  if (sand_question_is_bid (phase))
    sand_intent_draft (
      intent, state,
      &SAND_OPPONENT_ACTION (SAND_OPPONENT_COMMAND,
                             .command = { hex, SAND_HEX_NONE, .target = SAND_HEX_NONE,
                                          .leader = intent->leader_only && intent->unit == hex }));
  if (phase != SAND_OPPONENT_PHASE_ORDER)
    return NULL;

  lift = g_new0 (SandLift, 1);
  lift->state = foresee (self, intent, state, hex);
  sand_intent_reset (&lift->intent, &lift->state);
  if (sand_hexes_has (sand_intent_get_units (&lift->intent, &lift->state), hex))
    sand_intent_choose_unit (&lift->intent, &lift->state, hex);
  else
    g_clear_pointer (&lift, g_free);

  return lift;
}

static void
forget (SandDrags *self, int place)
{
  self->length--;
  memmove (&self->routes[place], &self->routes[place + 1],
           (self->length - place) * sizeof self->routes[0]);
}

/* The last order that the card can give needs no confirming. */
static gboolean
keep (SandDrags *self,
      SandIntent *intent,
      const SandOpponentState *state,
      const SandTrail *route,
      SandAction *action,
      GError **error)
{
  const SandOpponentState after = foresee (self, intent, state, route->from);
  const SandAction later = read_route (&after, route, SAND_OPPONENT_NO_CARD);

  if (!sand_state_check (&after.base, &later, error))
    return FALSE;

  for (int i = self->length - 1; i >= 0; i--)
    if (self->routes[i].from == route->from)
      forget (self, i);
  if (self->length < SAND_LIST_MAX)
    self->routes[self->length++] = *route;

  sand_hexes_add (&intent->picked, route->from);
  intent->anchor = SAND_HEX_NONE;
  *action = sand_group_order (intent->picked, SAND_HEX_NONE);

  return self->length == sand_hexes_count (intent->picked)
         && !sand_hexes_any (sand_opponent_get_orderable (state, intent->picked));
}

/* Under command points a drag only draws the order up, so that its price can still be raised. */
static gboolean
draft (SandIntent *intent,
       const SandOpponentState *state,
       const SandTrail *route,
       SandAction *action)
{
  const gboolean refused =
    sand_intent_touch_hex (intent, state, sand_trail_get_end (route), action);
  SandList via = route->path;

  via.length--;
  if (intent->destination == sand_trail_get_end (route))
    sand_intent_set_way (intent, state, &via);

  return refused;
}

/* Always FALSE, with the reason why the piece at the start of @route cannot act. */
static gboolean
refuse (const SandIntent *intent,
        const SandOpponentState *state,
        const SandTrail *route,
        GError **error)
{
  const SandOpponentPhase phase = sand_intent_get_phase (intent, state);
  SandAction action;

  if (phase == SAND_OPPONENT_PHASE_PLAY)
    return sand_refuse (error, _ ("Play a command card first"));

  if (phase == SAND_OPPONENT_PHASE_ORDER)
    action = sand_group_order (intent->picked, route->from);
  else if (sand_question_is_bid (phase))
    action = SAND_OPPONENT_ACTION (
      SAND_OPPONENT_COMMAND, .command = { route->from, SAND_HEX_NONE, .target = SAND_HEX_NONE });
  else
    action = read_route (state, route, SAND_OPPONENT_NO_CARD);

  sand_state_check (&state->base, &action, error);

  return FALSE;
}

gboolean
sand_drags_drop (SandDrags *self,
                 SandIntent *intent,
                 const SandOpponentState *state,
                 const SandTrail *route,
                 SandAction *action,
                 GError **error)
{
  const SandOpponentPhase phase = sand_intent_get_phase (intent, state);
  const SandHex to = sand_trail_get_end (route);

  if (!sand_hexes_has (find_able (intent, state), route->from))
    return refuse (intent, state, route, error);
  if (phase == SAND_OPPONENT_PHASE_ORDER)
    return keep (self, intent, state, route, action, error);
  if (sand_question_is_bid (phase))
    return draft (intent, state, route, action);

  if (sand_intent_is_telling (intent, state) && !intent->leader_only
      && sand_hexes_has (state->board.occupied[state->base.active], route->from)
      && is_attack (state, route))
    *action = read_route (state, route, SAND_OPPONENT_NO_CARD);
  else if (sand_intent_is_telling (intent, state))
    *action = SAND_OPPONENT_ACTION (SAND_OPPONENT_TELL_MOVE,
                                    .tell_move = { route->from, to, intent->leader_only });
  else if (phase == SAND_OPPONENT_PHASE_MOVE || phase == SAND_OPPONENT_PHASE_FIGHT)
    *action = read_route (state, route, sand_intent_get_card (intent, state, SAND_DECK_COMBAT));
  else
    return sand_intent_touch_hex (intent, state, to, action);

  return TRUE;
}

void
sand_drags_prune (SandDrags *self, const SandIntent *intent, const SandOpponentState *state)
{
  const SandHexSet wanted = sand_hexes_or (
    sand_hexes_or (intent->picked, state->turn.leaders_ordered),
    sand_position_find (&state->board, state->base.active, SAND_UNIT_ORDERED, SAND_UNIT_FOUGHT));

  for (int i = self->length - 1; i >= 0; i--)
    if (!sand_hexes_has (wanted, self->routes[i].from))
      forget (self, i);
}

static gboolean
take (SandDrags *self, int place, const SandOpponentState *state, SandAction *action)
{
  *action = read_route (state, &self->routes[place], SAND_OPPONENT_NO_CARD);
  forget (self, place);

  return TRUE;
}

/* An attack ends all movement, so it waits while another unit may still move. */
gboolean
sand_drags_pop (SandDrags *self,
                const SandIntent *intent,
                const SandOpponentState *state,
                SandAction *action)
{
  const SandOpponentPhase phase = sand_intent_get_phase (intent, state);
  SandHexSet undecided;

  if (self->length == 0)
    return FALSE;

  *action = SAND_OPPONENT_ACTION (SAND_OPPONENT_DONE);
  if (phase != SAND_OPPONENT_PHASE_MOVE && phase != SAND_OPPONENT_PHASE_FIGHT)
    return phase == SAND_OPPONENT_PHASE_ORDER && !sand_hexes_any (intent->picked);

  undecided = sand_opponent_get_movers (state);
  for (int i = 0; i < self->length; i++)
    if (is_attack (state, &self->routes[i]))
      sand_hexes_remove (&undecided, self->routes[i].from);
    else if (phase == SAND_OPPONENT_PHASE_MOVE)
      return take (self, i, state, action);
    else
      forget (self, i--);

  return self->length > 0 && (phase == SAND_OPPONENT_PHASE_FIGHT || !sand_hexes_any (undecided))
         && take (self, 0, state, action);
}
