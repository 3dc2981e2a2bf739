/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/command/points/sand-bids-private.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/command/hands/sand-hands.h"
#include "rules/turn/sand-turn-words.h"

/* @piece is the subject of the sentence. */
static void
say_purpose (GString *text,
             const SandOpponentState *state,
             const SandMission *mission,
             const char *piece)
{
  static const char *const tasks[] = {
    [SAND_MISSION_CUT] = N_ ("It is to cut the wire."),
    [SAND_MISSION_WORK] = N_ ("It is to work in place of fighting."),
    [SAND_MISSION_LEAVE] = N_ ("It is to leave the map."),
  };
  const char *from = sand_opponent_label (state, mission->origin);
  const char *target = sand_opponent_label (state, mission->target);
  const char *to =
    mission->n_steps > 0 ? sand_opponent_label (state, mission->path[mission->n_steps - 1]) : NULL;

  if (from == NULL)
    sand_say (text, _ ("The reserve artillery is to shell %s."), target);
  else if (mission->leader && to != NULL)
    sand_say (text, _ ("The leader at %s is to leave his unit for %s."), from, to);
  else if (to != NULL && target != NULL)
    sand_say (text, _ ("%s is to move to %s and attack %s."), piece, to, target);
  else if (to != NULL)
    sand_say (text, _ ("%s is to move to %s."), piece, to);
  else if (target != NULL)
    sand_say (text, _ ("%s is to attack %s."), piece, target);
  else
    sand_say (text, _ ("%s is to stay."), piece);

  if (mission->task != SAND_MISSION_NONE)
    sand_say (text, "%s", _ (tasks[mission->task]));
}

static void
say_mission (GString *text, const SandOpponentState *state, const SandMission *mission)
{
  say_purpose (text, state, mission, sand_opponent_label (state, mission->origin));
}

char *
sand_bids_describe_mission (const SandOpponentState *state, const SandMission *mission)
{
  GString *text = g_string_new (NULL);

  say_mission (text, state, mission);

  return g_string_free (text, FALSE);
}

const char *
sand_bids_describe_hindrance (SandHindrance hindrance)
{
  static const char *const reasons[] = {
    [SAND_HINDRANCE_DISPLACED] = N_ ("It had been destroyed or driven back."),
    [SAND_HINDRANCE_WAY_TAKEN] = N_ ("Its way had been taken."),
    [SAND_HINDRANCE_TARGET_GONE] = N_ ("Its target was gone."),
    [SAND_HINDRANCE_OUT_OF_REACH] = N_ ("It could no longer attack its target."),
    [SAND_HINDRANCE_UNABLE] = N_ ("It could no longer do what it was told."),
    [SAND_HINDRANCE_DRIVEN_BACK] = N_ ("It had been driven back."),
    [SAND_HINDRANCE_DESTROYED] = N_ ("It had been destroyed."),
  };

  return hindrance != SAND_HINDRANCE_NONE ? _ (reasons[hindrance]) : NULL;
}

static void
say_given (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandMission mission = sand_mission_from_details (&event->mission_given);
  g_autofree char *piece = NULL;

  if (mission.hex != SAND_HEX_NONE)
    /* Translators: a kind of unit, and its hex */
    piece = g_strdup_printf (_ ("%s at %s"), sand_opponent_kind_name (state, mission.hex),
                             sand_opponent_label (state, mission.hex));

  sand_say (text, C_ ("prompt", "%s:"), sand_opponent_side_name (state, event->side));
  say_purpose (text, state, &mission, piece);
}

static void
say_paid (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const char *side = sand_opponent_side_name (state, event->side);
  const int left = state->chain.pools[event->side] - event->paid.price;

  if (event->paid.interrupts)
    sand_say (text, _ ("%s interrupted for %d, leaving %d."), side, event->paid.price, left);
  else
    sand_say (text, _ ("%s paid %d, leaving %d."), side, event->paid.price, left);
}

static void
say_closed (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const char *side = sand_opponent_side_name (state, event->side);

  if (state->chain.n_waiting > 1 && sand_bids_can_bid (state))
    sand_say (text, _ ("%s let that stand, and the chain was carried out in reverse."), side);
  else if (state->chain.n_waiting > 1)
    sand_say (text, _ ("%s could not outbid that, and the chain was carried out in reverse."),
              side);
}

