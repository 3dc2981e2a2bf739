/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

#define IN(phase) (1U << SAND_OPPONENT_PHASE_##phase)
#define ALWAYS G_MAXUINT

/* The phases in which each action can be an answer. */
/* clang-format off */
static const guint phases[SAND_OPPONENT_N_ACTIONS] = {
  [SAND_OPPONENT_DONE]            = IN (ORDER) | IN (MOVE) | IN (FIGHT) | IN (OUTCOME) | IN (OWN_TURN)
                                    | IN (REPORT) | IN (AIM) | IN (OFFER) | IN (CARRY_OUT) | IN (RESUME),
  [SAND_OPPONENT_DECLINE]         = IN (BOMBARD) | IN (COMBAT_CARD) | IN (ADVANCE) | IN (OFFER),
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
  [SAND_OPPONENT_ATTACK]          = IN (MOVE) | IN (FIGHT),
  [SAND_OPPONENT_CUT]             = IN (MOVE) | IN (FIGHT),
  [SAND_OPPONENT_COMBAT]          = IN (ORDER) | IN (COMBAT_CARD),
  [SAND_OPPONENT_RETREAT]         = IN (RETREAT),
  [SAND_OPPONENT_ADVANCE]         = IN (ADVANCE),
  [SAND_OPPONENT_TAKE]            = IN (INCOME),
  [SAND_OPPONENT_TRADE]           = IN (INCOME),
  [SAND_OPPONENT_DISCARD]         = IN (DISCARD),
  [SAND_OPPONENT_OUTCOME]         = IN (ROLL) | IN (OUTCOME),
  [SAND_OPPONENT_CONCEDE]         = ALWAYS,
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

static gboolean
refuse_now (const SandOpponentState *state, GError **error)
{
  g_autofree char *wanted = error != NULL ? sand_opponent_describe_prompt (&state->base) : NULL;

  /* Translators: followed by a sentence that says what the battle is waiting for */
  return sand_refuse (error, _ ("That cannot be done now. %s"), wanted);
}

static gboolean
check_chance (const SandOpponentState *state, const SandOpponentAction *action, GError **error)
{
  const SandChance chance = sand_state_prompt (&state->base).chance;
  const SandList *result = chance.die != NULL ? &action->roll.faces : &action->draw.cards;

  return chance.answer == (int) action->kind ? sand_chance_check (&chance, result, error)
                                             : refuse_now (state, error);
}

static gboolean
plays_unseen_cards (const SandOpponentState *state)
{
  return sand_opponent_has_real_cards (sand_opponent_setup_of (state), state->base.active)
         && !sand_opponent_automaton_is_active (state);
}

static gboolean
check_play (const SandOpponentState *state, int card, GError **error)
{
  const SandTrenchDeck *deck = &sand_opponent_setup_of (state)->decks[SAND_TRENCH_DECK_COMMAND];

  return sand_list_count (&state->armies[state->base.active].hand, card) > 0
         || (plays_unseen_cards (state) && card < deck->n_cards)
         || sand_refuse (error, _ ("That card is not in the hand"));
}

static gboolean
check_describe (const SandOpponentState *state,
                const SandOpponentWait *wait,
                const SandOrdersDetails *describe,
                GError **error)
{
  const SandTrenchOrders orders = sand_opponent_orders_from_details (describe);

  if (wait->phase == SAND_OPPONENT_PHASE_PLAY
      && (!plays_unseen_cards (state) || state->armies[wait->side].hand.length > 0))
    return sand_refuse (error, _ ("Only a real card can be described"));

  return sand_trench_orders_any (&orders)
         || sand_refuse (error, _ ("A command card must order something"));
}

static gboolean
check_combat (const SandOpponentState *state,
              const SandOpponentWait *wait,
              const SandCombatDetails *combat,
              GError **error)
{
  const gboolean with_command = wait->phase == SAND_OPPONENT_PHASE_ORDER;
  const SandEffect effect = sand_opponent_combat_card (state, combat->card)->effect;

  if (with_command && sand_opponent_automaton_is_active (state))
    return sand_refuse (error, _ ("The A.I. plays a combat card only after its roll"));
  if (with_command && state->turn.any_ordered)
    return sand_refuse (error, _ ("A combat card joins a command card before any order is given"));
  if (!sand_opponent_check_combat_card (state, wait->side, combat->card,
                                        with_command ? SAND_MOMENT_COMMAND : wait->moment, error))
    return FALSE;

  if (!sand_effect_needs_hex (effect))
    return combat->hexes.length == 0 || sand_refuse (error, _ ("That card is not played on a hex"));
  if (combat->hexes.length != 1)
    return sand_refuse (error, _ ("That card is played on one hex"));

  return sand_hexes_has (sand_opponent_get_card_hexes (state, wait->side, effect),
                         combat->hexes.items[0])
         || sand_refuse (error, _ ("That card cannot be played on %s"),
                         sand_hex_label (combat->hexes.items[0]));
}

static gboolean
check_held (const SandOpponentState *state, SandSide side, int card, GError **error)
{
  return sand_list_count (&state->armies[side].combat, card) > 0
         || sand_refuse (error, _ ("That combat card is not in the hand"));
}

static gboolean
check_trade (const SandOpponentState *state, SandSide side, int card, GError **error)
{
  if (state->armies[side].played_combat || state->turn.traded)
    return sand_refuse (error,
                        _ ("A side may trade one combat card, if it has played none this turn"));

  return check_held (state, side, card, error);
}

static gboolean
check_outcome (const SandOpponentState *state,
               const SandOpponentWait *wait,
               const SandOutcomeDetails *outcome,
               GError **error)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const gboolean one_blow = sand_opponent_rolls_battle_dice (wait);
  SandHex hex;

  if (!setup->on_board
      || (wait->phase == SAND_OPPONENT_PHASE_ROLL && wait->roll < SAND_OPPONENT_ROLL_TARGETING))
    return refuse_now (state, error);

  hex = sand_opponent_find_outcome_hex (state, outcome);
  if (one_blow && hex != wait->hex)
    return sand_refuse (error, _ ("These dice are against %s"), sand_hex_label (wait->hex));
  if (outcome->crater && state->combat.from != SAND_HEX_NONE)
    return sand_refuse (error, _ ("Only a bombardment leaves a crater"));
  if (outcome->losses + outcome->flags > 0 && state->board.units[hex].figures == 0)
    return sand_refuse (error, _ ("There is no unit at %s"), sand_hex_label (hex));

  return TRUE;
}

