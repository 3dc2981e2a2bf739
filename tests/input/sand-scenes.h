/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support/sand-test-window.h"

/* Every screen and editor, as a place for the monkey to start from. */

guint sand_scenes_count (void);

/* Opens one above the home page, and gives its name. A battle is played by a bot up to a random
 * point first. */
const char *sand_scenes_open (SandWindow *window, guint index, GRand *random);
