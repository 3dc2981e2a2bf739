/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/games/trench/sand-planner-private.h"

#include <math.h>

/* Which command card to play, in which section, and who takes its orders. */

#define MANY_ORDERS 4 /* a card is seldom worth more than this many */

/* The automaton's card with any open section settled as its priorities would settle it now. */
static SandOrders
foresee (const SandOpponentState *state, int card)
{
  const SandOrders orders = sand_opponent_get_orders (state, SAND_OPPONENT_AI, card);
  SandOpponentTieBreak settled_by;

  if (orders.chosen == 0)
    return orders;

  return sand_orders_choose (
    &orders, g_bit_nth_lsf (sand_opponent_rank_sections (state, &orders, &settled_by), -1));
}

const SandOrders *
sand_planner_find_later (const SandThinking *thinking, SandOrders *orders)
{
  const SandList *hand = &thinking->state->armies[thinking->wait.side].hand;

  if (!sand_thinking_is_bound (thinking) || hand->length == 0 || !thinking->skill->concentrates)
    return NULL;

  *orders = foresee (thinking->state, hand->items[0]);

  return orders;
}

static guint
find_artillery_sections (const SandThinking *thinking)
{
  const SandOpponentState *state = thinking->state;

  if (sand_thinking_is_bound (thinking))
    return state->turn.must_bombard ? sand_opponent_find_bombardment (state).sections : 0;

  return state->turn.artillery_spent
             || sand_opponent_get_max_shells (state, thinking->wait.side) == 0
           ? 0
           : G_MAXUINT;
}

/* The first order to give from @orders, with the value of them all. */
static SandChoice
give_orders (const SandThinking *thinking, const SandOrders *orders, const SandOrders *later)
{
  const guint sections = find_artillery_sections (thinking);
  const SandPlan plan = sand_search_orders (thinking->search, orders, later);
  const SandList units = sand_search_list_units (thinking->search, &plan);
  SandChoice best = { SAND_OPPONENT_ACTION (SAND_OPPONENT_ORDER, .order = { units }), plan.value };

  if (units.length == 0)
    best.action.kind = SAND_OPPONENT_DONE;
  if (sand_thinking_is_bound (thinking) && sections != 0)
    best.value = -INFINITY;

  for (SandSection section = 0; section <= SAND_SECTION_ANY; section++)
    {
      const SandAction action = SAND_OPPONENT_ACTION (SAND_OPPONENT_ORDER_ARTILLERY,
                                                      .order_artillery = { .section = section });
      SandOrders rest = *orders;
      double bombardment;

      if (!(sections & 1U << section) || !sand_trench_orders_take_artillery (&rest, section)
          || (thinking->state->turn.any_ordered
              && !sand_state_check (&thinking->state->base, &action, NULL)))
        continue;

      bombardment =
        sand_planner_aim_artillery (thinking, sand_planner_find_aims (thinking, section)).value;
      if (bombardment > 0 || sand_thinking_is_bound (thinking))
        sand_choice_offer (&best, &action,
                           bombardment + sand_search_orders (thinking->search, &rest, later).value);
    }

  return best;
}

static SandChoice
choose_section (const SandThinking *thinking, const SandOrders *orders)
{
  SandChoice best = { .value = -INFINITY };

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    {
      const SandOrders there = sand_orders_choose (orders, section);

      sand_choice_offer (
        &best, &SAND_OPPONENT_ACTION (SAND_OPPONENT_SECTION, .section = { .section = section }),
        give_orders (thinking, &there, NULL).value);
    }

  return best;
}

double
sand_planner_judge_keeping (const SandOpponentState *state,
                            const SandSkill *skill,
                            SandSide side,
                            int card)
{
  const SandOrders orders = sand_opponent_get_orders (state, side, card);
  const int count =
    orders.sections[0] + orders.sections[1] + orders.sections[2] + orders.anywhere + orders.chosen;
  const int takers = sand_hexes_count (sand_opponent_preview_card (state, side, card));

  if (!sand_opponent_command_of (state, side)->holds_hand)
    return 0;

  return skill->weights[SAND_WEIGHT_KEEP]
         * (MIN (MIN (count, takers), MANY_ORDERS) + orders.move + orders.dice);
}

static double
judge_held_card (const SandThinking *thinking, int card)
{
  const SandOrders orders = sand_opponent_get_orders (thinking->state, thinking->wait.side, card);
  const SandChoice use =
    orders.chosen > 0 ? choose_section (thinking, &orders) : give_orders (thinking, &orders, NULL);

  return use.value
         - sand_planner_judge_keeping (thinking->state, thinking->skill, thinking->wait.side, card);
}

