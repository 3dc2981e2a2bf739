/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/ancients/sand-ancients-private.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "rules/board/sand-walk.h"

#define DOUBLE_TIME_MOVE 2
#define HEAVY_CHARGE_MOVE 3

/* The hexes that a piece may enter under its order, and still fight. */
typedef struct
{
  int most;
  int fighting;
} Allowance;

/* A leader who has an order of his own moves before his unit. */
static SandAncientsFighter
get_mover (const SandOpponentState *state, SandStance stance)
{
  if (!sand_opponent_moves_leader (state, stance.from))
    return sand_ancients_fighter (state, stance);

  return (SandAncientsFighter){ state, stance,
                                sand_hexes_has (state->board.leaders[SAND_SIDE_SECOND], stance.from)
                                  ? SAND_SIDE_SECOND
                                  : SAND_SIDE_FIRST };
}

static Allowance
get_allowance (const SandAncientsFighter *piece)
{
  const SandAncientsKind *kind = piece->kind;
  const int charge = sand_ancients_is (piece, SAND_ANCIENTS_WARRIORS);
  int move;

  if (kind == NULL)
    return (Allowance){ SAND_ANCIENTS_LEADER_MOVE, SAND_ANCIENTS_LEADER_MOVE };

  switch (sand_ancients_effect_on (piece))
    {
    case SAND_ANCIENTS_DARKEN_THE_SKY:
    case SAND_ANCIENTS_CLASH_OF_SHIELDS:
      return (Allowance){ 0 };
    case SAND_ANCIENTS_LINE_COMMAND:
      return (Allowance){ MIN (kind->move, 1), kind->fighting_move };
    case SAND_ANCIENTS_DOUBLE_TIME:
      if (kind->type == SAND_ANCIENTS_MACHINE)
        break;
      move = MAX (kind->move, DOUBLE_TIME_MOVE) + charge;
      return (Allowance){ move, move };
    case SAND_ANCIENTS_MOUNTED_CHARGE:
      if (!(piece->classes & SAND_ANCIENTS_HEAVY))
        break;
      move = MAX (kind->move, HEAVY_CHARGE_MOVE);
      return (Allowance){ move, move };
    default:
      break;
    }

  return (Allowance){ kind->move + charge, kind->fighting_move + charge };
}

gboolean
sand_ancients_is_passable (const SandAncientsFighter *piece, SandHex hex)
{
  const SandAncientsTerrain *terrain = sand_ancients_terrain_at (piece->state, hex);

  return !terrain->impassable
         && !(terrain->bars_machines && sand_ancients_is (piece, SAND_ANCIENTS_MACHINE));
}

/* The hex that the unit comes from counts as empty. */
gboolean
sand_ancients_may_enter (const SandAncientsFighter *unit, SandHex hex)
{
  const SandPosition *board = &unit->state->board;

  return sand_ancients_is_passable (unit, hex)
         && (hex == unit->stance.from
             || (board->units[hex].figures == 0
                 && !sand_hexes_has (board->leaders[sand_side_other (unit->side)], hex)
                 && !(unit->led && sand_hexes_has (board->leaders[unit->side], hex))));
}

SandUnitFlags
sand_ancients_get_hindrance (const SandAncientsFighter *piece, SandHex hex)
{
  const SandAncientsTerrain *terrain = sand_ancients_terrain_at (piece->state, hex);
  const gboolean foot = sand_ancients_is_foot (piece);
  const gboolean nimble =
    sand_ancients_is_light_foot (piece) || sand_ancients_is (piece, SAND_ANCIENTS_WARRIORS);
  SandUnitFlags flags = 0;

  if (terrain->stops == SAND_ANCIENTS_STOPS_ALL
      || (terrain->stops == SAND_ANCIENTS_STOPS_MOUNTED && !foot))
    flags |= SAND_UNIT_HALTED;

  if ((terrain->fights_on_entry == SAND_ANCIENTS_ENTRY_FOOT && !foot)
      || (terrain->fights_on_entry == SAND_ANCIENTS_ENTRY_LIGHT_FOOT && !nimble))
    flags |= SAND_UNIT_BARRED;

  return flags;
}

static gboolean
crosses_friends (const SandAncientsFighter *piece)
{
  const SandAncientsEffect effect = sand_ancients_effect_on (piece);

  return piece->kind == NULL
         || (sand_ancients_is_light_foot (piece)
             && (effect == SAND_ANCIENTS_LIGHT_TROOPS || effect == SAND_ANCIENTS_MOVE_FIRE_MOVE));
}

static gboolean
check_going_on (const SandAncientsFighter *piece, GError **error)
{
  const SandOpponentState *state = piece->state;
  const SandStance *stance = &piece->stance;
  const int most = get_allowance (piece).most;

  if (most == 0)
    return sand_refuse (error, _ ("This order allows no move"));

  /* At first a leader's stance has the flags of the unit that he leaves. */
  if (stance->flags & SAND_UNIT_HALTED && stance->moved == 0 && piece->kind != NULL)
    return sand_refuse (error, _ ("A unit that the ground has stopped, or that a leader has "
                                  "joined, moves no further this turn"));

  if (stance->flags & SAND_UNIT_HALTED && stance->moved > 0)
    return sand_ancients_get_hindrance (piece, stance->at) & SAND_UNIT_HALTED
             /* Translators: a hex, and its terrain */
             ? sand_refuse (error, _ ("The move ends on entering %s: %s"),
                            sand_opponent_label (state, stance->at),
                            sand_opponent_terrain_name (state, state->board.terrain[stance->at]))
             : sand_refuse (error, _ ("A unit stops where it meets a leader, here at %s"),
                            sand_opponent_label (state, stance->at));

  if (stance->moved > 0 && sand_ancients_terrain_at (state, stance->from)->treacherous)
    return sand_refuse (error, _ ("A move out of a marsh is one hex"));

  return stance->moved < most
         || sand_refuse (error,
                         ngettext ("This order allows a move of %d hex",
                                   "This order allows a move of %d hexes", most),
                         most);
}

