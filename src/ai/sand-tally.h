/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* The figures of a simulation, each under a key, kept in the order of their first use. */
typedef struct _SandTally SandTally;

typedef struct
{
  double value;
  double low; /* the 95 % interval, for rates and means */
  double high;
} SandEstimate;

SandTally *sand_tally_new (void);
void sand_tally_free (SandTally *tally);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandTally, sand_tally_free)

void sand_tally_add_total (SandTally *tally, const char *key, int amount);
void sand_tally_add_rate (SandTally *tally, const char *key, int successes, int trials);
void sand_tally_add_mean (SandTally *tally, const char *key, double sample);

/* For a figure that is the 95th percentile of its samples. */
void sand_tally_add_tail (SandTally *tally, const char *key, double sample);

/* All zero for a key that was never used. */
SandEstimate sand_tally_get (const SandTally *tally, const char *key);

/* Lines of "key: value"; a rate or a mean is followed by "key-interval: low high". */
char *sand_tally_format (const SandTally *tally);
