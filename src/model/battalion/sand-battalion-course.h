/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/sand-battle.h"
#include "rules/battalion/sand-battalion.h"

/* The first game, which teaches: a deal of the Recruit deck whose opening shows each rule. */
#define SAND_BATTALION_COURSE_DEAL 1107849

typedef struct
{
  int number; /* from 1 */
  int total;
  const char *title; /* translated */
  const char *text;
  gboolean has_move; /* all but the last have */
  SandBattalionMove move;
} SandBattalionLesson;

SandNode *sand_battalion_course_settings (void);

/* What to teach now. FALSE if @battle is no first game, or has left the course or finished it. */
gboolean sand_battalion_course_find (const SandBattle *battle, SandBattalionLesson *lesson);
