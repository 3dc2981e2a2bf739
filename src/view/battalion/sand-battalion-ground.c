/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-ground.h"

#include <glib/gi18n.h>

#include "view/battalion/sand-battalion-paint.h"
#include "view/battalion/sand-battalion-strokes.h"
#include "view/common/sand-art.h"
#include "view/common/sand-emblems.h"

#define CARDS_PER_EDGE 12

typedef struct
{
  cairo_t *cr;
  const SandBattalionGeometry *geometry;
  const SandBattalionState *state;
} Ground;

static void
add_box (const Ground *ground, const graphene_rect_t *box, double radius)
{
  sand_art_rounded_rectangle (ground->cr, box->origin.x, box->origin.y, box->size.width,
                              box->size.height, radius * ground->geometry->scale);
}

/* Makes @x, @y of @box, as fractions, the origin, in the units of the plan. */
static void
begin_at (const Ground *ground, const graphene_rect_t *box, double x, double y)
{
  cairo_save (ground->cr);
  cairo_translate (ground->cr, box->origin.x + x * box->size.width,
                   box->origin.y + y * box->size.height);
  cairo_scale (ground->cr, ground->geometry->scale, ground->geometry->scale);
}

static void
draw_slot (const Ground *ground, const graphene_rect_t *box)
{
  const double dash = 5 * ground->geometry->scale;

  add_box (ground, box, SAND_BATTALION_CARD_RADIUS);
  sand_palette_use_faded (ground->cr, SAND_COLOUR_FAINT_INK, 0.06);
  cairo_fill_preserve (ground->cr);
  sand_palette_use_faded (ground->cr, SAND_COLOUR_FAINT_INK, 0.55);
  cairo_set_line_width (ground->cr, 1.2);
  cairo_set_dash (ground->cr, &dash, 1, 0);
  cairo_stroke (ground->cr);
  cairo_set_dash (ground->cr, NULL, 0, 0);
}

static void
draw_company (const Ground *ground, SandBattalionCompany company)
{
  static const GdkRGBA white = { 1, 1, 1, 1 };
  g_autofree char *title =
    g_strdup_printf (_ ("%s Company"), sand_battalion_company_name (company));
  cairo_t *cr = ground->cr;

  begin_at (ground, &ground->geometry->companies[company], 0, 0);
  sand_art_rounded_rectangle (cr, 0, 0, 230, 25, 6);
  gdk_cairo_set_source_rgba (cr, sand_battalion_company_colour (company));
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, &white);
  sand_battalion_paint_text (cr, title, &(SandBattalionLettering){ 115, 12.5, 170, 14.5, TRUE });
  cairo_translate (cr, 15, 12.8);
  sand_battalion_paint_badge (cr, company, &white, sand_battalion_company_colour (company));
  cairo_restore (cr);
}

/* The places that the run still has to fill; the last of them wins a medal. */
static void
draw_open_places (const Ground *ground)
{
  const SandBattalionRun run = sand_battalion_run (ground->state);
  const gboolean earns =
    run.length == 0 || sand_battalion_objectives_left (ground->state, run.company) > 0;

  for (int strength = run.strength + 1; strength <= SAND_BATTALION_RUN; strength++)
    {
      const graphene_rect_t box =
        sand_battalion_geometry_card (ground->geometry, ground->state, SAND_BATTALION_ZONE_LINE,
                                      ground->state->n_line + strength - run.strength - 1);
      const char number[] = { (char) ('0' + strength), '\0' };

      draw_slot (ground, &box);
      begin_at (ground, &box, 0.5, 0.5);
      sand_palette_use_faded (ground->cr, SAND_COLOUR_FAINT_INK, 0.4);

      if (strength == SAND_BATTALION_RUN && earns)
        sand_emblem_draw (sand_emblem_find ("medal"), ground->cr, 0, 0, 56);
      else
        sand_battalion_paint_text (ground->cr, number,
                                   &(SandBattalionLettering){ 0, 0, 60, 42, TRUE });
      cairo_restore (ground->cr);
    }
}

/* Its number is its key, and the roll with which a sniper hits it. */
static void
draw_hand_place (const Ground *ground, int place)
{
  const graphene_rect_t box =
    sand_battalion_geometry_card (ground->geometry, ground->state, SAND_BATTALION_ZONE_HAND, place);
  const char number[] = { (char) ('1' + place), '\0' };

  if (place >= ground->state->n_hand)
    draw_slot (ground, &box);

  begin_at (ground, &box, 0, 0);
  sand_palette_use_faded (ground->cr, SAND_COLOUR_FAINT_INK, 0.8);
  sand_battalion_paint_text (ground->cr, number, &(SandBattalionLettering){ 6, -15, 12, 14, TRUE });
  cairo_restore (ground->cr);
}

