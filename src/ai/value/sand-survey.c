/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/value/sand-surveyor-private.h"

#include <string.h>

SandSurveyor *
sand_surveyor_new (const SandEvaluator *evaluator)
{
  SandSurveyor *surveyor = g_new (SandSurveyor, 1);

  surveyor->evaluator = evaluator;
  surveyor->knows_closed = FALSE;
  surveyor->walked = (SandHexSet){ 0 };
  sand_exchanges_init (&surveyor->exchanges);

  return surveyor;
}

void
sand_surveyor_free (SandSurveyor *surveyor)
{
  g_free (surveyor);
}

static void
find_closed (SandSurveyor *surveyor)
{
  const SandOpponentState *state = &surveyor->exchanges.calm;
  SandHexSet units = sand_position_occupied (&state->board);
  SandHex hex;

  surveyor->knows_closed = TRUE;
  surveyor->closed = sand_hexes_all (state->board.grid);
  while (sand_hexes_any (surveyor->closed) && sand_hexes_pop (&units, &hex))
    surveyor->closed =
      sand_hexes_and (surveyor->closed, surveyor->evaluator->find_closed (state, hex));
}

const SandHexSet *
sand_surveyor_walk (SandSurveyor *surveyor, SandHex hex)
{
  const SandGrid *grid = surveyor->exchanges.calm.board.grid;
  SandHexSet *within = surveyor->within[hex];
  SandHexSet latest = sand_hexes_only (hex);

  if (!surveyor->knows_closed)
    find_closed (surveyor);
  if (!sand_hexes_any (surveyor->closed))
    return grid->within[hex];
  if (sand_hexes_has (surveyor->walked, hex))
    return within;

  sand_hexes_add (&surveyor->walked, hex);
  within[0] = latest;
  for (int steps = 1; steps < SAND_FAR; steps++)
    {
      within[steps] = sand_hexes_or (within[steps - 1], sand_hexes_grow (grid, latest));
      latest =
        sand_hexes_minus (sand_hexes_minus (within[steps], within[steps - 1]), surveyor->closed);
    }

  return within;
}

const SandSurvey *
sand_surveyor_survey (SandSurveyor *surveyor, const SandOpponentState *state, SandSide side)
{
  const SandSide sides[] = { side, sand_side_other (side) };
  SandSurvey *survey = &surveyor->survey;

  sand_exchanges_find (&surveyor->exchanges, surveyor->evaluator, state, side);

  memset (survey->facts, 0, sizeof survey->facts);
  for (int army = 0; army < SAND_N_SIDES; army++)
    {
      survey->n_pieces[army] = surveyor->exchanges.n_pieces[sides[army]];
      memset (survey->inputs[army], 0, survey->n_pieces[army] * sizeof survey->inputs[army][0]);
    }

  sand_surveyor_state_facts (surveyor, state, side);
  for (int army = 0; army < SAND_N_SIDES; army++)
    sand_surveyor_describe_pieces (surveyor, sides[army], army);

  return survey;
}
