/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/battalion/sand-battalion-dealer.h"
#include "view/battalion/sand-battalion-table.h"

/* What the table says about a position, on its cards and under them. */

/* Whether the card lies where the ability in use takes its choice from. */
gboolean sand_battalion_spot_is_choice (const SandBattalionState *state,
                                        const SandBattalionSpot *spot);

/* Gives the card its name, tooltip, stamp and style. */
void sand_battalion_spot_apply_style (const SandBattalionSpot *spot,
                                      const SandBattalionScene *scene);

/* The captions of the deck and the discards are markup. */
char *sand_battalion_caption_deck (const SandBattalionState *state);
char *sand_battalion_caption_discards (const SandBattalionState *state);

char *sand_battalion_caption_run (const SandBattalionState *state);
char *sand_battalion_caption_bar (const SandBattalionState *state);
