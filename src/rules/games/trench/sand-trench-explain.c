/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-query.h"

#include <glib/gi18n.h>

#include "rules/games/trench/sand-trench-text.h"

const SandRuleTopic sand_trench_topics[] = {
  { "cards", N_ ("A Turn"),
    N_ ("Play a command card, order the units that it allows, move them, then fight. A unit on a "
        "section line belongs to both sections. End the turn by taking HQ or a combat card.\n\n"
        "Each unit destroyed is a medal, and so may be a starred hex while you hold it. The first "
        "side to reach its count wins; when time runs out, the defender does.") },
  { "march", N_ ("Moving"),
    N_ ("One unit stands in a hex, and none passes through another. Forest, wire, bunkers, "
        "buildings and rubble stop a unit. Your unit’s first hex is free; each further one needs a "
        "5 or 6 on a die. Point at a unit or a hex to read what it does.") },
  { "burst", N_ ("Fighting"),
    N_ ("A unit attacks once, and next to an enemy only an adjacent one. Units and some terrain "
        "block sight. A burst always hits, a soldier hits unless cover cancels it, and deadly hits "
        "in close combat. Each flag is a hex of retreat, or a figure lost if there is no room. HQ "
        "earns a token. Infantry that clears an adjacent hex may take it.") },
  { "artillery", N_ ("Reserve Artillery"),
    N_ ("One order from a section card aims it at that section. It fires before any unit, and each "
        "targeting die costs 1 HQ. Matching dice are shells on the aim; a number rolled once is a "
        "shell on the hex with that number, whoever stands there. Three or more on the aim ignore "
        "cover and leave a crater.") },
  { "hq", N_ ("Combat Cards"),
    N_ ("Each costs HQ and has its moment: before your orders, with a bombardment, with an attack, "
        "or as a reaction in the enemy’s turn. A side plays at most one in each player’s turn, and "
        "may trade one for HQ at the end of a turn in which it played none.") },
  { "leader", N_ ("The A.I."),
    N_ ("This is Denell’s solitaire procedure. The A.I. holds no hand: it turns up two cards and "
        "plays both. It plays a combat card, or bombards, on a die roll of 1 to 4, and its income "
        "is twice yours.\n\nIt must first answer your units in, behind or next to its trenches, or "
        "next to its units; then those in no man’s land. Only then is it free to choose. It never "
        "sees your cards, and its dice are the same as yours.") },
  { "flag", N_ ("With a Real Table"),
    N_ (
      "When you mirror a table, enter your dice and the cards that you turn up, and carry out the "
      "A.I.’s numbered instructions. You can overrule any, enter what a combat did, or correct "
      "any hex or counter.\n\nWith no map on screen, you tell the A.I. where it is threatened; it "
      "makes every roll and names every choice, and you move its pieces.") },
  { NULL },
};

/* The rule behind each step, in a sentence or two. */

static const char movement_rule[] = N_ (
  "Your unit’s first hex is free. Each further hex needs a 5 or 6, and the first failure ends its move.");
static const char cards_rule[] = N_ (
  "The A.I. holds no hand. It turns up the top cards of its own pile, and plays them one after the other.");
static const char reshuffle_rule[] = N_ (
  "The A.I.’s discards go back into its pile once they are more than half of its cards. Any other deck is remade when it runs out.");
static const char combat_card_rule[] = N_ (
  "With a command card, with a bombardment, or at any other moment, the A.I. plays a combat card on 1 to 4, if it holds one that applies and can pay.");
static const char dearest_rule[] = N_ (
  "With no board to judge by, the A.I. takes the dearest card that applies, and a die breaks ties.");
static const char bombardment_rule[] = N_ (
  "With enough HQ and a target, the A.I. bombards on 1 to 4: a first-priority threat, or else a unit in no man’s land, or else any unit.");
static const char aim_rule[] = N_ (
  "It aims on or next to its target, where the shells are likely to cost you the most and its own units the least.");
static const char section_rule[] = N_ (
  "The A.I. takes the section with the most first-priority threats, then second-priority ones, then units to order. A die breaks ties.");
static const char priority_rule[] = N_ (
  "First priority: your units at its line, that is in, behind or next to its trenches, or next to its units. Second: your units in no man’s land. With neither, it chooses freely.");
static const char income_rule[] = N_ (
  "With less HQ than three times its dearest combat card, less its cheapest, the A.I. takes HQ. Otherwise it rolls: cards on 1 to 4, HQ on 5 or 6.");
