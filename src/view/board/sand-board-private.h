/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/board/sand-board-cell.h"
#include "view/board/sand-board-tiles.h"
#include "view/board/sand-board.h"

struct _SandBoard
{
  GtkWidget parent_instance;

  SandBoardPicture picture; /* it has only a grid until one is shown */
  SandRuleset *ruleset;     /* the picture's */
  SandBoardTiles *tiles;
  SandBoardCell *cells[SAND_MAX_HEXES];
  guint sharpening; /* the source that repaints them after a change of scale, or 0 */

  double zoom;      /* 1 fits the whole map */
  SandPoint middle; /* the point of the map that is in the middle of the widget */
  double scale;     /* pixels to a map unit, and */
  SandPoint origin; /* where the map's corner is: both as last allocated */

  SandHex cursor;
  SandHex pointed;
  SandPoint pointer;
  gboolean painting;
  gboolean stroking; /* the drag has touched a hex */
  gboolean panning;
  gboolean lifting;  /* the drag has taken up a piece, which may since have been put back */
  SandPoint grabbed; /* the middle when a drag began */
  double pinched;    /* the zoom when a pinch began */

  SandHexSet labelled;
  SandHexSet draggable;
  SandTrail route;   /* from SAND_HEX_NONE unless a piece is being dragged */
  SandPoint carried; /* where on the map that is */

  GList *effects;
};

/* sand-board.c */
void sand_board_update_cell (SandBoard *self, SandHex hex);
void sand_board_zoom_about (SandBoard *self, double zoom, SandPoint anchor);
void sand_board_snapshot_line (SandBoard *self, GtkSnapshot *snapshot, const SandBoardLine *line);
SandPoint sand_board_to_map (const SandBoard *self, SandPoint point);

/* A context in map units that covers @radius round @centre. The caller destroys it. */
cairo_t *
sand_board_begin_drawing (SandBoard *self, GtkSnapshot *snapshot, SandPoint centre, double radius);

/* sand-board-input.c */
void sand_board_add_controllers (SandBoard *self);

/* sand-board-drag.c */
gboolean sand_board_lift (SandBoard *self, SandHex hex);
void sand_board_carry (SandBoard *self, SandPoint point);
void sand_board_carry_by_key (SandBoard *self, SandHex hex);
void sand_board_drop (SandBoard *self, SandHex hex);
void sand_board_snapshot_drag (SandBoard *self, GtkSnapshot *snapshot);

/* sand-board-effects.c */
gboolean sand_board_is_arriving (const SandBoard *self, SandHex hex);
void sand_board_snapshot_effects (SandBoard *self, GtkSnapshot *snapshot);
void sand_board_stop_effects (SandBoard *self);
