/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

/* Checks on ordering, moving and fighting. The automaton is held to its priorities too, unless
 * the player is overruling it. */

typedef struct
{
  const SandOpponentState *state;
  const SandOpponentWait *wait;
  gboolean bound;
  SandPriorities priorities;
} Context;

static gboolean
refuse_duty (GError **error)
{
  return sand_refuse (error, _ ("The A.I. must first answer the gravest threat that it can"));
}

static gboolean
refuse_artillery_first (GError **error)
{
  return sand_refuse (error, _ ("The A.I. has rolled to bombard, and must give that order"));
}

static gboolean
check_own_unit (const SandOpponentState *state, SandHex hex, GError **error)
{
  return sand_hexes_has (state->board.occupied[state->base.active], hex)
         || sand_refuse (error, _ ("The side to move has no unit at %s"), sand_hex_label (hex));
}

static gboolean
refuse_order (const SandOpponentState *state, SandHex hex, SandHexSet chosen, GError **error)
{
  const SandTrenchUnit *unit = &state->board.units[hex];

  if (unit->flags != 0 || sand_hexes_has (chosen, hex))
    return sand_refuse (error, _ ("The unit at %s has already had its order"),
                        sand_hex_label (hex));
  if (!(state->turn.orders.kinds & 1U << unit->kind))
    return sand_refuse (error, _ ("This card does not order the kind of unit at %s"),
                        sand_hex_label (hex));

  return sand_refuse (error, _ ("The card has no order left for the section of %s"),
                      sand_hex_label (hex));
}

static gboolean
check_order (const Context *context, const SandList *hexes, GError **error)
{
  const SandPriorities *priorities = &context->priorities;
  const gboolean artillery_first =
    context->bound && sand_opponent_must_order_artillery (context->state);
  SandHexSet chosen = { 0 };

  for (int i = 0; i < hexes->length; i++)
    {
      const SandHex hex = hexes->items[i];
      const SandHexSet takers = sand_opponent_get_orderable (context->state, chosen);

      if (!check_own_unit (context->state, hex, error))
        return FALSE;
      if (!sand_hexes_has (takers, hex))
        return refuse_order (context->state, hex, chosen, error);

      if ((artillery_first
           || sand_priorities_best_answer (priorities, hex).duty
                < sand_priorities_gravest (priorities, takers))
          && !sand_priorities_order_wins (priorities, hex))
        return artillery_first ? refuse_artillery_first (error) : refuse_duty (error);

      sand_hexes_add (&chosen, hex);
    }

  return TRUE;
}

static gboolean
check_artillery_order (const Context *context, SandSection section, GError **error)
{
  const SandOpponentState *state = context->state;
  SandTrenchOrders rest;

  if (!sand_opponent_spare_artillery_order (state, section, &rest, error))
    return FALSE;

  return !context->bound
         || (state->turn.must_bombard
             && sand_opponent_find_bombardment (state).sections & 1U << section)
         || sand_refuse (
           error, _ ("The A.I. bombards only after its roll, at the highest class of target"));
}

static gboolean
check_ordered (const SandOpponentState *state, SandHex hex, GError **error)
{
  return check_own_unit (state, hex, error)
         && (state->board.units[hex].flags & SAND_UNIT_ORDERED
             || sand_refuse (error, _ ("The unit at %s has no order"), sand_hex_label (hex)));
}

static gboolean
check_mover (const SandOpponentState *state, SandHex hex, GError **error)
{
  return check_ordered (state, hex, error)
         && (!(state->board.units[hex].flags & SAND_UNIT_MOVED)
             || sand_refuse (error, _ ("The unit at %s has made its move"), sand_hex_label (hex)));
}

static gboolean
check_stance (const Context *context, SandTrenchStance stance, GError **error)
{
  const SandDuty duty = sand_priorities_best_answer (&context->priorities, stance.from).duty;

  return sand_priorities_allow_stance (&context->priorities, stance, duty) || refuse_duty (error);
}

static gboolean
check_move (const Context *context, const SandMoveDetails *move, GError **error)
{
  SandList path;

  return check_mover (context->state, move->from, error)
         && sand_opponent_find_path (context->state, move, &path, error)
         && check_stance (context, (SandTrenchStance){ move->from, move->to, path.length }, error);
}

static gboolean
check_leave (const Context *context, SandHex hex, GError **error)
{
  if (!check_mover (context->state, hex, error))
    return FALSE;
  if (!sand_opponent_may_leave (context->state, hex))
    return sand_refuse (error, _ ("A unit leaves the map only from one of its side’s exits"));

  return sand_priorities_best_answer (&context->priorities, hex).duty == SAND_DUTY_NONE
         || sand_priorities_exit_wins (&context->priorities, hex) || refuse_duty (error);
}

/* Whether the units that have not moved may stay where they are. */
static gboolean
check_moves_over (const Context *context, GError **error)
{
  SandHexSet movers = sand_opponent_get_movers (context->state);
  SandHex hex;

  while (sand_hexes_pop (&movers, &hex))
    if (!check_stance (context, sand_trench_stance (&context->state->board, hex), error))
      return FALSE;

  return TRUE;
}

static gboolean
check_with (const Context *context,
            int card,
            SandMoment moment,
            const SandOpponentCombat *combat,
            GError **error)
{
  const SandOpponentState *state = context->state;

  if (card == SAND_OPPONENT_NO_CARD)
    return TRUE;
  if (sand_opponent_automaton_is_active (state))
    return sand_refuse (error, _ ("The A.I. plays a combat card only after its roll"));

  return sand_opponent_check_card_in (state, state->base.active, card, moment, combat, error);
}

