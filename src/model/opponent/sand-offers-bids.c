/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "model/opponent/sand-offers-private.h"

/* The offers to a side that may give an order or an interrupt under command points. */

static void
offer_draft (const SandMenu *menu, const char *label, SandCommandDetails command)
{
  const SandAction order = SAND_OPPONENT_ACTION (SAND_OPPONENT_COMMAND, .command = command);

  if (sand_state_check (&menu->state->base, &order, NULL))
    sand_menu_add (menu, label, SAND_OFFER_DRAFT, &order);
}

static void
offer_task (const SandMenu *menu,
            const char *label,
            SandCommandDetails command,
            SandMissionTask task)
{
  if (command.task == task && command.target == SAND_HEX_NONE)
    return;

  command.task = task;
  command.target = SAND_HEX_NONE;
  offer_draft (menu, label, command);
}

/* An order with no price stays open for further pieces. */
static void
offer_group (const SandMenu *menu, SandCommandDetails command)
{
  SandOpponentState after = *menu->state;
  SandAction open;

  command.price = 0;
  open = SAND_OPPONENT_ACTION (SAND_OPPONENT_COMMAND, .command = command);
  if (!sand_state_check (&after.base, &open, NULL))
    return;

  sand_question_answer (&after, &open);
  if (sand_hexes_any (sand_bids_find_takers (&after)))
    sand_menu_offer (menu, _ ("Add a Neighbour"), &open);
}

static void
offer_for_unit (const SandMenu *menu, SandCommandDetails command)
{
  const SandOpponentState *state = menu->state;
  const SandGamePlay *play = sand_game_play_of (state);
  const SandHex joiner = menu->intent->joiner;
  const char *work = play->find_work != NULL && state->board.units[command.hex].figures > 0
                       ? play->find_work (state, sand_intent_get_stance (menu->intent, state))
                       : NULL;

  offer_group (menu, command);
  offer_task (menu, _ ("Move Only"), command, SAND_MISSION_NONE);
  offer_task (menu, _ ("Cut the Wire"), command, SAND_MISSION_CUT);
  if (work != NULL)
    offer_task (menu, _ (work), command, SAND_MISSION_WORK);
  offer_task (menu, _ ("Leave the Map"), command, SAND_MISSION_LEAVE);

  if (!command.leader && sand_hexes_has (sand_bids_find_detachable (state), command.hex))
    sand_menu_add (
      menu, _ ("Only the Leader"), SAND_OFFER_DRAFT,
      ACTION (SAND_OPPONENT_COMMAND,
              .command = { command.hex, SAND_HEX_NONE, .target = SAND_HEX_NONE, .leader = TRUE }));

  if (joiner != SAND_HEX_NONE)
    {
      g_autofree char *label =
        g_strdup_printf (_ ("Move Here from %s"), sand_opponent_label (state, joiner));

      offer_draft (menu, label,
                   (SandCommandDetails){ joiner, command.hex, .target = SAND_HEX_NONE });
    }
}

/* The order that takes one of @goals by the shortest way. */
static gboolean
find_race (const SandOpponentState *state, SandHexSet goals, SandOpponentAction *order)
{
  SandHexSet units = sand_bids_find_takers (state);
  int fewest = G_MAXINT;
  SandHex unit, goal;
  SandReach reach;

  while (sand_hexes_pop (&units, &unit))
    {
      sand_game_play_of (state)->reach (state, unit, &reach);
      goal = sand_hexes_first (sand_hexes_and (reach.hexes, goals));

      if (goal != SAND_HEX_NONE && reach.steps[goal] < fewest)
        {
          fewest = reach.steps[goal];
          order->base = SAND_OPPONENT_ACTION (
            SAND_OPPONENT_COMMAND,
            .command = { unit, goal, .target = SAND_HEX_NONE,
                         .price = sand_bids_get_least_price (state, sand_hexes_only (unit)) });
        }
    }

  return fewest < G_MAXINT;
}

