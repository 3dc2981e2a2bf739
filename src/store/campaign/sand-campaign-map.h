/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-reader.h"

/* A campaign's map is drawn on a sheet of this size, with the origin at the top left. */
#define SAND_CAMPAIGN_MAP_WIDTH 1000
#define SAND_CAMPAIGN_MAP_HEIGHT 560

typedef struct
{
  int x, y;
} SandMapPoint;

typedef enum
{
  SAND_MAP_SEA, /* these four are areas */
  SAND_MAP_LAND,
  SAND_MAP_WOOD,
  SAND_MAP_HILL,
  SAND_MAP_RIVER, /* these three are lines */
  SAND_MAP_ROAD,
  SAND_MAP_FRONT,
  SAND_MAP_TOWN, /* these two are names at a point */
  SAND_MAP_REGION,
} SandMapFeatureKind;

typedef struct
{
  SandMapFeatureKind kind;
  const char *name; /* untranslated; it belongs to the document */
  GArray *points;   /* of SandMapPoint; at least one */
} SandMapFeature;

/* The SandMapFeatures of a <map>, which may be NULL, in the order of drawing. */
GArray *sand_campaign_map_read (SandReader *reader, const SandNode *map);

/* The attribute "at", a point on the sheet. */
SandMapPoint sand_campaign_map_read_place (SandReader *reader, const SandNode *node);
