/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

#include <glib/gi18n.h>

#include "rules/trench/sand-trench-text.h"

/* The log of the automaton's procedure: each choice with its rule and its roll. */

static int
pips (const SandEvent *event)
{
  return sand_d6_pips (event->args.list.items[0]);
}

static void
say_turned (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  g_autofree char *cards =
    sand_opponent_list_cards (state, SAND_TRENCH_DECK_COMMAND, &event->args.list);

  sand_say (text, _ ("The A.I. turned up %s."), cards);
}

static void
say_described (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  const SandTrenchOrders orders = sand_opponent_orders_from_args (&event->args);
  g_autofree char *effect =
    sand_trench_describe_orders (&sand_opponent_setup_of (state)->rules, &orders);

  if (event->side == SAND_OPPONENT_AI)
    sand_say (text, _ ("The A.I. turned up a real card. %s"), effect);
}

static void
say_section (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  const char *section = sand_opponent_section_name (event->side, event->args.choice);

  if (event->args.reason == SAND_TIE_BREAK_FIRST_PRIORITY)
    sand_say (text, _ ("The A.I. chose %s, where it can answer the most first-priority threats."),
              section);
  else if (event->args.reason == SAND_TIE_BREAK_SECOND_PRIORITY)
    sand_say (text, _ ("The A.I. chose %s, where it can answer the most units in no man’s land."),
              section);
  else if (event->args.reason == SAND_TIE_BREAK_UNITS)
    sand_say (text, _ ("The A.I. chose %s, where it has the most units to order."), section);
  else if (event->args.reason == SAND_TIE_BREAK_DIE)
    sand_say (text, _ ("The sections were tied, and a roll of %d chose %s."), pips (event),
              section);
  else
    sand_say (text, _ ("%s chose %s."), sand_opponent_side_name (state, event->side), section);
}

static void
say_tie (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  sand_say (text, _ ("A roll of %d did not break the tie."), pips (event));
}

static void
say_artillery_order (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  sand_say (text, _ ("%s ordered the reserve artillery to fire on %s."),
            sand_opponent_side_name (state, event->side),
            sand_opponent_section_name (event->side, event->args.choice));

  if (event->args.reason == SAND_REASON_BEST_SHOT)
    sand_say (text, _ ("With no threat to fire at, any of your units is its target."));
  else if (event->args.reason == SAND_REASON_NO_MANS_LAND)
    sand_say (text, _ ("Its target is a unit in no man’s land."));
  else if (event->args.reason != SAND_REASON_NONE)
    sand_say (text, _ ("Its target is a first-priority threat."));
}

static void
say_check (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  const int moved = state->march.moved + event->args.choice;

  if (event->args.choice)
    sand_say (text, _ ("Movement check: %d, passed. The unit went on to hex %d of its move."),
              pips (event), moved);
  else
    sand_say (text,
              ngettext ("Movement check: %d, failed. The unit stopped after %d hex.",
                        "Movement check: %d, failed. The unit stopped after %d hexes.", moved),
              pips (event), moved);
}

static void
say_occasion (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  if (event->args.choice)
    sand_say (text, _ ("The A.I. rolled %d for a combat card: on 1 to 4 it plays one."),
              pips (event));
  else
    sand_say (text, _ ("The A.I. rolled %d for a combat card: on 5 or 6 it plays none."),
              pips (event));
}

static void
say_bombard_roll (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  if (event->args.choice)
    sand_say (text, _ ("The A.I. rolled %d for its artillery: on 1 to 4 it bombards."),
              pips (event));
  else
    sand_say (
      text,
      _ ("The A.I. rolled %d for its artillery: on 5 or 6 there is no bombardment this turn."),
      pips (event));
}

static void
say_income (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const int amount = event->args.amount;
  const int hq = state->armies[event->side].hq;

  if (event->args.choice == SAND_OPPONENT_INCOME_CARDS && event->args.list.length > 0)
    sand_say (text,
              ngettext ("The A.I. rolled %d for its income: on 1 to 4 it draws %d combat card.",
                        "The A.I. rolled %d for its income: on 1 to 4 it draws %d combat cards.",
                        amount),
              pips (event), amount);
  else if (event->args.choice == SAND_OPPONENT_INCOME_CARDS)
    return;
  else if (event->args.list.length > 0)
    sand_say (
      text, _ ("The A.I. rolled %d for its income: on 5 or 6 it takes HQ. It took %d, making %d."),
      pips (event), amount, hq + amount);
  else if (!setup->on_board)
    sand_say (
      text,
      _ (
        "The A.I. had %d HQ, less than the %d that its cards call for, so it took %d without a roll."),
      hq, sand_opponent_get_hq_threshold (state), amount);
  else if (sand_opponent_is_automaton (setup, event->side))
    sand_say (
      text,
      _ (
        "The A.I. was saving up for its combat cards, so it took %d HQ without a roll, making %d."),
      amount, hq + amount);
  else
    sand_say (text, _ ("%s took %d HQ, making %d."), sand_opponent_side_name (state, event->side),
              amount, hq + amount);
}

static void
say_report (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  const SandArgs *args = &event->args;

  sand_say (text, _ ("Report on %s: first priority %d, in no man’s land %d, A.I. units %d."),
            sand_opponent_section_name (SAND_OPPONENT_PLAYER, args->choice), args->amount,
            args->extra, args->unit);
  if (args->reason)
    sand_say (text, _ ("Its artillery has no target there."));
}

