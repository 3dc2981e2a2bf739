/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/common/sand-screen.h"

/* Gives @screen the action "screen.concede", which asks first and then takes the system's action of
 * that @kind. It is enabled while the battle is being played. */
void sand_concession_add_action (SandScreen *screen, int kind);
