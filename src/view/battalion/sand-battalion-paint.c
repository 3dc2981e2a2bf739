/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/battalion/sand-battalion-paint.h"

#include <glib/gi18n.h>

#include "view/battalion/sand-battalion-emblems.h"
#include "view/battalion/sand-battalion-strokes.h"
#include "view/common/sand-art.h"

#define WIDTH SAND_BATTALION_CARD_WIDTH
#define HEIGHT SAND_BATTALION_CARD_HEIGHT
#define BAND 24
#define RULE_HEIGHT 45
#define MAX_TEXT_SCALE 1.3

#define RGB(hex)                                                                                   \
  {                                                                                                \
    (float) ((hex) >> 16) / 255, (float) (((hex) >> 8) & 0xff) / 255, (float) ((hex) &0xff) / 255, \
      1                                                                                            \
  }

static const char star[] =
  "M0 -21 L4.7 -6.5 L20 -6.5 L7.6 2.5 L12.3 17 L0 8 L-12.3 17 L-7.6 2.5 L-20 -6.5 L-4.7 -6.5 Z";

static const GdkRGBA paper = RGB (0xf8f1de);
static const GdkRGBA white = RGB (0xfffdf6);
static const GdkRGBA ink = RGB (0x26261f);
static const GdkRGBA olive = RGB (0x4b5330);
static const GdkRGBA night = RGB (0x262223);
static const GdkRGBA flame = RGB (0xf0812a);
static const GdkRGBA blood = RGB (0xa8231b);
static const GdkRGBA metals[] = { RGB (0xd9975b), RGB (0xdde2e6), RGB (0xf7cf4f) };

const GdkRGBA *
sand_battalion_company_colour (SandBattalionCompany company)
{
  static const GdkRGBA colours[] = {
    RGB (0xb23f2c),
    RGB (0x2b5f94),
    RGB (0x40722f),
    RGB (0x9c6c08),
  };

  return &colours[company];
}

static GdkRGBA
mix (const GdkRGBA *a, const GdkRGBA *b, float share_of_b)
{
  return (GdkRGBA){
    a->red + (b->red - a->red) * share_of_b,
    a->green + (b->green - a->green) * share_of_b,
    a->blue + (b->blue - a->blue) * share_of_b,
    1,
  };
}

static void
paint (cairo_t *cr, GdkRGBA colour, const char *path, double width)
{
  gdk_cairo_set_source_rgba (cr, &colour);
  sand_battalion_paint_path (cr, path, width);
}

static void
fill_box (cairo_t *cr, GdkRGBA colour, double y, double width, double height)
{
  gdk_cairo_set_source_rgba (cr, &colour);
  cairo_rectangle (cr, 0, y, width, height);
  cairo_fill (cr);
}

static void
letter (cairo_t *cr, GdkRGBA colour, const char *text, SandBattalionLettering lettering)
{
  gdk_cairo_set_source_rgba (cr, &colour);
  sand_battalion_paint_text (cr, text, &lettering);
}

static void
begin_card (cairo_t *cr, GdkRGBA colour, double width, double height)
{
  sand_art_rounded_rectangle (cr, 0, 0, width, height, width * SAND_BATTALION_CARD_RADIUS / WIDTH);
  cairo_clip (cr);
  fill_box (cr, colour, 0, width, height);
}

static void
frame (cairo_t *cr, GdkRGBA colour, float inset, double width, double height)
{
  gdk_cairo_set_source_rgba (cr, &colour);
  sand_art_rounded_rectangle (cr, inset, inset, width - 2 * inset, height - 2 * inset,
                              MAX (2, width * SAND_BATTALION_CARD_RADIUS / WIDTH - inset));
  cairo_set_line_width (cr, 0.9);
  cairo_stroke (cr);
}

static void
move_and_scale (cairo_t *cr, double x, double y, double scale)
{
  cairo_translate (cr, x, y);
  cairo_scale (cr, scale, scale);
}

