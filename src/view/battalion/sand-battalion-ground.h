/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/battalion/sand-battalion-geometry.h"

#include <gtk/gtk.h>

/* What is printed on the table under the cards: the companies' names, the mat with room for the
 * rest of the run, the places of the piles, and the score. */
void sand_battalion_draw_ground (cairo_t *cr,
                                 const SandBattalionGeometry *geometry,
                                 const SandBattalionState *state);
