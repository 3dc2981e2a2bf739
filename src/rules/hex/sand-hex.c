/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/hex/sand-hex.h"

#include "core/sand-text.h"

/* What stops a line that is nudged a hair to its left, and a hair to its right. A hex that the
 * line crosses is in both. */
typedef struct
{
  SandHexSet left;
  SandHexSet right;
} Line;

typedef struct
{
  char labels[SAND_N_HEXES][4];
  gint16 neighbours[SAND_N_HEXES][SAND_HEX_DIRECTIONS];
  guint8 distances[SAND_N_HEXES][SAND_N_HEXES];
  SandHexSet within[SAND_N_HEXES][SAND_HEX_MAX_DISTANCE + 1];
  Line lines[SAND_N_HEXES][SAND_N_HEXES];
} Geometry;

SandHex
sand_hex_at (int row, int column)
{
  if (row < 0 || row >= SAND_HEX_ROWS || column < 0 || column >= SAND_HEX_COLUMNS
      || (row + column) % 2 != 0)
    return SAND_HEX_NONE;

  return row / 2 * SAND_HEX_COLUMNS + row % 2 * 12 + column / 2;
}

/* With x in columns and y in thirds of a row, every corner is a pair of whole numbers. So a line
 * that runs along an edge or touches a corner does so exactly, from either end. */
static void
trace_hex (Line *line, SandHex a, SandHex b, SandHex hex)
{
  static const int corners[][2] = {
    { 0, -2 }, { 1, -1 }, { 1, 1 }, { 0, 2 }, { -1, 1 }, { -1, -1 },
  };
  const int dx = sand_hex_column (b) - sand_hex_column (a);
  const int dy = 3 * (sand_hex_row (b) - sand_hex_row (a));
  const int x = sand_hex_column (hex) - sand_hex_column (a);
  const int y = 3 * (sand_hex_row (hex) - sand_hex_row (a));
  const int along = 3 * x * dx + y * dy;
  int left = 0;
  int right = 0;

  if (along <= 0 || along >= 3 * dx * dx + dy * dy)
    return;

  for (int i = 0; i < SAND_HEX_DIRECTIONS; i++)
    {
      const int across = dx * (y + corners[i][1]) - dy * (x + corners[i][0]);

      left += across < 0;
      right += across > 0;
    }

  if (left + right == SAND_HEX_DIRECTIONS - 2 || (left > 0 && right > 0))
    {
      sand_hexes_put (&line->left, hex, left > 0);
      sand_hexes_put (&line->right, hex, right > 0);
    }
}

static void
trace_line (Geometry *geometry, SandHex a, SandHex b)
{
  const int inner = MAX (0, geometry->distances[a][b] - 1);
  SandHexSet between = sand_hexes_and (geometry->within[a][inner], geometry->within[b][inner]);
  Line line = { 0 };
  SandHex hex;

  while (sand_hexes_pop (&between, &hex))
    trace_hex (&line, a, b, hex);

  geometry->lines[a][b] = line;
  geometry->lines[b][a] = line;
}

static void
survey_hex (Geometry *geometry, SandHex hex)
{
  static const int steps[][2] = { { -1, 1 }, { 0, 2 }, { 1, 1 }, { 1, -1 }, { 0, -2 }, { -1, -1 } };
  const int row = sand_hex_row (hex);
  const int column = sand_hex_column (hex);

  g_snprintf (geometry->labels[hex], sizeof geometry->labels[hex], "%c%d", 'A' + row,
              column / 2 + 1);

  for (int i = 0; i < SAND_HEX_DIRECTIONS; i++)
    geometry->neighbours[hex][i] = (gint16) sand_hex_at (row + steps[i][0], column + steps[i][1]);

  for (SandHex other = 0; other < SAND_N_HEXES; other++)
    {
      const int rows = ABS (row - sand_hex_row (other));
      const int columns = ABS (column - sand_hex_column (other));

      geometry->distances[hex][other] = rows + MAX (0, (columns - rows) / 2);
      for (int distance = geometry->distances[hex][other]; distance <= SAND_HEX_MAX_DISTANCE;
           distance++)
        sand_hexes_add (&geometry->within[hex][distance], other);
    }
}

G_GNUC_NO_INLINE static void
survey (Geometry *geometry)
{
  for (SandHex hex = 0; hex < SAND_N_HEXES; hex++)
    survey_hex (geometry, hex);

  for (SandHex a = 0; a < SAND_N_HEXES; a++)
    for (SandHex b = 0; b < a; b++)
      trace_line (geometry, a, b);
}

static inline const Geometry *
get_geometry (void)
{
  static Geometry geometry;
  static gsize surveyed;

  if (g_once_init_enter (&surveyed))
    {
      survey (&geometry);
      g_once_init_leave (&surveyed, TRUE);
    }

  return &geometry;
}

int
sand_hex_distance (SandHex a, SandHex b)
{
  return get_geometry ()->distances[a][b];
}

SandHex
sand_hex_neighbour (SandHex hex, int direction)
{
  return get_geometry ()->neighbours[hex][direction];
}

const char *
sand_hex_label (SandHex hex)
{
  return hex >= 0 && hex < SAND_N_HEXES ? get_geometry ()->labels[hex] : NULL;
}

SandHex
sand_hex_parse (const char *label)
{
  for (SandHex hex = 0; hex < SAND_N_HEXES; hex++)
    if (g_ascii_strcasecmp (label, sand_hex_label (hex)) == 0)
      return hex;

  return SAND_HEX_NONE;
}

SandHexSet
sand_hexes_all (void)
{
  return sand_hexes_within (0, SAND_HEX_MAX_DISTANCE);
}

SandHexSet
sand_hexes_within (SandHex hex, int distance)
{
  return get_geometry ()->within[hex][MIN (distance, SAND_HEX_MAX_DISTANCE)];
}

SandHexSet
sand_hexes_grow (SandHexSet set)
{
  SandHexSet grown = { 0 };
  SandHex hex;

  while (sand_hexes_pop (&set, &hex))
    grown = sand_hexes_or (grown, sand_hexes_within (hex, 1));

  return grown;
}

char *
sand_hexes_format (SandHexSet set, const char *separator)
{
  GString *text = g_string_new (NULL);
  SandHex hex;

  while (sand_hexes_pop (&set, &hex))
    sand_text_append (text, separator, sand_hex_label (hex));

  return g_string_free (text, FALSE);
}

gboolean
sand_hex_line_is_clear (SandHex a, SandHex b, SandHexSet obstacles)
{
  const Line *line = &get_geometry ()->lines[a][b];

  return !sand_hexes_meet (line->left, obstacles) || !sand_hexes_meet (line->right, obstacles);
}

SandHexSet
sand_hex_line (SandHex a, SandHex b)
{
  const Line *line = &get_geometry ()->lines[a][b];

  return sand_hexes_or (line->left, line->right);
}
