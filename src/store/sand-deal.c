/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store/sand-deal.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

gboolean
sand_deal_is_shared (const SandSummary *a, const SandSummary *b)
{
  return a->seed == b->seed && a->system == b->system
         && (a->system->solitaire || g_strcmp0 (a->subject, b->subject) == 0);
}

gboolean
sand_deal_is_at_stake (const SandBattle *battle)
{
  return sand_battle_get_setup (battle)->uses_seed && !sand_battle_is_assisted (battle)
         && sand_battle_get_state (battle)->outcome == SAND_OUTCOME_PLAYING;
}

gboolean
sand_deal_may_give_away (const SandBattle *battle, const SandSummary *summary, GError **error)
{
  return !sand_battle_get_setup (battle)->strict
         || sand_refuse (
           error,
           _ ("That would give away the cards of “%s”, which is strict. Finish that battle first."),
           sand_summary_get_title (summary));
}

/* The player's own words are left out, since they change no card and no die. */
static gboolean
is_same_event (const SandSystem *system, const SandEvent *a, const SandEvent *b)
{
  return a->kind == b->kind && a->side == b->side
         && sand_syntax_values_equal (&system->events[a->kind], &a->details, &b->details);
}

/* The player has also seen the events that were undone. */
static guint
count_events_seen (const SandBattle *battle)
{
  const guint n_steps = sand_battle_count_steps (battle) + sand_battle_count_undone_steps (battle);
  const SandStep *last = n_steps > 0 ? sand_battle_get_step (battle, n_steps - 1) : NULL;

  return last != NULL ? last->first_event + last->n_events : 0;
}

gboolean
sand_deal_is_ahead (const SandBattle *other, const SandBattle *battle)
{
  const guint n_events = count_events_seen (other);

  if (n_events > count_events_seen (battle))
    return TRUE;

  for (guint i = 0; i < n_events; i++)
    if (!is_same_event (sand_battle_get_system (battle), sand_battle_get_event (other, i),
                        sand_battle_get_event (battle, i)))
      return TRUE;

  return FALSE;
}

/* A line has no events to compare. It is harmless if it is the battle itself at an earlier time,
 * as when that was exported, deleted and imported again. An import may change the id but keeps the
 * time of creation, which a @fresh battle can have by chance. */
static gboolean
goes_on_from (const SandSummary *summary, const SandSummary *line, gboolean fresh)
{
  if (fresh ? !g_str_equal (summary->id, line->id) : summary->created != line->created)
    return FALSE;

  return line->outcome == SAND_OUTCOME_PLAYING
           ? summary->played >= line->played && summary->turn >= line->turn
           : summary->played > line->played;
}

gboolean
sand_deal_is_ahead_in_ledger (const GPtrArray *results,
                              const SandBattle *battle,
                              const SandSummary *summary)
{
  const gboolean fresh = count_events_seen (battle) == 0;

  for (guint i = 0; i < results->len; i++)
    if (sand_deal_is_shared (results->pdata[i], summary)
        && !goes_on_from (summary, results->pdata[i], fresh))
      return TRUE;

  return FALSE;
}
