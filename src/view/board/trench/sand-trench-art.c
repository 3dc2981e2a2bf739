/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/board/sand-game-art.h"

#include <glib/gi18n.h>

/* clang-format off */
static const SandEmblem kinds[] = {
  { "infantry",
    "M22 56 C22 14 78 14 78 56 L98 66 C98 74 2 74 2 66 Z", "M30 76 C38 94 62 94 70 76" },
  { "bombers",
    "O44 64 30; M50 34 L60 22 L76 34 L68 48 Z", "M72 22 L76 6 M80 28 L94 16 M84 38 L97 38" },
  { "machine-gun",
    "M4 24 H36 V28 H82 V34 H99 V42 H82 V48 H36 V54 H14 V44 H4 Z; M34 46 H50 V62 H34 Z",
    "M42 58 L14 88 M42 58 L70 88 M42 58 V84" },
  { "mortar",
    "M12 72 L60 6 L80 20 L32 86 Z; M2 84 H52 V95 H2 Z", "M60 42 L82 90 M72 91 H94" },
  { "tank",
    "M2 62 L14 40 L84 26 C98 26 102 40 96 48 L74 78 H12 Z; M38 26 H56 V36 H38 Z", "M60 52 H99" },
  { "field-gun",
    "M30 46 L94 18 L99 30 L36 60 Z; M56 20 H64 V48 H56 Z; O50 70 7", "O50 70 22 M34 62 L4 90" },
  { "cavalry",
    "M24 92 C24 66 48 60 48 46 L26 54 L14 42 L42 16 L46 4 L58 14 C86 22 88 60 82 92 Z" },
  { NULL },
};
/* clang-format on */

static const SandGroundArt ground[] = {
  { "hill", .draw_region = sand_map_draw_hills, .flat = TRUE },
  { "marsh", sand_map_draw_marsh, .flat = TRUE },
  { "lake", .draw_region = sand_map_draw_lake, .flat = TRUE },
  { "trench", .draw_region = sand_map_draw_trenches },
  { "crater", sand_map_draw_craters },
  { "forest", sand_map_draw_forest },
  { "bunker", sand_map_draw_bunker },
  { "building", sand_map_draw_village },
  { "rubble", sand_map_draw_ruins },
  { "wire", sand_map_draw_wire },
  { NULL },
};

static const SandSpareArt spares[] = {
  { SAND_PIECES_KINDS, "tank", N_ ("Tank") },
  { SAND_PIECES_KINDS, "field-gun", N_ ("Field Gun") },
  { SAND_PIECES_KINDS, "cavalry", N_ ("Cavalry") },
  { SAND_PIECES_TERRAINS, "marsh", N_ ("Marsh") },
  { SAND_PIECES_TERRAINS, "lake", N_ ("Lake") },
  { 0 },
};

const SandGameArt sand_trench_art = { .ground = ground, .kinds = kinds, .spares = spares };