void
sand_battalion_paint_badge (cairo_t *cr,
                            SandBattalionCompany company,
                            const GdkRGBA *shape,
                            const GdkRGBA *mark)
{
  static const char *const shapes[] = {
    "O0 0 8.8",
    "M-7.8 -7.8 L7.8 -7.8 L7.8 7.8 L-7.8 7.8 Z",
    "M0 -10 L10.6 8 L-10.6 8 Z",
    "M0 -10.2 L10.2 0 L0 10.2 L-10.2 0 Z",
  };
  const gboolean triangle = company == SAND_BATTALION_CHARLIE;

  paint (cr, *shape, shapes[company], 0);
  letter (cr, *mark, sand_battalion_company_letter (company),
          (SandBattalionLettering){ 0, triangle ? 2.2 : 0, 14, triangle ? 10 : 11.5, TRUE });
}

static void
paint_badge_at (cairo_t *cr, int card, double x, double y, double scale)
{
  cairo_save (cr);
  move_and_scale (cr, x, y, scale);
  sand_battalion_paint_badge (cr, sand_battalion_company_of (card), &paper,
                              sand_battalion_company_colour (sand_battalion_company_of (card)));
  cairo_restore (cr);
}

static void
paint_emblem (cairo_t *cr, int card, GdkRGBA behind, double x, double y, double scale)
{
  const GdkRGBA tones[] = { sand_battalion_is_fire (card) ? paper : ink, behind, flame };

  cairo_save (cr);
  move_and_scale (cr, x, y, scale);
  sand_battalion_draw_card_emblem (cr, card, tones);
  cairo_restore (cr);
}

/* A low sun behind hills, in tints of the company's colour, with the ground at @ground. */
static void
paint_scenery (cairo_t *cr, const GdkRGBA *colour, double ground)
{
  fill_box (cr, mix (&white, colour, 0.3F), BAND, WIDTH, ground - BAND);

  cairo_save (cr);
  cairo_translate (cr, 0, ground);
  paint (cr, mix (&white, colour, 0.18F), "O50 -24 38", 0);
  paint (cr, mix (&paper, colour, 0.04F), "O50 -24 27", 0);
  paint (cr, mix (&paper, colour, 0.36F),
         "M0 -20 C14 -27 26 -14 44 -13 C64 -12 78 -26 100 -21 L100 0 L0 0 Z", 0);
  paint (cr, mix (&paper, colour, 0.52F), "M0 -7 C30 -12 60 -3 100 -9 L100 0 L0 0 Z", 0);
  cairo_restore (cr);

  fill_box (cr, paper, ground, WIDTH, HEIGHT - ground);
  fill_box (cr, mix (colour, &ink, 0.55F), ground - 0.5, WIDTH, 4);
}

static double
get_text_scale (const SandBattalionFace *face)
{
  return face->rule != NULL ? CLAMP (face->text_scale, 1, MAX_TEXT_SCALE) : 1;
}

/* The height that a larger rule takes from the picture. It has more lines, and each is taller. */
static double
get_growth (const SandBattalionFace *face)
{
  return RULE_HEIGHT * (get_text_scale (face) * get_text_scale (face) - 1);
}

static void
paint_wording (cairo_t *cr, const SandBattalionFace *face, GdkRGBA heading, GdkRGBA rule)
{
  if (face->rule == NULL)
    letter (cr, heading, face->heading, (SandBattalionLettering){ 50, 125, 90, 12, TRUE });
  else
    letter (cr, rule, face->rule,
            (SandBattalionLettering){ 50, 115 - get_growth (face) / 2, 90,
                                      10 * get_text_scale (face), FALSE,
                                      RULE_HEIGHT + get_growth (face) });
}

