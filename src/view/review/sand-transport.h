/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/review/sand-review.h"

/* The bar under a review: what has just happened, a slider, and buttons for the page's actions. */
#define SAND_TYPE_TRANSPORT (sand_transport_get_type ())
G_DECLARE_FINAL_TYPE (SandTransport, sand_transport, SAND, TRANSPORT, GtkBox)

void sand_transport_set_review (SandTransport *self, SandReview *review);

/* Gives the focus to the play button. */
void sand_transport_focus (SandTransport *self);
