/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/points/sand-points-text.h"

#include <glib/gi18n.h>

#include "rules/points/sand-points-intent.h"
#include "rules/points/sand-points-private.h"

static const char *
side_name (const SandPointsState *state, SandSide side)
{
  return state->base.setup->side_names[side];
}

char *
sand_points_name_group (const SandPointsArmy *army, const SandList *units)
{
  return sand_points_join (army, units, " " SAND_POINTS_GROUP_SIGN " ");
}

char *
sand_points_name_commander (const SandPointsArmy *army, int commander)
{
  if (army->commanders[commander].name != NULL)
    return g_strdup (army->commanders[commander].name);

  return g_strdup_printf (_ ("Commander %d"), commander + 1);
}

/* An empty string if no order is waiting. */
static char *
name_top (const SandPointsState *state)
{
  const SandPointsOrder *top = sand_points_top (state);

  return top != NULL ? sand_points_name_group (&state->armies[top->side], &top->units)
                     : g_strdup ("");
}

const char *
sand_points_explain (SandPointsReason reason)
{
  static const char *const sentences[SAND_POINTS_N_REASONS] = {
    [SAND_POINTS_CANNOT_PAY] = N_ ("There are no points for another order."),
    [SAND_POINTS_NO_UNIT] = N_ ("No unit is free to act."),
    [SAND_POINTS_NOTHING_TO_DO] = N_ ("There is nothing more to do on the table."),
    [SAND_POINTS_ROUTINE] = N_ ("A routine order, at the least price."),
    [SAND_POINTS_URGENT] = N_ ("It pays extra, to make an interrupt dearer."),
    [SAND_POINTS_SPARE] = N_ ("It has more points than orders to give."),
    [SAND_POINTS_UNOPPOSED] = N_ ("The least will do: no interrupt can be paid for."),
    [SAND_POINTS_SHUT_OUT] = N_ ("It pays enough to rule out any answer."),
    [SAND_POINTS_IN_DANGER] = N_ ("The threat is too grave to let pass."),
    [SAND_POINTS_WORTH_IT] = N_ ("Getting in first is worth the price."),
    [SAND_POINTS_GAMBLE] = N_ ("The price is high, but it takes the risk."),
    [SAND_POINTS_TOO_DEAR] = N_ ("The threat is not worth the price."),
    [SAND_POINTS_SAVING] = N_ ("It is keeping its points for its own turn."),
    [SAND_POINTS_BIDING] = N_ ("It was tempted, but waits for a better moment."),
  };

  return sentences[reason] != NULL ? _ (sentences[reason]) : NULL;
}

/* Takes @sentence, and puts the sentence for @reason after it. */
static char *
add_reason (char *sentence, SandPointsReason reason)
{
  g_autofree char *first = sentence;

  return g_strjoin (" ", first, sand_points_explain (reason), NULL);
}

char *
sand_points_describe_refusal (const SandPointsState *state,
                              SandSide side,
                              int price,
                              SandPointsReason reason)
{
  if (reason == SAND_POINTS_CANNOT_PAY)
    return g_strdup_printf (ngettext ("%s cannot pay the %d point that an interrupt would cost.",
                                      "%s cannot pay the %d points that an interrupt would cost.",
                                      price + 1),
                            side_name (state, side), price + 1);

  return add_reason (g_strdup_printf (_ ("No interrupt from %s."), side_name (state, side)),
                     reason);
}

static char *
name_order (const SandPointsState *state, const SandPointsOrder *order, const char *intent)
{
  g_autofree char *units = sand_points_name_group (&state->armies[order->side], &order->units);

  /* Translators: a unit, and what it is to do */
  return intent != NULL ? g_strdup_printf (_ ("%s (%s)"), units, intent) : g_steal_pointer (&units);
}

static char *
describe_bid (const SandPointsState *state, const SandPointsEvent *event)
{
  const SandPointsPaidOrder *paid = &event->order;
  const char *side = side_name (state, event->side);
  const int left = state->armies[event->side].pool - paid->price;
  const SandPointsOrder given = { paid->intent, event->side, paid->price, .units = paid->units };
  g_autofree char *order = name_order (state, &given, sand_points_foresee_intent (state, &given));

  if (event->kind == SAND_POINTS_ORDERED)
    return g_strdup_printf (ngettext ("Order from %s: %s, for %d point, leaving %d.",
                                      "Order from %s: %s, for %d points, leaving %d.", paid->price),
                            side, order, paid->price, left);

  return g_strdup_printf (ngettext ("Interrupt from %s: %s, for %d point, leaving %d.",
                                    "Interrupt from %s: %s, for %d points, leaving %d.",
                                    paid->price),
                          side, order, paid->price, left);
}

