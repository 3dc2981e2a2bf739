/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/turn/sand-turn-parts.h"

/* The battle with its pieces on screen, where the program orders, moves and fights. */
extern const SandMode sand_board_mode;
