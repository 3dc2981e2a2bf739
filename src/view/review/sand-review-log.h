/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "model/review/sand-review-filter.h"

/* A review's log by turns, with its notes, a search and filters. Choosing a line moves the review,
 * and the list follows the review. It emits "done" when the player leaves the search. */
#define SAND_TYPE_REVIEW_LOG (sand_review_log_get_type ())
G_DECLARE_FINAL_TYPE (SandReviewLog, sand_review_log, SAND, REVIEW_LOG, GtkBox)

void sand_review_log_set_review (SandReviewLog *self, SandReview *review, SandReviewFilter *filter);

/* Gives the focus to the search. */
void sand_review_log_search (SandReviewLog *self);
