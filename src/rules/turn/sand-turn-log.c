/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/turn/sand-turn-words.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"

/* The turn log. It is in the past tense, because the names of sides and units come from files and
 * may be singular or plural. */

static void
say_stage (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandStageDetails *stage_reached = &event->stage_reached;

  if (state->turn.artillery_ordered && stage_reached->stage == SAND_OPPONENT_STAGE_FIGHT)
    sand_say (text, _ ("The reserve artillery held its fire."));
  else if (state->turn.stage >= SAND_OPPONENT_STAGE_ORDER && !state->turn.any_ordered
           && state->turn.orders.effect == 0 && stage_reached->stage == SAND_OPPONENT_STAGE_CARD)
    sand_say (text, _ ("No unit took an order from that card."));
}

static SandDeckKind
get_deck (const SandOpponentEvent *draw)
{
  return draw->kind == SAND_OPPONENT_COMBAT_DRAWN ? SAND_DECK_COMBAT : SAND_DECK_COMMAND;
}

static void
say_draw (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  g_autofree char *cards = sand_opponent_list_cards (state, get_deck (event), &event->drawn.cards);

  sand_say (text, _ ("%s drew %s."), sand_opponent_side_name (state, event->side), cards);
}

static void
say_secret_draw (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const char *who = sand_opponent_side_name (state, event->side);
  const int count = event->drawn.cards.length;

  if (get_deck (event) == SAND_DECK_COMMAND)
    sand_say (text, ngettext ("%s drew %d command card.", "%s drew %d command cards.", count), who,
              count);
  else
    sand_say (text, ngettext ("%s drew %d combat card.", "%s drew %d combat cards.", count), who,
              count);
}

static void
say_reshuffle (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandPileDetails *reshuffled = &event->reshuffled;

  if (reshuffled->pile == SAND_OPPONENT_PILE_COMMAND)
    sand_say (text, _ ("The command discards were shuffled into a new deck."));
  else if (reshuffled->pile == SAND_OPPONENT_PILE_COMBAT)
    sand_say (text, _ ("The combat discards were shuffled into a new deck."));
  else if (sand_opponent_setup_of (state)->real_cards)
    sand_say (
      text,
      _ ("More than half of the A.I.’s cards are discards: shuffle them back into its pile."));
  else
    sand_say (
      text, _ ("More than half of the A.I.’s cards were discards, so they were shuffled back in."));
}

static void
say_play (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCardDetails *played = &event->played;
  const SandOrders orders = sand_opponent_get_orders (state, event->side, played->card);
  g_autofree char *effect =
    sand_ruleset_describe_orders (sand_opponent_ruleset_of (state), &orders);

  /* Translators: the side, the card, and what the card does */
  sand_say (text, _ ("%s played %s. %s"), sand_opponent_side_name (state, event->side),
            sand_opponent_card_name (state, SAND_DECK_COMMAND, played->card), effect);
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

  if (sand_opponent_names_sides (state) && section_chosen->settled_by == SAND_TIE_BREAK_CHOICE)
    /* Translators: a side, and "Left", "Centre" or "Right" as that side sees it */
    sand_say (text, _ ("%s chose a section: %s."), sand_opponent_side_name (state, event->side),
              sand_section_get_name (section_chosen->section));
  else if (event->side == SAND_OPPONENT_PLAYER)
    sand_say (text, "%s", _ (own[section_chosen->section]));
  else if (section_chosen->settled_by == SAND_TIE_BREAK_DIE)
    say_section_by_die (text, section_chosen->section, sand_turn_pips (&section_chosen->die));
  else
    sand_say (text, "%s", _ (by_reason[section_chosen->settled_by][section_chosen->section]));
}

static void
say_check (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandMarchCheckDetails *march_checked = &event->march_checked;
  const int moved = state->march.moved + march_checked->passed;

  if (march_checked->passed)
    sand_say (text, _ ("Movement check: %d, passed. The unit went on to hex %d of its move."),
              sand_turn_pips (&march_checked->die), moved);
  else
    sand_say (text,
              ngettext ("Movement check: %d, failed. The unit stopped after %d hex.",
                        "Movement check: %d, failed. The unit stopped after %d hexes.", moved),
              sand_turn_pips (&march_checked->die), moved);
}

