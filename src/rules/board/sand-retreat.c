/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/board/sand-retreat.h"

#include "rules/board/sand-board-rules.h"

static void
survey_from (SandRetreats *retreats,
             const SandOpponentState *state,
             SandSide side,
             SandHex here,
             SandPassageFunc passage)
{
  SandHexSet *row = &retreats->rows[retreats->depth + 1];
  SandHexSet behind = sand_position_behind (&state->board, side, here);
  SandHex next;

  while (sand_hexes_pop (&behind, &next))
    {
      const SandPassage way = passage (state, retreats->start, here, next);
      const int hazards = retreats->hazards[here] + (way == SAND_PASSAGE_HAZARD);

      if (way == SAND_PASSAGE_CLOSED
          || (sand_hexes_has (*row, next) && retreats->hazards[next] <= hazards))
        continue;

      sand_hexes_add (row, next);
      sand_hexes_put (&retreats->havens, next, way == SAND_PASSAGE_HAVEN);
      retreats->before[next] = here;
      retreats->hazards[next] = hazards;
    }
}

void
sand_retreats_survey (SandRetreats *retreats,
                      const SandOpponentState *state,
                      SandSide side,
                      SandHex start,
                      int steps,
                      SandPassageFunc passage)
{
  retreats->start = start;
  retreats->rows[0] = sand_hexes_only (start);
  retreats->havens = retreats->ends = (SandHexSet){ 0 };
  retreats->hazards[start] = 0;

  for (retreats->depth = 0; retreats->depth < MIN (steps, SAND_MAX_ROWS - 1); retreats->depth++)
    {
      SandHexSet frontier = sand_hexes_minus (retreats->rows[retreats->depth], retreats->havens);
      SandHex here;

      retreats->rows[retreats->depth + 1] = (SandHexSet){ 0 };
      while (sand_hexes_pop (&frontier, &here))
        survey_from (retreats, state, side, here, passage);

      if (!sand_hexes_any (retreats->rows[retreats->depth + 1]))
        break;
    }
}

static void
allow_ends (SandRetreats *retreats, SandHexSet ends, int shortfall)
{
  SandHex end;

  while (sand_hexes_pop (&ends, &end))
    if (!sand_hexes_has (retreats->ends, end) || shortfall < retreats->shortfalls[end])
      {
        sand_hexes_add (&retreats->ends, end);
        retreats->shortfalls[end] = shortfall;
      }
}

void
sand_retreats_allow (SandRetreats *retreats, int least, int most)
{
  SandHexSet clean = { 0 };

  for (int steps = 0; steps <= MIN (most, retreats->depth); steps++)
    clean = sand_hexes_or (clean, steps >= least
                                    ? retreats->rows[steps]
                                    : sand_hexes_and (retreats->rows[steps], retreats->havens));

  if (sand_hexes_any (clean))
    allow_ends (retreats, clean, 0);
  else
    allow_ends (retreats, retreats->rows[retreats->depth], least - retreats->depth);
}

SandHexSet
sand_retreats_get_choices (const SandRetreats *retreats, int figures)
{
  SandHexSet left = retreats->ends;
  SandHex end;

  while (sand_hexes_pop (&left, &end))
    if (retreats->shortfalls[end] < figures)
      return retreats->ends;

  return sand_hexes_any (retreats->ends) ? sand_hexes_only (sand_hexes_first (retreats->ends))
                                         : left;
}

SandList
sand_retreats_get_path (const SandRetreats *retreats, SandHex end)
{
  SandList path = { 0 };

  for (SandHex hex = end; hex != retreats->start; hex = retreats->before[hex])
    path.length++;

  for (int step = path.length - 1; step >= 0; step--, end = retreats->before[end])
    path.items[step] = (gint16) end;

  return path;
}

void
sand_retreat_along (SandJournal *journal, SandHex start, const SandList *path, SandCause cause)
{
  const SandSide side = sand_opponent_journal_state (journal)->board.units[start].side;
  SandRetreatedDetails retreat = { start, .via = *path, .cause = cause };

  if (path->length == 0)
    {
      sand_opponent_emit (journal, SAND_OPPONENT_STOOD, side, .stood = { start });
      return;
    }

  retreat.to = path->items[--retreat.via.length];
  sand_opponent_emit (journal, SAND_OPPONENT_RETREATED, side, .retreated = retreat);
  sand_board_pass_objectives (journal, retreat.to, path);
}