static void
paint_unit (cairo_t *cr, const SandBattalionFace *face)
{
  const GdkRGBA *colour = sand_battalion_company_colour (sand_battalion_company_of (face->card));
  const GdkRGBA *own = sand_battalion_company_colour (sand_battalion_company_of (face->printed));
  const double ground = face->rule != NULL ? 87 - get_growth (face) : 106;
  const double scale = 0.88 - get_growth (face) / 66;

  begin_card (cr, paper, WIDTH, HEIGHT);
  paint_scenery (cr, colour, ground);
  paint_emblem (cr, face->card, mix (&paper, colour, 0.12F), 50 - 50 * scale, ground - 66 * scale,
                scale);

  fill_box (cr, *colour, 0, WIDTH, BAND);
  paint_badge_at (cr, face->card, 14, 12.4, 0.94);
  letter (cr, paper, sand_battalion_type_name (sand_battalion_type_of (face->card)),
          (SandBattalionLettering){ 61, 12, 68, 12, TRUE });

  /* An attached card keeps a tab of the company that it came from. */
  if (face->printed != face->card)
    {
      paint (cr, *own, "M3 24 L19 24 L19 43 L11 39.5 L3 43 Z", 0);
      paint_badge_at (cr, face->printed, 11, 31.5, 0.56);
    }

  paint_wording (cr, face, mix (colour, &ink, 0.25F), ink);
  frame (cr, (GdkRGBA){ 0, 0, 0, 0.3F }, 0.4F, WIDTH, HEIGHT);
}

static void
paint_fire (cairo_t *cr, const SandBattalionFace *face)
{
  const double middle = face->rule != NULL ? 57 - get_growth (face) / 2 : 67;
  const double scale = 0.82 - get_growth (face) / 70;
  const GdkRGBA glow = mix (&night, &blood, 0.42F);

  begin_card (cr, night, WIDTH, HEIGHT);

  cairo_save (cr);
  cairo_translate (cr, 50, middle);
  paint (cr, mix (&night, &blood, 0.1F), "O0 0 54", 0);
  paint (cr, mix (&night, &blood, 0.24F), "O0 0 42", 0);
  paint (cr, glow, "O0 0 30", 0);
  cairo_restore (cr);
  paint_emblem (cr, face->card, night, 50 - 50 * scale, middle - 35 * scale, scale);

  fill_box (cr, mix (&night, &blood, 0.7F), 0, WIDTH, BAND);
  letter (cr, paper, sand_battalion_card_name (face->card),
          (SandBattalionLettering){ 50, 12, 90, 12, TRUE });
  paint_wording (cr, face, flame, paper);
  frame (cr, mix (&night, &flame, 0.5F), 0.4F, WIDTH, HEIGHT);
}

SandBattalionFace
sand_battalion_face_of (const SandBattalionDeck *deck, SandBattalionUnit unit, gboolean with_rule)
{
  SandBattalionFace face = { unit.card, unit.printed, _ ("Enemy Fire") };

  if (!sand_battalion_is_fire (unit.card))
    face.heading =
      sand_battalion_ability_name (deck->abilities[sand_battalion_type_of (unit.card)]);

  if (with_rule)
    face.rule =
      sand_battalion_is_fire (unit.card)
        ? sand_battalion_effect_rule (deck->effects[sand_battalion_fire_of (unit.card)])
        : sand_battalion_ability_rule (deck->abilities[sand_battalion_type_of (unit.card)]);

  return face;
}

void
sand_battalion_paint_face (cairo_t *cr, const SandBattalionFace *face)
{
  cairo_save (cr);

  if (sand_battalion_is_fire (face->card))
    paint_fire (cr, face);
  else
    paint_unit (cr, face);

  cairo_restore (cr);
}

void
sand_battalion_paint_back (cairo_t *cr)
{
  cairo_save (cr);
  begin_card (cr, olive, WIDTH, HEIGHT);

  for (int row = -2; row < 12; row++)
    {
      cairo_save (cr);
      cairo_translate (cr, 0, row * 14);
      paint (cr, mix (&olive, &ink, 0.22F), "M-4 30 L50 4 L104 30", 5);
      cairo_restore (cr);
    }

  paint (cr, mix (&olive, &ink, 0.3F), "O50 70 33", 0);
  paint (cr, paper, "O50 70 28", 2.6);
  frame (cr, mix (&olive, &paper, 0.7F), 5, WIDTH, HEIGHT);
  frame (cr, mix (&olive, &ink, 0.6F), 0.4F, WIDTH, HEIGHT);
  move_and_scale (cr, 50, 70, 1.24);
  paint (cr, paper, star, 0);
  cairo_restore (cr);
}