static char *
describe_threat (const char *side, SandPointsThreat threat)
{
  if (threat == SAND_POINTS_THREAT_LITTLE)
    return g_strdup_printf (_ ("The order is little threat to %s."), side);

  if (threat == SAND_POINTS_THREAT_SOME)
    return g_strdup_printf (_ ("The order is some threat to %s."), side);

  return g_strdup_printf (_ ("The order is a grave threat to %s."), side);
}

static char *
describe_refill (const SandPointsState *state, const SandPointsEvent *event)
{
  const int amount = event->refilled.pool;
  g_autofree char *refill =
    g_strdup_printf (ngettext ("End of turn for %s: the pool is refilled to %d point.",
                               "End of turn for %s: the pool is refilled to %d points.", amount),
                     side_name (state, event->side), amount);
  const char *why = sand_points_explain (event->refilled.reason);

  if (why == NULL || !sand_points_is_automatic (state, event->side))
    return g_steal_pointer (&refill);

  return g_strjoin (" ", why, refill, NULL);
}

static char *
describe_outcome (const SandPointsState *state, SandOutcome outcome)
{
  const SandSide winner = sand_outcome_winner (outcome);

  if (winner == SAND_SIDE_NONE)
    return g_strdup (_ ("The battle is drawn."));

  return g_strdup_printf (_ ("Victory for %s."), side_name (state, winner));
}

static char *
describe_commander (const SandPointsState *state, const SandPointsEvent *event)
{
  const SandPointsArmy *army = &state->armies[event->side];
  const int rating = army->commanders[event->commander.place].rating;
  g_autofree char *name = sand_points_name_commander (army, event->commander.place);

  if (event->kind == SAND_POINTS_COMMANDER_KILLED)
    return g_strdup_printf (_ ("%s is killed: the allotment of %s falls to %d at the next refill."),
                            name, side_name (state, event->side),
                            sand_points_allotment (army) - rating);

  return g_strdup_printf (_ ("Correction: %s lives, and the allotment of %s is %d."), name,
                          side_name (state, event->side), sand_points_allotment (army) + rating);
}

static char *
describe_importance (const char *unit, SandPointsImportance importance)
{
  if (importance == SAND_POINTS_MINOR)
    return g_strdup_printf (_ ("Now of minor importance: %s."), unit);

  if (importance == SAND_POINTS_NORMAL)
    return g_strdup_printf (_ ("Now of normal importance: %s."), unit);

  return g_strdup_printf (_ ("Now of vital importance: %s."), unit);
}

static char *
describe_player (SandPointsPlayer player, const char *side)
{
  switch (player)
    {
    case SAND_POINTS_HUMAN:
      return g_strdup_printf (_ ("Correction: from now on a person plays %s."), side);
    case SAND_POINTS_CAUTIOUS:
      return g_strdup_printf (_ ("Correction: from now on %s is automatic, and cautious."), side);
    case SAND_POINTS_STEADY:
      return g_strdup_printf (_ ("Correction: from now on %s is automatic, and steady."), side);
    default:
      return g_strdup_printf (_ ("Correction: from now on %s is automatic, and bold."), side);
    }
}

static char *
describe_army_change (const SandPointsState *state, const SandPointsEvent *event)
{
  const SandPointsArmy *army = &state->armies[event->side];
  const char *side = side_name (state, event->side);

  switch (event->kind)
    {
    case SAND_POINTS_HALTED:
      return g_strdup_printf (_ ("The turn of %s will end with this chain."), side);
    case SAND_POINTS_UNIT_ADDED:
      return g_strdup_printf (_ ("New on the roster of %s: %s."), side,
                              sand_points_label_newcomer (army, event->added.name));
    case SAND_POINTS_UNIT_REMOVED:
      return g_strdup_printf (_ ("Lost to %s: %s."), side, army->units[event->unit.place].label);
    case SAND_POINTS_UNIT_STRAYED:
      return g_strdup_printf (_ ("Far from a commander: %s."),
                              army->units[event->unit.place].label);
    case SAND_POINTS_UNIT_REJOINED:
      return g_strdup_printf (_ ("Near a commander again: %s."),
                              army->units[event->unit.place].label);
    case SAND_POINTS_IMPORTANCE_CHANGED:
      return describe_importance (army->units[event->marked.place].label, event->marked.importance);
    case SAND_POINTS_COMMANDER_KILLED:
    case SAND_POINTS_COMMANDER_REVIVED:
      return describe_commander (state, event);
    case SAND_POINTS_UNIT_SUBSTITUTED:
      return g_strdup_printf (_ ("Correction: the order goes to %s instead."),
                              army->units[event->unit.place].label);
    case SAND_POINTS_UNIT_RESTORED:
      return g_strdup_printf (_ ("Correction: back in the battle: %s."),
                              army->units[event->unit.place].label);
    case SAND_POINTS_POOL_CORRECTED:
      return g_strdup_printf (_ ("Correction: the pool of %s is %d, not %d."), side,
                              event->pool.points, army->pool);
    case SAND_POINTS_ALLOTMENT_CORRECTED:
      return g_strdup_printf (_ ("Correction: the allotment of %s is %d, not %d."), side,
                              event->allotment.points, army->fixed_allotment);
    case SAND_POINTS_PLAYER_CORRECTED:
      return describe_player (event->seat.player, side);
    case SAND_POINTS_ACTIVE_CORRECTED:
      return g_strdup_printf (_ ("Correction: the turn belongs to %s."), side);
    default:
      return NULL;
    }
}