static SandHexSet
find_required_aims (const Context *context)
{
  const SandOpponentState *state = context->state;

  if (!context->bound || sand_opponent_get_max_shells (state, SAND_OPPONENT_AI) == 0)
    return (SandHexSet){ 0 };

  return sand_priorities_find_shoot (&context->priorities, state->turn.artillery_section).aims;
}

static gboolean
check_bombard (const Context *context, const SandBombardDetails *bombard, GError **error)
{
  const SandOpponentState *state = context->state;
  const int most = sand_opponent_get_max_shells (state, state->base.active);
  const SandOpponentCombat combat = { SAND_COMBAT_BOMBARDMENT, SAND_HEX_NONE, bombard->aim,
                                      bombard->hq };

  if (!state->turn.artillery_ordered)
    return sand_refuse (error, _ ("The reserve artillery has no order"));
  if (!sand_hexes_has (sand_opponent_get_aims (state, state->turn.artillery_section), bombard->aim))
    return sand_refuse (error, _ ("%s is not in the section that the order was for"),
                        sand_hex_label (bombard->aim));
  if (bombard->hq > most)
    return sand_refuse (
      error, _ ("Each targeting die costs 1 HQ, up to the artillery’s strength: at most %d now"),
      most);
  if (context->bound
      && (bombard->hq < most || !sand_hexes_has (find_required_aims (context), bombard->aim)))
    return sand_refuse (error,
                        _ ("The A.I. spends all that it can, on the highest class of target"));

  return check_moves_over (context, error)
         && check_with (context, bombard->card, SAND_MOMENT_BOMBARDMENT, &combat, error);
}

static gboolean
check_fighter (const Context *context, SandHex hex, GError **error)
{
  const SandOpponentState *state = context->state;

  if (!check_ordered (state, hex, error))
    return FALSE;
  if (state->board.units[hex].flags & SAND_UNIT_FOUGHT)
    return sand_refuse (error, _ ("The unit at %s has already fought"), sand_hex_label (hex));
  if (state->turn.artillery_ordered)
    return sand_refuse (error, _ ("The reserve artillery fires before any unit"));

  return check_moves_over (context, error);
}

static gboolean
check_attack (const Context *context, const SandAttackDetails *attack, GError **error)
{
  const SandTrenchStance stance = sand_trench_stance (&context->state->board, attack->from);
  const SandOpponentCombat combat = { SAND_COMBAT_ATTACK, attack->from, attack->to };

  return check_fighter (context, attack->from, error)
         && sand_trench_check_attack (&context->priorities.field, stance, attack->to, error)
         && (sand_hexes_has (sand_priorities_targets (&context->priorities, stance), attack->to)
             || refuse_duty (error))
         && check_with (context, attack->card, SAND_MOMENT_ATTACK, &combat, error);
}

static gboolean
check_cut (const Context *context, SandHex hex, GError **error)
{
  const SandTrenchStance stance = sand_trench_stance (&context->state->board, hex);

  if (!check_fighter (context, hex, error))
    return FALSE;
  if (!sand_trench_may_cut_wire (&context->priorities.field, stance))
    return sand_refuse (error,
                        _ ("Only infantry that stands in wire, and could fight, may cut it"));

  return !sand_priorities_must_attack (&context->priorities, stance) || refuse_duty (error);
}

static gboolean
check_fights_over (const Context *context, GError **error)
{
  SandHexSet fighters = sand_opponent_get_fighters (context->state);
  SandHex hex;

  while (sand_hexes_pop (&fighters, &hex))
    if (sand_priorities_must_attack (&context->priorities,
                                     sand_trench_stance (&context->state->board, hex)))
      return refuse_duty (error);

  return TRUE;
}

static gboolean
check_orders_over (const Context *context, GError **error)
{
  if (context->bound && sand_opponent_must_order_artillery (context->state))
    return refuse_artillery_first (error);

  return sand_priorities_gravest (&context->priorities,
                                  sand_opponent_get_orderable (context->state, (SandHexSet){ 0 }))
           == SAND_DUTY_NONE
         || refuse_duty (error);
}

static gboolean
check_done (const Context *context, GError **error)
{
  switch (context->wait->phase)
    {
    case SAND_OPPONENT_PHASE_ORDER:
      return check_orders_over (context, error);
    case SAND_OPPONENT_PHASE_MOVE:
      return check_moves_over (context, error);
    case SAND_OPPONENT_PHASE_BOMBARD:
      return !sand_hexes_any (find_required_aims (context)) || refuse_artillery_first (error);
    default:
      return check_fights_over (context, error);
    }
}

gboolean
sand_opponent_check_on_board (const SandOpponentState *state,
                              const SandOpponentWait *wait,
                              const SandOpponentAction *action,
                              GError **error)
{
  const gboolean bound = sand_opponent_automaton_is_active (state) && !wait->proposed;
  const Context context = { state, wait, bound, sand_priorities_new (state, bound) };

  switch (action->kind)
    {
    case SAND_OPPONENT_ORDER:
      return check_order (&context, &action->order.hexes, error);
    case SAND_OPPONENT_ORDER_ARTILLERY:
      return check_artillery_order (&context, action->order_artillery.section, error);
    case SAND_OPPONENT_MOVE:
      return check_move (&context, &action->move, error);
    case SAND_OPPONENT_LEAVE:
      return check_leave (&context, action->leave.hex, error);
    case SAND_OPPONENT_BOMBARD:
      return check_bombard (&context, &action->bombard, error);
    case SAND_OPPONENT_ATTACK:
      return check_attack (&context, &action->attack, error);
    case SAND_OPPONENT_CUT:
      return check_cut (&context, action->cut.hex, error);
    default:
      return check_done (&context, error);
    }
}
