/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-field.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

static const SandTerrainRules *
terrain_at (const SandTrenchField *field, SandHex hex)
{
  return &field->rules->terrain[field->board->terrain[hex]];
}

static const SandTrenchKindRules *
kind_at (const SandTrenchField *field, SandHex hex)
{
  return &field->rules->kinds[field->board->units[hex].kind];
}

/* All the hexes that are joined to @hex by terrain like its own. */
static SandHexSet
find_hill (const SandTrenchBoard *board, SandHex hex)
{
  SandHexSet hill = { 0 };
  int size = 0;

  sand_hexes_add (&hill, hex);
  while (sand_hexes_count (hill) > size)
    {
      size = sand_hexes_count (hill);
      hill = sand_hexes_and (sand_hexes_grow (hill), board->ground[board->terrain[hex]]);
    }

  return hill;
}

static SandHexSet
find_screens (const SandTrenchField *field, SandHex a, SandHex b)
{
  SandHexSet screens = { 0 };

  for (SandTerrain terrain = 0; terrain < SAND_N_TERRAINS; terrain++)
    if (field->rules->terrain[terrain].blocks_sight)
      screens = sand_hexes_or (screens, field->board->ground[terrain]);

  if (terrain_at (field, a)->high && terrain_at (field, b)->high)
    {
      const SandHexSet hill = find_hill (field->board, a);

      if (sand_hexes_has (hill, b))
        return sand_hexes_minus (screens, hill);
    }

  return screens;
}

SandHexSet
sand_trench_obstacles (const SandTrenchField *field, SandHex a, SandHex b)
{
  return sand_hexes_or (find_screens (field, a, b), sand_trench_board_occupied (field->board));
}

gboolean
sand_trench_sees (const SandTrenchField *field, SandHex a, SandHex b)
{
  return sand_hex_line_is_clear (a, b, sand_trench_obstacles (field, a, b));
}

static gboolean
has_sight (const SandTrenchField *field, SandTrenchStance stance, SandHex target)
{
  SandHexSet obstacles;

  if (!kind_at (field, stance.from)->needs_sight)
    return TRUE;

  obstacles = sand_trench_obstacles (field, stance.at, target);
  sand_hexes_remove (&obstacles, stance.from);

  return sand_hex_line_is_clear (stance.at, target, obstacles);
}

gboolean
sand_trench_may_fight (const SandTrenchField *field, SandTrenchStance stance)
{
  return stance.moved <= kind_at (field, stance.from)->fighting_move + field->bonus.move;
}

gboolean
sand_trench_may_cut_wire (const SandTrenchField *field, SandTrenchStance stance)
{
  return sand_hexes_has (field->board->wire, stance.at) && kind_at (field, stance.from)->cuts_wire
         && sand_trench_may_fight (field, stance);
}

gboolean
sand_trench_may_take_ground (const SandTrenchField *field, SandTrenchStance stance, SandHex target)
{
  return kind_at (field, stance.from)->takes_ground && sand_hex_distance (stance.at, target) == 1;
}

int
sand_trench_dice (const SandTrenchField *field, SandTrenchStance stance, SandHex target)
{
  const SandTrenchKindRules *kind = kind_at (field, stance.from);
  const SandTrenchBonus *bonus = &field->bonus;
  const int distance = sand_hex_distance (stance.at, target);
  int dice = distance <= kind->range ? kind->dice[distance] : 0;

  if (dice == 0)
    return 0;

  dice += MAX (0, bonus->dice) + (distance == 1 ? bonus->close_dice : 0);
  if (stance.moved > 0)
    dice -= terrain_at (field, stance.at)->penalty;
  if (!bonus->ignores_wire && sand_hexes_has (field->board->wire, stance.at))
    dice -= field->rules->wire.penalty;

  return dice > 0 ? CLAMP (dice + MIN (0, bonus->dice), 1, SAND_TRENCH_MAX_DICE) : 0;
}

