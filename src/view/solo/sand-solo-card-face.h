/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "rules/solo/sand-solo.h"
#include "view/common/sand-card.h"

/* Prints @card on @widget. @command stands for the size of the hand; 0 if it is not known yet.
 * @key may be NULL. */
void
sand_solo_card_face_show (SandCard *widget, const SandSoloCard *card, int command, const char *key);

/* "42 %" */
char *sand_solo_format_odds (const SandSoloGame *game, int dice);
