/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-scenario.h"

#include <glib/gi18n.h>

void
sand_trench_scenario_init (SandTrenchScenario *scenario)
{
  static const char *const names[] = { N_ ("British"), N_ ("Germans") };

  memset (scenario, 0, sizeof *scenario);
  scenario->name = N_ ("New Scenario");
  scenario->summary = "";
  scenario->briefing = "";
  scenario->board.top = SAND_SIDE_SECOND;
  scenario->turns = 20;

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    scenario->armies[side] = (SandTrenchArmy){
      .name = names[side],
      .command = 5,
      .combat_cards = 2,
      .hq = 6,
      .artillery = 3,
      .medals = 5,
    };
}

static SandSide
swap_side (SandSide side)
{
  return side == SAND_SIDE_NONE ? side : sand_side_other (side);
}

static void
swap_sets (SandHexSet sets[SAND_N_SIDES])
{
  const SandHexSet first = sets[0];

  sets[0] = sets[1];
  sets[1] = first;
}

void
sand_trench_scenario_swap_sides (SandTrenchScenario *scenario)
{
  SandTrenchBoard *board = &scenario->board;
  const SandTrenchArmy first = scenario->armies[0];

  scenario->armies[0] = scenario->armies[1];
  scenario->armies[1] = first;
  scenario->attacker = swap_side (scenario->attacker);
  scenario->starts = swap_side (scenario->starts);
  for (int i = 0; i < scenario->n_objectives; i++)
    scenario->objectives[i].side = swap_side (scenario->objectives[i].side);

  board->top = swap_side (board->top);
  swap_sets (board->occupied);
  swap_sets (board->works);
  for (SandHex hex = 0; hex < SAND_N_HEXES; hex++)
    if (board->units[hex].figures > 0)
      board->units[hex].side = swap_side (board->units[hex].side);
}

static gboolean
counts_for (const SandTrenchObjective *objective, SandSide side)
{
  return objective->side == side || objective->side == SAND_SIDE_NONE;
}

int
sand_trench_scenario_medals_at (const SandTrenchScenario *scenario, SandSide side, SandHex hex)
{
  for (int i = 0; i < scenario->n_objectives; i++)
    if (scenario->objectives[i].hex == hex && counts_for (&scenario->objectives[i], side))
      return scenario->objectives[i].medals;

  return 0;
}

/* The depth of the foremost of a side's works in or next to @column, looking further aside where
 * the line has a gap. A side with no works has its front where its units start. */
static int
find_front (const SandTrenchBoard *board, SandSide side, int column)
{
  SandHexSet line =
    sand_hexes_any (board->works[side]) ? board->works[side] : board->occupied[side];
  int nearest = SAND_HEX_COLUMNS;
  int front = 0;
  SandHex hex;

  while (sand_hexes_pop (&line, &hex))
    {
      const int aside = MAX (1, ABS (sand_hex_column (hex) - column));
      const int depth = sand_trench_board_depth (board, side, hex);

      if (aside < nearest || (aside == nearest && depth > front))
        {
          nearest = aside;
          front = depth;
        }
    }

  return front;
}

/* How many rows @hex lies beyond the front of @side; 0 or less on its ground. */
static int
rows_beyond_front (const SandTrenchBoard *board, SandSide side, SandHex hex)
{
  return sand_trench_board_depth (board, side, hex)
         - find_front (board, side, sand_hex_column (hex));
}

SandTrenchZones
sand_trench_scenario_get_zones (const SandTrenchScenario *scenario)
{
  const SandTrenchBoard *board = &scenario->board;
  const gboolean by_hand = sand_hexes_any (scenario->no_mans_land);
  const SandSide top = board->top;
  const SandSide bottom = sand_side_other (top);
  SandTrenchZones zones = { 0 };

  for (SandHex hex = 0; hex < SAND_N_HEXES; hex++)
    {
      const int beyond_top = rows_beyond_front (board, top, hex);
      const int beyond_bottom = rows_beyond_front (board, bottom, hex);
      const SandSide owner = sand_trench_board_get_owner (board, hex);

      if (by_hand ? sand_hexes_has (scenario->no_mans_land, hex)
                  : beyond_top > 0 && beyond_bottom > 0)
        sand_hexes_add (&zones.no_mans_land, hex);
      else if (owner != SAND_SIDE_NONE)
        sand_hexes_add (&zones.ground[owner], hex);
      else
        sand_hexes_add (&zones.ground[beyond_top < beyond_bottom ? top : bottom], hex);
    }

  return zones;
}

