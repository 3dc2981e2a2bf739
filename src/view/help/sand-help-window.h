/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/sand-system-view.h"

/* A system's rules, or the keys of the whole application. */
#define SAND_TYPE_HELP_WINDOW (sand_help_window_get_type ())
G_DECLARE_FINAL_TYPE (SandHelpWindow, sand_help_window, SAND, HELP_WINDOW, AdwWindow)

void sand_help_window_show_rules (GtkWindow *parent, const SandSystem *system);
void sand_help_window_show_keys (GtkWindow *parent);
