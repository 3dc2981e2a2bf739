/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/review/sand-review.h"
#include "support/sand-test.h"

#define AWKWARD "<b>R&D</b> [url] *Żółć* 戦"

/* A way to set a battle up. Between them the samples cover every system and every screen. */
typedef struct
{
  const char *id;
  const char *system;
  const char *settings;
} SandSample;

const SandSample *sand_sample_find (const char *id);

/* Adds a test of each sample under @path. */
void sand_sample_add_tests (const char *path, GTestDataFunc test);

SandBattle *sand_sample_begin (const SandSample *sample, guint64 seed);

/* Lets whoever must act take one step, with a bot for the player. */
void sand_sample_take_step (SandBattle *battle);

/* A battle that has been played to its end, or else for @max_steps. */
SandBattle *sand_sample_fight (const SandSample *sample, guint64 seed, guint max_steps);

/* Saves @battle in the data directory, and gives the path. */
char *sand_sample_save (const SandBattle *battle, const char *name);

/* A review of the battle that is saved at @path. */
SandReview *sand_sample_review (const char *path);
