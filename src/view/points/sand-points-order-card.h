/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/points/sand-points.h"

/* One order of the chain: its price, units and intent, and a stamp once its fate is known. */
#define SAND_TYPE_POINTS_ORDER_CARD (sand_points_order_card_get_type ())
G_DECLARE_FINAL_TYPE (SandPointsOrderCard, sand_points_order_card, SAND, POINTS_ORDER_CARD, GtkBox)

/* @place counts from the oldest order. */
void
sand_points_order_card_show (SandPointsOrderCard *self, const SandPointsState *state, int place);