char *
sand_points_describe (const SandState *before, const SandEvent *base_event, gboolean open)
{
  const SandPointsState *state = sand_points_state (before);
  const SandPointsEvent *event = sand_points_event (base_event);
  g_autofree char *top = name_top (state);

  switch (event->kind)
    {
    case SAND_POINTS_ORDERED:
    case SAND_POINTS_INTERRUPTED:
      return add_reason (describe_bid (state, event), event->order.reason);
    case SAND_POINTS_THREAT_TOLD:
      return describe_threat (side_name (state, event->side),
                              SAND_POINTS_THREAT_LITTLE + event->threat.level);
    case SAND_POINTS_DECLINED:
      return sand_points_describe_refusal (state, event->side, sand_points_top (state)->price,
                                           event->declined.reason);
    case SAND_POINTS_CARRIED_OUT:
      return g_strdup_printf (_ ("Done: %s."), top);
    case SAND_POINTS_ORDER_FORESTALLED:
      return g_strdup_printf (_ ("Forestalled: %s. The points stay spent."), top);
    case SAND_POINTS_REFILLED:
      return describe_refill (state, event);
    case SAND_POINTS_ENDED:
      return describe_outcome (state, event->ended.outcome);
    default:
      return describe_army_change (state, event);
    }
}

static char *
describe_choice (const SandPointsState *state, SandSide side)
{
  const SandPointsOrder *top = sand_points_top (state);
  const SandPointsReason obstacle = sand_points_find_obstacle (state, side);
  const char *name = side_name (state, side);

  if (top == NULL && obstacle != SAND_POINTS_NO_REASON)
    return g_strdup_printf (_ ("%s can give no more orders: end the turn."), name);

  if (top == NULL)
    return g_strdup_printf (_ ("%s: give an order, or end the turn."), name);

  if (obstacle != SAND_POINTS_NO_REASON)
    return sand_points_describe_refusal (state, side, top->price, obstacle);

  return g_strdup_printf (_ ("%s: interrupt for %d or more, or decline."), name, top->price + 1);
}

char *
sand_points_describe_prompt (const SandState *base)
{
  const SandPointsState *state = sand_points_state (base);
  const SandPrompt prompt = sand_state_prompt (base);
  g_autofree char *top = state->n_waiting > 0
                           ? name_order (state, sand_points_top (state),
                                         sand_points_get_intent (state, state->n_waiting - 1))
                           : NULL;

  if (base->outcome != SAND_OUTCOME_PLAYING)
    return describe_outcome (state, base->outcome);

  if (state->stage == SAND_CHAIN_RESOLVING)
    return g_strdup_printf (_ ("Carry out on the table: %s."), top);

  if (sand_points_awaits_threat (state))
    return g_strdup_printf (_ ("How much does this order threaten %s?"),
                            side_name (state, prompt.side));

  if (prompt.actor == SAND_ACTOR_COMPUTER)
    return g_strdup_printf (_ ("Waiting for %s…"), side_name (state, prompt.side));

  if (sand_points_may_go_ahead (state)
      && sand_points_find_obstacle (state, prompt.side) == SAND_POINTS_NO_REASON)
    return g_strdup_printf (_ ("Interrupt for %d or more, or carry out on the table: %s."),
                            sand_points_top (state)->price + 1, top);

  return describe_choice (state, prompt.side);
}
