/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/material/sand-position.h"

const char *const sand_unit_flag_words[] = {
  "ordered", "moved",   "fought", "spent",    "halted", "barred",
  "winded",  "charged", "again",  "advanced", NULL,
};

void
sand_position_set_unit (SandPosition *board, SandHex hex, SandUnit unit)
{
  board->units[hex] = unit.figures > 0 ? unit : (SandUnit){ 0 };

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    sand_hexes_put (&board->occupied[side], hex, unit.figures > 0 && unit.side == side);
}

void
sand_position_move_unit (SandPosition *board, SandHex from, SandHex to)
{
  const SandUnit unit = board->units[from];

  sand_position_set_unit (board, from, (SandUnit){ 0 });
  sand_position_set_unit (board, to, unit);

  if (sand_hexes_has (board->leaders[unit.side], from))
    {
      sand_hexes_remove (&board->leaders[unit.side], from);
      sand_hexes_add (&board->leaders[unit.side], to);
    }
}

static void
set_owner (SandHexSet sets[SAND_N_SIDES], SandHex hex, SandSide owner)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    sand_hexes_put (&sets[side], hex, side == owner);
}

static SandSide
find_owner (const SandHexSet sets[SAND_N_SIDES], SandHex hex)
{
  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    if (sand_hexes_has (sets[side], hex))
      return side;

  return SAND_SIDE_NONE;
}

void
sand_position_set_terrain (SandPosition *board, SandHex hex, int terrain, SandSide owner)
{
  if (board->terrain[hex] != terrain)
    board->links[SAND_LEVEL_TERRAIN][hex] = 0;

  sand_hexes_remove (&board->ground[board->terrain[hex]], hex);
  sand_hexes_put (&board->ground[terrain], hex, terrain != SAND_OPEN_GROUND);
  board->terrain[hex] = terrain;
  set_owner (board->works, hex, terrain != SAND_OPEN_GROUND ? owner : SAND_SIDE_NONE);
}

SandSide
sand_position_get_owner (const SandPosition *board, SandHex hex)
{
  return find_owner (board->works, hex);
}

void
sand_position_add_overlay (SandPosition *board, SandHex hex, int overlay, SandSide owner)
{
  sand_hexes_add (&board->overlays[overlay], hex);
  board->overlay_bits[hex] |= 1U << overlay;
  if (owner != SAND_SIDE_NONE)
    set_owner (board->overlay_owners, hex, owner);
}

void
sand_position_remove_overlay (SandPosition *board, SandHex hex, int overlay)
{
  sand_hexes_remove (&board->overlays[overlay], hex);
  board->overlay_bits[hex] &= ~(1U << overlay);
  if (sand_position_get_overlays (board, hex) != 0)
    return;

  set_owner (board->overlay_owners, hex, SAND_SIDE_NONE);
  board->links[SAND_LEVEL_OVERLAY][hex] = 0;
}

SandSide
sand_position_get_overlay_owner (const SandPosition *board, SandHex hex)
{
  return find_owner (board->overlay_owners, hex);
}

/* The word by which that level of @hex joins its neighbours, or "". */
static const char *
get_joint (const SandPosition *board, const SandRuleset *ruleset, SandLevel level, SandHex hex)
{
  if (level == SAND_LEVEL_TERRAIN)
    return sand_ruleset_terrain (ruleset, board->terrain[hex])->joins;

  for (int overlay = 0; overlay < ruleset->n_pieces[SAND_PIECES_OVERLAYS]; overlay++)
    if (sand_hexes_has (board->overlays[overlay], hex)
        && *sand_ruleset_overlay (ruleset, overlay)->joins != '\0')
      return sand_ruleset_overlay (ruleset, overlay)->joins;

  return "";
}

/* The two sides of @hex that look toward the further of the top and bottom edges. */
static guint
face_far_edge (const SandGrid *grid, SandHex hex)
{
  const guint upward = 1U << 5 | 1U << 0;
  const guint downward = 1U << 2 | 1U << 3;

  return sand_hex_row (grid, hex) < grid->shape.rows / 2 ? downward : upward;
}

guint
sand_position_get_links (const SandPosition *board,
                         const SandRuleset *ruleset,
                         SandLevel level,
                         SandHex hex)
{
  const char *joint = get_joint (board, ruleset, level, hex);
  guint links = board->links[level][hex];

  if (links == 0 && level == SAND_LEVEL_TERRAIN
      && sand_ruleset_terrain (ruleset, board->terrain[hex])->faced)
    return face_far_edge (board->grid, hex);

  if (links != 0 || *joint == '\0')
    return links;

  for (int direction = 0; direction < SAND_HEX_DIRECTIONS; direction++)
    {
      const SandHex next = sand_hex_neighbour (board->grid, hex, direction);

      if (next != SAND_HEX_NONE && g_str_equal (joint, get_joint (board, ruleset, level, next)))
        links |= 1U << direction;
    }

  /* Where it ends, it runs straight on. */
  if (links != 0 && (links & (links - 1)) == 0)
    links |= 1U << (g_bit_nth_lsf (links, -1) + SAND_HEX_DIRECTIONS / 2) % SAND_HEX_DIRECTIONS;

  return links;
}

