/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "rules/solo/sand-solo.h"

/* A held or combat card, face up, with the odds of playing it. */
#define SAND_TYPE_SOLO_KEPT_CARD (sand_solo_kept_card_view_get_type ())
G_DECLARE_FINAL_TYPE (SandSoloKeptCard, sand_solo_kept_card_view, SAND, SOLO_KEPT_CARD, GtkBox)

void sand_solo_kept_card_view_show (SandSoloKeptCard *self,
                                    const SandSoloState *state,
                                    SandSide side,
                                    int place);
