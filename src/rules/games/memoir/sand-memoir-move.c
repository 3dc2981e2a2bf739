/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/memoir/sand-memoir-private.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"
#include "rules/board/sand-walk.h"

#define SLOW_MOVE 2
#define CHARGE_MOVE 2
#define CARD_MOVE 3
#define ASSAULT_FIGHTING_MOVE 2
#define CLIMB_COST 2

/* A walk's memory. Its lowest bits are the length to which the ground has cut it, or 0. */
enum
{
  LENGTH_BITS = 7,
  OFF_ROAD = 1 << 3,
  ENDED = 1 << 4,
};

typedef struct
{
  int move;
  int fighting_move;
} Pace;

static Pace
get_pace (const SandOpponentState *state, SandHex hex, gboolean on_road)
{
  const SandMemoirKind *kind = sand_memoir_kind (state, hex);
  Pace pace = { kind->move, kind->fighting_move };

  if (sand_memoir_has_trait (state, hex, SAND_MEMOIR_TRAIT_SLOW))
    pace = (Pace){ MIN (pace.move, SLOW_MOVE), MIN (pace.fighting_move, SLOW_MOVE) };

  switch (sand_memoir_effect (state, state->board.units[hex].flags))
    {
    case SAND_MEMOIR_CLOSE_ASSAULT:
    case SAND_MEMOIR_FIREFIGHT:
    case SAND_MEMOIR_DIG_IN:
      return (Pace){ 0 };
    case SAND_MEMOIR_INFANTRY_ASSAULT:
      pace = (Pace){ MAX (pace.move, CARD_MOVE), MAX (pace.fighting_move, ASSAULT_FIGHTING_MOVE) };
      break;
    case SAND_MEMOIR_BOMBARD:
      pace.move = MAX (pace.move, CARD_MOVE);
      break;
    case SAND_MEMOIR_BEHIND_LINES:
      pace = (Pace){ CARD_MOVE, CARD_MOVE };
      break;
    default:
      break;
    }

  if (on_road)
    {
      pace.move++;
      pace.fighting_move +=
        pace.fighting_move > 0 || sand_memoir_class (state, hex) != SAND_MEMOIR_ARTILLERY;
    }

  return pace;
}

static gboolean
check_mobile (const SandOpponentState *state, SandHex hex, GError **error)
{
  if (sand_memoir_is_fixed (state, hex))
    return sand_refuse (error, _ ("Artillery that was set up at %s cannot move"),
                        sand_opponent_label (state, hex));

  return get_pace (state, hex, FALSE).move > 0
         || sand_refuse (error, _ ("Under this order the unit does not move"));
}

/* Behind Enemy Lines waives what the ground does to the length of a move. */
static gboolean
slips_through (const SandOpponentState *state, const SandWalk *walk)
{
  return sand_memoir_effect (state, walk->stance.flags) == SAND_MEMOIR_BEHIND_LINES;
}

static gboolean
joins_bluff_and_beach (const SandMemoirGround *a, const SandMemoirGround *b)
{
  return (a->features & SAND_MEMOIR_BLUFF && b->features & SAND_MEMOIR_BEACH)
         || (a->features & SAND_MEMOIR_BEACH && b->features & SAND_MEMOIR_BLUFF);
}

static gboolean
has_road_toward (const SandOpponentState *state, SandHex hex, SandHex other)
{
  const SandMemoirRules *rules = sand_memoir_rules_of (state);

  return rules->terrains[state->board.terrain[hex]].features & SAND_MEMOIR_ROAD
         && sand_position_get_links (&state->board, &rules->base, SAND_LEVEL_TERRAIN, hex)
              & 1U << sand_hex_direction (state->board.grid, hex, other);
}

static void
cut_length (SandWalk *walk, int length)
{
  const guint before = walk->memory & LENGTH_BITS;

  if (length > 0 && (before == 0 || (guint) length < before))
    walk->memory = (walk->memory & ~LENGTH_BITS) | length;
}

static gboolean
is_too_long (const SandWalk *walk, int length)
{
  return (walk->memory & LENGTH_BITS) != 0 && (guint) length > (walk->memory & LENGTH_BITS);
}

