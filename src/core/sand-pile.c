/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "core/sand-pile.h"

void
sand_pile_add (SandPile *pile, int card, int copies)
{
  g_assert (card >= 0 && card < SAND_PILE_MAX_KINDS);
  g_assert (copies >= 0 && pile->copies[card] + copies <= G_MAXUINT8);

  pile->copies[card] += copies;
  pile->size += copies;
}

gboolean
sand_pile_take (SandPile *pile, int card)
{
  if (card < 0 || card >= SAND_PILE_MAX_KINDS || pile->copies[card] == 0)
    return FALSE;

  pile->copies[card]--;
  pile->size--;

  return TRUE;
}

void
sand_pile_merge (SandPile *pile, SandPile *source)
{
  for (int card = 0; card < SAND_PILE_MAX_KINDS; card++)
    pile->copies[card] += source->copies[card];

  pile->size += source->size;
  *source = (SandPile){ 0 };
}

int
sand_pile_pick (const SandPile *pile, SandRandom *random)
{
  int place = sand_random_below (random, pile->size);
  int card = 0;

  while (place >= pile->copies[card])
    place -= pile->copies[card++];

  return card;
}