void
sand_battalion_paint_bar (cairo_t *cr, const SandBattalionFace *face)
{
  fill_box (cr, (GdkRGBA){ 0.85F, 0.83F, 0.78F, 0.55F }, BAND, WIDTH, 66.5 - get_growth (face));
  paint (cr, paper, "O84 39 11.5", 0);
  paint (cr, blood, "O84 39 8.4 M78 33 L90 45", 2.8);
}

void
sand_battalion_paint_hit (cairo_t *cr)
{
  static const char cross[] = "M28 42 L72 86 M72 42 L28 86";

  cairo_save (cr);
  begin_card (cr, (GdkRGBA){ 0.2F, 0.03F, 0.02F, 0.4F }, WIDTH, HEIGHT);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  paint (cr, paper, cross, 15);
  paint (cr, blood, cross, 10);
  cairo_restore (cr);
}

void
sand_battalion_paint_chip (cairo_t *cr, int card, int copies)
{
  const gboolean fire = sand_battalion_is_fire (card);
  const GdkRGBA *colour =
    fire ? &blood : sand_battalion_company_colour (sand_battalion_company_of (card));
  const GdkRGBA behind = fire ? night : mix (&paper, colour, 0.16F);
  char count[8];

  g_snprintf (count, sizeof count, "%d", copies);

  cairo_save (cr);
  begin_card (cr, behind, SAND_BATTALION_CHIP_WIDTH, SAND_BATTALION_CHIP_HEIGHT);
  paint_emblem (cr, card, behind, 3, 7, 0.46);
  paint (cr, *colour, "M0 39 L60 39 L60 44 L0 44 Z M42 0 L60 0 L60 17 L47 17 C44 17 42 15 42 12 Z",
         0);
  letter (cr, paper, count, (SandBattalionLettering){ 51.2, 8.5, 16, 13, TRUE });
  cairo_restore (cr);
}

void
sand_battalion_paint_objective (cairo_t *cr,
                                SandBattalionCompany company,
                                int index,
                                SandBattalionSite site)
{
  const GdkRGBA *colour = sand_battalion_company_colour (company);
  const GdkRGBA behind = mix (&paper, colour, 0.07F);
  const GdkRGBA tones[] = { mix (colour, &ink, 0.35F), behind, flame };
  const char number[] = { (char) ('1' + index), '\0' };

  cairo_save (cr);
  begin_card (cr, behind, SAND_BATTALION_TILE_WIDTH, SAND_BATTALION_TILE_HEIGHT);
  paint (cr, *colour, "M0 0 L20 0 L20 12 C20 16 17 19 13 19 L0 19 Z", 0);
  letter (cr, paper, number, (SandBattalionLettering){ 10, 9.5, 16, 12.5, TRUE });
  letter (cr, ink, sand_battalion_site_name (site),
          (SandBattalionLettering){ 36.5, 78, 67, 12, TRUE });
  frame (cr, mix (&paper, colour, 0.6F), 0.4F, SAND_BATTALION_TILE_WIDTH,
         SAND_BATTALION_TILE_HEIGHT);

  move_and_scale (cr, 6.5, 25, 0.6);
  sand_battalion_draw_objective_emblem (cr, site, tones);
  cairo_restore (cr);
}

/* A star whose points are each lit on one side. */
static void
paint_star (cairo_t *cr, const GdkRGBA *metal)
{
  paint (cr, mix (metal, &ink, 0.55F), star, 1.6);
  paint (cr, *metal, star, 0);

  for (int point = 0; point < 5; point++)
    {
      paint (cr, mix (metal, &ink, 0.26F), "M0 0 L0 -21 L4.72 -6.49 Z", 0);
      cairo_rotate (cr, 2 * G_PI / 5);
    }
}

