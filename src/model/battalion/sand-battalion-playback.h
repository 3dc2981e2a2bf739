/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "model/battalion/sand-battalion-salvo.h"
#include "model/sand-session.h"

/* Follows a session one event at a time, so that a screen can show a card reach the line before
 * the line is cleared, and enemy fire before its damage. It holds the session back meanwhile, and
 * emits "changed". */
#define SAND_TYPE_BATTALION_PLAYBACK (sand_battalion_playback_get_type ())
G_DECLARE_FINAL_TYPE (SandBattalionPlayback,
                      sand_battalion_playback,
                      SAND,
                      BATTALION_PLAYBACK,
                      GObject)

SandBattalionPlayback *sand_battalion_playback_new (SandSession *session);

/* Unless paced, it stops only for enemy fire. */
void sand_battalion_playback_set_paced (SandBattalionPlayback *self, gboolean paced);

const SandBattalionState *sand_battalion_playback_get_state (SandBattalionPlayback *self);

/* The enemy fire that is about to strike, which waits to be acknowledged; or NULL. */
const SandBattalionSalvo *sand_battalion_playback_get_salvo (SandBattalionPlayback *self);
void sand_battalion_playback_acknowledge (SandBattalionPlayback *self);

/* Whether all that has happened has been shown, and chance has no more to say. */
gboolean sand_battalion_playback_is_settled (SandBattalionPlayback *self);

/* Goes on at once until it is settled or meets enemy fire. */
void sand_battalion_playback_hurry (SandBattalionPlayback *self);
