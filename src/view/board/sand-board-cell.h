/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/board/sand-board-art.h"

/* Stands for one hex of a SandBoard: it takes the focus, has a name, and draws what is in the hex.
 * Its height gives the scale. */
#define SAND_TYPE_BOARD_CELL (sand_board_cell_get_type ())
G_DECLARE_FINAL_TYPE (SandBoardCell, sand_board_cell, SAND, BOARD_CELL, GtkWidget)

void sand_board_cell_show (SandBoardCell *self, const SandHexFace *face);
void sand_board_cell_set_name (SandBoardCell *self, const char *name);
void sand_board_cell_set_pointed (SandBoardCell *self, gboolean pointed);

/* After a change of size it stretches the picture that it has, until it is sharpened. That queues
 * no frame. */
gboolean sand_board_cell_is_stretched (SandBoardCell *self);
void sand_board_cell_sharpen (SandBoardCell *self);

/* For a change of colours or font. */
void sand_board_cell_forget (SandBoardCell *self);
