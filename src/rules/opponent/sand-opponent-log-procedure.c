/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/opponent/sand-opponent-private.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"

/* The log of the automaton's procedure: each choice with its rule and its roll. */

static int
pips (const SandList *die)
{
  return sand_d6_pips (die->items[0]);
}

static void
say_turned (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  g_autofree char *cards =
    sand_opponent_list_cards (state, SAND_TRENCH_DECK_COMMAND, &event->drawn.cards);

  sand_say (text, _ ("The A.I. turned up %s."), cards);
}

static void
say_described (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandTrenchOrders orders = sand_opponent_orders_from_details (&event->described);
  g_autofree char *effect =
    sand_trench_describe_orders (&sand_opponent_setup_of (state)->rules, &orders);

  if (event->side == SAND_OPPONENT_AI)
    sand_say (text, _ ("The A.I. turned up a real card. %s"), effect);
}

static void
say_last_card (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandTrenchOrders orders = sand_opponent_orders_from_details (&event->last_card_told);
  g_autofree char *effect =
    sand_trench_describe_orders (&sand_opponent_setup_of (state)->rules, &orders);

  /* Translators: followed by a sentence that says what the card orders */
  sand_say (text, _ ("You named your last command card. %s"), effect);
}

static void
say_section_by_die (GString *text, SandSection section, int roll)
{
  if (section == SAND_SECTION_LEFT)
    sand_say (text, _ ("The sections were tied, and a roll of %d chose its left (your right)."),
              roll);
  else if (section == SAND_SECTION_RIGHT)
    sand_say (text, _ ("The sections were tied, and a roll of %d chose its right (your left)."),
              roll);
  else
    sand_say (text, _ ("The sections were tied, and a roll of %d chose the centre."), roll);
}

static void
say_section (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandSectionChosenDetails *section_chosen = &event->section_chosen;

  static const char *const own[SAND_N_SECTIONS] = { N_ ("You chose your left."),
                                                    N_ ("You chose the centre."),
                                                    N_ ("You chose your right.") };
  static const char *const by_reason[SAND_TIE_BREAK_DIE][SAND_N_SECTIONS] = {
    [SAND_TIE_BREAK_CHOICE] = { N_ ("The A.I. chose its left (your right)."),
                                N_ ("The A.I. chose the centre."),
                                N_ ("The A.I. chose its right (your left).") },
    [SAND_TIE_BREAK_FIRST_PRIORITY] = { N_ (
                                          "The A.I. chose its left (your right), where it can answer the most first-priority threats."),
                                        N_ (
                                          "The A.I. chose the centre, where it can answer the most first-priority threats."),
                                        N_ (
                                          "The A.I. chose its right (your left), where it can answer the most first-priority threats.") },
    [SAND_TIE_BREAK_SECOND_PRIORITY] = { N_ (
                                           "The A.I. chose its left (your right), where it can answer the most units in no man’s land."),
                                         N_ (
                                           "The A.I. chose the centre, where it can answer the most units in no man’s land."),
                                         N_ (
                                           "The A.I. chose its right (your left), where it can answer the most units in no man’s land.") },
    [SAND_TIE_BREAK_UNITS] = { N_ (
                                 "The A.I. chose its left (your right), where it has the most units to order."),
                               N_ (
                                 "The A.I. chose the centre, where it has the most units to order."),
                               N_ (
                                 "The A.I. chose its right (your left), where it has the most units to order.") },
  };

  if (event->side == SAND_OPPONENT_PLAYER)
    sand_say (text, "%s", _ (own[section_chosen->section]));
  else if (section_chosen->settled_by == SAND_TIE_BREAK_DIE)
    say_section_by_die (text, section_chosen->section, pips (&section_chosen->die));
  else
    sand_say (text, "%s", _ (by_reason[section_chosen->settled_by][section_chosen->section]));
}

static void
say_tie (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text, _ ("A roll of %d did not break the tie."), pips (&event->tie_stood.faces));
}