SandSide
sand_position_get_leader (const SandPosition *board, SandHex hex)
{
  return find_owner (board->leaders, hex);
}

/* The place of the marker, or the first free one. */
static int
find_marker (const SandPosition *board, int kind, SandHex hex, SandHex other)
{
  int place = 0;

  while (place < board->n_markers
         && (board->markers[place].kind != kind || board->markers[place].hex != hex
             || board->markers[place].other != other))
    place++;

  return place;
}

int
sand_position_get_marker (const SandPosition *board, int kind, SandHex hex, SandHex other)
{
  const int place = find_marker (board, kind, hex, other);

  return place < board->n_markers ? board->markers[place].value : 0;
}

gboolean
sand_position_set_marker (SandPosition *board, SandMarker marker)
{
  const int place = find_marker (board, marker.kind, marker.hex, marker.other);

  if (marker.value != 0 && place < SAND_MAX_MARKERS)
    {
      board->markers[place] = marker;
      board->n_markers = MAX (board->n_markers, place + 1);
    }
  else if (marker.value == 0 && place < board->n_markers)
    {
      board->markers[place] = board->markers[--board->n_markers];
      board->markers[board->n_markers] = (SandMarker){ 0 };
    }

  return marker.value == 0 || place < SAND_MAX_MARKERS;
}

SandHexSet
sand_position_find (const SandPosition *board,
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
sand_position_count_figures (const SandPosition *board, SandSide side)
{
  SandHexSet left = board->occupied[side];
  int figures = 0;
  SandHex hex;

  while (sand_hexes_pop (&left, &hex))
    figures += board->units[hex].figures;

  return figures;
}

/* The set of @hex alone, or the empty one for SAND_HEX_NONE. It stays in registers. */
static SandHexSet
make_set (SandHex hex)
{
  const guint64 bit = G_GUINT64_CONSTANT (1) << ((guint) hex % 64);

  return (SandHexSet){ { (guint) hex / 64 == 0 ? bit : 0, (guint) hex / 64 == 1 ? bit : 0 } };
}

SandHexSet
sand_position_behind (const SandPosition *board, SandSide side, SandHex hex)
{
  const gboolean upward = side == board->top;
  const SandHex left = sand_hex_neighbour (board->grid, hex, upward ? 5 : 3);
  const SandHex right = sand_hex_neighbour (board->grid, hex, upward ? 0 : 2);

  /* At the map's side there is only one. */
  return sand_hexes_or (make_set (left), make_set (right));
}

/* The terrain, any overlays, the unit's kind and figures, and a star for a leader. The first
 * side's units are in capitals. */
static void
print_hex (const SandPosition *board, const SandRuleset *ruleset, SandHex hex, GString *text)
{
  const SandUnit *unit = &board->units[hex];
  const char kind = sand_ruleset_kind (ruleset, unit->kind)->letter;

  g_string_append_c (text, sand_ruleset_terrain (ruleset, board->terrain[hex])->letter);

  for (int overlay = 0; overlay < ruleset->n_pieces[SAND_PIECES_OVERLAYS]; overlay++)
    if (sand_hexes_has (board->overlays[overlay], hex))
      g_string_append_c (text, sand_ruleset_overlay (ruleset, overlay)->letter);

  if (unit->figures > 0)
    g_string_append_printf (
      text, "%c%d", unit->side == SAND_SIDE_FIRST ? g_ascii_toupper (kind) : g_ascii_tolower (kind),
      unit->figures);

  if (sand_position_get_leader (board, hex) != SAND_SIDE_NONE)
    g_string_append_c (text, '*');
}

char *
sand_position_print (const SandPosition *board, const SandRuleset *ruleset)
{
  const gsize margin = 2;
  const gsize column_width = 3;
  GString *text = g_string_new (NULL);

  for (int row = 0; row < board->grid->shape.rows; row++)
    {
      const gsize start = text->len;

      g_string_append_c (text, (char) ('A' + row));
      for (int column = row % 2; column < board->grid->shape.columns; column += 2)
        {
          while (text->len < start + margin + column_width * column)
            g_string_append_c (text, ' ');
          print_hex (board, ruleset, sand_hex_at (board->grid, row, column), text);
        }
      g_string_append_c (text, '\n');
    }

  return g_string_free (text, FALSE);
}