static const char row_rule[] = N_ (
  "Lay the card at the end of its row. Cards are counted along the row, so close the gap when one goes.");
static const char targeting_rule[] = N_ (
  "The hexes around the aim are numbered clockwise from the upper right. A number rolled once is a shell on that hex; matching dice fall on the aim.");
static const char combat_rule[] = N_ (
  "A burst hits, a soldier hits unless cover cancels it, and deadly hits in close combat. A flag drives the target back, and HQ earns a token.");
static const char retreat_rule[] =
  N_ ("Each flag is one hex toward the unit’s own edge, or a figure lost if there is no room.");
static const char hand_rule[] =
  N_ ("A side over the hand limit draws first, and then discards down.");

static const char *
translate (const char *rule)
{
  return rule != NULL ? _ (rule) : NULL;
}

const char *
sand_opponent_explain_wait (const SandOpponentWait *wait)
{
  static const char *const rolls[] = {
    [SAND_OPPONENT_ROLL_MOVEMENT] = movement_rule,
    [SAND_OPPONENT_ROLL_COMBAT_CARD] = combat_card_rule,
    [SAND_OPPONENT_ROLL_BOMBARDMENT] = bombardment_rule,
    [SAND_OPPONENT_ROLL_SECTION_TIE] = section_rule,
    [SAND_OPPONENT_ROLL_CARD_TIE] = dearest_rule,
    [SAND_OPPONENT_ROLL_INCOME] = income_rule,
    [SAND_OPPONENT_ROLL_TARGETING] = targeting_rule,
    [SAND_OPPONENT_ROLL_ATTACK] = combat_rule,
    [SAND_OPPONENT_ROLL_SHELLS] = combat_rule,
    [SAND_OPPONENT_ROLL_TRY] = NULL,
  };
  static const char *const phases[SAND_OPPONENT_PHASE_RESUME + 1] = {
    [SAND_OPPONENT_PHASE_TURN_UP] = cards_rule,   [SAND_OPPONENT_PHASE_BOMBARD] = targeting_rule,
    [SAND_OPPONENT_PHASE_FIGHT] = combat_rule,    [SAND_OPPONENT_PHASE_RETREAT] = retreat_rule,
    [SAND_OPPONENT_PHASE_DISCARD] = hand_rule,    [SAND_OPPONENT_PHASE_OWN_TURN] = movement_rule,
    [SAND_OPPONENT_PHASE_REPORT] = priority_rule, [SAND_OPPONENT_PHASE_COST] = row_rule,
    [SAND_OPPONENT_PHASE_OFFER] = dearest_rule,   [SAND_OPPONENT_PHASE_CARRY_OUT] = priority_rule,
    [SAND_OPPONENT_PHASE_AIM] = aim_rule,
  };

  return translate (wait->phase == SAND_OPPONENT_PHASE_ROLL ? rolls[wait->roll]
                                                            : phases[wait->phase]);
}

const char *
sand_opponent_explain_event (const SandEvent *event)
{
  static const char *const any_side[SAND_OPPONENT_N_EVENTS] = {
    [SAND_OPPONENT_RESHUFFLED] = reshuffle_rule, [SAND_OPPONENT_MARCH_CHECKED] = movement_rule,
    [SAND_OPPONENT_TARGETED] = targeting_rule,   [SAND_OPPONENT_STRUCK] = combat_rule,
    [SAND_OPPONENT_RETREATED] = retreat_rule,    [SAND_OPPONENT_DISCARDED] = hand_rule,
  };
  static const char *const automaton[SAND_OPPONENT_N_EVENTS] = {
    [SAND_OPPONENT_CARDS_TURNED] = cards_rule,
    [SAND_OPPONENT_DESCRIBED] = cards_rule,
    [SAND_OPPONENT_SECTION_CHOSEN] = section_rule,
    [SAND_OPPONENT_TIE_STOOD] = dearest_rule,
    [SAND_OPPONENT_ARTILLERY_ORDERED] = bombardment_rule,
    [SAND_OPPONENT_OCCASION_ROLLED] = combat_card_rule,
    [SAND_OPPONENT_BOMBARD_ROLLED] = bombardment_rule,
    [SAND_OPPONENT_INCOME_TAKEN] = income_rule,
    [SAND_OPPONENT_OFFERED] = dearest_rule,
    [SAND_OPPONENT_INSTRUCTED] = priority_rule,
  };

  return translate (event->side == SAND_OPPONENT_AI && automaton[event->kind] != NULL
                      ? automaton[event->kind]
                      : any_side[event->kind]);
}