void
sand_battalion_paint_medal (cairo_t *cr, SandBattalionCompany company, int index)
{
  const GdkRGBA *colour = sand_battalion_company_colour (company);
  const GdkRGBA velvet = mix (colour, &ink, 0.5F);
  const GdkRGBA *metal = &metals[index];

  cairo_save (cr);
  begin_card (cr, velvet, SAND_BATTALION_TILE_WIDTH, SAND_BATTALION_TILE_HEIGHT);
  frame (cr, mix (&velvet, metal, 0.65F), 3, SAND_BATTALION_TILE_WIDTH, SAND_BATTALION_TILE_HEIGHT);

  cairo_translate (cr, SAND_BATTALION_TILE_WIDTH / 2.0, 0);
  paint (cr, mix (&velvet, colour, 0.5F), "O0 60 27", 0);
  paint (cr, paper, "M-14 0 L14 0 L14 25 L5 35 L-5 35 L-14 25 Z", 0);
  paint (cr, *colour,
         "M-11.5 0 L-3.5 0 L-3.5 35 L-5 35 L-11.5 27.8 Z "
         "M11.5 0 L3.5 0 L3.5 35 L5 35 L11.5 27.8 Z",
         0);
  paint (cr, *metal, "O0 37 3", 1.5);

  cairo_translate (cr, 0, 61);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_star (cr, metal);
  cairo_restore (cr);
}

void
sand_battalion_paint_wreath (cairo_t *cr, int points)
{
  static const char leaves[] = "M0 40 C-4 32 -11 29 -17 30 C-14 37 -7 41 0 40 Z "
                               "M0 41 C-6 39 -14 41 -18 46 C-11 49 -4 47 0 41 Z";
  const GdkRGBA *metal =
    &metals[points == SAND_BATTALION_VICTORY ? 2 : points >= SAND_BATTALION_VICTORY - 2];
  const GdkRGBA won = mix (&metals[2], &olive, points == SAND_BATTALION_VICTORY ? 0.2F : 0.7F);

  for (int leaf = 0; leaf < SAND_BATTALION_VICTORY; leaf++)
    {
      const int pair = leaf / 2;

      cairo_save (cr);
      cairo_scale (cr, leaf % 2 == 0 ? 1 : -1, 1);
      cairo_rotate (cr, 0.06 + 0.41 * pair);
      paint (cr, leaf < points ? won : (GdkRGBA){ 0.5F, 0.5F, 0.45F, 0.25F }, leaves, 0);
      cairo_restore (cr);
    }

  cairo_save (cr);
  cairo_scale (cr, 1.3, 1.3);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_star (cr, metal);
  cairo_restore (cr);
}

void
sand_battalion_paint_fan (cairo_t *cr)
{
  const int cards[] = {
    sand_battalion_fire_card (SAND_BATTALION_ARTILLERY),
    sand_battalion_unit_card (SAND_BATTALION_DOG, SAND_BATTALION_RECON),
    sand_battalion_unit_card (SAND_BATTALION_CHARLIE, SAND_BATTALION_MORTAR),
    sand_battalion_unit_card (SAND_BATTALION_BAKER, SAND_BATTALION_INFANTRY),
    sand_battalion_unit_card (SAND_BATTALION_ABLE, SAND_BATTALION_TANK),
  };

  for (int i = 0; i < (int) G_N_ELEMENTS (cards); i++)
    {
      cairo_save (cr);
      cairo_translate (cr, 0, 270);
      cairo_rotate (cr, 0.165 * (i - 2));
      cairo_translate (cr, -WIDTH / 2.0, -352);
      sand_battalion_paint_face (cr, &(SandBattalionFace){ cards[i], cards[i], "" });
      cairo_restore (cr);
    }
}
