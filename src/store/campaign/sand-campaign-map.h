/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-reader.h"

/* A campaign's map is drawn on a sheet of this size, with the origin at the top left. */
#define SAND_MAP_WIDTH 1000
#define SAND_MAP_HEIGHT 560

typedef struct
{
  int x, y;
} SandMapPoint;

typedef enum
{
  SAND_FEATURE_SEA, /* these four are areas */
  SAND_FEATURE_LAND,
  SAND_FEATURE_WOOD,
  SAND_FEATURE_HILL,
  SAND_FEATURE_RIVER, /* these three are lines */
  SAND_FEATURE_ROAD,
  SAND_FEATURE_FRONT,
  SAND_FEATURE_TOWN, /* these two are names at a point */
  SAND_FEATURE_REGION,
} SandFeatureKind;

typedef struct
{
  SandFeatureKind kind;
  const char *name; /* untranslated; it belongs to the document */
  GArray *points;   /* of SandMapPoint; at least one */
} SandFeature;

/* The SandFeatures of a <map>, which may be NULL, in the order of drawing. */
GArray *sand_campaign_map_read (SandReader *reader, const SandNode *map);

/* The attribute "at", a point on the sheet. */
SandMapPoint sand_campaign_map_read_place (SandReader *reader, const SandNode *node);
