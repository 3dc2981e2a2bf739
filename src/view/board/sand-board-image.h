/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Pixels that are painted once, for many frames to copy. */
typedef struct _SandBoardImage SandBoardImage;

typedef void (*SandPaintFunc) (cairo_t *cr, gconstpointer data);

/* The size is in the pixels of @widget, which must be in a window. */
SandBoardImage *sand_board_image_new (GtkWidget *widget,
                                      int width,
                                      int height,
                                      SandPaintFunc paint,
                                      gconstpointer data);
SandBoardImage *sand_board_image_ref (SandBoardImage *self);
void sand_board_image_unref (SandBoardImage *self);

/* Fills @area, stretching the image if that is not its size. */
void sand_board_image_snapshot (const SandBoardImage *self,
                                GtkSnapshot *snapshot,
                                const GdkRectangle *area);
