/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-screen.h"

#define SAND_TYPE_SOLO_SCREEN (sand_solo_screen_get_type ())
G_DECLARE_FINAL_TYPE (SandSoloScreen, sand_solo_screen, SAND, SOLO_SCREEN, SandScreen)

extern const SandShortcut sand_solo_screen_shortcuts[];
