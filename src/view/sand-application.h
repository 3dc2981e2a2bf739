/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "view/window/sand-window.h"

#define SAND_TYPE_APPLICATION (sand_application_get_type ())
G_DECLARE_FINAL_TYPE (SandApplication, sand_application, SAND, APPLICATION, AdwApplication)

SandApplication *sand_application_new (void);

/* A window on the home page, not yet shown. */
SandWindow *sand_application_add_window (SandApplication *self);
