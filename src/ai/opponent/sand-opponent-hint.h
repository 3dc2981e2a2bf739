/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/sand-mind.h"

/* SandMind.hint: what the strongest planner would do, and why. */
void sand_opponent_hint (const SandState *observed, SandThought *thought, GArray *hints);
