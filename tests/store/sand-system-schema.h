/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-system.h"

/* The text of data/schemas/systems/ID.rng: the system's settings and events, from its tables. */
char *sand_system_schema_generate (const SandSystem *system);
