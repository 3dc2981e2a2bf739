/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Adds our colours and the style sheet that the home page needs, once libadwaita has started. */
void sand_style_init (void);

/* Adds the style sheets of all other screens. They can wait until the first frame is painted. */
void sand_style_complete (void);
