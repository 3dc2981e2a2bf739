/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

/* Makes one press do one thing, in every window, dialog and popover.
 *
 * A held key repeats only where it moves about, zooms, undoes or types. The second click of a
 * double-click counts only if it lands on the control that got the first, and that control still
 * means the same. */

void sand_input_filter_install (void);

/* Whether the key being handled is held down, rather than freshly pressed. */
gboolean sand_input_filter_is_repeat (void);

/* Keeps the release of the key being handled from the window. */
void sand_input_filter_drop_release (void);

/* The controls have changed their meaning, so a double-click now under way must not act again. */
void sand_input_filter_drop_second_click (void);

/* For a counter's buttons, which may be clicked as fast as the player likes. */
void sand_input_filter_allow_fast_clicks (GtkWidget *button);
