/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "model/battalion/sand-battalion-course.h"

/* The strip over the table that teaches the first game. */
#define SAND_TYPE_BATTALION_COACH (sand_battalion_coach_get_type ())
G_DECLARE_FINAL_TYPE (SandBattalionCoach, sand_battalion_coach, SAND, BATTALION_COACH, GtkBox)

/* Shows the lesson and reads it out, once. NULL hides the strip. */
void sand_battalion_coach_show (SandBattalionCoach *self, const SandBattalionLesson *lesson);
