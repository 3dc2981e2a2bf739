/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support/sand-test.h"
#include "view/battle/sand-battle-page.h"
#include "view/common/sand-screen.h"

/* Drives the application's own window, which must run under build-aux/headless. */

void sand_test_require_private_home (void);

/* Chooses "cairo" or "gl". Call it before sand_test_window_init(). */
void sand_test_use_renderer (const char *renderer);

/* In place of sand_test_init(). */
void sand_test_window_init (int *argc, char ***argv);

/* Opens the window on an empty data directory, with the pace set to instant. */
SandWindow *sand_test_window_open (void);

/* Closes the window and opens another on the same data. */
SandWindow *sand_test_window_reopen (SandWindow *window);

/* Closes it, and asserts that it and its top page were finalised. */
void sand_test_window_close (SandWindow *window);

/* Starts a battle without the setup page. */
SandSession *sand_test_window_start (SandWindow *window,
                                     const SandSystem *system,
                                     const char *settings,
                                     guint64 seed);

/* The screen of the battle page on top, its session and its battle. */
SandScreen *sand_test_window_screen (SandWindow *window);
SandSession *sand_test_window_session (SandWindow *window);
const SandBattle *sand_test_window_battle (SandWindow *window);

/* Runs the main loop until the window has finished one more frame, or is gone. */
void sand_test_wait_for_frame (SandWindow *window);

/* Runs the main loop until nothing is pending, a battle on top is paused or not busy, and the
 * window has been laid out and is ready for keys. */
void sand_test_settle (SandWindow *window);

/* Runs the main loop until @condition holds, failing after a minute. */
#define sand_test_wait_until(condition)                                                            \
  for (const gint64 start_ = g_get_monotonic_time ();                                              \
       sand_test_keep_waiting (condition, start_, #condition);)                                    \
  continue

gboolean sand_test_keep_waiting (gboolean holds, gint64 start, const char *condition);

/* What a screen reader would call @widget. */
char *sand_test_dup_name (GtkWidget *widget);

/* The first widget in view, in any window, of @type and whose accessible name or text begins with
 * @name; or NULL. Dialogs are searched first. */
GtkWidget *sand_test_find (GType type, const char *name);

/* Whether a label in view contains @words. */
gboolean sand_test_sees (const char *words);

/* Presses the button, or activates the row, that sand_test_find() finds; then settles. */
void sand_test_click (SandWindow *window, const char *name);

/* Opens the expander called @name. */
void sand_test_unfold (const char *name);

/* On the board's setup page, chooses the first scenario that the browser finds for @search. */
void sand_test_choose_scenario (SandWindow *window, const char *search);

/* Types real keys, such as "space 2 ctrl+z", through the X server; then settles. */
void sand_test_type (SandWindow *window, const char *keys);

/* Presses Tab until the focus is on something whose name begins with @name, and then Enter. */
void sand_test_tab_and_enter (SandWindow *window, const char *name);

/* Tabs round the window, forwards and then backwards. It asserts that each way leads back to where
 * it began within @max_stops, and that at every stop the focus can be seen. */
void sand_test_tab_round (SandWindow *window, int max_stops);

/* The result of the latest step, as a screen reader finds it. */
char *sand_test_dup_narration (void);

/* Runs xdotool with @arguments, such as "mousemove 10 20 click 1"; then settles. */
void sand_test_xdotool (SandWindow *window, const char *arguments);

/* Moves the real pointer to a point halfway down @widget, and from 0 to 1 @across it. */
void sand_test_point_at (SandWindow *window, GtkWidget *widget, double across);

/* Asserts that every control in view has an accessible name, that the window fits in 680×500
 * and that every drawing survives a partial repaint.
 * If SAND_TEST_SHOTS names a folder, it also writes NAME-light, -dark and -small.png there; and
 * with SAND_TEST_SHOTS_ALL set, -large-text. */
void sand_test_inspect (SandWindow *window, const char *name);