/* Next to an enemy, a unit can attack no other. */
static SandHexSet
find_candidates (const SandTrenchField *field, SandTrenchStance stance)
{
  const SandTrenchBoard *board = field->board;
  const SandHexSet enemies = board->occupied[sand_side_other (board->units[stance.from].side)];
  const SandHexSet adjacent = sand_hexes_and (enemies, sand_hexes_within (stance.at, 1));

  if (sand_hexes_any (adjacent))
    return adjacent;

  return sand_hexes_and (enemies,
                         sand_hexes_within (stance.at, kind_at (field, stance.from)->range));
}

SandHexSet
sand_trench_in_reach (const SandTrenchField *field, SandTrenchStance stance)
{
  SandHexSet candidates = find_candidates (field, stance);
  SandHexSet found = { 0 };
  SandHex hex;

  while (sand_hexes_pop (&candidates, &hex))
    if (sand_trench_dice (field, stance, hex) > 0 && has_sight (field, stance, hex))
      sand_hexes_add (&found, hex);

  return found;
}

SandHexSet
sand_trench_targets (const SandTrenchField *field, SandTrenchStance stance)
{
  return sand_trench_may_fight (field, stance) ? sand_trench_in_reach (field, stance)
                                               : (SandHexSet){ 0 };
}

gboolean
sand_trench_check_attack (const SandTrenchField *field,
                          SandTrenchStance stance,
                          SandHex target,
                          GError **error)
{
  const SandSide enemy = sand_side_other (field->board->units[stance.from].side);

  if (!sand_hexes_has (field->board->occupied[enemy], target))
    return sand_refuse (error, _ ("There is no enemy unit at %s"), sand_hex_label (target));
  if (!sand_trench_may_fight (field, stance))
    return sand_refuse (error, _ ("This unit has moved too far to fight"));
  if (sand_hex_distance (stance.at, target) > kind_at (field, stance.from)->range)
    return sand_refuse (error, _ ("%s is out of range"), sand_hex_label (target));
  if (!sand_hexes_has (find_candidates (field, stance), target))
    return sand_refuse (error, _ ("A unit next to an enemy may attack only an adjacent one"));
  if (!has_sight (field, stance, target))
    return sand_refuse (error, _ ("There is no line of sight to %s"), sand_hex_label (target));
  if (sand_trench_dice (field, stance, target) == 0)
    return sand_refuse (error, _ ("From there this unit has no dice against %s"),
                        sand_hex_label (target));

  return TRUE;
}

SandTrenchCover
sand_trench_terrain_cover (const SandTrenchField *field, SandHex from, SandHex hex)
{
  const SandTerrainRules *terrain = terrain_at (field, hex);
  const gboolean from_above = from == SAND_HEX_NONE || terrain_at (field, from)->high;

  if (field->bonus.no_cover || (terrain->high && from_above))
    return (SandTrenchCover){ 0 };

  return from != SAND_HEX_NONE && sand_hex_distance (from, hex) == 1 ? terrain->close
                                                                     : terrain->at_range;
}

SandTrenchBlow
sand_trench_blow (const SandTrenchField *field, SandHex from, SandHex hex, int dice)
{
  const SandTrenchBoard *board = field->board;
  const SandHexSet group =
    sand_hexes_and (sand_hexes_within (hex, 1), board->occupied[board->units[hex].side]);
  SandTrenchBlow blow = {
    .dice = dice,
    .deadly = field->bonus.deadly || (from != SAND_HEX_NONE && sand_hex_distance (from, hex) == 1),
    .cover = sand_trench_terrain_cover (field, from, hex),
    .figures = board->units[hex].figures,
  };

  blow.cover.flags += sand_hexes_count (group) - 1 >= field->rules->support;
  if (field->bonus.no_flags || blow.cover.flags > SAND_TRENCH_CANCELS_ALL)
    blow.cover.flags = SAND_TRENCH_CANCELS_ALL;
  blow.room = sand_trench_room (field, hex, dice - blow.cover.flags);

  return blow;
}

