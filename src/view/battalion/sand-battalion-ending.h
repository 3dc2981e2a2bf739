/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "ai/battalion/sand-battalion-advice.h"

/* The end of a game: its verdict, the advisor's review, and what to do next. It emits "study"
 * (index) when one of the review's turns is chosen. */
#define SAND_TYPE_BATTALION_ENDING (sand_battalion_ending_get_type ())
G_DECLARE_FINAL_TYPE (SandBattalionEnding, sand_battalion_ending, SAND, BATTALION_ENDING, GtkBox)

void sand_battalion_ending_show (SandBattalionEnding *self, const SandBattalionState *state);

/* NULL while the advisor is still thinking. */
void sand_battalion_ending_show_review (SandBattalionEnding *self,
                                        const SandBattalionReview *review);
