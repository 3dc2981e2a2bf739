/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "store/campaign/sand-standing.h"

/* A campaign as pins on the map's sheet, joined by tracks. A linked campaign has a pin for every
 * stage and ending. Any other has its latest battles strung along a winding road. */

typedef enum
{
  SAND_PIN_DECIDED, /* a finished battle, or the ending that was reached */
  SAND_PIN_PRESENT,
  SAND_PIN_AHEAD,
  SAND_PIN_MISSED, /* it can no longer be reached */
} SandPinState;

typedef struct
{
  SandMapPoint place;
  char *name; /* fit to show; NULL for a battle that is not set up yet */
  SandPinState state;
  SandOutcome outcome; /* for the campaign's sides */
  gboolean is_ending;
} SandPin;

typedef enum
{
  SAND_TRACK_MISSED,
  SAND_TRACK_OPEN,
  SAND_TRACK_TAKEN,
} SandTrackState;

typedef struct
{
  guint from, to; /* pins */
  SandTrackState state;
} SandTrack;

typedef struct
{
  GArray *pins;     /* of SandPin */
  GArray *tracks;   /* of SandTrack */
  GArray *features; /* of SandMapFeature, whose names last as long as the storyline; or NULL */
  guint n_rows;     /* of the road */
} SandProgress;

SandProgress *sand_progress_new (const SandCampaignIndex *index);
void sand_progress_free (SandProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SandProgress, sand_progress_free)