SandTrenchBlow
sand_trench_attack (const SandTrenchField *field, SandTrenchStance stance, SandHex target)
{
  return sand_trench_blow (field, stance.at, target, sand_trench_dice (field, stance, target));
}

static int
count_sure_hits (const SandTrenchBlow *blow, int bursts, int deadlies)
{
  return bursts + (blow->deadly ? deadlies : 0);
}

static SandTrenchResult
after_cover (const SandTrenchBlow *blow, int sure_hits, int soldiers, int flags)
{
  return (SandTrenchResult){
    .hits = sure_hits + MAX (0, soldiers - blow->cover.soldiers),
    .flags = MAX (0, flags - blow->cover.flags),
  };
}

SandTrenchResult
sand_trench_resolve (const SandTrenchBlow *blow, const SandList *faces)
{
  const int sure_hits = count_sure_hits (blow, sand_list_count (faces, SAND_TRENCH_FACE_BURST),
                                         sand_list_count (faces, SAND_TRENCH_FACE_DEADLY));
  SandTrenchResult result =
    after_cover (blow, sure_hits, sand_list_count (faces, SAND_TRENCH_FACE_SOLDIER),
                 sand_list_count (faces, SAND_TRENCH_FACE_FLAG));

  result.hq = sand_list_count (faces, SAND_TRENCH_FACE_HQ);

  return result;
}

/* One factor of the multinomial for each count: chance to the power n, over n factorial. */
static void
fill_terms (double terms[SAND_TRENCH_MAX_DICE + 1], int sides, int dice)
{
  terms[0] = 1;
  for (int n = 1; n <= dice; n++)
    terms[n] = terms[n - 1] * sides / (SAND_DIE_SIDES * n);
}

static void
add_outcome (SandTrenchOdds *odds,
             const SandTrenchBlow *blow,
             SandTrenchResult result,
             double chance)
{
  const int losses = MIN (blow->figures, result.hits + MAX (0, result.flags - blow->room));

  odds->losses[losses] += chance;
  odds->expected += chance * losses;
  if (losses > 0)
    odds->hit += chance;
  if (losses == blow->figures)
    odds->destroyed += chance;
  else if (result.flags > 0 && blow->room > 0)
    odds->retreats += chance;
}

SandTrenchOdds
sand_trench_odds (const SandTrenchRules *rules, const SandTrenchBlow *blow)
{
  const int sure_sides =
    count_sure_hits (blow, sand_die_count_sides (&rules->die, SAND_TRENCH_FACE_BURST),
                     sand_die_count_sides (&rules->die, SAND_TRENCH_FACE_DEADLY));
  const int soldier_sides = sand_die_count_sides (&rules->die, SAND_TRENCH_FACE_SOLDIER);
  const int flag_sides = sand_die_count_sides (&rules->die, SAND_TRENCH_FACE_FLAG);
  const int dice = blow->dice;
  double terms[4][SAND_TRENCH_MAX_DICE + 1] = { 0 };
  double orderings = 1;
  SandTrenchOdds odds = { 0 };

  fill_terms (terms[0], sure_sides, dice);
  fill_terms (terms[1], soldier_sides, dice);
  fill_terms (terms[2], flag_sides, dice);
  fill_terms (terms[3], SAND_DIE_SIDES - sure_sides - soldier_sides - flag_sides, dice);
  for (int n = 2; n <= dice; n++)
    orderings *= n;

  for (int sure = 0; sure <= dice; sure++)
    for (int soldiers = 0; sure + soldiers <= dice; soldiers++)
      for (int flags = 0; sure + soldiers + flags <= dice; flags++)
        add_outcome (&odds, blow, after_cover (blow, sure, soldiers, flags),
                     orderings * terms[0][sure] * terms[1][soldiers] * terms[2][flags]
                       * terms[3][dice - sure - soldiers - flags]);

  return odds;
}
