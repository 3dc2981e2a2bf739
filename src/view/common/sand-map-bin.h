/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

/* Holds one child on a piece of staff map. Its CSS name is "staffmap". */
#define SAND_TYPE_MAP_BIN (sand_map_bin_get_type ())
G_DECLARE_FINAL_TYPE (SandMapBin, sand_map_bin, SAND, MAP_BIN, AdwBin)
