/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/battalion/sand-battalion-advice.h"
#include "model/sand-session.h"

/* The advisor's word on a session's present position, worked out off the main thread. It reviews a
 * finished game unasked. It emits "changed" when it has something to say, or no longer has. */
#define SAND_TYPE_BATTALION_ADVISOR (sand_battalion_advisor_get_type ())
G_DECLARE_FINAL_TYPE (SandBattalionAdvisor,
                      sand_battalion_advisor,
                      SAND,
                      BATTALION_ADVISOR,
                      GObject)

SandBattalionAdvisor *sand_battalion_advisor_new (SandSession *session);

/* Asks about the player's move, which marks the battle as assisted. */
void sand_battalion_advisor_ask (SandBattalionAdvisor *self);

/* Each is NULL until it is ready, and lasts until the next "changed". */
const SandBattalionOptions *sand_battalion_advisor_get_options (SandBattalionAdvisor *self);
const SandBattalionReview *sand_battalion_advisor_get_review (SandBattalionAdvisor *self);
