/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/turn/sand-turn.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "rules/turn/sand-turn-seats.h"

#define IN(phase) (1U << SAND_OPPONENT_PHASE_##phase)
#define ALWAYS G_MAXUINT

G_STATIC_ASSERT (SAND_OPPONENT_PHASE_RESUME < 32);

/* The phases in which each action can be an answer. */
/* clang-format off */
static const guint phases[SAND_OPPONENT_N_ACTIONS] = {
  [SAND_OPPONENT_DONE]            = IN (ORDER) | IN (MOVE) | IN (FIGHT) | IN (OUTCOME) | IN (OWN_TURN)
                                    | IN (REPORT) | IN (AIM) | IN (OFFER) | IN (CARRY_OUT) | IN (RESUME)
                                    | IN (COMMAND),
  [SAND_OPPONENT_DECLINE]         = IN (BOMBARD) | IN (COMBAT_CARD) | IN (ADVANCE) | IN (OFFER) | IN (DEFEND)
                                    | IN (CHOOSE) | IN (INTERRUPT),
  [SAND_OPPONENT_ACCEPT]          = ALWAYS,
  [SAND_OPPONENT_ROLL]            = IN (ROLL),
  [SAND_OPPONENT_ROLL_BATTLE]     = IN (ROLL),
  [SAND_OPPONENT_DRAW]            = IN (DRAW),
  [SAND_OPPONENT_DRAW_COMBAT]     = IN (DRAW),
  [SAND_OPPONENT_TURN_UP]         = IN (TURN_UP),
  [SAND_OPPONENT_DESCRIBE]        = IN (TURN_UP) | IN (PLAY) | IN (LAST_CARD),
  [SAND_OPPONENT_PLAY]            = IN (PLAY),
  [SAND_OPPONENT_SECTION]         = IN (SECTION),
  [SAND_OPPONENT_ORDER]           = IN (ORDER),
  [SAND_OPPONENT_ORDER_ARTILLERY] = IN (ORDER),
  [SAND_OPPONENT_MOVE]            = IN (MOVE),
  [SAND_OPPONENT_LEAVE]           = IN (MOVE),
  [SAND_OPPONENT_BOMBARD]         = IN (MOVE) | IN (BOMBARD),
  [SAND_OPPONENT_ATTACK]          = IN (PLAY) | IN (MOVE) | IN (FIGHT),
  [SAND_OPPONENT_CUT]             = IN (MOVE) | IN (FIGHT),
  [SAND_OPPONENT_COMBAT]          = IN (ORDER) | IN (COMBAT_CARD) | IN (COMMAND),
  [SAND_OPPONENT_RETREAT]         = IN (RETREAT),
  [SAND_OPPONENT_ADVANCE]         = IN (ADVANCE),
  [SAND_OPPONENT_TAKE]            = IN (INCOME),
  [SAND_OPPONENT_TRADE]           = IN (INCOME),
  [SAND_OPPONENT_DISCARD]         = IN (DISCARD),
  [SAND_OPPONENT_OUTCOME]         = IN (ROLL) | IN (OUTCOME),
  [SAND_OPPONENT_WORK]            = IN (MOVE) | IN (FIGHT),
  [SAND_OPPONENT_DETACH]          = IN (ORDER),
  [SAND_OPPONENT_REACT]           = IN (DEFEND),
  [SAND_OPPONENT_EVADE]           = IN (DEFEND),
  [SAND_OPPONENT_CHOOSE]          = IN (CHOOSE),
  [SAND_OPPONENT_KEEP]            = IN (KEEP),
  [SAND_OPPONENT_LOT]             = IN (LOT),
  [SAND_OPPONENT_COMMAND]         = IN (COMMAND) | IN (INTERRUPT),
  [SAND_OPPONENT_COMMAND_ARTILLERY] = IN (COMMAND) | IN (INTERRUPT),
  [SAND_OPPONENT_PAY]             = IN (COMMAND) | IN (INTERRUPT),
  [SAND_OPPONENT_CONCEDE]         = ALWAYS,
  [SAND_OPPONENT_TELL_MOVE]       = IN (PLAY),
  [SAND_OPPONENT_TELL_LOSS]       = IN (PLAY),
  [SAND_OPPONENT_TELL_EXIT]       = IN (PLAY),
  [SAND_OPPONENT_TELL_DONE]       = IN (PLAY),
  [SAND_OPPONENT_MARCH]           = IN (OWN_TURN),
  [SAND_OPPONENT_OCCASION]        = IN (OWN_TURN) | IN (CARRY_OUT),
  [SAND_OPPONENT_FIGHT]           = IN (OWN_TURN) | IN (CARRY_OUT),
  [SAND_OPPONENT_REPORT]          = ALWAYS,
  [SAND_OPPONENT_COST]            = IN (COST),
  [SAND_OPPONENT_HQ]              = ALWAYS,
  [SAND_OPPONENT_MEDAL]           = ALWAYS,
  [SAND_OPPONENT_NO_UNITS]        = ALWAYS,
  [SAND_OPPONENT_LAST_CARD]       = IN (LAST_CARD),
};
/* clang-format on */