static void
say_medals (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandScoredDetails *scored = &event->scored;
  const int change = scored->change;
  const int now = state->base.score[event->side] + change;
  const int needed = state->armies[event->side].target;

  if (change < 0)
    sand_say (text,
              sand_game_gettext (sand_opponent_game_of (state),
                                 "%s gave up an objective: medals now %d of %d."),
              sand_opponent_side_name (state, event->side), now, needed);
  else if (scored->cause == SAND_CAUSE_OBJECTIVE)
    sand_say (text,
              sand_game_gettext (sand_opponent_game_of (state),
                                 "%s took an objective: medals now %d of %d."),
              sand_opponent_side_name (state, event->side), now, needed);
  else if (scored->cause == SAND_CAUSE_CLOCK)
    sand_say (
      text,
      sand_game_gettext (sand_opponent_game_of (state), "%s won a medal on the clock: %d of %d."),
      sand_opponent_side_name (state, event->side), now, needed);
  else
    sand_say (text, sand_game_gettext (sand_opponent_game_of (state), "%s won a medal: %d of %d."),
              sand_opponent_side_name (state, event->side), now, needed);
}

static void
say_end (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandCauseDetails *ended = &event->ended;

  if (ended->cause == SAND_CAUSE_CLOCK)
    sand_say (text, _ ("Time ran out. %s held on and won the battle."),
              sand_opponent_side_name (state, event->side));
  else if (ended->cause == SAND_CAUSE_DESTROYED)
    /* Translators: the names of the two sides, the loser first */
    sand_say (text, _ ("%s had no units left. %s won the battle."),
              sand_opponent_side_name (state, sand_side_other (event->side)),
              sand_opponent_side_name (state, event->side));
  else if (ended->cause == SAND_CAUSE_DRAWN)
    sand_say (text,
              sand_game_gettext (sand_opponent_game_of (state),
                                 "Both sides reached their medals at once. The battle was drawn."));
  else if (ended->cause == SAND_CAUSE_OBJECTIVE)
    sand_say (text, _ ("%s held the decisive ground and won the battle."),
              sand_opponent_side_name (state, event->side));
  else if (ended->cause == SAND_CAUSE_LAST_CARD)
    sand_say (text, _ ("The last card was drawn. %s won the battle."),
              sand_opponent_side_name (state, event->side));
  else if (ended->cause == SAND_CAUSE_CONCEDED && sand_opponent_names_sides (state))
    /* Translators: the names of the two sides, the loser first */
    sand_say (text, _ ("%s conceded. %s won the battle."),
              sand_opponent_side_name (state, sand_side_other (event->side)),
              sand_opponent_side_name (state, event->side));
  else if (ended->cause == SAND_CAUSE_CONCEDED)
    sand_say (text, _ ("You conceded. %s won the battle."),
              sand_opponent_side_name (state, event->side));
  else
    sand_say (text,
              sand_game_gettext (sand_opponent_game_of (state), "%s won the battle on medals."),
              sand_opponent_side_name (state, event->side));
}

static void
say_answer (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandAnswerDetails *answered = &event->answered;

  if (answered->overruled)
    sand_say (text, _ ("You overruled instruction %d."), state->n_instructions);
  if (answered->no_bombardment)
    sand_say (text, _ ("There is no bombardment this turn."));
}

static void
say_medals_set (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text, sand_game_gettext (sand_opponent_game_of (state), "Corrected medals (%s): %d."),
            sand_opponent_side_name (state, event->side), event->medals_set.count);
}

static void
say_target_set (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text, _ ("Corrected the score that wins (%s): %d."),
            sand_opponent_side_name (state, event->side), event->target_set.count);
}

static void
say_enemy_set (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandSeat seats[] = { event->enemy_set.own, event->enemy_set.enemy };

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (seats[side] != state->seats[side])
      sand_say (text,
                seats[side] == SAND_SEAT_PERSON ? _ ("Correction: from now on a person plays %s.")
                                                : _ ("Correction: from now on the A.I. plays %s."),
                state->base.setup->side_names[side]);
}

static void
say_hand_set (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text,
            event->hand_set.real
              ? _ ("%s: deal this side its cards from the real deck.")
              : _ ("%s: discard this side’s real cards. It now draws on screen."),
            state->base.setup->side_names[event->side]);
}

static void
say_dice_set (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text, "%s",
            event->dice_set.real ? _ ("Correction: from now on you roll your own dice.")
                                 : _ ("Correction: from now on the dice are rolled on screen."));
}

