/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-chance.h"

#include <glib/gi18n.h>

#include "core/sand-error.h"

const SandDie sand_d6 = {
  .n_faces = 6,
  .faces = { { "1", "1" }, { "2", "2" }, { "3", "3" }, { "4", "4" }, { "5", "5" }, { "6", "6" } },
  .sides = { 0, 1, 2, 3, 4, 5 },
};

int
sand_die_count_sides (const SandDie *die, int face)
{
  int count = 0;

  for (int side = 0; side < SAND_DIE_SIDES; side++)
    count += die->sides[side] == face;

  return count;
}

SandList
sand_chance_resolve (const SandChance *chance, guint64 seed, guint64 position)
{
  SandPile left = chance->pile != NULL ? *chance->pile : (SandPile){ 0 };
  SandList result = { 0 };

  for (int i = 0; i < chance->count; i++)
    {
      SandRandom random = sand_random_at (seed, chance->stream, position + i);

      if (chance->die != NULL)
        {
          sand_list_append (&result,
                            chance->die->sides[sand_random_below (&random, SAND_DIE_SIDES)]);
        }
      else
        {
          sand_list_append (&result, sand_pile_pick (&left, &random));
          sand_pile_take (&left, result.items[i]);
        }
    }

  return result;
}

gboolean
sand_chance_check (const SandChance *chance, const SandList *result, GError **error)
{
  SandPile left;

  if (chance->count == 0)
    return sand_refuse (error, _ ("No roll or draw is awaited"));

  if (result->length != chance->count && chance->die != NULL)
    return sand_refuse (
      error, ngettext ("This roll is of %d die", "This roll is of %d dice", chance->count),
      chance->count);

  if (result->length != chance->count)
    return sand_refuse (
      error, ngettext ("This draw is of %d card", "This draw is of %d cards", chance->count),
      chance->count);

  if (chance->pile == NULL)
    return TRUE;

  left = *chance->pile;
  for (int i = 0; i < result->length; i++)
    if (!sand_pile_take (&left, result->items[i]))
      return sand_refuse (error, _ ("That card is not left in the deck"));

  return TRUE;
}
