/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/games/trench/sand-trench-cards.h"

/* Who may be ordered. Nothing here knows how units move or fight. */

/* The set of kinds for a list of places in sand_orders_taker_words; any unit if it is empty. */
guint sand_trench_orders_kinds (const SandList *takers);

/* Whether the card orders anything at all. */
gboolean sand_trench_orders_any (const SandTrenchOrders *orders);

/* Whether the flanks get different orders, so that it matters whose left is meant. */
gboolean sand_trench_orders_favour_a_flank (const SandTrenchOrders *orders);

/* @orders with "hand" made a number. */
SandTrenchOrders sand_trench_orders_resolve (const SandTrenchOrders *orders, int command);

/* @orders as the other side would give them on that ground. */
SandTrenchOrders sand_trench_orders_mirror (const SandTrenchOrders *orders);

/* The rest take orders that have been resolved. */

/* The sum of two numbers of orders. */
int sand_trench_orders_add (int count, int more);

/* @orders with those for a section of choice given to @section. */
SandTrenchOrders sand_trench_orders_choose (const SandTrenchOrders *orders, SandSection section);

/* Whether there are orders enough for all of @units. One on a line uses either section's. */
gboolean sand_trench_orders_suffice (const SandTrenchOrders *orders,
                                     const SandTrenchBoard *board,
                                     SandSide side,
                                     SandHexSet units);

/* The units that could take an order besides @chosen. */
SandHexSet sand_trench_orders_find_takers (const SandTrenchOrders *orders,
                                           const SandTrenchBoard *board,
                                           SandSide side,
                                           SandHexSet chosen);

/* Stands for the section of an artillery order that is good anywhere. */
#define SAND_SECTION_ANY SAND_N_SECTIONS

/* Takes from @orders the one that aims the artillery at @section; FALSE if they have none. */
gboolean sand_trench_orders_take_artillery (SandTrenchOrders *orders, SandSection section);
