/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "rules/battalion/sand-battalion.h"

/* The cards of a pile, laid out by company and type with how many there are of each. It emits
 * "chosen" (card) when one is pressed. */
#define SAND_TYPE_BATTALION_PILE_VIEW (sand_battalion_pile_view_get_type ())
G_DECLARE_FINAL_TYPE (SandBattalionPileView,
                      sand_battalion_pile_view,
                      SAND,
                      BATTALION_PILE_VIEW,
                      GtkGrid)

void sand_battalion_pile_view_show (SandBattalionPileView *self,
                                    const SandBattalionState *state,
                                    const SandPile *pile);

/* Shows the discards for Recover, with @marked, which may be no card, ringed. */
void sand_battalion_pile_view_offer (SandBattalionPileView *self,
                                     const SandBattalionState *state,
                                     int marked);

/* Gives the focus to a card of the run's company if one can be chosen, or else to the first. */
void sand_battalion_pile_view_focus (SandBattalionPileView *self);
