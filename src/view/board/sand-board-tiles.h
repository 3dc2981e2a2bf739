/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/board/sand-board-art.h"

/* Keeps the ground as square pictures, each painted when it first comes into view. So a frame only
 * copies pixels, panning paints one new strip, and memory is bounded at any zoom. */
typedef struct _SandBoardTiles SandBoardTiles;

SandBoardTiles *sand_board_tiles_new (GtkWidget *widget);
void sand_board_tiles_free (SandBoardTiles *self);

/* For a change of colours or font. */
void sand_board_tiles_forget (SandBoardTiles *self);

/* Appends @ground at @scale pixels to a map unit, with its corner at @origin in the widget. At a
 * new scale it stretches the tiles that it has, until it has been sharpened. */
void sand_board_tiles_snapshot (SandBoardTiles *self,
                                GtkSnapshot *snapshot,
                                const SandBoardGround *ground,
                                double scale,
                                SandPoint origin);

gboolean sand_board_tiles_are_stretched (const SandBoardTiles *self);

/* Paints one more tile of the latest view. It queues no frame. */
void sand_board_tiles_sharpen (SandBoardTiles *self);
