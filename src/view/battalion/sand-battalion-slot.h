/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/battalion/sand-battalion.h"

/* One place of the staging area: a tag above its card that says what attacking would do, and a
 * button below for the ability. It emits "ability". The card itself is the dealer's. */
#define SAND_TYPE_BATTALION_SLOT (sand_battalion_slot_get_type ())
G_DECLARE_FINAL_TYPE (SandBattalionSlot, sand_battalion_slot, SAND, BATTALION_SLOT, GtkBox)

/* Rings the button if it is @marked. */
void sand_battalion_slot_show (SandBattalionSlot *self,
                               const SandBattalionState *state,
                               int place,
                               gboolean marked);

/* Its own bounds, given those of its card. */
graphene_rect_t sand_battalion_slot_get_bounds_for (SandBattalionSlot *self,
                                                    const graphene_rect_t *card);
