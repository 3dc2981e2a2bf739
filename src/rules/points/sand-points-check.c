/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "core/sand-text.h"
#include "rules/points/sand-points-private.h"
#include "rules/points/sand-points-roster.h"

static const char *
side_name (const SandPointsState *state, SandSide side)
{
  return state->base.setup->side_names[side];
}

/* The refusal tells what must happen first, which depends only on where the chain has got to. */
static gboolean
check_stage (const SandPointsState *state, SandChainStage stage, GError **error)
{
  if (state->stage == stage)
    return TRUE;

  if (state->stage == SAND_CHAIN_ORDERING)
    return sand_refuse (error, _ ("No chain is open, and only the side whose turn it is starts "
                                  "one, with an order"));

  if (state->stage == SAND_CHAIN_RESOLVING)
    return sand_refuse (error, _ ("The chain is being carried out: nothing joins it, and nothing "
                                  "else begins until it is finished"));

  return sand_refuse (error, _ ("A chain is open: first %s must interrupt or decline"),
                      side_name (state, sand_points_bidder (state)));
}

static gboolean
check_answer (const SandPointsState *state, GError **error)
{
  if (sand_points_awaits_threat (state))
    return sand_refuse (error, _ ("First say how much the order threatens %s"),
                        side_name (state, sand_points_bidder (state)));

  return check_stage (state, SAND_CHAIN_ANSWERING, error);
}

static gboolean
check_reason (const SandPointsState *state, SandPointsReason reason, GError **error)
{
  if (reason != SAND_POINTS_NO_REASON
      && !sand_points_is_automatic (state, sand_points_bidder (state)))
    return sand_refuse (error, _ ("Only an automatic side gives reasons"));

  return TRUE;
}

/* For a @name that is no unit's label. */
static gboolean
check_not_shared (const SandPointsArmy *army, const char *name, GError **error)
{
  g_autoptr (GString) labels = g_string_new (NULL);

  for (int unit = 0; unit < army->n_units; unit++)
    if (sand_text_same_name (name, army->units[unit].name))
      sand_enumerate (labels, army->units[unit].label);

  return labels->len == 0
         || sand_refuse (error, _ ("Several units are called “%s”. Say which: %s"), name,
                         labels->str);
}

static gboolean
check_newcomer (const SandPointsState *state, SandSide side, const char *name, GError **error)
{
  const SandSide enemy = sand_side_other (side);

  if (!check_not_shared (&state->armies[side], name, error))
    return FALSE;

  if (sand_points_has_unit (&state->armies[enemy], name))
    return sand_refuse (error, _ ("“%s” is a unit of %s, and a side orders only its own"), name,
                        side_name (state, enemy));

  return sand_points_check_new_unit (&state->armies[side], name, error);
}

/* Gives each newcomer the blank place on the roster that it is about to take. */
static gboolean
check_group (const SandPointsState *state, const char *text, SandList *units, GError **error)
{
  const SandSide side = sand_points_bidder (state);
  const SandPointsArmy *army = &state->armies[side];
  g_auto (GStrv) names = sand_points_split (text);
  int next_place = army->n_units;

  if (g_strv_length (names) > SAND_POINTS_MAX_GROUP)
    return sand_refuse (error, _ ("A group has at most %d units"), SAND_POINTS_MAX_GROUP);

  for (int i = 0; names[i] != NULL; i++)
    {
      const int unit = sand_points_find_unit (army, names[i]);

      if (unit >= 0 ? !sand_points_is_free (state, side, unit, error)
                    : !check_newcomer (state, side, names[i], error))
        return FALSE;

      for (int earlier = 0; earlier < i; earlier++)
        if (sand_text_same_name (names[earlier], names[i]))
          return sand_refuse (error, _ ("“%s” stands twice in the group"), names[i]);

      if (unit < 0 && next_place == SAND_POINTS_MAX_UNITS)
        return sand_refuse (error, _ ("A roster holds at most %d units"), SAND_POINTS_MAX_UNITS);

      sand_list_append (units, unit >= 0 ? unit : next_place++);
    }

  return TRUE;
}

