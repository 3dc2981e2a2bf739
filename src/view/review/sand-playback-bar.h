/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/review/sand-review.h"

/* The bar under a review: what has just happened, a slider, and buttons for the page's actions. */
#define SAND_TYPE_PLAYBACK_BAR (sand_playback_bar_get_type ())
G_DECLARE_FINAL_TYPE (SandPlaybackBar, sand_playback_bar, SAND, PLAYBACK_BAR, GtkBox)

void sand_playback_bar_set_review (SandPlaybackBar *self, SandReview *review);

/* Gives the focus to the play button. */
void sand_playback_bar_focus (SandPlaybackBar *self);
