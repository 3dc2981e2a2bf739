/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-results.h"
#include "store/sand-presets.h"

/* A scenario is remembered as a preset, and known by its name and its game. */

typedef struct
{
  int wins[SAND_N_SIDES];
  int draws;
} SandSoloRecord;

/* Remembers @settings if they name a scenario, in place of what that had before. */
gboolean sand_solo_scenarios_remember (const SandNode *settings, GError **error);

/* How the finished battles of the scenario that @setup plays have gone. */
SandSoloRecord sand_solo_scenarios_get_record (SandResults *results, const SandSetup *setup);