static void
say_changed_orders (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandOrders orders = sand_opponent_orders_from_details (&event->orders_changed);
  g_autofree char *effect =
    sand_ruleset_describe_orders (sand_opponent_ruleset_of (state), &orders);
  g_autofree char *before =
    sand_ruleset_describe_orders (sand_opponent_ruleset_of (state), &state->turn.orders);

  if (!g_str_equal (effect, before))
    /* Translators: what a card does now, in place of what it says */
    sand_say (text, _ ("Instead: %s"), effect);
}

static void
say_reaction (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text, _ ("%s answered with %s."), sand_opponent_side_name (state, event->side),
            sand_opponent_card_name (state, SAND_DECK_COMMAND, event->reacted.card));
}

static void
say_drop (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text, _ ("%s discarded %s."), sand_opponent_side_name (state, event->side),
            sand_opponent_card_name (state, SAND_DECK_COMMAND, event->card_dropped.card));
}

static void
say_aside (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text, _ ("%s set %s aside for the next turn."),
            sand_opponent_side_name (state, event->side),
            sand_opponent_card_name (state, SAND_DECK_COMMAND, event->card_set_aside.card));
}

static void
say_secret_aside (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text, _ ("%s set a card aside for the next turn."),
            sand_opponent_side_name (state, event->side));
}

static void
say_command (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const int cards = event->command_set.count;

  sand_say (text,
            ngettext ("%s: a full hand is now %d card.", "%s: a full hand is now %d cards.", cards),
            sand_opponent_side_name (state, event->side), cards);
}

static const SandLogWriter secret_writers[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_CARDS_DRAWN] = say_secret_draw,
  [SAND_OPPONENT_COMBAT_DRAWN] = say_secret_draw,
  [SAND_OPPONENT_CARD_SET_ASIDE] = say_secret_aside,
};

static const SandLogWriter writers[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_ORDERS_CHANGED] = say_changed_orders,
  [SAND_OPPONENT_REACTED] = say_reaction,
  [SAND_OPPONENT_CARD_DROPPED] = say_drop,
  [SAND_OPPONENT_CARD_SET_ASIDE] = say_aside,
  [SAND_OPPONENT_COMMAND_SET] = say_command,
  [SAND_OPPONENT_STAGE_REACHED] = say_stage,
  [SAND_OPPONENT_CARDS_DRAWN] = say_draw,
  [SAND_OPPONENT_COMBAT_DRAWN] = say_draw,
  [SAND_OPPONENT_RESHUFFLED] = say_reshuffle,
  [SAND_OPPONENT_PLAYED] = say_play,
  [SAND_OPPONENT_SECTION_CHOSEN] = say_section,
  [SAND_OPPONENT_MARCH_CHECKED] = say_check,
  [SAND_OPPONENT_SCORED] = say_medals,
  [SAND_OPPONENT_ENDED] = say_end,
  [SAND_OPPONENT_ANSWERED] = say_answer,
  [SAND_OPPONENT_MEDALS_SET] = say_medals_set,
  [SAND_OPPONENT_TARGET_SET] = say_target_set,
  [SAND_OPPONENT_DICE_SET] = say_dice_set,
  [SAND_OPPONENT_ENEMY_SET] = say_enemy_set,
  [SAND_OPPONENT_HAND_SET] = say_hand_set,
};

static SandLogWriter
find_writer (const SandOpponentState *state, const SandEvent *event, gboolean open)
{
  const SandLogWriter writer =
    sand_opponent_command_of (state, event->side)->events.writers[event->kind];

  if (!open && !sand_opponent_command_of (state, event->side)->face_up)
    return secret_writers[event->kind];

  for (const SandEventRules *const *rules = sand_opponent_mode_of (state)->events; *rules != NULL;
       rules++)
    if ((*rules)->writers[event->kind] != NULL)
      return (*rules)->writers[event->kind];

  return writer != NULL ? writer : writers[event->kind];
}

char *
sand_opponent_describe (const SandState *before, const SandEvent *event, gboolean open)
{
  const SandOpponentState *state = sand_opponent_state (before);
  const SandLogWriter writer = find_writer (state, event, open);
  GString *text = g_string_new (NULL);

  if (writer != NULL)
    writer (text, state, sand_opponent_event (event));

  return g_string_free (text, text->len == 0);
}
