/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-rules.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"

#define MAX_BASE_MOVE 4
#define MAX_BASE_DICE 8
#define MAX_INCOME 3

const char *const sand_trench_kind_words[] = {
  "infantry", "bombers", "machine-gun", "mortar", NULL,
};
const char *const sand_terrain_words[] = {
  "open", "trench", "crater", "forest", "bunker", "building", "rubble", "hill", NULL,
};

static void
read_die (SandDie *die, const SandNode *node, SandReader *reader)
{
  static const SandFace faces[SAND_TRENCH_N_FACES] = {
    { "soldier", N_ ("Soldier") }, { "burst", N_ ("Burst") }, { "deadly", N_ ("Deadly") },
    { "flag", N_ ("Flag") },       { "hq", N_ ("HQ") },
  };
  int n_sides = 0;

  die->n_faces = SAND_TRENCH_N_FACES;

  for (int face = 0; face < SAND_TRENCH_N_FACES; face++)
    {
      const int sides = sand_reader_int (reader, node, faces[face].id, 0, SAND_DIE_SIDES);

      die->faces[face] = faces[face];
      for (int i = 0; i < sides; i++, n_sides++)
        die->sides[n_sides % SAND_DIE_SIDES] = face;
    }

  if (n_sides != SAND_DIE_SIDES)
    sand_reader_fail (reader, node, _ ("The die must have exactly six sides"));
}

static void
read_kind (SandTrenchKindRules *kind, const SandNode *node, SandReader *reader)
{
  const SandList dice = sand_reader_ints (reader, node, "dice", 0, MAX_BASE_DICE);

  kind->name = sand_reader_line (reader, node, "name", SAND_NAME_MAX, NULL);
  kind->figures = sand_reader_int (reader, node, "figures", 1, SAND_TRENCH_MAX_FIGURES);
  kind->move = sand_reader_int (reader, node, "move", 0, MAX_BASE_MOVE);
  kind->fighting_move = sand_reader_int (reader, node, "fighting-move", 0, kind->move);
  kind->needs_sight = sand_reader_flag (reader, node, "needs-sight", TRUE);
  kind->takes_ground = sand_reader_flag (reader, node, "takes-ground", FALSE);
  kind->cuts_wire = sand_reader_flag (reader, node, "cuts-wire", FALSE);

  if (dice.length < 1 || dice.length > SAND_TRENCH_MAX_RANGE)
    sand_reader_fail (reader, node, _ ("“dice” takes a number for each hex of range, 1 to %d"),
                      SAND_TRENCH_MAX_RANGE);

  kind->range = MIN (dice.length, SAND_TRENCH_MAX_RANGE);
  for (int distance = 1; distance <= kind->range; distance++)
    kind->dice[distance] = dice.items[distance - 1];
}

static int
read_cancelled (SandReader *reader, const SandNode *node, const char *name, int fallback)
{
  /* The place of each word is its value. */
  static const char *const words[] = { "0", "1", "2", "3", "4", "all", NULL };
  const int all = G_N_ELEMENTS (words) - 2;
  const int value = sand_reader_word_or (reader, node, name, words, fallback);

  return value == all ? SAND_TRENCH_CANCELS_ALL : value;
}

static void
read_obstacle (SandTerrainRules *terrain, const SandNode *node, SandReader *reader)
{
  terrain->name = sand_reader_line (reader, node, "name", SAND_NAME_MAX, NULL);
  terrain->stops = sand_reader_flag (reader, node, "stops", FALSE);
  terrain->penalty = sand_reader_int_or (reader, node, "penalty", 0, MAX_BASE_DICE, 0);
}