gboolean
sand_turn_refuse_now (const SandOpponentState *state, GError **error)
{
  g_autofree char *wanted = error != NULL ? sand_opponent_describe_prompt (&state->base) : NULL;

  /* Translators: followed by a sentence that says what the battle is waiting for */
  return sand_refuse (error, _ ("That cannot be done now. %s"), wanted);
}

static gboolean
check_chance (const SandOpponentState *state, const SandOpponentAction *action, GError **error)
{
  const SandChance chance = sand_state_prompt (&state->base).chance;
  const SandList result = sand_parameter_get_list (
    sand_syntax_find_list (&sand_opponent_actions[action->kind]), &action->any);

  return chance.answer == (int) action->kind ? sand_chance_check (&chance, &result, error)
                                             : sand_turn_refuse_now (state, error);
}

gboolean
sand_turn_check_card_in_hand (const SandOpponentState *state, int card, GError **error)
{
  return sand_list_count (&state->armies[state->base.active].hand, card) > 0
         || sand_refuse (error, _ ("That card is not in the hand"));
}

static gboolean
check_description (const SandOrdersDetails *description, GError **error)
{
  const SandOrders orders = sand_opponent_orders_from_details (description);

  return sand_orders_any (&orders)
         || sand_refuse (error, _ ("A command card must order something"));
}

gboolean
sand_turn_check (const SandOpponentState *state,
                 const SandOpponentWait *wait,
                 const SandOpponentAction *action,
                 GError **error)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);

  switch (action->kind)
    {
    case SAND_OPPONENT_ACCEPT:
      return wait->proposed || sand_refuse (error, _ ("The A.I. has proposed nothing"));
    case SAND_OPPONENT_ROLL:
    case SAND_OPPONENT_ROLL_BATTLE:
    case SAND_OPPONENT_DRAW:
    case SAND_OPPONENT_DRAW_COMBAT:
    case SAND_OPPONENT_LOT:
      return check_chance (state, action, error);
    case SAND_OPPONENT_DESCRIBE:
      return check_description (&action->describe, error);
    case SAND_OPPONENT_SET_MEDALS:
      return action->set_medals.count >= state->armies[action->set_medals.side].objective_medals
             || sand_refuse (
               error, sand_game_gettext (sand_opponent_game_of (state),
                                         "That side has more medals than that for its objectives"));
    case SAND_OPPONENT_SET_TARGET:
      return action->set_target.count != state->armies[action->set_target.side].target
             || sand_refuse (error, _ ("That changes nothing"));
    case SAND_OPPONENT_SET_DICE:
      return action->set_dice.real != state->real_dice
             || sand_refuse (error, _ ("That changes nothing"));
    case SAND_OPPONENT_SET_ENEMY:
      return sand_turn_check_seats (state, &action->set_enemy, error);
    case SAND_OPPONENT_SET_DISCARDS:
      if (!setup->automaton || !state->real_command_cards[SAND_OPPONENT_AI])
        return sand_refuse (error, _ ("The A.I.’s pile is not a real one"));
      return action->set_discards.count <= setup->pile_size
             || sand_refuse (error, _ ("The size of the A.I.’s pile is %d"), setup->pile_size);
    default:
      return TRUE;
    }
}

gboolean
sand_opponent_check_answer (const SandOpponentState *state,
                            const SandOpponentWait *wait,
                            const SandOpponentAction *action,
                            GError **error)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);

  if (sand_opponent_actions[action->kind].topic == SAND_TOPIC_CORRECTION)
    return sand_opponent_is_mirrored (setup)
               || (action->kind == SAND_OPPONENT_SET_ENEMY && !setup->base.has_secrets
                   && sand_opponent_has_two_people (setup))
             ? setup->mode->check (state, wait, action, error)
             : sand_refuse (error,
                            _ ("Corrections are for battles with real dice, cards or pieces"));

  if (!(phases[action->kind] & 1U << wait->phase)
      || (action->kind == SAND_OPPONENT_ATTACK && wait->phase == SAND_OPPONENT_PHASE_PLAY
          && !sand_opponent_is_turn_told (state)))
    return sand_turn_refuse_now (state, error);
  /* Before any other reason, which would tell whether the A.I. holds that card. */
  if (wait->proposed && sand_opponent_names_secret_card (state, action))
    return sand_turn_refuse_now (state, error);

  return setup->commands[wait->side]->check (state, wait, action, error);
}

gboolean
sand_opponent_check (const SandState *base, const SandAction *action, GError **error)
{
  const SandOpponentState *state = sand_opponent_state (base);
  const SandOpponentWait wait = sand_opponent_get_wait (state);

  return sand_opponent_check_answer (state, &wait, sand_opponent_action (action), error);
}
