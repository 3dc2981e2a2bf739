/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-screen.h"

#define SAND_TYPE_BATTALION_SCREEN (sand_battalion_screen_get_type ())
G_DECLARE_FINAL_TYPE (SandBattalionScreen,
                      sand_battalion_screen,
                      SAND,
                      BATTALION_SCREEN,
                      SandScreen)

extern const SandShortcut sand_battalion_screen_shortcuts[];
