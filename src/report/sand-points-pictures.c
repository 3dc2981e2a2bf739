/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "report/sand-pictures.h"
#include "rules/points/sand-points-query.h"
#include "rules/points/sand-points-text.h"

#define GAP 10
#define POOL_HEIGHT 62
#define POOL_WIDTH ((SAND_SVG_WIDTH - 2 * SAND_SVG_MARGIN - GAP) / 2)
#define ORDER_WIDTH 178
#define ORDER_HEIGHT 46
#define ORDER_PITCH 197
#define ORDERS_A_ROW 3
#define MAX_MARKS 24 /* of a pool that is shown as counters too */

static int
measure (const SandState *state, SandSide side)
{
  return sand_points_state (state)->armies[side].pool;
}

static void
draw_pool (GString *svg, const SandPointsState *state, SandSide side)
{
  const SandPointsArmy *army = &state->armies[side];
  const SandBox box = { SAND_SVG_MARGIN + (int) side * (POOL_WIDTH + GAP), SAND_SVG_MARGIN,
                        POOL_WIDTH, POOL_HEIGHT };
  const int total = MAX (army->pool, sand_points_allotment (army));
  const int room = box.width - 24;

  sand_svg_open_group (svg, sand_svg_side_class (side));
  sand_svg_box (svg, "card", box, 10);
  sand_svg_text (svg, (SandSvgLabel){ "tint bold", box.x + 12, box.y + 25, 17, room - 90 }, "%s",
                 state->base.setup->side_names[side]);
  /* Translators: command points in the pool, then the allotment */
  sand_svg_text (svg, (SandSvgLabel){ "faint end", box.x + 12 + room, box.y + 25, 14, 90 },
                 C_ ("pool", "%d of %d"), army->pool, sand_points_allotment (army));
  if (total <= MAX_MARKS)
    sand_svg_tally (svg, (SandBox){ box.x + 12, box.y + 33, room, 22 }, army->pool, total);
  sand_svg_close_group (svg);
}

static void
draw_order (GString *svg, const SandPointsState *state, const SandPointsOrder *order, int x, int y)
{
  g_autofree char *name = sand_points_name_group (&state->armies[order->side], &order->units);
  const gboolean forestalled = order->fate == SAND_POINTS_FORESTALLED;
  const int middle = y + ORDER_HEIGHT / 2;

  sand_svg_open_group (svg, sand_svg_side_class (order->side));
  sand_svg_box (svg, forestalled ? "slot" : "card", (SandBox){ x, y, ORDER_WIDTH, ORDER_HEIGHT },
                8);
  sand_svg_box (svg, "tint", (SandBox){ x + 7, middle - 16, 32, 32 },
                order->side == SAND_SIDE_FIRST ? 4 : 16);
  sand_svg_text (svg, (SandSvgLabel){ "reverse bold middle", x + 23, middle + 6, 17, 32 }, "%d",
                 order->price);
  sand_svg_wrap (svg, forestalled ? "faint struck" : "bold",
                 (SandBox){ x + 43, y + 3, ORDER_WIDTH - 48, ORDER_HEIGHT - 6 }, 14, name);
  sand_svg_close_group (svg);
}

/* Oldest order first, with an arrow to each interrupt. Gives the height that it has reached. */
static int
draw_chain (GString *svg, const SandPointsState *state, int y)
{
  for (int i = 0; i < state->n_orders; i++)
    {
      const int x = SAND_SVG_MARGIN + i % ORDERS_A_ROW * ORDER_PITCH;

      if (i % ORDERS_A_ROW == 0)
        y += ORDER_HEIGHT + GAP;
      if (i > 0)
        sand_svg_path (svg, "faint", x - 13, y - ORDER_HEIGHT / 2, "M0-7l9 7l-9 7z");
      draw_order (svg, state, &state->chain[i], x, y - ORDER_HEIGHT);
    }

  return y;
}

/* A chain stays in the state until the next order or turn, so each is drawn just before that. */
static int
draw (GString *svg, const SandScene *scene)
{
  g_autoptr (SandState) state = sand_state_copy (scene->before);
  const SandPointsState *points = sand_points_state (state);
  SandJournal journal = { .state = state };
  gboolean chained = FALSE;
  int y = SAND_SVG_MARGIN + POOL_HEIGHT;

  for (guint i = scene->first_event; i < scene->end_event; i++)
    {
      const SandEvent *event = sand_battle_get_event (scene->battle, i);

      if (event->kind == SAND_POINTS_ORDERED && chained)
        y = draw_chain (svg, points, y);
      chained |= event->kind == SAND_POINTS_ORDERED;
      sand_journal_add (&journal, event);
    }

  if (chained)
    y = draw_chain (svg, points, y);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    draw_pool (svg, points, side);

  return y + SAND_SVG_MARGIN;
}

const SandPictures sand_points_pictures = {
  .system = &sand_points_system,
  .measure_name = N_ ("Command Points"),
  .measure = measure,
  .draw = draw,
};
