/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-scenario.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"

#define MAX_SUMMARY 200

/* In the order of the sides as they are read. */
const char *const sand_trench_edge_words[] = { "bottom", "top", NULL };

typedef struct
{
  SandTrenchScenario *scenario;
  SandReader *reader;
  SandHex faulty;
} Reading;

/* Call before reporting a fault at @hex: only the first fault counts. */
static const char *
blame (Reading *reading, SandHex hex)
{
  if (!sand_reader_failed (reading->reader))
    reading->faulty = hex;

  return sand_hex_label (hex);
}

static SandHex
parse_hex (Reading *reading, const SandNode *node, const char *label)
{
  const SandHex hex = sand_hex_parse (label);

  if (hex == SAND_HEX_NONE)
    sand_reader_fail (reading->reader, node,
                      _ ("There is no hex “%s”: rows A to K have 12 and 11 hexes in turn"), label);

  return hex;
}

static SandHexSet
read_hexes (Reading *reading, const SandNode *node, const char *name, const char *fallback)
{
  g_auto (GStrv) labels =
    g_strsplit_set (sand_reader_string (reading->reader, node, name, fallback), ", \t\r\n", -1);
  SandHexSet hexes = { 0 };

  for (char **label = labels; *label != NULL; label++)
    {
      const SandHex hex = **label != '\0' ? parse_hex (reading, node, *label) : SAND_HEX_NONE;

      if (hex == SAND_HEX_NONE)
        continue;
      if (sand_hexes_has (hexes, hex))
        sand_reader_fail (reading->reader, node, _ ("%s is listed twice"), blame (reading, hex));
      sand_hexes_add (&hexes, hex);
    }

  return hexes;
}

static SandHexSet
read_marks (Reading *reading, const SandNode *parent, const char *name)
{
  SandHexSet marked = { 0 };
  const SandNode *node;

  for (guint at = 0; (node = sand_reader_next (reading->reader, parent, name, &at)) != NULL;)
    marked = sand_hexes_or (marked, read_hexes (reading, node, "hexes", NULL));

  return marked;
}

static void
read_units (Reading *reading, const SandNode *node, SandSide side)
{
  SandTrenchBoard *board = &reading->scenario->board;
  const SandTrenchUnit unit = {
    .side = side,
    .kind = sand_reader_word (reading->reader, node, "kind", sand_trench_kind_words),
    .figures = sand_reader_int_or (reading->reader, node, "figures", 1, SAND_TRENCH_MAX_FIGURES,
                                   SAND_TRENCH_MAX_FIGURES),
  };
  SandHexSet hexes = read_hexes (reading, node, "hexes", NULL);
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    if (board->units[hex].figures > 0)
      sand_reader_fail (reading->reader, node, _ ("There are two units at %s"),
                        blame (reading, hex));
    else
      sand_trench_board_set_unit (board, hex, unit);
}

static void
read_army (Reading *reading, const SandNode *node, SandSide side)
{
  SandTrenchArmy *army = &reading->scenario->armies[side];
  SandReader *reader = reading->reader;
  const SandNode *child;

  army->name = sand_reader_line (reader, node, "name", SAND_NAME_MAX, NULL);
  army->command = sand_reader_int (reader, node, "command", 1, SAND_TRENCH_MAX_COMMAND);
  army->combat_cards =
    sand_reader_int_or (reader, node, "combat-cards", 0, SAND_TRENCH_MAX_COMBAT_HAND, 0);
  army->hq = sand_reader_int_or (reader, node, "hq", 0, SAND_TRENCH_MAX_HQ, 0);
  army->artillery = sand_reader_int_or (reader, node, "artillery", 0, SAND_TRENCH_MAX_ARTILLERY, 0);
  army->medals = sand_reader_int (reader, node, "medals", 1, SAND_TRENCH_MAX_MEDALS);
  army->exits = read_hexes (reading, node, "exits", "");

  for (guint at = 0; (child = sand_reader_next (reader, node, "units", &at)) != NULL;)
    read_units (reading, child, side);
}

static void
read_armies (Reading *reading, const SandNode *parent)
{
  int counts[SAND_N_SIDES] = { 0 };
  const SandNode *node;

  for (guint at = 0; (node = sand_reader_next (reading->reader, parent, "army", &at)) != NULL;)
    {
      const SandSide side =
        sand_reader_word (reading->reader, node, "edge", sand_trench_edge_words);

      if (counts[side]++ == 0)
        read_army (reading, node, side);
    }

  if (counts[0] != 1 || counts[1] != 1)
    sand_reader_fail (reading->reader, parent, _ ("A scenario has one <army> for each edge"));
}

