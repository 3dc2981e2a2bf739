/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-carry-rules.h"

/* The parts of sand_opponent_system that campaigns use. */

extern const SandCarryRules sand_opponent_carry_rules;

void sand_opponent_swap_armies (SandNode *settings);
