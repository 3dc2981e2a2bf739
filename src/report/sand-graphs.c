/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/sand-graphs.h"

#include <glib/gi18n.h>
#include <math.h>

#include "core/sand-text.h"
#include "report/sand-svg.h"

static const SandBox plot = { 44, 44, SAND_SVG_WIDTH - 44 - 20, 130 };

#define TRACE_HEIGHT 204
#define LUCK_HEIGHT 214
#define LABEL_PITCH 34

static const SandScoreHistoryPoint *
get_point (const SandScoreHistory *history, guint index)
{
  return &g_array_index (history->points, SandScoreHistoryPoint, index);
}

static int
place_x (const SandScoreHistory *history, guint index)
{
  const gint64 end = MAX (1, get_point (history, history->points->len - 1)->position);

  return plot.x + (int) (plot.width * (gint64) get_point (history, index)->position / end);
}

static int
place_y (double value, double top)
{
  return plot.y + plot.height - (int) round (plot.height * MAX (value, 0) / top);
}

/* Gives the value at the top of the grid. */
static int
draw_grid (GString *svg, int highest)
{
  const int step = sand_score_history_choose_step (highest, 5);
  const int top = MAX (1, (highest + step - 1) / step) * step;

  for (int value = 0; value <= top; value += step)
    {
      const int y = place_y (value, top);

      sand_svg_box (svg, "rule", (SandBox){ plot.x, y, plot.width, 1 }, 0);
      sand_svg_text (svg, (SandSvgLabel){ "faint end", plot.x - 8, y + 4, 12, plot.x }, "%d",
                     value);
    }

  return top;
}

static void
draw_turns (GString *svg, const SandScoreHistory *history)
{
  int free_from = 0;

  for (guint i = 0; i < history->points->len; i++)
    {
      const int x = place_x (history, i);
      const int turn = get_point (history, i)->turn;

      if (x < free_from || (i > 0 && turn == get_point (history, i - 1)->turn))
        continue;

      sand_svg_text (
        svg, (SandSvgLabel){ "faint middle", x, plot.y + plot.height + 19, 12, LABEL_PITCH }, "%d",
        turn);
      free_from = x + LABEL_PITCH;
    }
}

static void
draw_series (GString *svg, const SandScoreHistory *history, SandSide side, int top)
{
  const int legend_x = plot.x + (int) side * plot.width / 2;
  g_autoptr (GString) path = g_string_new (NULL);

  g_string_printf (path, "M%d %d", plot.x, place_y (get_point (history, 0)->values[side], top));
  for (guint i = 1; i < history->points->len; i++)
    if (get_point (history, i)->values[side] != get_point (history, i - 1)->values[side])
      g_string_append_printf (path, "H%dV%d", place_x (history, i),
                              place_y (get_point (history, i)->values[side], top));
  g_string_append_printf (path, "H%d", plot.x + plot.width);

  sand_svg_open_group (svg, sand_svg_side_class (side));
  sand_svg_path (svg, "series", 0, 0, path->str);
  g_string_append_printf (path, "V%dH%dZ", plot.y + plot.height, plot.x);
  sand_svg_path (svg, "wash", 0, 0, path->str);
  sand_svg_path (svg, "series", legend_x, 21, "M0 0h26");
  sand_svg_text (svg, (SandSvgLabel){ "tint bold", legend_x + 34, 26, 14, plot.width / 2 - 44 },
                 "%s", history->names[side]);
  sand_svg_close_group (svg);
}

int
sand_graph_draw_history (GString *svg, const SandScoreHistory *history)
{
  int highest = 0;
  int top;

  for (guint i = 0; i < history->points->len; i++)
    for (SandSide side = 0; side < SAND_N_SIDES; side++)
      highest = MAX (highest, get_point (history, i)->values[side]);

  top = draw_grid (svg, highest);
  draw_turns (svg, history);

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (history->names[side] != NULL)
      draw_series (svg, history, side, top);

  return TRACE_HEIGHT;
}

int
sand_graph_draw_luck (GString *svg, const SandLuck *luck)
{
  const int pitch = plot.width / luck->die->n_faces;
  double highest = 0;
  int top;

  for (int face = 0; face < luck->die->n_faces; face++)
    highest = fmax (highest, fmax (luck->rolled[face], sand_luck_get_expected (luck, face)));
  top = draw_grid (svg, (int) ceil (highest));

  sand_svg_open_group (svg, sand_svg_side_class (luck->side));
  sand_svg_box (svg, "tint", (SandBox){ plot.x, 14, 14, 14 }, 3);
  sand_svg_text (svg, (SandSvgLabel){ "", plot.x + 22, 26, 14, 150 }, "%s", _ ("Rolled"));
  sand_svg_box (svg, "gold", (SandBox){ plot.x + 180, 19, 26, 4 }, 2);
  sand_svg_text (svg, (SandSvgLabel){ "", plot.x + 214, 26, 14, 150 }, "%s", _ ("Expected"));

  for (int face = 0; face < luck->die->n_faces; face++)
    {
      const int x = plot.x + face * pitch;
      const int foot = plot.y + plot.height;
      const int head = place_y (luck->rolled[face], top);
      const int expected = place_y (sand_luck_get_expected (luck, face), top);

      sand_svg_box (svg, "tint", (SandBox){ x + pitch / 4, head, pitch / 2, foot - head }, 3);
      sand_svg_box (svg, "gold", (SandBox){ x + pitch / 8, expected - 2, pitch * 3 / 4, 4 }, 2);
      sand_svg_wrap (svg, "bold", (SandBox){ x, foot + 2, pitch, 34 }, 14,
                     sand_text_translate (luck->die->faces[face].name));
    }

  sand_svg_close_group (svg);

  return LUCK_HEIGHT;
}
