/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/opponent/sand-planner-private.h"

#include <math.h>

#define MANY_ORDERS 4 /* a card is seldom worth more than this many */

static gboolean
is_bound (const SandThinking *thinking)
{
  return sand_opponent_is_automaton (sand_opponent_setup_of (thinking->state), thinking->wait.side);
}

/* The automaton's card with any open section settled as its priorities would settle it now. */
static SandTrenchOrders
foresee (const SandOpponentState *state, int card)
{
  const SandTrenchOrders orders = sand_opponent_get_orders (state, SAND_OPPONENT_AI, card);
  SandOpponentTieBreak settled_by;

  if (orders.chosen == 0)
    return orders;

  return sand_trench_orders_choose (
    &orders, g_bit_nth_lsf (sand_opponent_rank_sections (state, &orders, &settled_by), -1));
}

/* The card that the automaton will play after the one in play, or NULL. */
static const SandTrenchOrders *
find_later (const SandThinking *thinking, SandTrenchOrders *orders)
{
  const SandList *hand = &thinking->state->armies[thinking->wait.side].hand;

  if (!is_bound (thinking) || hand->length == 0 || !thinking->skill->concentrates)
    return NULL;

  *orders = foresee (thinking->state, hand->items[0]);

  return orders;
}

/* A side that is free to choose may spend less than it could. */
static SandChoice
aim_artillery (const SandThinking *thinking, SandHexSet aims)
{
  const SandTrenchField field = sand_opponent_get_field (thinking->state);
  const int most = sand_opponent_get_max_shells (thinking->state, thinking->wait.side);
  const double price = sand_judge_weight (thinking->judge, SAND_WEIGHT_HQ);
  SandAction action = sand_opponent_action (SAND_OPPONENT_BOMBARD);
  SandChoice best = { .value = -INFINITY };

  while (sand_hexes_pop (&aims, &action.args.to))
    for (int paid = MAX (1, is_bound (thinking) ? most : most - 1); paid <= most; paid++)
      {
        action.args.amount = paid;
        sand_choice_offer (&best, &action,
                           sand_judge_bombardment (thinking->judge, &field, action.args.to, paid)
                             - price * paid
                             + sand_judge_haze (thinking->judge, -1, action.args.to));
      }

  return best;
}

static SandHexSet
find_aims (const SandThinking *thinking, SandSection section)
{
  const SandOpponentState *state = thinking->state;
  SandPriorities priorities;

  if (!is_bound (thinking))
    return sand_hexes_and (sand_opponent_get_aims (state, section),
                           state->board.occupied[sand_side_other (thinking->wait.side)]);

  priorities = sand_priorities_new (state, TRUE);

  return sand_priorities_find_shoot (&priorities, section).aims;
}

static guint
find_artillery_sections (const SandThinking *thinking)
{
  const SandOpponentState *state = thinking->state;

  if (is_bound (thinking))
    return state->turn.must_bombard ? sand_opponent_find_bombardment (state).sections : 0;

  return state->turn.artillery_spent
             || sand_opponent_get_max_shells (state, thinking->wait.side) == 0
           ? 0
           : G_MAXUINT;
}

/* The first order to give from @orders, with the value of them all. */
static SandChoice
give_orders (const SandThinking *thinking,
             const SandTrenchOrders *orders,
             const SandTrenchOrders *later)
{
  const guint sections = find_artillery_sections (thinking);
  const SandPlan plan = sand_search_orders (thinking->search, orders, later);
  SandChoice best = { { SAND_OPPONENT_ORDER,
                        { .list = sand_search_list_units (thinking->search, &plan) } },
                      plan.value };

  if (best.action.args.list.length == 0)
    best.action.kind = SAND_OPPONENT_DONE;
  if (is_bound (thinking) && sections != 0)
    best.value = -INFINITY;

  for (SandSection section = 0; section <= SAND_SECTION_ANY; section++)
    {
      const SandAction action = { SAND_OPPONENT_ORDER_ARTILLERY, { .choice = (int) section } };
      SandTrenchOrders rest = *orders;
      double shoot;

      if (!(sections & 1U << section) || !sand_trench_orders_take_artillery (&rest, section)
          || (thinking->state->turn.any_ordered
              && !sand_state_check (&thinking->state->base, &action, NULL)))
        continue;

      shoot = aim_artillery (thinking, find_aims (thinking, section)).value;
      if (shoot > 0 || is_bound (thinking))
        sand_choice_offer (&best, &action,
                           shoot + sand_search_orders (thinking->search, &rest, later).value);
    }

  return best;
}

