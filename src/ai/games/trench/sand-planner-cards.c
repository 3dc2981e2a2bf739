/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/games/trench/sand-planner-private.h"

#include <math.h>

#include "rules/command/draw/sand-board-draw.h"

/* Combat cards and income. */

#define MUD_WORTH 0.05
#define LEAST_USE 0.05 /* a smaller gain is often lost when the plan is made again */

static const SandDeckCard *
get_card (const SandThinking *thinking, int card)
{
  return &sand_opponent_setup_of (thinking->state)->decks[SAND_DECK_COMBAT].cards[card];
}

/* Longer moves are of no use to a plan that moves nobody, whatever its value says. */
static double
compare_orders (const SandThinking *thinking,
                SandEffect effect,
                const SandOpponentState *without,
                const SandOpponentState *with)
{
  gboolean moves;
  const double before = sand_planner_judge_orders (without, thinking->skill, &moves);
  const double after = sand_planner_judge_orders (with, thinking->skill, &moves);

  return effect == SAND_EFFECT_EXTRA_MOVE && !moves ? 0 : after - before;
}

/* The automaton has yet to roll for its artillery, which may take the very order that the card was
 * meant for. So the card must be of use either way. */
static double
judge_for_orders (const SandThinking *thinking, SandEffect effect, const SandOpponentState *after)
{
  const guint sections =
    sand_thinking_is_bound (thinking) ? sand_opponent_find_bombardment (after).sections : 0;
  SandOpponentState without = *thinking->state;
  SandOpponentState with = *after;
  const double use = compare_orders (thinking, effect, &without, &with);

  if (sections == 0
      || !sand_trench_orders_take_artillery (&with.turn.orders, g_bit_nth_lsf (sections, -1))
      || !sand_trench_orders_take_artillery (&without.turn.orders, g_bit_nth_lsf (sections, -1)))
    return use;

  return fmin (use, compare_orders (thinking, effect, &without, &with));
}

/* Plays the card on a copy, by the real rules. A card for a hex changes no plan much. */
static double
judge_with_command (const SandThinking *thinking,
                    const SandDeckCard *card,
                    const SandAction *action)
{
  const SandOpponentState *before = thinking->state;
  g_autoptr (SandState) copy = sand_state_copy (&before->base);
  const SandOpponentState *after = sand_opponent_state (copy);
  g_autofree SandJudge *judge = NULL;

  if (card->effect == SAND_EFFECT_SPY)
    return 2 * sand_judge_weight (thinking->judge, SAND_WEIGHT_HQ)
           * MIN (card->amount, before->armies[sand_side_other (thinking->wait.side)].hq);

  sand_turn_carry_out (&(SandJournal){ copy }, sand_opponent_action (action));
  if (!sand_effect_needs_hex (card->effect))
    return judge_for_orders (thinking, card->effect, after);

  judge = g_new (SandJudge, 1);
  sand_judge_init (judge, after, thinking->wait.side, thinking->skill);

  return sand_judge_standing (judge) - sand_judge_standing (thinking->judge);
}

/* To the side that attacks. */
static double
judge_attack (const SandThinking *thinking,
              const SandTrenchField *field,
              const SandOpponentCombat *combat)
{
  const SandStance stance = sand_stance (field->board, combat->from);
  const SandTrenchBlow blow = sand_trench_attack (field, stance, combat->to);

  return sand_judge_blow (thinking->judge, stance, combat->to, &blow);
}

static double
judge_first_strike (const SandThinking *thinking,
                    const SandTrenchField *field,
                    const SandOpponentCombat *combat)
{
  const SandTrenchBlow blow =
    sand_opponent_get_first_strike (thinking->state, combat->to, combat->from);
  const SandExpectedHarm forecast = sand_judge_expect_harm (thinking->judge, &blow);

  return sand_judge_harm (thinking->judge, combat->from, &forecast.harm)
         + (forecast.retreats + forecast.harm.losses[blow.figures])
             * judge_attack (thinking, field, combat);
}