static gboolean
slow_down (SandWalk *walk,
           guint class_bit,
           const SandMemoirGround *left,
           const SandMemoirGround *entered,
           GError **error)
{
  if (entered->features & SAND_MEMOIR_FIRST_STEP && walk->stance.moved > 0)
    return sand_refuse (error, _ ("A hedgerow is entered only as the first step of a move"));

  cut_length (walk, left->exit_move);
  cut_length (walk, entered->entry_move);
  if (is_too_long (walk, walk->stance.moved + 1))
    return sand_refuse (error,
                        ngettext ("Over this ground a move is at most %d hex long",
                                  "Over this ground a move is at most %d hexes long",
                                  walk->memory & LENGTH_BITS),
                        (int) (walk->memory & LENGTH_BITS));

  if ((entered->features & SAND_MEMOIR_STEEP && left->height == SAND_MEMOIR_LEVEL)
      || joins_bluff_and_beach (left, entered))
    walk->spent += CLIMB_COST - 1;

  if ((entered->stops | entered->pauses) & class_bit)
    walk->memory |= ENDED;
  if (entered->stops & class_bit)
    walk->stance.flags |= SAND_UNIT_HALTED;
  walk->hazards += (entered->features & SAND_MEMOIR_ICE) != 0;

  return TRUE;
}

static gboolean
step (const SandOpponentState *state, SandWalk *walk, SandHex next, GError **error)
{
  const SandHex unit = walk->stance.from;
  const SandHex here = walk->stance.at;
  const SandMemoirClass unit_class = sand_memoir_class (state, unit);
  SandMemoirGround left;
  SandMemoirGround entered;
  int most;

  if (walk->memory & ENDED)
    return sand_refuse (error, _ ("The ground at %s ends the move"),
                        sand_opponent_label (state, here));
  if (state->board.units[next].figures > 0)
    return sand_refuse (error, _ ("%s is occupied"), sand_opponent_label (state, next));

  if (!has_road_toward (state, here, next) || !has_road_toward (state, next, here))
    walk->memory |= OFF_ROAD;
  most = get_pace (state, unit, !(walk->memory & OFF_ROAD)).move;
  if (walk->spent >= most)
    return sand_refuse (error, _ ("The unit has not enough movement"));
  if (!sand_memoir_check_passage (state, unit, here, next, error))
    return FALSE;

  left = sand_memoir_get_ground (state, here, state->board.units[unit].side);
  entered = sand_memoir_get_ground (state, next, state->board.units[unit].side);
  if (unit_class != SAND_MEMOIR_INFANTRY && joins_bluff_and_beach (&left, &entered))
    return sand_refuse (error, _ ("Only infantry climbs between a beach and a bluff"));
  if (unit_class == SAND_MEMOIR_ARMOUR && left.features & SAND_MEMOIR_MIRE)
    walk->stance.flags |= SAND_UNIT_BARRED;

  walk->spent++;
  if (!slips_through (state, walk) && !slow_down (walk, 1U << unit_class, &left, &entered, error))
    return FALSE;

  walk->ended = walk->memory & ENDED || walk->spent >= most;

  return walk->spent <= most || sand_refuse (error, _ ("That climb costs two hexes of movement"));
}

/* Whether @ground keeps the unit on @unit from battling on the turn that it enters it. */
static gboolean
bars_battle (const SandOpponentState *state,
             SandHex unit,
             const SandMemoirGround *ground,
             gboolean began_adjacent)
{
  return !sand_memoir_kind (state, unit)->fights_on_entry
         && (ground->no_battle & 1U << sand_memoir_class (state, unit)
             || (ground->features & SAND_MEMOIR_JUNGLE && !began_adjacent));
}

static gboolean
stop (const SandOpponentState *state, SandWalk *walk, GError **error)
{
  SandStance *stance = &walk->stance;
  const SandMemoirGround ground =
    sand_memoir_get_ground (state, stance->at, state->board.units[stance->from].side);
  const Pace pace = get_pace (state, stance->from, !(walk->memory & OFF_ROAD));

  if (walk->spent > pace.fighting_move)
    stance->flags |= walk->spent <= CHARGE_MOVE && pace.fighting_move > 0
                         && sand_memoir_kind (state, stance->from)->fighting_move > 0
                         && sand_memoir_has_trait (state, stance->from, SAND_MEMOIR_TRAIT_JAPANESE)
                       ? SAND_UNIT_CHARGED
                       : SAND_UNIT_BARRED;

  if (bars_battle (state, stance->from, &ground,
                   sand_hex_distance (state->board.grid, stance->from, stance->at) == 1))
    stance->flags |= SAND_UNIT_BARRED;

  if (walk->memory & ENDED || walk->spent >= pace.move || is_too_long (walk, stance->moved + 1)
      || (ground.exit_move > 0 && stance->moved >= ground.exit_move
          && !slips_through (state, walk)))
    stance->flags |= SAND_UNIT_WINDED;

  return TRUE;
}

static const SandWalkRules walk_rules = { step, stop };