static void
read_terrain (SandTerrainRules *terrain, SandTerrain id, const SandNode *node, SandReader *reader)
{
  read_obstacle (terrain, node, reader);
  terrain->at_range.soldiers = read_cancelled (reader, node, "soldiers", 0);
  terrain->at_range.flags = read_cancelled (reader, node, "flags", 0);
  terrain->close.soldiers =
    read_cancelled (reader, node, "close-soldiers", terrain->at_range.soldiers);
  terrain->close.flags = read_cancelled (reader, node, "close-flags", terrain->at_range.flags);
  terrain->blocks_sight = sand_reader_flag (reader, node, "blocks-sight", FALSE);
  terrain->high = sand_reader_flag (reader, node, "high", FALSE);
  terrain->shelled =
    sand_reader_word_or (reader, node, "shelled", sand_terrain_words, SAND_TERRAIN_CRATER);

  if (id == SAND_TERRAIN_OPEN && (terrain->stops || terrain->blocks_sight || terrain->high))
    sand_reader_fail (reader, node, _ ("Open ground cannot stop a move, block sight or be high"));
}

/* Finds the one child called @name for each of @words, by its "id". */
static gboolean
find_each (SandReader *reader,
           const SandNode *node,
           const char *name,
           const char *const *words,
           const SandNode **found)
{
  const SandNode *child;

  for (guint at = 0; (child = sand_reader_next (reader, node, name, &at)) != NULL;)
    {
      const int id = sand_reader_word (reader, child, "id", words);

      if (found[id] != NULL)
        sand_reader_fail (reader, child, _ ("The id “%s” is used twice"), words[id]);
      found[id] = child;
    }

  for (int id = 0; words[id] != NULL; id++)
    if (found[id] == NULL)
      sand_reader_fail (reader, node, _ ("The ruleset has no <%s> with the id “%s”"), name,
                        words[id]);

  return !sand_reader_failed (reader);
}

static void
read_numbers (SandTrenchRules *rules, const SandNode *node, SandReader *reader)
{
  rules->hq_pool = sand_reader_int (reader, node, "hq-pool", 0, SAND_TRENCH_MAX_HQ);
  rules->hq_income = sand_reader_int (reader, node, "hq-income", 1, 9);
  rules->card_income = sand_reader_int (reader, node, "card-income", 1, MAX_INCOME);
  rules->trade_value = sand_reader_int (reader, node, "trade-value", 0, 9);
  rules->combat_hand =
    sand_reader_int (reader, node, "combat-hand", 1, SAND_TRENCH_MAX_COMBAT_HAND);
  rules->support = sand_reader_int (reader, node, "support", 1, SAND_HEX_DIRECTIONS + 1);
  rules->heavy_shells = sand_reader_int (reader, node, "heavy-shells", 2, SAND_TRENCH_MAX_DICE);
}

void
sand_trench_rules_read (SandTrenchRules *rules, const SandNode *node, SandReader *reader)
{
  const SandNode *kinds[SAND_TRENCH_N_KINDS] = { NULL };
  const SandNode *terrains[SAND_N_TERRAINS] = { NULL };

  *rules = (SandTrenchRules){ 0 };
  rules->name = sand_reader_line (reader, node, "name", SAND_NAME_MAX, NULL);
  rules->command_deck_id = sand_reader_id (reader, node, "deck");
  rules->combat_deck_id = sand_reader_id (reader, node, "combat-deck");

  read_numbers (rules, sand_reader_child (reader, node, "numbers"), reader);
  read_die (&rules->die, sand_reader_child (reader, node, "die"), reader);
  read_obstacle (&rules->wire, sand_reader_child (reader, node, "wire"), reader);

  if (find_each (reader, node, "unit", sand_trench_kind_words, kinds))
    for (SandTrenchKind kind = 0; kind < SAND_TRENCH_N_KINDS; kind++)
      read_kind (&rules->kinds[kind], kinds[kind], reader);

  if (find_each (reader, node, "terrain", sand_terrain_words, terrains))
    for (SandTerrain terrain = 0; terrain < SAND_N_TERRAINS; terrain++)
      read_terrain (&rules->terrain[terrain], terrain, terrains[terrain], reader);
}
