/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "report/sand-trace.h"

#include <glib/gi18n.h>

#include "report/sand-illustrator.h"

static SandTracePoint
measure (const SandIllustrator *illustrator, const SandState *state, guint position)
{
  SandTracePoint point = { position, state->turn, state->active };

  for (SandSide side = 0; side < SAND_N_SIDES; side++)
    point.values[side] =
      illustrator->measure != NULL ? illustrator->measure (state, side) : state->score[side];

  return point;
}

static gboolean
differ (const SandTracePoint *a, const SandTracePoint *b)
{
  return a->turn != b->turn || a->active != b->active
         || memcmp (a->values, b->values, sizeof a->values) != 0;
}

SandTrace *
sand_trace_new (const SandBattle *battle)
{
  const SandSetup *setup = sand_battle_get_setup (battle);
  const SandIllustrator *illustrator = sand_illustrator_for (setup->system);
  const guint n_events = sand_battle_count_events (battle);
  g_autoptr (SandState) state = sand_state_new (setup);
  SandJournal journal = { .state = state };
  SandTracePoint last = measure (illustrator, state, 0);
  SandTrace *trace = g_new0 (SandTrace, 1);

  trace->title =
    _ (illustrator->measure != NULL ? illustrator->measure_name : setup->system->score_name);
  trace->names[SAND_SIDE_FIRST] = setup->side_names[SAND_SIDE_FIRST];
  if (!setup->system->solitaire)
    trace->names[SAND_SIDE_SECOND] = setup->side_names[SAND_SIDE_SECOND];

  trace->points = g_array_new (FALSE, FALSE, sizeof (SandTracePoint));
  g_array_append_val (trace->points, last);

  for (guint i = 0; i < n_events; i++)
    {
      SandTracePoint point;

      sand_journal_add (&journal, sand_battle_get_event (battle, i));
      point = measure (illustrator, state, i + 1);

      if (differ (&point, &last) || i + 1 == n_events)
        g_array_append_val (trace->points, point);
      last = point;
    }

  return trace;
}

void
sand_trace_free (SandTrace *trace)
{
  g_array_unref (trace->points);
  g_free (trace);
}

int
sand_trace_choose_step (int range, int n_steps)
{
  static const int factors[] = { 1, 2, 5 };

  for (gint64 power = 1;; power *= 10)
    for (gsize i = 0; i < G_N_ELEMENTS (factors); i++)
      if (factors[i] * power * n_steps >= range)
        return (int) (factors[i] * power);
}
