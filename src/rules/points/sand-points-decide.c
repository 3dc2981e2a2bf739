/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/points/sand-points-private.h"

/* A unit that is not on the roster joins it when first named. */
static SandList
muster (SandJournal *journal, SandSide side, const char *text)
{
  const SandPointsArmy *army = &sand_points_state (journal->state)->armies[side];
  g_auto (GStrv) names = sand_points_split (text);
  SandList units = { 0 };

  for (char **name = names; *name != NULL; name++)
    {
      if (sand_points_find_unit (army, *name) < 0)
        sand_emit (journal, SAND_POINTS_UNIT_ADDED, side,
                   { .text = g_intern_string (*name),
                     .choice = SAND_POINTS_NORMAL,
                     .extra = SAND_POINTS_OTHER_ARM });

      sand_list_append (&units, sand_points_find_unit (army, *name));
    }

  return units;
}

static void
bid (SandJournal *journal, SandPointsEventKind kind, const SandArgs *args)
{
  const SandSide side = sand_points_bidder (sand_points_state (journal->state));
  const SandList units = muster (journal, side, args->text);

  sand_emit (journal, kind, side,
             { .list = units, .amount = args->amount, .note = args->note, .reason = args->reason });
}

static void
decline (SandJournal *journal, int reason)
{
  const SandPointsState *state = sand_points_state (journal->state);
  const SandSide side = sand_points_bidder (state);
  const SandPointsReason obstacle = sand_points_find_obstacle (state, side);

  sand_emit (journal, SAND_POINTS_DECLINED, side,
             { .reason = obstacle != SAND_POINTS_NO_REASON ? (int) obstacle : reason });
}

/* An order whose units are all gone cannot have been carried out. */
static void
resolve (SandJournal *journal, gboolean forestalled)
{
  const SandPointsState *state = sand_points_state (journal->state);
  const SandPointsOrder *top = sand_points_top (state);

  sand_emit (journal,
             forestalled || sand_points_is_void (state, top) ? SAND_POINTS_ORDER_FORESTALLED
                                                             : SAND_POINTS_CARRIED_OUT,
             top->side);
}

/* A pool is refilled at the end of its own side's turn, and leftover points do not add up. */
static void
end_turn (SandJournal *journal)
{
  const SandPointsState *state = sand_points_state (journal->state);
  const SandSide side = state->base.active;

  sand_emit (journal, SAND_POINTS_REFILLED, side,
             { .amount = sand_points_allotment (&state->armies[side]),
               .reason = (int) sand_points_find_obstacle (state, side) });
  sand_emit (journal, SAND_POINTS_TURN_BEGUN, sand_side_other (side));
}

/* Where distance counts, the units of a fallen commander are far from any until marked near. */
static void
kill_commander (SandJournal *journal, SandSide side, const char *word)
{
  const SandPointsArmy *army = &sand_points_state (journal->state)->armies[side];
  const int commander = sand_points_find_commander (army, word);

  sand_emit (journal, SAND_POINTS_COMMANDER_KILLED, side, { .unit = commander });

  if (!sand_points_setup (journal->state->setup)->distance_surcharge)
    return;

  for (int i = 0; i < army->n_units; i++)
    if (army->units[i].commander == commander && !army->units[i].far && !army->units[i].removed)
      sand_emit (journal, SAND_POINTS_UNIT_STRAYED, side, { .unit = i });
}

static void
change_unit (SandJournal *journal, SandPointsEventKind kind, SandSide side, const SandArgs *args)
{
  const SandPointsArmy *army = &sand_points_state (journal->state)->armies[side];

  sand_emit (journal, kind, side,
             { .unit = sand_points_find_unit (army, args->text), .choice = args->choice });
}