static void
say_artillery_order (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandArtilleryDetails *artillery_ordered = &event->artillery_ordered;

  sand_say (text, _ ("%s ordered the reserve artillery."),
            sand_opponent_side_name (state, event->side));
  sand_opponent_say_aim (text, event->side, artillery_ordered->section);

  if (artillery_ordered->reason == SAND_REASON_BEST_SHOT)
    sand_say (text, _ ("With no threat to fire at, any of your units is its target."));
  else if (artillery_ordered->reason == SAND_REASON_NO_MANS_LAND)
    sand_say (text, _ ("Its target is a unit in no man’s land."));
  else if (artillery_ordered->reason != SAND_REASON_NONE)
    sand_say (text, _ ("Its target is a first-priority threat."));
}

static void
say_check (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandMarchCheckDetails *march_checked = &event->march_checked;
  const int moved = state->march.moved + march_checked->passed;

  if (march_checked->passed)
    sand_say (text, _ ("Movement check: %d, passed. The unit went on to hex %d of its move."),
              pips (&march_checked->die), moved);
  else
    sand_say (text,
              ngettext ("Movement check: %d, failed. The unit stopped after %d hex.",
                        "Movement check: %d, failed. The unit stopped after %d hexes.", moved),
              pips (&march_checked->die), moved);
}

static void
say_occasion (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandOccasionRollDetails *occasion_rolled = &event->occasion_rolled;

  if (occasion_rolled->passed && !sand_opponent_setup_of (state)->on_board)
    sand_say (text,
              _ ("The A.I. rolled %d for a combat card: on 1 to 4 it looks for one that applies."),
              pips (&occasion_rolled->die));
  else if (occasion_rolled->passed)
    sand_say (text, _ ("The A.I. rolled %d for a combat card: on 1 to 4 it plays one."),
              pips (&occasion_rolled->die));
  else
    sand_say (text, _ ("The A.I. rolled %d for a combat card: on 5 or 6 it plays none."),
              pips (&occasion_rolled->die));
}

/* Any other pass is silent, since it would tell that the side holds a card for the moment. */
static void
say_occasion_passed (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  if (state->turn.must_play != SAND_MOMENT_NONE)
    sand_say (text, _ ("The A.I. played no combat card after all."));
}

static void
say_bombard_roll (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandBombardRollDetails *bombard_rolled = &event->bombard_rolled;

  if (bombard_rolled->passed)
    sand_say (text, _ ("The A.I. rolled %d for its artillery: on 1 to 4 it bombards."),
              pips (&bombard_rolled->die));
  else
    sand_say (
      text,
      _ ("The A.I. rolled %d for its artillery: on 5 or 6 there is no bombardment this turn."),
      pips (&bombard_rolled->die));
}

static void
say_income (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandIncomeDetails *income_taken = &event->income_taken;
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const int amount = income_taken->amount;
  const int hq = state->armies[event->side].hq;

  if (income_taken->income == SAND_OPPONENT_INCOME_CARDS && income_taken->die.length > 0)
    sand_say (text,
              ngettext ("The A.I. rolled %d for its income: on 1 to 4 it draws %d combat card.",
                        "The A.I. rolled %d for its income: on 1 to 4 it draws %d combat cards.",
                        amount),
              pips (&income_taken->die), amount);
  else if (income_taken->income == SAND_OPPONENT_INCOME_CARDS)
    return;
  else if (income_taken->die.length > 0)
    sand_say (
      text, _ ("The A.I. rolled %d for its income: on 5 or 6 it takes HQ. It took %d, making %d."),
      pips (&income_taken->die), amount, hq + amount);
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
say_report (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandReportDetails *reported = &event->reported;

  static const char *const sections[] = { N_ ("Report on your left."), N_ ("Report on the centre."),
                                          N_ ("Report on your right.") };

  sand_say (text, "%s", _ (sections[reported->section]));
  sand_say (text, _ ("First priority %d, in no man’s land %d, A.I. units %d."),
            reported->report.first, reported->report.second, reported->report.units);
  if (reported->report.no_target)
    sand_say (text, _ ("Its artillery has no target there."));
}

static void
say_cost (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCostNotedDetails *cost_noted = &event->cost_noted;
  const int place = state->table.costs.length + 1;

  if (cost_noted->correction)
    sand_say (text, _ ("Corrected: the A.I. also holds combat card %d, costing %d HQ."), place,
              cost_noted->card.cost);
  else
    sand_say (text, _ ("The A.I. drew combat card %d, costing %d HQ."), place,
              cost_noted->card.cost);
}

static void
say_offer (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandOfferDetails *offered = &event->offered;

  if (offered->die.length > 0)
    sand_say (text, _ ("Its dearest cards were tied, and a roll of %d chose card %d."),
              pips (&offered->die), offered->place);
  else
    sand_say (text, _ ("It chose card %d, the dearest that it can pay for."), offered->place);
}

static void
say_offer_declined (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text, _ ("Card %d did not apply."), state->table.offered);
}

