/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/memoir/sand-memoir-private.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

/* What a hex is for a unit, and which of the scenario's special rules hold for it. */

#define PRIZED_MEDALS 2

const SandSpecialRule *
sand_memoir_find_rule (const SandOpponentState *state, SandMemoirRule rule, SandSide side)
{
  return sand_scenario_find_rule (&sand_opponent_setup_of (state)->scenario, rule, side);
}

SandSide
sand_memoir_find_allies (const SandOpponentState *state)
{
  return sand_memoir_find_rule (state, SAND_MEMOIR_RULE_AXIS_AT_BOTTOM, SAND_SIDE_NONE) != NULL
           ? state->board.top
           : sand_side_other (state->board.top);
}

SandSide
sand_memoir_find_patient_side (const SandOpponentState *state)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (sand_memoir_find_rule (state, SAND_MEMOIR_RULE_LAST_CARD, side) != NULL
        && sand_opponent_command_of (state, SAND_OPPONENT_AI)->holds_hand)
      return side;

  return SAND_SIDE_NONE;
}

gboolean
sand_memoir_has_trait (const SandOpponentState *state, SandHex hex, SandMemoirTrait trait)
{
  static const SandMemoirRule rules[] = {
    [SAND_MEMOIR_TRAIT_JAPANESE] = SAND_MEMOIR_RULE_JAPANESE,
    [SAND_MEMOIR_TRAIT_BRITISH] = SAND_MEMOIR_RULE_BRITISH,
    [SAND_MEMOIR_TRAIT_ITALIAN] = SAND_MEMOIR_RULE_ITALIAN,
    [SAND_MEMOIR_TRAIT_SLOW] = SAND_MEMOIR_RULE_SLOW_ARMOUR,
  };
  const SandUnit *unit = &state->board.units[hex];

  if ((trait <= SAND_MEMOIR_TRAIT_ITALIAN && sand_memoir_kind (state, hex)->elusive)
      || (trait == SAND_MEMOIR_TRAIT_JAPANESE
          && sand_memoir_class (state, hex) != SAND_MEMOIR_INFANTRY)
      || (trait == SAND_MEMOIR_TRAIT_SLOW && sand_memoir_class (state, hex) != SAND_MEMOIR_ARMOUR))
    return FALSE;

  return unit->traits & 1U << trait
         || (trait < G_N_ELEMENTS (rules)
             && sand_memoir_find_rule (state, rules[trait], unit->side) != NULL);
}

int
sand_memoir_count_medals (const SandOpponentState *state, SandHex hex)
{
  return sand_memoir_has_trait (state, hex, SAND_MEMOIR_TRAIT_PRIZED)
           ? PRIZED_MEDALS
           : sand_memoir_kind (state, hex)->medals;
}

static void
add_overlay (SandMemoirGround *ground, const SandMemoirGround *overlay, gboolean enemy_owns)
{
  const gboolean shelters = !(enemy_owns && overlay->features & SAND_MEMOIR_OWNER_ONLY);

  ground->closed |= overlay->closed;
  ground->stops |= overlay->stops;
  ground->pauses |= overlay->pauses;
  ground->no_battle |= overlay->no_battle;
  ground->no_fire |= overlay->no_fire;
  ground->steady |= shelters ? overlay->steady : 0;
  ground->sight = MAX (ground->sight, overlay->sight);
  ground->height = MAX (ground->height, overlay->height);
  ground->entry_move = overlay->entry_move > 0 ? overlay->entry_move : ground->entry_move;
  ground->exit_move = overlay->exit_move > 0 ? overlay->exit_move : ground->exit_move;
  ground->features |= overlay->features;

  for (SandMemoirClass attacker = 0; attacker < SAND_MEMOIR_N_CLASSES; attacker++)
    {
      ground->cover[attacker] =
        MAX (ground->cover[attacker], shelters ? overlay->cover[attacker] : 0);
      ground->penalty[attacker] = MAX (ground->penalty[attacker], overlay->penalty[attacker]);
    }
}

