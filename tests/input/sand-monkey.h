/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "input/sand-robot.h"

/* One random click, double-click, drag, scroll, key or held key on whatever is on top, and then a
 * pause that is mostly shorter than an animation. */
void sand_monkey_act (GRand *random);

/* Closes all dialogs and popovers. */
void sand_monkey_close_dialogs (SandWindow *window);
