/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/trench/sand-trench-scenario.h"

/* What can be put on a hex of a scenario, from the top layer down. */
typedef enum
{
  SAND_LAYER_UNIT,
  SAND_LAYER_OBJECTIVE,
  SAND_LAYER_EXIT,
  SAND_LAYER_WIRE,
  SAND_LAYER_TERRAIN,
  SAND_LAYER_NO_MANS_LAND,
  SAND_LAYER_ERASER, /* clears all the others but no man's land */
} SandLayer;

typedef struct
{
  SandLayer layer;
  int which;     /* a SandTrenchKind or a SandTerrain */
  SandSide side; /* whose it is; for terrain and objectives, perhaps SAND_SIDE_NONE */
  int amount;    /* a unit's figures, or an objective's medals */
} SandBrush;

/* Whether @hex is already as @brush would make it. */
gboolean
sand_brush_matches (const SandBrush *brush, const SandTrenchScenario *scenario, SandHex hex);

/* Fails, changing nothing, only if there is no room for another objective. */
gboolean sand_brush_paint (const SandBrush *brush,
                           SandTrenchScenario *scenario,
                           SandHex hex,
                           GError **error);

void sand_layer_clear (SandLayer layer, SandTrenchScenario *scenario, SandHex hex);

/* The top layer that has anything at @hex; terrain if none has. */
SandLayer sand_layer_find_top (const SandTrenchScenario *scenario, SandHex hex);

/* Reads labels and straight runs, such as "F3, H2-H10". */
gboolean sand_brush_parse_hexes (const char *text, SandHexSet *hexes, GError **error);

/* The neighbour of @from on the way to @to, which is another hex. */
SandHex sand_brush_step_towards (SandHex from, SandHex to);
