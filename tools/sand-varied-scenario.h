/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/material/sand-scenario.h"

/* Players bring scenarios of their own, so a network must not learn the shipped ones by heart. This
 * changes the ground, the units and the numbers of @scenario at random, and may give it a part of
 * @other, which must have the same ruleset and the same side at the top. */
void sand_scenario_vary (SandScenario *scenario, const SandScenario *other, SandRandom *random);
