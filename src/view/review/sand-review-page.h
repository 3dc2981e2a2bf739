/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/review/sand-review.h"
#include "view/window/sand-window.h"

/* A battle replayed: the system's own screen, beside the log and above the controls. */
#define SAND_TYPE_REVIEW_PAGE (sand_review_page_get_type ())
G_DECLARE_FINAL_TYPE (SandReviewPage, sand_review_page, SAND, REVIEW_PAGE, SandPage)

/* In place of a number of events: the start of a finished battle, or else the present. */
#define SAND_REVIEW_USUAL_PLACE G_MAXUINT

/* These push a review that shows the position after @n_events. The first is for a battle that is
 * open; the second says why if the battle cannot be read. */
void sand_review_page_open (SandWindow *window, SandSession *session, guint n_events);
void sand_review_page_open_saved (SandWindow *window, SandSavedBattle *battle, guint n_events);

SandReview *sand_review_page_get_review (SandReviewPage *self);

extern const SandShortcut sand_review_page_shortcuts[];
