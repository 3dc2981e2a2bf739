/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/points/sand-points-private.h"

#define emit(journal, ...)                                                                         \
  sand_journal_add (journal, &(const SandPointsEvent){ { __VA_ARGS__ } }.base)

/* A unit that is not on the roster joins it when first named. */
static SandList
find_or_add_units (SandJournal *journal, SandSide side, const char *text)
{
  const SandPointsArmy *army = &sand_points_state (journal->state)->armies[side];
  g_auto (GStrv) names = sand_points_split (text);
  SandList units = { 0 };

  for (char **name = names; *name != NULL; name++)
    {
      if (sand_points_find_unit (army, *name) < 0)
        emit (journal, SAND_POINTS_UNIT_ADDED, side,
              .added = { g_intern_string (*name), SAND_POINTS_NORMAL, SAND_POINTS_OTHER_ARM });

      sand_list_append (&units, sand_points_find_unit (army, *name));
    }

  return units;
}

static void
bid (SandJournal *journal, SandPointsEventKind kind, const SandPointsBid *offer)
{
  const SandSide side = sand_points_bidder (sand_points_state (journal->state));
  const SandList units = find_or_add_units (journal, side, offer->units);

  emit (journal, kind, side, .order = { units, offer->price, offer->intent, offer->reason });
}

static void
decline (SandJournal *journal, SandPointsReason reason)
{
  const SandPointsState *state = sand_points_state (journal->state);
  const SandSide side = sand_points_bidder (state);
  const SandPointsReason obstacle = sand_points_find_obstacle (state, side);

  emit (journal, SAND_POINTS_DECLINED, side,
        .declined = { obstacle != SAND_POINTS_NO_REASON ? obstacle : reason });
}

/* An order whose units are all gone cannot have been carried out. */
static void
resolve (SandJournal *journal, gboolean forestalled)
{
  const SandPointsState *state = sand_points_state (journal->state);
  const SandPointsOrder *top = sand_points_top (state);

  emit (journal,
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

  emit (journal, SAND_POINTS_REFILLED, side,
        .refilled = { .pool = sand_points_allotment (&state->armies[side]),
                      .reason = sand_points_find_obstacle (state, side) });
  emit (journal, SAND_POINTS_TURN_BEGUN, sand_side_other (side));
}

/* Where distance counts, the units of a fallen commander are far from any until marked near. */
static void
kill_commander (SandJournal *journal, SandSide side, const char *word)
{
  const SandPointsArmy *army = &sand_points_state (journal->state)->armies[side];
  const int commander = sand_points_find_commander (army, word);

  emit (journal, SAND_POINTS_COMMANDER_KILLED, side, .commander = { commander });

  if (!sand_points_setup (journal->state->setup)->distance_surcharge)
    return;

  for (int i = 0; i < army->n_units; i++)
    if (army->units[i].commander == commander && !army->units[i].far && !army->units[i].removed)
      emit (journal, SAND_POINTS_UNIT_STRAYED, side, .unit = { i });
}

static int
find_unit (const SandJournal *journal, SandPointsNamed unit)
{
  return sand_points_find_unit (&sand_points_state (journal->state)->armies[unit.side], unit.name);
}

static void
change_unit (SandJournal *journal, SandPointsEventKind kind, SandPointsNamed unit)
{
  emit (journal, kind, unit.side, .unit = { find_unit (journal, unit) });
}

static void
revive_commander (SandJournal *journal, SandSide side, const char *word)
{
  const SandPointsArmy *army = &sand_points_state (journal->state)->armies[side];

  emit (journal, SAND_POINTS_COMMANDER_REVIVED, side,
        .commander = { sand_points_find_commander (army, word) });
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
    emit (journal, SAND_POINTS_ENDED, SAND_SIDE_NONE,
          .ended = { sand_outcome_won_by (sand_side_other (side)) });
}

void
sand_points_decide (SandJournal *journal, const SandAction *base_action)
{
  const SandPointsState *state = sand_points_state (journal->state);
  const SandPointsAction *action = sand_points_action (base_action);

  switch (action->kind)
    {
    case SAND_POINTS_ORDER:
      bid (journal, SAND_POINTS_ORDERED, &action->bid);
      break;
    case SAND_POINTS_INTERRUPT:
      bid (journal, SAND_POINTS_INTERRUPTED, &action->bid);
      break;
    case SAND_POINTS_THREAT:
      emit (journal, SAND_POINTS_THREAT_TOLD, sand_points_bidder (state), .threat = action->threat);
      break;
    case SAND_POINTS_DECLINE:
      decline (journal, action->decline.reason);
      break;
    case SAND_POINTS_RESOLVE:
    case SAND_POINTS_FORESTALL:
      resolve (journal, action->kind == SAND_POINTS_FORESTALL);
      break;
    case SAND_POINTS_GO_AHEAD:
      decline (journal, SAND_POINTS_NO_REASON);
      resolve (journal, FALSE);
      break;
    case SAND_POINTS_END_TURN:
      end_turn (journal);
      break;
    case SAND_POINTS_HALT:
      emit (journal, SAND_POINTS_HALTED, state->base.active);
      break;
    case SAND_POINTS_SUBSTITUTE:
      change_unit (journal, SAND_POINTS_UNIT_SUBSTITUTED,
                   (SandPointsNamed){ sand_points_top (state)->side, action->substitute.name });
      break;
    case SAND_POINTS_FINISH:
      emit (journal, SAND_POINTS_ENDED, SAND_SIDE_NONE, .ended = action->finish);
      break;
    case SAND_POINTS_ADD_UNIT:
      emit (journal, SAND_POINTS_UNIT_ADDED, action->add_unit.side, .added = action->add_unit.unit);
      break;
    case SAND_POINTS_REMOVE_UNIT:
      change_unit (journal, SAND_POINTS_UNIT_REMOVED, action->unit);
      end_if_wiped_out (journal, action->unit.side);
      break;
    case SAND_POINTS_FAR:
      change_unit (journal, SAND_POINTS_UNIT_STRAYED, action->unit);
      break;
    case SAND_POINTS_NEAR:
      change_unit (journal, SAND_POINTS_UNIT_REJOINED, action->unit);
      break;
    case SAND_POINTS_RESTORE_UNIT:
      change_unit (journal, SAND_POINTS_UNIT_RESTORED, action->unit);
      break;
    case SAND_POINTS_IMPORTANCE:
      emit (journal, SAND_POINTS_IMPORTANCE_CHANGED, action->mark.unit.side,
            .marked = { find_unit (journal, action->mark.unit), action->mark.importance });
      break;
    case SAND_POINTS_KILL:
      kill_commander (journal, action->commander.side, action->commander.name);
      break;
    case SAND_POINTS_REVIVE:
      revive_commander (journal, action->commander.side, action->commander.name);
      break;
    case SAND_POINTS_SET_POINTS:
      emit (journal, SAND_POINTS_POOL_CORRECTED, action->set_points.side,
            .pool = { action->set_points.points });
      break;
    case SAND_POINTS_SET_ALLOTMENT:
      emit (journal, SAND_POINTS_ALLOTMENT_CORRECTED, action->set_allotment.side,
            .allotment = { action->set_allotment.points });
      break;
    case SAND_POINTS_SET_PLAYER:
      emit (journal, SAND_POINTS_PLAYER_CORRECTED, action->set_player.side,
            .seat = action->set_player);
      break;
    case SAND_POINTS_SET_ACTIVE:
      emit (journal, SAND_POINTS_ACTIVE_CORRECTED, action->set_active.side);
      break;
    default:
      g_assert_not_reached ();
    }
}