static SandChoice
choose_section (const SandThinking *thinking, const SandTrenchOrders *orders)
{
  SandChoice best = { .value = -INFINITY };

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    {
      const SandTrenchOrders there = sand_trench_orders_choose (orders, section);

      sand_choice_offer (&best,
                         &(const SandAction){ SAND_OPPONENT_SECTION, { .choice = (int) section } },
                         give_orders (thinking, &there, NULL).value);
    }

  return best;
}

/* A strong card is worth keeping for a better moment. */
static double
judge_keeping (const SandThinking *thinking, int card, const SandTrenchOrders *orders)
{
  const int count = orders->sections[0] + orders->sections[1] + orders->sections[2]
                    + orders->anywhere + orders->chosen;
  const int takers =
    sand_hexes_count (sand_opponent_preview_card (thinking->state, thinking->wait.side, card));

  return sand_judge_weight (thinking->judge, SAND_WEIGHT_KEEP)
         * (MIN (MIN (count, takers), MANY_ORDERS) + orders->move + orders->dice);
}

static double
judge_held_card (const SandThinking *thinking, int card)
{
  const SandTrenchOrders orders =
    sand_opponent_get_orders (thinking->state, thinking->wait.side, card);
  const SandChoice use =
    orders.chosen > 0 ? choose_section (thinking, &orders) : give_orders (thinking, &orders, NULL);

  return use.value - judge_keeping (thinking, card, &orders);
}

/* The value of both cards if the automaton bombards with an order from @card of the @pair;
 * -INFINITY if that card gives it no occasion to. */
static double
judge_pair_with_shoot (const SandThinking *thinking, const SandTrenchOrders pair[2], int card)
{
  SandOpponentState supposed = *thinking->state;
  double best = -INFINITY;
  guint sections;

  supposed.turn.orders = pair[card];
  sections = sand_opponent_find_bombardment (&supposed).sections;

  for (SandSection section = 0; section <= SAND_SECTION_ANY; section++)
    {
      SandTrenchOrders rest[2] = { pair[0], pair[1] };

      if (sections & 1U << section && sand_trench_orders_take_artillery (&rest[card], section))
        best = fmax (best, aim_artillery (thinking, find_aims (thinking, section)).value
                             + sand_search_orders (thinking->search, &rest[0], &rest[1]).value);
    }

  return best;
}

/* The roll to bombard is made once, for the first card that can, so their order settles where the
 * shells fall and which card pays the order. */
static double
judge_pair (const SandThinking *thinking, int first, int second)
{
  const SandTrenchOrders pair[] = { foresee (thinking->state, first),
                                    foresee (thinking->state, second) };
  const double without = sand_search_orders (thinking->search, &pair[0], &pair[1]).value;

  for (int card = 0; card < 2 && thinking->skill->concentrates; card++)
    {
      const double with = judge_pair_with_shoot (thinking, pair, card);

      if (isfinite (with))
        return without + (with - without) * sand_opponent_chance_to_act ();
    }

  return without;
}