static void
read_terrain (Reading *reading, const SandNode *node, SandHexSet *painted)
{
  const SandTerrain terrain = sand_reader_word (reading->reader, node, "kind", sand_terrain_words);
  const SandSide owner =
    sand_reader_word_or (reading->reader, node, "owner", sand_trench_edge_words, SAND_SIDE_NONE);
  SandHexSet hexes = read_hexes (reading, node, "hexes", NULL);
  SandHex hex;

  while (sand_hexes_pop (&hexes, &hex))
    {
      if (sand_hexes_has (*painted, hex))
        sand_reader_fail (reading->reader, node, _ ("%s has two kinds of terrain"),
                          blame (reading, hex));
      sand_hexes_add (painted, hex);
      sand_trench_board_set_terrain (&reading->scenario->board, hex, terrain, owner);
    }
}

static void
read_objective (Reading *reading, const SandNode *node)
{
  SandTrenchScenario *scenario = reading->scenario;
  SandReader *reader = reading->reader;
  const SandTrenchObjective objective = {
    .hex = parse_hex (reading, node, sand_reader_string (reader, node, "hex", NULL)),
    .side = sand_reader_word_or (reader, node, "for", sand_trench_edge_words, SAND_SIDE_NONE),
    .medals = sand_reader_int_or (reader, node, "medals", 1, SAND_TRENCH_MAX_OBJECTIVE_MEDALS, 1),
  };

  if (scenario->n_objectives == SAND_TRENCH_MAX_OBJECTIVES)
    sand_reader_fail (reader, node, _ ("A scenario can have at most %d objectives"),
                      SAND_TRENCH_MAX_OBJECTIVES);
  else if (objective.hex != SAND_HEX_NONE)
    scenario->objectives[scenario->n_objectives++] = objective;
}

static gboolean
names_hex (const SandNode *node, SandHex hex)
{
  for (guint i = 0; i < node->n_attributes; i++)
    {
      g_auto (GStrv) words = g_strsplit_set (node->attributes[i].value, ", ", -1);

      if (sand_text_find_word ((const char *const *) words, sand_hex_label (hex)) >= 0)
        return TRUE;
    }

  return FALSE;
}

/* The last element that mentions @hex, so that a fault there has a line to point at. */
static const SandNode *
locate (const SandNode *root, SandHex hex)
{
  const SandNode *found = root;

  for (guint i = 0; hex != SAND_HEX_NONE && i < root->n_children; i++)
    if (names_hex (root->children[i], hex))
      found = root->children[i];

  return found;
}

static void
report_first_fault (Reading *reading, const SandNode *node)
{
  g_autoptr (GArray) faults = sand_trench_scenario_find_faults (reading->scenario);

  if (faults->len > 0)
    {
      const SandTrenchFault *fault = &g_array_index (faults, SandTrenchFault, 0);

      blame (reading, fault->hex);
      sand_reader_fail (reading->reader, locate (node, fault->hex), "%s", fault->text);
    }
}

void
sand_trench_scenario_read (SandTrenchScenario *scenario,
                           const SandNode *node,
                           SandReader *reader,
                           SandHex *faulty)
{
  Reading reading = { scenario, reader, SAND_HEX_NONE };
  const SandNode *child = sand_reader_optional_child (reader, node, "briefing");
  SandHexSet painted = { 0 };

  sand_trench_scenario_init (scenario);
  scenario->name = sand_reader_line (reader, node, "name", SAND_NAME_MAX, NULL);
  scenario->summary = sand_reader_line (reader, node, "summary", MAX_SUMMARY, "");
  scenario->briefing = child != NULL ? sand_reader_text (reader, child, SAND_PROSE_MAX) : "";
  scenario->attacker = sand_reader_word (reader, node, "attacker", sand_trench_edge_words);
  scenario->starts =
    sand_reader_word_or (reader, node, "starts", sand_trench_edge_words, scenario->attacker);
  scenario->turns = sand_reader_int (reader, node, "turns", 1, SAND_TRENCH_MAX_TURNS);
  scenario->clock = sand_reader_int_or (reader, node, "clock", 0, SAND_TRENCH_MAX_TURNS, 0);

  read_armies (&reading, node);
  for (guint at = 0; (child = sand_reader_next (reader, node, "terrain", &at)) != NULL;)
    read_terrain (&reading, child, &painted);
  scenario->board.wire = read_marks (&reading, node, "wire");
  scenario->no_mans_land = read_marks (&reading, node, "no-mans-land");
  for (guint at = 0; (child = sand_reader_next (reader, node, "objective", &at)) != NULL;)
    read_objective (&reading, child);

  report_first_fault (&reading, node);

  if (faulty != NULL)
    *faulty = reading.faulty;
}

