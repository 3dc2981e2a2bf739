/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-screen.h"

/* Gives a screen of the trench battle, with or without a map, the action "screen.concede", which
 * asks first and is enabled while the battle is being played. */
void sand_concession_add_action (SandScreen *screen);