static void
say_card_gone (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCardGoneDetails *real_card_gone = &event->real_card_gone;

  if (real_card_gone->fate == SAND_FATE_PLAYED)
    sand_say (text, _ ("The A.I. played combat card %d for %d HQ."), real_card_gone->place,
              real_card_gone->hq);
  else if (real_card_gone->fate == SAND_FATE_DISCARDED)
    sand_say (text,
              _ ("The A.I. was over the hand limit: discard its combat card %d, the cheapest."),
              real_card_gone->place);
  else
    sand_say (text, _ ("Corrected: the A.I. no longer holds combat card %d."),
              real_card_gone->place);
}

/* What the A.I. is to do in each of its sections, by the gravest threat there. */
static const struct
{
  SandReason threat;
  const char *sentences[SAND_N_SECTIONS];
} duties[] = {
  { SAND_REASON_NEXT_TO_TRENCH,
    { N_ (
        "First priority in its left (your right): counter your units in, behind or next to its trenches, or next to its units."),
      N_ (
        "First priority in the centre: counter your units in, behind or next to its trenches, or next to its units."),
      N_ (
        "First priority in its right (your left): counter your units in, behind or next to its trenches, or next to its units.") } },
  { SAND_REASON_ADVANCING,
    { N_ ("First priority in its left (your right): stop your advance through no man’s land."),
      N_ ("First priority in the centre: stop your advance through no man’s land."),
      N_ ("First priority in its right (your left): stop your advance through no man’s land.") } },
  { SAND_REASON_NO_MANS_LAND,
    { N_ ("Second priority in its left (your right): counter your units in no man’s land."),
      N_ ("Second priority in the centre: counter your units in no man’s land."),
      N_ ("Second priority in its right (your left): counter your units in no man’s land.") } },
  { SAND_REASON_FREE,
    { N_ ("No threat in its left (your right): take its best shot, or move freely."),
      N_ ("No threat in the centre: take its best shot, or move freely."),
      N_ ("No threat in its right (your left): take its best shot, or move freely.") } },
};

void
sand_opponent_say_instructions (GString *text, const SandOpponentState *state)
{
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
  if (sand_trench_orders_favour_a_flank (orders))
    sand_say (text, _ ("Left and right are the A.I.’s own."));

  for (gsize i = 0; i < G_N_ELEMENTS (duties); i++)
    for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
      if (sand_opponent_get_reported_threat (state, section) == duties[i].threat
          && (orders->sections[section] > 0
              || (orders->anywhere > 0 && duties[i].threat != SAND_REASON_FREE)))
        {
          sand_say (text, "%s", _ (duties[i].sentences[section]));
          any_threat = TRUE;
        }

  if (!any_threat)
    sand_say (text, _ ("No threat in any section: take its best shot, or move freely."));
}

static void
say_instructed (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_opponent_say_instructions (text, state);
}

static void
say_discards_set (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text, _ ("Corrected the A.I.’s discards: %d."), event->discards_set.count);
}

typedef void (*Writer) (GString *text,
                        const SandOpponentState *state,
                        const SandOpponentEvent *event);

void
sand_opponent_say_procedure (GString *text,
                             const SandOpponentState *state,
                             const SandOpponentEvent *event)
{
  static const Writer writers[SAND_OPPONENT_N_EVENTS] = {
    [SAND_OPPONENT_CARDS_TURNED] = say_turned,
    [SAND_OPPONENT_DESCRIBED] = say_described,
    [SAND_OPPONENT_SECTION_CHOSEN] = say_section,
    [SAND_OPPONENT_TIE_STOOD] = say_tie,
    [SAND_OPPONENT_ARTILLERY_ORDERED] = say_artillery_order,
    [SAND_OPPONENT_MARCH_CHECKED] = say_check,
    [SAND_OPPONENT_OCCASION_ROLLED] = say_occasion,
    [SAND_OPPONENT_OCCASION_PASSED] = say_occasion_passed,
    [SAND_OPPONENT_LAST_CARD_TOLD] = say_last_card,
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
