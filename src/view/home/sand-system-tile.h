/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "view/window/sand-system-view.h"

/* A button that opens a system's setup page. */
#define SAND_TYPE_SYSTEM_TILE (sand_system_tile_get_type ())
G_DECLARE_FINAL_TYPE (SandSystemTile, sand_system_tile, SAND, SYSTEM_TILE, GtkButton)

/* Puts a tile for each system in @grid. */
void sand_system_tiles_fill (GtkGrid *grid);
