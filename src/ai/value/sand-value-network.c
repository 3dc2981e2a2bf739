/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/value/sand-value-network.h"

#include "ai/sand-weights.h"

#define VICTORY 12 /* in log odds */
#define N_LANES 4

/* As many numbers as any processor multiplies at once. */
typedef float Lanes
  __attribute__ ((vector_size (N_LANES * sizeof (float)), aligned (sizeof (float)), may_alias));

/* Adds to @sums each of @n_rows @rows, times its input. */
static inline void
add_rows (SandValueLayer *sums, const SandValueLayer *rows, const float *inputs, int n_rows)
{
  guint8 live[MAX ((int) SAND_N_FACTS, SAND_VALUE_WIDTH)];
  Lanes total[SAND_VALUE_WIDTH / N_LANES];
  int n_live = 0;

  /* Half of the inputs are 0, too unpredictably for a branch. */
  for (int row = 0; row < n_rows; row++)
    {
      live[n_live] = row;
      n_live += inputs[row] != 0;
    }

  memcpy (total, sums, sizeof total);
  for (int n = 0; n < n_live; n++)
    {
      const Lanes *row = (const Lanes *) rows[live[n]].items;

      /* Unrolled, the sums stay in vector registers. */
#pragma GCC unroll 64
      for (int i = 0; i < SAND_VALUE_WIDTH / N_LANES; i++)
        total[i] += inputs[live[n]] * row[i];
    }

  memcpy (sums, total, sizeof total);
}

static inline void
rectify (SandValueLayer *layer)
{
  for (int i = 0; i < SAND_VALUE_WIDTH; i++)
    layer->items[i] = layer->items[i] > 0 ? layer->items[i] : 0;
}

float
sand_value_network_run (const SandValueNetwork *network,
                        const SandSurvey *survey,
                        SandValueTrace *trace)
{
  float odds = 0;

  trace->top = (SandValueLayer){ 0 };
  add_rows (&trace->top, network->facts, survey->facts, SAND_N_FACTS);

  for (int army = 0; army < SAND_N_SIDES; army++)
    {
      SandValueLayer sums = { 0 };

      for (int piece = 0; piece < survey->n_pieces[army]; piece++)
        {
          SandValueLayer layer = { 0 };

          add_rows (&layer, network->inputs, survey->inputs[army][piece], SAND_N_INPUTS);
          rectify (&layer);
          for (int i = 0; i < SAND_VALUE_WIDTH; i++)
            sums.items[i] += SAND_VALUE_POOLING * layer.items[i];
          trace->pieces[army][piece] = layer;
        }

      trace->armies[army] = sums;
      add_rows (&trace->top, network->armies[army], sums.items, SAND_VALUE_WIDTH);
    }

  rectify (&trace->top);
  for (int i = 0; i < SAND_VALUE_WIDTH; i++)
    odds += trace->top.items[i] * network->output.items[i];

  return odds;
}

const SandValueCommittee *
sand_value_committee_for (const SandGame *game)
{
  static GData *committees;
  G_LOCK_DEFINE_STATIC (committees);
  SandValueCommittee *committee;

  G_LOCK (committees);
  committee = g_datalist_get_data (&committees, game->id);
  if (committee == NULL)
    {
      g_autofree char *name = g_strconcat ("value-", game->id, NULL);

      committee = g_new (SandValueCommittee, 1);
      sand_weights_load (name, SAND_SURVEY_SIGNATURE, (float *) committee,
                         sizeof *committee / sizeof (float));
      g_datalist_set_data (&committees, game->id, committee);
    }
  G_UNLOCK (committees);

  return committee;
}

double
sand_value_committee_judge (const SandValueCommittee *committee,
                            SandSurveyor *surveyor,
                            const SandOpponentState *state,
                            SandSide side)
{
  const SandSide winner = sand_outcome_winner (state->base.outcome);
  const SandSurvey *survey;
  SandValueTrace trace;
  double odds = 0;

  if (state->base.outcome != SAND_OUTCOME_PLAYING)
    return winner == SAND_SIDE_NONE ? 0 : winner == side ? VICTORY : -VICTORY;

  survey = sand_surveyor_survey (surveyor, state, side);
  for (int i = 0; i < SAND_VALUE_MEMBERS; i++)
    odds += sand_value_network_run (&committee->members[i], survey, &trace);

  return odds / SAND_VALUE_MEMBERS;
}
