/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#define SAND_TYPE_PREFERENCES_WINDOW (sand_preferences_window_get_type ())
G_DECLARE_FINAL_TYPE (SandPreferencesWindow,
                      sand_preferences_window,
                      SAND,
                      PREFERENCES_WINDOW,
                      AdwWindow)

void sand_preferences_window_show (GtkWindow *parent);