static void
keep_books (SandJournal *journal, const SandAction *action)
{
  static const SandPointsEventKind results[SAND_POINTS_N_ACTIONS] = {
    [SAND_POINTS_REMOVE_UNIT] = SAND_POINTS_UNIT_REMOVED,
    [SAND_POINTS_FAR] = SAND_POINTS_UNIT_STRAYED,
    [SAND_POINTS_NEAR] = SAND_POINTS_UNIT_REJOINED,
    [SAND_POINTS_IMPORTANCE] = SAND_POINTS_IMPORTANCE_CHANGED,
    [SAND_POINTS_RESTORE_UNIT] = SAND_POINTS_UNIT_RESTORED,
    [SAND_POINTS_SET_POINTS] = SAND_POINTS_POOL_CORRECTED,
    [SAND_POINTS_SET_ALLOTMENT] = SAND_POINTS_ALLOTMENT_CORRECTED,
    [SAND_POINTS_SET_ACTIVE] = SAND_POINTS_ACTIVE_CORRECTED,
  };
  const SandPointsState *state = sand_points_state (journal->state);
  const SandArgs *args = &action->args;
  const SandSide side = args->owner;

  if (action->kind == SAND_POINTS_ADD_UNIT)
    sand_emit (journal, SAND_POINTS_UNIT_ADDED, side,
               { .text = args->text, .choice = args->choice, .extra = args->extra });
  else if (action->kind == SAND_POINTS_KILL)
    kill_commander (journal, side, args->text);
  else if (action->kind == SAND_POINTS_REVIVE)
    sand_emit (journal, SAND_POINTS_COMMANDER_REVIVED, side,
               { .unit = sand_points_find_commander (&state->armies[side], args->text) });
  else if (args->text != NULL)
    change_unit (journal, results[action->kind], side, args);
  else
    sand_emit (journal, results[action->kind], side, { .amount = args->amount });
}

/* A side that began with no roster may have units on the table that were never named here. */
static void
end_if_wiped_out (SandJournal *journal, SandSide side)
{
  const SandPointsArmy *army = &sand_points_state (journal->state)->armies[side];

  for (int unit = 0; unit < army->n_units; unit++)
    if (!army->units[unit].removed)
      return;

  if (sand_points_setup (journal->state->setup)->armies[side].n_units > 0)
    sand_emit (journal, SAND_POINTS_ENDED, SAND_SIDE_NONE,
               { .choice = (int) sand_outcome_won_by (sand_side_other (side)) });
}

void
sand_points_decide (SandJournal *journal, const SandAction *action)
{
  const SandPointsState *state = sand_points_state (journal->state);
  const SandArgs *args = &action->args;

  switch (action->kind)
    {
    case SAND_POINTS_ORDER:
      bid (journal, SAND_POINTS_ORDERED, args);
      break;
    case SAND_POINTS_INTERRUPT:
      bid (journal, SAND_POINTS_INTERRUPTED, args);
      break;
    case SAND_POINTS_THREAT:
      sand_emit (journal, SAND_POINTS_THREAT_TOLD, sand_points_bidder (state),
                 { .choice = args->choice });
      break;
    case SAND_POINTS_DECLINE:
      decline (journal, args->reason);
      break;
    case SAND_POINTS_RESOLVE:
    case SAND_POINTS_FORESTALL:
      resolve (journal, action->kind == SAND_POINTS_FORESTALL);
      break;
    case SAND_POINTS_END_TURN:
      end_turn (journal);
      break;
    case SAND_POINTS_HALT:
      sand_emit (journal, SAND_POINTS_HALTED, state->base.active);
      break;
    case SAND_POINTS_SUBSTITUTE:
      change_unit (journal, SAND_POINTS_UNIT_SUBSTITUTED, sand_points_top (state)->side, args);
      break;
    case SAND_POINTS_FINISH:
      sand_emit (journal, SAND_POINTS_ENDED, SAND_SIDE_NONE, { .choice = args->choice });
      break;
    case SAND_POINTS_REMOVE_UNIT:
      keep_books (journal, action);
      end_if_wiped_out (journal, args->owner);
      break;
    default:
      keep_books (journal, action);
    }
}
