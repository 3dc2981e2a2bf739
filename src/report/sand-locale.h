/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Takes the user's language, and finds our translations. */
void sand_locale_init (void);
