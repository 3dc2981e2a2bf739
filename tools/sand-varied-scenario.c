/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "sand-varied-scenario.h"

#include "rules/material/sand-game.h"

#define MOST_CHANGES 30

static gboolean
one_in (int n, SandRandom *random)
{
  return sand_random_below (random, n) == 0;
}

static int
nudge (int number, int by, int least, int most, SandRandom *random)
{
  const int nudged = number + sand_random_below (random, 2 * by + 1) - by;

  return CLAMP (nudged, least, most);
}

static SandHex
pick (SandHexSet hexes, SandRandom *random)
{
  SandHex hex = SAND_HEX_NONE;

  for (int n = sand_random_below (random, MAX (1, sand_hexes_count (hexes))); n >= 0; n--)
    sand_hexes_pop (&hexes, &hex);

  return hex;
}

static void
copy_ground (SandPosition *board, SandHex hex, const SandPosition *source, SandHex from)
{
  const guint overlays = sand_position_get_overlays (source, from);
  const SandSide owner = sand_position_get_overlay_owner (source, from);

  sand_position_set_terrain (board, hex, source->terrain[from],
                             sand_position_get_owner (source, from));
  for (int overlay = 0; overlay < SAND_MAX_OVERLAYS; overlay++)
    if (overlays & 1U << overlay)
      sand_position_add_overlay (board, hex, overlay, owner);
    else
      sand_position_remove_overlay (board, hex, overlay);
}

static void
splice (SandPosition *board, const SandPosition *source, SandRandom *random)
{
  SandHexSet hexes = board->grid->sections[sand_random_below (random, SAND_N_SECTIONS)];
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    {
      copy_ground (board, hex, source, hex);
      sand_position_set_unit (board, hex, source->units[hex]);
      for (SandSide side = 0; side < SAND_N_SIDES; side++)
        sand_hexes_put (&board->leaders[side], hex, sand_hexes_has (source->leaders[side], hex));
    }
}

static void
change_kind (SandScenario *scenario, SandHex hex, int kind)
{
  SandUnit unit = scenario->board.units[hex];

  unit.kind = kind;
  unit.figures = unit.full = sand_ruleset_kind (scenario->ruleset, kind)->figures;
  sand_position_set_unit (&scenario->board, hex, unit);
}

/* Gives half of both armies one kind, as for a battle of tanks or of horse. A ruleset's first kinds
 * are its usual ones, and are chosen more often. */
static void
rearm (SandScenario *scenario, SandRandom *random)
{
  const int n_kinds = scenario->ruleset->n_pieces[SAND_PIECES_KINDS];
  const int kind = sand_random_below (random, 1 + sand_random_below (random, n_kinds));
  SandHexSet units = sand_position_occupied (&scenario->board);
  SandHex hex;

  while (sand_hexes_pop (&units, &hex))
    if (one_in (2, random))
      change_kind (scenario, hex, kind);
}

static void
vary_unit (SandScenario *scenario, SandRandom *random)
{
  SandPosition *board = &scenario->board;
  const SandHexSet taken = sand_hexes_or (sand_position_occupied (board),
                                          sand_hexes_or (board->leaders[0], board->leaders[1]));
  const SandHex hex = pick (sand_position_occupied (board), random);
  const SandHex next =
    pick (sand_hexes_minus (sand_hexes_within (board->grid, hex, 2), taken), random);
  const SandUnit unit = board->units[hex];

  if (next != SAND_HEX_NONE && one_in (2, random))
    sand_position_move_unit (board, hex, next);
  else if (next != SAND_HEX_NONE && one_in (3, random))
    sand_position_set_unit (board, next, unit);
  else if (sand_hexes_count (board->occupied[unit.side]) > 1 && one_in (2, random))
    sand_position_set_unit (board, hex, (SandUnit){ 0 });
  else
    change_kind (scenario, hex,
                 sand_random_below (random, scenario->ruleset->n_pieces[SAND_PIECES_KINDS]));
}

static void
add_objective (SandScenario *scenario, SandRandom *random)
{
  const SandHex hex = sand_random_below (random, scenario->board.grid->n_hexes);
  const SandSide side = sand_random_below (random, SAND_N_SIDES);

  if (scenario->n_objectives < SAND_MAX_OBJECTIVES
      && sand_position_depth (&scenario->board, side, hex) > 2)
    scenario->objectives[scenario->n_objectives++] =
      (SandObjective){ hex, one_in (3, random) ? SAND_SIDE_NONE : side, .medals = 1 };
}

static void
add_exits (SandScenario *scenario, SandRandom *random)
{
  const SandGrid *grid = scenario->board.grid;
  const SandSide side = sand_random_below (random, SAND_N_SIDES);
  SandHexSet hexes = grid->sections[sand_random_below (random, SAND_N_SECTIONS)];
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    if (sand_position_depth (&scenario->board, sand_side_other (side), hex) == 0)
      sand_hexes_add (&scenario->armies[side].exits, hex);
}

static void
vary_numbers (SandScenario *scenario, SandRandom *random)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    {
      SandArmy *army = &scenario->armies[side];

      army->command = nudge (army->command, 1, 3, 6, random);
      army->medals = nudge (army->medals, 1, 3, SAND_MAX_MEDALS, random);
      if (army->hq > 0)
        army->hq = nudge (army->hq, 3, 0, 15, random);
      if (army->artillery > 0)
        army->artillery = nudge (army->artillery, 2, 0, 5, random);
    }

  if (scenario->turns > 0)
    scenario->turns = nudge (scenario->turns, 6, 6, SAND_MAX_TURNS, random);
}

static gboolean
is_playable (const SandScenario *scenario)
{
  g_autoptr (GArray) faults = sand_scenario_find_faults (scenario);

  return faults->len == 0;
}

void
sand_scenario_vary (SandScenario *scenario, const SandScenario *other, SandRandom *random)
{
  const int n_hexes = scenario->board.grid->n_hexes;
  const int n_changes = MOST_CHANGES / 3 + sand_random_below (random, MOST_CHANGES);

  for (int i = 0; i < n_changes; i++)
    {
      SandScenario changed = *scenario;

      if (i == 0)
        vary_numbers (&changed, random);
      else if (i == 1 && one_in (3, random))
        splice (&changed.board, &other->board, random);
      else if (i == 2 && one_in (3, random))
        add_objective (&changed, random);
      else if (i == 3 && one_in (4, random))
        add_exits (&changed, random);
      else if (i == 4 && one_in (3, random))
        rearm (&changed, random);
      else if (one_in (2, random))
        vary_unit (&changed, random);
      else
        copy_ground (&changed.board, sand_random_below (random, n_hexes), &other->board,
                     sand_random_below (random, n_hexes));

      if (is_playable (&changed))
        *scenario = changed;
    }
}
