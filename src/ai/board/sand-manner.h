/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A leaning that is given to a game's strongest planner, so that it comes to another plan. */
typedef struct
{
  double caution; /* multiplies its fear of the enemy's next turn */
  double drive;   /* multiplies its wish to get on */
  guint whim;     /* unless 0, picks a set of small misjudgements, which settle near things */
  gboolean hasty; /* it takes the first plan that it finds */
} SandManner;

#define SAND_MANNER_USUAL ((SandManner){ 1, 1 })
#define SAND_MANNER_HASTY ((SandManner){ 1, 1, .hasty = TRUE })
#define SAND_MANNER_NOISE 0.06 /* of a whim, in medals */

/* A misjudgement lasts this long. If it were new each turn, units would walk to and fro. */
#define SAND_NOISE_TURNS 8

/* Planners add a small number to it. */
static inline guint64
sand_manner_get_seed (const SandManner *manner)
{
  return (guint64) manner->whim << 32;
}
