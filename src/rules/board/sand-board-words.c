/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-board-private.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"
#include "rules/turn/sand-turn-words.h"

const char *
sand_opponent_kind_name (const SandOpponentState *state, SandHex hex)
{
  const SandTrenchRules *rules = &sand_opponent_setup_of (state)->rules;

  return sand_text_translate (rules->kinds[state->board.units[hex].kind].name);
}

const char *
sand_opponent_terrain_name (const SandOpponentState *state, SandTerrain terrain)
{
  return sand_text_translate (sand_opponent_setup_of (state)->rules.terrain[terrain].name);
}

char *
sand_opponent_list_hexes (const SandList *hexes)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < hexes->length; i++)
    sand_enumerate (text, sand_hex_label (hexes->items[i]));

  return g_string_free (text, FALSE);
}

static void
say_threat (GString *text, const SandOpponentState *state, SandReason reason, SandHex hex)
{
  const char *kind = sand_opponent_kind_name (state, hex);
  const char *label = sand_hex_label (hex);

  if (reason == SAND_REASON_IN_TRENCH)
    sand_say (text, _ ("First priority: %s at %s, in its trenches."), kind, label);
  else if (reason == SAND_REASON_BEHIND_LINE)
    sand_say (text, _ ("First priority: %s at %s, behind its front line."), kind, label);
  else if (reason == SAND_REASON_NEXT_TO_TRENCH)
    sand_say (text, _ ("First priority: %s at %s, next to its trench."), kind, label);
  else if (reason == SAND_REASON_NEXT_TO_UNIT)
    sand_say (text, _ ("First priority: %s at %s, next to one of its units."), kind, label);
  else if (reason == SAND_REASON_ADVANCING)
    sand_say (text, _ ("First priority, with no threat nearer: %s at %s, in no man’s land."), kind,
              label);
  else
    sand_say (text, _ ("Second priority: %s at %s, in no man’s land."), kind, label);
}

void
sand_opponent_say_reason (GString *text,
                          const SandOpponentState *state,
                          SandReason reason,
                          SandHex threat)
{
  static const char *const reasons[] = {
    [SAND_REASON_VICTORY] = N_ ("This could win the battle."),
    [SAND_REASON_FREE] = N_ ("This order can answer no threat, so it is free."),
    [SAND_REASON_BEST_SHOT] = N_ ("It was the best shot."),
    [SAND_REASON_OBJECTIVE] = N_ ("That hex is an objective."),
    [SAND_REASON_FIRING_POSITION] = N_ ("It has a shot from there."),
    [SAND_REASON_COVER] = N_ ("There is better cover there."),
    [SAND_REASON_FORWARD] = N_ ("It is pressing forward."),
    [SAND_REASON_REGROUP] = N_ ("It is regrouping."),
    [SAND_REASON_OVERRULED] = N_ ("That was your choice."),
  };

  if (reasons[reason] != NULL)
    sand_say (text, "%s", _ (reasons[reason]));
  else if (reason != SAND_REASON_NONE && threat != SAND_HEX_NONE)
    say_threat (text, state, reason, threat);
}

static void
say_unit (GString *text, const SandOpponentState *state, SandHex hex)
{
  const SandTrenchUnit *unit = &state->board.units[hex];

  /* Translators: the side, the kind of unit, and its strength */
  sand_say (text, ngettext ("%s: %s, %d figure.", "%s: %s, %d figures.", unit->figures),
            sand_opponent_side_name (state, unit->side), sand_opponent_kind_name (state, hex),
            unit->figures);

  if (unit->flags & (SAND_UNIT_FOUGHT | SAND_UNIT_SPENT))
    sand_say (text, _ ("It has carried out its order."));
  else if (unit->flags & SAND_UNIT_MOVED)
    sand_say (text, _ ("It has moved."));
  else if (unit->flags & SAND_UNIT_ORDERED)
    sand_say (text, _ ("It has an order."));
}

static void
say_prizes (GString *text, const SandOpponentState *state, SandHex hex)
{
  const SandTrenchScenario *scenario = &sand_opponent_setup_of (state)->scenario;

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      const int medals = sand_trench_scenario_medals_at (scenario, side, hex);

      if (medals > 0)
        sand_say (text,
                  ngettext ("Objective for %s: %d medal.", "Objective for %s: %d medals.", medals),
                  sand_opponent_side_name (state, side), medals);
      if (sand_hexes_has (scenario->armies[side].exits, hex))
        sand_say (text, _ ("Exit for %s."), sand_opponent_side_name (state, side));
    }
}

char *
sand_opponent_describe_hex (const SandOpponentState *state, SandHex hex)
{
  const SandOpponentSetup *setup = sand_opponent_setup_of (state);
  const SandSide owner = sand_trench_board_get_owner (&state->board, hex);
  const char *terrain = sand_opponent_terrain_name (state, state->board.terrain[hex]);
  GString *text = g_string_new (NULL);

  if (owner != SAND_SIDE_NONE)
    /* Translators: a hex, its terrain, and the side whose line it belongs to */
    sand_say (text, _ ("%s: %s (%s)."), sand_hex_label (hex), terrain,
              sand_opponent_side_name (state, owner));
  else if (sand_hexes_has (setup->zones.no_mans_land, hex))
    sand_say (text, _ ("%s: %s, in no man’s land."), sand_hex_label (hex), terrain);
  else
    sand_say (text, _ ("%s: %s."), sand_hex_label (hex), terrain);

  if (sand_hexes_has (state->board.wire, hex))
    sand_say (text, _ ("There is wire here."));
  if (state->board.units[hex].figures > 0)
    say_unit (text, state, hex);
  say_prizes (text, state, hex);
  if (setup->automaton)
    sand_opponent_say_reason (text, state, sand_opponent_get_threat (state, hex), hex);

  return g_string_free (text, FALSE);
}
