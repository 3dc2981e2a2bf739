/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/board/sand-hex-item.h"

/* One hex with one thing on it, as the board would draw it. Its CSS name is "swatch". */
#define SAND_TYPE_SWATCH (sand_swatch_get_type ())
G_DECLARE_FINAL_TYPE (SandSwatch, sand_swatch, SAND, SWATCH, GtkWidget)

/* @full is the strength of a whole unit, if that is one. */
void sand_swatch_show (SandSwatch *self, const SandHexItem *item, int full);
