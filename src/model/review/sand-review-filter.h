/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/review/sand-review.h"

#define SAND_ANY_TOPIC (-1)

/* What a line must be to be shown. */
typedef struct
{
  const char *search; /* words that are all in it, or all in the note on the turn that it begins */
  SandSide side;      /* SAND_SIDE_NONE for either */
  int topic;          /* a SandTopic, or SAND_ANY_TOPIC */
  gboolean noted;     /* its turn has a note */
} SandReviewQuery;

/* The lines of a review that a query lets through, as a GListModel of SandLogEntry. A place in
 * this list is a row. */
#define SAND_TYPE_REVIEW_FILTER (sand_review_filter_get_type ())
G_DECLARE_FINAL_TYPE (SandReviewFilter, sand_review_filter, SAND, REVIEW_FILTER, GObject)

/* It begins with every line. */
SandReviewFilter *sand_review_filter_new (SandReview *review);

/* Searching ignores letter case and accents. */
void sand_review_filter_apply (SandReviewFilter *self, const SandReviewQuery *query);

/* Whether @row is the first to be shown of its turn, and so bears the heading. */
gboolean sand_review_filter_begins_turn (SandReviewFilter *self, guint row);

/* The row of the review's present line. FALSE if that is not shown. */
gboolean sand_review_filter_find_present (SandReviewFilter *self, guint *row);

/* These move the review: to a row, or to the nearest one after or before its present place. */
void sand_review_filter_go_to (SandReviewFilter *self, guint row);
void sand_review_filter_next (SandReviewFilter *self);
void sand_review_filter_previous (SandReviewFilter *self);
