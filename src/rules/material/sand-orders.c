/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "rules/material/sand-orders.h"

#include <glib/gi18n.h>

#include "core/sand-text.h"

const char *const sand_orders_count_words[] = {
  "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "all", "hand", NULL,
};

#define N_SECTION_SETS (1 << SAND_N_SECTIONS)

/* Saved battles replay through this: see sand-turn-frozen.h. */
guint
sand_orders_kinds (const SandList *takers)
{
  guint kinds = 0;

  for (int i = 0; i < takers->length; i++)
    kinds |= 1U << takers->items[i];

  return kinds != 0 ? kinds : SAND_ORDERS_ANY_UNIT;
}

gboolean
sand_orders_any (const SandOrders *orders)
{
  return orders->sections[0] + orders->sections[1] + orders->sections[2] + orders->anywhere
           + orders->chosen + orders->effect
         > 0;
}

gboolean
sand_orders_favour_a_flank (const SandOrders *orders)
{
  return orders->sections[SAND_SECTION_LEFT] != orders->sections[SAND_SECTION_RIGHT];
}

static int
resolve_count (int count, int command)
{
  return count == SAND_ORDERS_HAND ? command : count;
}

SandOrders
sand_orders_resolve (const SandOrders *orders, int command)
{
  SandOrders resolved = *orders;

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    resolved.sections[section] = resolve_count (orders->sections[section], command);
  resolved.anywhere = resolve_count (orders->anywhere, command);
  resolved.chosen = resolve_count (orders->chosen, command);

  return resolved;
}

SandOrders
sand_orders_mirror (const SandOrders *orders)
{
  SandOrders mirrored = *orders;

  for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
    mirrored.sections[section] = orders->sections[sand_section_facing (section)];

  return mirrored;
}

/* Saved battles replay through this: see sand-turn-frozen.h. */
int
sand_orders_add (int count, int more)
{
  if (count >= SAND_ORDERS_ALL || more >= SAND_ORDERS_ALL)
    return SAND_ORDERS_ALL;

  return MIN (count + more, SAND_ORDERS_MAX);
}

/* Saved battles replay through this: see sand-turn-frozen.h. */
SandOrders
sand_orders_choose (const SandOrders *orders, SandSection section)
{
  SandOrders chosen = *orders;

  chosen.sections[section] = sand_orders_add (orders->sections[section], orders->chosen);
  chosen.chosen = 0;

  return chosen;
}

static int
capacity (int count)
{
  return count == SAND_ORDERS_ALL ? SAND_MAX_HEXES : count;
}

/* The orders can be shared out unless some set of sections holds more units, with no foot
 * outside it, than it has orders (Hall's marriage theorem). If they can, @full gains the hexes on
 * which one more unit would be too many. */
static gboolean
share_out (const SandOrders *orders,
           const SandPosition *board,
           SandSide side,
           SandHexSet units,
           SandHexSet *full)
{
  for (guint set = 1; set < N_SECTION_SETS; set++)
    {
      SandHexSet outside = { 0 };
      int spare = capacity (orders->anywhere);

      for (SandSection section = 0; section < SAND_N_SECTIONS; section++)
        if (set & 1U << section)
          spare += capacity (orders->sections[section]);
        else
          outside = sand_hexes_or (outside, sand_position_section (board, side, section));

      spare -= sand_hexes_count (sand_hexes_minus (units, outside));
      if (spare < 0)
        return FALSE;
      if (spare == 0)
        *full = sand_hexes_or (*full, sand_hexes_minus (sand_hexes_all (board->grid), outside));
    }

  return TRUE;
}

gboolean
sand_orders_suffice (const SandOrders *orders,
                     const SandPosition *board,
                     SandSide side,
                     SandHexSet units)
{
  return share_out (orders, board, side, units, &(SandHexSet){ 0 });
}

SandHexSet
sand_orders_find_takers (const SandOrders *orders,
                         const SandRuleset *ruleset,
                         const SandPosition *board,
                         SandSide side,
                         SandHexSet chosen)
{
  SandHexSet closed = chosen;
  SandHexSet takers = { 0 };
  SandHexSet left;
  SandHex hex;

  if (!share_out (orders, board, side, chosen, &closed))
    return takers;

  left = sand_hexes_minus (sand_position_find (board, side, 0, SAND_UNIT_SPENT), closed);
  while (sand_hexes_pop (&left, &hex))
    if (orders->kinds & sand_ruleset_kind (ruleset, board->units[hex].kind)->classes)
      sand_hexes_add (&takers, hex);

  return takers;
}

/* The places where a card can give orders: the sections, anywhere, and a section of choice. */
#define N_PLACES (SAND_N_SECTIONS + 2)

static void
say_count (GString *text, int place, int count)
{
  const char *const all[N_PLACES] = {
    _ ("Order all units on the left."),
    _ ("Order all units in the centre."),
    _ ("Order all units on the right."),
    _ ("Order all units."),
    _ ("Order all units in one section of your choice."),
  };
  const char *const hand[N_PLACES] = {
    _ ("Order one unit on the left for each command card that you hold."),
    _ ("Order one unit in the centre for each command card that you hold."),
    _ ("Order one unit on the right for each command card that you hold."),
    _ ("Order one unit anywhere for each command card that you hold."),
    _ ("Order one unit for each command card that you hold, in one section of your choice."),
  };

  if (count >= SAND_ORDERS_ALL)
    sand_say (text, "%s", count == SAND_ORDERS_ALL ? all[place] : hand[place]);
  else if (place == SAND_SECTION_LEFT)
    sand_say (text, ngettext ("Order %d unit on the left.", "Order %d units on the left.", count),
              count);
  else if (place == SAND_SECTION_CENTRE)
    sand_say (text,
              ngettext ("Order %d unit in the centre.", "Order %d units in the centre.", count),
              count);
  else if (place == SAND_SECTION_RIGHT)
    sand_say (text, ngettext ("Order %d unit on the right.", "Order %d units on the right.", count),
              count);
  else if (place == SAND_N_SECTIONS)
    sand_say (text, ngettext ("Order %d unit anywhere.", "Order %d units anywhere.", count), count);
  else
    sand_say (text,
              ngettext ("Order %d unit in one section of your choice.",
                        "Order %d units in one section of your choice.", count),
              count);
}

void
sand_orders_say_counts (GString *text, const SandOrders *orders)
{
  const int counts[N_PLACES] = {
    orders->sections[0], orders->sections[1], orders->sections[2], orders->anywhere, orders->chosen,
  };
  const gboolean even = counts[0] == counts[1] && counts[1] == counts[2] && counts[0] > 0
                        && counts[0] <= SAND_ORDERS_MAX;

  if (even)
    sand_say (
      text,
      ngettext ("Order %d unit in each section.", "Order %d units in each section.", counts[0]),
      counts[0]);
  for (int place = even ? SAND_N_SECTIONS : 0; place < N_PLACES; place++)
    if (counts[place] > 0)
      say_count (text, place, counts[place]);
}