static double
judge_in_combat (const SandThinking *thinking,
                 const SandDeckCard *card,
                 const SandOpponentCombat *combat)
{
  const SandTrenchField without = sand_opponent_get_field (thinking->state);
  SandTrenchField with = without;
  double change;

  sand_trench_bonus_add (&with.bonus, card);

  if (combat->from == SAND_HEX_NONE)
    return sand_judge_bombardment (thinking->judge, &with, combat->to, combat->paid)
           - sand_judge_bombardment (thinking->judge, &without, combat->to, combat->paid);
  if (card->effect == SAND_EFFECT_STRIKE_FIRST)
    return judge_first_strike (thinking, &without, combat);

  change = judge_attack (thinking, &with, combat) - judge_attack (thinking, &without, combat);

  return thinking->wait.side == thinking->state->base.active ? change : -change;
}

static double
judge_card (const SandThinking *thinking,
            const SandDeckCard *card,
            const SandOpponentAction *action)
{
  const SandMoment moment = sand_effect_get_moment (card->effect);
  SandOpponentCombat combat = thinking->state->combat;

  if (moment == SAND_MOMENT_COMMAND)
    return judge_with_command (thinking, card, &action->base);
  if (moment == SAND_MOMENT_ENEMY_COMMAND)
    return MUD_WORTH * (1 + 2 * thinking->state->turn.orders.move);

  if (action->kind == SAND_OPPONENT_ATTACK)
    combat = (SandOpponentCombat){ .from = action->attack.from, .to = action->attack.to };
  else if (action->kind == SAND_OPPONENT_BOMBARD)
    combat = (SandOpponentCombat){ .from = SAND_HEX_NONE,
                                   .to = action->bombard.aim,
                                   .paid = action->bombard.hq };

  return judge_in_combat (thinking, card, &combat);
}

/* Under the draw a card may fail, and then costs nothing. It is as likely to fail later, so it is
 * worth that much less to keep. */
static void
offer_card (const SandThinking *thinking, const SandOpponentAction *action, SandChoice *best)
{
  const SandDeckCard *card = get_card (thinking, sand_opponent_action_get_combat_card (action));
  const SandJudge *judge = thinking->judge;
  const double chance = sand_opponent_chance_to_play (thinking->state);
  const double price = chance * sand_judge_weight (judge, SAND_WEIGHT_COMBAT_CARD)
                       + sand_judge_weight (judge, SAND_WEIGHT_HQ) * card->cost;
  double use;

  if (!sand_state_check (&thinking->state->base, &action->base, NULL))
    return;

  /* Even the automaton, which pays whatever a card costs, keeps one that would change no order. */
  use = judge_card (thinking, card, action);
  if (use >= LEAST_USE || sand_effect_get_moment (card->effect) != SAND_MOMENT_COMMAND
      || sand_effect_needs_hex (card->effect))
    sand_choice_offer (best, &action->base, chance * (use - price));
}

/* Wire is of use only where an enemy might come to fight from. */
static SandHexSet
find_hexes (const SandThinking *thinking, SandEffect effect)
{
  const SandOpponentState *state = thinking->state;
  const SandHexSet hexes = sand_opponent_get_card_hexes (state, thinking->wait.side, effect);
  const SandHexSet near = sand_hexes_and (
    hexes, sand_hexes_grow (thinking->state->board.grid,
                            state->board.occupied[sand_side_other (thinking->wait.side)]));

  if (effect != SAND_EFFECT_LAY_WIRE)
    return hexes;

  return sand_hexes_any (near)
           ? near
           : sand_hexes_within (thinking->state->board.grid, sand_hexes_first (hexes), 0);
}

/* The attack or bombardment in @declaration with @card added; if that is NULL, @card alone. */
static SandOpponentAction
with_card (const SandAction *declaration, int card)
{
  SandOpponentAction action = { { SAND_OPPONENT_COMBAT, .combat = { card } } };

  if (declaration != NULL)
    action.base = *declaration;

  if (action.kind == SAND_OPPONENT_ATTACK)
    action.attack.card = card;
  else if (action.kind == SAND_OPPONENT_BOMBARD)
    action.bombard.card = card;

  return action;
}