static gboolean
check_occasion (const SandOpponentState *state, GError **error)
{
  if (state->armies[SAND_OPPONENT_AI].played_combat)
    return sand_refuse (error, _ ("A side plays at most one combat card in each player’s turn"));

  return sand_opponent_find_playable (state, SAND_OPPONENT_AI, SAND_MOMENT_OTHER) != 0
         || sand_refuse (error, _ ("The A.I. holds no combat card for this that it can pay for"));
}

static gboolean
check_hq (const SandOpponentState *state, SandSide side, int change, GError **error)
{
  if (state->armies[side].hq + change < 0)
    return sand_refuse (error, _ ("That side has only %d HQ"), state->armies[side].hq);
  if (change > sand_opponent_get_pool (state))
    return sand_refuse (error, _ ("The shared pool has only %d HQ left"),
                        sand_opponent_get_pool (state));

  return TRUE;
}

static gboolean
check_at_table (const SandOpponentState *state, const SandOpponentAction *action, GError **error)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);

  if (setup->on_board)
    return sand_refuse (error, _ ("That is only for play at the table"));

  switch (action->kind)
    {
    case SAND_OPPONENT_MARCH:
      return setup->movement_checks
             || sand_refuse (error, _ ("This battle is played without movement checks"));
    case SAND_OPPONENT_OCCASION:
      return check_occasion (state, error);
    case SAND_OPPONENT_HQ:
      return (action->hq.count != 0 || sand_refuse (error, _ ("That changes nothing")))
             && check_hq (state, action->hq.side, action->hq.count, error);
    case SAND_OPPONENT_ADD_CARD:
      return state->table.costs.length
                 + state->armies[SAND_OPPONENT_AI].owed[SAND_TRENCH_DECK_COMBAT]
               < setup->rules.combat_hand
             || sand_refuse (error, _ ("The A.I.’s hand of combat cards is full"));
    case SAND_OPPONENT_DROP_CARD:
      return action->drop_card.place <= state->table.costs.length
             || sand_refuse (error, _ ("The A.I. has no combat card %d"), action->drop_card.place);
    default:
      return TRUE;
    }
}

static gboolean
check_unit_at (const SandOpponentState *state, SandHex hex, GError **error)
{
  return state->board.units[hex].figures > 0
         || sand_refuse (error, _ ("There is no unit at %s"), sand_hex_label (hex));
}

static gboolean
check_board_correction (const SandOpponentState *state,
                        const SandOpponentAction *action,
                        GError **error)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);

  if (!setup->on_board)
    return sand_refuse (error, _ ("This battle has no board on screen"));

  switch (action->kind)
    {
    case SAND_OPPONENT_SET_UNIT:
      if (!sand_hexes_has (state->board.occupied[action->set_unit.side], action->set_unit.unit.hex)
          && sand_hexes_count (state->board.occupied[action->set_unit.side])
               >= SAND_TRENCH_MAX_UNITS)
        return sand_refuse (error, _ ("A side can have at most %d units"), SAND_TRENCH_MAX_UNITS);
      return action->set_unit.unit.figures <= setup->rules.kinds[action->set_unit.unit.kind].figures
             || sand_refuse (error, _ ("That kind of unit has a strength of at most %d"),
                             setup->rules.kinds[action->set_unit.unit.kind].figures);
    case SAND_OPPONENT_REMOVE_UNIT:
      return check_unit_at (state, action->remove_unit.hex, error);
    case SAND_OPPONENT_MOVE_UNIT:
      return check_unit_at (state, action->move_unit.from, error)
             && (state->board.units[action->move_unit.to].figures == 0
                 || sand_refuse (error, _ ("%s is occupied"),
                                 sand_hex_label (action->move_unit.to)));
    default:
      return action->set_terrain.terrain != SAND_TERRAIN_TRENCH
             || action->set_terrain.owner != SAND_SIDE_NONE
             || sand_refuse (error, _ ("A trench needs an owner"));
    }
}

