/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-board.h"

const char *const sand_section_words[] = { "left", "centre", "right", NULL };

void
sand_trench_board_set_unit (SandTrenchBoard *board, SandHex hex, SandTrenchUnit unit)
{
  board->units[hex] = unit.figures > 0 ? unit : (SandTrenchUnit){ 0 };

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    sand_hexes_put (&board->occupied[side], hex, unit.figures > 0 && unit.side == side);
}

void
sand_trench_board_move_unit (SandTrenchBoard *board, SandHex from, SandHex to)
{
  const SandTrenchUnit unit = board->units[from];

  sand_trench_board_set_unit (board, from, (SandTrenchUnit){ 0 });
  sand_trench_board_set_unit (board, to, unit);
}

void
sand_trench_board_set_terrain (SandTrenchBoard *board,
                               SandHex hex,
                               SandTerrain terrain,
                               SandSide owner)
{
  sand_hexes_remove (&board->ground[board->terrain[hex]], hex);
  sand_hexes_put (&board->ground[terrain], hex, terrain != SAND_TERRAIN_OPEN);
  board->terrain[hex] = terrain;

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    sand_hexes_put (&board->works[side], hex, side == owner && terrain != SAND_TERRAIN_OPEN);
}

SandSide
sand_trench_board_get_owner (const SandTrenchBoard *board, SandHex hex)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (sand_hexes_has (board->works[side], hex))
      return side;

  return SAND_SIDE_NONE;
}

SandHexSet
sand_trench_board_find (const SandTrenchBoard *board,
                        SandSide side,
                        SandUnitFlags with,
                        SandUnitFlags without)
{
  SandHexSet left = board->occupied[side];
  SandHexSet found = { 0 };
  SandHex hex;

  while (sand_hexes_pop (&left, &hex))
    if ((board->units[hex].flags & (with | without)) == with)
      sand_hexes_add (&found, hex);

  return found;
}

int
sand_trench_board_count_figures (const SandTrenchBoard *board, SandSide side)
{
  SandHexSet left = board->occupied[side];
  int figures = 0;
  SandHex hex;

  while (sand_hexes_pop (&left, &hex))
    figures += board->units[hex].figures;

  return figures;
}

SandHexSet
sand_trench_section (const SandTrenchBoard *board, SandSide side, SandSection section)
{
  static const int bounds[] = {
    0,
    SAND_SECTION_FIRST_LINE,
    SAND_SECTION_SECOND_LINE,
    SAND_HEX_COLUMNS,
  };
  static SandHexSet from_the_bottom[SAND_N_SECTIONS];
  static gsize drawn;

  if (g_once_init_enter (&drawn))
    {
      for (int i = 0; i < SAND_N_SECTIONS; i++)
        for (SandHex hex = 0; hex < SAND_N_HEXES; hex++)
          if (sand_hex_column (hex) >= bounds[i] && sand_hex_column (hex) <= bounds[i + 1])
            sand_hexes_add (&from_the_bottom[i], hex);
      g_once_init_leave (&drawn, TRUE);
    }

  return from_the_bottom[board->top == side ? sand_section_facing (section) : section];
}

/* The terrain, any wire, then the unit's kind and figures. The first side is in capitals. */
static void
print_hex (const SandTrenchBoard *board, SandHex hex, GString *text)
{
  static const char terrains[SAND_N_TERRAINS + 1] = ".=o&#@%^";
  static const char kinds[SAND_N_SIDES][SAND_TRENCH_N_KINDS + 1] = { "IBGM", "ibgm" };
  const SandTrenchUnit *unit = &board->units[hex];

  g_string_append_c (text, terrains[board->terrain[hex]]);
  if (sand_hexes_has (board->wire, hex))
    g_string_append_c (text, 'x');
  if (unit->figures > 0)
    g_string_append_printf (text, "%c%d", kinds[unit->side][unit->kind], unit->figures);
}

char *
sand_trench_board_print (const SandTrenchBoard *board)
{
  const gsize margin = 2;
  const gsize column_width = 3;
  GString *text = g_string_new (NULL);

  for (int row = 0; row < SAND_HEX_ROWS; row++)
    {
      const gsize start = text->len;

      g_string_append_c (text, (char) ('A' + row));
      for (int column = row % 2; column < SAND_HEX_COLUMNS; column += 2)
        {
          while (text->len < start + margin + column_width * column)
            g_string_append_c (text, ' ');
          print_hex (board, sand_hex_at (row, column), text);
        }
      g_string_append_c (text, '\n');
    }

  return g_string_free (text, FALSE);
}