/* The empty caves to which the unit on @from can go underground. */
static SandHexSet
find_caves (const SandOpponentState *state, SandHex from)
{
  const SandMemoirRules *rules = sand_memoir_rules_of (state);
  SandHexSet caves = { 0 };

  if (!sand_memoir_is_in_own_cave (state, from))
    return caves;

  for (int overlay = 0; overlay < rules->base.n_pieces[SAND_PIECES_OVERLAYS]; overlay++)
    if (rules->overlays[overlay].features & SAND_MEMOIR_CAVE)
      caves = sand_hexes_or (caves, state->board.overlays[overlay]);

  return sand_hexes_minus (caves, sand_position_occupied (&state->board));
}

static SandStance
emerge (const SandOpponentState *state, SandHex from, SandHex cave)
{
  return (SandStance){ from, cave, 1,
                       state->board.units[from].flags | SAND_UNIT_MOVED | SAND_UNIT_WINDED };
}

gboolean
sand_memoir_can_move (const SandOpponentState *state, SandHex hex)
{
  return check_mobile (state, hex, NULL)
         && (sand_walk_can_move (&walk_rules, state, hex)
             || sand_hexes_any (find_caves (state, hex)));
}

void
sand_memoir_reach (const SandOpponentState *state, SandHex from, SandReach *reach)
{
  SandHexSet caves = find_caves (state, from);
  SandHex cave;

  sand_walk_reach (&walk_rules, state, from, reach);

  while (sand_hexes_pop (&caves, &cave))
    {
      sand_hexes_add (&reach->hexes, cave);
      reach->steps[cave] = 1;
      reach->paths[cave][0] = cave;
      reach->flags[cave] = emerge (state, from, cave).flags;
    }

  if (!check_mobile (state, from, NULL))
    reach->hexes = (SandHexSet){ 0 };
}

gboolean
sand_memoir_check_path (const SandOpponentState *state,
                        SandHex from,
                        const SandList *path,
                        SandStance *end,
                        GError **error)
{
  if (!check_mobile (state, from, error))
    return FALSE;

  if (path->length != 1 || !sand_hexes_has (find_caves (state, from), path->items[0]))
    return sand_walk_check_path (&walk_rules, state, from, path, end, error);

  *end = emerge (state, from, path->items[0]);

  return TRUE;
}

gboolean
sand_memoir_check_leave (const SandOpponentState *state, SandHex hex, GError **error)
{
  return check_mobile (state, hex, error)
         && (!(state->board.units[hex].flags & SAND_UNIT_WINDED)
             || sand_refuse (error, _ ("Leaving the map takes a hex of movement")));
}

static gboolean
has_stirred (const SandUnit *unit)
{
  return unit->moved > 0 || unit->flags & SAND_UNIT_ADVANCED;
}

gboolean
sand_memoir_may_advance (const SandOpponentState *state, SandHex from, SandHex to)
{
  const SandUnit *unit = &state->board.units[from];
  const gboolean on_foot = sand_memoir_class (state, from) == SAND_MEMOIR_INFANTRY;
  const SandMemoirGround left = sand_memoir_get_ground (state, from, unit->side);
  const SandMemoirGround entered = sand_memoir_get_ground (state, to, unit->side);

  if (sand_hex_distance (state->board.grid, from, to) != 1 || state->board.units[to].figures > 0
      || unit->flags & SAND_UNIT_HALTED || sand_memoir_is_fixed (state, from)
      || !sand_memoir_check_passage (state, from, from, to, NULL))
    return FALSE;

  if (joins_bluff_and_beach (&left, &entered) && (!on_foot || entered.features & SAND_MEMOIR_CLIFF))
    return FALSE;

  if (entered.features & SAND_MEMOIR_FIRST_STEP)
    return !has_stirred (unit)
           || sand_memoir_effect (state, unit->flags) == SAND_MEMOIR_BEHIND_LINES;

  return on_foot || !(entered.features & SAND_MEMOIR_JUNGLE) || !has_stirred (unit);
}

SandUnitFlags
sand_memoir_get_advance_flags (const SandOpponentState *state, SandHex from, SandHex to)
{
  const SandUnit *unit = &state->board.units[from];
  const SandMemoirClass unit_class = sand_memoir_class (state, from);
  const SandMemoirGround left = sand_memoir_get_ground (state, from, unit->side);
  const SandMemoirGround entered = sand_memoir_get_ground (state, to, unit->side);
  SandUnitFlags flags = SAND_UNIT_ADVANCED;

  if (entered.stops & 1U << unit_class)
    flags |= SAND_UNIT_HALTED;
  if (bars_battle (state, from, &entered, !has_stirred (unit))
      || (unit_class == SAND_MEMOIR_ARMOUR && left.features & SAND_MEMOIR_MIRE))
    flags |= SAND_UNIT_BARRED;

  return flags;
}
