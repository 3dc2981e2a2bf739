/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-screen.h"

/* The trench battle on the board: played there, or mirroring a real table. */
#define SAND_TYPE_TRENCH_SCREEN (sand_trench_screen_get_type ())
G_DECLARE_FINAL_TYPE (SandTrenchScreen, sand_trench_screen, SAND, TRENCH_SCREEN, SandScreen)

extern const SandShortcut sand_trench_screen_shortcuts[];