/* With no board, the better card to begin with is the one that faces the graver threats. */
static double
judge_at_table (const SandThinking *thinking, int card)
{
  const SandTrenchOrders orders = foresee (thinking->state, card);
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

static SandAction
choose_card (const SandThinking *thinking)
{
  const SandList *hand = &thinking->state->armies[thinking->wait.side].hand;
  SandChoice best = { { SAND_OPPONENT_PLAY, { .card = hand->items[0] } }, -INFINITY };

  for (int place = 0; place < hand->length && hand->length > 1; place++)
    {
      const SandAction action = { SAND_OPPONENT_PLAY, { .card = hand->items[place] } };

      if (!sand_opponent_setup_of (thinking->state)->on_board)
        sand_choice_offer (&best, &action, judge_at_table (thinking, action.args.card));
      else if (is_bound (thinking))
        sand_choice_offer (&best, &action,
                           judge_pair (thinking, action.args.card, hand->items[1 - place]));
      else
        sand_choice_offer (&best, &action, judge_held_card (thinking, action.args.card));
    }

  return best.action;
}

double
sand_planner_judge_orders (const SandOpponentState *state, const SandSkill *skill)
{
  g_autoptr (SandSearch) search = sand_search_new (state, state->base.active, skill);

  return sand_search_orders (search, &state->turn.orders, NULL).value;
}

static SandAction
choose_orders (const SandThinking *thinking)
{
  const SandChoice card = sand_planner_choose_combat_card (thinking, SAND_MOMENT_COMMAND, NULL);
  SandTrenchOrders later;

  if (card.value > 0)
    return card.action;

  return give_orders (thinking, &thinking->state->turn.orders, find_later (thinking, &later))
    .action;
}

static SandAction
choose_move (const SandThinking *thinking)
{
  SandTrenchOrders later;
  const SandPlan plan = sand_search_deeds (thinking->search, TRUE, find_later (thinking, &later));
  SandChoice best = { { SAND_OPPONENT_DONE }, -INFINITY };

  for (int i = 0; i < plan.n_orders; i++)
    {
      const SandOption *option = plan.orders[i].option;
      const SandTrenchStance *stance = &option->stance;

      if (plan.orders[i].card == 0 && option->deed == SAND_DEED_LEAVE)
        sand_choice_offer (&best,
                           &(const SandAction){ SAND_OPPONENT_LEAVE, { .from = stance->from } },
                           option->alone);
      else if (plan.orders[i].card == 0 && stance->at != stance->from)
        sand_choice_offer (
          &best,
          &(const SandAction){ SAND_OPPONENT_MOVE, { .from = stance->from, .to = stance->at } },
          option->alone);
    }

  return best.action;
}

static SandAction
add_combat_card (const SandThinking *thinking, const SandAction *declaration, SandMoment moment)
{
  const SandChoice card = sand_planner_choose_combat_card (thinking, moment, declaration);

  return card.value > 0 ? card.action : *declaration;
}

static SandAction
choose_bombardment (const SandThinking *thinking)
{
  const SandSection section = thinking->state->turn.artillery_section;
  SandHexSet aims = find_aims (thinking, section);
  SandChoice best;

  if (!is_bound (thinking))
    aims =
      sand_hexes_and (sand_hexes_grow (aims), sand_opponent_get_aims (thinking->state, section));

  best = aim_artillery (thinking, aims);
  if (best.value <= (is_bound (thinking) ? -INFINITY : 0))
    return (SandAction){ SAND_OPPONENT_DECLINE };

  return add_combat_card (thinking, &best.action, SAND_MOMENT_BOMBARDMENT);
}

/* Units with few targets fire first, so that the rest can turn elsewhere if theirs falls. */
static SandAction
choose_attack (const SandThinking *thinking)
{
  const SandTrenchField field = sand_opponent_get_field (thinking->state);
  SandTrenchOrders later;
  const SandPlan plan = sand_search_deeds (thinking->search, FALSE, find_later (thinking, &later));
  SandChoice best = { { SAND_OPPONENT_DONE }, -INFINITY };

  for (int i = 0; i < plan.n_orders; i++)
    {
      const SandOption *option = plan.orders[i].option;
      SandAction action = sand_opponent_action (
        option->deed == SAND_DEED_CUT ? SAND_OPPONENT_CUT : SAND_OPPONENT_ATTACK);

      action.args.from = option->stance.from;
      if (option->deed == SAND_DEED_ATTACK)
        action.args.to = option->target;
      if (plan.orders[i].card == 0 && option->deed != SAND_DEED_NONE)
        sand_choice_offer (&best, &action,
                           option->alone
                             - sand_hexes_count (sand_trench_targets (&field, option->stance)));
    }

  return best.action.kind == SAND_OPPONENT_ATTACK
           ? add_combat_card (thinking, &best.action, SAND_MOMENT_ATTACK)
           : best.action;
}

static SandAction
choose_reaction (const SandThinking *thinking)
{
  const SandChoice card = sand_planner_choose_combat_card (thinking, thinking->wait.moment, NULL);

  return card.value > 0 || is_bound (thinking) ? card.action
                                               : (SandAction){ SAND_OPPONENT_DECLINE };
}

static SandAction
choose_retreat (const SandThinking *thinking)
{
  SandHexSet hexes = sand_opponent_get_retreats (thinking->state);
  SandAction action = { SAND_OPPONENT_RETREAT };
  SandChoice best = { .value = -INFINITY };

  while (sand_hexes_pop (&hexes, &action.args.to))
    sand_choice_offer (&best, &action,
                       sand_judge_place (thinking->judge, thinking->wait.hex, action.args.to));

  return best.action;
}

static SandAction
choose_advance (const SandThinking *thinking)
{
  const SandOpponentCombat *combat = &thinking->state->combat;
  const gboolean better = sand_judge_place (thinking->judge, combat->from, combat->to)
                          > sand_judge_place (thinking->judge, combat->from, combat->from);

  return (SandAction){ better ? SAND_OPPONENT_ADVANCE : SAND_OPPONENT_DECLINE };
}

static SandAction
choose_open_section (const SandThinking *thinking)
{
  return choose_section (thinking, &thinking->state->turn.orders).action;
}

static SandAction (*const choosers[SAND_OPPONENT_PHASE_RESUME + 1]) (
  const SandThinking *thinking) = {
  [SAND_OPPONENT_PHASE_PLAY] = choose_card,
  [SAND_OPPONENT_PHASE_SECTION] = choose_open_section,
  [SAND_OPPONENT_PHASE_ORDER] = choose_orders,
  [SAND_OPPONENT_PHASE_MOVE] = choose_move,
  [SAND_OPPONENT_PHASE_BOMBARD] = choose_bombardment,
  [SAND_OPPONENT_PHASE_FIGHT] = choose_attack,
  [SAND_OPPONENT_PHASE_COMBAT_CARD] = choose_reaction,
  [SAND_OPPONENT_PHASE_RETREAT] = choose_retreat,
  [SAND_OPPONENT_PHASE_ADVANCE] = choose_advance,
  [SAND_OPPONENT_PHASE_INCOME] = sand_planner_choose_income,
  [SAND_OPPONENT_PHASE_DISCARD] = sand_planner_choose_discard,
};

gboolean
sand_planner_can_choose (const SandOpponentState *observed)
{
  const SandOpponentWait wait = sand_opponent_get_wait (observed);

  return choosers[wait.phase] != NULL && !wait.proposed
         && (wait.phase != SAND_OPPONENT_PHASE_PLAY || observed->armies[wait.side].hand.length > 0);
}

/* A plan can leave out a unit that has a duty, if others took every hex that was kept for it.
 * The rules then have the last word. */
static SandAction
make_legal (const SandOpponentState *state, SandAction action)
{
  g_autoptr (GArray) legal = NULL;

  while (!sand_state_check (&state->base, &action, NULL))
    if (action.kind == SAND_OPPONENT_ORDER && action.args.list.length > 1)
      {
        action.args.list.items[--action.args.list.length] = 0;
      }
    else
      {
        legal = sand_state_list_actions (&state->base);
        return g_array_index (legal, SandAction, 0);
      }

  return action;
}

static SandAction
think (const SandOpponentState *state, const SandSkill *skill, SandOpponentPhase phase)
{
  const SandOpponentWait wait = sand_opponent_get_wait (state);
  g_autoptr (SandSearch) search = sand_search_new (state, wait.side, skill);
  const SandThinking thinking = { state, skill, wait, search, sand_search_get_judge (search) };

  return choosers[phase](&thinking);
}

SandAction
sand_planner_choose (const SandOpponentState *observed, const SandSkill *skill)
{
  const SandOpponentPhase phase = sand_opponent_get_wait (observed).phase;
  const SandAction action = think (observed, skill, phase);

  /* Going straight on to fight lets a player who overrules that move a unit instead. */
  if (phase == SAND_OPPONENT_PHASE_MOVE && action.kind == SAND_OPPONENT_DONE
      && sand_opponent_setup_of (observed)->confirm)
    {
      const SandAction fight = think (observed, skill,
                                      observed->turn.artillery_ordered ? SAND_OPPONENT_PHASE_BOMBARD
                                                                       : SAND_OPPONENT_PHASE_FIGHT);

      if (sand_state_check (&observed->base, &fight, NULL))
        return fight;
    }

  return make_legal (observed, action);
}