SandMemoirGround
sand_memoir_get_covered_ground (const SandOpponentState *state, SandHex hex, SandSide side)
{
  const guint overlays = sand_position_get_overlays (&state->board, hex);
  const SandMemoirRules *rules = sand_memoir_rules_of (state);
  SandMemoirGround ground = rules->terrains[state->board.terrain[hex]];

  for (guint left = overlays; left != 0; left &= left - 1)
    if (rules->overlays[__builtin_ctz (left)].features & SAND_MEMOIR_BRIDGE
        && ground.features & (SAND_MEMOIR_WATER | SAND_MEMOIR_ICE))
      ground = rules->terrains[SAND_OPEN_GROUND];

  for (guint left = overlays; left != 0; left &= left - 1)
    add_overlay (&ground, &rules->overlays[__builtin_ctz (left)],
                 sand_hexes_has (state->board.overlay_owners[sand_side_other (side)], hex));

  return ground;
}

SandHexSet
sand_memoir_find_contacts (const SandOpponentState *state, SandHex hex, SandSide side)
{
  return sand_hexes_and (sand_hexes_around (state->board.grid, hex),
                         state->board.occupied[sand_side_other (side)]);
}

static gboolean
stands_on (const SandOpponentState *state, SandHex hex, SandMemoirFeatures feature)
{
  return (sand_memoir_get_ground (state, hex, state->board.units[hex].side).features & feature)
         != 0;
}

gboolean
sand_memoir_is_fixed (const SandOpponentState *state, SandHex hex)
{
  return sand_memoir_class (state, hex) == SAND_MEMOIR_ARTILLERY
         && stands_on (state, hex, SAND_MEMOIR_FIXES_GUNS);
}

gboolean
sand_memoir_is_in_own_cave (const SandOpponentState *state, SandHex hex)
{
  return sand_memoir_has_trait (state, hex, SAND_MEMOIR_TRAIT_JAPANESE)
         && stands_on (state, hex, SAND_MEMOIR_CAVE);
}

gboolean
sand_memoir_is_mined (const SandOpponentState *state, SandHex hex, SandSide side)
{
  return sand_hexes_has (state->board.overlays[SAND_MEMOIR_MINEFIELD], hex)
         && !sand_hexes_has (state->board.overlay_owners[side], hex);
}

gboolean
sand_memoir_is_closed_by_scenario (const SandOpponentState *state, SandHex hex)
{
  const SandScenario *scenario = &sand_opponent_setup_of (state)->scenario;

  for (int i = 0; i < scenario->n_special_rules; i++)
    if (scenario->special_rules[i].kind >= SAND_MEMOIR_RULE_CLOSED
        && sand_hexes_has (scenario->special_rules[i].hexes, hex))
      return TRUE;

  return FALSE;
}

gboolean
sand_memoir_is_closed (const SandOpponentState *state, SandHex hex, SandMemoirClass unit_class)
{
  return sand_memoir_get_ground (state, hex, SAND_SIDE_FIRST).closed & 1U << unit_class
         || sand_memoir_is_closed_by_scenario (state, hex);
}

/* Whether the wadi or long bridge of @hex has one of its ends toward @other. */
static gboolean
opens_toward (const SandOpponentState *state, SandHex hex, SandHex other)
{
  const SandMemoirRules *rules = sand_memoir_rules_of (state);
  const SandLevel level = rules->terrains[state->board.terrain[hex]].features & SAND_MEMOIR_CHANNEL
                            ? SAND_LEVEL_TERRAIN
                            : SAND_LEVEL_OVERLAY;
  const guint links = sand_position_get_links (&state->board, &rules->base, level, hex);

  return links == 0 || links & 1U << sand_hex_direction (state->board.grid, hex, other);
}

gboolean
sand_memoir_check_passage (const SandOpponentState *state,
                           SandHex unit,
                           SandHex here,
                           SandHex next,
                           GError **error)
{
  const SandSide side = state->board.units[unit].side;
  const SandMemoirGround left = sand_memoir_get_ground (state, here, side);
  const SandMemoirGround entered = sand_memoir_get_ground (state, next, side);

  if (entered.closed & 1U << sand_memoir_class (state, unit)
      || sand_memoir_is_closed_by_scenario (state, next))
    return sand_refuse (error, _ ("%s is closed to this unit"), sand_opponent_label (state, next));

  if (MAX (left.height, entered.height) == SAND_MEMOIR_MOUNTAIN
      && MIN (left.height, entered.height) == SAND_MEMOIR_LEVEL)
    return sand_refuse (error, _ ("A mountain is entered and left only by hills and mountains"));

  if ((left.features & SAND_MEMOIR_CHANNEL && !opens_toward (state, here, next))
      || (entered.features & SAND_MEMOIR_CHANNEL && !opens_toward (state, next, here)))
    return sand_refuse (error, _ ("A wadi or a long bridge is entered and left only by its ends"));

  return TRUE;
}
