/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/turn/sand-turn-parts.h"

/* The game's own command system: a side holds a hand, plays one card of it in a turn, and is free
 * in what it does with the orders. */
extern const SandCommandSystem sand_command_hands;