static void
say_progress (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const SandMissionProgress *progress = &event->mission_advanced;
  const SandHex origin = state->chain.missions[progress->mission - 1].origin;

  if (progress->hindrance == SAND_HINDRANCE_NONE)
    return;

  if (origin == SAND_HEX_NONE)
    sand_say (text, _ ("The reserve artillery held its fire."));
  else
    sand_say (text, _ ("The order to %s was forestalled."), sand_opponent_label (state, origin));

  sand_say (text, "%s", sand_bids_describe_hindrance (progress->hindrance));
}

static void
say_refill (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  const char *side = sand_opponent_side_name (state, event->side);
  const int count = event->refilled.count;

  if (!state->chain.any_paid && state->chain.pools[event->side] == 0)
    sand_say (text, _ ("%s had spent every point on interrupts."), side);

  sand_say (text,
            ngettext ("%s ended the turn, and refilled to %d point.",
                      "%s ended the turn, and refilled to %d points.", count),
            side, count);
}

static void
say_extra (GString *text, const SandOpponentState *state, const SandOpponentEvent *event)
{
  sand_say (text,
            ngettext ("%s gained %d point.", "%s gained %d points.", event->extra_orders.count),
            sand_opponent_side_name (state, event->side), event->extra_orders.count);
}

const SandLogWriter sand_bids_writers[SAND_OPPONENT_N_EVENTS] = {
  [SAND_OPPONENT_MISSION_GIVEN] = say_given, [SAND_OPPONENT_PAID] = say_paid,
  [SAND_OPPONENT_CHAIN_CLOSED] = say_closed, [SAND_OPPONENT_MISSION_ADVANCED] = say_progress,
  [SAND_OPPONENT_REFILLED] = say_refill,     [SAND_OPPONENT_INCOME_TAKEN] = sand_hands_say_income,
  [SAND_OPPONENT_EXTRA_ORDERS] = say_extra,
};

gboolean
sand_bids_say_prompt (GString *text, const SandOpponentState *state, const SandOpponentWait *wait)
{
  const SandOpponentChain *chain = &state->chain;
  const SandHexSet drafted = sand_bids_find_drafted (state);

  if (wait->phase == SAND_OPPONENT_PHASE_FIGHT)
    sand_say (text, _ ("%s at %s has a chance to attack."),
              sand_opponent_kind_name (state, wait->hex), sand_opponent_label (state, wait->hex));
  else if (wait->phase != SAND_OPPONENT_PHASE_COMMAND
           && wait->phase != SAND_OPPONENT_PHASE_INTERRUPT)
    return FALSE;
  else if (sand_hexes_any (drafted))
    sand_say (text, _ ("Add a neighbour to the group, or pay %d or more for it."),
              sand_bids_get_least_price (state, drafted));
  else if (wait->phase == SAND_OPPONENT_PHASE_COMMAND && chain->pools[wait->side] == 0)
    sand_say (text, _ ("No points are left. Play a combat card, or end the turn."));
  else if (wait->phase == SAND_OPPONENT_PHASE_COMMAND)
    sand_say (text,
              ngettext ("Give an order, or end the turn. %d point is left.",
                        "Give an order, or end the turn. %d points are left.",
                        chain->pools[wait->side]),
              chain->pools[wait->side]);
  else
    {
      for (int i = 0; i < chain->n_missions; i++)
        if (chain->missions[i].bid == chain->n_waiting - 1)
          say_mission (text, state, &chain->missions[i]);

      sand_say (text, _ ("Interrupt for %d or more?"), sand_bids_get_least_price (state, drafted));
    }

  return TRUE;
}

void
sand_bids_show (const SandOpponentState *state, GString *lines)
{
  const SandOpponentChain *chain = &state->chain;
  g_autoptr (GString) orders = g_string_new (NULL);

  for (int i = 0; i < chain->n_missions && chain->missions[i].bid < chain->n_waiting; i++)
    sand_text_append (orders,
                      i > 0 && chain->missions[i].bid == chain->missions[i - 1].bid ? "+" : ",",
                      chain->missions[i].origin != SAND_HEX_NONE
                        ? sand_opponent_label (state, chain->missions[i].origin)
                        : "artillery");

  sand_show (lines, "points", "%d,%d", chain->pools[0], chain->pools[1]);
  sand_show (lines, "allotment", "%d,%d", sand_bids_get_allotment (state, SAND_SIDE_FIRST),
             sand_bids_get_allotment (state, SAND_SIDE_SECOND));
  sand_show (lines, "chain", "%s", orders->str);
}
