/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/editor/sand-ruleset-parts.h"

#include "rules/opponent/sand-opponent.h"

SandNode *
sand_ruleset_find_part (const SandNode *ruleset, const char *name, const char *id)
{
  for (guint i = 0; i < ruleset->n_children; i++)
    if (g_str_equal (ruleset->children[i]->name, name)
        && (id == NULL || sand_node_has_word (ruleset->children[i], "id", id)))
      return ruleset->children[i];

  g_assert_not_reached ();
}

static void
set_cancelled (SandNode *node, const char *name, int count)
{
  if (count == SAND_TRENCH_CANCELS_ALL)
    sand_node_set (node, name, "all");
  else
    sand_node_set_int (node, name, count);
}

static void
write_obstacle_defaults (SandNode *node, const SandTerrainRules *terrain)
{
  sand_node_set_flag (node, "stops", terrain->stops);
  sand_node_set_int (node, "penalty", terrain->penalty);
}

static void
write_terrain_defaults (SandNode *node, const SandTerrainRules *terrain)
{
  write_obstacle_defaults (node, terrain);
  set_cancelled (node, "soldiers", terrain->at_range.soldiers);
  set_cancelled (node, "flags", terrain->at_range.flags);
  set_cancelled (node, "close-soldiers", terrain->close.soldiers);
  set_cancelled (node, "close-flags", terrain->close.flags);
  sand_node_set_flag (node, "blocks-sight", terrain->blocks_sight);
  sand_node_set_flag (node, "high", terrain->high);
  sand_node_set (node, "shelled", sand_terrain_words[terrain->shelled]);
}

static void
write_kind_defaults (SandNode *node, const SandTrenchKindRules *kind)
{
  sand_node_set_flag (node, "needs-sight", kind->needs_sight);
  sand_node_set_flag (node, "takes-ground", kind->takes_ground);
  sand_node_set_flag (node, "cuts-wire", kind->cuts_wire);
}

void
sand_ruleset_write_defaults (SandNode *ruleset)
{
  SandTrenchRules rules;

  sand_opponent_read_ruleset (&rules, ruleset, NULL);
  write_obstacle_defaults (sand_ruleset_find_part (ruleset, "wire", NULL), &rules.wire);

  for (SandTrenchKind kind = 0; kind < SAND_TRENCH_N_KINDS; kind++)
    write_kind_defaults (sand_ruleset_find_part (ruleset, "unit", sand_trench_kind_words[kind]),
                         &rules.kinds[kind]);
  for (SandTerrain terrain = 0; terrain < SAND_N_TERRAINS; terrain++)
    write_terrain_defaults (
      sand_ruleset_find_part (ruleset, "terrain", sand_terrain_words[terrain]),
      &rules.terrain[terrain]);
}