static gboolean
check_hex (const SandAncientsFighter *piece, SandHex hex, GError **error)
{
  const SandOpponentState *state = piece->state;
  const SandPosition *board = &state->board;

  if (!sand_ancients_is_passable (piece, hex))
    /* Translators: a hex, and its terrain */
    return sand_refuse (error, _ ("The ground at %s is closed to it: %s"),
                        sand_opponent_label (state, hex),
                        sand_opponent_terrain_name (state, board->terrain[hex]));

  if (sand_hexes_has (sand_ancients_find_pieces (board, sand_side_other (piece->side)), hex)
      || (board->units[hex].figures > 0 && !crosses_friends (piece)))
    return sand_refuse (error, _ ("%s is occupied"), sand_opponent_label (state, hex));

  return piece->kind == NULL || board->units[hex].figures > 0
         || sand_ancients_may_enter (piece, hex)
         || sand_refuse (error, _ ("A unit with a leader cannot join the leader at %s"),
                         sand_opponent_label (state, hex));
}

static gboolean
step (const SandOpponentState *state, SandWalk *walk, SandHex next, GError **error)
{
  const SandAncientsFighter piece = get_mover (state, walk->stance);
  const SandPosition *board = &state->board;

  if (!check_going_on (&piece, error) || !check_hex (&piece, next, error))
    return FALSE;

  walk->spent++;
  walk->hazards += sand_ancients_terrain_at (state, next)->treacherous;
  walk->stance.flags &= ~SAND_UNIT_HALTED;
  walk->stance.flags |= sand_ancients_get_hindrance (&piece, next);

  if (piece.kind != NULL && board->units[next].figures == 0
      && sand_hexes_has (board->leaders[piece.side], next))
    walk->stance.flags |= SAND_UNIT_HALTED;

  walk->ended = walk->stance.flags & SAND_UNIT_HALTED || walk->spent >= get_allowance (&piece).most;

  return TRUE;
}

static gboolean
stop (const SandOpponentState *state, SandWalk *walk, GError **error)
{
  const SandAncientsFighter piece = get_mover (state, walk->stance);
  const SandPosition *board = &state->board;
  const SandHex at = walk->stance.at;

  if (piece.kind == NULL)
    return !sand_hexes_has (board->leaders[piece.side], at)
           || sand_refuse (error, _ ("There is a leader at %s already"),
                           sand_opponent_label (state, at));

  if (board->units[at].figures > 0)
    return sand_refuse (error, _ ("%s is occupied"), sand_opponent_label (state, at));

  if (walk->stance.moved > get_allowance (&piece).fighting)
    walk->stance.flags |= SAND_UNIT_BARRED;

  if (!sand_ancients_is (&piece, SAND_ANCIENTS_WARRIORS) || walk->stance.moved <= piece.kind->move)
    return TRUE;

  walk->stance.flags |= SAND_UNIT_CHARGED;

  return sand_ancients_touches_enemy (board, piece.side, at)
         || sand_refuse (error,
                         _ ("Warriors go so far only to charge, ending beside an enemy unit"));
}

static const SandWalkRules walk_rules = { step, stop };

gboolean
sand_ancients_can_move (const SandOpponentState *state, SandHex hex)
{
  return sand_walk_can_move (&walk_rules, state, hex);
}

void
sand_ancients_reach (const SandOpponentState *state, SandHex from, SandReach *reach)
{
  sand_walk_reach (&walk_rules, state, from, reach);
}

gboolean
sand_ancients_check_path (const SandOpponentState *state,
                          SandHex from,
                          const SandList *path,
                          SandStance *end,
                          GError **error)
{
  return sand_walk_check_path (&walk_rules, state, from, path, end, error);
}

gboolean
sand_ancients_check_leave (const SandOpponentState *state, SandHex hex, GError **error)
{
  const SandAncientsFighter unit = sand_ancients_fighter_at (state, hex);

  if (unit.stance.flags & SAND_UNIT_MOVED)
    return sand_refuse (error, _ ("The unit at %s has made its move"),
                        sand_opponent_label (state, hex));

  return check_going_on (&unit, error);
}

/* A leader is safe where he is with a unit. */
void
sand_ancients_wade (SandJournal *journal, SandHex hex, const SandList *path, gboolean leader)
{
  const SandOpponentState *state = sand_opponent_journal_state (journal);
  int dice = 0;

  for (int i = 0; i < path->length; i++)
    dice += sand_ancients_terrain_at (state, path->items[i])->treacherous
            && !(leader && state->board.units[path->items[i]].figures > 0);

  if (dice > 0)
    sand_task_push (journal, leader ? TASK_LEADER_MARSH : TASK_MARSH,
                    sand_ancients_fighter_at (state, hex).side, hex, .count = dice);
}
