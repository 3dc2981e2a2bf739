/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/memoir/sand-memoir-private.h"

/* What a roll can do to a unit: the faces that hit it, and how it gives ground. */

#define BARRAGE_DICE 4
#define ALLIED_AIR_DICE 2
#define AXIS_AIR_DICE 1
#define ITALIAN_RETREAT 3

static SandPassage
find_passage (const SandOpponentState *state, SandHex start, SandHex here, SandHex next)
{
  SandMemoirFeatures features;

  if (state->board.units[next].figures > 0
      || !sand_memoir_check_passage (state, start, here, next, NULL))
    return SAND_PASSAGE_CLOSED;

  features = sand_memoir_get_ground (state, next, state->board.units[start].side).features;
  if (features & SAND_MEMOIR_NO_RETREAT)
    return SAND_PASSAGE_CLOSED;

  return features & SAND_MEMOIR_ICE ? SAND_PASSAGE_HAZARD : SAND_PASSAGE_OPEN;
}

int
sand_memoir_survey_retreats (SandRetreats *retreats,
                             const SandOpponentState *state,
                             SandHex hex,
                             int flags)
{
  const int stride =
    MAX (sand_memoir_kind (state, hex)->retreat,
         sand_memoir_has_trait (state, hex, SAND_MEMOIR_TRAIT_ITALIAN) ? ITALIAN_RETREAT : 1);

  sand_retreats_survey (retreats, state, state->board.units[hex].side, hex,
                        sand_memoir_is_fixed (state, hex) ? 0 : flags * stride, find_passage);

  return stride;
}

/* Every forecast asks this, so it stops at the first way that is long enough. */
static int
count_room (const SandOpponentState *state,
            SandHex start,
            SandHex here,
            int steps,
            SandHexSet *tried)
{
  SandHexSet behind = sand_position_behind (&state->board, state->board.units[start].side, here);
  int room = 0;
  SandHex next;

  while (room < steps && sand_hexes_pop (&behind, &next))
    if (!sand_hexes_has (*tried, next)
        && find_passage (state, start, here, next) != SAND_PASSAGE_CLOSED)
      {
        const int onward = count_room (state, start, next, steps - 1, tried);

        sand_hexes_add (tried, next);
        room = MAX (room, 1 + onward);
      }

  return room;
}

int
sand_memoir_count_room (const SandOpponentState *state, SandHex hex, int flags)
{
  return sand_memoir_is_fixed (state, hex)
           ? 0
           : count_room (state, hex, hex, flags, &(SandHexSet){ 0 });
}

static gboolean
is_steady (const SandOpponentState *state, SandHex hex)
{
  const SandMemoirClass unit_class = sand_memoir_class (state, hex);

  return sand_memoir_get_ground (state, hex, state->board.units[hex].side).steady & 1U << unit_class
         || sand_memoir_has_trait (state, hex, SAND_MEMOIR_TRAIT_STEADY)
         || (unit_class == SAND_MEMOIR_ARTILLERY
             && sand_memoir_has_trait (state, hex, SAND_MEMOIR_TRAIT_ITALIAN));
}

int
sand_memoir_count_defied_flags (const SandOpponentState *state, SandHex hex)
{
  if (!sand_memoir_has_trait (state, hex, SAND_MEMOIR_TRAIT_JAPANESE))
    return 0;

  return sand_memoir_is_in_own_cave (state, hex) ? SAND_MAX_DICE : 1 + is_steady (state, hex);
}

static int
count_ignored_flags (const SandOpponentState *state, SandHex hex)
{
  const int defied = sand_memoir_count_defied_flags (state, hex);

  if (sand_memoir_get_ground (state, hex, state->board.units[hex].side).features
      & SAND_MEMOIR_ALL_FLAGS)
    return SAND_MAX_DICE;

  return defied > 0 ? defied : is_steady (state, hex);
}

SandBlow
sand_memoir_get_hits (const SandOpponentState *state, SandHex target, int dice, gboolean stars)
{
  static const guint symbols[SAND_MEMOIR_N_CLASSES] = {
    [SAND_MEMOIR_INFANTRY] = 1U << SAND_MEMOIR_FACE_INFANTRY,
    [SAND_MEMOIR_ARMOUR] = 1U << SAND_MEMOIR_FACE_ARMOUR,
  };
  const SandMemoirKind *kind = sand_memoir_kind (state, target);

  return (SandBlow){
    .dice = MIN (dice, SAND_MAX_DICE),
    .hits = 1U << SAND_MEMOIR_FACE_GRENADE | (stars ? 1U << SAND_MEMOIR_FACE_STAR : 0)
            | (kind->elusive ? 0 : symbols[sand_memoir_class (state, target)]),
    .confirm = kind->tough ? 1U << SAND_MEMOIR_FACE_GRENADE : 0,
    .stride = 1,
    .figures = state->board.units[target].figures,
  };
}

/* No flag of it can be ignored. */
static SandBlow
get_blow (const SandOpponentState *state, SandHex target, int dice, gboolean stars)
{
  SandBlow blow = sand_memoir_get_hits (state, target, dice, stars);

  blow.flags = 1U << SAND_MEMOIR_FACE_FLAG;
  blow.room = sand_memoir_count_room (state, target, blow.dice);

  return blow;
}

SandBlow
sand_memoir_get_attack (const SandOpponentState *state, SandStance stance, SandHex target)
{
  const guint stars = sand_memoir_get_weapon (state, stance)->stars;
  SandBlow blow = get_blow (state, target, sand_memoir_count_dice (state, stance, target).total,
                            (stars & 1U << sand_memoir_class (state, target)) != 0);

  blow.ignored = count_ignored_flags (state, target);

  return blow;
}

SandBlow
sand_memoir_get_barrage (const SandOpponentState *state, SandHex target)
{
  return get_blow (state, target, BARRAGE_DICE, FALSE);
}

SandBlow
sand_memoir_get_air_strike (const SandOpponentState *state, SandHex target)
{
  const gboolean by_axis = state->board.units[target].side == sand_memoir_find_allies (state);

  return get_blow (state, target, by_axis ? AXIS_AIR_DICE : ALLIED_AIR_DICE, TRUE);
}