static void
clear_fault (gpointer data)
{
  SandTrenchFault *fault = data;

  g_free (fault->text);
}

G_GNUC_PRINTF (3, 4)
static void
add_fault (GArray *faults, SandHex hex, const char *format, ...)
{
  SandTrenchFault fault = { hex };
  va_list arguments;

  va_start (arguments, format);
  fault.text = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_array_append_val (faults, fault);
}

/* The most that @side could ever have. */
static int
count_possible_medals (const SandTrenchScenario *scenario, SandSide side)
{
  const SandTrenchBoard *board = &scenario->board;
  int medals = sand_hexes_count (board->occupied[sand_side_other (side)]);

  for (int i = 0; i < scenario->n_objectives; i++)
    if (counts_for (&scenario->objectives[i], side))
      medals += scenario->objectives[i].medals;

  if (sand_hexes_any (scenario->armies[side].exits))
    medals += sand_hexes_count (board->occupied[side]);

  return medals;
}

static void
check_medals (const SandTrenchScenario *scenario, SandSide side, GArray *faults)
{
  const SandTrenchArmy *army = &scenario->armies[side];
  const int possible = count_possible_medals (scenario, side);
  SandHexSet units = scenario->board.occupied[side];
  int held = 0;
  SandHex hex;

  while (held < army->medals && sand_hexes_pop (&units, &hex))
    {
      held += sand_trench_scenario_medals_at (scenario, side, hex);
      if (held >= army->medals)
        add_fault (faults, hex, _ ("%s: the objective at %s wins the battle before it begins"),
                   army->name, sand_hex_label (hex));
    }

  /* The defender can always win by holding out. */
  if (side == scenario->attacker && possible < army->medals
      && sand_hexes_any (scenario->board.occupied[sand_side_other (side)]))
    add_fault (faults, SAND_HEX_NONE,
               ngettext ("%s: %d medal is needed, but only %d can be won",
                         "%s: %d medals are needed, but only %d can be won", army->medals),
               army->name, army->medals, possible);
}

static void
check_army (const SandTrenchScenario *scenario, SandSide side, GArray *faults)
{
  const SandTrenchArmy *army = &scenario->armies[side];
  const int n_units = sand_hexes_count (scenario->board.occupied[side]);
  SandHexSet exits = army->exits;
  SandHex hex;

  if (*army->name == '\0')
    add_fault (faults, SAND_HEX_NONE, _ ("Each side needs a name"));

  if (n_units == 0)
    add_fault (faults, SAND_HEX_NONE, _ ("%s: a side needs at least one unit"), army->name);
  else if (n_units > SAND_TRENCH_MAX_UNITS)
    add_fault (faults, SAND_HEX_NONE, _ ("%s: a side can have at most %d units"), army->name,
               SAND_TRENCH_MAX_UNITS);

  while (sand_hexes_pop (&exits, &hex))
    if (sand_trench_board_depth (&scenario->board, side, hex) != SAND_HEX_ROWS - 1)
      add_fault (faults, hex, _ ("%s: the exit at %s is not on the enemy’s edge"), army->name,
                 sand_hex_label (hex));

  check_medals (scenario, side, faults);
}

static void
check_map (const SandTrenchScenario *scenario, GArray *faults)
{
  const SandTrenchBoard *board = &scenario->board;
  SandHexSet unowned = sand_hexes_minus (board->ground[SAND_TERRAIN_TRENCH],
                                         sand_hexes_or (board->works[0], board->works[1]));
  SandHexSet objectives = { 0 };
  SandHex hex;

  while (sand_hexes_pop (&unowned, &hex))
    add_fault (faults, hex, _ ("The trench at %s belongs to neither side"), sand_hex_label (hex));

  for (int i = 0; i < scenario->n_objectives; i++)
    {
      hex = scenario->objectives[i].hex;
      if (sand_hexes_has (objectives, hex))
        add_fault (faults, hex, _ ("There are two objectives at %s"), sand_hex_label (hex));
      sand_hexes_add (&objectives, hex);
    }
}

GArray *
sand_trench_scenario_find_faults (const SandTrenchScenario *scenario)
{
  GArray *faults = g_array_new (FALSE, FALSE, sizeof (SandTrenchFault));

  g_array_set_clear_func (faults, clear_fault);

  if (*scenario->name == '\0')
    add_fault (faults, SAND_HEX_NONE, _ ("The scenario needs a name"));

  check_map (scenario, faults);
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    check_army (scenario, side, faults);

  return faults;
}
