/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/board/sand-board-tiles.h"

#include <math.h>

#define TILE 256

typedef struct
{
  SandBoardTiles *tiles;
  graphene_rect_t area; /* in pixels from the map's corner */
  GskRenderNode *picture;
} Tile;

struct _SandBoardTiles
{
  GtkWidget *widget;
  SandBoardGround ground;
  double scale;
  GArray *kept; /* of Tile */
};

static void
clear_tile (gpointer data)
{
  Tile *tile = data;

  gsk_render_node_unref (tile->picture);
}

SandBoardTiles *
sand_board_tiles_new (GtkWidget *widget)
{
  SandBoardTiles *self = g_new0 (SandBoardTiles, 1);

  self->widget = widget;
  self->kept = g_array_new (FALSE, FALSE, sizeof (Tile));
  g_array_set_clear_func (self->kept, clear_tile);

  return self;
}

void
sand_board_tiles_free (SandBoardTiles *self)
{
  g_array_unref (self->kept);
  g_free (self);
}

void
sand_board_tiles_forget (SandBoardTiles *self)
{
  g_array_set_size (self->kept, 0);
}

static void
forget_where (SandBoardTiles *self, const graphene_rect_t *area, gboolean inside)
{
  for (guint i = self->kept->len; i > 0; i--)
    if (graphene_rect_intersection (&g_array_index (self->kept, Tile, i - 1).area, area, NULL)
        == (inside != FALSE))
      g_array_remove_index_fast (self->kept, i - 1);
}

static gboolean
differs_at (const SandBoardGround *a, const SandBoardGround *b, SandHex hex)
{
  const SandHexSet pairs[][2] = {
    { a->works[0], b->works[0] },
    { a->works[1], b->works[1] },
    { a->exits[0], b->exits[0] },
    { a->exits[1], b->exits[1] },
    { a->wire, b->wire },
    { a->no_mans_land, b->no_mans_land },
    { a->objectives, b->objectives },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (sand_hexes_has (pairs[i][0], hex) != sand_hexes_has (pairs[i][1], hex))
      return TRUE;

  return a->terrain[hex] != b->terrain[hex];
}

static void
forget_changes (SandBoardTiles *self, const SandBoardGround *ground, double scale)
{
  /* A new length of trench can change how those beside it join up. */
  const double spill = 4 * SAND_MAP_RADIUS;

  if (scale != self->scale || ground->turned != self->ground.turned
      || ground->top != self->ground.top)
    sand_board_tiles_forget (self);

  for (SandHex hex = 0; hex < SAND_N_HEXES; hex++)
    if (differs_at (ground, &self->ground, hex))
      {
        const SandPoint centre = sand_map_centre (hex, ground->turned);

        forget_where (self,
                      &GRAPHENE_RECT_INIT ((centre.x - spill) * scale, (centre.y - spill) * scale,
                                           2 * spill * scale, 2 * spill * scale),
                      TRUE);
      }

  self->ground = *ground;
  self->scale = scale;
}

static void
paint_tile (cairo_t *cr, gconstpointer data)
{
  const Tile *tile = data;

  cairo_translate (cr, -tile->area.origin.x, -tile->area.origin.y);
  cairo_scale (cr, tile->tiles->scale, tile->tiles->scale);
  sand_map_draw_ground (cr, tile->tiles->widget, &tile->tiles->ground);
}

static const Tile *
get_tile (SandBoardTiles *self, int x, int y)
{
  const int width = MIN (TILE, (int) ceil (SAND_MAP_WIDTH * self->scale) - x);
  const int height = MIN (TILE, (int) ceil (SAND_MAP_HEIGHT * self->scale) - y);
  Tile tile = { self, GRAPHENE_RECT_INIT (x, y, width, height) };

  for (guint i = 0; i < self->kept->len; i++)
    if (graphene_rect_equal (&g_array_index (self->kept, Tile, i).area, &tile.area))
      return &g_array_index (self->kept, Tile, i);

  tile.picture = sand_map_paint (self->widget, width, height, paint_tile, &tile);
  g_array_append_val (self->kept, tile);

  return &g_array_index (self->kept, Tile, self->kept->len - 1);
}

void
sand_board_tiles_snapshot (SandBoardTiles *self,
                           GtkSnapshot *snapshot,
                           const SandBoardGround *ground,
                           double scale,
                           SandPoint origin)
{
  const int width = gtk_widget_get_width (self->widget);
  const int height = gtk_widget_get_height (self->widget);
  const double right = MIN (SAND_MAP_WIDTH * scale, width - origin.x);
  const double bottom = MIN (SAND_MAP_HEIGHT * scale, height - origin.y);

  forget_changes (self, ground, scale);
  forget_where (
    self,
    &GRAPHENE_RECT_INIT (-origin.x - TILE, -origin.y - TILE, width + 2 * TILE, height + 2 * TILE),
    FALSE);

  for (int y = (int) MAX (0, -origin.y) / TILE * TILE; y < bottom; y += TILE)
    for (int x = (int) MAX (0, -origin.x) / TILE * TILE; x < right; x += TILE)
      {
        const Tile *tile = get_tile (self, x, y);

        gtk_snapshot_save (snapshot);
        gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (origin.x + x, origin.y + y));
        gtk_snapshot_append_node (snapshot, tile->picture);
        gtk_snapshot_restore (snapshot);
      }
}
