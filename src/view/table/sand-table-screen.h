/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-screen.h"

/* The automaton beside a real board, with none on screen. */
#define SAND_TYPE_TABLE_SCREEN (sand_table_screen_get_type ())
G_DECLARE_FINAL_TYPE (SandTableScreen, sand_table_screen, SAND, TABLE_SCREEN, SandScreen)

extern const SandShortcut sand_table_screen_shortcuts[];
