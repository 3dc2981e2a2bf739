/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "support/sand-test-window.h"

/* Sends real pointer and key events through the X server, and does not wait for the window to
 * catch up between them. */

/* As sand_test_window_open(), but with animations, the usual pace and key repeat. */
SandWindow *sand_robot_open_window (void);

/* Runs the main loop for so long, and at least until the events sent so far are handled. */
void sand_robot_wait (guint milliseconds);

/* The popover or window that would get the next key. */
GtkWidget *sand_robot_find_top (void);

/* Resizes from outside, as a window manager would. GTK stops painting if it asks for a size
 * itself and the X server finds nothing to change. */
void sand_robot_resize_window (SandWindow *window, int width, int height);

/* Moves the pointer to a place in @widget, each way from 0 to 1. */
void sand_robot_point (GtkWidget *widget, double across, double down);

void sand_robot_set_button (guint button, gboolean pressed);
void sand_robot_click (guint button);

/* As sand_test_click(), but it waits for no frame: after a resize of its own, GTK may paint none
 * until the next one from outside. */
void sand_robot_activate (const char *button);

/* Presses an accelerator, such as "<Control>z", and holds it for so long. */
void sand_robot_press (const char *accelerator, guint milliseconds);
