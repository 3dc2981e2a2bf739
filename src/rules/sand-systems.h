/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-system.h"

/* Every system, in the order of the home screen; ends in NULL. */
const SandSystem *const *sand_systems_list (void);

/* The system whose battles a series has, until the player adds another's. */
const SandSystem *sand_systems_get_default (void);

const SandSystem *sand_systems_find (const char *id, GError **error);

/* The system that the attribute "system" of @node names; NULL after a fault. */
const SandSystem *sand_systems_read (SandReader *reader, const SandNode *node);
