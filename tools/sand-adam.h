/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <math.h>

/* Adam's steps, with weight decay. */

typedef struct
{
  float momentum;
  float variance;
} SandMoments;

/* Moves each of @n_weights @weights up its gradient. @step counts from 1. */
static inline void
sand_adam_take_step (float *weights,
                     SandMoments *moments,
                     const float *gradients,
                     int n_weights,
                     int step,
                     float rate,
                     float decay)
{
  const float warmth = 1 - powf (0.999F, (float) step);

  for (int i = 0; i < n_weights; i++)
    {
      SandMoments *own = &moments[i];

      /* The tiny terms keep the numbers of an unused weight from becoming slow, subnormal ones. */
      own->momentum += 0.1F * (gradients[i] + 1e-20F - own->momentum);
      own->variance += 0.001F * (gradients[i] * gradients[i] + 1e-20F - own->variance);
      weights[i] +=
        rate * (own->momentum / (sqrtf (own->variance / warmth) + 1e-4F) - decay * weights[i]);
    }
}
