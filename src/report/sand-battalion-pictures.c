/* SPDX-License-Identifier: GPL-3.0-or-later */

#include <glib/gi18n.h>

#include "report/sand-pictures.h"
#include "rules/battalion/sand-battalion.h"

#define GAP 8
#define INNER_WIDTH (SAND_SVG_WIDTH - 2 * SAND_SVG_MARGIN)
#define COMPANY_HEIGHT 54
#define CARD_WIDTH 88
#define CARD_HEIGHT 66
#define CARDS_A_ROW 6

static void
draw_company (GString *svg, const SandBattalionState *state, SandBattalionCompany company)
{
  const int pitch = (INNER_WIDTH + GAP) / SAND_BATTALION_N_COMPANIES;
  const SandBox box = { SAND_SVG_MARGIN + (int) company * pitch, SAND_SVG_MARGIN, pitch - GAP,
                        COMPANY_HEIGHT };

  sand_svg_open_group (svg, sand_battalion_company_words[company]);
  sand_svg_box (svg, "card", box, 8);
  sand_svg_wrap (svg, "tint bold", (SandBox){ box.x, box.y + 4, box.width, 22 }, 15,
                 sand_battalion_company_name (company));
  sand_svg_tally (svg, (SandBox){ box.x + box.width / 2 - 33, box.y + 27, 66, 22 },
                  state->taken[company], SAND_BATTALION_OBJECTIVES);
  sand_svg_close_group (svg);
}

static void
draw_unit (GString *svg, int card, int x, int y)
{
  const SandBattalionCompany company = sand_battalion_company_of (card);

  sand_svg_open_group (svg, sand_battalion_company_words[company]);
  sand_svg_box (svg, "card", (SandBox){ x, y, CARD_WIDTH, CARD_HEIGHT }, 7);
  sand_svg_box (svg, "tint", (SandBox){ x + 3, y + 3, CARD_WIDTH - 6, 21 }, 5);
  sand_svg_wrap (svg, "reverse bold", (SandBox){ x + 3, y + 3, CARD_WIDTH - 6, 21 }, 14,
                 sand_battalion_company_name (company));
  sand_svg_wrap (svg, "bold", (SandBox){ x + 3, y + 26, CARD_WIDTH - 6, CARD_HEIGHT - 28 }, 14,
                 sand_battalion_type_name (sand_battalion_type_of (card)));
  sand_svg_close_group (svg);
}

/* Gives the height that it has reached. An empty row shows one empty place. */
static int
draw_row (GString *svg, const char *title, const SandBattalionUnit *units, int n_units, int y)
{
  sand_svg_text (svg, (SandSvgLabel){ "faint bold", SAND_SVG_MARGIN, y + 20, 14, INNER_WIDTH / 2 },
                 "%s", title);
  y += 28;

  if (n_units == 0)
    sand_svg_box (svg, "slot", (SandBox){ SAND_SVG_MARGIN, y, CARD_WIDTH, CARD_HEIGHT }, 7);

  for (int place = 0; place < n_units; place++)
    {
      if (place > 0 && place % CARDS_A_ROW == 0)
        y += CARD_HEIGHT + GAP;
      draw_unit (svg, units[place].card, SAND_SVG_MARGIN + place % CARDS_A_ROW * (CARD_WIDTH + GAP),
                 y);
    }

  return y + CARD_HEIGHT;
}

static int
draw (GString *svg, const SandScene *scene)
{
  const SandBattalionState *state = sand_battalion_state (scene->state);
  const int left = sand_battalion_deck_size (state);
  int y = SAND_SVG_MARGIN + COMPANY_HEIGHT;

  for (SandBattalionCompany company = 0; company < SAND_BATTALION_N_COMPANIES; company++)
    draw_company (svg, state, company);

  sand_svg_text (
    svg,
    (SandSvgLabel){ "faint end", SAND_SVG_WIDTH - SAND_SVG_MARGIN, y + 20, 14, INNER_WIDTH / 2 },
    ngettext ("%d card left", "%d cards left", left), left);
  y = draw_row (svg, _ ("The line"), state->line, state->n_line, y);
  y = draw_row (svg, _ ("The hand"), state->hand, state->n_hand, y);

  return y + SAND_SVG_MARGIN;
}

const SandPictures sand_battalion_pictures = {
  .system = &sand_battalion_system,
  .draw = draw,
};
