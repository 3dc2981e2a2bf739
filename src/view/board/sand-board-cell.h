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

/* For a change of colours or font. */
void sand_board_cell_forget (SandBoardCell *self);