/* The two plain ways to forestall the newest order: hit its piece, or take its destination. */
static void
offer_interrupts (const SandMenu *menu)
{
  const SandOpponentState *state = menu->state;
  const SandOpponentChain *chain = &state->chain;
  SandHexSet pieces = { 0 }, goals = { 0 };
  SandOpponentAction order;

  for (const SandMission *mission = chain->missions; mission < chain->missions + chain->n_missions;
       mission++)
    if (mission->bid == chain->n_waiting - 1 && mission->hex != SAND_HEX_NONE)
      {
        sand_hexes_add (&pieces, mission->hex);
        if (mission->n_steps > 0)
          sand_hexes_add (&goals, mission->path[mission->n_steps - 1]);
      }

  if (sand_intent_find_attack (state, sand_bids_find_takers (state), pieces, &order.base))
    {
      /* Translators: a button, with two hexes and a price in command points */
      g_autofree char *label = g_strdup_printf (
        _ ("%s Attacks %s First, for %d"), sand_opponent_label (state, order.command.hex),
        sand_opponent_label (state, order.command.target), order.command.price);

      sand_menu_offer (menu, label, &order.base);
    }

  if (find_race (state, goals, &order))
    {
      /* Translators: a button, with two hexes and a price in command points */
      g_autofree char *label = g_strdup_printf (
        _ ("%s Takes %s First, for %d"), sand_opponent_label (state, order.command.hex),
        sand_opponent_label (state, order.command.to), order.command.price);

      sand_menu_offer (menu, label, &order.base);
    }
}

/* A price above the usual one would otherwise be a riddle. */
static void
ask_with_terms (const SandMenu *menu, const char *words, int price)
{
  const SandOpponentState *state = menu->state;
  const SandHex unit = menu->intent->unit;
  g_autoptr (GString) prompt = g_string_new (words);

  if (unit != SAND_HEX_NONE && sand_bids_get_cost (state, sand_hexes_only (unit)) > 1)
    sand_say (prompt, _ ("Far from every leader, it costs 1 more."));
  if (price > 0 && price >= state->chain.pools[sand_side_other (sand_bids_find_bidder (state))])
    sand_say (prompt, _ ("The enemy cannot outbid that."));

  sand_menu_ask (menu, prompt->str);
}

static void
urge_order (const SandMenu *menu, gboolean interrupting, const SandAction *order)
{
  const int price = sand_intent_get_price (menu->intent, menu->state);
  /* Translators: a button, with a price in command points */
  g_autofree char *label =
    g_strdup_printf (interrupting ? _ ("Interrupt for %d") : _ ("Order for %d"), price);

  sand_menu_urge (menu, label, order);

  if (order->kind != SAND_OPPONENT_PAY && sand_state_check (&menu->state->base, order, NULL))
    {
      g_autofree char *instruction = sand_opponent_describe_action (menu->state, order);

      ask_with_terms (menu, instruction, price);
    }
}

void
sand_menu_add_bids (const SandMenu *menu, SandOpponentPhase phase)
{
  const SandIntent *intent = menu->intent;
  const gboolean interrupting = phase == SAND_OPPONENT_PHASE_INTERRUPT;
  const char *refusal = interrupting ? _ ("Do Not Interrupt") : _ ("End the Turn");
  const SandAction pass = { interrupting ? SAND_OPPONENT_DECLINE : SAND_OPPONENT_DONE };
  SandOpponentAction order;
  const gboolean complete = sand_intent_get_action (intent, menu->state, &order.base);

  if (intent->places[SAND_DECK_COMBAT] != SAND_NO_PLACE)
    {
      if (!complete)
        sand_menu_ask (menu, _ ("Choose the hex on which to play the card."));
      sand_menu_add (menu, _ ("Keep the Card"), SAND_OFFER_DRAFT, &pass);
      return;
    }

  if (complete && !intent->hinted)
    urge_order (menu, interrupting, &order.base);

  if (intent->shelling)
    sand_menu_ask (menu, _ ("Choose the hex that the reserve artillery is to shell."));
  else if (intent->unit != SAND_HEX_NONE)
    {
      ask_with_terms (menu,
                      intent->leader_only
                        ? _ ("Choose where the leader is to go.")
                        : _ ("Choose where it is to go, or whom it is to attack."),
                      0);
      offer_for_unit (menu, order.command);
    }
  else if (interrupting && !complete)
    offer_interrupts (menu);

  if (!sand_intent_has_piece (intent) && sand_bids_check_artillery (menu->state, NULL))
    sand_menu_add (
      menu, _ ("Reserve Artillery"), SAND_OFFER_DRAFT,
      ACTION (SAND_OPPONENT_COMMAND_ARTILLERY, .command_artillery = { SAND_HEX_NONE }));

  /* No key passes while an order is half drawn. */
  if (sand_intent_has_piece (intent))
    sand_menu_add (menu, _ ("Start Again"), SAND_OFFER_DRAFT, &pass);
  else
    sand_menu_urge (menu, refusal, &pass);
}
