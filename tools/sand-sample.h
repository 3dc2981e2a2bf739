/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/value/sand-survey.h"

/* The positions of many battles, as record-battles writes them and train-value reads them. They are
 * in the machine's own byte order, and good only for the present inputs and facts. */

#define SAND_INPUT_STEPS 40.0F /* in 1, as an input is kept in a byte */

typedef enum
{
  SAND_SAMPLE_MOVED,
  SAND_SAMPLE_FOUGHT,
  SAND_SAMPLE_TURN_OVER,
  SAND_SAMPLE_WON, /* these two end a battle, and have no survey */
  SAND_SAMPLE_UNDECIDED,
} SandSampleKind;

typedef struct
{
  gint8 items[SAND_N_INPUTS];
} SandPackedInputs;

typedef struct
{
  SandSampleKind kind;
  SandSide side;
  int n_pieces[SAND_N_SIDES];
  float facts[SAND_N_FACTS];
  SandPackedInputs pieces[]; /* the side's own, and then the enemy's */
} SandSample;

static inline gsize
sand_sample_get_size (const SandSample *sample)
{
  const gsize size =
    sizeof *sample + (sample->n_pieces[0] + sample->n_pieces[1]) * sizeof (SandPackedInputs);

  return (size + sizeof (float) - 1) / sizeof (float) * sizeof (float);
}
