/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/sand-log-list.h"
#include "model/sand-session.h"

/* A place in a copy of a battle, which can be moved about. The places that it steps through are
 * its stops: the start, and then one after each line of the log.
 *
 * Property: "playing", true while it steps on by itself.
 * Signals:
 *   "moved"  it is at another place.
 *   "noted"  a note has changed. */
#define SAND_TYPE_REVIEW (sand_review_get_type ())
G_DECLARE_FINAL_TYPE (SandReview, sand_review, SAND, REVIEW, GObject)

/* Of the battle in @source as it stands now; notes are saved through @source. A finished battle
 * opens at its start, and any other where it has got to. */
SandReview *sand_review_new (SandSession *source);

SandSession *sand_review_get_source (SandReview *self);

/* What a screen shows. It allows no action. */
SandSession *sand_review_get_session (SandReview *self);

guint sand_review_count_lines (SandReview *self);
const SandLogLine *sand_review_get_line (SandReview *self, guint index);

/* How many lines lie behind the present place. */
guint sand_review_get_stop (SandReview *self);

/* Each move ends playing, and stops at the ends of the battle. */
void sand_review_go_to_stop (SandReview *self, guint stop);
void sand_review_go_to_event (SandReview *self, guint n_events);

/* To the first line of the next turn, or of this or the previous one. */
void sand_review_next_turn (SandReview *self);
void sand_review_previous_turn (SandReview *self);

/* From the start, if it is at the end. */
void sand_review_set_playing (SandReview *self, gboolean playing);
gboolean sand_review_is_playing (SandReview *self);

/* 1 is a pace at which each line can be read. */
void sand_review_set_speed (SandReview *self, double speed);

/* A line of the turn that the present place is in. */
SandLogLine sand_review_get_turn (SandReview *self);

/* The note on the turn of @line, or NULL. */
const char *sand_review_get_note (SandReview *self, const SandLogLine *line);

/* On the present turn. */
void sand_review_set_note (SandReview *self, const char *text);

/* A new battle that goes on from here, once the step in progress is complete; NULL if that step
 * ends the battle. It is marked as assisted. It has the luck of a finished battle, to try another
 * way against the same cards, but not that of an unfinished one, which it would give away. */
SandBattle *sand_review_branch (SandReview *self);
gboolean sand_review_can_branch (SandReview *self);

/* Whether a branch could show what is hidden in battles of this deal: it has either their seed, or
 * the enemy's present hand and a position to ask advice on. */
gboolean sand_review_branch_reveals_deal (SandReview *self);