static gboolean
check_price (const SandPointsState *state, const SandList *units, int price, GError **error)
{
  const SandSide side = sand_points_bidder (state);
  const SandPointsOrder *top = sand_points_top (state);

  return sand_chain_check_price (price, sand_points_cost (state, side, units),
                                 top != NULL ? top->price : 0, side_name (state, side),
                                 state->armies[side].pool, error);
}

static gboolean
check_bid (const SandPointsState *state, const SandPointsBid *bid, GError **error)
{
  SandList units = { 0 };

  if (state->n_waiting == SAND_POINTS_MAX_CHAIN)
    return sand_refuse (error, _ ("A chain holds at most %d orders"), SAND_POINTS_MAX_CHAIN);

  if (bid->intent != NULL && g_utf8_strlen (bid->intent, -1) > SAND_PARAMETER_MAX_TEXT)
    return sand_refuse (error, _ ("An intent has at most %d characters"), SAND_PARAMETER_MAX_TEXT);

  return check_reason (state, bid->reason, error) && check_group (state, bid->units, &units, error)
         && check_price (state, &units, bid->price, error);
}

/* The unit that @name names on the roster of @side. */
static const SandPointsUnit *
find_unit (const SandPointsState *state, SandSide side, const char *name, GError **error)
{
  const int unit = sand_points_find_unit (&state->armies[side], name);

  if (unit >= 0)
    return &state->armies[side].units[unit];

  if (check_not_shared (&state->armies[side], name, error))
    g_set_error (error, SAND_ERROR, SAND_ERROR_ILLEGAL,
                 _ ("The roster of %s has no unit called “%s”"), side_name (state, side), name);

  return NULL;
}

static gboolean
check_distance (const SandPointsState *state,
                const SandPointsUnit *unit,
                gboolean far,
                GError **error)
{
  if (!sand_points_setup (state->base.setup)->distance_surcharge)
    return sand_refuse (error, _ ("This battle has no surcharge for distance"));

  if (unit->far == far)
    return sand_refuse (error, _ ("“%s” is already marked so"), unit->label);

  return TRUE;
}

static gboolean
check_unit_change (const SandPointsState *state, const SandPointsAction *action, GError **error)
{
  const SandPointsNamed named =
    action->kind == SAND_POINTS_IMPORTANCE ? action->mark.unit : action->unit;
  const SandPointsUnit *unit = find_unit (state, named.side, named.name, error);

  if (unit == NULL)
    return FALSE;

  if (action->kind == SAND_POINTS_RESTORE_UNIT)
    return unit->removed || sand_refuse (error, _ ("“%s” has not been removed"), unit->label);

  if (unit->removed)
    return sand_refuse (error, _ ("“%s” has been removed from the battle"), unit->label);

  if (action->kind == SAND_POINTS_IMPORTANCE && unit->importance == action->mark.importance)
    return sand_refuse (error, _ ("“%s” is already marked so"), unit->label);

  if (action->kind == SAND_POINTS_FAR || action->kind == SAND_POINTS_NEAR)
    return check_distance (state, unit, action->kind == SAND_POINTS_FAR, error);

  return TRUE;
}

static gboolean
check_commander (const SandPointsState *state, SandPointsNamed named, gboolean kill, GError **error)
{
  const SandPointsArmy *army = &state->armies[named.side];
  const int commander = sand_points_find_commander (army, named.name);

  if (commander < 0)
    return sand_refuse (error, _ ("The roster of %s has no commander with the name or number “%s”"),
                        side_name (state, named.side), named.name);

  if (army->commanders[commander].killed == kill)
    return sand_refuse (error, "%s",
                        kill ? _ ("That commander has already been killed")
                             : _ ("That commander has not been killed"));

  return TRUE;
}

/* An automatic side cannot see the table, and may name a unit that is in no place to act. */
static gboolean
check_substitute (const SandPointsState *state, const char *name, GError **error)
{
  const SandPointsOrder *top = sand_points_top (state);
  SandList alone;

  if (top == NULL || !sand_points_is_automatic (state, top->side))
    return sand_refuse (error, _ ("Only an automatic side’s order, at the top of the chain, can "
                                  "go to another unit"));

  if (find_unit (state, top->side, name, error) == NULL)
    return FALSE;

  alone = sand_points_alone (sand_points_find_unit (&state->armies[top->side], name));

  return sand_points_is_free (state, top->side, alone.items[0], error)
         && sand_chain_check_price (top->price, sand_points_cost (state, top->side, &alone), 0,
                                    side_name (state, top->side), top->price, error);
}

