/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/board/sand-trail.h"
#include "view/board/sand-board-picture.h"

/* The map of a battle of any game. It fits itself to its allocation; the wheel, a pinch and the
 * keys
 * +, - and 0 zoom it, and dragging pans it. It is one stop for Tab, and the arrow keys move a
 * cursor over it. Each hex is a widget, so that a screen reader can read it. Its CSS name is
 * "board".
 *
 * Signals, each with a hex:
 *   "hex-activated"  a click, or Enter.
 *   "hex-pointed"    the pointer or the cursor has come to it; SAND_HEX_NONE on leaving the map.
 *   "hex-menu"       a secondary click, a long press or the Menu key.
 *   "hex-dragged"    while painting: a drag has entered it, or Shift and an arrow key have. The
 *                    first hex of the drag was "hex-activated".
 *   "piece-lifted"   the pointer, or Shift and an arrow key, have begun to drag its piece.
 * And "piece-dropped", with a SandTrail, when that has been let go. The route is empty if it was
 * put back. */
#define SAND_TYPE_BOARD (sand_board_get_type ())
G_DECLARE_FINAL_TYPE (SandBoard, sand_board, SAND, BOARD, GtkWidget)

/* What a screen reader says of @hex. */
typedef char *(*SandBoardDescribeFunc) (SandHex hex, gpointer data);

/* Copies @picture, and redraws only what has changed. Without @describe, a hex is described by
 * sand_board_picture_describe(). */
void sand_board_show (SandBoard *self,
                      const SandBoardPicture *picture,
                      SandBoardDescribeFunc describe,
                      gpointer data);

/* While painting, a drag paints, and only the middle button pans. */
void sand_board_set_painting (SandBoard *self, gboolean painting);

/* The pieces that can be dragged; a drag from any other hex pans. Enter ends one by the keys. */
void sand_board_set_draggable (SandBoard *self, SandHexSet hexes);
void sand_board_cancel_drag (SandBoard *self);
gboolean sand_board_is_dragging (const SandBoard *self);

/* These hexes bear their labels on tags, which grow with the board's font. */
void sand_board_set_labelled (SandBoard *self, SandHexSet hexes);

SandHex sand_board_get_cursor (SandBoard *self);

/* Moves the cursor without taking the focus, and brings @hex into view. */
void sand_board_set_cursor (SandBoard *self, SandHex hex);

/* The widget that stands for @hex. */
GtkWidget *sand_board_get_cell (SandBoard *self, SandHex hex);

/* Multiplies the zoom; 0 fits the whole map again. */
void sand_board_zoom (SandBoard *self, double factor);
double sand_board_get_zoom (SandBoard *self);

/* After a zoom or a resize the map is stretched, and FALSE until it is repainted in idle time. */
gboolean sand_board_is_sharp (SandBoard *self);

/* Brief animations over the picture last shown, which follow the system's setting. The unit that
 * slides from @from along @path must already stand at its end. @text rises from @hex, with a
 * shell-burst if @burst; it may be NULL. */
void sand_board_slide (SandBoard *self, SandHex from, const SandList *path, guint milliseconds);
void sand_board_flash (SandBoard *self, SandHex hex, const char *text, gboolean burst);