static gboolean
check_correction (const SandOpponentState *state, const SandOpponentAction *action, GError **error)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);

  if (!sand_opponent_is_mirrored (setup))
    return sand_refuse (error, _ ("Corrections are for battles with real dice, cards or pieces"));

  switch (action->kind)
    {
    case SAND_OPPONENT_SET_HQ:
      return check_hq (state, action->set_hq.side,
                       action->set_hq.count - state->armies[action->set_hq.side].hq, error);
    case SAND_OPPONENT_SET_MEDALS:
      return action->set_medals.count >= state->armies[action->set_medals.side].objective_medals
             || sand_refuse (error, _ ("That side has more medals than that for its objectives"));
    case SAND_OPPONENT_SET_DISCARDS:
      if (!sand_opponent_has_real_cards (setup, SAND_OPPONENT_AI))
        return sand_refuse (error, _ ("The A.I.’s pile is not a real one"));
      return action->set_discards.count <= setup->pile_size
             || sand_refuse (error, _ ("The size of the A.I.’s pile is %d"), setup->pile_size);
    case SAND_OPPONENT_ADD_CARD:
    case SAND_OPPONENT_DROP_CARD:
      return check_at_table (state, action, error);
    default:
      return check_board_correction (state, action, error);
    }
}

static gboolean
check_refusal (const SandOpponentState *state,
               const SandOpponentWait *wait,
               const SandOpponentAction *action,
               GError **error)
{
  if (wait->phase >= SAND_OPPONENT_PHASE_ORDER && wait->phase <= SAND_OPPONENT_PHASE_FIGHT)
    return sand_opponent_check_on_board (state, wait, action, error);

  return wait->phase != SAND_OPPONENT_PHASE_COMBAT_CARD || state->turn.must_play == SAND_MOMENT_NONE
         || wait->proposed
         || sand_refuse (error, _ ("The A.I. has rolled to play a combat card, and must play one"));
}

gboolean
sand_opponent_check_answer (const SandOpponentState *state,
                            const SandOpponentWait *wait,
                            const SandOpponentAction *action,
                            GError **error)
{
  if (action->kind >= SAND_OPPONENT_SET_UNIT)
    return check_correction (state, action, error);
  if (!(phases[action->kind] & 1U << wait->phase))
    return refuse_now (state, error);
  /* Before any other reason, which would tell whether the A.I. holds that card. */
  if (wait->proposed && sand_opponent_names_secret_card (state, action))
    return refuse_now (state, error);
  if (action->kind >= SAND_OPPONENT_MARCH)
    return check_at_table (state, action, error);
  if (action->kind >= SAND_OPPONENT_ORDER && action->kind <= SAND_OPPONENT_CUT)
    return sand_opponent_check_on_board (state, wait, action, error);

  switch (action->kind)
    {
    case SAND_OPPONENT_DONE:
    case SAND_OPPONENT_DECLINE:
      return check_refusal (state, wait, action, error);
    case SAND_OPPONENT_ACCEPT:
      return wait->proposed || sand_refuse (error, _ ("The A.I. has proposed nothing"));
    case SAND_OPPONENT_ROLL:
    case SAND_OPPONENT_ROLL_BATTLE:
    case SAND_OPPONENT_DRAW:
    case SAND_OPPONENT_DRAW_COMBAT:
      return check_chance (state, action, error);
    case SAND_OPPONENT_DESCRIBE:
      return check_describe (state, wait, &action->describe, error);
    case SAND_OPPONENT_PLAY:
      return check_play (state, action->play.card, error);
    case SAND_OPPONENT_COMBAT:
      return check_combat (state, wait, &action->combat, error);
    case SAND_OPPONENT_RETREAT:
      return sand_hexes_has (sand_opponent_get_retreats (state), action->retreat.hex)
             || sand_refuse (
               error, _ ("A retreat goes toward the unit’s own edge, one empty hex for each flag"));
    case SAND_OPPONENT_TRADE:
      return check_trade (state, wait->side, action->trade.card, error);
    case SAND_OPPONENT_DISCARD:
      return check_held (state, wait->side, action->discard.card, error);
    case SAND_OPPONENT_OUTCOME:
      return check_outcome (state, wait, &action->outcome, error);
    default:
      return TRUE;
    }
}

gboolean
sand_opponent_check (const SandState *base, const SandAction *action, GError **error)
{
  const SandOpponentState *state = sand_opponent_state (base);
  const SandOpponentWait wait = sand_opponent_get_wait (state);

  return sand_opponent_check_answer (state, &wait, sand_opponent_action (action), error);
}