static gboolean
check_player (const SandPointsState *state, SandPointsSeat seat, GError **error)
{
  if (seat.player == state->players[seat.side])
    return sand_refuse (error, _ ("That changes nothing"));

  return seat.player == SAND_POINTS_HUMAN || state->armies[seat.side].n_units > 0
         || sand_refuse (error, _ ("An automatic side needs units on its roster"));
}

/* An automatic side cannot see when its army has nothing more to do, so the player may halt it. */
static gboolean
check_halt (const SandPointsState *state, GError **error)
{
  if (!sand_points_is_automatic (state, state->base.active) || state->stage == SAND_CHAIN_ORDERING)
    return sand_refuse (error,
                        _ ("Only an automatic side can be halted, during a chain of its own turn"));

  return !state->halted || sand_refuse (error, _ ("This is already the last chain of the turn"));
}

static gboolean
check_correction (const SandPointsState *state, const SandPointsAction *action, GError **error)
{
  switch (action->kind)
    {
    case SAND_POINTS_SUBSTITUTE:
      return check_substitute (state, action->substitute.name, error);
    case SAND_POINTS_RESTORE_UNIT:
      return check_unit_change (state, action, error);
    case SAND_POINTS_REVIVE:
      return check_commander (state, action->commander, FALSE, error);
    case SAND_POINTS_SET_ALLOTMENT:
      return state->armies[action->set_allotment.side].n_commanders == 0
             || sand_refuse (error,
                             _ ("This side’s allotment is the sum of its commanders’ ratings"));
    case SAND_POINTS_SET_ACTIVE:
      return check_stage (state, SAND_CHAIN_ORDERING, error)
             && (action->set_active.side != state->base.active
                 || sand_refuse (error, _ ("It is already that side’s turn")));
    case SAND_POINTS_SET_PLAYER:
      return check_stage (state, SAND_CHAIN_ORDERING, error)
             && check_player (state, action->set_player, error);
    case SAND_POINTS_SET_POINTS:
    default:
      return TRUE;
    }
}

gboolean
sand_points_check (const SandState *base, const SandAction *base_action, GError **error)
{
  const SandPointsState *state = sand_points_state (base);
  const SandPointsAction *action = sand_points_action (base_action);

  switch (action->kind)
    {
    case SAND_POINTS_ORDER:
      return check_stage (state, SAND_CHAIN_ORDERING, error)
             && check_bid (state, &action->bid, error);
    case SAND_POINTS_INTERRUPT:
      return check_answer (state, error) && check_bid (state, &action->bid, error);
    case SAND_POINTS_DECLINE:
      return check_answer (state, error) && check_reason (state, action->decline.reason, error);
    case SAND_POINTS_GO_AHEAD:
      return sand_points_may_go_ahead (state)
             || sand_refuse (
               error,
               _ (
                 "Only an automatic side’s order can go ahead at once, and only before any interrupt"));
    case SAND_POINTS_THREAT:
      return sand_points_awaits_threat (state)
             || sand_refuse (error, _ ("No automatic side is weighing an order"));
    case SAND_POINTS_RESOLVE:
    case SAND_POINTS_FORESTALL:
      return check_stage (state, SAND_CHAIN_RESOLVING, error);
    case SAND_POINTS_END_TURN:
      return check_stage (state, SAND_CHAIN_ORDERING, error);
    case SAND_POINTS_HALT:
      return check_halt (state, error);
    case SAND_POINTS_ADD_UNIT:
      return sand_points_check_new_unit (&state->armies[action->add_unit.side],
                                         action->add_unit.unit.name, error);
    case SAND_POINTS_REMOVE_UNIT:
    case SAND_POINTS_FAR:
    case SAND_POINTS_NEAR:
    case SAND_POINTS_IMPORTANCE:
      return check_unit_change (state, action, error);
    case SAND_POINTS_KILL:
      return check_commander (state, action->commander, TRUE, error);
    case SAND_POINTS_FINISH:
      return action->finish.outcome != SAND_OUTCOME_PLAYING
             || sand_refuse (error, _ ("A battle ends with a winner or a draw"));
    default:
      return check_correction (state, action, error);
    }
}
