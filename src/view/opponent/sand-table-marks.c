/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "view/opponent/sand-table-marks.h"

#include "rules/board/sand-telling.h"

void
sand_table_marks_add_digest (SandBoardPicture *picture, const SandDigest *digest)
{
  const int first_line = picture->n_lines;

  for (guint i = 0; i < digest->rows->len; i++)
    {
      const SandDigestRow *row = &g_array_index (digest->rows, SandDigestRow, i);
      const SandHex from = row->route.from;

      if (row->route.path.length > 0)
        sand_board_picture_trace (picture, row->side, from, &row->route.path);
      if (from != SAND_HEX_NONE)
        sand_board_picture_join (picture, SAND_LINE_FIRE, row->side,
                                 sand_trail_get_end (&row->route), row->target);
      else
        sand_board_picture_light (picture, SAND_LIGHT_BLAST, row->target);
      sand_board_picture_number (picture, from != SAND_HEX_NONE ? from : row->target, row->side,
                                 row->number);
    }

  for (guint i = 0; i < digest->shifts->len; i++)
    {
      const SandDigestShift *shift = &g_array_index (digest->shifts, SandDigestShift, i);

      sand_board_picture_join (picture, SAND_LINE_MOVE, shift->side, shift->from, shift->to);
    }

  for (int line = first_line; line < picture->n_lines; line++)
    picture->lines[line].raised = TRUE;
}

void
sand_table_marks_add_told (SandBoardPicture *picture, const SandOpponentState *state)
{
  SandHexSet moved =
    sand_hexes_and (state->turn.told.moved, sand_position_occupied (&state->board));
  SandHex hex;

  picture->lights[SAND_LIGHT_FAULT] = sand_telling_find_doubts (state);
  while (sand_hexes_pop (&moved, &hex))
    sand_board_picture_join (picture, SAND_LINE_MOVE, state->board.units[hex].side,
                             state->turn.told.origins[hex], hex);
}

void
sand_table_marks_add_drags (SandBoardPicture *picture,
                            const SandOpponentState *state,
                            const SandDrags *drags)
{
  const SandSide side = state->base.active;

  for (const SandTrail *route = drags->routes; route < drags->routes + drags->length; route++)
    if (sand_hexes_has (state->board.occupied[sand_side_other (side)], sand_trail_get_end (route)))
      sand_board_picture_join (picture, SAND_LINE_FIRE, side, route->from,
                               sand_trail_get_end (route));
    else
      sand_board_picture_trace (picture, side, route->from, &route->path);
}
