/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-coach.h"

#include <glib/gi18n.h>

#include "model/scenarios/sand-lesson.h"

static gboolean
is_for_beginners (const SandSetup *setup)
{
  const SandGame *game = sand_opponent_setup (setup)->game;
  const char *id = sand_node_get (sand_setup_get_settings (setup), "scenario");

  return sand_lesson_has_id (game, id) || g_strcmp0 (id, game->teaching_scenario_id) == 0
         || g_strcmp0 (id, SAND_POINTS_LESSON_ID) == 0;
}

gboolean
sand_coach_is_wanted (const SandSetup *setup)
{
  return is_for_beginners (setup) && !sand_opponent_is_mirrored (sand_opponent_setup (setup));
}

/* Where a game has HQ, its artillery and combat cards take part in most steps. */
static const char *
advise_with_headquarters (SandOpponentPhase phase)
{
  static const char *const advice[SAND_OPPONENT_PHASE_RESUME + 1] = {
    [SAND_OPPONENT_PHASE_ORDER] =
      N_ ("Drag each ringed unit to where it should go, or onto its target. Or click the units, "
          "then press Space. Any order for the artillery, and any combat card, comes first."),
    [SAND_OPPONENT_PHASE_BOMBARD] = N_ (
      "Click a hex to aim, and again to fire. Matching dice land on the aim; any other falls on "
      "the hex with its number, friend or foe."),
    [SAND_OPPONENT_PHASE_FIGHT] = N_ (
      "The tag on a target is the chance that it loses a figure. Space takes the shot shown, or "
      "click another. Cover counts for less in close combat."),
    [SAND_OPPONENT_PHASE_COMBAT_CARD] =
      N_ ("You hold a reaction. Choose it to see what it would change, or press Space to keep it."),
    [SAND_OPPONENT_PHASE_ADVANCE] =
      N_ ("The unit may step into the hex that it has cleared. A trench or a star is worth it."),
    [SAND_OPPONENT_PHASE_INCOME] =
      N_ ("HQ pays for combat cards and for artillery. Take a card when you have HQ to spare."),
  };

  return advice[phase];
}

static const char *
advise (SandOpponentPhase phase)
{
  static const char *const advice[SAND_OPPONENT_PHASE_RESUME + 1] = {
    [SAND_OPPONENT_PHASE_PLAY] =
      N_ ("Choose one of the cards under the map: gold rings show the units that it can order. "
          "Space plays it. H asks for a hint at any step."),
    [SAND_OPPONENT_PHASE_SECTION] =
      N_ ("This card works in one section of your choice. The broken lines divide the three."),
    [SAND_OPPONENT_PHASE_ORDER] = N_ (
      "Drag each ringed unit to where it should go, or onto its target. Or click the units, then press Space. A unit on a line belongs to both sections."),
    [SAND_OPPONENT_PHASE_MOVE] = N_ (
      "Click a blue hex to move there; on one with a broken edge the unit cannot fight afterwards. Point first, to see its cover and its targets. A unit need not move."),
    [SAND_OPPONENT_PHASE_FIGHT] = N_ (
      "The tag on a target is the chance of a loss. Space makes the attack shown, or click another target."),
    [SAND_OPPONENT_PHASE_RETREAT] = N_ (
      "Click the hex where the retreat is to end; a tag is what it costs. Space takes the A.I.’s advice."),
    [SAND_OPPONENT_PHASE_DEFEND] = N_ (
      "You have a choice before the enemy rolls. Compare the odds, or press Space to take the A.I.’s advice."),
    [SAND_OPPONENT_PHASE_ADVANCE] =
      N_ ("The unit may step into the hex that it has cleared, and some may then attack again."),
    [SAND_OPPONENT_PHASE_CHOOSE] =
      N_ ("Click one of the marked hexes. Point first, to see what would come of it."),
    [SAND_OPPONENT_PHASE_KEEP] =
      N_ ("Keep the card that orders units where you need them. The other is discarded."),
    [SAND_OPPONENT_PHASE_COMMAND] = N_ (
      "Click a ringed unit, then its destination or its target. Space gives the order. Pay more, and it is dearer to interrupt."),
    [SAND_OPPONENT_PHASE_INTERRUPT] = N_ (
      "Pay more than the newest order, and yours goes first: strike its unit, take its way, or move its target aside. What you spend in the enemy’s turn is missing from your own."),
  };

  return advice[phase];
}

const char *
sand_coach_advise (const SandIntent *intent, const SandOpponentState *state)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandOpponentPhase phase = sand_intent_get_phase (intent, state);
  const SandOpponentWait wait = sand_opponent_get_wait (state);

  if (phase == SAND_OPPONENT_PHASE_MOVE && setup->movement_checks)
    return _ (
      "Click a blue hex to move there; a tag on it is the chance of arriving. Point first, to "
      "see its cover and its targets. A unit need not move.");
  if (setup->game->has_headquarters && advise_with_headquarters (phase) != NULL)
    return _ (advise_with_headquarters (phase));
  if (advise (phase) != NULL)
    return _ (advise (phase));

  if (phase != SAND_OPPONENT_PHASE_OVER)
    return setup->game->has_headquarters ? sand_opponent_explain_wait (&wait) : NULL;

  return setup->automaton && state->base.active == SAND_OPPONENT_AI
             && state->base.outcome == SAND_OUTCOME_PLAYING
           ? _ ("The A.I. must answer your gravest threats first. T shows how it ranks them.")
           : NULL;
}