/* The value of both cards if the automaton bombards with an order from @card of the @pair;
 * -INFINITY if that card gives it no occasion to. */
static double
judge_pair_with_bombardment (const SandThinking *thinking, const SandOrders pair[2], int card)
{
  SandOpponentState supposed = *thinking->state;
  double best = -INFINITY;
  guint sections;

  supposed.turn.orders = pair[card];
  sections = sand_opponent_find_bombardment (&supposed).sections;

  for (SandSection section = 0; section <= SAND_SECTION_ANY; section++)
    {
      SandOrders rest[2] = { pair[0], pair[1] };

      if (sections & 1U << section && sand_trench_orders_take_artillery (&rest[card], section))
        best = fmax (
          best,
          sand_planner_aim_artillery (thinking, sand_planner_find_aims (thinking, section)).value
            + sand_search_orders (thinking->search, &rest[0], &rest[1]).value);
    }

  return best;
}

/* The roll to bombard is made once, for the first card that can, so their order settles where the
 * shells fall and which card pays the order. */
static double
judge_pair (const SandThinking *thinking, int first, int second)
{
  const SandOrders pair[] = { foresee (thinking->state, first), foresee (thinking->state, second) };
  const double without = sand_search_orders (thinking->search, &pair[0], &pair[1]).value;

  for (int card = 0; card < 2 && thinking->skill->concentrates; card++)
    {
      const double with = judge_pair_with_bombardment (thinking, pair, card);

      if (isfinite (with))
        return without + (with - without) * sand_opponent_chance_to_act ();
    }

  return without;
}

/* With no board, the better card to begin with is the one that faces the graver threats. */
static double
judge_at_table (const SandThinking *thinking, int card)
{
  const SandOrders orders = foresee (thinking->state, card);
  double value = 0;

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    {
      const SandOpponentReport report =
        sand_opponent_survey_section (thinking->state, &orders, section);

      if (orders.sections[section] + orders.anywhere > 0)
        value += report.first * SAND_N_SECTIONS * (SAND_OPPONENT_MAX_REPORT + 1) + report.second;
    }

  return value;
}

SandAction
sand_planner_choose_card (const SandThinking *thinking)
{
  const SandList *hand = &thinking->state->armies[thinking->wait.side].hand;
  SandChoice best = { SAND_OPPONENT_ACTION (SAND_OPPONENT_PLAY, .play = { hand->items[0] }),
                      -INFINITY };

  for (int place = 0; place < hand->length && hand->length > 1; place++)
    {
      const int card = hand->items[place];
      const SandAction action = SAND_OPPONENT_ACTION (SAND_OPPONENT_PLAY, .play = { .card = card });

      if (!sand_opponent_setup_of (thinking->state)->on_board)
        sand_choice_offer (&best, &action, judge_at_table (thinking, card));
      else if (sand_thinking_is_bound (thinking))
        sand_choice_offer (&best, &action, judge_pair (thinking, card, hand->items[1 - place]));
      else
        sand_choice_offer (&best, &action, judge_held_card (thinking, card));
    }

  return best.action;
}

SandAction
sand_planner_choose_section (const SandThinking *thinking)
{
  return choose_section (thinking, &thinking->state->turn.orders).action;
}

double
sand_planner_judge_orders (const SandOpponentState *state, const SandSkill *skill, gboolean *moves)
{
  g_autoptr (SandSearch) search = sand_search_new (state, state->base.active, skill);
  const SandOrders points = { .anywhere =
                                MIN (state->chain.pools[state->base.active], SAND_ORDERS_ALL - 1),
                              .kinds = SAND_ORDERS_ANY_UNIT };
  const SandThinking thinking = { state, skill, { .side = state->base.active } };
  SandOrders later;
  const SandPlan plan =
    sand_search_orders (search, points.anywhere > 0 ? &points : &state->turn.orders,
                        sand_planner_find_later (&thinking, &later));

  *moves = FALSE;
  for (const SandPlanned *order = plan.orders; order < plan.orders + plan.n_orders; order++)
    *moves |= order->card == 0 && order->option->stance.at != order->option->stance.from;

  return plan.value;
}

SandAction
sand_planner_choose_orders (const SandThinking *thinking)
{
  const SandChoice card = sand_planner_choose_combat_card (thinking, SAND_MOMENT_COMMAND, NULL);
  SandOrders later;

  if (card.value > 0)
    return card.action;

  return give_orders (thinking, &thinking->state->turn.orders,
                      sand_planner_find_later (thinking, &later))
    .action;
}
