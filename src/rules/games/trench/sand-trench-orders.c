/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/games/trench/sand-trench-orders.h"

#define N_SECTION_SETS (1 << SAND_N_SECTIONS)

/* Saved battles replay through this: see sand-turn-frozen.h. */
guint
sand_trench_orders_kinds (const SandList *takers)
{
  guint kinds = 0;

  for (int i = 0; i < takers->length; i++)
    kinds |= 1U << takers->items[i];

  return kinds != 0 ? kinds : SAND_ORDERS_ANY_UNIT;
}

gboolean
sand_trench_orders_any (const SandTrenchOrders *orders)
{
  return orders->sections[0] + orders->sections[1] + orders->sections[2] + orders->anywhere
           + orders->chosen
         > 0;
}

gboolean
sand_trench_orders_favour_a_flank (const SandTrenchOrders *orders)
{
  return orders->sections[SAND_SECTION_LEFT] != orders->sections[SAND_SECTION_RIGHT];
}

static int
resolve_count (int count, int command)
{
  return count == SAND_ORDERS_HAND ? command : count;
}

SandTrenchOrders
sand_trench_orders_resolve (const SandTrenchOrders *orders, int command)
{
  SandTrenchOrders resolved = *orders;

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    resolved.sections[section] = resolve_count (orders->sections[section], command);
  resolved.anywhere = resolve_count (orders->anywhere, command);
  resolved.chosen = resolve_count (orders->chosen, command);

  return resolved;
}

SandTrenchOrders
sand_trench_orders_mirror (const SandTrenchOrders *orders)
{
  SandTrenchOrders mirrored = *orders;

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    mirrored.sections[section] = orders->sections[sand_section_facing (section)];

  return mirrored;
}

/* Saved battles replay through this: see sand-turn-frozen.h. */
int
sand_trench_orders_add (int count, int more)
{
  if (count >= SAND_ORDERS_ALL || more >= SAND_ORDERS_ALL)
    return SAND_ORDERS_ALL;

  return MIN (count + more, SAND_ORDERS_MAX);
}

/* Saved battles replay through this: see sand-turn-frozen.h. */
SandTrenchOrders
sand_trench_orders_choose (const SandTrenchOrders *orders, SandSection section)
{
  SandTrenchOrders chosen = *orders;

  chosen.sections[section] = sand_trench_orders_add (orders->sections[section], orders->chosen);
  chosen.chosen = 0;

  return chosen;
}

static int
capacity (int count)
{
  return count == SAND_ORDERS_ALL ? SAND_N_HEXES : count;
}

/* The orders can be shared out unless some set of sections holds more units, with no foot
 * outside it, than it has orders (Hall's marriage theorem). */
gboolean
sand_trench_orders_suffice (const SandTrenchOrders *orders,
                            const SandTrenchBoard *board,
                            SandSide side,
                            SandHexSet units)
{
  SandHexSet sections[SAND_N_SECTIONS];

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    sections[section] = sand_trench_section (board, side, section);

  for (guint set = 1; set < N_SECTION_SETS; set++)
    {
      SandHexSet confined = units;
      int available = capacity (orders->anywhere);

      for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
        if (set & 1U << section)
          available += capacity (orders->sections[section]);
        else
          confined = sand_hexes_minus (confined, sections[section]);

      if (sand_hexes_count (confined) > available)
        return FALSE;
    }

  return TRUE;
}

SandHexSet
sand_trench_orders_find_takers (const SandTrenchOrders *orders,
                                const SandTrenchBoard *board,
                                SandSide side,
                                SandHexSet chosen)
{
  SandHexSet left =
    sand_hexes_minus (sand_trench_board_find (board, side, 0, SAND_UNIT_SPENT), chosen);
  SandHexSet takers = { 0 };
  SandHex hex;

  while (sand_hexes_pop (&left, &hex))
    {
      SandHexSet with = chosen;

      sand_hexes_add (&with, hex);
      if (orders->kinds & 1U << board->units[hex].kind
          && sand_trench_orders_suffice (orders, board, side, with))
        sand_hexes_add (&takers, hex);
    }

  return takers;
}

/* Saved battles replay through this: see sand-turn-frozen.h. */
gboolean
sand_trench_orders_take_artillery (SandTrenchOrders *orders, SandSection section)
{
  const gboolean named = (orders->kinds & 1U << SAND_ORDERS_ARTILLERY) != 0;
  const gboolean anywhere = section == SAND_SECTION_ANY;
  int *count = anywhere ? &orders->anywhere : &orders->sections[section];

  if (*count == 0 || !(named || (!anywhere && orders->kinds == SAND_ORDERS_ANY_UNIT)))
    return FALSE;

  if (*count != SAND_ORDERS_ALL)
    (*count)--;

  return TRUE;
}