SandChoice
sand_planner_choose_combat_card (const SandThinking *thinking,
                                 SandMoment moment,
                                 const SandAction *declaration)
{
  const SandList *cards = &thinking->state->armies[thinking->wait.side].combat;
  SandChoice best = { .value = -INFINITY };

  for (int place = 0; place < cards->length; place++)
    {
      const SandEffect effect = get_card (thinking, cards->items[place])->effect;
      SandOpponentAction action = with_card (declaration, cards->items[place]);
      SandHexSet hexes = { 0 };
      SandHex hex;

      if (!sand_opponent_check_combat_card (thinking->state, thinking->wait.side,
                                            cards->items[place], moment, NULL))
        continue;

      if (sand_effect_needs_hex (effect))
        hexes = find_hexes (thinking, effect);
      else
        offer_card (thinking, &action, &best);

      while (sand_hexes_pop (&hexes, &hex))
        {
          action.combat.hexes = (SandList){ 1, { (gint16) hex } };
          offer_card (thinking, &action, &best);
        }
    }

  return best;
}

SandAction
sand_planner_choose_reaction (const SandThinking *thinking)
{
  const SandChoice card = sand_planner_choose_combat_card (thinking, thinking->wait.moment, NULL);

  return card.value > 0 || (sand_thinking_is_bound (thinking) && isfinite (card.value))
           ? card.action
           : (SandAction){ SAND_OPPONENT_DECLINE };
}

/* A dearer card is a stronger one, unless it needs artillery that is not there. */
static int
rate_card (const SandThinking *thinking, int card)
{
  const SandArmy *armies = sand_opponent_setup_of (thinking->state)->scenario.armies;
  const SandMoment moment = sand_effect_get_moment (get_card (thinking, card)->effect);
  const SandSide side = thinking->wait.side;

  if ((moment == SAND_MOMENT_BOMBARDMENT && armies[side].artillery == 0)
      || (moment == SAND_MOMENT_SHELLED && armies[sand_side_other (side)].artillery == 0))
    return -1;

  return get_card (thinking, card)->cost;
}

static int
find_worst_card (const SandThinking *thinking)
{
  const SandList *cards = &thinking->state->armies[thinking->wait.side].combat;
  int worst = cards->items[0];

  for (int place = 1; place < cards->length; place++)
    if (rate_card (thinking, cards->items[place]) < rate_card (thinking, worst))
      worst = cards->items[place];

  return worst;
}

SandAction
sand_planner_choose_discard (const SandThinking *thinking)
{
  return SAND_OPPONENT_ACTION (SAND_OPPONENT_DISCARD,
                               .discard = { .card = find_worst_card (thinking) });
}

SandAction
sand_planner_choose_income (const SandThinking *thinking)
{
  const SandOpponentState *state = thinking->state;
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandOpponentArmy *army = &state->armies[thinking->wait.side];
  const gboolean full = army->combat.length >= sand_trench_rules (setup->ruleset)->combat_hand;
  const int worst = find_worst_card (thinking);
  const SandAction trade = SAND_OPPONENT_ACTION (SAND_OPPONENT_TRADE, .trade = { .card = worst });
  const gboolean poor = army->hq < setup->scenario.armies[thinking->wait.side].artillery
                                     + sand_judge_weight (thinking->judge, SAND_WEIGHT_RESERVE);

  if (sand_state_check (&state->base, &trade, NULL) && (full || rate_card (thinking, worst) < 0))
    return trade;

  return SAND_OPPONENT_ACTION (
    SAND_OPPONENT_TAKE, .take = { .income = (poor && sand_opponent_get_pool (state) > 0) || full
                                              ? SAND_OPPONENT_INCOME_HQ
                                              : SAND_OPPONENT_INCOME_CARDS });
}