static void
draw_mat (const Ground *ground)
{
  add_box (ground, &ground->geometry->line, 12);
  sand_palette_use_faded (ground->cr, SAND_COLOUR_CARD, 0.55);
  cairo_fill_preserve (ground->cr);
  sand_palette_use (ground->cr, SAND_COLOUR_LINE);
  cairo_set_line_width (ground->cr, 1);
  cairo_stroke (ground->cr);

  if (!sand_battalion_geometry_is_spread (ground->state))
    draw_open_places (ground);
}

/* The edges of the cards under the top one show how thick a pile is. */
static void
draw_pile (const Ground *ground, graphene_rect_t box, int size)
{
  const float step = 1.3F * ground->geometry->scale;
  graphene_rect_t hidden;

  graphene_rect_inset_r (&box, 2, 2, &hidden);
  draw_slot (ground, &hidden);

  /* The top card may still be on its way, so its place is left clear. */
  cairo_save (ground->cr);
  cairo_rectangle (ground->cr, box.origin.x, box.origin.y, 2 * box.size.width, 2 * box.size.height);
  add_box (ground, &box, SAND_BATTALION_CARD_RADIUS);
  cairo_set_fill_rule (ground->cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (ground->cr);

  for (int edge = (size + CARDS_PER_EDGE - 2) / CARDS_PER_EDGE; edge > 0; edge--)
    {
      const float offset = step * (float) MIN (edge, 8);

      add_box (ground,
               &GRAPHENE_RECT_INIT (box.origin.x + offset / 2, box.origin.y + offset,
                                    box.size.width, box.size.height),
               SAND_BATTALION_CARD_RADIUS);
      cairo_set_source_rgb (ground->cr, 0.93, 0.9, 0.8);
      cairo_fill_preserve (ground->cr);
      cairo_set_source_rgba (ground->cr, 0.2, 0.2, 0.1, 0.5);
      cairo_set_line_width (ground->cr, 0.7);
      cairo_stroke (ground->cr);
    }

  cairo_restore (ground->cr);
}

/* A ring of twelve parts, filled as the objectives fall. */
static void
draw_score (const Ground *ground)
{
  const int points = sand_battalion_points (ground->state);
  const double part = 2 * G_PI / SAND_BATTALION_VICTORY;
  g_autofree char *number = g_strdup_printf ("%d", points);
  cairo_t *cr = ground->cr;

  begin_at (ground, &ground->geometry->tools, 0.5, 0.27);
  cairo_set_line_width (cr, 9);

  for (int i = 0; i < SAND_BATTALION_VICTORY; i++)
    {
      cairo_arc (cr, 0, 0, 43, part * (i + 0.07) - G_PI_2, part * (i + 0.93) - G_PI_2);
      sand_palette_use_faded (cr, i < points ? SAND_COLOUR_GOLD : SAND_COLOUR_FAINT_INK,
                              i < points ? 1 : 0.2);
      cairo_stroke (cr);
    }

  sand_palette_use (cr, SAND_COLOUR_INK);
  sand_battalion_paint_text (cr, number, &(SandBattalionLettering){ 0, -7, 60, 34, TRUE });
  sand_palette_use (cr, SAND_COLOUR_FAINT_INK);
  /* Translators: under the number of objectives taken */
  sand_battalion_paint_text (cr, _ ("of 12"), &(SandBattalionLettering){ 0, 18, 56, 14, TRUE });
  cairo_restore (cr);
}

void
sand_battalion_draw_ground (cairo_t *cr,
                            const SandBattalionGeometry *geometry,
                            const SandBattalionState *state)
{
  const Ground ground = { cr, geometry, state };

  for (SandBattalionCompany company = 0; company < SAND_BATTALION_N_COMPANIES; company++)
    draw_company (&ground, company);

  for (int place = 0; place < SAND_BATTALION_HAND; place++)
    draw_hand_place (&ground, place);

  draw_mat (&ground);
  draw_pile (&ground, geometry->deck, sand_battalion_deck_size (state));
  draw_pile (&ground, geometry->discards, state->discards.size);

  /* The ending tells the score, and would half cover the ring. */
  if (state->base.outcome == SAND_OUTCOME_PLAYING)
    draw_score (&ground);
}