static void
say_cost (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  const int place = state->table.costs.length + 1;

  if (event->args.extra)
    sand_say (text, _ ("Corrected: the A.I. also holds combat card %d, costing %d HQ."), place,
              event->args.amount);
  else
    sand_say (text, _ ("The A.I. drew combat card %d, costing %d HQ."), place, event->args.amount);
}

static void
say_offer (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  if (event->args.list.length > 0)
    sand_say (text, _ ("Its dearest cards were tied, and a roll of %d chose card %d."),
              pips (event), event->args.unit);
  else
    sand_say (text, _ ("It chose card %d, the dearest that it can pay for."), event->args.unit);
}

static void
say_offer_declined (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  sand_say (text, _ ("Card %d did not apply."), state->table.offered);
}

static void
say_card_gone (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  if (event->args.reason == SAND_FATE_PLAYED)
    sand_say (text, _ ("The A.I. played combat card %d for %d HQ."), event->args.unit,
              event->args.amount);
  else if (event->args.reason == SAND_FATE_DISCARDED)
    sand_say (text,
              _ ("The A.I. was over the hand limit: discard its combat card %d, the cheapest."),
              event->args.unit);
  else
    sand_say (text, _ ("Corrected: the A.I. no longer holds combat card %d."), event->args.unit);
}

static void
say_priority (GString *text, SandReason threat, const char *section)
{
  if (threat == SAND_REASON_FREE)
    sand_say (text, _ ("No threat in %s: take its best shot, or move freely."), section);
  else if (threat == SAND_REASON_NO_MANS_LAND)
    sand_say (text, _ ("Second priority in %s: counter your units in no man’s land."), section);
  else if (threat == SAND_REASON_ADVANCING)
    sand_say (text, _ ("First priority in %s: stop your advance through no man’s land."), section);
  else
    sand_say (
      text,
      _ (
        "First priority in %s: counter your units in, behind or next to its trenches, or next to its units."),
      section);
}

void
sand_opponent_say_instructions (GString *text, const SandOpponentState *state)
{
  static const SandReason threats[] = {
    SAND_REASON_NEXT_TO_TRENCH,
    SAND_REASON_ADVANCING,
    SAND_REASON_NO_MANS_LAND,
    SAND_REASON_FREE,
  };
  const SandTrenchOrders *orders = &state->turn.orders;
  g_autofree char *effect =
    sand_trench_describe_orders (&sand_opponent_setup_of (state)->rules, orders);
  gboolean any_threat = FALSE;

  if (!sand_trench_orders_any (orders))
    {
      sand_say (text, _ ("The bombardment used the card’s only order."));
      return;
    }

  sand_say (text, "%s", effect);
  for (gsize i = 0; i < G_N_ELEMENTS (threats); i++)
    for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
      if (sand_opponent_get_reported_threat (state, section) == threats[i]
          && (orders->sections[section] > 0
              || (orders->anywhere > 0 && threats[i] != SAND_REASON_FREE)))
        {
          say_priority (text, threats[i], sand_opponent_section_name (SAND_OPPONENT_AI, section));
          any_threat = TRUE;
        }

  if (!any_threat)
    say_priority (text, SAND_REASON_FREE,
                  sand_opponent_section_name (SAND_OPPONENT_AI, SAND_SECTION_ANY));
}

static void
say_instructed (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  sand_opponent_say_instructions (text, state);
}

static void
say_discards_set (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  sand_say (text, _ ("Corrected the A.I.’s discards: %d."), event->args.amount);
}

typedef void (*Writer) (GString *text, const SandOpponentState *state, const SandEvent *event);

void
sand_opponent_say_procedure (GString *text, const SandOpponentState *state, const SandEvent *event)
{
  static const Writer writers[SAND_OPPONENT_N_EVENTS] = {
    [SAND_OPPONENT_CARDS_TURNED] = say_turned,
    [SAND_OPPONENT_DESCRIBED] = say_described,
    [SAND_OPPONENT_SECTION_CHOSEN] = say_section,
    [SAND_OPPONENT_TIE_STOOD] = say_tie,
    [SAND_OPPONENT_ARTILLERY_ORDERED] = say_artillery_order,
    [SAND_OPPONENT_MARCH_CHECKED] = say_check,
    [SAND_OPPONENT_OCCASION_ROLLED] = say_occasion,
    [SAND_OPPONENT_BOMBARD_ROLLED] = say_bombard_roll,
    [SAND_OPPONENT_INCOME_TAKEN] = say_income,
    [SAND_OPPONENT_REPORTED] = say_report,
    [SAND_OPPONENT_COST_NOTED] = say_cost,
    [SAND_OPPONENT_OFFERED] = say_offer,
    [SAND_OPPONENT_OFFER_DECLINED] = say_offer_declined,
    [SAND_OPPONENT_REAL_CARD_GONE] = say_card_gone,
    [SAND_OPPONENT_INSTRUCTED] = say_instructed,
    [SAND_OPPONENT_DISCARDS_SET] = say_discards_set,
  };

  if (writers[event->kind] != NULL)
    writers[event->kind](text, state, event);
}