static const char *
edge_word (const SandTrenchScenario *scenario, SandSide side)
{
  return side != SAND_SIDE_NONE ? sand_trench_edge_words[side == scenario->board.top] : NULL;
}

static void
set_hexes (SandNode *node, const char *name, SandHexSet hexes)
{
  g_autofree char *labels = sand_hexes_format (hexes, " ");

  sand_node_set (node, name, sand_hexes_any (hexes) ? labels : NULL);
}

static void
write_units (const SandTrenchBoard *board, SandTrenchUnit like, SandNode *army)
{
  SandHexSet left = board->occupied[like.side];
  SandHexSet hexes = { 0 };
  SandNode *node;
  SandHex hex;

  while (sand_hexes_pop (&left, &hex))
    if (board->units[hex].kind == like.kind && board->units[hex].figures == like.figures)
      sand_hexes_add (&hexes, hex);

  if (!sand_hexes_any (hexes))
    return;

  node = sand_node_add (army, "units");
  sand_node_set (node, "kind", sand_trench_kind_words[like.kind]);
  if (like.figures < SAND_TRENCH_MAX_FIGURES)
    sand_node_set_int (node, "figures", like.figures);
  set_hexes (node, "hexes", hexes);
}

static void
write_army (const SandTrenchScenario *scenario, SandSide side, SandNode *node)
{
  const SandTrenchArmy *army = &scenario->armies[side];

  sand_node_set (node, "edge", edge_word (scenario, side));
  sand_node_set (node, "name", army->name);
  sand_node_set_int (node, "command", army->command);
  sand_node_set_int (node, "combat-cards", army->combat_cards);
  sand_node_set_int (node, "hq", army->hq);
  sand_node_set_int (node, "artillery", army->artillery);
  sand_node_set_int (node, "medals", army->medals);
  set_hexes (node, "exits", army->exits);

  for (SandTrenchKind kind = 0; kind < SAND_TRENCH_N_KINDS; kind++)
    for (int figures = SAND_TRENCH_MAX_FIGURES; figures > 0; figures--)
      write_units (&scenario->board,
                   (SandTrenchUnit){ .figures = figures, .side = side, .kind = kind }, node);
}

static void
write_terrain (const SandTrenchScenario *scenario,
               SandTerrain terrain,
               SandSide owner,
               SandNode *parent)
{
  const SandTrenchBoard *board = &scenario->board;
  const SandHexSet hexes =
    owner != SAND_SIDE_NONE
      ? sand_hexes_and (board->ground[terrain], board->works[owner])
      : sand_hexes_minus (board->ground[terrain], sand_hexes_or (board->works[0], board->works[1]));
  SandNode *node;

  if (!sand_hexes_any (hexes))
    return;

  node = sand_node_add (parent, "terrain");
  sand_node_set (node, "kind", sand_terrain_words[terrain]);
  sand_node_set (node, "owner", edge_word (scenario, owner));
  set_hexes (node, "hexes", hexes);
}

static void
write_marks (SandNode *parent, const char *name, SandHexSet hexes)
{
  if (sand_hexes_any (hexes))
    set_hexes (sand_node_add (parent, name), "hexes", hexes);
}

void
sand_trench_scenario_write (const SandTrenchScenario *scenario, SandNode *node)
{
  sand_node_set (node, "name", scenario->name);
  sand_node_set (node, "summary", *scenario->summary != '\0' ? scenario->summary : NULL);
  sand_node_set (node, "attacker", edge_word (scenario, scenario->attacker));
  sand_node_set (node, "starts", edge_word (scenario, scenario->starts));
  sand_node_set_int (node, "turns", scenario->turns);
  if (scenario->clock > 0)
    sand_node_set_int (node, "clock", scenario->clock);
  if (*scenario->briefing != '\0')
    sand_node_set_text (sand_node_add (node, "briefing"), scenario->briefing);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    write_army (scenario, side, sand_node_add (node, "army"));

  for (SandTerrain terrain = 0; terrain < SAND_N_TERRAINS; terrain++)
    for (SandSide owner = 0; owner <= SAND_SIDE_NONE; owner++)
      write_terrain (scenario, terrain, owner, node);

  write_marks (node, "wire", scenario->board.wire);
  write_marks (node, "no-mans-land", scenario->no_mans_land);

  for (int i = 0; i < scenario->n_objectives; i++)
    {
      const SandTrenchObjective *objective = &scenario->objectives[i];
      SandNode *child = sand_node_add (node, "objective");

      sand_node_set (child, "hex", sand_hex_label (objective->hex));
      sand_node_set (child, "for", edge_word (scenario, objective->side));
      sand_node_set_int (child, "medals", objective->medals);
    }
}
