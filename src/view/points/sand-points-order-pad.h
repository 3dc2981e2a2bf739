/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/points/sand-points-draft.h"

/* Where an order gets its intent and its price. It is hidden while no person may give one. */
#define SAND_TYPE_POINTS_ORDER_PAD (sand_points_order_pad_get_type ())
G_DECLARE_FINAL_TYPE (SandPointsOrderPad, sand_points_order_pad, SAND, POINTS_ORDER_PAD, GtkBox)

/* It goes on changing @draft, which must outlive it. */
void sand_points_order_pad_show (SandPointsOrderPad *self,
                                 const SandPointsState *state,
                                 SandPointsDraft *draft);

void sand_points_order_pad_focus_price (SandPointsOrderPad *self);
void sand_points_order_pad_focus_intent (SandPointsOrderPad *self);
